//! A package of CRDs in the catalog, and its readers' words.
//!
//! `fields` walks a kind as a manifest has it, and `manifests` writes samples of it. `crd2pulumi`
//! derives the schema that SDKs are generated from, if any SDK is asked for. `embedded` recognises
//! Kubernetes' own types.

pub(super) mod crd2pulumi;
pub mod embedded;
pub mod fields;
pub mod manifests;

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::history::Visit;
use super::{
    Item, ItemId, ItemKind, ItemModel, ItemWords, Origin, PackageId, Side, Words, join_path, pulumi,
};
pub use crate::source::kubernetes::*;
use crd2pulumi::SourceFields;

pub(super) const WORDS: Words = Words {
    package: "a package of CRDs",
    packages: "Kubernetes custom resources",
    description: "Kubernetes custom resources.",
    reference: "Every kind with all its fields and rules, and a manifest to start from.",
    paged_items: "kind",
    module: "API version",
    modules: "API versions",
    module_separator: " ",
    docs_site: None,
    describes_in_go_comments: true,
};

/// One version of a package of CRDs.
#[derive(Debug)]
pub struct Package {
    pub id: PackageId,
    /// By token, and sorted by it. Each comes with its `apiVersion`, which is its module.
    kinds: IndexMap<String, (Kind, String), FxBuildHasher>,
    sdk_schema: Option<Arc<pulumi::Package>>,
    source_fields: OnceLock<SourceFields>,
}

impl Package {
    pub(super) fn new(
        id: PackageId,
        set: &CrdSet,
        sdk_schema: Option<Arc<pulumi::Package>>,
    ) -> Self {
        let mut kinds = IndexMap::default();
        for kind in set.kinds() {
            let api_version = kind.api_version();
            kinds.insert(kind.token(), (kind, api_version));
        }
        kinds.sort_keys();
        Self { id, kinds, sdk_schema, source_fields: OnceLock::new() }
    }

    pub(super) fn count(&self) -> u32 {
        self.kinds.len() as u32
    }

    pub fn kinds(&self) -> impl Iterator<Item = (ItemId, &Kind)> {
        self.kinds.values().enumerate().map(|(index, (kind, _))| (self.id_at(index), kind))
    }

    pub fn kind(&self, id: ItemId) -> &Kind {
        &self.kinds[id.index as usize].0
    }

    pub fn find(&self, token: &str) -> Option<ItemId> {
        Some(self.id_at(self.kinds.get_index_of(token)?))
    }

    fn id_at(&self, index: usize) -> ItemId {
        ItemId { package: self.id, kind: ItemKind::Kind, index: index as u32 }
    }

    pub fn sdk_schema(&self) -> Option<&pulumi::Package> {
        self.sdk_schema.as_deref()
    }

    /// The resource that stands for a kind in the SDKs.
    pub fn sdk_resource(&self, kind: ItemId) -> Option<ItemId> {
        self.sdk_schema()?.find(ItemKind::Resource, self.item(kind).token)
    }

    pub fn source_fields(&self) -> &SourceFields {
        let of_schema = |schema| crd2pulumi::source_fields(self, schema);
        self.source_fields.get_or_init(|| self.sdk_schema().map(of_schema).unwrap_or_default())
    }

    /// The kind and the path that an SDK's item or property is made from. The path is empty for a
    /// whole kind.
    pub fn field_behind(&self, origin: Origin<'_>) -> Option<(ItemId, String)> {
        let (kind, path) = self.source_fields().get(&origin.item)?;
        let path = origin.property.map_or(path.clone(), |(_, name)| join_path(path, name));
        Some((*kind, path))
    }

    pub(super) fn item(&self, id: ItemId) -> Item<'_> {
        if let Some(schema) = self.sdk_schema().filter(|_| id.kind != ItemKind::Kind) {
            return pulumi::describe(schema.item(id));
        }
        let (token, (kind, api_version)) =
            self.kinds.get_index(id.index as usize).expect("the id is of this package");
        Item {
            id,
            token,
            name: &kind.crd.kind,
            module: api_version,
            description: kind.schema().map_or("", |schema| &schema.description),
            deprecation: kind.version().deprecation.as_deref(),
            words: ItemWords { noun: "kind", keyword: "resource", group: (0, "Kinds") },
            model: ItemModel::Kubernetes(kind),
        }
    }
}

pub(super) fn visit_contents(set: &CrdSet, visit: &mut Visit<'_>) {
    for kind in set.kinds() {
        let token = kind.token();
        visit(ItemKind::Kind, &token, None);
        fields::visit_paths(&kind, |path| visit(ItemKind::Kind, &token, Some((Side::Field, path))));
    }
}
