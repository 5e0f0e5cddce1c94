//! Compares two versions of a Terraform provider. A change breaks if a configuration that worked
//! is refused, reads something else, or plans a change that nobody asked for.

mod fields;
mod functions;

use rustc_hash::FxHashMap;

use super::ChangeKind::{Added, Removed};
use super::FieldPlace;
use super::findings::{Findings, Note, code};
use crate::schema::ItemId;
use crate::schema::terraform::{Category, Definition, Package};

pub fn compare<'a>(old: &'a Package, new: &'a Package, findings: &mut Findings<'a>) {
    let key = |definition: &'a Definition| match definition.category {
        Category::Provider => (definition.category, ""),
        category => (category, definition.name.as_str()),
    };
    let mut unmatched: FxHashMap<_, _> =
        new.definitions().map(|(id, after)| (key(after), (id, after))).collect();
    for (old_id, before) in old.definitions() {
        let Some((new_id, after)) = unmatched.remove(&key(before)) else {
            let note = Note::new(Removed, true, before.category.noun());
            add(findings, before, [Some(old_id), None], "", note);
            continue;
        };
        let mut notes = as_a_whole(before, after);
        notes.extend((before.category == Category::Provider).then(|| moved(old, new)).flatten());
        let inside = match before.category {
            Category::Function => functions::compare(before, after),
            _ => fields::compare(before, after),
        };
        for (path, note) in notes.into_iter().map(|note| (String::new(), note)).chain(inside) {
            add(findings, after, [Some(old_id), Some(new_id)], &path, note);
        }
    }
    for (id, after) in new.definitions().filter(|(_, after)| unmatched.contains_key(&key(after))) {
        add(findings, after, [None, Some(id)], "", Note::new(Added, false, after.category.noun()));
    }
}

fn add(
    findings: &mut Findings<'_>,
    definition: &Definition,
    ids: [Option<ItemId>; 2],
    path: &str,
    note: Note,
) {
    findings.add_to_field(FieldPlace { kind: definition.token(), path: path.into() }, ids, note);
}

fn as_a_whole(old: &Definition, new: &Definition) -> Vec<Note> {
    let mut notes = Vec::from_iter(deprecation(&old.deprecation, &new.deprecation));
    let from = old.schema_version;
    let to = new.schema_version;
    // Only these are stored. A provider can upgrade what is stored, but Terraform refuses to go back.
    if from != to && matches!(new.category, Category::Resource | Category::Identity) {
        let text = format!("changed its schema version from {from} to {to}");
        notes.push(Note::changed(to < from, text));
    }
    notes
}

fn moved(old: &Package, new: &Package) -> Option<Note> {
    let [from, to] = [old, new].map(|package| package.provider.source.as_deref());
    let (from, to) = from.zip(to).filter(|(from, to)| !from.eq_ignore_ascii_case(to))?;
    Some(Note::changed(true, format!("changed its source from {} to {}", code(from), code(to))))
}

/// Terraform's JSON seldom has the message.
fn deprecation(old: &Option<String>, new: &Option<String>) -> Option<Note> {
    let mut note = Note::deprecation(old.as_deref(), new.as_deref())?;
    if new.as_deref() == Some("") {
        note.text = "deprecated".into();
    }
    Some(note)
}
