//! Compares the properties of an item, or the configuration.

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::direction::Direction;
use super::types::plain_levels;
use super::versions::Versions;
use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::Member;
use crate::changes::findings::{Cause, Findings, Note, code};
use crate::changes::lists::missing;
use crate::schema::pulumi::{ItemId, Origin, Property, RECEIVER, Side};

/// One list of properties in both versions.
pub struct List<'a> {
    pub side: Side,
    /// What one of them is called: `input`, `setting`.
    pub role: &'static str,
    pub direction: Direction,
    pub old: &'a [Property],
    pub new: &'a [Property],
}

/// The same difference in an input and in the output of its name is one change.
struct Merged {
    note: Note,
    side: Side,
    roles: Vec<&'static str>,
}

/// `owners` are the old and new item that have the lists; configuration has none.
pub fn compare<'a>(
    versions: &Versions<'a>,
    owners: Option<[ItemId; 2]>,
    lists: &[List<'a>],
    findings: &mut Findings<'a>,
) {
    let mut by_name: IndexMap<&str, IndexMap<_, Merged, FxBuildHasher>, FxBuildHasher> =
        IndexMap::default();
    for list in lists {
        for (name, note) in notes(versions, list) {
            match by_name.entry(name).or_default().entry((note.kind, note.text.clone())) {
                // State inputs repeat the outputs, and go without saying.
                Entry::Occupied(_) if list.side == Side::State => {}
                Entry::Occupied(other) => {
                    let other = other.into_mut();
                    if !other.roles.contains(&list.role) {
                        other.roles.push(list.role);
                    }
                    other.note.breaking |= note.breaking;
                    other.note.reshapes |= note.reshapes;
                }
                Entry::Vacant(free) => {
                    free.insert(Merged { note, side: list.side, roles: vec![list.role] });
                }
            }
        }
    }
    for (name, merged) in by_name {
        let owner = owners.map_or("config".into(), |[_, new]| versions.subject(new));
        for Merged { mut note, side, roles } in merged.into_values() {
            let kind = note.kind;
            let reshapes = note.reshapes;
            let roles = roles.join(" and ");
            note.text = match note.text.strip_prefix(REQUIRED) {
                Some(rest) if kind == Added => format!("{REQUIRED}{roles} {rest}"),
                _ => format!("{roles} {}", note.text),
            };
            let origin =
                |version: usize| owners.map(|items| Origin::property(items[version], side, name));
            let origins =
                [origin(0).filter(|_| kind != Added), origin(1).filter(|_| kind != Removed)];
            let change = findings.add(format!("{owner}.{name}"), origins, note);
            change.member = owners.is_none().then_some(Member::Setting(name));
            if let Some([old, _]) = owners.filter(|_| reshapes) {
                let cause =
                    if kind == Removed { Cause::PropertyRemoved } else { Cause::PropertyReshaped };
                findings.explains(old, cause(name));
                findings.reshapes(old);
            }
        }
    }
}

const REQUIRED: &str = "required ";

fn notes<'a>(versions: &Versions<'_>, list: &List<'a>) -> Vec<(&'a str, Note)> {
    let mut notes = Vec::new();
    let mut unmatched: FxHashMap<&str, &Property> =
        list.old.iter().map(|old| (&*old.name, old)).collect();
    let of_type =
        |property: &Property| format!("of type {}", code(versions.describe(&property.ty)));
    for new in list.new {
        let mut note = |note| notes.push((new.name.as_str(), note));
        match unmatched.remove(new.name.as_str()) {
            Some(old) => differences(versions, old, new, list.direction, &mut note),
            None => {
                let required = list.direction.input && must_be_given(new);
                let text = format!("{}{}", if required { REQUIRED } else { "" }, of_type(new));
                note(Note::new(Added, required, text).reshaping());
            }
        }
    }
    for old in list.old.iter().filter(|old| unmatched.contains_key(old.name.as_str())) {
        notes.push((&old.name, Note::new(Removed, true, of_type(old)).reshaping()));
    }
    notes.retain(|(name, _)| *name != RECEIVER);
    notes
}

fn must_be_given(property: &Property) -> bool {
    property.mandatory() && property.default.is_none() && property.constant.is_none()
}

fn differences(
    versions: &Versions<'_>,
    old: &Property,
    new: &Property,
    direction: Direction,
    note: &mut impl FnMut(Note),
) {
    let Direction { input, output } = direction;
    versions.type_change(&old.ty, &new.ty, direction).into_iter().for_each(&mut *note);
    Note::deprecation(old.deprecation.as_deref(), new.deprecation.as_deref())
        .into_iter()
        .for_each(&mut *note);

    match (old.mandatory(), new.mandatory()) {
        (false, true) => {
            let text = if input { "now required" } else { "now always present" };
            note(Note::changed(input && must_be_given(new), text).reshaping());
        }
        (true, false) => {
            let text = if output { "no longer always present" } else { "no longer required" };
            note(Note::changed(output, text).reshaping());
        }
        _ => {}
    }
    if old.secret != new.secret {
        note(Note::changed(false, if new.secret { "now secret" } else { "no longer secret" }));
    }
    if old.forces_replacement() != new.forces_replacement() {
        let now = new.forces_replacement();
        let text = format!(
            "{} replaces the resource when it changes",
            if now { "now" } else { "no longer" }
        );
        note(Note::changed(now, text));
    }
    let values = [
        ("default", old.default.as_deref(), new.default.as_deref(), input && old.default.is_some()),
        (
            "fixed value",
            old.constant.as_deref(),
            new.constant.as_deref(),
            new.constant.is_some() || input,
        ),
    ];
    for (label, old, new, breaking) in values {
        let text = match (old, new) {
            (None, Some(new)) => format!("now has the {label} {}", code(new)),
            (Some(old), None) => format!("no longer has the {label} {}", code(old)),
            (Some(old), Some(new))
                if old != new && old.as_f64().is_none_or(|n| Some(n) != new.as_f64()) =>
            {
                format!("changed its {label} from {} to {}", code(old), code(new))
            }
            _ => continue,
        };
        note(Note::changed(breaking, text));
    }
    for (from, to, breaking, verb) in
        [(old, new, true, "no longer reads"), (new, old, false, "now reads")]
    {
        for variable in missing(&from.environment, &to.environment) {
            note(Note::changed(
                breaking,
                format!("{verb} the environment variable {}", code(variable)),
            ));
        }
    }
    if input && plain_levels(&old.ty) != plain_levels(&new.ty) {
        let stricter = plain_levels(&new.ty) > plain_levels(&old.ty);
        let text = format!(
            "{} accepts the outputs of other resources",
            if stricter { "no longer" } else { "now" }
        );
        note(Note { reshapes: stricter, ..Note::changed(stricter, text) });
    }
}
