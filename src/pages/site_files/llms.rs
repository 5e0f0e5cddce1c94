//! `llms.txt`: at the root a list of packages, and in each package a list of its Markdown versions.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::pages::content::{Emit, File};
use crate::pages::guides;
use crate::pages::reference::terraform::summary_of;
use crate::pages::reference::{description_of, display_name};
use crate::pages::routes::item_name;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::{markdown_link, markdown_text};
use crate::schema::ItemKind;

pub fn root(site: &Site, emit: &mut Emit<'_>) {
    let facts = || site.newest_versions().map(|it| &site.catalog[it.package].facts);
    let (packages, items) = if facts().all(|facts| facts.from_crds) {
        ("Kubernetes custom resources", "kind")
    } else if facts().all(|facts| facts.terraform.is_some()) {
        ("Terraform providers", "resource, data source and function")
    } else {
        ("Pulumi packages", "resource and function")
    };
    let about = format!(
        "The API of {packages}. Each package's list leads to a Markdown page for every {items}."
    );
    let mut text =
        format!("# {}\n\n> {about}\n\n## Packages\n\n", markdown_text(&site.options.title));
    for version in site.newest_versions() {
        let (package, scope) =
            (&site.catalog[version.package], Scope::neutral(site, version.package, ""));
        let description = description_of(package);
        push_link(
            &mut text,
            &scope,
            display_name(package),
            &format!("{}llms.txt", version.folder),
            description,
        );
    }
    emit(File::text("llms.txt".into(), text));
}

pub fn package(scope: &Scope<'_>, emit: &mut Emit<'_>) {
    let catalog = &scope.site.catalog;
    let (package, routes) =
        (&catalog[scope.version.package], scope.site.reference(scope.version.package));
    let mut text = format!("# {}\n", markdown_text(&package.label()));
    if let Some(description) = &package.facts.description {
        let _ = write!(text, "\n> {}\n", markdown_text(&scope.sentence(description)));
    }
    push_guides(&mut text, scope);
    let mut sections: BTreeMap<_, String> = BTreeMap::new();
    for id in routes.modules.iter().flat_map(|module| &module.items) {
        let (item, Some((module, stem))) = (catalog.item(*id), routes.page(*id)) else { continue };
        let (section, separator) = match (&item.head().terraform, id.kind) {
            (Some(definition), _) => ((definition.category as u8, definition.category.title()), ""),
            (_, ItemKind::Type) => continue,
            (_, ItemKind::Function) => ((1, "Functions"), "."),
            _ if package.facts.from_crds => ((0, "Kinds"), " "),
            _ => ((0, "Resources"), "."),
        };
        let separator = if module.name.is_empty() { "" } else { separator };
        let name = [&module.name, separator, &item_name(catalog, item)].concat();
        let (address, description) =
            (format!("{}{stem}.md", module.folder), summary_of(scope.site, *id));
        push_link(sections.entry(section).or_default(), scope, &name, &address, description);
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
