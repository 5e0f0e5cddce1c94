//! A built site, read as a visitor would.

use std::collections::{BTreeMap, HashSet};
use std::io::Read;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::ZlibDecoder;
use percent_encoding::percent_decode_str;
use regex::Regex;

use crate::support::Project;

pub struct Site(pub BTreeMap<String, String>);

static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new("<[^<>]*>").unwrap());
static ATTRIBUTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#" (id|href|src)="([^"]*)""#).unwrap());

fn unescaped(html: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];
    entities
        .iter()
        .fold(html.to_owned(), |text, (entity, character)| text.replace(entity, character))
}

/// A file as text. The shards of the search index are unpacked, so that no test overlooks them.
pub fn readable(path: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let packed = text.strip_prefix("provdoc(\"").and_then(|rest| rest.strip_suffix("\")\n"));
    let Some(packed) = packed.filter(|_| path.contains("_search/")) else { return text };
    let mut json = String::new();
    ZlibDecoder::new(&BASE64_STANDARD.decode(packed).unwrap()[..])
        .read_to_string(&mut json)
        .unwrap();
    format!("provdoc({json})\n")
}

impl Site {
    pub fn build(project: &Project, flags: &[&str]) -> Self {
        project.ok(&[&["build"], flags].concat());
        let text = |(path, bytes): (String, Vec<u8>)| (path.clone(), readable(&path, &bytes));
        Self(project.files("site").into_iter().map(text).collect())
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    #[track_caller]
    pub fn html(&self, path: &str) -> &str {
        self.0.get(path).unwrap_or_else(|| {
            panic!("no {path} among {:#?}", self.0.keys().take(300).collect::<Vec<_>>())
        })
    }

    /// A page's words, with white space folded.
    #[track_caller]
    pub fn text(&self, path: &str) -> String {
        unescaped(&TAG.replace_all(self.html(path), ""))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn pages(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|path| path.ends_with(".html"))
    }

    fn attributes(&self, path: &str) -> Vec<(String, String)> {
        let tags = TAG.find_iter(self.html(path)).filter(|tag| tag.as_str().contains("=\""));
        let found = tags.flat_map(|tag| ATTRIBUTE.captures_iter(tag.as_str()));
        found.map(|found| (found[1].to_owned(), unescaped(&found[2]))).collect()
    }

    pub fn ids(&self, path: &str) -> Vec<String> {
        self.attributes(path)
            .into_iter()
            .filter(|(name, _)| name == "id")
            .map(|(_, id)| id)
            .collect()
    }

    /// A page's links, those inside the site as addresses from its root.
    pub fn links(&self, path: &str) -> Vec<String> {
        let base = url::Url::parse("https://site.invalid/prefix/").unwrap();
        let resolve = |(_, href): (String, String)| {
            let url = base.join(path).unwrap().join(&href).unwrap();
            let inside = url.as_str().strip_prefix(base.as_str());
            inside.map_or(href, |address| {
                percent_decode_str(address).decode_utf8_lossy().into_owned()
            })
        };
        self.attributes(path).into_iter().filter(|(name, _)| name != "id").map(resolve).collect()
    }

    #[track_caller]
    pub fn assert_links(&self, path: &str, target: &str) {
        let links = self.links(path);
        assert!(
            links.iter().any(|link| link == target),
            "{path} has no link to {target}: {links:#?}"
        );
    }

    /// No dead link or anchor, no id twice, no page over 2 MiB, no paths that differ only by case.
    #[track_caller]
    pub fn assert_sound(&self) {
        let lower: HashSet<_> = self.0.keys().map(|path| path.to_lowercase()).collect();
        assert_eq!(lower.len(), self.0.len());
        let mut anchors = BTreeMap::new();
        for page in self.pages() {
            assert!(self.html(page).len() <= 2 << 20, "{page} has {} bytes", self.html(page).len());
            assert!(page.split('/').all(|name| name.len() <= 255), "{page}");
            let ids = self.ids(page);
            assert_eq!(
                anchors
                    .entry(page)
                    .or_insert_with(|| HashSet::<String>::from_iter(ids.clone()))
                    .len(),
                ids.len(),
                "{page}"
            );
        }
        for page in self.pages().filter(|page| *page != "404.html") {
            for link in self.links(page).iter().filter(|link| !link.starts_with("http")) {
                let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
                assert!(self.has(file), "{page} links to {link}");
                assert!(
                    anchor.is_empty() || anchors[file].contains(anchor),
                    "{page} links to {link}"
                );
            }
        }
    }
}
