//! Compares what CRDs say beyond types. A stricter rule rejects objects that were valid.

use serde_json::Value;

use super::direction::Direction;
use super::findings::{Note, code};
use super::lists::missing;
use crate::schema::{CelRule, Constraints, CrdFacts};

pub fn compare(
    old: Option<&Constraints>,
    new: Option<&Constraints>,
    direction: Direction,
    note: &mut impl FnMut(Note),
) {
    if old == new {
        return;
    }
    let none = Constraints::default();
    let (old, new) = (old.unwrap_or(&none), new.unwrap_or(&none));
    let mut note =
        |stricter: bool, text: String| note(Note::changed(stricter && direction.input, text));

    match (old.allowed.is_empty(), new.allowed.is_empty()) {
        (true, false) => {
            note(true, format!("now allows only {}", missing_values(&new.allowed, &[])))
        }
        (false, true) => note(false, "now allows any value".into()),
        _ => {
            for (from, to, stricter, verb) in
                [(old, new, true, "no longer"), (new, old, false, "now also")]
            {
                let values = missing_values(&from.allowed, &to.allowed);
                if !values.is_empty() {
                    note(stricter, format!("{verb} allows {values}"));
                }
            }
        }
    }

    let rule = |label: &str, value: &str| format!("the rule {}", code(format!("{label}: {value}")));
    for (label, before) in missing(&old.rules, &new.rules) {
        match new.rules.iter().find(|(other, _)| other == label) {
            None => note(is_permission(label), format!("no longer has {}", rule(label, before))),
            Some((_, after)) => note(
                !is_looser(label, before, after),
                format!("changed {} to {}", rule(label, before), code(after)),
            ),
        }
    }
    for (label, value) in
        new.rules.iter().filter(|(label, _)| old.rules.iter().all(|(other, _)| other != label))
    {
        note(!is_permission(label), format!("now has {}", rule(label, value)));
    }
    validations(&old.validations, &new.validations, &mut note);
}

/// The values of `from` that `to` lacks, as a list in words.
fn missing_values(from: &[Value], to: &[Value]) -> String {
    missing(from, to).map(code).collect::<Vec<_>>().join(", ")
}

/// Only a bound that moves outwards, or stops being exclusive, is known to be looser.
fn is_looser(label: &str, before: &str, after: &str) -> bool {
    let label = label.to_lowercase();
    let outwards = if label.contains("minimum") { -1.0 } else { 1.0 };
    let reach = |bound: &str| {
        let number = bound.trim_end_matches(" (exclusive)");
        Some((number.parse::<f64>().ok()? * outwards, number == bound))
    };
    (label.contains("minimum") || label.contains("maximum"))
        && reach(before).zip(reach(after)).is_some_and(|(before, after)| after >= before)
}

/// Whether a rule allows more than its absence does.
fn is_permission(label: &str) -> bool {
    matches!(label, "Nullable" | "Unknown fields")
}

fn validations(old: &[CelRule], new: &[CelRule], note: &mut impl FnMut(bool, String)) {
    let squeezed = |found: &CelRule| found.rule.split_whitespace().collect::<Vec<_>>().join(" ");
    let [old, new] = [old, new].map(|rules| rules.iter().map(squeezed).collect::<Vec<_>>());
    for (from, to, stricter, verb) in
        [(&new, &old, true, "must now"), (&old, &new, false, "need no longer")]
    {
        for rule in missing(from, to) {
            note(stricter, format!("{verb} satisfy {}", code(rule)));
        }
    }
}

/// The differences between two revisions of one served version of a CRD.
pub fn of_crd(old: &CrdFacts, new: &CrdFacts) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut note = |breaking, text| notes.push(Note::changed(breaking, text));
    for (label, old, new) in
        [("scope", &old.scope, &new.scope), ("plural", &old.plural, &new.plural)]
    {
        if old != new {
            note(true, format!("changed its {label} from {} to {}", code(old), code(new)));
        }
    }
    if old.storage != new.storage {
        note(
            false,
            format!("{} the storage version", if new.storage { "now" } else { "no longer" }),
        );
    }
    for (from, to, verb) in [(old, new, "no longer has"), (new, old, "now has")] {
        let lists = [
            ("short name", &from.short_names, &to.short_names),
            ("category", &from.categories, &to.categories),
        ];
        for (label, from, to) in lists {
            for name in missing(from, to) {
                note(false, format!("{verb} the {label} {}", code(name)));
            }
        }
    }
    validations(&old.validations, &new.validations, &mut note);
    notes
}
