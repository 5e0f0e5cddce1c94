//! A package's symbols, after each name has gone to the last declaration that binds it.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::exports::{Export, Exporter};
use super::flaws::{self, HIDDEN_NAME};
use super::modules::{self, Modules};
use super::reach::{self, Reach, Shape};
use super::settings::{self, Settings};
use super::{LANGUAGE, methods, names};
use crate::schema::pulumi::{Catalog, Item, ItemId, Origin, Package, PackageId, Resource, Side};
use crate::sdk::codegen::flaws::Flaws;
use crate::sdk::codegen::properties;
use crate::sdk::{Api, Kind, Namespace, Options, Role, Symbol, SymbolId};

/// Which of an item's declarations a symbol is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ItemPart {
    Resource,
    Args,
    /// The result of a resource's method, by that method's index.
    MethodResult(u32),
    Function,
    OutputFunction,
    Result,
    Awaitable,
    Class(Shape),
    Dict(Shape),
    Enum,
    /// A variable of `config`, by its index. Its item is the provider.
    Setting(u32),
}

/// What a symbol is declared from.
#[derive(Debug, Clone, Copy)]
pub struct Definition {
    pub item: ItemId,
    pub part: ItemPart,
    /// Whether its module offers it. If not, it is only in a file there.
    pub is_exported: bool,
}

/// The symbols of one package, and the definition of each.
pub struct Plan {
    pub api: Api,
    pub settings: Settings,
    pub modules: Modules,
    /// For each of the package's types.
    pub reach: Vec<Reach>,
    /// For each symbol of each namespace.
    definitions: Vec<Vec<Definition>>,
    package: PackageId,
    /// Where the name of an export leads, if not to a symbol that stems from its item.
    others: FxHashMap<(ItemId, ItemPart), SymbolId>,
}

/// The declaration that has a name, and the earlier ones that are as good as it.
struct Binding {
    definition: Definition,
    equals: Vec<Definition>,
}

type Bindings = BTreeMap<String, Binding>;

impl Plan {
    pub fn new(catalog: &Catalog, id: PackageId, options: &Options) -> Self {
        let package = &catalog[id];
        let settings = Settings::new(package, options);
        let reach = reach::of_types(catalog, package);
        let modules = Modules::new(package, settings.compatibility, &reach);
        let mut flaws = Flaws::default();
        let exporter =
            Exporter { catalog, package, settings: &settings, modules: &modules, reach: &reach };
        let exports = exporter.all(&mut flaws);
        flaws::inspect(catalog, package, &exports, &mut flaws);
        let bound = bind(catalog, &modules, exports, &mut flaws);

        let title = names::dotted(&settings::import_name(package));
        let warnings = flaws.warnings(catalog, id, "python-sdk", LANGUAGE.title);
        let api = Api { title, warnings, ..Api::default() };
        let definitions = Vec::new();
        let others = FxHashMap::default();
        let mut plan = Self { api, settings, modules, reach, definitions, package: id, others };
        for (name, bindings) in bound {
            plan.add_namespace(catalog, package, name, bindings);
        }
        plan
    }

    pub fn definition(&self, id: SymbolId) -> Definition {
        self.definitions[id.namespace as usize][id.index as usize]
    }

    pub fn find(&self, item: ItemId, part: ItemPart) -> Option<SymbolId> {
        let is_it = |id: &SymbolId| {
            let definition = self.definition(*id);
            (definition.item, definition.part) == (item, part)
        };
        let of_item = || self.api.symbols_of(self.package, item).iter().copied().rfind(is_it);
        self.others.get(&(item, part)).copied().or_else(of_item)
    }

    /// The name of a resource's class of arguments.
    pub fn args_name(&self, resource: &Resource) -> String {
        match self.find(resource.head.id, ItemPart::Args) {
            Some(id) => self.api.symbol(id).name.to_owned(),
            None => names::resource(resource) + "Args",
        }
    }

    /// The name of an object type's class, whether or not that is declared.
    pub fn class(&self, catalog: &Catalog, item: ItemId, shape: Shape) -> String {
        let head = &catalog.named_type(item).head;
        self.reach[item.index as usize].class(head, shape, self.settings.compatibility)
    }

