//! Compares CEL rules. A new one is harmless if it plainly follows from the old ones.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::changes::findings::{Note, code};
use crate::prose;
use crate::schema::kubernetes::manifests::cel;
use crate::schema::kubernetes::manifests::cel::Expr;
use crate::schema::kubernetes::{Rule, Schema};

/// How many pairs of terms are compared for one rule.
const MAX_STEPS: usize = 2000;
/// The rules of a value share so many, and each adds a few more.
const SHARED_STEPS: usize = 20 * MAX_STEPS;
const STEPS_PER_RULE: usize = 100;

/// `was_closed` says that the old object could have only the fields that it names.
pub fn compare(old: &Schema, new: &Schema, was_closed: bool) -> Vec<Note> {
    if old.rules == new.rules {
        return Vec::new();
    }
    let mut premises: Vec<_> = old.rules.iter().filter_map(Meaning::of).collect();
    premises.extend(presences(old, new, was_closed).map(|expr| Meaning { expr, transition: None }));
    let mut premises = Premises::new(&premises);
    let old = &old.rules;
    let new = &new.rules;
    let mut notes = Vec::new();
    for rule in missing(new, old) {
        let is_implied = Meaning::of(rule).is_some_and(|meaning| premises.imply(&meaning));
        let wording =
            if is_implied { "already satisfies the new rule" } else { "must now satisfy" };
        notes.push(note(!is_implied, wording, rule));
    }
    notes.extend(missing(old, new).map(|rule| note(false, "no longer has the rule", rule)));
    notes
}

/// What is known of every old object: it has the fields that were required, and none that is new.
fn presences(old: &Schema, new: &Schema, was_closed: bool) -> impl Iterator<Item = Expr> {
    let before: FxHashMap<_, _> = old.fields.iter().map(|it| (&it.name, &it.schema)).collect();
    let required = FxHashSet::from_iter(&old.required);
    new.fields.iter().filter_map(move |field| {
        let has = Expr::call("has", [Expr::this().member(field.name.as_str())]);
        match before.get(&field.name) {
            // To a rule, a null is absent.
            Some(before) if before.nullable || field.schema.nullable => None,
            Some(_) => required.contains(&field.name).then_some(has),
            None if old.embedded_resource || field.schema.default.is_some() => None,
            None => was_closed.then(|| has.negated()),
        }
    })
}

/// The rules of `from` that `to` lacks, whatever their layout and message.
fn missing<'r>(from: &'r [Rule], to: &'r [Rule]) -> impl Iterator<Item = &'r Rule> {
    let key = |rule: &'r Rule| (cel::tokens(&rule.rule), rule.optional_old_self);
    let mut seen: FxHashSet<_> = to.iter().map(key).collect();
    from.iter().filter(move |rule| seen.insert(key(rule)))
}

fn note(breaking: bool, verb: &str, rule: &Rule) -> Note {
    let one_line = |text: &str| code(prose::one_line(text));
    let message = rule.message.as_ref().or(rule.message_expression.as_ref());
    let mut text = format!("{verb} {}", one_line(&rule.rule));
    text.extend(message.map(|message| format!(", with the message {}", one_line(message))));
    Note { message: message.cloned(), ..Note::changed(breaking, text) }
}

struct Meaning {
    expr: Expr,
    /// For a rule that compares with the stored object, whether it also applies without one.
    transition: Option<bool>,
}

impl Meaning {
    fn of(rule: &Rule) -> Option<Self> {
        let expr = cel::parse(&rule.rule)?;
        let transition = expr.mentions("oldSelf").then_some(rule.optional_old_self);
        Some(Self { expr: normal(expr, false), transition })
    }
}

/// What is known of every old value.
struct Premises<'m> {
    /// Only one that reads what a rule reads can imply that rule.
    by_subject: FxHashMap<&'m Expr, Vec<&'m Meaning>>,
    steps_left: usize,
}

impl<'m> Premises<'m> {
    fn new(premises: &'m [Meaning]) -> Self {
        let mut by_subject: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for premise in premises {
            for subject in subjects(&premise.expr).into_iter().unique() {
                by_subject.entry(subject).or_default().push(premise);
            }
        }
        Self { by_subject, steps_left: SHARED_STEPS }
    }

