//! Turns a symbol's definition into its declaration.

mod config;
mod enums;
mod functions;
mod layout;
mod methods;
mod objects;
mod resources;
mod wrappers;
mod writer;

use super::Go;
use super::definition::Subject;
use super::spell::Scope;
use crate::schema::pulumi::Origin;
use crate::sdk::{Decl, Provenance, SymbolId};
use wrappers::Element;
use writer::Writer;

pub fn symbol(go: &Go, id: SymbolId) -> Decl<'_> {
    let catalog = &*go.catalog;
    let plan = go.plan(id.package);
    let symbol = plan.api.symbol(id);
    let definition = plan.definition(id);
    let scope = Scope::new(go, id.package, definition.module, definition.generic);
    let writer = Writer::new(scope, definition.part.stem(&symbol.name));
    let part = definition.part;
    let method = |resource, index| &catalog.resource(resource).methods[index as usize];
    let (mut decl, owner) = match definition.subject {
        Subject::Object(item) => (objects::declare(writer, part, item), Some(item)),
        Subject::Enum(item) => (enums::declare(writer, part, item), Some(item)),
        Subject::Constants(item, block) => {
            (enums::constants(scope, item, &plan.constants[block as usize]), Some(item))
        }
        Subject::Resource(item) => (resources::declare(writer, part, item), Some(item)),
        Subject::Function(item) => (functions::declare(writer, part, item), Some(item)),
        Subject::Result(item) => (functions::result(writer, part, item), Some(item)),
        Subject::Method(item, index) => {
            (methods::args(writer, item, method(item, index)), Some(item))
        }
        Subject::MethodResult(item, index) => {
            (methods::result(writer, part, method(item, index)), Some(item))
        }
        Subject::Nested(index) => {
            let element = Element::Nested(&plan.nested[index as usize]);
            (wrappers::declare(writer, part, element), None)
        }
        Subject::Config(index) => {
            (config::getter(writer, &catalog[id.package].config[index as usize]), None)
        }
    };
    decl.origin = symbol.origin.map(Origin::item);
    if owner.is_some_and(|item| catalog.item(item).head().overlay.is_some()) {
        decl.provenance = Provenance::HandWritten;
    }
    for member in &mut decl.members {
        member.origin = member.origin.or(decl.origin);
        member.provenance = decl.provenance.clone();
    }
    decl
}
