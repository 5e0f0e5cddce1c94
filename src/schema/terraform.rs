//! A Terraform provider in the catalog, and its readers' words.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::history::Visit;
use super::{About, Item, ItemId, ItemKind, ItemModel, ItemWords, PackageId, Side, Words};
pub use crate::source::terraform::*;

pub(super) const WORDS: Words = Words {
    package: "a Terraform provider",
    packages: "Terraform providers",
    description: "A provider for Terraform and OpenTofu.",
    reference: "Every argument and attribute, and a block to start from.",
    paged_items: "resource, data source and function",
    module: "provider",
    modules: "Modules",
    module_separator: "",
    docs_site: Some("https://www.terraform.io"),
    describes_in_go_comments: false,
};

/// One version of a provider, with all that it defines.
#[derive(Debug)]
pub struct Package {
    pub id: PackageId,
    pub provider: Provider,
    /// By token. The provider's own configuration comes first.
    definitions: IndexMap<String, Arc<Definition>, FxBuildHasher>,
}

impl Package {
    pub(super) fn new(id: PackageId, provider: Provider, all: Vec<Arc<Definition>>) -> Self {
        let by_token = all.into_iter().map(|definition| (definition.token(), definition));
        Self { id, provider, definitions: by_token.collect() }
    }

    pub(super) fn about(&self) -> About {
        let description = self.definitions.first().map(|(_, first)| first.description.clone());
        About { description: description.unwrap_or_default(), ..About::default() }
    }

    pub(super) fn count(&self) -> u32 {
        self.definitions.len() as u32
    }

    pub fn definitions(&self) -> impl Iterator<Item = (ItemId, &Definition)> {
        let numbered = self.definitions.values().enumerate();
        numbered.map(|(index, definition)| (self.id_at(index), &**definition))
    }

    pub fn definition(&self, id: ItemId) -> &Definition {
        &self.definitions[id.index as usize]
    }

    pub fn find(&self, category: Category, name: &str) -> Option<ItemId> {
        self.find_token(&category.token(name))
    }

    pub(super) fn find_token(&self, token: &str) -> Option<ItemId> {
        Some(self.id_at(self.definitions.get_index_of(token)?))
    }

    fn id_at(&self, index: usize) -> ItemId {
        ItemId { package: self.id, kind: ItemKind::Definition, index: index as u32 }
    }

    pub(super) fn item(&self, id: ItemId) -> Item<'_> {
        let (token, definition) =
            self.definitions.get_index(id.index as usize).expect("the id is of this package");
        let category = definition.category;
        Item {
            id,
            token,
            name: &definition.name,
            module: "",
            description: &definition.description,
            deprecation: definition.deprecation.as_deref(),
            words: ItemWords {
                noun: category.noun(),
                keyword: category.keyword(),
                group: (category as u8, category.title()),
            },
            model: ItemModel::Terraform(definition),
        }
    }
}

pub(super) fn visit_contents(definitions: &[Arc<Definition>], visit: &mut Visit<'_>) {
    for definition in definitions {
        let token = definition.token();
        visit(ItemKind::Definition, &token, None);
        let mut visit_path =
            |path: &str| visit(ItemKind::Definition, &token, Some((Side::Field, path)));
        definition.visit_paths(&mut visit_path);
    }
}
