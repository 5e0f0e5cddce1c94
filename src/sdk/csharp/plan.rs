//! The plan of one package: the classes that its SDK has, by namespace.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates::{self, Candidate};
use super::class::{Class, Variant};
use super::naming::Naming;
use super::usage::Usage;
use super::{LANGUAGE, flaws};
use crate::schema::pulumi::{Catalog, Origin, PackageId, Primitive, TypeBody};
use crate::sdk::codegen::flaws::Flaws;
use crate::sdk::{Api, Kind, Namespace, Role, Symbol, SymbolId};

/// The symbols of one package, and the class behind each.
pub struct Plan {
    pub api: Api,
    pub usage: Usage,
    /// What each symbol of each namespace is.
    classes: Vec<Vec<Candidate>>,
    package: PackageId,
    /// For the classes that lost their names, or stem from no item of the package.
    others: FxHashMap<Class, SymbolId>,
}

impl Plan {
    pub fn new(catalog: &Catalog, package: PackageId) -> Self {
        let usage = Usage::generated(catalog, &catalog[package]);
        let naming = Naming::new(catalog, package, &usage);
        let mut flaws = Flaws::default();
        let mut api = Api { title: naming.settings.assembly(), ..Api::default() };
        let mut classes = Vec::new();
        let mut others = FxHashMap::default();

        let named = by_namespace(&naming, candidates::all(&naming), &mut flaws);
        for (namespace, (title, mut classes_named)) in (0..).zip(named) {
            // The sort is stable, so of several classes with one name the first keeps it.
            classes_named.sort_by(|(a, _), (b, _)| a.cmp(b));
            let mut listed: Vec<Symbol> = Vec::new();
            let mut planned: Vec<Candidate> = Vec::new();
            for (name, candidate) in classes_named {
                if listed.last().is_none_or(|last| last.name != name) {
                    listed.push(symbol(&naming, candidate.class, name));
                    planned.push(candidate);
                }
                let index = listed.len() as u32 - 1;
                let symbol = &listed[index as usize];
                let class = planned[index as usize].class;
                if class != candidate.class || symbol.origin.is_none() {
                    others.insert(candidate.class, SymbolId { package, namespace, index });
                }
            }
            for (symbol, Candidate { class, .. }) in listed.iter_mut().zip(&planned) {
                let outer = match class {
                    Class::ConfigTypes => others.get(&Class::Config),
                    Class::ConfigType(_) => others.get(&Class::ConfigTypes),
                    _ => None,
                };
                symbol.under = outer.map(|outer| outer.index);
            }
            api.namespaces.push(Namespace::new(title, listed));
            planned.shrink_to_fit();
            classes.push(planned);
        }
        let generated = api.namespaces.iter().zip(&classes).flat_map(|(namespace, planned)| {
            let pairs = planned.iter().zip(&namespace.symbols);
            let pairs = pairs.filter(|(planned, _)| !planned.hand_written);
            pairs.map(|(planned, symbol)| (planned.class, namespace.name.as_str(), symbol))
        });
        flaws::inspect(&naming, &api, generated, &mut flaws);
        api.warnings = flaws.warnings(catalog, package, "csharp-sdk", LANGUAGE.title);
        Self { api, usage, classes, package, others }
    }

    pub fn planned(&self, symbol: SymbolId) -> Candidate {
        self.classes[symbol.namespace as usize][symbol.index as usize]
    }

    /// The symbol that has a class's name. That is another class's, if this one lost the name.
    pub fn named_for(&self, class: Class) -> Option<SymbolId> {
        self.others.get(&class).copied().or_else(|| {
            let of_item = self.api.symbols_of(self.package, class.item()?);
            of_item.iter().copied().rfind(|id| self.planned(*id).class == class)
        })
    }

    /// The symbol that declares this very class.
    pub fn declared(&self, class: Class) -> Option<SymbolId> {
        self.named_for(class).filter(|symbol| self.planned(*symbol).class == class)
    }
}

/// The classes that are written, with their names. Several may have the same.
fn by_namespace(
    naming: &Naming<'_>,
    candidates: Vec<Candidate>,
    flaws: &mut Flaws,
) -> BTreeMap<String, Vec<(String, Candidate)>> {
    let mut namespaces: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut inputs = FxHashMap::default();
    let mut taken = FxHashSet::default();
    for candidate in candidates {
        let Candidate { class, hand_written } = candidate;
        let origin = class.item().filter(|_| !class.is_config()).map(Origin::item);
        let module = naming.owner(class).map_or("", |head| &head.module);
        if module == "config" && !naming.package.config.is_empty() && !hand_written {
            flaws.note(flaws::IN_CONFIG_MODULE, origin);
            continue;
        }
        let mut namespace = naming.namespace(class);
        let name = naming.name(class);
        let mut is_repeat = false;
        // Under `kubernetes20` a module has one input class of each name, wherever that is declared.
        if naming.settings.is_kubernetes() && class.is_input() {
            match inputs.entry((module, name.clone())) {
                Entry::Vacant(entry) => _ = entry.insert(namespace.clone()),
                Entry::Occupied(first) => (namespace, is_repeat) = (first.get().clone(), true),
            }
        }
        let is_taken = !taken.insert((namespace.clone(), name.clone()));
        if is_taken && !is_repeat && !hand_written {
            flaws.note(flaws::REPEATED_CLASS, origin);
        }
        namespaces.entry(namespace).or_default().push((name, candidate));
    }
    namespaces
}

fn symbol(naming: &Naming<'_>, class: Class, name: String) -> Symbol {
    let kind = match class {
        Class::Enum(item) => match naming.catalog.named_type(item).body {
            TypeBody::Enum { underlying: Primitive::Integer, .. } => Kind::Enum,
            _ => Kind::Struct,
        },
        _ => Kind::Class,
    };
    let is_support = class.variant() == Variant::State
        || matches!(class, Class::ConfigTypes | Class::KubernetesResource);
    let origin = class.item().filter(|item| item.package == naming.package.id);
    Symbol {
        name: name.into(),
        kind,
        origin,
        role: if is_support { Role::Support } else { Role::Main },
        deprecated: class.deprecation(naming.catalog).is_some(),
        under: None,
    }
}
