//! Compares the values of an enum.

use rustc_hash::{FxHashMap, FxHashSet};

use super::versions::Versions;
use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::Member;
use crate::changes::findings::{Cause, Findings, Note, code, letters_and_digits};
use crate::schema::pulumi::{EnumValue, ItemId, Origin};

/// Its name, or else the value itself.
pub fn name(value: &EnumValue) -> String {
    let written = value.name.as_deref().or(value.value.as_str());
    written.map_or_else(|| value.value.to_string(), str::to_owned)
}

pub fn compare<'a>(
    versions: &Versions<'a>,
    ids: [ItemId; 2],
    old: &'a [EnumValue],
    new: &'a [EnumValue],
    findings: &mut Findings<'a>,
) {
    let mut add = |value: &'a EnumValue, mut note: Note, gone: Option<&EnumValue>| {
        note.text = format!("value {} {}", code(&value.value), note.text).trim_end().to_owned();
        let subject = format!("{}.{}", versions.subject(ids[1]), name(value));
        let [old, new] = ids.map(|id| Some(Origin::item(id)));
        let origins = [old.filter(|_| note.kind != Added), new.filter(|_| note.kind != Removed)];
        findings.add(subject, origins, note).member = Some(Member::Value(value));
        if let Some(gone) = gone {
            findings.explains(ids[0], Cause::ValueRemoved(letters_and_digits(&name(gone))));
        }
    };
    // One value may have several names.
    let key = |value: &'a EnumValue| (&value.value, letters_and_digits(&name(value)));
    let before: FxHashSet<_> = old.iter().map(|value| &value.value).collect();
    let mut by_value = FxHashMap::default();
    let mut by_value_and_name = FxHashMap::default();
    for value in new {
        by_value.entry(&value.value).or_insert(value);
        by_value_and_name.entry(key(value)).or_insert(value);
        if !before.contains(&value.value) {
            add(value, Note::new(Added, false, ""), None);
        }
    }
    for value in old {
        let Some(first) = by_value.get(&value.value) else {
            add(value, Note::new(Removed, true, ""), Some(value));
            continue;
        };
        let kept = by_value_and_name.get(&key(value));
        let now = kept.unwrap_or(first);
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
