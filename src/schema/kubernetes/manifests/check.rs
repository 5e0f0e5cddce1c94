//! Finds the conditions that a value fails, once the API server has filled in its defaults.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::budget::{Budget, size};
use super::cel::{Evaluator, Stop};
use super::conditions;
use super::conditions::Condition;
use crate::schema::kubernetes::Schema;

const STEPS: usize = 300_000;
const STEPS_PER_CONDITION: usize = 20_000;
const STEPS_PER_VALUE: usize = 300;

type Conditions = Rc<[Rc<Condition>]>;

/// A condition that a value fails, and where in the manifest that value is.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    /// The keys and indexes that lead to the value.
    pub path: Vec<Value>,
    pub condition: Rc<Condition>,
    /// Otherwise the condition could not be worked out.
    pub is_certain: bool,
}

/// It remembers schemas by their addresses, so they must outlive it.
pub struct Checker<'s> {
    pub(super) budget: Budget,
    conditions: RefCell<FxHashMap<*const Schema, (&'s Schema, Conditions)>>,
}

impl Default for Checker<'_> {
    fn default() -> Self {
        Self { budget: Budget::new(STEPS), conditions: RefCell::default() }
    }
}

impl<'s> Checker<'s> {
    /// Whether the value surely passes.
    pub fn accepts(&self, schema: &'s Schema, value: &Value) -> bool {
        self.all_faults(schema, value).is_empty()
    }

    /// The faults, even if a search has used up the budget.
    pub(super) fn all_faults(&self, schema: &'s Schema, value: &Value) -> Vec<Fault> {
        self.budget.add(STEPS);
        self.allow_for(size(value));
        self.faults(schema, value)
    }

    pub(super) fn allow_for(&self, values: usize) {
        self.budget.add(STEPS_PER_VALUE * values);
    }

    pub(super) fn faults(&self, schema: &'s Schema, value: &Value) -> Vec<Fault> {
        let mut faults = Vec::new();
        self.visit(schema, value, &self.defaulted(schema, value), &mut Vec::new(), &mut faults);
        faults
    }

    /// The faults that are beyond doubt.
    pub(super) fn failures(&self, schema: &'s Schema, value: &Value) -> Vec<Fault> {
        self.faults(schema, value).into_iter().filter(|fault| fault.is_certain).collect()
    }

    /// Only what the manifest has is visited, since a comment needs a place.
    fn visit(
        &self,
        schema: &'s Schema,
        written: &Value,
        defaulted: &Value,
        path: &mut Vec<Value>,
        faults: &mut Vec<Fault>,
    ) {
        if written.is_null() && schema.nullable && schema.allowed.is_empty() {
            return;
        }
        for condition in self.conditions(schema).iter() {
            let truth = || Some(self.evaluator(defaulted).truth(condition.expr.as_ref()?));
            let is_certain = match self.budget.within(STEPS_PER_CONDITION, truth) {
                Some(Ok(true)) => continue,
                Some(Ok(false) | Err(Stop::Missing)) => true,
                Some(Err(Stop::Unknown)) | None => false,
            };
            faults.push(Fault { path: path.clone(), condition: condition.clone(), is_certain });
        }
        for (key, inner) in children(schema, written) {
            let [written, defaulted] = [written, defaulted].map(|it| super::cel::member(it, &key));
            if let (Some(written), Some(defaulted)) = (written, defaulted) {
                path.push(key);
                self.visit(inner, written, defaulted, path, faults);
                path.pop();
            }
        }
    }

    pub(super) fn conditions(&self, schema: &'s Schema) -> Conditions {
        let make = || (schema, conditions::of(schema).into_iter().map(Rc::new).collect());
        self.conditions.borrow_mut().entry(schema).or_insert_with(make).1.clone()
    }

    pub(super) fn evaluator<'a>(&'a self, this: &'a Value) -> Evaluator<'a> {
        Evaluator { this, budget: &self.budget }
    }

    pub(super) fn defaulted(&self, schema: &Schema, value: &Value) -> Value {
        let mut value = value.clone();
        self.fill_in(schema, &mut value);
        value
    }

    fn fill_in(&self, schema: &Schema, value: &mut Value) {
        // Defaults that hold lists of defaults multiply.
        if !self.budget.spend(1 + schema.fields.len()) {
            return;
        }
        if let Value::Object(entries) = value {
            for field in &schema.fields {
                let Some(default) = field.schema.default.as_deref() else { continue };
                entries.entry(&field.name).or_insert_with(|| default.clone());
            }
        }
        for (key, inner) in children(schema, value) {
            if let Some(child) = member_mut(value, &key) {
                self.fill_in(inner, child);
            }
        }
    }
}

/// The keys or indexes of a value that the schema knows, each with its own schema.
pub fn children<'s>(schema: &'s Schema, value: &Value) -> Vec<(Value, &'s Schema)> {
    match (value, schema.items.as_deref(), schema.values.as_deref()) {
        (Value::Array(items), Some(inner), _) => {
            (0..items.len()).map(|n| (n.into(), inner)).collect()
        }
        (Value::Object(entries), _, Some(inner)) if schema.fields.is_empty() => {
            entries.keys().map(|key| (key.as_str().into(), inner)).collect()
        }
        _ => {
            let present = schema.fields.iter().filter(|field| value.get(&field.name).is_some());
            present.map(|field| (field.name.as_str().into(), &*field.schema)).collect()
        }
    }
}

pub fn member_mut<'v>(value: &'v mut Value, key: &Value) -> Option<&'v mut Value> {
    match key {
        Value::String(name) => value.get_mut(name),
        _ => value.get_mut(key.as_u64()? as usize),
    }
}
