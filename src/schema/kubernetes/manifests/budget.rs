//! A bound on the work of a search, so that no schema makes it endless.

use std::cell::Cell;

use serde_json::Value;

/// The number of steps that a search has left.
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn new(steps: usize) -> Self {
        Self(Cell::new(steps))
    }

    /// Whether anything is left afterwards.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        self.0.get() > 0
    }

    /// Runs a task on a share of at most `steps`, so that it leaves something for the others.
    pub fn within<T>(&self, steps: usize, task: impl FnOnce() -> T) -> T {
        let reserve = self.0.get().saturating_sub(steps);
        self.spend(reserve);
        let outcome = task();
        self.add(reserve);
        outcome
    }

    pub fn add(&self, steps: usize) {
        self.0.set(self.0.get() + steps);
    }
}

/// About the steps that it takes to copy a value.
pub fn size(value: &Value) -> usize {
    1 + match value {
        Value::String(text) => text.len() / 64,
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(entries) => entries.values().map(size).sum(),
        _ => 0,
    }
}
