//! Finds the field of a CRD that each of an SDK's resources and types is made from.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::schema::kubernetes::Package;
use crate::schema::{ItemId, ItemKind, Side, join_path, pulumi};

/// For each item of an SDK, its kind and the path there, which is empty for the whole kind.
pub type SourceFields = FxHashMap<ItemId, (ItemId, String)>;

pub fn source_fields(crds: &Package, schema: &pulumi::Package) -> SourceFields {
    let mut waiting = VecDeque::new();
    for (id, kind) in crds.kinds() {
        for name in [&kind.crd.kind, &kind.crd.list_kind] {
            for variant in ["", "Patch"] {
                let token = kind.crd.token(kind.version(), &format!("{name}{variant}"));
                // A kind may have the name that another's variant would get.
                if crds.find(&token).is_some_and(|other| other != id) {
                    continue;
                }
                for list in [ItemKind::Resource, ItemKind::Type] {
                    waiting.extend(schema.find(list, &token).map(|item| (item, id, String::new())));
                }
            }
        }
    }
    let mut sources = SourceFields::default();
    while let Some((item, kind, path)) = waiting.pop_front() {
        if item.package != schema.id || sources.contains_key(&item) {
            continue;
        }
        for field in schema.item(item).properties(Side::Field) {
            for inner in field.ty.named() {
                waiting.push_back((inner, kind, join_path(&path, &field.name)));
            }
        }
        sources.insert(item, (kind, path));
    }
    sources
}
