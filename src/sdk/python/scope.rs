//! The file in which a symbol is declared, which decides how it names other types.

use super::Python;
use super::plan::{Definition, ItemPart, Plan};
use crate::schema::pulumi::{Catalog, Origin, Package};
use crate::sdk::{Decl, Provenance, SymbolId};

/// The file that a symbol is declared in.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub sdk: &'a Python,
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub plan: &'a Plan,
    /// The dotted path of the file's module.
    pub module: &'a str,
    /// Whether the file is one of those that hold the classes of object types.
    pub is_types_file: bool,
}

impl<'a> Scope<'a> {
    pub fn declare(sdk: &'a Python, id: SymbolId) -> Decl<'a> {
        let catalog = &*sdk.catalog;
        let plan = sdk.plan(id.package);
        let Definition { item, part, is_exported } = plan.definition(id);
        let head = catalog.item(item).head();
        let symbol = plan.api.symbol(id);
        let scope = Self {
            sdk,
            catalog,
            package: &catalog[id.package],
            plan,
            module: plan.modules.of(head),
            is_types_file: matches!(part, ItemPart::Class(_) | ItemPart::Dict(_)),
        };
        let name = symbol.name.as_str();
        let mut decl = match part {
            ItemPart::Resource => scope.resource(name, catalog.resource(item)),
            ItemPart::Args => scope.args_class(name, catalog.resource(item)),
            ItemPart::MethodResult(index) => {
                scope.method_result(name, &catalog.resource(item).methods[index as usize])
            }
            ItemPart::Function => scope.function(name, catalog.function(item)),
            ItemPart::OutputFunction => scope.output_function(name, catalog.function(item)),
            ItemPart::Result => scope.result_class(name, name, catalog.function(item)),
            ItemPart::Awaitable => scope.awaitable(name, catalog.function(item)),
            ItemPart::Class(shape) => scope.type_class(name, head, shape),
            ItemPart::Dict(shape) => scope.typed_dict(name, head, shape),
            ItemPart::Enum => scope.enumeration(name, catalog.named_type(item)),
            ItemPart::Setting(index) => scope.setting(name, &scope.package.config[index as usize]),
        };
        decl.origin = symbol.origin.map(Origin::item);
        if let Some(origin) = symbol.origin {
            decl.deprecation = catalog.item(origin).head().deprecation.as_deref().map(Into::into);
            if head.overlay.is_some() {
                decl.provenance = Provenance::HandWritten;
            } else if !is_exported {
                decl.provenance = Provenance::Synthetic;
            }
        }
        decl
    }
}
