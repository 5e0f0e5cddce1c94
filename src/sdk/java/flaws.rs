//! The ways in which a schema stops the generator, or gives an SDK that does not compile.

use crate::sdk::codegen::flaws::Flaw;

const STOPS: &str = "the Java generator would stop";
const BREAKS: &str = "the Java SDK would not compile";

pub static SAME_FILE: Flaw = Flaw::new(STOPS, "needs a class whose name is taken", "rename it");
pub static BOOLEAN_ENUM: Flaw = Flaw::new(STOPS, "is an enum of booleans", "use a plain boolean");
pub static UNNAMEABLE_VALUE: Flaw =
    Flaw::new(STOPS, "has a value that is one sign", "give the value a `name`");
pub static POSITIONAL_OBJECT: Flaw =
    Flaw::new(STOPS, "holds an object, and is among `multiArgumentInputs`", "leave out that key");

pub static SAME_MEMBER: Flaw = Flaw::new(BREAKS, "has two members of one Java name", "rename one");
pub static INVALID_NAME: Flaw =
    Flaw::new(BREAKS, "gives a name that Java does not take", "choose another name");
pub static RENAMED_OUTPUT: Flaw =
    Flaw::new(BREAKS, "is renamed in an output class", "leave out its `language.java.name`");
pub static WRONG_PACKAGE: Flaw = Flaw::new(
    BREAKS,
    "is looked for in a Java package that it is not in",
    "make its token and the settings under `language.java` agree",
);
pub static MISSING_OUTPUT: Flaw = Flaw::new(
    BREAKS,
    "is both the type of a configuration variable and inside one",
    "use a second type for one of the two",
);
pub static DEEP_PACKAGE: Flaw = Flaw::new(
    BREAKS,
    "is in a Java package of six or seven parts, where its classes are imported wrongly",
    "shorten the package under `language.java`",
);
