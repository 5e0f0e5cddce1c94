//! Walks the old and the new schema of a kind together, field by field.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::watchers::Watchers;
use super::{branches, keywords, rules, types, values};
use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::findings::{Note, code};
use crate::schema::kubernetes::manifests::root;
use crate::schema::kubernetes::{Kind, Schema, Type};

/// What an unknown field may be where such fields are kept.
static ANYTHING: LazyLock<Schema> =
    LazyLock::new(|| Schema { preserves_unknown_fields: true, ..PRUNED.clone() });
/// Any value, though an object loses its fields.
static PRUNED: LazyLock<Schema> = LazyLock::new(|| Schema { nullable: true, ..Schema::default() });

/// Each difference, with the names that lead to its field.
pub fn compare(old: &Kind, new: &Kind) -> Vec<(Vec<String>, Note)> {
    let roots = [old, new].map(root::of);
    let side = |schema, kind: &Kind| {
        let keeps_all = kind.crd.preserves_unknown_fields;
        Side { schema, keeps_all, keeps: keeps_all || schema.preserves_unknown_fields }
    };
    let mut walk = Walk::default();
    walk.value(side(&roots[0], old), side(&roots[1], new), "", false);
    walk.notes
}

/// A value's schema in one version, and what becomes of the fields that it does not name.
#[derive(Clone, Copy)]
struct Side<'a> {
    schema: &'a Schema,
    keeps: bool,
    /// Nothing in the whole kind is pruned.
    keeps_all: bool,
}

impl<'a> Side<'a> {
    fn inner(self, schema: &'a Schema) -> Self {
        Self { schema, keeps: self.keeps_all || schema.preserves_unknown_fields, ..self }
    }

    /// A list passes on to its items that unknown fields are kept.
    fn items(self) -> Self {
        let items = self.inner(self.schema.items.as_deref().unwrap_or(&PRUNED));
        Self { keeps: items.keeps || self.keeps, ..items }
    }

    /// What a field without a schema of its own may be, unless it is pruned.
    fn undeclared(self, name: &str) -> Option<Self> {
        let is_implied = self.schema.embedded_resource && root::OWN_FIELDS.contains(&name);
        match (&self.schema.values, self.schema.allows_other_keys) {
            (Some(values), _) => Some(self.inner(values)),
            (_, Some(true)) => Some(self.inner(&PRUNED)),
            (_, None) if self.keeps || is_implied => Some(self.inner(&ANYTHING)),
            _ => None,
        }
    }
}

#[derive(Default)]
struct Walk {
    path: Vec<String>,
    watchers: Watchers,
    notes: Vec<(Vec<String>, Note)>,
}

impl Walk {
    fn add(&mut self, note: Note) {
        self.notes.push((self.path.clone(), note));
    }

    /// `level` names the items or values that are meant, since a path has no marks for them.
    fn value(&mut self, old: Side<'_>, new: Side<'_>, level: &str, is_watched: bool) {
        let before = old.schema;
        let after = new.schema;
        let mut notes = Vec::new();
        let is_wider = types::is_within(before, after);
        if !is_wider || !types::is_within(after, before) {
            let [from, to] = [before, after].map(|schema| code(types::describe(schema)));
            let note = Note::changed(!is_wider, format!("changed type from {from} to {to}"));
            notes.push(Note { reshapes: !is_wider, ..note });
        }
        if is_wider {
            notes.extend(keywords::compare(before, after));
            notes.extend(values::as_rules_see(before, after, is_watched));
            let was_closed = old.undeclared("").is_none();
            notes.extend(branches::compare(before, after, was_closed));
            notes.extend(rules::compare(before, after, was_closed));
        }
        let is_object = is_wider && types::admits(before, Type::Object);
        let others = [old, new].map(|side| side.undeclared("").filter(|_| is_object));
        match others {
            // That is one change of the whole kind.
            _ if old.keeps_all != new.keeps_all => {}
            [Some(_), None] => notes.push(Note::changed(true, "now prunes unknown fields")),
            [None, Some(_)] => notes.push(Note::changed(false, "now keeps unknown fields")),
            _ => {}
        }
        for note in notes {
            self.add(Note { text: format!("{level}{}", note.text), ..note });
        }

        let words = self.watchers.enter(after);
        let is_watched = is_watched || !words.is_empty();
        if is_object {
            self.fields(old, new);
        }
        if let [Some(old), Some(new)] = others
            && !std::ptr::eq(old.schema, new.schema)
        {
            self.value(old, new, &format!("{level}each value "), is_watched);
        }
        if is_wider
            && types::admits(before, Type::Array)
            && before.items.iter().chain(&after.items).count() > 0
        {
            self.value(old.items(), new.items(), &format!("{level}each item "), is_watched);
        }
        self.watchers.leave(words);
    }

