//! Holds what an entry claims against the schema. Any claim with a condition is let pass.

use super::entry::Entry;
use super::holders::{Holders, Target};
use crate::source::terraform::{Presence, Shape};

/// Something that a page says and the schema denies.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Contradiction {
    pub code: &'static str,
    pub message: String,
    /// In the page's body, from 0.
    pub line: usize,
    /// What to point at there.
    pub name: String,
}

/// For an entry in the list of `holder`, which has no such field.
pub fn of_missing(
    entry: &Entry<'_>,
    holders: &Holders<'_>,
    holder: usize,
    line: usize,
) -> Option<Contradiction> {
    let [path] = &entry.paths[..] else { return None };
    let [name] = path[..] else { return None };
    // A name that the item has elsewhere may only be in the wrong list.
    let is_argument = entry.marks.required || entry.marks.optional;
    if !is_argument || entry.marks.is_qualified || !holders.with_field(name).is_empty() {
        return None;
    }
    let message =
        format!("`{}` is documented, but is not in the schema", holders.path(holder, name));
    Some(Contradiction { code: "unknown-argument", message, line, name: name.to_owned() })
}

/// For an entry that describes all these fields.
pub fn of_presence(
    entry: &Entry<'_>,
    holders: &Holders<'_>,
    targets: &[Target<'_>],
    line: usize,
) -> Option<Contradiction> {
    if entry.marks.is_qualified
        || entry.paths.len() > 1
        || entry.marks.required == entry.marks.optional
    {
        return None;
    }
    let denial = |target: &Target<'_>| match (target.field.presence, &target.field.shape) {
        // The plugin framework states in code, not in the schema, that a block is required.
        (Presence::Optional, Shape::Block(_)) => None,
        (Presence::Optional | Presence::OptionalComputed, _) if entry.marks.required => {
            Some("optional")
        }
        (Presence::Required, _) if entry.marks.optional => Some("required"),
        (Presence::ReadOnly, _) if target.field.name != "id" && !entry.marks.read_only => {
            Some("read-only")
        }
        _ => None,
    };
    let denials: Vec<_> = targets.iter().map(denial).collect::<Option<_>>()?;
    let first = targets.first()?;
    let path = holders.path(first.holder, &first.field.name);
    let claim = if entry.marks.required { "required" } else { "optional" };
    let message = format!("`{path}` is documented as {claim}, but is {} in the schema", denials[0]);
    Some(Contradiction { code: "wrong-presence", message, line, name: first.field.name.clone() })
}