    fn imply(&mut self, rule: &Meaning) -> bool {
        let goals = match &rule.expr {
            Expr::And(parts) => parts.as_slice(),
            whole => std::slice::from_ref(whole),
        };
        self.steps_left += STEPS_PER_RULE;
        let allowed = self.steps_left.min(MAX_STEPS);
        let mut steps = allowed;
        let is_implied = goals.iter().all(|goal| self.one_implies(goal, rule, &mut steps));
        self.steps_left -= allowed - steps;
        is_implied
    }

    fn one_implies(&self, goal: &Expr, rule: &Meaning, steps: &mut usize) -> bool {
        let subjects = subjects(goal).into_iter().unique();
        let mut related: Vec<_> = subjects.filter_map(|it| self.by_subject.get(it)).collect();
        related.sort_by_key(|premises| premises.len());
        for premise in related.into_iter().flatten() {
            if *steps == 0 {
                break;
            } else if premise.transition.is_some() && premise.transition != rule.transition {
                *steps -= 1;
            } else if implies(&premise.expr, goal, steps) {
                return true;
            }
        }
        false
    }
}

/// The fields and variables that an expression reads.
fn subjects(expr: &Expr) -> Vec<&Expr> {
    if matches!(expr, Expr::Name(_)) || expr.path().is_some() {
        return vec![expr];
    }
    expr.parts().into_iter().flat_map(subjects).collect()
}

/// The same, with `!` moved inwards and `in` written out.
fn normal(expr: Expr, negated: bool) -> Expr {
    let each = |parts: Vec<Expr>| parts.into_iter().map(|part| normal(part, negated)).collect();
    match (expr, negated) {
        (Expr::And(parts), false) | (Expr::Or(parts), true) => Expr::And(each(parts)),
        (Expr::And(parts) | Expr::Or(parts), _) => Expr::Or(each(parts)),
        (Expr::Call(name, mut parts), _) if name == "!" => normal(parts.swap_remove(0), !negated),
        (Expr::Call(name, parts), _) if name == "!=" => normal(Expr::call("==", parts), !negated),
        (expr, _) => match as_choice(&expr) {
            Some(choice) => normal(choice, negated),
            None if negated => expr.negated(),
            None => expr,
        },
    }
}

/// `self.a in ['x', 'y']` as `self.a == 'x' || self.a == 'y'`.
fn as_choice(expr: &Expr) -> Option<Expr> {
    let Expr::Call(name, parts) = expr else { return None };
    let [field, Expr::List(values)] = &parts[..] else { return None };
    let is_plain = name == "in"
        && field.path().is_some()
        && !values.is_empty()
        && values.iter().all(|value| matches!(value, Expr::Literal(_)));
    let equals = |value: &Expr| Expr::call("==", [field.clone(), value.clone()]);
    is_plain.then(|| Expr::Or(values.iter().map(equals).collect()))
}

fn implies(premise: &Expr, goal: &Expr, steps: &mut usize) -> bool {
    if *steps == 0 {
        return false;
    }
    *steps -= 1;
    match (premise, goal) {
        _ if premise == goal => true,
        (_, Expr::And(goals)) => goals.iter().all(|goal| implies(premise, goal, steps)),
        (Expr::Or(cases), _) => cases.iter().all(|case| implies(case, goal, steps)),
        (Expr::And(facts), _) if facts.iter().any(|fact| implies(fact, goal, steps)) => true,
        (_, Expr::Or(goals)) => goals.iter().any(|goal| implies(premise, goal, steps)),
        _ => bound(premise).zip(bound(goal)).is_some_and(|(a, b)| {
            (a.side, a.is_upper) == (b.side, b.is_upper) && a.reach <= b.reach
        }),
    }
}

/// A comparison with a whole number.
struct Bound<'e> {
    side: &'e Expr,
    is_upper: bool,
    /// How far it lets `side` go, and whether all the way.
    reach: (i128, bool),
}

fn bound(expr: &Expr) -> Option<Bound<'_>> {
    let Expr::Call(name, parts) = expr else { return None };
    let [side, Expr::Literal(limit)] = &parts[..] else { return None };
    let limit = i128::from(limit.as_i64()?);
    let inclusive = name.ends_with('=');
    match name.as_str() {
        "<" | "<=" => Some(Bound { side, is_upper: true, reach: (limit, inclusive) }),
        ">" | ">=" => Some(Bound { side, is_upper: false, reach: (-limit, inclusive) }),
        _ => None,
    }
}
