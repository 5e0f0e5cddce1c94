//! The Kotlin package and the base name of each item.

use regex::Regex;
use rustc_hash::FxHashMap;

use super::flaws::SLASH_IN_MODULE;
use super::names::capitalize;
use crate::schema::pulumi::{Head, Item, ItemId, Origin, Package};
use crate::sdk::codegen::flaws::Flaws;

/// The `moduleFormat` of bridged providers, whose tokens are too many for a regular expression.
const WITHOUT_LAST_SEGMENT: &str = "(.*)(?:/[^/]*)";

/// The four packages of a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Folder {
    Root,
    Inputs,
    Outputs,
    Enums,
}

/// The Kotlin packages of one of the schema's modules.
pub struct Module {
    /// By [`Folder`].
    packages: [String; 4],
    /// The name of the object that holds its functions, which the first of them decides.
    pub functions_object: String,
}

/// An item's module, and how the names of its classes start.
pub struct Name {
    pub module: u32,
    /// The token's last part, capitalised.
    pub stem: String,
}

/// Where each item of a schema is declared, and under what name.
pub struct Packages {
    pub modules: Vec<Module>,
    /// By kind and index of item; `None` for a method or anything else with a `/` in its name.
    names: [Vec<Option<Name>>; 3],
    pub provider_class: String,
}

impl Packages {
    pub fn new(package: &Package, flaws: &mut Flaws) -> Self {
        let settings = Settings::new(package);
        let prefix: String = package.name.split('-').map(capitalize).collect();
        let mut modules: Vec<Module> = Vec::new();
        let mut by_module = FxHashMap::default();
        let mut by_root = FxHashMap::default();
        let mut names: [Vec<_>; 3] = Default::default();
        for item in package.items() {
            let head = item.head();
            let is_provider = head.id == package.provider().head.id;
            let name = if is_provider { "Provider" } else { head.token.name() };
            if name.contains('/') {
                names[head.id.kind as usize].push(None);
                continue;
            }
            let module = settings.module(head);
            let index = *by_module.entry(module).or_insert_with(|| {
                if module.is_some_and(|module| module.contains('/')) {
                    flaws.note(SLASH_IN_MODULE, Some(Origin::item(head.id)));
                }
                *by_root.entry(settings.root(module)).or_insert_with_key(|root| {
                    let packages =
                        ["", ".inputs", ".outputs", ".enums"].map(|end| root.clone() + end);
                    modules.push(Module { packages, functions_object: String::new() });
                    modules.len() as u32 - 1
                })
            });
            let object = &mut modules[index as usize].functions_object;
            if matches!(item, Item::Function(_)) && object.is_empty() {
                *object =
                    capitalize(&module.unwrap_or(&prefix).replace(['.', '/'], "_")) + "Functions";
            }
            names[head.id.kind as usize].push(Some(Name { module: index, stem: capitalize(name) }));
        }
        Self { modules, names, provider_class: prefix + "Provider" }
    }

    pub fn name(&self, item: ItemId) -> Option<&Name> {
        self.names[item.kind as usize][item.index as usize].as_ref()
    }

    pub fn package(&self, module: u32, folder: Folder) -> &str {
        &self.modules[module as usize].packages[folder as usize]
    }
}

/// What `meta.moduleFormat` and `language.java` say about packages.
struct Settings<'a> {
    package: &'a Package,
    /// Unlike Pulumi's loader, the generator matches the whole middle part of a token.
    format: Option<Regex>,
    renames: Option<&'a serde_json::Value>,
}

impl<'a> Settings<'a> {
    fn new(package: &'a Package) -> Self {
        let anchored = |format: &Regex| Regex::new(&format!("^(?:{format})$")).ok();
        let format = package.module_format.as_ref().and_then(anchored);
        Self { package, format, renames: package.setting("java", "packages") }
    }

    fn renamed(&self, name: &'a str) -> &'a str {
        self.renames.and_then(|renames| renames.get(name)?.as_str()).unwrap_or(name)
    }

    fn module(&self, head: &'a Head) -> Option<&'a str> {
        let [_, middle, _] = head.token.parts().filter(|[_, middle, _]| *middle != "providers")?;
        let module = match (&self.package.module_format, &self.format) {
            (Some(written), _) if written.as_str() == WITHOUT_LAST_SEGMENT => {
                middle.rsplit_once('/')?.0
            }
            (_, Some(format)) if format.captures_len() < 2 => return None,
            (_, Some(format)) => format.captures(middle)?.get(1).map_or("", |group| group.as_str()),
            (_, None) => middle,
        };
        (!module.starts_with("index")).then(|| self.renamed(module))
    }

    fn root(&self, module: Option<&str>) -> String {
        let base = self.package.setting("java", "basePackage").and_then(|base| base.as_str());
        let provider = self.renamed(&self.package.name);
        let parts: Vec<_> = (base.unwrap_or("com.pulumi").split('.'))
            .chain([provider, module.unwrap_or_default(), "kotlin"])
            .filter(|part| !part.trim().is_empty())
            .collect();
        parts.join(".").replace('-', "").replace('/', ".")
    }
}
