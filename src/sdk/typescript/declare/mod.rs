//! Writes the declaration of one symbol.

mod classes;
mod enums;
mod functions;
mod interfaces;
mod signature;

use super::TypeScript;
use super::part::{ModulePart, Usage};
use super::types::Speller;
use crate::schema::pulumi::{Origin, Property};
use crate::sdk::{Code, Decl, Kind, Provenance, Subject, SymbolId, Text};
pub use interfaces::required_instead;

pub fn symbol(sdk: &TypeScript, id: SymbolId) -> Decl<'_> {
    let catalog = &*sdk.catalog;
    let plan = sdk.plan(id.package);
    let (part, is_hand_written) = plan.part(id);
    let package = &catalog[id.package];
    let name = plan.api.symbol(id).name.as_str();
    let module = match part.outer().unwrap_or(part) {
        ModulePart::Object(..) | ModulePart::Defaults(..) => None,
        outer => outer.item().map(|item| catalog.item(item).head().module.as_str()),
    };
    let module = module.map(|module| sdk.settings(id.package).module(module));
    let speller = Speller { sdk, package: id.package, module };
    let mut decl = match part {
        ModulePart::Class(item) => classes::class(speller, item, name),
        ModulePart::Function(item, usage) => functions::function(speller, item, usage, name),
        ModulePart::Defaults(item, usage) => functions::defaults(speller, item, usage, name),
        ModulePart::Enum(item, _) => enums::constant(catalog, item, name),
        ModulePart::EnumType(..) => enums::alias(name),
        ModulePart::Variable(index) => variable(speller, &package.config[index as usize]),
        _ => interfaces::interface(speller, part, name),
    };
    decl.origin = part.item().map(Origin::item);
    decl.deprecation = part.deprecation(catalog, package).map(Into::into);
    if is_hand_written {
        decl.provenance = Provenance::HandWritten;
    }
    decl
}

/// Even a required variable may be unset, and a constant one keeps its primitive type.
fn variable<'a>(speller: Speller<'a>, variable: &'a Property) -> Decl<'a> {
    let ty = speller.of(&variable.ty, Usage::Output);
    let ty = match variable.default {
        Some(_) => ty,
        None => ty.or_undefined(),
    };
    let mut head = Code::new();
    head.keyword("const").plain(" ").name(&variable.name);
    let mut decl = signature::typed(Kind::Variable, &variable.name, head, &ty);
    decl.subject = Subject::Setting(variable);
    decl.doc.text = Text::schema(&variable.description);
    decl
}
