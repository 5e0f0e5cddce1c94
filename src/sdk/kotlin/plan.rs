//! The plan of one package: its Kotlin packages and their symbols, in Dokka's order.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::files::{self, FilePart, Files, Naming};
use super::packages::Packages;
use super::reach::{self, Author};
use super::{LANGUAGE, flaws, names};
use crate::schema::pulumi::{Catalog, ItemId, ItemKind, Package, PackageId};
use crate::sdk::codegen::flaws::Flaws;
use crate::sdk::{Api, Kind, Namespace, Role, Symbol, SymbolId};

/// The symbols of one package, and what each is.
pub struct Plan {
    pub api: Api,
    pub naming: Naming,
    /// What each symbol of each namespace is.
    parts: Vec<Vec<(FilePart, Author)>>,
    package: PackageId,
    /// The symbols that stem from no item.
    objects: FxHashMap<FilePart, SymbolId>,
    /// The functions of each module.
    pub functions: Vec<Vec<ItemId>>,
}

impl Plan {
    pub fn new(catalog: &Catalog, id: PackageId) -> Self {
        let package = &catalog[id];
        let reached = reach::reached(package, Author::Generator);
        let mut unsupported = flaws::inspect(package, &reached);
        let mut clashes = Flaws::default();
        let naming = Naming::new(package, Packages::new(package, &mut unsupported), &reached);

        let mut files = Files::default();
        let mut add = |reached: &[[bool; 3]], author| {
            let parts = files::main_parts(package, &naming.packages, reached, author);
            files::add(&mut files, parts, author, &naming, &mut clashes);
        };
        add(&reached, Author::Generator);
        if package.items().any(|item| item.head().overlay.is_some()) {
            add(&reach::reached(package, Author::Hand), Author::Hand);
        }

        let mut api = Api { title: format!("pulumi-{}-kotlin", package.name), ..Api::default() };
        let mut parts = Vec::new();
        let mut objects = FxHashMap::default();
        for (namespace, (name, planned)) in (0..).zip(by_package(catalog, files, &naming)) {
            let (listed, of_namespace): (Vec<_>, Vec<(FilePart, Author)>) =
                planned.into_iter().unzip();
            let ids = (0..).map(|index| SymbolId { package: id, namespace, index });
            let with_ids = of_namespace.iter().map(|(part, _)| *part).zip(ids);
            objects.extend(with_ids.filter(|(part, _)| part.item().is_none()));
            parts.push(of_namespace);
            api.namespaces.push(Namespace::new(name.to_owned(), listed));
        }
        api.warnings = unsupported.warnings(catalog, id, "kotlin-unsupported", LANGUAGE.title);
        api.warnings.extend(clashes.warnings(catalog, id, "kotlin-name-clash", LANGUAGE.title));
        let functions = functions_by_module(package, &naming.packages);
        Self { api, naming, parts, package: id, objects, functions }
    }

    pub fn find(&self, part: FilePart) -> Option<SymbolId> {
        let Some(item) = part.item() else { return self.objects.get(&part).copied() };
        self.api.symbols_of(self.package, item).iter().copied().rfind(|id| self.part(*id).0 == part)
    }

    pub fn part(&self, symbol: SymbolId) -> (FilePart, Author) {
        self.parts[symbol.namespace as usize][symbol.index as usize]
    }
}

type Planned = (Symbol, (FilePart, Author));

fn by_package<'a>(
    catalog: &Catalog,
    files: Files,
    naming: &'a Naming,
) -> BTreeMap<&'a str, Vec<Planned>> {
    let mut packages: BTreeMap<_, Vec<Planned>> = BTreeMap::new();
    for ((module, folder, name), (part, author)) in files {
        let symbols = packages.entry(naming.packages.package(module, folder)).or_default();
        symbols.push((symbol(catalog, part, name), (part, author)));
        // Nothing tells which builders an overlay has.
        for sibling in part.siblings().filter(|_| author == Author::Generator) {
            let spelling = naming.spelling(sibling);
            let name = match sibling {
                FilePart::Factory(_) => names::factory(spelling.stem),
                _ => [spelling.stem, spelling.suffix].concat(),
            };
            symbols.push((symbol(catalog, sibling, name), (sibling, author)));
        }
    }
    for symbols in packages.values_mut() {
        symbols.sort_by(|(a, _), (b, _)| {
            b.is_type().cmp(&a.is_type()).then_with(|| names::order(&a.name, &b.name))
        });
    }
    packages
}

fn symbol(catalog: &Catalog, part: FilePart, name: String) -> Symbol {
    let (kind, role) = match part {
        FilePart::Class(..) | FilePart::Resource(_) => (Kind::Class, Role::Main),
        FilePart::Builder(..) | FilePart::ResourceBuilder(_) => (Kind::Class, Role::Support),
        FilePart::Enum(_) => (Kind::Enum, Role::Main),
        FilePart::Mapper(_) => (Kind::Object, Role::Support),
        FilePart::Factory(_) => (Kind::Overloads, Role::Main),
        FilePart::Functions(_) => (Kind::Object, Role::Main),
    };
    let deprecated = deprecation(catalog, part).is_some();
    Symbol { name: name.into(), kind, origin: part.item(), role, deprecated, under: None }
}

pub fn deprecation(catalog: &Catalog, part: FilePart) -> Option<&str> {
    let item = part
        .item()
        .filter(|item| item.kind != ItemKind::Function && !matches!(part, FilePart::Mapper(_)))?;
    catalog.item(item).head().deprecation.as_deref()
}

fn functions_by_module(package: &Package, packages: &Packages) -> Vec<Vec<ItemId>> {
    let mut functions = vec![Vec::new(); packages.modules.len()];
    for head in package.functions.iter().map(|function| &function.head) {
        if let Some(name) = packages.name(head.id).filter(|_| Author::Hand.writes(head)) {
            functions[name.module as usize].push(head.id);
        }
    }
    functions
}
