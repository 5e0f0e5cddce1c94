//! What a page has linked to already.
//!
//! A type's members name `String` or `Optional` again and again, and the addresses of those would
//! be a sixth of its page. So each is a link once, and the type's own name is none.

use std::cell::RefCell;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use crate::sdk::SymbolId;

/// The page of one symbol, and the addresses on other sites that it has led to so far.
pub struct Linked {
    pub symbol: SymbolId,
    addresses: RefCell<FxHashSet<u64>>,
}

impl Linked {
    pub fn new(symbol: SymbolId) -> Self {
        Self { symbol, addresses: RefCell::default() }
    }

    /// Notes an address, and tells whether it is new.
    pub fn add(&self, address: &str) -> bool {
        self.addresses.borrow_mut().insert(xxh3_64(address.as_bytes()))
    }
}
