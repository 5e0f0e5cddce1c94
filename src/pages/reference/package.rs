//! The facts that stand under a package's name.

use crate::pages::content::{Fact, escaped, linked};
use crate::pages::site::{source_of, version_label};
use crate::schema::Package;

pub fn package_facts(package: &Package) -> Vec<Fact> {
    let mut facts = Vec::new();
    if package.version.is_some() {
        facts.push(Fact::new("Version", escaped(&version_label(package))));
    }
    for (label, value) in source_of(package).facts() {
        if !value.is_empty() {
            facts.push(Fact::new(label, text_or_link(&value)));
        }
    }
    facts
}

fn text_or_link(text: &str) -> String {
    match url::Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => {
            let label = text.split_once("://").map_or(text, |(_, rest)| rest);
            linked(&escaped(label), Some(&escaped(url.as_str())))
        }
        _ => escaped(text),
    }
}
