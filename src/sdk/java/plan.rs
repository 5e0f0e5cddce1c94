//! The plan of one package: its Java packages and their classes, in Javadoc's order.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::case_clashes::CaseClashes;
use super::checks::Checks;
use super::names;
use super::packages::{Packages, Path};
use super::reach::Reach;
use super::source::{Source, Variant};
use crate::schema::pulumi::{Catalog, Function, ItemId, ItemKind, Package, PackageId, TypeBody};
use crate::sdk::codegen::{case, settings};
use crate::sdk::{Api, Kind, Namespace, Options, Role, Symbol, SymbolId, releases};

/// The symbols of one package, and what each is made from.
pub struct Plan {
    pub api: Api,
    pub clashes: CaseClashes,
    /// Whether the generator knows `multiArgumentInputs`.
    has_positional: bool,
    /// The modules that have functions, methods or overlays of them, by name.
    pub modules: Vec<Module>,
    /// For each symbol of each namespace. A builder follows its class, and has the same.
    classes: Vec<Vec<Planned>>,
    package: PackageId,
    /// For the classes that stem from no item, and those that lost their name to another.
    others: FxHashMap<Source, SymbolId>,
}

/// A module of the schema, whose functions share one class.
pub struct Module {
    pub name: String,
    /// Those that Java has, by token.
    pub functions: Vec<ItemId>,
}

/// A class that the SDK has.
#[derive(Clone, Copy)]
pub struct Planned {
    pub source: Source,
    pub hand_written: bool,
}

impl Plan {
    pub fn new(catalog: &Catalog, id: PackageId, options: &Options) -> Self {
        let package = &catalog[id];
        let clashes = CaseClashes::of(package);
        let modules = modules(package);
        let reach = Reach { catalog, package, clashes: &clashes };
        let mut reached = reach.classes();
        reached.generated.extend((0..modules.len()).map(Source::Functions));
        reached.generated.extend((!package.config.is_empty()).then_some(Source::Config));
        let mut checks = Checks::run(reach, &reached.generated, &modules);
        let has_positional = options.has_features_of(package, &releases::POSITIONAL_INPUTS_IN_JAVA);
        if has_positional {
            checks.positional_inputs(&reached.generated);
        }

        let naming = Naming::new(catalog, package, &modules);
        let mut by_package: BTreeMap<String, Vec<(String, Planned)>> = BTreeMap::new();
        for (sources, hand_written) in [(reached.generated, false), (reached.hand_written, true)] {
            for source in sources {
                let Path { package, name } = naming.path(source);
                by_package
                    .entry(package)
                    .or_default()
                    .push((name, Planned { source, hand_written }));
            }
        }

        let mut api = Api { title: naming.packages.of_module("", ""), ..Api::default() };
        let mut classes = Vec::new();
        let mut others = FxHashMap::default();
        for (namespace, (package_name, mut named)) in (0..).zip(by_package) {
            named.sort_by_cached_key(|(name, _)| (name.to_lowercase(), name.clone()));
            let mut symbols = Vec::new();
            let mut planned = Vec::new();
            for namesakes in named.chunk_by(|a, b| a.0 == b.0) {
                let (name, first) = &namesakes[0];
                let index = symbols.len() as u32;
                for (_, class) in namesakes {
                    if class.source != first.source || class.source.item().is_none() {
                        others.insert(class.source, SymbolId { package: id, namespace, index });
                    }
                }
                for (_, lost) in namesakes[1..].iter().filter(|(_, lost)| !lost.hand_written) {
                    checks.same_file(Some(first.source), lost.source);
                }
                // Every SDK has a helper of this name.
                if name == "Utilities" && package_name == api.title && !first.hand_written {
                    checks.same_file(None, first.source);
                }
                add_symbols(&mut symbols, catalog, name, first.source);
                planned.resize(symbols.len(), *first);
            }
            planned.shrink_to_fit();
            classes.push(planned);
            api.namespaces.push(Namespace::new(package_name, symbols));
        }
        api.warnings = checks.noted.warnings(catalog, id, "java-sdk", "Java");
        Self { api, clashes, has_positional, modules, classes, package: id, others }
    }

    /// Whether a function takes its inputs as parameters, in place of its arguments class.
    pub fn is_positional(&self, function: &Function) -> bool {
        self.has_positional && function.positional.is_some()
    }

    pub fn class(&self, symbol: SymbolId) -> Planned {
        self.classes[symbol.namespace as usize][symbol.index as usize]
    }

