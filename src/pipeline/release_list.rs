//! The list of the tags that a committed folder was built from.
//!
//! Tags are no part of a commit. Without the list, a new release would put every open branch out of
//! date, and a clone without the tags would take "added in" off every page.

use std::collections::BTreeSet;
use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::pages::generated_mark;

pub const FILE_NAME: &str = "releases.json";
const MAX_NAMED_TAGS: usize = 3;

fn tags(settings: &Settings) -> BTreeSet<&str> {
    settings.sources.iter().filter_map(|source| Some(source.tag.as_ref()?.name.as_str())).collect()
}

/// The file's text, if any source is at a tag.
pub fn text(settings: &Settings) -> Option<String> {
    let tags = tags(settings);
    let list = json!({"$comment": generated_mark(FILE_NAME), "tags": tags});
    (!tags.is_empty()).then(|| format!("{list:#}\n"))
}

/// The tags in the output folder's list, all of which the sources must have. A list that a merge has
/// broken is none.
pub fn read(settings: &Settings) -> Result<Option<BTreeSet<String>>> {
    let path = settings.output.join(FILE_NAME);
    let parse = || -> Option<BTreeSet<String>> {
        let mut list: Value = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        if list.get("$comment")?.as_str()? != generated_mark(FILE_NAME) {
            return None;
        }
        serde_json::from_value(list.get_mut("tags")?.take()).ok()
    };
    let Some(listed) = settings.uses_tags.then(parse).flatten() else { return Ok(None) };
    let at_hand = tags(settings);
    let missing: Vec<_> = listed.iter().filter(|tag| !at_hand.contains(tag.as_str())).collect();
    if missing.is_empty() {
        return Ok(Some(listed));
    }
    let mut names = missing.iter().take(MAX_NAMED_TAGS).join(", ");
    if missing.len() > MAX_NAMED_TAGS {
        names += &format!(" and {} more", missing.len() - MAX_NAMED_TAGS);
    }
    let path = slashed(&path);
    let message = format!("{path} lists releases that the sources lack here: {names}");
    Err(Diagnostic::error("missing-releases", message).hint(format!(
        "fetch all tags, in a workflow with `fetch-depth: 0`; or, to go without these releases, \
         delete {path} and build again"
    )))
}

/// Takes out of the sources the releases that came after the folder was built, and returns their tags.
pub fn keep_listed(settings: &mut Settings) -> Result<Vec<String>> {
    let Some(listed) = read(settings)? else { return Ok(Vec::new()) };
    let later = tags(settings).into_iter().filter(|tag| !listed.contains(*tag));
    let later = later.map(str::to_owned).collect();
    settings.sources.retain(|it| it.tag.as_ref().is_none_or(|tag| listed.contains(&tag.name)));
    Ok(later)
}
