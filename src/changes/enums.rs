//! Compares the values of an enum.

use rustc_hash::FxHashMap;

use super::ChangeKind::{Added, Removed};
use super::findings::{Cause, Findings, Note, code, letters_and_digits};
use super::versions::Versions;
use crate::schema::{EnumValue, ItemId, Origin};

pub fn compare<'a>(
    versions: &Versions<'a>,
    ids: [ItemId; 2],
    old: &[EnumValue],
    new: &[EnumValue],
    findings: &mut Findings<'a>,
) {
    let name = |value: &EnumValue| {
        let written = value.name.as_deref().or(value.value.as_str());
        written.map_or_else(|| value.value.to_string(), str::to_owned)
    };
    let mut add = |value: &EnumValue, mut note: Note, gone: Option<&EnumValue>| {
        note.text = format!("value {} {}", code(&value.value), note.text).trim_end().to_owned();
        let subject = format!("{}.{}", versions.subject(ids[1]), name(value));
        findings.add(subject, ids.map(|id| Some(Origin::item(id))), note);
        if let Some(gone) = gone {
            findings.explains(ids[0], Cause::ValueRemoved(letters_and_digits(&name(gone))));
        }
    };
    // One value may have several names.
    let [before, after] = [old, new].map(|values| {
        let mut by_value: FxHashMap<_, Vec<_>> = FxHashMap::default();
        values.iter().for_each(|value| by_value.entry(&value.value).or_default().push(value));
        by_value
    });
    for value in new.iter().filter(|value| !before.contains_key(&value.value)) {
        add(value, Note::new(Added, false, ""), None);
    }
    for value in old {
        let Some(named) = after.get(&value.value) else {
            add(value, Note::new(Removed, true, ""), Some(value));
            continue;
        };
        let same_name = |other: &&&EnumValue| {
            letters_and_digits(&name(other)) == letters_and_digits(&name(value))
        };
        let kept = named.iter().find(same_name);
        let now = kept.unwrap_or(&named[0]);
        if kept.is_none() {
            add(
                now,
                Note::changed(true, format!("renamed from {}", code(name(value)))),
                Some(value),
            );
        }
        let messages = [value, now].map(|value| value.deprecation_message.as_deref());
        if let Some(note) = Note::deprecation(messages[0], messages[1]) {
            add(now, note, None);
        }
    }
}
