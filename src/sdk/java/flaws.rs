//! The ways in which a schema stops the generator, or gives an SDK that does not compile.

use crate::sdk::codegen::flaws::Flaw;

const STOPS: &str = "the Java generator would stop";
const BREAKS: &str = "the Java SDK would not compile";

pub static SAME_FILE: Flaw =
    Flaw { effect: STOPS, cause: "needs a class whose name is taken", remedy: "rename it" };
pub static BOOLEAN_ENUM: Flaw =
    Flaw { effect: STOPS, cause: "is an enum of booleans", remedy: "use a plain boolean" };
pub static UNNAMEABLE_VALUE: Flaw = Flaw {
    effect: STOPS,
    cause: "has a value that is one sign",
    remedy: "give the value a `name`",
};
pub static POSITIONAL_OBJECT: Flaw = Flaw {
    effect: STOPS,
    cause: "holds an object, and is among `multiArgumentInputs`",
    remedy: "leave out that key",
};

pub static SAME_MEMBER: Flaw =
    Flaw { effect: BREAKS, cause: "has two members of one Java name", remedy: "rename one" };
pub static INVALID_NAME: Flaw = Flaw {
    effect: BREAKS,
    cause: "gives a name that Java does not take",
    remedy: "choose another name",
};
pub static RENAMED_OUTPUT: Flaw = Flaw {
    effect: BREAKS,
    cause: "is renamed in an output class",
    remedy: "leave out its `language.java.name`",
};
pub static WRONG_PACKAGE: Flaw = Flaw {
    effect: BREAKS,
    cause: "is looked for in a Java package that it is not in",
    remedy: "make its token and the settings under `language.java` agree",
};
pub static MISSING_OUTPUT: Flaw = Flaw {
    effect: BREAKS,
    cause: "is both the type of a configuration variable and inside one",
    remedy: "use a second type for one of the two",
};
pub static DEEP_PACKAGE: Flaw = Flaw {
    effect: BREAKS,
    cause: "is in a Java package of six or seven parts, where its classes are imported wrongly",
    remedy: "shorten the package under `language.java`",
};
