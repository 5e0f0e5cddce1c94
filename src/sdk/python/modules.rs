//! A package's Python modules, each known by its dotted path, which is empty for the root.

use rustc_hash::{FxHashMap, FxHashSet};
use ustr::Ustr;

use super::reach::{Reach, Shape};
use super::{names, settings};
use crate::schema::pulumi::{Head, Item, NamedType, Package, Resource, TypeBody};
use crate::sdk::codegen::settings::Compatibility;

pub const CONFIG: &str = "config";

/// The Python modules of one package.
pub struct Modules {
    /// From a schema's module to its path.
    paths: FxHashMap<Ustr, String>,
    /// Every module that the generator knows of, even if it has nothing to declare there.
    known: FxHashSet<String>,
    written: FxHashSet<String>,
    compatibility: Compatibility,
    /// Whether [`CONFIG`] holds the package's settings.
    pub has_config: bool,
}

impl Modules {
    pub fn new(package: &Package, compatibility: Compatibility, reach: &[Reach]) -> Self {
        let has_config = !package.config.is_empty() && compatibility != Compatibility::Kubernetes;
        let mut paths = FxHashMap::default();
        let mut known = FxHashSet::default();
        let mut written = FxHashSet::default();
        if has_config {
            add_with_parents(&mut known, CONFIG);
            add_with_parents(&mut written, CONFIG);
        }
        for item in package.items() {
            let head = item.head();
            paths
                .entry(head.module)
                .or_insert_with(|| settings::module_path(package, &head.module));
            let is_written = match item {
                Item::Resource(_) => true,
                Item::Function(function) => function.receiver.is_none(),
                Item::Type(NamedType { body: TypeBody::Object(_), .. }) => {
                    let shapes = [Shape::Input, Shape::Plain, Shape::Output];
                    shapes.iter().any(|shape| reach[head.id.index as usize].has(*shape))
                }
                Item::Type(_) if head.overlay.is_some() => continue,
                Item::Type(_) => true,
            };
            add_with_parents(&mut known, &paths[&head.module]);
            if is_written {
                add_with_parents(&mut written, &paths[&head.module]);
            }
        }
        Self { paths, known, written, compatibility, has_config }
    }

    pub fn of(&self, head: &Head) -> &str {
        &self.paths[&head.module]
    }

    /// Whether a submodule takes this name in a module.
    pub fn has_child(&self, module: &str, name: &str) -> bool {
        self.written.contains(&join(module, name))
    }

    /// Whether the package leads to a module's classes. [`CONFIG`] exports only its settings.
    pub fn is_exported(&self, module: &str) -> bool {
        !self.has_config || module.split('.').next() != Some(CONFIG)
    }

    /// The file of a function or resource, which gives way to a submodule of its name.
    pub fn file(&self, module: &str, name: String) -> String {
        if self.known.contains(&join(module, &name)) { name + "_" } else { name }
    }

    pub fn resource_file(&self, module: &str, resource: &Resource) -> String {
        let name = match self.compatibility {
            _ if resource.is_provider => "provider".into(),
            Compatibility::Kubernetes => names::class(&resource.head),
            _ => names::snake(&names::class(&resource.head)),
        };
        self.file(module, name)
    }
}

/// Two parts of a dotted path, either of which may be empty.
pub fn join(parent: &str, child: &str) -> String {
    let dot = if parent.is_empty() || child.is_empty() { "" } else { "." };
    [parent, dot, child].concat()
}

fn add_with_parents(modules: &mut FxHashSet<String>, mut path: &str) {
    while !path.is_empty() && !modules.contains(path) {
        modules.insert(path.into());
        path = path.rsplit_once('.').map_or("", |(parent, _)| parent);
    }
}