    /// The class that has the name of this one.
    pub fn named_for(&self, source: Source) -> Option<SymbolId> {
        self.others.get(&source).copied().or_else(|| {
            let of_item = self.api.symbols_of(self.package, source.item()?);
            of_item.iter().copied().find(|id| self.class(*id).source == source)
        })
    }

    /// The class that is made from this.
    pub fn declared(&self, source: Source) -> Option<SymbolId> {
        self.named_for(source).filter(|id| self.class(*id).source == source)
    }
}

pub fn builder_of(class: SymbolId) -> SymbolId {
    SymbolId { index: class.index + 1, ..class }
}

fn modules(package: &Package) -> Vec<Module> {
    let mut functions: Vec<_> = package.functions.iter().collect();
    functions.sort_unstable_by_key(|function| (&function.head.module, &function.head.token));
    let mut modules = Vec::new();
    for all in functions.chunk_by(|a, b| a.head.module == b.head.module) {
        let heads = all.iter().filter(|one| one.receiver.is_none()).map(|one| &one.head);
        let kept = heads.filter(|head| settings::is_available(head, "java")).map(|head| head.id);
        modules.push(Module { name: all[0].head.module.to_owned(), functions: kept.collect() });
    }
    modules
}

fn add_symbols(symbols: &mut Vec<Symbol>, catalog: &Catalog, name: &str, source: Source) {
    let class = Symbol {
        name: name.into(),
        kind: if matches!(source, Source::Enum(_)) { Kind::Enum } else { Kind::Class },
        origin: source.item(),
        role: Role::Main,
        deprecated: source.item().is_some_and(|id| catalog.item(id).head().deprecation.is_some()),
        under: None,
    };
    let Source::Data(_, variant) = source else { return symbols.push(class) };
    let builder = Symbol {
        name: format!("{name}.Builder").into(),
        // Only tests build an output.
        role: if variant.is_input() { Role::Main } else { Role::Support },
        under: Some(symbols.len() as u32),
        ..class
    };
    symbols.extend([class, builder]);
}

struct Naming<'a> {
    catalog: &'a Catalog,
    package: &'a Package,
    packages: Packages<'a>,
    modules: &'a [Module],
    /// The module and class name of each object type that could be taken for a function's result.
    results: FxHashSet<(&'a str, String)>,
}

impl<'a> Naming<'a> {
    fn new(catalog: &'a Catalog, package: &'a Package, modules: &'a [Module]) -> Self {
        let objects = package.types.iter().filter(|one| matches!(one.body, TypeBody::Object(_)));
        let results = objects
            .map(|one| (one.head.module.as_str(), names::class(&one.head.token)))
            .filter(|(_, name)| name.ends_with("Result"))
            .collect();
        Self { catalog, package, packages: Packages::of(package), modules, results }
    }

    fn path(&self, source: Source) -> Path {
        let declared = |item, folder, suffix: &str| {
            let mut path = self.packages.declaration(self.catalog, item, folder);
            path.name += suffix;
            path
        };
        match source {
            Source::Resource(item) => declared(item, "", ""),
            Source::Enum(item) => declared(item, ".enums", ""),
            Source::Data(item, variant) => match (item.kind, variant) {
                (ItemKind::Type, _) => self.packages.reference(self.catalog, source, item),
                (ItemKind::Resource, Variant::Args) => declared(item, "", "Args"),
                (ItemKind::Resource, _) => declared(item, ".inputs", "State"),
                (_, Variant::Args) => declared(item, ".inputs", "Args"),
                (_, Variant::Plain) => declared(item, ".inputs", "PlainArgs"),
                _ => declared(item, ".outputs", self.result_suffix(item)),
            },
            Source::Functions(index) => {
                let module = &self.modules[index].name;
                let stem = if module.is_empty() { &self.package.name } else { module };
                let name = names::identifier(&(case::upper_first(stem) + "Functions")).into_owned();
                Path { package: self.packages.of_module(module, ""), name }
            }
            Source::Config => {
                Path { package: self.packages.of_module("", ""), name: "Config".into() }
            }
        }
    }

    fn result_suffix(&self, function: ItemId) -> &'static str {
        let head = &self.catalog.function(function).head;
        let usual = (head.module.as_str(), names::class(&head.token) + "Result");
        if self.results.contains(&usual) { "InvokeResult" } else { "Result" }
    }
}
