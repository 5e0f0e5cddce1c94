//! Where pulumi-kotlin aborts or loses a class.

use rustc_hash::FxHashSet;

use super::reach::Author;
use super::{enums, exceptions};
use crate::schema::pulumi::{Item, NamedType, Origin, Package, Side, TypeBody};
use crate::sdk::codegen::flaws::{Flaw, Flaws};

const STOPS: &str = "pulumi-kotlin cannot generate this package";

pub const SLASH_IN_MODULE: &Flaw = &Flaw::new(
    STOPS,
    "has a `/` in its module, which is shown as a dot",
    "name the module's package in `language.java.packages`",
);
const DOT_IN_PROPERTY: &Flaw = &Flaw::new(STOPS, "has a `.` in its name", "rename the property");
const NO_OUTPUTS: &Flaw =
    &Flaw::new(STOPS, "has no `outputs`, and is shown without a result", "add `\"outputs\": {}`");
const UNNAMED_ENUM_VALUE: &Flaw = &Flaw::new(
    STOPS,
    "has a value that makes no identifier, so the entry's name is guessed",
    "give the value a `name`",
);
const CASE_CLASH: &Flaw =
    &Flaw::new(STOPS, "differs from another type only in case", "rename one of them");
const PERCENT_IN_DEPRECATION: &Flaw =
    &Flaw::new(STOPS, "has a `%` in its deprecation message", "write the word `percent`");
pub const LOST_CLASS: &Flaw = &Flaw::new(
    "the Kotlin SDK is incomplete",
    "loses a class to another of the same name",
    "rename one of them",
);

/// The flaws that need no plan to be seen. `reached` tells the types that are generated.
pub fn inspect(package: &Package, reached: &[[bool; 3]]) -> Flaws {
    let mut flaws = Flaws::default();
    let mut tokens = FxHashSet::default();
    for item in package.items().filter(|item| Author::Generator.writes(item.head())) {
        let head = item.head();
        let origin = Some(Origin::item(head.id));
        if let Item::Type(_) = item {
            let token = head.token.as_str();
            if exceptions::replacement(token).is_none() && !tokens.insert(token.to_lowercase()) {
                flaws.note(CASE_CLASH, origin);
            }
            if !reached[head.id.index as usize].contains(&true) {
                continue;
            }
        }
        match item {
            Item::Function(function) if !function.declares_outputs => {
                flaws.note(NO_OUTPUTS, origin);
            }
            Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => {
                if !values.iter().all(enums::has_usable_name) {
                    flaws.note(UNNAMED_ENUM_VALUE, origin);
                }
                continue;
            }
            _ => {}
        }
        if !head.token.name().contains('/') {
            inspect_texts(item, &mut flaws);
        }
    }
    flaws
}

fn inspect_texts(item: Item<'_>, flaws: &mut Flaws) {
    let head = item.head();
    let has_percent = |message: Option<&str>| message.is_some_and(|m| m.contains('%'));
    if has_percent(head.deprecation.as_deref()) {
        flaws.note(PERCENT_IN_DEPRECATION, Some(Origin::item(head.id)));
    }
    for side in [Side::Input, Side::Output, Side::Field] {
        for property in item.properties(side) {
            let origin = Some(Origin::property(head.id, side, &property.name));
            if property.name.contains('.') {
                flaws.note(DOT_IN_PROPERTY, origin);
            }
            if has_percent(property.deprecation.as_deref()) {
                flaws.note(PERCENT_IN_DEPRECATION, origin);
            }
        }
    }
}