    fn fields(&mut self, old: Side<'_>, new: Side<'_>) {
        let schemas = [old.schema, new.schema];
        let [old_fields, new_fields]: [FxHashMap<_, _>; 2] = schemas
            .map(|it| it.fields.iter().map(|field| (&*field.name, &*field.schema)).collect());
        let [was_required, is_required]: [FxHashSet<_>; 2] =
            schemas.map(|it| it.required.iter().map(String::as_str).collect());
        let fields = new.schema.fields.iter().chain(&old.schema.fields).map(|field| &field.name);
        let mut seen = FxHashSet::default();
        let names = fields.chain(&new.schema.required).chain(&old.schema.required);
        for name in names.map(String::as_str).filter(|name| seen.insert(*name)) {
            self.path.push(name.into());
            let before = old_fields.get(name).copied();
            let after = new_fields.get(name).copied();
            let has_default = after.is_some_and(|after| after.default.is_some());
            let required = [&was_required, &is_required].map(|names| names.contains(name));
            let must_be_given = required == [false, true] && !has_default;
            let is_watched = self.watchers.may_read(name) || new.schema.max_properties.is_some();
            match (before.map(|it| old.inner(it)), after.map(|it| new.inner(it))) {
                (None, Some(after)) => {
                    self.added(old.undeclared(name), after, must_be_given, is_watched)
                }
                (Some(before), None) => {
                    self.removed(before, new.undeclared(name), must_be_given, is_watched)
                }
                (before, after) => {
                    if required[0] != required[1] {
                        let text = if required[1] { "now required" } else { "no longer required" };
                        self.add(Note::changed(must_be_given, text).reshaping());
                    }
                    if let Some((before, after)) = before.zip(after) {
                        self.value(before, after, "", is_watched);
                    }
                }
            }
            self.path.pop();
        }
    }

    /// `before` is what the field could be while it was unknown.
    fn added(
        &mut self,
        before: Option<Side<'_>>,
        after: Side<'_>,
        required: bool,
        is_watched: bool,
    ) {
        let (breaking, remark) = match before {
            Some(before) if self.breaks(before, after, is_watched) => {
                (true, ", where other values were accepted")
            }
            _ if values::has_risky_default(after.schema, is_watched) => {
                (true, ", with a default that a rule may refuse")
            }
            _ => (required, ""),
        };
        let noun = if required { "required field" } else { "field" };
        let text = format!("{noun} of type {}{remark}", code(types::describe(after.schema)));
        self.add(Note::new(Added, breaking, text).reshaping());
    }

    /// `after` is what the field can be now that it is unknown.
    fn removed(
        &mut self,
        before: Side<'_>,
        after: Option<Side<'_>>,
        required: bool,
        is_watched: bool,
    ) {
        let breaking = required || after.is_none_or(|after| self.breaks(before, after, is_watched));
        let remark = if breaking { "" } else { ", which is still accepted as an unknown field" };
        let text = format!("field of type {}{remark}", code(types::describe(before.schema)));
        self.add(Note { reshapes: breaking, ..Note::new(Removed, breaking, text) });
    }

    /// Compares without reporting the details.
    fn breaks(&mut self, old: Side<'_>, new: Side<'_>, is_watched: bool) -> bool {
        let start = self.notes.len();
        self.value(old, new, "", is_watched);
        self.notes.drain(start..).any(|(_, note)| note.breaking)
    }
}
