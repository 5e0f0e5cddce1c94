//! Turns a symbol's recipe into its declaration.

mod config;
mod enums;
mod functions;
mod layout;
mod methods;
mod objects;
mod pen;
mod resources;
mod wrappers;

use super::Go;
use super::recipe::Subject;
use super::spell::Scope;
use crate::schema::Origin;
use crate::sdk::{Decl, Provenance, SymbolId};
use pen::Pen;
use wrappers::Element;

pub fn symbol(go: &Go, id: SymbolId) -> Decl<'_> {
    let (catalog, plan) = (&*go.catalog, go.plan(id.package));
    let (symbol, recipe) = (plan.api.symbol(id), plan.recipe(id));
    let scope = Scope::new(go, id.package, recipe.module, recipe.generic);
    let (pen, part) = (Pen::new(scope, recipe.part.stem(&symbol.name)), recipe.part);
    let method = |resource, index| &catalog.resource(resource).methods[index as usize];
    let (mut decl, owner) = match recipe.subject {
        Subject::Object(item) => (objects::declare(pen, part, item), Some(item)),
        Subject::Enum(item) => (enums::declare(pen, part, item), Some(item)),
        Subject::Constants(item, block) => {
            (enums::constants(scope, item, &plan.constants[block as usize]), Some(item))
        }
        Subject::Resource(item) => (resources::declare(pen, part, item), Some(item)),
        Subject::Function(item) => (functions::declare(pen, part, item), Some(item)),
        Subject::Result(item) => (functions::result(pen, part, item), Some(item)),
        Subject::Method(item, index) => (methods::args(pen, item, method(item, index)), Some(item)),
        Subject::MethodResult(item, index) => {
            (methods::result(pen, part, method(item, index)), Some(item))
        }
        Subject::Nested(index) => {
            let element = Element::Nested(&plan.nested[index as usize]);
            (wrappers::declare(pen, part, element), None)
        }
        Subject::Config(index) => {
            (config::getter(pen, &catalog[id.package].config[index as usize]), None)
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
