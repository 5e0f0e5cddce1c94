//! What would stop the real generator. The SDK is documented all the same, with a warning for each.

use rustc_hash::FxHashSet;

use super::nested::{has_args_form, modules_with_types};
use crate::diagnostic::{Diagnostic, Place, Position};
use crate::schema::pulumi::{
    Catalog, Function, Item, ItemId, ItemKind, NamedType, Origin, Package, RECEIVER, Returns,
    Shape, Side, TypeBody, TypeRef,
};
use crate::sdk::go::analysis::{Analysis, flaw};
use crate::sdk::go::identifiers::{camel, is_unnameable, title};
use crate::sdk::go::settings::Generics;
use crate::sdk::go::shapes::{PropertyList, innermost};
use crate::sdk::go::{Go, literals};

struct Search<'a> {
    go: &'a Go,
    package: &'a Package,
    analysis: &'a Analysis,
    /// Each module's files.
    files: FxHashSet<(u32, String)>,
    /// The types and resources that a warning has been given for.
    reported: FxHashSet<ItemId>,
    warnings: Vec<Diagnostic>,
}

pub fn find(go: &Go, package: &Package) -> Vec<Diagnostic> {
    let analysis = go.analysis(package.id);
    let mut search = Search {
        go,
        package,
        analysis,
        files: FxHashSet::default(),
        reported: FxHashSet::default(),
        warnings: Vec::new(),
    };
    for item in package.items() {
        let id = item.head().id;
        let receiver = if let Item::Function(function) = item { function.receiver } else { None };
        let owner = receiver.unwrap_or(id);
        if go.catalog.item(owner).head().overlay.is_none() {
            let module = analysis.names.of(owner).module;
            if receiver.is_none() {
                search.definition(item, module);
            }
            for_each_type(&go.catalog, item, |ty| search.mention(id, module, ty));
        }
    }
    if analysis.settings.generics != Generics::Only {
        search.nested_collections();
    }
    search.warnings
}

impl Search<'_> {
    fn warn(&mut self, item: ItemId, cause: &str, hint: &str) {
        let message = format!("the Go generator would stop at `{}`: {cause}", self.token(item));
        self.warnings.push(flaw(&self.go.catalog, Origin::item(item), message).hint(hint));
    }

    fn token(&self, item: ItemId) -> &str {
        self.go.catalog.item(item).head().token.as_str()
    }

    fn is_provider(&self, item: ItemId) -> bool {
        item == self.package.provider().head.id
    }

    fn definition(&mut self, item: Item<'_>, module: u32) {
        let id = item.head().id;
        let name = if self.is_provider(id) { "Provider" } else { item.head().token.name() };
        if id.kind != ItemKind::Type && !self.files.insert((module, camel(&title(name)))) {
            self.warn(id, "another item needs the same file", "rename one of them");
        }
        match item {
            Item::Function(Function { positional: Some(_), .. })
                if self.analysis.settings.generics != Generics::None =>
            {
                let cause = "it has no generic form for `multiArgumentInputs`";
                self.warn(id, cause, "leave out that key, or `language.go.generics`");
            }
            Item::Type(NamedType { body: TypeBody::Enum { underlying, values }, .. }) => {
                let labels = values.iter().map(|value| literals::label(value, *underlying));
                for label in labels.filter(|label| is_unnameable(label)) {
                    let cause = format!("it cannot name the value `{label}`");
                    self.warn(id, &cause, "give the value a `name`");
                }
            }
            _ => {}
        }
    }

    fn mention(&mut self, user: ItemId, module: u32, ty: &TypeRef) {
        let Shape::Named { item, .. } = innermost(&self.go.catalog, ty).shape else { return };
        let named = self.go.analysis(item.package).names.of(item);
        let is_spared = || {
            if item.package == self.package.id {
                named.module == module || self.is_provider(item)
            } else {
                self.analysis.settings.aliases.contains_key(&named.qualifier.path)
            }
        };
        if named.qualifier.unwritable.is_some() && !is_spared() && self.reported.insert(item) {
            let cause = format!("it cannot name the package of `{}`", self.token(item));
            self.warn(user, &cause, "name that package in `language.go.packageImportAliases`");
        }
    }

    /// The generator has no name for nested collections of another package's types, or of resources as inputs.
    fn nested_collections(&mut self) {
        let has_types = modules_with_types(self.package, self.analysis);
        for nested in &self.analysis.uses.nested {
            let held = innermost(&self.go.catalog, &nested.ty);
            let Shape::Named { item, .. } = held.shape else { continue };
            if has_args_form(&self.go.catalog, self.analysis, &nested.ty)
                && self.reported.insert(item)
            {
                let message = "the Go SDK would not compile, since this is in three lists or maps";
                self.warnings.push(flaw(&self.go.catalog, Origin::item(item), message.into()));
            }
            let token = &self.go.catalog.item(item).head().token;
            let is_input = item.kind == ItemKind::Resource && nested.among_inputs && !held.plain;
            if (is_input || item.package != self.package.id)
                && self
                    .analysis
                    .module_of(self.package, token)
                    .is_some_and(|m| has_types[m as usize])
                && self.reported.insert(item)
            {
                let message =
                    format!("the Go generator would stop where `{token}` is in two arrays or maps");
                let place =
                    Place { file: self.package.file.clone(), position: Position::WholeFile };
                let warning = Diagnostic::warning("go-sdk", message).at(place);
                self.warnings.push(warning.hint("put an object type between the two"));
            }
        }
    }
}

/// Visits the types that are spelled in an item's declarations.
fn for_each_type(catalog: &Catalog, item: Item<'_>, mut visit: impl FnMut(&TypeRef)) {
    let is_provider = matches!(item, Item::Resource(resource) if resource.is_provider);
    for (side, property) in item.all_properties() {
        if side != Side::List && property.name != RECEIVER && !(is_provider && side == Side::Output)
        {
            visit(&property.ty);
        }
    }
    if let Item::Function(function @ Function { returns: Returns::Value { ty, .. }, .. }) = item {
        match PropertyList::result_of(catalog, function) {
            Some(result) => result.properties(catalog).iter().for_each(|field| visit(&field.ty)),
            None if function.receiver.is_none() || function.returns_plain => visit(ty),
            None => {}
        }
    }
}
