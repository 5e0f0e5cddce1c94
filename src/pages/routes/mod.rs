//! Addresses. They follow from names, are legal on every file system, and never collide.
//!
//! A folder's address ends in a slash, and a *stem* is a file's name without its extension.

mod field_filter;
mod outline;
mod path_anchors;
mod properties;
mod shared_tree;
mod slug;

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub use field_filter::FieldFilter;
pub use outline::{Branch, Node, Outline};
pub use path_anchors::PathAnchors;
pub use properties::{
    MAX_LINKED_PROPERTIES, anchor, in_reading_order, setting_anchor, side_section, value_anchor,
    value_name, value_text,
};
pub use shared_tree::{SharedField, SharedTree};
pub use slug::{Names, overload_slug};

use crate::files::Asset;

/// The folder of Reference, and its name among the views.
pub const REFERENCE: &str = "reference";
/// A version's changes since the one before it, and from it to the latest.
pub const CHANGES: &str = "changes.html";
pub const UPGRADE: &str = "upgrade.html";
/// In a docs site, the changes of all versions.
pub const CHANGES_MARKDOWN: &str = "changes.md";

/// Appends the link from the folder `from` to the address `to`, which may be on another site.
pub fn push_relative(link: &mut String, from: &str, to: &str) {
    // No address inside a site has a colon.
    if to.starts_with("http:") || to.starts_with("https:") {
        return link.push_str(to);
    }
    let same = from.bytes().zip(to.bytes()).take_while(|(a, b)| a == b).count();
    let shared =
        from.as_bytes()[..same].iter().rposition(|&byte| byte == b'/').map_or(0, |at| at + 1);
    for _ in from[shared..].bytes().filter(|&byte| byte == b'/') {
        link.push_str("../");
    }
    link.push_str(&to[shared..]);
}

pub fn relative(from: &str, to: &str) -> String {
    let mut link = String::with_capacity(to.len() + 24);
    push_relative(&mut link, from, to);
    link
}

/// Text as a part of a URL that needs no further escaping in HTML or Markdown.
pub fn url_part(text: &str) -> Cow<'_, str> {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    utf8_percent_encode(text, ESCAPED).into()
}

pub fn with_anchor(mut address: String, anchor: &str) -> String {
    if !anchor.is_empty() {
        address.reserve(1 + anchor.len());
        address.extend(["#", &url_part(anchor)]);
    }
    address
}

/// What the names of the JSON and YAML files beside a page start with, in one case or another.
pub fn data_file_stem(page_stem: &str) -> String {
    let name = page_stem.strip_prefix("resource.").filter(|name| !name.contains('.'));
    Names::default().claim(&name.map_or_else(|| page_stem.replace('.', "~"), str::to_owned), 200)
}

/// The address of an image that belongs to no one version.
pub fn image_path(image: &Asset) -> String {
    format!("_assets/image-{:016x}.{}", image.hash(), image.extension())
}

/// Every start of `path` that could be the stem of the page that `path` belongs with.
pub fn stems(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices(['.', '~', '/']).map(|(at, _)| &path[..at])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_climb_only_as_far_as_they_must() {
        assert_eq!(relative("a/go/", "a/go/T.html"), "T.html");
        assert_eq!(relative("a/go/net/", "a/go/network/T.html"), "../network/T.html");
        assert_eq!(relative("a/go/", "index.html"), "../../index.html");
        assert_eq!(relative("", "a/index.html"), "a/index.html");
        assert_eq!(relative("a/", "https://example.com/b/"), "https://example.com/b/");
    }
}