    fn add_namespace(&mut self, catalog: &Catalog, package: &Package, name: String, all: Bindings) {
        let namespace = self.definitions.len() as u32;
        let mut symbols = Vec::new();
        let mut definitions = Vec::new();
        for (name, Binding { definition, equals }) in all {
            let id = SymbolId { package: package.id, namespace, index: symbols.len() as u32 };
            self.others.extend(equals.iter().map(|equal| ((equal.item, equal.part), id)));
            if let (ItemPart::Result, Some((returned, Side::Field))) =
                (definition.part, returned(catalog, definition))
            {
                self.others.insert((returned, ItemPart::Result), id);
            }
            let nested = nested_classes(catalog, &name, definition);
            let nested =
                nested.into_iter().map(|(name, definition)| (name, definition, Some(id.index)));
            for (name, definition, under) in std::iter::once((name, definition, None)).chain(nested)
            {
                let id = SymbolId { index: symbols.len() as u32, ..id };
                let symbol = symbol(catalog, name, definition, under);
                if symbol.origin != Some(definition.item) {
                    self.others.insert((definition.item, definition.part), id);
                }
                symbols.push(symbol);
                definitions.push(definition);
            }
        }
        let title = modules::join(&self.api.title, name.trim_start_matches('.'));
        let mut namespace = Namespace::new(name, symbols);
        namespace.import_path = title.clone();
        namespace.title = title;
        self.api.namespaces.push(namespace);
        definitions.shrink_to_fit();
        self.definitions.push(definitions);
    }
}

/// Each namespace's names. An overlay never takes a name from what is generated.
fn bind(
    catalog: &Catalog,
    modules: &Modules,
    mut exports: Vec<Export>,
    flaws: &mut Flaws,
) -> BTreeMap<String, Bindings> {
    let is_generated =
        |definition: Definition| catalog.item(definition.item).head().overlay.is_none();
    let origin = |Definition { item, part, .. }| {
        (!matches!(part, ItemPart::Setting(_))).then_some(Origin::item(item))
    };
    exports.sort_by_key(|export| is_generated(export.definition));
    let mut bound: BTreeMap<String, Bindings> = BTreeMap::new();
    for Export { module, name, definition } in exports {
        if definition.is_exported && modules.has_child(&module, &name) {
            flaws.note(HIDDEN_NAME, origin(definition));
            continue;
        }
        let bindings =
            bound.entry(if module.is_empty() { ".".into() } else { module }).or_default();
        let mut equals = Vec::new();
        if let Some(earlier) = bindings.remove(&name) {
            if is_equal(catalog, earlier.definition, definition) {
                equals = earlier.equals;
                equals.push(earlier.definition);
            } else if is_generated(earlier.definition) {
                flaws.note(HIDDEN_NAME, origin(earlier.definition));
            }
        }
        bindings.insert(name, Binding { definition, equals });
    }
    bound
}

/// Whether two declarations are of one type: its two shapes, or the results of two functions.
fn is_equal(catalog: &Catalog, earlier: Definition, later: Definition) -> bool {
    match (earlier.part, later.part) {
        (ItemPart::Class(_), ItemPart::Class(_)) | (ItemPart::Dict(_), ItemPart::Dict(_)) => {
            earlier.item == later.item
        }
        (ItemPart::Result, ItemPart::Result) | (ItemPart::Awaitable, ItemPart::Awaitable) => {
            returned(catalog, earlier) == returned(catalog, later)
        }
        _ => false,
    }
}

/// Where the properties of a function's result are listed.
fn returned(catalog: &Catalog, definition: Definition) -> Option<(ItemId, Side)> {
    match catalog.item(definition.item) {
        Item::Function(function) => properties::returned_object(catalog, function),
        _ => None,
    }
}

fn nested_classes(
    catalog: &Catalog,
    owner: &str,
    definition: Definition,
) -> BTreeMap<String, Definition> {
    let mut nested = BTreeMap::new();
    if definition.part == ItemPart::Resource {
        for (index, method) in methods::sorted(catalog.resource(definition.item)) {
            if methods::has_result_class(catalog, catalog.function(method.function)) {
                let name = format!("{owner}.{}", names::method_result(&method.name));
                nested
                    .insert(name, Definition { part: ItemPart::MethodResult(index), ..definition });
            }
        }
    }
    nested
}

fn symbol(catalog: &Catalog, name: String, definition: Definition, under: Option<u32>) -> Symbol {
    let Definition { item, part, .. } = definition;
    let origin = match part {
        ItemPart::MethodResult(index) => {
            Some(catalog.resource(item).methods[index as usize].function)
        }
        ItemPart::Setting(_) => None,
        _ => Some(item),
    };
    let deprecation = match part {
        ItemPart::Setting(index) => &catalog[item.package].config[index as usize].deprecation,
        _ => &catalog.item(origin.unwrap_or(item)).head().deprecation,
    };
    let kind = match part {
        ItemPart::Function | ItemPart::OutputFunction => Kind::Function,
        ItemPart::Enum => Kind::Enum,
        ItemPart::Setting(_) => Kind::Variable,
        _ => Kind::Class,
    };
    let role = if matches!(part, ItemPart::Awaitable | ItemPart::Dict(_)) {
        Role::Support
    } else {
        Role::Main
    };
    Symbol { name: name.into(), kind, origin, role, deprecated: deprecation.is_some(), under }
}
