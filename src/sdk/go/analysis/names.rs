//! Each item's Go package and name. Resources claim names first, then objects, enums and functions.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use super::qualifiers::{Naming, Qualifier};
use super::{by_token, flaw};
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::{
    Catalog, Function, Head, Item, ItemId, NamedType, Origin, Package, Resource, TypeBody,
};
use crate::sdk::go::exceptions::{
    ENUM_SUFFIXES, FUNCTION_VERBS, OBJECT_SUFFIXES, RESOURCE_SUFFIXES,
};
use crate::sdk::go::identifiers::{camel, title};
use crate::sdk::go::settings::Settings;
use crate::sdk::go::shapes::PropertyList;

/// A Go package, with the names that are claimed in it.
#[derive(Default)]
pub struct Module {
    /// Empty for the root.
    pub directory: String,
    /// The namespace of its generic variant, when that stands beside the other.
    pub generic_namespace: String,
    pub claimed: Claimed,
    /// By name and not by item, so that whatever has a name follows its last renaming.
    renamed: FxHashMap<String, String>,
}

/// Names by their hashes, since each type claims a dozen.
#[derive(Default)]
pub struct Claimed(FxHashSet<u64>);

impl Claimed {
    fn insert(&mut self, name: &str) {
        self.0.insert(xxh3_64(name.as_bytes()));
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(&xxh3_64(name.as_bytes()))
    }
}

impl Module {
    pub fn namespace(&self) -> &str {
        if self.directory.is_empty() { "." } else { &self.directory }
    }

    /// Claims the names that go with the first suffix that leaves them all free.
    fn claim(&mut self, suffixes: &[&str], family: impl Fn(&str) -> Vec<String>) -> bool {
        for suffix in suffixes {
            let names = family(suffix);
            if names.iter().all(|name| !self.claimed.contains(name)) {
                if !suffix.is_empty() {
                    self.renamed.extend(family("").into_iter().zip(names.iter().cloned()));
                }
                names.iter().for_each(|name| self.claimed.insert(name));
                return true;
            }
        }
        false
    }
}

/// The name of one item, and the Go package that it is in.
pub struct Named {
    pub module: u32,
    pub name: String,
    pub qualifier: Arc<Qualifier>,
}

/// The Go packages and names of all of a schema's items.
#[derive(Default)]
pub struct Names {
    pub modules: Vec<Module>,
    pub warnings: Vec<Diagnostic>,
    by_directory: FxHashMap<String, u32>,
    /// By [`crate::schema::pulumi::ItemKind`], then as in the package.
    items: [Vec<Named>; 3],
    /// The lower-cased tokens that name both a resource and a type.
    shared_tokens: FxHashSet<String>,
}

impl Names {
    pub fn new(catalog: &Catalog, package: &Package, settings: &Settings) -> Self {
        let mut names = Self::default();
        names.place_items(package, settings);

        let mut resources = by_token(&package.resources[1..], |resource| &resource.head);
        resources.splice(..0, settings.has_provider.then(|| package.provider()));
        for resource in &resources {
            names.claim_resource(catalog, resource, settings);
        }
        let tokens = resources.iter().map(|resource| resource.head.token.as_str().to_lowercase());
        names.claim_types(catalog, package, &tokens.collect());

        for item in package.items() {
            let id = item.head().id;
            names.items[id.kind as usize][id.index as usize].name = names.settled(item);
        }
        for function in by_token(&package.functions, |function| &function.head) {
            if function.receiver.is_none() {
                names.claim_function(catalog, function);
            }
        }
        names
    }

    pub fn of(&self, item: ItemId) -> &Named {
        &self.items[item.kind as usize][item.index as usize]
    }

    pub fn module(&self, index: u32) -> &Module {
        &self.modules[index as usize]
    }

    pub fn module_at(&self, directory: &str) -> Option<u32> {
        self.by_directory.get(directory).copied()
    }

    /// The name that an object type of this token would have.
    pub fn of_type_token(&self, module: u32, token: &str) -> String {
        let name = type_name(token.rsplit(':').next().unwrap_or_default());
        match self.module(module).renamed.get(&name) {
            Some(renamed) => renamed.clone(),
            None if !self.shared_tokens.is_empty()
                && self.shared_tokens.contains(&token.to_lowercase()) =>
            {
                name + OBJECT_SUFFIXES[1]
            }
            None => name,
        }
    }

    fn add_module(&mut self, directory: String) -> u32 {
        *self.by_directory.entry(directory).or_insert_with_key(|directory| {
            let generic_namespace = format!("x/{directory}").trim_end_matches('/').into();
            let directory = directory.clone();
            self.modules.push(Module { directory, generic_namespace, ..Module::default() });
            self.modules.len() as u32 - 1
        })
    }

    fn place_items(&mut self, package: &Package, settings: &Settings) {
        self.add_module(String::new());
        if !package.config.is_empty() {
            self.add_module("config".into());
        }
        let mut places = FxHashMap::default();
        for item in package.items() {
            let head = item.head();
            let owner = head.token.as_str().split(':').next().unwrap_or_default();
            let naming = match item {
                Item::Resource(Resource { is_provider: true, .. }) => Naming::Provider,
                Item::Type(NamedType { body: TypeBody::Object(_), .. }) => Naming::Object,
                _ => Naming::Other(owner),
            };
            let (module, qualifier) = places.entry((&head.module, naming)).or_insert_with(|| {
                let directory = settings.directory(&head.module);
                let qualifier = Arc::new(naming.qualifier(package, settings, &directory));
                (self.add_module(directory), qualifier)
            });
            let named =
                Named { module: *module, name: String::new(), qualifier: qualifier.clone() };
            self.items[head.id.kind as usize].push(named);
        }
    }

