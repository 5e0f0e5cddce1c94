//! Compares lists whose order means nothing.

use std::hash::Hash;

use rustc_hash::FxHashSet;

/// The members of `from` that `to` lacks, in their order.
pub fn missing<'l, T: Eq + Hash>(from: &'l [T], to: &'l [T]) -> impl Iterator<Item = &'l T> {
    let kept: FxHashSet<_> = to.iter().collect();
    from.iter().filter(move |member| !kept.contains(member))
}
