//! `llms.txt`: at the root a list of packages, and in each package a list of its Markdown versions.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;

use crate::pages::content::{Emit, File};
use crate::pages::guides;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::{markdown_link, markdown_text};
use crate::schema::ItemKind;

pub fn root(site: &Site, emit: &mut Emit<'_>) {
    let words: Vec<_> =
        site.newest_versions().map(|version| site.catalog[version.package].words).collect();
    let packages = words.iter().map(|words| words.packages).unique().join(" and ");
    let items = words.iter().map(|words| words.paged_items).all_equal_value().unwrap_or("item");
    let about = format!(
        "The API of {packages}. Each package's list leads to a Markdown page for every {items}."
    );
    let mut text =
        format!("# {}\n\n> {about}\n\n## Packages\n\n", markdown_text(&site.options.title));
    for version in site.newest_versions() {
        let package = &site.catalog[version.package];
        let scope = Scope::new(site, version.package, "");
        let address = format!("{}llms.txt", version.folder);
        push_link(&mut text, &scope, package.title(), &address, package.description());
    }
    emit(File::text("llms.txt".into(), text));
}

pub fn package(scope: &Scope<'_>, emit: &mut Emit<'_>) {
    let package = &scope.site.catalog[scope.version.package];
    let routes = scope.site.reference(package.id);
    let mut text = format!("# {}\n", markdown_text(&package.label()));
    if !package.about.description.is_empty() {
        _ = write!(text, "\n> {}\n", markdown_text(&scope.sentence(&package.about.description)));
    }
    push_guides(&mut text, scope);
    let mut sections: BTreeMap<_, String> = BTreeMap::new();
    for id in routes.modules.iter().flat_map(|module| &module.items).copied() {
        let Some((module, stem)) = routes.page(id).filter(|_| id.kind != ItemKind::Type) else {
            continue;
        };
        let item = package.item(id);
        let separator = if module.name.is_empty() { "" } else { package.words.module_separator };
        let name = [&module.name, separator, item.name].concat();
        let address = format!("{}{stem}.md", module.folder);
        let links = sections.entry(item.words.group).or_default();
        push_link(links, scope, &name, &address, scope.site.summary(id));
    }
    for ((_, title), links) in sections {
        _ = write!(text, "\n## {title}\n\n{links}");
    }
    emit(File::text(format!("{}llms.txt", scope.folder), text));
}

fn push_guides(text: &mut String, scope: &Scope<'_>) {
    let routes = scope.site.guide_routes(scope.version.package);
    let introduction = routes.and_then(|routes| routes.guides.introduction.as_ref());
    let introduction =
        introduction.map(|it| ("Introduction", it, format!("{}index", scope.folder)));
    let pages = scope.site.guides(scope.version.package).into_iter();
    let pages = pages.map(|(guide, stem)| (guide.title.as_str(), guide, stem));
    for (number, (title, guide, stem)) in introduction.into_iter().chain(pages).enumerate() {
        text.extend((number == 0).then_some("\n## Guides\n\n"));
        push_link(
            text,
            scope,
            title,
            &format!("{stem}.md"),
            &markdown_text(&guides::sentence(guide)),
        );
    }
}

fn push_link(text: &mut String, scope: &Scope<'_>, name: &str, address: &str, description: &str) {
    let href = scope
        .site
        .options
        .base_url
        .as_ref()
        .map_or_else(|| scope.href(address), |base| format!("{base}{address}"));
    let sentence = markdown_text(&scope.sentence(description));
    let separator = if sentence.is_empty() { "" } else { ": " };
    let _ = writeln!(text, "- {}{separator}{sentence}", markdown_link(name, &href));
}
