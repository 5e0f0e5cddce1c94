//! How a file names a generated class: through the private names that it imports modules by.

use super::plan::ItemPart;
use super::reach::{Reach, Shape};
use super::scope::Scope;
use super::{modules, names, settings};
use crate::schema::pulumi::{ItemId, Package, Section, Unresolved};
use crate::sdk::codegen::{case, form};
use crate::sdk::{Code, Link};

impl<'a> Scope<'a> {
    /// Writes `text`, linked to one of an item's declarations if the SDK has that.
    pub fn link(&self, code: &mut Code<'a>, text: &str, item: ItemId, part: ItemPart) {
        let plan = self.sdk.plan(item.package);
        // A method asks for the input shape, though it brings only the plain one into being.
        let symbol = plan.find(item, part).or_else(|| match part {
            ItemPart::Class(Shape::Input) => plan.find(item, ItemPart::Class(Shape::Plain)),
            _ => None,
        });
        match symbol {
            Some(id) => code.link(text, Link::Id(id)),
            None => code.plain(text),
        };
    }

    /// An object type's class, or with `dict` its TypedDict where this file counts on one.
    pub fn object(&self, code: &mut Code<'a>, item: ItemId, shape: Shape, dict: bool) {
        let head = &self.catalog.named_type(item).head;
        let plan = self.sdk.plan(item.package);
        let module = plan.modules.of(head);
        let is_own = item.package == self.package.id;
        let outputs = if shape == Shape::Output { "outputs." } else { "" };
        let dict = dict && (is_own || plan.settings.declares_dicts);
        let mut text = match module {
            _ if !is_own => {
                let path = modules::join(&distribution(&self.catalog[item.package]), module);
                format!("{path}.{outputs}")
            }
            _ if module == self.module => outputs.into(),
            "" if shape == Shape::Output => "_root_outputs.".into(),
            "" => "_root_inputs.".into(),
            _ => format!("_{module}.{outputs}"),
        };
        // The generator does not look at what reaches another package's type.
        let reach = if is_own { plan.reach[item.index as usize] } else { Reach::default() };
        text.push_str(&reach.class(head, shape, plan.settings.compatibility));
        text.push_str(if dict { "Dict" } else { "" });
        self.link(
            code,
            &text,
            item,
            if dict { ItemPart::Dict(shape) } else { ItemPart::Class(shape) },
        );
    }

    pub fn enum_name(&self, code: &mut Code<'a>, item: ItemId) {
        let head = &self.catalog.named_type(item).head;
        let owner = &self.catalog[item.package];
        let is_own = owner.name == self.package.name;
        let other_module;
        let module = if item.package == self.package.id {
            self.plan.modules.of(head)
        } else {
            // The generator applies this package's settings to the other's token.
            let module = head.token.module(self.package.module_format.as_ref());
            other_module = settings::module_path(self.package, module);
            &other_module
        };
        let qualifier = match module {
            _ if !is_own => {
                let namespace = self.package.facts.namespace.as_deref();
                &modules::join(&names::distribution(namespace, &owner.name), module)
            }
            _ if module == self.module => "",
            "" => "_root_enums",
            _ => module,
        };
        self.link(code, &modules::join(qualifier, &names::class(head)), item, ItemPart::Enum);
    }

    pub fn resource_name(&self, code: &mut Code<'a>, item: ItemId) {
        let resource = self.catalog.resource(item);
        let owner = &self.catalog[item.package];
        let module = self.sdk.plan(item.package).modules.of(&resource.head);
        let is_own = item.package == self.package.id;
        let release = &self.plan.settings.release;
        let qualifier = if resource.is_provider && !(is_own && release.unqualified_provider) {
            names::distribution(None, &owner.name)
        } else if !is_own {
            modules::join(&distribution(owner), module)
        } else if !module.is_empty() && module != self.module {
            format!("_{module}")
        } else if self.is_types_file && release.resources_by_file {
            format!("_{}", self.plan.modules.resource_file(self.module, resource))
        } else {
            String::new()
        };
        let name =
            if resource.is_provider { "Provider".into() } else { names::class(&resource.head) };
        self.link(code, &modules::join(&qualifier, &name), item, ItemPart::Resource);
    }
}

fn distribution(package: &Package) -> String {
    names::distribution(package.facts.namespace.as_deref(), &package.name)
}

/// The likely name of a class whose package is not at hand. A type is taken for an object.
pub fn guess(absent: &Unresolved, package: &str, shape: Shape) -> String {
    let module = names::module(form::guessed_module(absent));
    let path = modules::join(&names::distribution(None, package), &module);
    let name = case::pascal(absent.token.name());
    match (absent.section, shape) {
        (Section::Provider, _) => format!("{path}.Provider"),
        (Section::Types, Shape::Input) => format!("{path}.{name}Args"),
        (Section::Types, Shape::Output) => format!("{path}.outputs.{name}"),
        _ => format!("{path}.{name}"),
    }
}
