//! A package version's front page, and the small files beside it.

use serde_json::json;

use super::llms;
use crate::pages::content::{
    Emit, Entry, Fact, File, Link, Page, Section, emit_page, escaped, linked,
};
use crate::pages::reference::{contents_of, description_of, display_name, package_facts};
use crate::pages::routes::{REFERENCE, relative};
use crate::pages::scope::Scope;
use crate::pages::site::{Home, Site, version_label};
use crate::schema::{Package, PackageId};

pub fn package(site: &Site, id: PackageId, emit: &mut Emit<'_>) {
    let (package, version) = (&site.catalog[id], site.version(id));
    let scope = Scope::neutral(site, id, &version.folder);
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
    page.add(Section::prose("", "", scope.read_markdown(introduction, crate::prose::render)));
    page.add(Section::new("section-versions", "Versions", "table", version_rows(&scope, package)));
    let attribution = package.facts.attribution.as_deref().unwrap_or_default();
    page.add(Section::prose("section-attribution", "Attribution", scope.prose(attribution)));
    emit_page(page, emit);

    if version.home == Home::Newest {
        versions_script(site, package, emit);
        if let Some(folder) = &version.permanent_folder {
            let latest =
                Some(Link::new(package.label(), relative(folder, &version.folder) + "index.html"));
            let stub =
                Scope::neutral(site, id, folder).page("", "index.html", &package.label(), "");
            emit_page(Page { template: ("", "forward"), view: "", latest, ..stub }, emit);
        }
    }
    if site.options.markdown {
        llms::package(&scope, emit);
    }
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
    let about = match package.facts.from_crds {
        true => "Every kind with all its fields and rules, and a manifest to start from.",
        false => {
            "Resources, functions and types with all their properties, for every Pulumi language."
        }
    };
    let mut cards = vec![card("Reference", REFERENCE, about, contents_of(scope.site, package))];
    for view in scope.site.views(package.id) {
        let count = view.routes.folders().count();
        let contents = format!(
            "{count} {}{}",
            view.language.words.namespace,
            if count == 1 { "" } else { "s" }
        );
        cards.push(card(view.language.title, view.language.id, &view.api.title, contents));
    }
    cards
}

fn version_rows(scope: &Scope<'_>, package: &Package) -> Vec<Entry> {
    let site = scope.site;
    let row = |package: &Package| {
        let version = site.version(package.id);
        let previous = site.history.previous(package.id).filter(|_| version.is_here());
        let changes = previous.map(|previous| {
            let label = format!("Changes since {}", version_label(&site.catalog[previous]));
            linked(&escaped(&label), Some(&(scope.href(&version.folder) + "changes.html")))
        });
        let href = version.is_here().then(|| scope.href(&version.folder) + "index.html");
        Entry {
            name: version_label(package),
            href: href.unwrap_or_default(),
            badges: if version.home == Home::Newest { vec!["latest"] } else { Vec::new() },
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
    let mut rows = Vec::new();
    for package in site.catalog.versions(&newest.name) {
        let version = site.version(package.id);
        if version.is_here() {
            rows.push(json!([version_label(package), version.folder, version.permanent_folder]));
        }
    }
    rows.reverse();
    emit(File::script(format!("{}versions.js", site.version(newest.id).folder), &rows));
}
