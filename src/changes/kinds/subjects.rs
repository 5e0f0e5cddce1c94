//! Files each difference under the SDK's type that has the field, which is the change's `subject`,
//! so that the change also accounts for the declarations that go with it.

use rustc_hash::FxHashMap;

use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::ManifestPlace;
use crate::changes::findings::{Cause, Findings, Note};
use crate::changes::versions::Versions;
use crate::schema::{Item, ItemId, ItemKind, Origin, Property};

pub struct Subjects<'v, 'a> {
    versions: &'v Versions<'a>,
    findings: &'v mut Findings<'a>,
    /// For each item met so far, its properties by their names in a manifest.
    properties: FxHashMap<ItemId, FxHashMap<&'a str, &'a Property>>,
}

/// The innermost item on a path, and its property that the path goes on with.
struct Holder<'a> {
    item: ItemId,
    property: Option<&'a Property>,
    /// How many names of the path lead to the item.
    depth: usize,
}

impl<'v, 'a> Subjects<'v, 'a> {
    pub fn new(versions: &'v Versions<'a>, findings: &'v mut Findings<'a>) -> Self {
        Self { versions, findings, properties: FxHashMap::default() }
    }

    /// `kinds` are the old and the new resource.
    pub fn add(&mut self, kinds: [Option<ItemId>; 2], path: &[String], note: Note) {
        let [old, new] = kinds.map(|kind| Some(self.holder(kind?, path)));
        let (Some(kind), Some(holder)) = (kinds[1].or(kinds[0]), new.as_ref().or(old.as_ref()))
        else {
            return;
        };
        let mut subject = self.versions.subject(holder.item);
        let named = holder.property.map(|property| property.name.as_str());
        let rest = path[holder.depth + named.iter().len()..].iter().map(String::as_str);
        for name in named.into_iter().chain(rest) {
            subject.extend([".", name]);
        }
        let origins =
            [kinds[0].filter(|_| note.kind != Added), kinds[1].filter(|_| note.kind != Removed)];
        let (change, reshapes) = (note.kind, note.reshapes);
        let added = self.findings.add(subject, origins.map(|kind| kind.map(Origin::item)), note);
        added.place =
            Some(ManifestPlace { kind: self.versions.subject(kind), path: path.join(".") });

        let Some(Holder { item, property, .. }) = old else { return };
        if kinds[1].is_none() {
            self.explain_kind(item);
        } else if reshapes {
            self.findings.reshapes(item);
            let breaks = self.findings.changes.last().is_some_and(|change| change.breaking);
            // A harmless new field does not excuse a new type for the field around it.
            let Some(property) = property.filter(|_| change != Added || breaks) else { return };
            let cause =
                if change == Removed { Cause::PropertyRemoved } else { Cause::PropertyReshaped };
            self.findings.explains(item, cause(&property.name));
            if breaks {
                self.explain_vanished(property.ty.named());
            }
        }
    }

    fn holder(&mut self, kind: ItemId, path: &[String]) -> Holder<'a> {
        let mut holder = Holder { item: kind, property: None, depth: 0 };
        for (depth, name) in path.iter().enumerate() {
            holder.property = self.property(holder.item, name);
            let inner = holder.property.and_then(|property| property.ty.named().pop());
            match inner.filter(|inner| inner.package == kind.package && depth + 1 < path.len()) {
                Some(item) => holder = Holder { item, property: None, depth: depth + 1 },
                None => break,
            }
        }
        holder
    }

    fn property(&mut self, item: ItemId, name: &str) -> Option<&'a Property> {
        let all = self.versions.catalog.item(item).all_properties();
        let by_name = || all.map(|(_, property)| (property.name.as_str(), property)).collect();
        let known = self.properties.entry(item).or_insert_with(by_name);
        // The generator renames a few fields.
        let names = [name.to_owned(), name.replace('-', "_"), format!("{name}_")];
        names.iter().find_map(|name| known.get(name.as_str()).copied())
    }

    /// A kind takes its list with it, whatever that is called.
    fn explain_kind(&mut self, kind: ItemId) {
        let Item::Resource(resource) = self.versions.catalog.item(kind) else { return };
        let Some(crd) = resource.kind.as_ref().map(|kind| &kind.crd) else { return };
        let module = resource.head.token.as_str().strip_suffix(&crd.kind).unwrap_or_default();
        let mut items = vec![kind];
        for token in ["", "Patch"].map(|variant| format!("{module}{}{variant}", crd.list_kind)) {
            let found =
                [ItemKind::Resource, ItemKind::Type].map(|it| self.versions.old.find(it, &token));
            items.extend(found.into_iter().flatten());
        }
        self.explain_vanished(items);
    }

    /// Makes the latest change the cause for these items and those inside them, if they are gone.
    fn explain_vanished(&mut self, mut items: Vec<ItemId>) {
        while let Some(item) = items.pop() {
            let is_gone =
                item.package == self.versions.old.id && self.versions.counterpart(item).is_none();
            if is_gone && !self.findings.causes.contains_key(&(item, Cause::Replaced)) {
                self.findings.explains(item, Cause::Replaced);
                let properties = self.versions.catalog.item(item).all_properties();
                items.extend(properties.flat_map(|(_, property)| property.ty.named()));
            }
        }
    }
}
