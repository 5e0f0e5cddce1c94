//! What a schema demands of its own value, with each keyword and rule as an expression.

use std::sync::Arc;

use serde_json::{Value, json};

use super::cel;
use super::cel::Expr;
use crate::schema::kubernetes::{ListType, Rule, Schema, Type};

/// One demand on a value: its wording, and its expression if provdoc can evaluate it.
#[derive(Debug, PartialEq)]
pub struct Condition {
    /// For a reader: the keyword, the rule's message or the rule.
    pub text: String,
    /// `None` for a rule that cannot be read.
    pub expr: Option<Expr>,
}

pub fn of(schema: &Schema) -> Vec<Condition> {
    let keywords = keywords(schema, &Expr::this()).into_iter();
    let keywords = keywords.map(|(text, expr)| Condition { text, expr: Some(expr) });
    keywords.chain(schema.rules.iter().filter_map(on_creation)).collect()
}

/// A rule that compares with the stored object does not apply to a new one, unless it asks to.
fn on_creation(rule: &Rule) -> Option<Condition> {
    let expr = cel::parse(&rule.rule);
    let is_transition = match &expr {
        Some(expr) => expr.mentions("oldSelf"),
        None => rule.rule.contains("oldSelf"),
    };
    if is_transition && !rule.optional_old_self {
        return None;
    }
    let absent = Expr::List(Vec::new()).member(0);
    let text = rule.message.as_ref().unwrap_or(&rule.rule).clone();
    Some(Condition { text, expr: expr.map(|expr| expr.with("oldSelf", &absent)) })
}

/// The keywords of a schema for the value `at`, each with its text.
fn keywords(schema: &Schema, at: &Expr) -> Vec<(String, Expr)> {
    let with =
        |name: &str, argument: Value| Expr::call(name, [at.clone(), Expr::Literal(argument)]);
    let has_type = |ty: Type| with("hasType", ty.name().into());
    let mut demands = Vec::new();
    if schema.int_or_string {
        let either = Expr::Or(vec![has_type(Type::Integer), has_type(Type::String)]);
        demands.push(("an integer or a string".into(), either));
    } else if let Some(ty) = schema.ty {
        demands.push((format!("type: {}", ty.name()), has_type(ty)));
    }
    if !schema.allowed.is_empty() {
        demands
            .push(("one of the allowed values".into(), with("in", schema.allowed.clone().into())));
    }

    // A keyword says nothing about a value of another type.
    let mut add = |ty: Type, text: String, expr: Expr| {
        let is_sure = schema.ty == Some(ty);
        demands.push((
            text,
            if is_sure { expr } else { Expr::Or(vec![has_type(ty).negated(), expr]) },
        ));
    };
    for (keyword, function, argument) in
        [("format", "hasFormat", &schema.format), ("pattern", "matches", &schema.pattern)]
    {
        if let Some(text) = argument {
            add(Type::String, format!("{keyword}: {text}"), with(function, json!(text)));
        }
    }
    for (keyword, bound, operator) in [
        ("minimum", &schema.minimum, if schema.exclusive_minimum { ">" } else { ">=" }),
        ("maximum", &schema.maximum, if schema.exclusive_maximum { "<" } else { "<=" }),
    ] {
        if let Some(bound) = bound {
            add(Type::Number, format!("{keyword}: {bound}"), with(operator, json!(bound)));
        }
    }
    if let Some(step) = &schema.multiple_of {
        let divides = Expr::call("==", [with("%", json!(step)), Expr::literal(0)]);
        add(Type::Number, format!("multipleOf: {step}"), divides);
    }
    for (ty, noun, least, most) in [
        (Type::String, "Length", schema.min_length, schema.max_length),
        (Type::Array, "Items", schema.min_items, schema.max_items),
        (Type::Object, "Properties", schema.min_properties, schema.max_properties),
    ] {
        for (end, operator, bound) in [("min", ">=", least), ("max", "<=", most)] {
            let Some(bound) = bound else { continue };
            let size = Expr::call("size", [at.clone()]);
            let expr = Expr::call(operator, [size, Expr::literal(bound)]);
            add(ty, format!("{end}{noun}: {bound}"), expr);
        }
    }
    if let Some(identities) = identities(schema, at) {
        add(Type::Array, "unique items".into(), Expr::call("isUnique", [identities]));
    }
    for name in &schema.required {
        add(Type::Object, format!("required: {name}"), has(at, name));
    }

    let each = |branches: &[Arc<Schema>]| branches.iter().map(|it| branch(it, at)).collect();
    for (keyword, branches, join) in [
        ("allOf", &schema.all_of, Expr::And as fn(_) -> _),
        ("anyOf", &schema.any_of, Expr::Or),
        ("oneOf", &schema.one_of, |parts| Expr::call("exactlyOne", parts)),
    ] {
        if !branches.is_empty() {
            demands.push((format!("{keyword}: {}", json!(branches)), join(each(branches))));
        }
    }
    demands.extend(
        schema.not.iter().map(|it| (format!("not: {}", json!(it)), branch(it, at).negated())),
    );
    demands
}

/// What must differ between the items of a list.
fn identities(schema: &Schema, at: &Expr) -> Option<Expr> {
    if schema.unique_items || schema.list_type == Some(ListType::Set) {
        return Some(at.clone());
    }
    let item = Expr::Name("item".into());
    let keys = schema.list_map_keys.iter().map(|key| item.clone().member(key.as_str())).collect();
    (schema.list_type == Some(ListType::Map))
        .then(|| Expr::call("map", [at.clone(), item, Expr::List(keys)]))
}

/// All that a branch demands, of the value's fields and items too.
fn branch(schema: &Schema, at: &Expr) -> Expr {
    let mut parts: Vec<_> = keywords(schema, at).into_iter().map(|(_, expr)| expr).collect();
    for field in &schema.fields {
        let inner = branch(&field.schema, &at.clone().member(field.name.as_str()));
        parts.push(Expr::Or(vec![has(at, &field.name).negated(), inner]));
    }
    if let Some(items) = &schema.items {
        let item = Expr::Name("item".into());
        let inner = branch(items, &item);
        parts.push(Expr::call("all", [at.clone(), item, inner]));
    }
    Expr::And(parts)
}

fn has(owner: &Expr, name: &str) -> Expr {
    Expr::call("has", [owner.clone().member(name)])
}
