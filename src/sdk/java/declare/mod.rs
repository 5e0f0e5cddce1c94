//! Declares one class with its members.

mod builders;
mod config;
mod data;
mod enums;
mod functions;
mod members;
mod resources;

use std::cmp::Ordering;

use super::imports::Imports;
use super::scope::Scope;
use super::source::{Source, Variant};
use super::types::{Class, Translator};
use crate::schema::pulumi::Origin;
use crate::sdk::{Decl, Kind, Provenance, SymbolId};

/// The source file of one top-level class.
struct File<'a> {
    scope: Scope<'a>,
    id: SymbolId,
    class: Class<'a>,
    imports: Imports<'a>,
}

impl<'a> File<'a> {
    fn types(&mut self, variant: Variant) -> Translator<'_, 'a> {
        Translator { scope: self.scope, imports: &mut self.imports, variant }
    }
}

pub fn symbol(scope: Scope<'_>, id: SymbolId) -> Decl<'_> {
    let symbol = scope.plan.api.symbol(id);
    let planned = scope.plan.class(id);
    let outer = SymbolId { index: symbol.under.unwrap_or(id.index), ..id };
    let mut file =
        File { scope, id: outer, class: scope.symbol(outer), imports: Imports::default() };
    file.imports.add(&file.class);

    let mut decl = match planned.source {
        Source::Resource(item) => resources::class(file, item),
        Source::Enum(item) => enums::class(file, item),
        Source::Data(item, variant) if id == outer => data::class(file, item, variant),
        Source::Data(item, variant) => builders::class(file, item, variant),
        Source::Functions(module) => functions::class(file, &scope.plan.modules[module]),
        Source::Config => config::class(file),
    };
    decl.name = symbol.name.as_str().into();
    if let Some(item) = symbol.origin {
        decl.origin = Some(Origin::item(item));
        decl.deprecation = scope.catalog.item(item).head().deprecation.as_deref().map(Into::into);
    }
    if planned.hand_written {
        decl.provenance = Provenance::HandWritten;
    }
    for member in decl.members.iter_mut().filter(|one| one.provenance == Provenance::Generated) {
        member.origin = member.origin.or(decl.origin);
        member.provenance = decl.provenance.clone();
    }
    decl.members.sort_by(order);
    decl
}

/// Javadoc's order: enum constants as they are declared, and the rest by name, ignoring case.
fn order(a: &Decl<'_>, b: &Decl<'_>) -> Ordering {
    if a.kind != b.kind || a.kind == Kind::Entry {
        return a.kind.cmp(&b.kind);
    }
    let [first, second] = [a, b].map(|one| one.name.bytes().map(|c| c.to_ascii_lowercase()));
    first.cmp(second).then_with(|| a.name.cmp(&b.name))
}
