//! A package version's front page, and the small files beside it.

use itertools::Itertools;
use serde_json::json;

use super::{changes, contents, llms};
use crate::pages::content::{
    Card, Emit, Fact, File, Label, Page, Section, TableRow, emit_page, escaped,
};
use crate::pages::guides;
use crate::pages::reference::{install_tabs, package_facts};
use crate::pages::routes::{REFERENCE, image_path};
use crate::pages::scope::Scope;
use crate::pages::site::{Home, Site, version_label};
use crate::schema::{Package, PackageId};

pub const VIEWS_SECTION: &str = "section-views";

/// The front page, for any folder: a site of one package also has it at its root.
pub fn front_page(scope: &Scope<'_>) -> Page {
    let site = scope.site;
    let package = &site.catalog[scope.version.package];
    let name = package.title();
    let introduction = guides::introduction(scope, [name, &package.name]);
    // The words that stand in for a missing description add nothing to an introduction.
    let description =
        if introduction.is_some() { &package.about.description } else { package.description() };
    let mut page = Page {
        template: ("", "package"),
        title: if name == site.options.title {
            name.to_owned()
        } else {
            format!("{name} · {}", site.options.title)
        },
        view: "",
        home: scope.version.folder.clone(),
        description: scope.sentence(description),
        logo: site.logo(package.id).map(|it| scope.href(&image_path(it))).unwrap_or_default(),
        facts: package_facts(package),
        ..scope.page("", "index.html", name, "package")
    };
    if let Some(date) = changes::date(package) {
        // After the version, which every release has.
        page.facts.insert(1, Fact::new("Released", date));
    }
    page.add(Section::prose("", "", scope.prose(description)));
    page.add(Section::cards(VIEWS_SECTION, view_cards(scope, package)));
    page.add(Section::prose("section-install", "Install", install_tabs(site, package)));
    if let Some((guide, mut section)) = introduction {
        // Without a heading, its opening words would seem to be about installing.
        let opens_with_words = guide.outline.sections.first().is_some_and(|it| !it.text.is_empty());
        if opens_with_words && page.sections.last().is_some_and(|last| !last.title.is_empty()) {
            section.id = "section-overview".into();
            section.title = "Overview".into();
        }
        if page.description.is_empty() {
            page.description = guides::sentence(guide);
        }
        page.add(section);
    }
    page.add(contents::guides(scope));
    page.add(contents::items(scope));
    page.add(contents::modules(scope));
    page.add(changes::news(scope));
    page.add(Section::table("section-versions", "Versions", version_rows(scope, package)));
    let attribution = &package.about.attribution;
    page.add(Section::prose("section-attribution", "Attribution", scope.prose(attribution)));
    page
}

pub fn package(site: &Site, id: PackageId, emit: &mut Emit<'_>) {
    let package = &site.catalog[id];
    let version = site.version(id);
    let scope = Scope::new(site, id, &version.folder);
    emit_page(front_page(&scope), emit);
    guides::beside_front_page(&scope, emit);
    if version.home == Home::Newest {
        versions_script(site, package, emit);
        if let Some(folder) = &version.permanent_folder {
            emit_page(Scope::new(site, id, folder).forward("index.html"), emit);
        }
    }
    if site.options.markdown {
        llms::package(&scope, emit);
    }
}

fn view_cards(scope: &Scope<'_>, package: &Package) -> Vec<Card> {
    let card = |name: &str, id: &'static str, summary: &str, contents: String| Card {
        label: Label::link(name, format!("{}{id}/index.html", scope.href(&scope.version.folder))),
        view: id,
        summary: escaped(summary),
        facts: vec![Fact::new("Contents", contents)],
        ..Card::default()
    };
    let contents = scope.site.source(package.id).contents(scope.site);
    let mut cards = vec![card("Reference", REFERENCE, package.words.reference, contents)];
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

fn version_rows(scope: &Scope<'_>, package: &Package) -> Vec<TableRow> {
    let site = scope.site;
    let row = |package: &Package| {
        let version = site.version(package.id);
        let label = match site.catalog.previous(package.id) {
            Some(previous) => format!("Changes since {}", version_label(&site.catalog[previous])),
            None => "First version".to_owned(),
        };
        let facts = [
            changes::date(package),
            changes::changes_link(scope, package.id, &label),
            changes::upgrade_link(scope, package, "Upgrade to the latest"),
        ];
        let href = version.is_here().then(|| scope.href(&version.folder) + "index.html");
        let badges = match version.home {
            Home::Newest => vec!["latest"],
            _ if package.version.is_none() => vec!["preview"],
            _ => Vec::new(),
        };
        let label =
            Label { badges, ..Label::link(version_label(package), href.unwrap_or_default()) };
        TableRow::new(label, facts.into_iter().flatten().join(" · "))
    };
    if !site.catalog.has_history(package) {
        return Vec::new();
    }
    site.catalog.versions(&package.name).iter().rev().map(row).collect()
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
