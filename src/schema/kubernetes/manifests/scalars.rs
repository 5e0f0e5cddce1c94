//! Strings, numbers and booleans that a schema accepts, the most fitting first.

use serde_json::Value;

use super::cel::Expr;
use super::check::Checker;
use super::{formats, pattern};
use crate::schema::kubernetes::{Schema, Type};

/// For a pattern, these read better than a made-up match.
const WORDS: [&str; 12] = [
    "example",
    "example.com",
    "1m",
    "1",
    "https://example.com",
    "/example",
    "example.com/example",
    "Example",
    "EXAMPLE",
    "192.0.2.1",
    "192.0.2.0/24",
    "other",
];

/// The values that pass, or if none does the most fitting. Constants in `wishes` add to the choice.
pub fn passing<'s>(
    checker: &Checker<'s>,
    schema: &'s Schema,
    wishes: &[&Expr],
    count: usize,
) -> Vec<Value> {
    let usual = usual(schema);
    let has_only_a_type = || schema.ty.is_some() && checker.conditions(schema).len() == 1;
    if count == 1 && suggestions(schema).next().is_none() && has_only_a_type() {
        return usual.into_iter().take(1).collect();
    }
    // Most fields take the first, so the others are made only if need be.
    let unusual = std::iter::once_with(|| {
        let conditions = checker.conditions(schema);
        let demanded = conditions.iter().filter_map(|condition| condition.expr.as_ref());
        let mut values = Vec::new();
        for expr in wishes.iter().copied().chain(demanded) {
            from_constants(expr, schema, &mut values);
        }
        values.extend(numbers(schema));
        values.extend(WORDS.map(Value::from));
        values
    });
    let mut sure = Vec::new();
    let mut doubtful = Vec::new();
    for value in usual.iter().cloned().chain(unusual.flatten()) {
        let faults = checker.faults(schema, &value);
        if faults.is_empty() && !sure.contains(&value) {
            sure.push(value);
        } else if !faults.is_empty() && faults.iter().all(|fault| !fault.is_certain) {
            doubtful.push(value);
        }
        if sure.len() == count || !checker.budget.spend(1) {
            break;
        }
    }
    let best = [sure, doubtful, usual[..1].to_vec()].into_iter().find(|values| !values.is_empty());
    best.into_iter().flatten().take(count).collect()
}

/// What the schema itself suggests, and then a placeholder.
fn usual(schema: &Schema) -> Vec<Value> {
    let mut values = Vec::from_iter(suggestions(schema).cloned());
    values.extend(schema.allowed.iter().filter(|value| !value.is_null() && **value != "").cloned());
    let formats = schema.conjuncts().into_iter().filter_map(|part| part.format.as_deref());
    values.extend(formats.filter_map(formats::sample).map(Value::from));
    match schema.ty {
        Some(Type::Boolean) => values.extend([Value::from(false), true.into()]),
        Some(Type::Integer | Type::Number) => values.push(1.into()),
        _ if schema.int_or_string => values.push(1.into()),
        _ if schema.pattern.is_some() => values.extend(WORDS.map(Value::from)),
        _ => values.push(WORDS[0].into()),
    }
    values
}

/// The default and the example, unless they are too long to show.
pub fn suggestions(schema: &Schema) -> impl Iterator<Item = &Value> {
    let given = [&schema.default, &schema.example].into_iter().filter_map(Option::as_deref);
    given.filter(|value| !value.is_null() && value.to_string().len() <= pattern::MAX_SAMPLE)
}

/// Values that stand a chance with the comparisons in an expression.
fn from_constants(expr: &Expr, schema: &Schema, values: &mut Vec<Value>) {
    let length = |least: u64| (least as usize).min(pattern::MAX_SAMPLE);
    match expr {
        Expr::Literal(Value::Array(items)) => values.extend(items.iter().cloned()),
        Expr::Literal(Value::String(text)) => {
            let word = WORDS[0];
            values.extend(
                [text.clone(), format!("{text}{word}"), format!("{word}{text}")].map(Value::from),
            );
        }
        Expr::Literal(constant) => {
            values.push(constant.clone());
            let Some(number) = constant.as_i64() else { return };
            for near in [number, number.saturating_add(1), number.saturating_sub(1)] {
                values.extend([Value::from(near), "a".repeat(length(near.max(0) as u64)).into()]);
            }
        }
        Expr::Call(name, _) if name == "hasType" || name == "hasFormat" => {}
        Expr::Call(name, arguments) if name == "matches" => {
            let Some(Expr::Literal(Value::String(text))) = arguments.last() else { return };
            let least = schema.conjuncts().iter().filter_map(|part| part.min_length).max();
            for sample in pattern::samples(text, length(least.unwrap_or(1))) {
                // A pattern often asks only for a prefix.
                let prefix = Some(&sample).filter(|it| it.ends_with(['/', ':', '-', '.']));
                values.extend(prefix.map(|prefix| format!("{prefix}{}", WORDS[0]).into()));
                values.push(sample.into());
            }
        }
        _ => expr.parts().iter().for_each(|part| from_constants(part, schema, values)),
    }
}

/// The first multiples above the minimum, and the middle of a narrow range.
fn numbers(schema: &Schema) -> Vec<Value> {
    let [minimum, maximum, step] = [&schema.minimum, &schema.maximum, &schema.multiple_of]
        .map(|bound| bound.as_ref().and_then(|number| number.as_f64()));
    let step = step.unwrap_or(1.0);
    let first =
        minimum.or(maximum.map(|most| most - 2.0 * step)).map_or(1.0, |it| (it / step).ceil());
    let multiples = (0..4).map(|n| (first + f64::from(n)) * step);
    let middle = minimum.zip(maximum).map(|(least, most)| least.midpoint(most));
    let number = |n: f64| if n.fract() == 0.0 { Value::from(n as i64) } else { n.into() };
    multiples.chain(middle).map(number).collect()
}
