//! Every name that the generator binds, in the order in which importing the package binds them.

use rustc_hash::FxHashSet;

use super::flaws::{NO_NAME_FOR_ARGS, SHARED_FILE};
use super::modules::{self, Modules};
use super::names;
use super::plan::{Definition, ItemPart};
use super::reach::{Reach, Shape};
use super::settings::{KEY, Settings};
use crate::schema::pulumi::{
    Catalog, Function, Head, NamedType, Origin, Package, Resource, Returns, Side, TypeBody,
};
use crate::sdk::codegen::flaws::Flaws;
use crate::sdk::codegen::properties;
use crate::sdk::codegen::settings::is_available;

/// A name that a module binds, and to what.
pub struct Export {
    /// The dotted path that it is imported from.
    pub module: String,
    pub name: String,
    pub definition: Definition,
}

/// Lists the exports of one package.
pub struct Exporter<'a> {
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub settings: &'a Settings,
    pub modules: &'a Modules,
    pub reach: &'a [Reach],
}

/// What one file exports.
struct File<'a> {
    head: &'a Head,
    name: String,
    exports: Vec<Export>,
}

impl<'a> Exporter<'a> {
    pub fn all(&self, flaws: &mut Flaws) -> Vec<Export> {
        let mut types: Vec<_> = self.package.types.iter().collect();
        types.sort_unstable_by_key(|named| &named.head.token);
        let classes = self.classes(&types);

        let inputs: FxHashSet<_> =
            classes.iter().map(|class| (class.module.as_str(), class.name.as_str())).collect();
        let resources = properties::resources(self.package);
        let mut files: Vec<_> =
            resources.into_iter().map(|resource| self.resource(resource, &inputs, flaws)).collect();
        let functions = self.package.functions.iter().filter(|one| one.receiver.is_none());
        files.extend(functions.map(|function| self.function(function)));
        let mut written = FxHashSet::default();
        for file in files.iter().filter(|file| file.head.overlay.is_none()) {
            if !written.insert((self.modules.of(file.head), &file.name)) {
                flaws.note(SHARED_FILE, Some(Origin::item(file.head.id)));
            }
        }

        let enums = types.iter().filter(|named| matches!(named.body, TypeBody::Enum { .. }));
        files.extend(enums.map(|NamedType { head, .. }| File {
            head,
            name: "_enums".into(),
            exports: vec![self.export(head, names::class(head), ItemPart::Enum)],
        }));
        files.sort_by_cached_key(|file| names::snake(&file.name));
        let mut all: Vec<_> = files.into_iter().flat_map(|file| file.exports).collect();
        all.extend(classes);
        all.retain(|export| is_available(self.catalog.item(export.definition.item).head(), KEY));
        all.extend(self.config());
        all
    }

    fn export(&self, head: &Head, name: String, part: ItemPart) -> Export {
        let module = self.modules.of(head);
        let is_output = part == ItemPart::Class(Shape::Output);
        let is_exported =
            self.modules.is_exported(module) || (is_output && module == modules::CONFIG);
        Export {
            module: modules::join(module, if is_output { "outputs" } else { "" }),
            name,
            definition: Definition { item: head.id, part, is_exported },
        }
    }

    fn classes(&self, types: &[&NamedType]) -> Vec<Export> {
        let mut classes = Vec::new();
        for NamedType { head, .. } in types {
            let reach = self.reach[head.id.index as usize];
            for shape in [Shape::Plain, Shape::Input, Shape::Output] {
                if !reach.has(shape) {
                    continue;
                }
                let name = reach.class(head, shape, self.settings.compatibility);
                if self.settings.has_dicts && shape != Shape::Output {
                    classes.push(self.export(head, format!("{name}Dict"), ItemPart::Dict(shape)));
                }
                classes.push(self.export(head, name, ItemPart::Class(shape)));
            }
        }
        classes
    }

    /// `classes` has the module and name of each object type's class.
    fn resource(
        &self,
        resource: &'a Resource,
        classes: &FxHashSet<(&str, &str)>,
        flaws: &mut Flaws,
    ) -> File<'a> {
        let head = &resource.head;
        let name = names::resource(resource);
        let module = self.modules.of(head);
        let mut args = format!("{name}Args");
        if classes.contains(&(module, args.as_str())) {
            args = format!("{name}InitArgs");
        }
        if head.overlay.is_none() && classes.contains(&(module, args.as_str())) {
            flaws.note(NO_NAME_FOR_ARGS, Some(Origin::item(head.id)));
        }
        let exports = vec![
            self.export(head, args, ItemPart::Args),
            self.export(head, name, ItemPart::Resource),
        ];
        File { head, name: self.modules.resource_file(module, resource), exports }
    }

    fn function(&self, function: &'a Function) -> File<'a> {
        let head = &function.head;
        let name = names::function(&function.head);
        let mut exports = Vec::new();
        if let Some(result) = result_class(self.catalog, function) {
            exports.push(self.export(head, format!("Awaitable{result}"), ItemPart::Awaitable));
            exports.push(self.export(head, result, ItemPart::Result));
        }
        if function.has_direct_form {
            exports.push(self.export(head, name.clone(), ItemPart::Function));
        }
        if !matches!(function.returns, Returns::Nothing) {
            exports.push(self.export(head, format!("{name}_output"), ItemPart::OutputFunction));
        }
        File { head, name: self.modules.file(self.modules.of(head), name), exports }
    }

    fn config(&self) -> Vec<Export> {
        let item = self.package.provider().head.id;
        let all = (0..).zip(&self.package.config).filter(|_| self.modules.has_config);
        let mut settings: Vec<_> = all.collect();
        settings.sort_unstable_by_key(|(_, setting)| &setting.name);
        let exports = settings.into_iter().map(|(index, setting)| Export {
            module: modules::CONFIG.into(),
            name: names::snake(&setting.name),
            definition: Definition { item, part: ItemPart::Setting(index), is_exported: true },
        });
        exports.collect()
    }
}

/// The class beside a function that returns an object. A named type gives it its own name.
pub fn result_class(catalog: &Catalog, function: &Function) -> Option<String> {
    Some(match properties::returned_object(catalog, function)? {
        (item, Side::Field) => names::returned_class(&catalog.named_type(item).head),
        _ => names::class(&function.head) + "Result",
    })
}
