//! Values that are spelled the same in `provdoc.toml` and on the command line.

use url::Url;

use crate::pages::Level;
use crate::sdk::{LANGUAGES, Language};

/// `None` is `auto`.
pub type PageLevel = Option<Level>;

const PAGE_LEVELS: [PageLevel; 4] =
    [None, Some(Level::Type), Some(Level::Member), Some(Level::Overload)];

pub fn page_level_names() -> [&'static str; 4] {
    PAGE_LEVELS.map(|level| level.map_or("auto", Level::name))
}

pub fn page_level(name: &str) -> Result<PageLevel, String> {
    let found = page_level_names().iter().position(|known| *known == name);
    found.map(|index| PAGE_LEVELS[index]).ok_or_else(|| format!("unknown page level `{name}`"))
}

pub fn language_ids() -> Vec<&'static str> {
    LANGUAGES.iter().map(|language| language.id).collect()
}

pub fn language(id: &str) -> Result<&'static Language, String> {
    Language::named(id).ok_or_else(|| format!("unknown language `{id}`"))
}

/// Each chosen language once, so that the order of a list never changes a site.
pub fn in_site_order(chosen: &[&Language]) -> Vec<&'static Language> {
    let is_chosen = |language: &&Language| chosen.iter().any(|other| other.id == language.id);
    LANGUAGES.iter().copied().filter(is_chosen).collect()
}

/// The root of a site, normalised and ending in a slash.
pub fn site_url(text: &str) -> Result<String, String> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or("expected a URL that starts with http:// or https://")?;
    if url.query().is_some() || url.fragment().is_some() {
        return Err("the address of a site cannot have a query or a fragment".into());
    }
    if !url.username().is_empty() || url.password().is_some() {
        return Err("the address of a site is published, so it cannot hold credentials".into());
    }
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}
