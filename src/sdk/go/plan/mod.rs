//! The symbols of a package's SDK, arranged as `go/doc` arranges them.

mod constructors;
mod inventory;
mod nested;
mod warnings;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::analysis::{Analysis, flaw};
use super::definition::{Definition, Subject, SubjectPart};
use super::identifiers::{self, is_exported, is_identifier};
use super::{Go, order};
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::{Catalog, ItemId, Origin, Package, PackageId, TypeRef};
use crate::sdk::{Api, Kind, Namespace, Symbol, SymbolId};
use inventory::Inventory;

/// The symbols of one package, and the definition of each.
pub struct Plan {
    pub api: Api,
    /// Beside each symbol of each namespace.
    definitions: Vec<Vec<Definition>>,
    /// The collections that are elements of other collections.
    pub nested: Vec<TypeRef>,
    /// For each block of constants, its names and the positions of their values.
    pub constants: Vec<Vec<(String, usize)>>,
}

/// A symbol that has yet to find its place.
struct Candidate {
    name: String,
    definition: Definition,
    origin: Option<ItemId>,
    hand_written: bool,
}

impl Plan {
    pub fn new(go: &Go, id: PackageId) -> Self {
        let catalog = &*go.catalog;
        let analysis = go.analysis(id);
        let package = &catalog[id];
        let Inventory { entries, nested, constants, .. } = Inventory::take(go, package);
        let module_path = &analysis.settings.module_path;
        let api = Api {
            title: module_path.clone(),
            warnings: [analysis.names.warnings.clone(), warnings::find(go, package)].concat(),
            ..Api::default()
        };
        let mut plan = Self { api, definitions: Vec::new(), nested, constants };

        let mut namespaces: BTreeMap<&str, Vec<Candidate>> = BTreeMap::from([(".", Vec::new())]);
        for entry in entries {
            let name = analysis.namespace(entry.definition.module, entry.definition.generic);
            namespaces.entry(name).or_default().push(entry);
        }
        for (name, mut entries) in namespaces {
            plan.drop_undeclarable(catalog, &mut entries);
            let order = plan.order(&entries);
            let definitions: Vec<_> =
                order.iter().map(|&index| entries[index].definition).collect();
            let symbols = order.iter().map(|&index| symbol(package, &mut entries[index])).collect();
            let mut namespace = Namespace::new(name.into(), symbols);
            constructors::attach(go, id, &mut namespace, &definitions);
            describe(&mut namespace, package, analysis);
            plan.api.namespaces.push(namespace);
            plan.definitions.push(definitions);
        }
        plan
    }

    pub fn definition(&self, symbol: SymbolId) -> Definition {
        self.definitions[symbol.namespace as usize][symbol.index as usize]
    }

    /// Keeps the first of each exported name. What is generated comes before what is written by hand.
    fn drop_undeclarable(&mut self, catalog: &Catalog, entries: &mut Vec<Candidate>) {
        entries.sort_by_key(|entry| {
            (entry.hand_written, entry.definition.part == SubjectPart::Constants)
        });
        let mut taken = FxHashSet::with_capacity_and_hasher(entries.len(), Default::default());
        let mut reported = FxHashSet::default();
        let warnings = &mut self.api.warnings;
        let mut admit = |name: &String, entry: &Candidate| {
            let fresh = is_exported(name) && taken.insert(name.clone());
            let is_faulty = if fresh { !is_identifier(name) } else { is_exported(name) };
            if is_faulty && !entry.hand_written && reported.insert(entry.origin) {
                let fault = if fresh { "is no Go identifier" } else { "is declared twice" };
                let message = format!("the Go SDK would not compile, since `{name}` {fault}");
                warnings.push(match entry.origin {
                    Some(item) => flaw(catalog, Origin::item(item), message),
                    None => Diagnostic::warning("go-sdk", message),
                });
            }
            fresh
        };
        entries.retain_mut(|entry| match entry.definition.subject {
            Subject::Constants(_, block) => {
                let block = &mut self.constants[block as usize];
                block.retain(|(name, _)| admit(name, entry));
                block.first().map(|(name, _)| entry.name.clone_from(name)).is_some()
            }
            _ => admit(&entry.name, entry),
        });
    }

    /// Constants, functions, types. Blocks of several constants come first, as they are in the source.
    fn order(&self, entries: &[Candidate]) -> Vec<usize> {
        let mut keys: Vec<_> = (0..)
            .zip(entries)
            .map(|(index, entry)| match entry.definition.subject {
                Subject::Constants(_, block) if self.constants[block as usize].len() > 1 => {
                    (0, "", index)
                }
                Subject::Constants(..) => (0, entry.name.as_str(), index),
                _ if entry.definition.kind() == Kind::Function => (1, entry.name.as_str(), index),
                _ => (2, entry.name.as_str(), index),
            })
            .collect();
        keys.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| order::compare(a.1, b.1)));
        keys.into_iter().map(|(_, _, index)| index).collect()
    }
}

fn symbol(package: &Package, entry: &mut Candidate) -> Symbol {
    let name = std::mem::take(&mut entry.name);
    let definition = entry.definition;
    let origin = entry.origin;
    let deprecation = match (definition.subject, definition.part) {
        (Subject::Resource(item), SubjectPart::Type) => {
            &package.resources[item.index as usize].head.deprecation
        }
        (Subject::Function(item), part) => {
            let function = &package.functions[item.index as usize];
            let main =
                if function.has_direct_form { SubjectPart::Func } else { SubjectPart::OutputFunc };
            if part == main { &function.head.deprecation } else { &None }
        }
        (Subject::Config(index), _) => &package.config[index as usize].deprecation,
        _ => &None,
    };
    let deprecated = deprecation.is_some();
    Symbol {
        name: name.into(),
        kind: definition.kind(),
        origin,
        role: definition.role(),
        deprecated,
        under: None,
    }
}

fn describe(namespace: &mut Namespace, package: &Package, analysis: &Analysis) {
    let settings = &analysis.settings;
    namespace.import_path = settings.import_path(&namespace.name);
    namespace.title = identifiers::package(&namespace.name);
    if [false, true].map(|generic| analysis.namespace(0, generic)).contains(&&*namespace.name) {
        let name = &settings.root_name;
        namespace.title.clone_from(name);
        namespace.doc = match package.facts.description.as_deref() {
            None | Some("") => format!(
                "Package {name} exports types, functions, subpackages for provisioning {name} resources."
            ),
            Some(description) => description.into(),
        };
    }
}
