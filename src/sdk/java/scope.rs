//! One package's SDK, and the classes that its code can name.

use super::Java;
use super::packages::{self, Packages, Path};
use super::plan::Plan;
use super::source::{Source, Variant};
use super::types::Class;
use crate::schema::pulumi::{Catalog, ItemId, Maker, Package, PackageId, TypeRef, Unresolved};
use crate::sdk::codegen::form::Form;
use crate::sdk::{Link, SymbolId};

/// One package with its plan, which is all that declaring a class needs.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    java: &'a Java,
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub plan: &'a Plan,
}

impl<'a> Scope<'a> {
    pub fn new(java: &'a Java, package: PackageId) -> Self {
        let catalog = &*java.catalog;
        Self { java, catalog, package: &catalog[package], plan: java.plan(package) }
    }

    pub fn form(self, ty: &'a TypeRef) -> Form<'a> {
        self.plan.clashes.form(self.catalog, ty)
    }

    /// A class of this SDK, as it is declared.
    pub fn symbol(self, id: SymbolId) -> Class<'a> {
        Class {
            package: self.plan.api.namespaces[id.namespace as usize].name.as_str().into(),
            name: self.plan.api.symbol(id).name.as_str().into(),
            link: Some(Link::Id(id)),
            is_guess: false,
            source: Some(self.plan.class(id).source),
            in_full: false,
        }
    }

    /// A resource of this SDK, or one of the data classes of a resource or function.
    pub fn item_class(self, source: Source) -> Class<'a> {
        self.symbol(self.plan.named_for(source).expect("an item is planned with all its classes"))
    }

    /// A resource, an enum or an object type of any package, as this SDK writes it.
    pub fn class(self, source: Source) -> Class<'a> {
        let item = source.item().expect("a type stems from an item");
        let token = &self.catalog.item(item).head().token;
        let is_where_expected = matches!(source, Source::Data(..))
            || token.parts().is_some_and(|[root, ..]| root == self.package.name);
        if let Some(id) = self.plan.named_for(source).filter(|_| is_where_expected) {
            return self.symbol(id);
        }
        let path = Packages::of(self.package).reference(self.catalog, source, item);
        Class { link: self.link(source, item, &path), source: Some(source), ..unlinked(path) }
    }

    fn link(self, source: Source, item: ItemId, path: &Path) -> Option<Link<'a>> {
        let owner = &self.catalog[item.package];
        let plan = self.java.plan(owner.id);
        let by_name = || plan.api.find(owner.id, &path.package, &path.name);
        match plan.named_for(source).or_else(by_name) {
            Some(id) => Some(Link::Id(id)),
            // The sketch of Kubernetes that CRDs refer to has types, but nothing that uses them.
            None if owner.facts.maker == Maker::StandIn => {
                packages::javadoc(owner, &path.package, Some(&path.name))
                    .map(|url| Link::Url(url.into()))
            }
            None => None,
        }
    }

    pub fn absent(self, absent: &Unresolved, variant: Variant) -> Class<'a> {
        let path = Packages::of(self.package).guess(absent, variant);
        Class { is_guess: absent.package.is_some(), ..unlinked(path) }
    }
}

fn unlinked<'a>(Path { package, name }: Path) -> Class<'a> {
    Class {
        package: package.into(),
        name: name.into(),
        link: None,
        is_guess: false,
        source: None,
        in_full: false,
    }
}
