//! A package version's front page, and the small files beside it.

use serde_json::json;

use super::llms;
use crate::pages::Site;
use crate::pages::content::{
    Emit, Entry, Fact, File, Link, Page, Scope, Section, escaped, linked, publish,
};
use crate::pages::edition::Home;
use crate::pages::history::version_label;
use crate::pages::routes::{REFERENCE, relative};
use crate::schema::{ItemKind, Package, PackageId};

pub fn package(site: &Site, id: PackageId, emit: &mut Emit<'_>) {
    let (package, edition) = (&site.catalog[id], site.edition(id));
    let scope = Scope::neutral(site, id, &edition.folder);
    let description = description_of(package);
    let mut page = Page {
        template: ("", "package"),
        title: format!("{} · {}", display_name(package), site.options.title),
        view: "",
        description: scope.sentence(description),
        facts: package_facts(package),
        ..scope.page("", "index.html", display_name(package), "package")
    };
    page.add(Section::prose("", "", scope.prose(description)));
    page.add(Section::new("section-views", "", "cards", view_cards(&scope, package)));
    let introduction = site.package_options(id).map_or("", |options| &options.introduction);
    page.add(Section::prose("", "", scope.prose(introduction)));
    page.add(Section::new("section-versions", "Versions", "table", version_rows(&scope, package)));
    let attribution = package.facts.attribution.as_deref().unwrap_or_default();
    page.add(Section::prose("section-attribution", "Attribution", scope.prose(attribution)));
    publish(page, emit);

    if edition.home == Home::Newest {
        versions_script(site, package, emit);
        if let Some(folder) = &edition.permanent_folder {
            let latest =
                Some(Link::new(package.label(), relative(folder, &edition.folder) + "index.html"));
            let stub =
                Scope::neutral(site, id, folder).page("", "index.html", &package.label(), "");
            publish(Page { template: ("", "forward"), view: "", latest, ..stub }, emit);
        }
    }
    if site.options.markdown {
        llms::package(&scope, emit);
    }
}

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

fn view_cards(scope: &Scope<'_>, package: &Package) -> Vec<Entry> {
    let card = |name: &str, id: &'static str, summary: &str, contents: String| Entry {
        name: name.to_owned(),
        href: format!("{id}/index.html"),
        kind: id,
        summary: escaped(summary),
        facts: vec![Fact::new("Contents", contents)],
        ..Entry::default()
    };
    let about =
        "Resources, functions and types with all their properties, for every Pulumi language.";
    let mut cards = vec![card("Reference", REFERENCE, about, contents_of(scope.site, package))];
    for view in scope.site.views(package.id) {
        let count = view.routes.folders().count();
        let contents = format!("{count} package{}", if count == 1 { "" } else { "s" });
        cards.push(card(view.language.title, view.language.id, &view.api.title, contents));
    }
    cards
}

fn version_rows(scope: &Scope<'_>, package: &Package) -> Vec<Entry> {
    let site = scope.site;
    let row = |version: &Package| {
        let edition = site.edition(version.id);
        let previous = site.history.previous(version.id).filter(|_| edition.is_here());
        let changes = previous.map(|previous| {
            let label = format!("Changes since {}", version_label(&site.catalog[previous]));
            linked(&escaped(&label), Some(&(scope.href(&edition.folder) + "changes.html")))
        });
        Entry {
            name: version_label(version),
            href: if edition.is_here() {
                scope.href(&edition.folder) + "index.html"
            } else {
                String::new()
            },
            badges: if edition.home == Home::Newest { vec!["latest"] } else { Vec::new() },
            summary: changes.unwrap_or_default(),
            ..Entry::default()
        }
    };
    let mut rows: Vec<_> = site.catalog.versions(&package.name).map(row).collect();
    rows.reverse();
    if rows.len() > 1 { rows } else { Vec::new() }
}

/// `versions.js`: the highest version first, each with its folder and its permanent one.
fn versions_script(site: &Site, newest: &Package, emit: &mut Emit<'_>) {
    let editions =
        site.catalog.versions(&newest.name).map(|version| (version, site.edition(version.id)));
    let mut rows: Vec<_> = editions
        .filter(|(_, edition)| edition.is_here())
        .map(|(version, edition)| {
            json!([version_label(version), edition.folder, edition.permanent_folder])
        })
        .collect();
    rows.reverse();
    emit(File::script(format!("{}versions.js", site.edition(newest.id).folder), &rows));
}
