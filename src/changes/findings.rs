//! The changes found so far, and which SDK declarations each of them explains.

use rustc_hash::FxHashMap;

use super::{Change, ChangeKind, FieldPlace, Group};
use crate::prose::one_line;
use crate::schema::{ItemId, Origin};

/// A difference, before it is known whose it is.
#[derive(Debug, Clone)]
pub struct Note {
    pub kind: ChangeKind,
    pub breaking: bool,
    pub text: String,
    /// It accounts for a change in signatures.
    pub reshapes: bool,
    /// That of a CEL rule.
    pub message: Option<String>,
}

impl Note {
    pub fn new(kind: ChangeKind, breaking: bool, text: impl Into<String>) -> Self {
        Self { kind, breaking, text: text.into(), reshapes: false, message: None }
    }

    pub fn changed(breaking: bool, text: impl Into<String>) -> Self {
        Self::new(ChangeKind::Changed, breaking, text)
    }

    pub fn reshaping(self) -> Self {
        Self { reshapes: true, ..self }
    }

    pub fn deprecation(old: Option<&str>, new: Option<&str>) -> Option<Self> {
        match (old, new) {
            (None, Some(message)) => {
                let text = format!("deprecated: {}", one_line(message));
                Some(Self::new(ChangeKind::Deprecated, false, text))
            }
            (Some(_), None) => Some(Self::changed(false, "no longer deprecated")),
            _ => None,
        }
    }
}

/// Text as code in a detail. A backtick inside it would end the code early.
pub fn code(text: impl ToString) -> String {
    format!("`{}`", text.to_string().replace('`', "'"))
}

/// What happened to an item of the old version, as far as SDKs show it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Cause<'a> {
    /// It was removed or renamed, or is another kind of thing.
    Replaced,
    PropertyRemoved(&'a str),
    PropertyReshaped(&'a str),
    /// Its parameters changed, by a change that breaks or by any change.
    Reshaped {
        breaking: bool,
    },
    /// An enum value, by the letters and digits of its name, is gone.
    ValueRemoved(String),
}

/// The changes found so far.
#[derive(Default)]
pub struct Findings<'a> {
    pub changes: Vec<Change<'a>>,
    /// The position in `changes` of the change behind each cause.
    pub causes: FxHashMap<(ItemId, Cause<'a>), usize>,
}

impl<'a> Findings<'a> {
    pub fn add(
        &mut self,
        subject: String,
        [old, new]: [Option<Origin<'a>>; 2],
        note: Note,
    ) -> &mut Change<'a> {
        let Note { kind, breaking, text: detail, message, .. } = note;
        let signatures = Vec::new();
        self.changes.push(Change {
            kind,
            breaking,
            language: None,
            group: Group { title: subject.clone(), ..Group::default() },
            member: None,
            subject,
            detail,
            place: None,
            message,
            old,
            new,
            signatures,
        });
        let latest = self.changes.len() - 1;
        &mut self.changes[latest]
    }

    /// Adds a change to an item that is a tree of fields. `items` are its ids in the two versions.
    pub fn add_to_field(&mut self, place: FieldPlace, items: [Option<ItemId>; 2], note: Note) {
        let old = items[0].filter(|_| note.kind != ChangeKind::Added);
        let new = items[1].filter(|_| note.kind != ChangeKind::Removed);
        let origins = [old, new].map(|item| item.map(Origin::item));
        let change = self.add(place.subject(), origins, note);
        change.group = place.group(items[1].or(items[0]));
        change.place = Some(place);
    }

    /// Makes the latest change the explanation of a cause, unless an earlier one is as grave.
    pub fn explains(&mut self, item: ItemId, cause: Cause<'a>) {
        let latest = self.changes.len() - 1;
        let chosen = self.causes.entry((item, cause)).or_insert(latest);
        if self.changes[latest].breaking && !self.changes[*chosen].breaking {
            *chosen = latest;
        }
    }

    /// Makes the latest change an explanation of new parameters.
    pub fn reshapes(&mut self, item: ItemId) {
        self.explains(item, Cause::Reshaped { breaking: false });
        if self.changes.last().is_some_and(|change| change.breaking) {
            self.explains(item, Cause::Reshaped { breaking: true });
        }
    }
}

/// A name without what the SDKs spell differently.
pub fn letters_and_digits(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