    /// An item's name under the renamings so far.
    fn settled(&self, item: Item<'_>) -> String {
        let head = item.head();
        let module = self.of(head.id).module;
        let name = match item {
            Item::Type(NamedType { body: TypeBody::Object(_), .. }) => {
                return self.of_type_token(module, head.token.as_str());
            }
            Item::Function(_) => return title(head.token.name()),
            Item::Resource(resource) => resource_name(resource),
            Item::Type(_) => title(head.token.name()),
        };
        match (self.module(module).renamed.get(&name), item) {
            (Some(renamed), _) => renamed.clone(),
            (None, Item::Type(_)) if self.shared_tokens.contains(head.token.as_str()) => {
                name + ENUM_SUFFIXES[1]
            }
            _ => name,
        }
    }

    fn claim(
        &mut self,
        catalog: &Catalog,
        head: &Head,
        suffixes: &[&str],
        family: impl Fn(&str) -> Vec<String>,
    ) -> &mut Module {
        let module = self.of(head.id).module as usize;
        if !self.modules[module].claim(suffixes, family) {
            let message = format!(
                "the Go generator would stop at `{}`, since every name it tries is taken",
                head.token
            );
            self.warnings.push(flaw(catalog, Origin::item(head.id), message));
        }
        &mut self.modules[module]
    }

    fn claim_resource(&mut self, catalog: &Catalog, resource: &Resource, settings: &Settings) {
        let name = resource_name(resource);
        let hidden = camel(&name);
        let mut family = vec![
            ("", &name, ""),
            ("", &name, "Input"),
            ("", &name, "Output"),
            ("", &name, "Args"),
            ("", &hidden, "Args"),
            ("New", &name, ""),
        ];
        if !resource.is_provider && !resource.is_component {
            family.extend([("", &name, "State"), ("", &hidden, "State"), ("Get", &name, "")]);
        }
        if settings.resource_containers && !resource.is_provider {
            family.extend([("", &name, "Array"), ("", &name, "Map")]);
        }
        let module = self.claim(catalog, &resource.head, RESOURCE_SUFFIXES, |suffix| {
            family.iter().map(|&(verb, name, end)| [verb, name, suffix, end].concat()).collect()
        });
        for method in &resource.methods {
            let stem = format!("{name}{}", title(&method.name));
            module.claimed.insert(&format!("{stem}Args"));
            if PropertyList::result_of(catalog, catalog.function(method.function)).is_some() {
                module.claimed.insert(&(stem + "Result"));
            }
        }
    }

    fn claim_types(&mut self, catalog: &Catalog, package: &Package, resources: &FxHashSet<String>) {
        let mut types = by_token(&package.types, |named| &named.head);
        types.sort_by_key(|named| !matches!(named.body, TypeBody::Object(_)));
        let mut met = FxHashSet::default();
        for named in types {
            let token = named.head.token.as_str();
            // Only the tokens of objects are compared without regard to case.
            let (key, suffixes) = match named.body {
                TypeBody::Object(_) => (token.to_lowercase(), OBJECT_SUFFIXES),
                TypeBody::Enum { .. } => (token.to_owned(), ENUM_SUFFIXES),
                TypeBody::Alias(_) => continue,
            };
            if resources.contains(&key) {
                self.shared_tokens.insert(key.clone());
            }
            if met.insert(key) {
                let name = self.settled(Item::Type(named));
                self.claim(catalog, &named.head, suffixes, |suffix| {
                    ["", "Input", "Output"].map(|end| [&name, suffix, end].concat()).into()
                });
            }
        }
    }

    fn claim_function(&mut self, catalog: &Catalog, function: &Function) {
        let id = function.head.id;
        let Named { module, name, .. } = &mut self.items[id.kind as usize][id.index as usize];
        let claimed = &mut self.modules[*module as usize].claimed;
        if ["", "Args", "Result"].iter().any(|end| claimed.contains(&format!("{name}{end}")))
            && let Some((verb, other)) = FUNCTION_VERBS.iter().find(|v| name.starts_with(v.0))
        {
            name.replace_range(..verb.len(), other);
        }
        claimed.insert(name);
        if function.inputs.is_some() && function.positional.is_none() {
            claimed.insert(&format!("{name}Args"));
        }
        if PropertyList::result_of(catalog, function).is_some() {
            claimed.insert(&format!("{name}Result"));
        }
    }
}

fn resource_name(resource: &Resource) -> String {
    if resource.is_provider { "Provider".into() } else { title(resource.head.token.name()) }
}

/// An object type's name before collisions. That of a method's result, `Cluster/kubeconfig`, is joined up.
pub fn type_name(member: &str) -> String {
    match member.split_once('/') {
        Some((resource, method)) => title(&format!("{resource}{}", title(method))),
        None => title(member),
    }
}
