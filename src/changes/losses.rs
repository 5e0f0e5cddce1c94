//! Which rows of one name are lost, what succeeds each, and whether calls survive.

use crate::sdk::{Language, Row};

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
    let mut gained = new.to_vec();
    let mut lost = Vec::new();
    for row in old {
        match gained
            .iter()
            .position(|other| (other.kind, &other.signature) == (row.kind, &row.signature))
        {
            Some(kept) => _ = gained.remove(kept),
            None => lost.push(Loss {
                row,
                name_remains: !new.is_empty(),
                successor: None,
                compatible: false,
            }),
        }
    }
    let mut candidates: Vec<_> =
        (0..lost.len()).flat_map(|l| (0..gained.len()).map(move |g| (l, g))).collect();
    candidates.sort_by_cached_key(|&(l, g)| {
        let (old, new) = (lost[l].row, gained[g]);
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
