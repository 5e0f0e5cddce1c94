//! Decides what a list is about, by its leads and by the list before it.

use super::choose::Choice;
use super::entry::Entry;
use super::holders::TOP;
use super::recipients::Recipients;
use super::waiting::Waiting;

/// The holders of a list, and whether its leads name them. `last_level` is that of the heading over
/// the list before.
pub fn holders<'a>(
    so_far: &Recipients<'_, 'a>,
    last_level: usize,
    leads: &[Waiting],
    entries: &[Option<Entry<'a>>],
) -> (Vec<Choice>, bool) {
    let chooser = so_far.entries.chooser(entries);
    let mut anchors = Vec::new();
    let mut wordings = Vec::new();
    for (position, it) in leads.iter().enumerate() {
        anchors.extend(so_far.entries.document.ids(&it.excerpt));
        if it.starts_anew() || position + 1 == leads.len() {
            wordings.push(&it.lead);
        }
    }
    // A formula is surer than a sentence that may follow it.
    wordings.sort_by_key(|lead| lead.is_formula);
    let named = chooser.by_name(&wordings, &anchors);
    if !named.is_empty() {
        return (named, true);
    }
    if let Some(name) = wordings.iter().filter(|it| it.is_formula).find_map(|it| it.unknown.last())
    {
        return (chooser.by_likeness(name), true);
    }

    let level = leads.iter().find_map(Waiting::heading_level);
    let top = vec![Choice::of(TOP)];
    let mut candidates = [&so_far.current, &top];
    if level.is_some_and(|level| level <= last_level) {
        // A new heading ends the block, so only the entries could lead back to it.
        candidates = [&top, &top];
    }
    let names_block = wordings.iter().any(|lead| lead.opens_block());
    let is_first = !so_far.has_placed && !names_block;
    let best = candidates.into_iter().filter(|choices| !choices.is_empty()).find(|choices| {
        let holder = choices[0].holder;
        let is_lost = so_far.current.is_empty() && leads.is_empty() || names_block;
        let is_sure = !is_lost || chooser.new_count(holder) == chooser.entries.len();
        is_sure && chooser.fits_anew(holder) || is_first && chooser.fits(holder)
    });
    if let Some(choices) = best {
        return (choices.clone(), false);
    }
    // A list may go back to fields that it has only named so far.
    if leads.is_empty() && so_far.current.first().is_some_and(|it| chooser.is_only_in(it.holder)) {
        return (so_far.current.clone(), false);
    }
    let is_of_fields =
        chooser.entries.len() > 1 || chooser.entries.iter().any(|it| it.states_presence());
    let by_entries = if is_of_fields { chooser.by_entries() } else { Vec::new() };
    if by_entries.is_empty() && is_first && chooser.count(TOP) > 0 {
        return (top, false);
    }
    (by_entries, false)
}
