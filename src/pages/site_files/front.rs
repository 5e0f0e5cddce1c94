//! The files at the site's root.

use itertools::Itertools;

use super::package::{VIEWS_SECTION, front_page};
use super::{introduction, llms};
use crate::pages::content::{Card, Emit, Fact, File, Label, Page, Section, emit_page, escaped};
use crate::pages::guides;
use crate::pages::routes::image_path;
use crate::pages::scope::Scope;
use crate::pages::site::{PackageVersion, Site, version_label};

const PACKAGES_SECTION: &str = "section-packages";
const MAX_NAMED_MODULES: usize = 3;

pub fn front(site: &Site, emit: &mut Emit<'_>) {
    let title = &site.options.title;
    let page = |name: &'static str, heading: &str| Page {
        template: ("", name),
        path: format!("{name}.html"),
        title: if heading == title { title.clone() } else { format!("{heading} · {title}") },
        heading: heading.to_owned(),
        ..Page::default()
    };

    let versions: Vec<_> = site.newest_versions().collect();
    let mut index = if let [only] = versions[..] {
        let mut front = front_page(&Scope::new(site, only.package, ""));
        // This is the anchor of the site's ways in, however many packages it has.
        for section in front.sections.iter_mut().filter(|section| section.id == VIEWS_SECTION) {
            section.id = PACKAGES_SECTION.into();
        }
        Page { template: ("", "index"), ..front }
    } else {
        let cards: Vec<_> = versions.iter().map(|version| card(site, version)).collect();
        let names: Vec<_> = cards.iter().take(5).map(|card| card.label.name.as_str()).collect();
        let description = format!("The API of {}.", names.join(", "));
        let sections = vec![Section::cards(PACKAGES_SECTION, cards)];
        Page { description, sections, ..page("index", title) }
    };
    introduction::add(site, &mut index);
    emit_page(index, emit);
    emit_page(page("search", "Search"), emit);
    emit_page(page("404", "Page not found"), emit);

    emit(File::text(".nojekyll".into(), String::new()));
    if site.options.markdown {
        llms::root(site, emit);
    }
}

fn card(site: &Site, version: &PackageVersion) -> Card {
    let package = &site.catalog[version.package];
    let scope = Scope::new(site, version.package, "");
    let mut views = scope.views(None);
    views[0].href = format!("{}index.html", site.reference(package.id).modules[0].folder);
    Card {
        label: Label::link(package.title(), format!("{}index.html", version.folder)),
        note: package.version.as_ref().map(|_| version_label(package)).unwrap_or_default(),
        logo: site.logo(package.id).map(image_path).unwrap_or_default(),
        summary: summary(&scope),
        facts: vec![Fact::new("Contents", site.source(package.id).contents(site))],
        views,
        ..Card::default()
    }
}

/// A sentence that tells a package from the others: its own, its introduction's, or its modules.
fn summary(scope: &Scope<'_>) -> String {
    let site = scope.site;
    let package = &site.catalog[scope.version.package];
    let description = scope.sentence_html(package.description());
    if !package.about.description.is_empty() {
        return description;
    }
    if let Some((guide, _)) = guides::introduction(scope, [package.title(), &package.name]) {
        let sentence = guides::sentence(guide);
        if !sentence.is_empty() {
            return escaped(&sentence);
        }
    }
    let modules = site.reference(package.id).modules[1..].iter();
    let names: Vec<_> =
        modules.filter_map(|module| module.name.split('/').next()).dedup().collect();
    if names.is_empty() {
        return description;
    }
    let named = escaped(&names.iter().take(MAX_NAMED_MODULES).join(", "));
    let rest = if names.len() > MAX_NAMED_MODULES { " and more" } else { "" };
    format!("{} in {named}{rest}.", description.trim_end_matches('.'))
}
