//! Searches for edits that make a draft meet its conditions, one condition at a time.

use serde_json::Value;

use super::cel::{Expr, Stop};
use super::check::{Checker, Fault};
use super::edits::{ADDING, Attempt, Editor};
use crate::schema::kubernetes::Schema;

/// How many ways to meet an expression are followed up.
const WAYS: usize = 8;
/// How often a repair may break another condition, which is then repaired in turn.
const DEPTH: usize = 3;

/// The value with as many of its faults mended as the search can.
pub fn repaired<'s>(checker: &Checker<'s>, schema: &'s Schema, mut value: Value) -> Value {
    let editor = Editor { checker, schema, max_cost: usize::MAX };
    let mut remaining = checker.failures(schema, &value);
    // What is wrong further in has been tried there.
    let of_this_value: Vec<_> =
        remaining.iter().filter(|fault| fault.path.is_empty()).cloned().collect();
    for fault in of_this_value {
        if !checker.budget.spend(remaining.len()) {
            break;
        }
        let Some(index) = remaining.iter().position(|other| *other == fault) else { continue };
        remaining.remove(index);
        if let Some(better) = without(&editor, &value, &fault, &remaining, DEPTH) {
            value = better;
        }
        remaining = checker.failures(schema, &value);
    }
    value
}

/// A value that is rid of `fault`, and has no faults but the `tolerated`.
fn without(
    editor: &Editor<'_, '_>,
    value: &Value,
    fault: &Fault,
    tolerated: &[Fault],
    depth: usize,
) -> Option<Value> {
    let at = fault.path.iter().cloned().fold(Expr::this(), Expr::member);
    let expr = fault.condition.expr.as_ref()?.with("self", &at);
    let from = Attempt { value: value.clone(), cost: 0 };
    // One more field nearly always does, and is found far sooner than all other ways.
    let mut cheap = ways(&Editor { max_cost: ADDING, ..*editor }, &from, &expr, true);
    cheap.retain(|way| way.cost <= ADDING);
    let others = std::iter::once_with(|| ways(editor, &from, &expr, true)).flatten();
    for way in cheap.into_iter().chain(others.filter(|way| way.cost > ADDING)) {
        let faults = editor.checker.failures(editor.schema, &way.value);
        if !editor.checker.budget.spend(faults.len() * tolerated.len()) {
            return None;
        }
        let repaired = match faults.iter().find(|fault| !tolerated.contains(fault)) {
            None => Some(way.value),
            Some(next) if depth > 0 => without(editor, &way.value, next, tolerated, depth - 1),
            Some(_) => None,
        };
        if repaired.is_some() {
            return repaired;
        }
    }
    None
}

/// Attempts in which the expression is as `wanted`, the cheapest first.
fn ways(editor: &Editor<'_, '_>, from: &Attempt, expr: &Expr, wanted: bool) -> Vec<Attempt> {
    let checker = editor.checker;
    if !checker.budget.spend(1) {
        return Vec::new();
    }
    let truth = |attempt: &Attempt| {
        checker.evaluator(&checker.defaulted(editor.schema, &attempt.value)).truth(expr)
    };
    let before = truth(from);
    if before == Ok(wanted) {
        return vec![from.clone()];
    }
    let all = |goals: &[(&Expr, bool)]| {
        goals.iter().fold(vec![from.clone()], |attempts, &(part, wanted)| {
            cheapest(attempts.iter().flat_map(|from| ways(editor, from, part, wanted)).collect())
        })
    };
    let mut attempts = match (expr, wanted) {
        (Expr::And(parts), true) | (Expr::Or(parts), false) => {
            all(&parts.iter().map(|part| (part, wanted)).collect::<Vec<_>>())
        }
        (Expr::And(parts) | Expr::Or(parts), _) => {
            parts.iter().flat_map(|part| ways(editor, from, part, wanted)).collect()
        }
        (Expr::Call(name, parts), _) if name == "!" => ways(editor, from, &parts[0], !wanted),
        (Expr::Call(name, parts), _) if name == "?" => [(true, &parts[1]), (false, &parts[2])]
            .iter()
            .flat_map(|&(test, result)| all(&[(&parts[0], test), (result, wanted)]))
            .collect(),
        (Expr::Call(name, parts), true) if name == "exactlyOne" => {
            let only = |chosen| parts.iter().zip(0..).map(move |(part, n)| (part, n == chosen));
            (0..parts.len().min(WAYS)).flat_map(|n| all(&only(n).collect::<Vec<_>>())).collect()
        }
        _ => by_edits(editor, from, expr, wanted, before),
    };
    attempts.retain(|attempt| truth(attempt) == Ok(wanted));
    cheapest(attempts)
}

/// The attempts that may suit a comparison, a function or a macro.
fn by_edits(
    editor: &Editor<'_, '_>,
    from: &Attempt,
    expr: &Expr,
    wanted: bool,
    before: Result<bool, Stop>,
) -> Vec<Attempt> {
    let mut attempts = editor.single_edits(from, expr);
    if before == Err(Stop::Missing)
        && let Some(completed) = editor.completed(from, expr)
    {
        attempts.extend(ways(editor, &completed, expr, wanted));
    }
    let defaulted = editor.checker.defaulted(editor.schema, &from.value);
    if let Ok(Some(expanded)) = editor.checker.evaluator(&defaulted).expand(expr) {
        attempts.extend(ways(editor, from, &expanded, wanted));
    }
    attempts
}

fn cheapest(mut attempts: Vec<Attempt>) -> Vec<Attempt> {
    attempts.sort_by_key(|attempt| attempt.cost);
    let mut distinct: Vec<Attempt> = Vec::new();
    for attempt in attempts {
        if distinct.len() < WAYS && distinct.iter().all(|other| other.value != attempt.value) {
            distinct.push(attempt);
        }
    }
    distinct
}
