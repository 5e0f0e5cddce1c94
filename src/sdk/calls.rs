//! Whether calls survive a change of parameters. Each language's rule is made from these.

use rustc_hash::FxHashMap;

use super::{Parameter, Row};

/// Whether calls that name their arguments still work: none is gone, retyped or newly required.
pub fn named_calls_survive(old: &Row<'_>, new: &Row<'_>) -> bool {
    named_calls_survive_widening(old, new, str::eq)
}

/// The same, where a type may become one that `widens` says takes all its values.
pub fn named_calls_survive_widening(
    old: &Row<'_>,
    new: &Row<'_>,
    widens: fn(&str, &str) -> bool,
) -> bool {
    let Some([before, after]) = lists(old, new) else { return false };
    let mut left: FxHashMap<_, _> =
        after.iter().map(|parameter| (new.text(&parameter.name), parameter)).collect();
    for parameter in before {
        let successor = left.remove(old.text(&parameter.name));
        if !successor.is_some_and(|successor| accepts(old, parameter, new, successor, widens)) {
            return false;
        }
    }
    left.values().all(|parameter| parameter.optional || parameter.name.is_empty())
}

/// Whether calls that give their arguments in order still work: all that is new is optional and last.
pub fn positional_calls_survive(old: &Row<'_>, new: &Row<'_>) -> bool {
    let Some([before, after]) = lists(old, new) else { return false };
    let Some((kept, gained)) = after.split_at_checked(before.len()) else { return false };
    before.iter().zip(kept).all(|(before, after)| accepts(old, before, new, after, str::eq))
        && gained.iter().all(|parameter| parameter.optional)
}

/// Both lists of parameters, if the signatures are the same around them.
fn lists<'r, 'a>(old: &'r Row<'a>, new: &'r Row<'a>) -> Option<[&'r [Parameter<'a>]; 2]> {
    let before = old.parameters.as_ref()?;
    let after = new.parameters.as_ref()?;
    let same_start = old.signature[..before.span.start] == new.signature[..after.span.start];
    let same_end = old.signature[before.span.end..] == new.signature[after.span.end..];
    (same_start && same_end).then_some([&before.list, &after.list])
}

fn accepts(
    old: &Row<'_>,
    before: &Parameter<'_>,
    new: &Row<'_>,
    after: &Parameter<'_>,
    widens: fn(&str, &str) -> bool,
) -> bool {
    widens(old.text(&before.ty), new.text(&after.ty))
        && (after.optional || !before.optional)
        && (before.keyword_only || !after.keyword_only)
}
