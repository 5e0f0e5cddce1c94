//! Values that are spelled the same in `provdoc.toml` and on the command line.

use std::net::{IpAddr, Ipv4Addr};

use semver::Version;
use url::Url;

use super::GuidesFrom;
use crate::pages::{Latest, Level, OTHER_INSTALL_LINES};
use crate::prose::dialect::{DIALECTS, Dialect};
use crate::sdk::{LANGUAGES, Language};
use crate::source::kubernetes::EACH_GROUP;
use crate::source::parse_version;

/// A choice of `pages`, in which `None` is `auto`.
pub type PageLevel = Option<Level>;

const PAGE_LEVELS: [PageLevel; 5] =
    [None, Some(Level::Item), Some(Level::Type), Some(Level::Member), Some(Level::Overload)];

pub fn page_level_names() -> [&'static str; 5] {
    PAGE_LEVELS.map(|level| level.map_or("auto", Level::name))
}

pub fn page_level(name: &str) -> Result<PageLevel, String> {
    let position = page_level_names().iter().position(|known| *known == name);
    position.map(|index| PAGE_LEVELS[index]).ok_or_else(|| format!("unknown page level `{name}`"))
}

/// A choice of `format`, in which `None` is `html`.
pub type Format = Option<&'static Dialect>;

pub fn format_names() -> Vec<&'static str> {
    ["html"].into_iter().chain(DIALECTS.map(|dialect| dialect.name)).collect()
}

pub fn format(name: &str) -> Result<Format, String> {
    match DIALECTS.into_iter().find(|dialect| dialect.name == name) {
        None if name != "html" => Err(format!("unknown format `{name}`")),
        dialect => Ok(dialect),
    }
}

pub const LATEST_NAMES: [&str; 2] = ["newest", "release"];

pub fn latest(name: &str) -> Result<Latest, String> {
    match name {
        "newest" => Ok(Latest::Newest),
        "release" => Ok(Latest::Release),
        _ => Err(format!("`{name}` is no choice of the latest version")),
    }
}

pub const GUIDES_FROM_NAMES: [&str; 2] = ["release", "working-copy"];

pub fn guides_from(name: &str) -> Result<GuidesFrom, String> {
    match name {
        "release" => Ok(GuidesFrom::Release),
        "working-copy" => Ok(GuidesFrom::WorkingCopy),
        _ => Err(format!("`{name}` is no place to read guides from")),
    }
}

/// `#rgb` or `#rrggbb`, which can stand in a stylesheet as it is.
pub fn colour(text: &str) -> Result<String, String> {
    let digits =
        text.strip_prefix('#').filter(|it| it.bytes().all(|byte| byte.is_ascii_hexdigit()));
    match digits.map(str::len) {
        Some(3 | 6) => Ok(text.to_owned()),
        _ => Err(format!("`{text}` is no colour such as `#14532d`")),
    }
}

pub fn install_keys() -> Vec<&'static str> {
    [language_ids(), OTHER_INSTALL_LINES.to_vec()].concat()
}

pub fn install_key(name: &str) -> Result<&'static str, String> {
    let other = OTHER_INSTALL_LINES.into_iter().find(|key| *key == name);
    other.map_or_else(|| language(name).map(|language| language.id), Ok)
}

pub fn language_ids() -> Vec<&'static str> {
    LANGUAGES.iter().map(|language| language.id).collect()
}

pub fn language(id: &str) -> Result<&'static Language, String> {
    Language::named(id).ok_or_else(|| format!("unknown language `{id}`"))
}

pub fn web_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| "expected a URL that starts with http:// or https://".into())
}

/// The root of a site, normalised and ending in a slash.
pub fn site_url(text: &str) -> Result<String, String> {
    let url = web_url(text)?;
    if url.query().is_some() || url.fragment().is_some() {
        return Err("the address of a site cannot have a query or a fragment".into());
    }
    if !url.username().is_empty() || url.password().is_some() {
        return Err("the address of a site is published, so it cannot hold credentials".into());
    }
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}

/// A URL that `cargo install --git` takes, and that is fit to commit.
pub fn repository_url(text: &str) -> Result<String, String> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "https" | "http" | "ssh" | "file"))
        .ok_or("expected a URL that starts with https://, http://, ssh:// or file://")?;
    if url.password().is_some() || (url.scheme() != "ssh" && !url.username().is_empty()) {
        return Err("this URL is committed, so it cannot hold credentials".into());
    }
    Ok(url.into())
}

pub fn revision(text: &str) -> Result<String, String> {
    if (7..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(text.to_owned());
    }
    Err("expected the hash of a commit, since a branch or a tag can move".into())
}

pub fn host(text: &str) -> Result<IpAddr, String> {
    if text == "localhost" {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let address = text.trim_start_matches('[').trim_end_matches(']').parse();
    address.map_err(|_| "expected an IP address or `localhost`".into())
}

pub fn glob(text: &str) -> Result<String, String> {
    globset::Glob::new(text).map(|_| text.to_owned()).map_err(|error| error.to_string())
}

/// A glob over an item's name and a field's path.
pub fn field_glob(text: &str) -> Result<String, String> {
    if !text.contains('.') {
        return Err(format!("expected an item's name and a path, such as `*.{text}`"));
    }
    glob(text)
}

pub fn package_name(text: &str) -> Result<String, String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.chars().all(is_allowed) {
        return Ok(text.to_owned());
    }
    Err("a package's name starts with a letter, and has only letters, digits, `-` and `_`".into())
}

/// The name of the package that CRDs form, or the word for a package of each API group.
pub fn crd_package(text: &str) -> Result<String, String> {
    if text == EACH_GROUP { Ok(text.to_owned()) } else { package_name(text) }
}

/// Go's import path of a folder.
pub fn import_path(text: &str) -> Result<String, String> {
    let path = text.trim_end_matches('/');
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._~".contains(c);
    let is_element = |name: &str| name.chars().all(is_allowed) && name.chars().any(|c| c != '.');
    if path.split('/').all(is_element) {
        return Ok(path.to_owned());
    }
    Err("expected an import path, such as example.com/infra/crds/go".into())
}

pub fn version(text: &str) -> Result<String, String> {
    let version = parse_version(text).map(|version| version.to_string());
    version.ok_or_else(|| format!("`{text}` is not a semantic version, such as 1.2.3"))
}

pub fn pulumi_version(text: &str) -> Result<Version, String> {
    let version = parse_version(text).filter(|version| version.major >= 3);
    version.ok_or_else(|| format!("`{text}` is not a release of Pulumi 3, such as 3.233.0"))
}
