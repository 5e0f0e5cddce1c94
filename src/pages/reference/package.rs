//! What is said of a package as a whole: its name, description, facts and contents.

use std::collections::BTreeSet;

use crate::pages::content::{Fact, escaped, linked};
use crate::pages::site::{Site, version_label};
use crate::schema::{ItemId, Package};

pub fn display_name(package: &Package) -> &str {
    package
        .facts
        .display_name
        .as_deref()
        .filter(|name| !name.trim().is_empty())
        .unwrap_or(&package.name)
}

pub fn description_of(package: &Package) -> &str {
    let fallback = match &package.facts {
        facts if facts.from_crds => "Kubernetes custom resources.",
        facts if facts.terraform.is_some() => "A provider for Terraform and OpenTofu.",
        _ => "",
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
        ("Source", facts.terraform.as_ref().and_then(|provider| provider.source.as_deref())),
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

/// `3 resources, 1 function`.
fn contents_line(counts: impl IntoIterator<Item = (usize, &'static str)>) -> String {
    let part = |(count, word)| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
    let parts = counts.into_iter().filter(|(count, _)| *count > 0);
    parts.map(part).collect::<Vec<_>>().join(", ")
}

pub fn item_counts(items: impl Iterator<Item = ItemId>) -> String {
    let mut counts = [0; 3];
    items.for_each(|item| counts[item.kind as usize] += 1);
    contents_line(counts.into_iter().zip(["resource", "function", "type"]))
}

pub fn contents_of(site: &Site, package: &Package) -> String {
    let modules = &site.reference(package.id).modules;
    let items = modules.iter().flat_map(|module| &module.items).copied();
    if package.facts.terraform.is_some() {
        return super::terraform::contents(package);
    } else if !package.facts.from_crds {
        return item_counts(items.filter(|item| *item != package.provider().head.id));
    }
    let kinds = items.filter_map(|item| site.catalog.resource(item).kind.as_ref());
    let kinds: BTreeSet<_> = kinds.map(|kind| (&kind.crd.group, &kind.crd.kind)).collect();
    let groups: BTreeSet<_> = kinds.iter().map(|(group, _)| group).collect();
    contents_line([(groups.len(), "group"), (kinds.len(), "kind")])
}
