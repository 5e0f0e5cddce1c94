//! A Pulumi package's items in the form that all sources share, and its readers' words.

use super::bind::provider_token;
use super::{Item, ItemKind, NamedType, Package, Side, TypeBody};
use crate::schema::history::Visit;
use crate::schema::{self, About, ItemModel, ItemWords, Words};
use crate::source::pulumi::spec::{Ordered, PackageSpec, TypeSpec};

pub const WORDS: Words = Words {
    package: "a Pulumi package",
    packages: "Pulumi packages",
    description: "",
    reference: "Resources, functions and types with all their properties, for every Pulumi language.",
    paged_items: "resource and function",
    module: "module",
    modules: "Modules",
    module_separator: ".",
    docs_site: Some("https://www.pulumi.com"),
    describes_in_go_comments: false,
};

pub fn about(package: &Package) -> About {
    let facts = &package.facts;
    About {
        title: facts.display_name.clone().unwrap_or_default(),
        description: facts.description.clone().unwrap_or_default(),
        repository: facts.repository.clone().unwrap_or_default(),
        attribution: facts.attribution.clone().unwrap_or_default(),
    }
}

pub fn describe(item: Item<'_>) -> schema::Item<'_> {
    let (noun, keyword) = match item {
        Item::Resource(resource) if resource.is_provider => ("provider", "resource"),
        Item::Resource(resource) if resource.is_component => ("component", "resource"),
        Item::Resource(_) => ("resource", "resource"),
        Item::Function(function) if function.receiver.is_some() => ("method", "method"),
        Item::Function(_) => ("function", "function"),
        Item::Type(NamedType { body: TypeBody::Enum { .. }, .. }) => ("enum", "type"),
        Item::Type(_) => ("type", "type"),
    };
    let head = item.head();
    let group = match item {
        Item::Resource(_) => (0, "Resources"),
        Item::Function(_) => (1, "Functions"),
        Item::Type(_) => (2, "Types"),
    };
    schema::Item {
        id: head.id,
        token: head.token.as_str(),
        name: &head.name,
        module: &head.module,
        description: &head.description,
        deprecation: head.deprecation.as_deref(),
        words: ItemWords { noun, keyword, group },
        model: ItemModel::Pulumi(item),
    }
}

/// An enum's value counts as a field that is named by its JSON, and a setting as a field of no item.
pub fn visit_contents(name: &str, spec: &PackageSpec, visit: &mut Visit<'_>) {
    fn fields(object: &Option<TypeSpec>) -> Option<&Ordered<TypeSpec>> {
        object.as_ref()?.properties.as_deref()
    }
    let mut item = |kind, token: &str, lists: &[(Side, Option<&Ordered<TypeSpec>>)]| {
        visit(kind, token, None);
        for (side, properties) in lists {
            for name in properties.iter().flat_map(|properties| properties.keys()) {
                visit(kind, token, Some((*side, name)));
            }
        }
    };
    item(ItemKind::Resource, "", &[(Side::Field, Some(&spec.config.variables))]);
    let provider = provider_token(name);
    item(ItemKind::Resource, &provider, &[]);
    let provider = spec.provider.iter().map(|resource| (&provider, resource));
    for (token, resource) in provider.chain(&spec.resources) {
        let lists = [
            (Side::Input, Some(&resource.input_properties)),
            (Side::Output, Some(&resource.properties)),
            (Side::State, fields(&resource.state_inputs)),
            (Side::List, fields(&resource.list_inputs)),
        ];
        item(ItemKind::Resource, token, &lists);
    }
    for (token, function) in &spec.functions {
        let lists =
            [(Side::Input, fields(&function.inputs)), (Side::Output, fields(&function.outputs))];
        item(ItemKind::Function, token, &lists);
    }
    for (token, named) in &spec.types {
        item(ItemKind::Type, token, &[(Side::Field, named.properties.as_deref())]);
    }
    for (token, named) in &spec.types {
        for value in named.values.iter().flatten() {
            visit(ItemKind::Type, token, Some((Side::Field, &value.value.to_string())));
        }
    }
}
