//! Declares one class with its members: constructors, then properties, then methods.

mod enums;
mod functions;
mod objects;
mod resources;
mod writer;

use rustc_hash::FxHashSet;

use super::CSharp;
use super::class::Class;
use crate::schema::pulumi::Origin;
use crate::sdk::{Decl, Provenance, SymbolId};
use writer::Writer;

pub fn symbol(sdk: &CSharp, id: SymbolId) -> Decl<'_> {
    let plan = sdk.plan(id.package);
    let planned = plan.planned(id);
    let symbol = plan.api.symbol(id);
    let writer = Writer { sdk, naming: sdk.naming(id.package), class: planned.class, symbol };
    let mut decl = match planned.class {
        Class::Resource(item) => resources::resource(&writer, sdk.catalog.resource(item)),
        Class::KubernetesResource => resources::kubernetes_base(&writer),
        Class::Function(item) => functions::class(&writer, sdk.catalog.function(item)),
        Class::Enum(item) => enums::declare(&writer, sdk.catalog.named_type(item)),
        class if class.is_config() => objects::config(&writer),
        class if class.is_input() => objects::input(&writer),
        _ => objects::output(&writer),
    };
    decl.origin = symbol.origin.map(Origin::item);
    decl.deprecation = planned.class.deprecation(&sdk.catalog).map(Into::into);
    if planned.hand_written {
        decl.provenance = Provenance::HandWritten;
    }
    // Two names of the schema can give one member. The plan has warned of that.
    let mut seen = FxHashSet::default();
    decl.members.retain(|one| seen.insert((one.kind, one.name.clone(), one.overload.clone())));
    for member in &mut decl.members {
        member.origin = member.origin.or(decl.origin);
    }
    decl
}
