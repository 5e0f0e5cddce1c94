//! Which rows of one name are lost, what succeeds each, and whether calls survive.

use rustc_hash::FxHashMap;

use crate::sdk::{Language, Row};

/// With more overloads than this, a lost row is compared only with the new ones nearest in order.
const MAX_DISTANCE: usize = 16;

/// A row that the new version lacks.
pub struct Loss<'r, 's> {
    pub row: &'r Row<'s>,
    /// Something of its name is still declared.
    pub name_remains: bool,
    pub successor: Option<&'r Row<'s>>,
    /// Programs still work, by the language's own rule.
    pub compatible: bool,
}

/// Compares the rows of one name. Each new row succeeds the lost row that it is most like.
pub fn losses<'r, 's>(
    language: &Language,
    old: &'r [Row<'s>],
    new: &[&'r Row<'s>],
) -> Vec<Loss<'r, 's>> {
    let is_compatible =
        |old: &Row<'_>, new: &Row<'_>| old.kind == new.kind && (language.is_compatible)(old, new);
    let mut unmatched: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (index, row) in new.iter().enumerate().rev() {
        unmatched.entry((row.kind, &row.signature)).or_default().push(index);
    }
    let mut gained: Vec<_> = new.iter().copied().map(Some).collect();
    let mut lost = Vec::new();
    for row in old {
        match unmatched.get_mut(&(row.kind, &row.signature)).and_then(Vec::pop) {
            Some(kept) => gained[kept] = None,
            None => lost.push(Loss {
                row,
                name_remains: !new.is_empty(),
                successor: None,
                compatible: false,
            }),
        }
    }
    let gained: Vec<_> = gained.into_iter().flatten().collect();
    let mut candidates = Vec::new();
    for l in 0..lost.len() {
        let nearest = l.saturating_sub(MAX_DISTANCE)..gained.len().min(l + MAX_DISTANCE + 1);
        candidates.extend(nearest.map(|g| (l, g)));
    }
    candidates.sort_by_cached_key(|&(l, g)| {
        let old = lost[l].row;
        let new = gained[g];
        std::cmp::Reverse((is_compatible(old, new), likeness(&old.signature, &new.signature)))
    });
    let mut taken = vec![false; gained.len()];
    for (l, g) in candidates {
        if lost[l].successor.is_none() && !std::mem::replace(&mut taken[g], true) {
            lost[l].successor = Some(gained[g]);
            lost[l].compatible = is_compatible(lost[l].row, gained[g]);
        }
    }
    lost
}

/// How much two signatures share at their two ends, as a share of the longer.
fn likeness(a: &str, b: &str) -> usize {
    let start = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    1000 * (start + end).min(a.len().min(b.len())) / a.len().max(b.len()).max(1)
}
