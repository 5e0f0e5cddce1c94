//! What each module exports, and which name wins where two are the same.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::identifiers;
use super::part::{MethodId, ModulePart, Usage, Via, is_positional, returns_nothing};
use super::reach::Reach;
use super::settings::{KEY, Settings};
use crate::schema::pulumi::{
    Catalog, Function, Head, Item, ItemId, Package, Resource, Returns, Side, TypeBody,
};
use crate::sdk::codegen::properties;
use crate::sdk::codegen::settings::{Compatibility, is_available};

/// A name that a module exports, and what it stands for.
pub struct Export {
    pub part: ModulePart,
    pub name: String,
    pub is_hand_written: bool,
    /// It comes through `export *`, so the same name exported outright hides it.
    is_starred: bool,
}

/// The exports of each of a package's modules.
pub struct Exports<'a> {
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub settings: &'a Settings,
    pub reach: &'a Reach,
    /// By the dotted path from the package, which is empty for its root.
    pub by_path: BTreeMap<String, Vec<Export>>,
    /// The modules that get a folder, as [`Settings::module`] has them, each with an item in or below it.
    pub modules: BTreeMap<&'a str, Option<ItemId>>,
}

impl<'a> Exports<'a> {
    pub fn new(
        catalog: &'a Catalog,
        package: &'a Package,
        settings: &'a Settings,
        reach: &'a Reach,
    ) -> Self {
        let (by_path, modules) = Default::default();
        let mut exports = Self { catalog, package, settings, reach, by_path, modules };
        for resource in properties::resources(package) {
            exports.add_resource(resource);
        }
        for function in &package.functions {
            exports.add_function(function);
        }
        for named in &package.types {
            match named.body {
                TypeBody::Object(_) => exports.add_object(&named.head),
                TypeBody::Enum { .. } => exports.add_enum(&named.head),
                TypeBody::Alias(_) => {}
            }
        }
        // The generator also makes a folder for each object that an output form takes, whoever owns it.
        for &item in &reach.in_output_forms {
            let module = catalog.item(item).head().token.module(package.module_format.as_ref());
            exports.add_module(settings.module(module), Some(item));
        }
        exports.add_config();
        exports.by_path.values_mut().for_each(drop_hidden);
        exports
    }

    fn add_module(&mut self, mut module: &'a str, item: Option<ItemId>) {
        while !module.is_empty() && !self.modules.contains_key(module) {
            self.modules.insert(module, item);
            module = module.rsplit_once('/').map_or("", |(parent, _)| parent);
        }
    }

    /// The path at which an item's module is exported. An overlay alone makes no folder.
    fn module_of(&mut self, head: &'a Head) -> String {
        let module = self.settings.module(&head.module);
        if head.overlay.is_none() {
            self.add_module(module, Some(head.id));
        }
        identifiers::exported(module)
    }

    fn add(&mut self, path: String, head: &Head, parts: &[ModulePart], is_starred: bool) {
        if parts.is_empty() || !is_available(head, KEY) {
            return;
        }
        let has_args_suffix = self.settings.compatibility == Compatibility::None
            || self.reach.in_output_forms.contains(&head.id);
        let export = |&part: &ModulePart| Export {
            part,
            name: part.name(self.catalog, self.package, has_args_suffix),
            is_hand_written: head.overlay.is_some()
                || matches!(part, ModulePart::Object(item, usage) if !self.reach.generated.contains(&(item, usage))),
            is_starred,
        };
        self.by_path.entry(path).or_default().extend(parts.iter().map(export));
    }

    fn add_resource(&mut self, resource: &'a Resource) {
        let catalog = self.catalog;
        let item = resource.head.id;
        let mut parts = Vec::new();
        for method in MethodId::all(catalog, item) {
            let has_args = !properties::sorted(catalog, method.function, Side::Input).is_empty();
            parts.extend(has_args.then_some(ModulePart::MethodArgs(method)));
            parts.extend(method.result(catalog).map(|_| ModulePart::MethodResult(method)));
        }
        // A class that shares its name with a namespace cannot be loaded lazily.
        let is_starred = !parts.is_empty();
        parts.extend([ModulePart::Class(item), ModulePart::Args(item)]);
        parts.extend(resource.state.as_ref().map(|_| ModulePart::State(item)));
        let path = self.module_of(&resource.head);
        self.add(path, &resource.head, &parts, is_starred);
    }

    fn add_function(&mut self, function: &'a Function) {
        if function.receiver.is_some() {
            return;
        }
        let item = function.head.id;
        let has_output_form = !function.has_direct_form || !returns_nothing(function);
        let has_args = function.inputs.is_some() && !is_positional(function);
        let has_inputs = !Item::Function(function).properties(Side::Input).is_empty();
        let parts = [
            (ModulePart::Function(item, Usage::Plain), function.has_direct_form),
            (ModulePart::Function(item, Usage::Input), has_output_form),
            (ModulePart::FunctionArgs(item, Usage::Plain), has_args),
            (
                ModulePart::FunctionArgs(item, Usage::Input),
                has_args && has_inputs && has_output_form,
            ),
            (ModulePart::FunctionResult(item), matches!(function.returns, Returns::Object(_))),
        ];
        let parts: Vec<_> =
            parts.iter().filter(|(_, exists)| *exists).map(|(part, _)| *part).collect();
        // Unlike other overlays, a function makes its module's folder.
        self.add_module(self.settings.module(&function.head.module), Some(item));
        let path = self.module_of(&function.head);
        self.add(path, &function.head, &parts, false);
    }

    fn add_object(&mut self, head: &Head) {
        let namespace = identifiers::namespace(self.settings.module(&head.module));
        for usage in
            Usage::ALL.into_iter().filter(|usage| self.reach.shown.contains(&(head.id, *usage)))
        {
            let has_defaults = self.reach.with_defaults.contains(&head.id)
                && self.reach.generated.contains(&(head.id, usage));
            let parts = [ModulePart::Object(head.id, usage), ModulePart::Defaults(head.id, usage)];
            let root = if usage == Usage::Output { "types.output" } else { "types.input" };
            let path = identifiers::path(&[root, &namespace]);
            self.add(path, head, &parts[..1 + usize::from(has_defaults)], false);
        }
    }

    fn add_enum(&mut self, head: &'a Head) {
        let parts = |via| [ModulePart::Enum(head.id, via), ModulePart::EnumType(head.id, via)];
        let path = self.module_of(head);
        self.add(identifiers::path(&["types.enums", &path]), head, &parts(Via::Types), false);
        self.add(path, head, &parts(Via::Module), true);
    }

    /// The variables go wherever there is a module `config`, which they usually make themselves.
    fn add_config(&mut self) {
        let variables = &self.package.config;
        if variables.is_empty() {
            return;
        }
        if self.settings.compatibility != Compatibility::Kubernetes {
            self.add_module(self.settings.module("config"), None);
        }
        if self.modules.contains_key("config") {
            let exports = (0..).zip(variables).map(|(index, variable)| Export {
                part: ModulePart::Variable(index),
                name: variable.name.to_string(),
                is_hand_written: false,
                is_starred: true,
            });
            self.by_path.entry("config".into()).or_default().extend(exports);
        }
    }
}

/// A method's interfaces, whose names start with their class's, go with that class.
fn drop_hidden(exports: &mut Vec<Export>) {
    let outright = exports.iter().filter(|export| !export.is_starred && !export.is_hand_written);
    let outright: FxHashSet<String> = outright.map(|export| export.name.clone()).collect();
    exports.retain(|export| {
        let first = export.name.split('.').next().unwrap_or_default();
        !export.is_starred || !outright.contains(first)
    });
}
