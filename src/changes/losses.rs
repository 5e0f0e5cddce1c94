//! Which rows of one name are lost, what succeeds each, and whether calls survive.

use rustc_hash::FxHashSet;

use crate::sdk::Row;

/// A row that the new version lacks.
pub struct Loss<'r, 's> {
    pub row: &'r Row<'s>,
    /// Something of its name is still declared.
    pub name_remains: bool,
    pub successor: Option<&'r Row<'s>>,
    /// Calls that name their arguments still compile.
    pub compatible: bool,
}

/// Compares the rows of one name. Each new row succeeds the lost row that it is most like.
pub fn losses<'r, 's>(old: &'r [Row<'s>], new: &[&'r Row<'s>]) -> Vec<Loss<'r, 's>> {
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

/// A class and its constructor only repeat its properties, which have rows of their own. A function
/// stays callable if all that it gains are parameters with defaults.
fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    match (old.kind, parameters(&old.signature), parameters(&new.signature)) {
        _ if old.kind != new.kind => false,
        ("class" | "constructor", ..) => true,
        ("function", Some((old_frame, before)), Some((new_frame, after))) => {
            let known: FxHashSet<_> = before.iter().collect();
            old_frame == new_frame
                && bare(&before).is_subset(&bare(&after))
                && after
                    .iter()
                    .all(|parameter| known.contains(parameter) || parameter.contains(" = "))
        }
        _ => false,
    }
}

/// The text around a signature's parameters, and the parameters.
fn parameters(signature: &str) -> Option<([&str; 2], Vec<&str>)> {
    let (head, rest) = signature.split_once('(')?;
    let (list, tail) = rest.rsplit_once(')')?;
    let mut depth = 0_i32;
    let top_level_comma = |c: char| {
        depth += i32::from(c == '<') - i32::from(c == '>' && depth > 0);
        c == ',' && depth == 0
    };
    Some((
        [head, tail],
        list.split(top_level_comma).map(str::trim).filter(|p| !p.is_empty()).collect(),
    ))
}

/// The names and types of parameters, whether or not they are optional.
fn bare<'p>(parameters: &[&'p str]) -> FxHashSet<&'p str> {
    parameters.iter().map(|parameter| parameter.trim_end_matches("? = null")).collect()
}
