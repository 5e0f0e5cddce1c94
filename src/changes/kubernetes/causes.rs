//! Makes a change to a field account for the declarations that go with it in the SDKs.

use rustc_hash::FxHashMap;

use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::findings::{Cause, Findings, Note};
use crate::changes::pulumi::Versions;
use crate::schema::kubernetes::Kind;
use crate::schema::pulumi::{ItemId, ItemKind, Property};

/// Finds what the latest change means to the old version's SDKs.
pub struct Causes<'v, 'a> {
    versions: &'v Versions<'a>,
    /// For each item met so far, its properties by name.
    properties: FxHashMap<ItemId, FxHashMap<&'a str, &'a Property>>,
}

impl<'v, 'a> Causes<'v, 'a> {
    pub fn new(versions: &'v Versions<'a>) -> Self {
        Self { versions, properties: FxHashMap::default() }
    }

    /// A kind that is gone takes its resource with it, and its list, whatever that is called.
    pub fn of_kind(&self, findings: &mut Findings<'a>, resource: ItemId, kind: &Kind) {
        let mut items = vec![resource];
        for variant in ["", "Patch"] {
            let token = kind.crd.token(kind.version(), &format!("{}{variant}", kind.crd.list_kind));
            for list in [ItemKind::Resource, ItemKind::Type] {
                items.extend(self.versions.old.find(list, &token));
            }
        }
        self.explain_vanished(findings, items);
    }

    /// The latest change is `note`, to the field at `path` of the kind that `resource` stands for.
    pub fn of_field(
        &mut self,
        findings: &mut Findings<'a>,
        resource: ItemId,
        path: &[String],
        note: &Note,
    ) {
        if !note.reshapes {
            return;
        }
        let (item, property) = self.holder(resource, path);
        findings.reshapes(item);
        // A harmless new field does not excuse a new type for the field around it.
        let Some(property) = property.filter(|_| note.kind != Added || note.breaking) else {
            return;
        };
        let cause =
            if note.kind == Removed { Cause::PropertyRemoved } else { Cause::PropertyReshaped };
        findings.explains(item, cause(&property.name));
        if note.breaking {
            self.explain_vanished(findings, property.ty.named());
        }
    }

    /// The innermost item on a path, and its property that the path goes on with.
    fn holder(&mut self, mut item: ItemId, path: &[String]) -> (ItemId, Option<&'a Property>) {
        for (depth, name) in path.iter().enumerate() {
            let property = self.property(item, name);
            let inner = property.and_then(|property| property.ty.named().pop());
            match inner.filter(|inner| inner.package == item.package && depth + 1 < path.len()) {
                Some(inner) => item = inner,
                None => return (item, property),
            }
        }
        (item, None)
    }

    fn property(&mut self, item: ItemId, name: &str) -> Option<&'a Property> {
        let all = self.versions.catalog.item(item).all_properties();
        let by_name = || all.map(|(_, property)| (property.name.as_str(), property)).collect();
        let known = self.properties.entry(item).or_insert_with(by_name);
        // The generator renames a few fields.
        let names = [name.to_owned(), name.replace('-', "_"), format!("{name}_")];
        names.iter().find_map(|name| known.get(name.as_str()).copied())
    }

    /// Makes the latest change the cause for these items and those inside them, if they are gone.
    fn explain_vanished(&self, findings: &mut Findings<'a>, mut items: Vec<ItemId>) {
        while let Some(item) = items.pop() {
            let is_gone =
                item.package == self.versions.old.id && self.versions.counterpart(item).is_none();
            if is_gone && !findings.causes.contains_key(&(item, Cause::Replaced)) {
                findings.explains(item, Cause::Replaced);
                let properties = self.versions.catalog.item(item).all_properties();
                items.extend(properties.flat_map(|(_, property)| property.ty.named()));
            }
        }
    }
}
