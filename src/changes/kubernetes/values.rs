//! Compares the values that a schema lists, and those that the API server fills in or drops.

use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::changes::findings::{Note, code};
use crate::schema::kubernetes::Schema;
use crate::schema::kubernetes::manifests::Checker;

/// Formats that give a string another type in a CEL rule.
const TYPED_FORMATS: [&str; 4] = ["byte", "date", "date-time", "duration"];

pub fn allowed(old: &Schema, new: &Schema) -> Vec<Note> {
    let missing = |from: &Schema, to: &Schema| {
        let kept: FxHashSet<_> = to.allowed.iter().map(normal).collect();
        let values = from.allowed.iter().filter(|value| !kept.contains(&normal(value)));
        values.map(code).collect::<Vec<_>>().join(", ")
    };
    match (old.allowed.is_empty(), new.allowed.is_empty()) {
        (true, false) => {
            vec![Note::changed(true, format!("now allows only {}", missing(new, old)))]
        }
        (false, true) => vec![Note::changed(false, "now allows any value")],
        _ => [(missing(old, new), true, "no longer"), (missing(new, old), false, "now also")]
            .into_iter()
            .filter(|(values, ..)| !values.is_empty())
            .map(|(values, breaking, verb)| {
                Note::changed(breaking, format!("{verb} allows {values}"))
            })
            .collect(),
    }
}

/// `1.0` is `1`.
fn normal(value: &Value) -> Value {
    let whole = value.as_f64().filter(|n| value.is_f64() && n.fract() == 0.0 && n.abs() < 1e15);
    whole.map_or_else(|| value.clone(), |n| (n as i64).into())
}

/// The API server takes some CRDs whose defaults it then refuses, such as one for a map's values.
pub fn has_risky_default(schema: &Schema, is_watched: bool) -> bool {
    let default = schema.default.as_deref();
    default.is_some_and(|default| is_watched || !Checker::default().accepts(schema, default))
}

/// The differences that change the value itself, which the rules around it may then refuse.
pub fn as_rules_see(old: &Schema, new: &Schema, is_watched: bool) -> Vec<Note> {
    const RISK: &str = ", which a rule may refuse";
    let mut notes = Vec::new();
    let mut note = |breaking, text: String| notes.push(Note::changed(breaking, text));
    let risk = |is_risky| if is_risky { RISK } else { "" };
    match [old, new].map(|it| it.default.as_deref().map(normal)) {
        [None, Some(default)] => {
            let is_risky = has_risky_default(new, is_watched);
            note(is_risky, format!("now has the default {}{}", code(default), risk(is_risky)))
        }
        [Some(old), None] => note(true, format!("no longer has the default {}", code(old))),
        [Some(old), Some(new)] if old != new => {
            note(true, format!("changed its default from {} to {}", code(old), code(new)))
        }
        _ => {}
    }
    // Until now, a null was dropped before any rule saw it.
    let is_risky = is_watched || !new.allowed.is_empty();
    match (old.nullable, new.nullable) {
        (false, true) => note(is_risky, format!("now keeps `null`{}", risk(is_risky))),
        (true, false) => note(true, "no longer keeps `null`".into()),
        _ => {}
    }
    let [before, after] = [old, new].map(|it| {
        it.format.as_deref().filter(|format| !it.int_or_string && TYPED_FORMATS.contains(format))
    });
    if before != after && (is_watched || !new.rules.is_empty()) {
        note(true, "has another type in the CEL rules that may read it".into());
    }
    notes
}
