//! Compares a function's parameters by position, since a call does not name them.

use super::fields::{Flow, Walk};
use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::findings::{Note, code};
use crate::schema::terraform::{Definition, Presence};

/// Each difference, with the path of its parameter or within the result.
pub fn compare(old: &Definition, new: &Definition) -> Vec<(String, Note)> {
    let mut walk = Walk::default();
    let before = &old.body.fields;
    let after = &new.body.fields;
    for position in 0..before.len().max(after.len()) {
        let (name, note) = match (before.get(position), after.get(position)) {
            (Some(old), Some(new)) => {
                walk.field(old, new, &new.name, Flow { written: true, read: false });
                if old.name == new.name {
                    continue;
                }
                (&new.name, Note::changed(false, format!("renamed from {}", code(&old.name))))
            }
            (Some(old), None) => (&old.name, Note::new(Removed, true, "parameter")),
            (None, Some(new)) if new.presence == Presence::Variadic => {
                (&new.name, Note::new(Added, false, "variadic parameter"))
            }
            (None, Some(new)) => (&new.name, Note::new(Added, true, "parameter")),
            (None, None) => break,
        };
        walk.notes.push((name.clone(), note));
    }
    if let (Some(old), Some(new)) = (&old.result, &new.result) {
        walk.field(old, new, &new.name, Flow { written: false, read: true });
    }
    walk.notes
}
