//! What is said of a package as a whole: its name, description, facts and contents.

use crate::pages::content::{Fact, escaped, linked};
use crate::pages::site::{Site, version_label};
use crate::schema::{ItemKind, Package};

pub fn display_name(package: &Package) -> &str {
    package
        .facts
        .display_name
        .as_deref()
        .filter(|name| !name.trim().is_empty())
        .unwrap_or(&package.name)
}

pub fn description_of(package: &Package) -> &str {
    let fallback = if package.facts.from_crds {
        "Kubernetes custom resources, as crd2pulumi offers them to Pulumi programs."
    } else {
        ""
    };
    package.facts.description.as_deref().filter(|text| !text.is_empty()).unwrap_or(fallback)
}

pub fn package_facts(package: &Package) -> Vec<Fact> {
    let facts = &package.facts;
    let version = package.version.as_ref().map(|_| version_label(package));
    let base = facts.parameterization.as_ref().or(facts.extension_parameterization.as_ref()).map(
        |found| {
            let base = &found.base_provider;
            format!("{} {}", base.name, base.version.as_deref().unwrap_or_default())
        },
    );
    let keywords: Vec<_> = facts
        .keywords
        .iter()
        .filter(|word| !word.starts_with("category/") && !word.starts_with("kind/"))
        .cloned()
        .collect();
    let all = [
        ("Version", version.as_deref()),
        ("Publisher", facts.publisher.as_deref()),
        ("Namespace", facts.namespace.as_deref()),
        ("License", facts.license.as_deref()),
        ("Base provider", base.as_deref()),
        ("Repository", facts.repository.as_deref()),
        ("Home page", facts.homepage.as_deref()),
        ("Keywords", Some(&keywords.join(", "))),
    ];
    let fact = |(label, value): (&str, Option<&str>)| {
        Some(Fact::new(label, text_or_link(value.filter(|value| !value.is_empty())?)))
    };
    all.into_iter().filter_map(fact).collect()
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

/// `3 resources, 1 function`, from the numbers of resources, functions and types.
pub fn contents_line(counts: [usize; 3]) -> String {
    let part = |(count, word): (usize, &str)| {
        format!("{count} {word}{}", if count == 1 { "" } else { "s" })
    };
    let parts =
        counts.into_iter().zip(["resource", "function", "type"]).filter(|(count, _)| *count > 0);
    parts.map(part).collect::<Vec<_>>().join(", ")
}

pub fn contents_of(site: &Site, package: &Package) -> String {
    let items = || site.reference(package.id).modules.iter().flat_map(|module| &module.items);
    let count = |kind| {
        items().filter(|item| item.kind == kind && **item != package.provider().head.id).count()
    };
    contents_line([ItemKind::Resource, ItemKind::Function, ItemKind::Type].map(count))
}
