//! Shares what is dear to make for as long as anything holds it.
//!
//! A preview keeps its site until the next one is loaded, so a load makes only what has changed.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};

use weak_table::WeakValueHashMap;

type Table<T> = WeakValueHashMap<u128, Weak<T>>;

/// Values by a hash of all that they are made from.
pub struct InUse<T>(LazyLock<Mutex<Table<T>>>);

impl<T> InUse<T> {
    pub const fn new() -> Self {
        Self(LazyLock::new(|| Mutex::new(Table::new())))
    }

    pub fn get(&self, key: u128) -> Option<Arc<T>> {
        self.table().get(&key)
    }

    pub fn share(&self, key: u128, value: T) -> Arc<T> {
        let value = Arc::new(value);
        self.table().insert(key, value.clone());
        value
    }

    fn table(&self) -> MutexGuard<'_, Table<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
