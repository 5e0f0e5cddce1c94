//! One package with its plan: from a symbol to its declaration, and from an origin to its symbol.

use super::files::FilePart;
use super::plan::{self, Plan};
use super::reach::{Author, Variant};
use super::types::Class;
use super::{names, node::Node, resources};
use crate::schema::pulumi::{Catalog, ItemKind, Origin, Package, PackageId, Side};
use crate::sdk::{Provenance, SymbolId, Target};

/// One package with its plan, which is all that declaring a symbol needs.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub plan: &'a Plan,
    /// Who writes the symbol being declared, which decides whether it sees overlay types.
    pub author: Author,
}

impl<'a> Scope<'a> {
    pub fn new(catalog: &'a Catalog, package: PackageId, plan: &'a Plan) -> Self {
        Self { catalog, package: &catalog[package], plan, author: Author::Generator }
    }

    pub fn class(self, part: FilePart) -> Class<'a> {
        let naming = &self.plan.naming;
        let spelling = naming.spelling(part);
        let package = naming.packages.package(spelling.module, spelling.folder);
        Class { owner: self.package.id, package, stem: spelling.stem, suffix: spelling.suffix }
    }

    pub fn declare(self, symbol: SymbolId) -> Node<'a> {
        let (part, author) = self.plan.part(symbol);
        let scope = Self { author, ..self };
        let name = self.plan.api.symbol(symbol).name.as_str();
        let node = match part {
            FilePart::Class(item, variant) => scope.data_class(name, item, variant),
            FilePart::Builder(item, variant) => scope.builder(name, item, variant),
            FilePart::Enum(item) => scope.enum_class(name, item),
            FilePart::Resource(item) => scope.resource(name, item),
            FilePart::ResourceBuilder(item) => scope.resource_builder(name, item),
            FilePart::Mapper(item) => scope.mapper(name, item),
            FilePart::Factory(item) => scope.factory(name, item),
            FilePart::Functions(module) => scope.functions(name, module),
        };
        let mut node = node.deprecated(plan::deprecation(self.catalog, part));
        node.decl.origin = part.item().map(Origin::item);
        if author == Author::Hand {
            node.decl.provenance = Provenance::HandWritten;
        }
        node.hand_down();
        node
    }

    pub fn locate(self, Origin { item, property }: Origin<'_>) -> Option<Target> {
        let symbol = |part| self.plan.find(part);
        let class = |variant| symbol(FilePart::Class(item, variant));
        let named_type =
            || Variant::ALL.into_iter().find_map(class).or_else(|| symbol(FilePart::Enum(item)));
        let Some((side, name)) = property else {
            return Some(match item.kind {
                ItemKind::Resource => Target::new(symbol(FilePart::Resource(item))?, None),
                ItemKind::Function => {
                    let head = Some(&self.catalog.function(item).head)
                        .filter(|head| Author::Hand.writes(head))?;
                    let object = FilePart::Functions(self.plan.naming.packages.name(item)?.module);
                    Target::new(symbol(object)?, Some(head.token.name().to_owned()))
                }
                _ => Target::new(named_type()?, None),
            });
        };
        let symbol = match (item.kind, side) {
            (ItemKind::Resource, Side::Input) => class(Variant::Wrapped),
            (ItemKind::Resource, Side::Output) => {
                let resource = self.catalog.resource(item);
                // Only a provider drops outputs by their type, so only its outputs are searched.
                let kept = if resource.is_provider {
                    resources::outputs(resource).any(|output| output.name == name)
                } else {
                    !resources::is_reserved(resource, name)
                };
                symbol(FilePart::Resource(item)).filter(|_| kept)
            }
            (ItemKind::Function, Side::Input) => class(Variant::Plain),
            (ItemKind::Function, Side::Output) => class(Variant::Output),
            (ItemKind::Type, Side::Field) => named_type(),
            _ => None,
        };
        Some(Target::new(symbol?, Some(names::property(name).into_owned())))
    }
}
