//! `llms.txt`: at the root a list of packages, and in each package a list of its Markdown versions.

use std::fmt::Write;

use crate::pages::content::{Emit, File};
use crate::pages::reference::{description_of, display_name};
use crate::pages::routes::item_name;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::{markdown_link, markdown_text};
use crate::schema::ItemKind;

pub fn root(site: &Site, emit: &mut Emit<'_>) {
    let about = match site.newest_versions().all(|it| site.catalog[it.package].facts.from_crds) {
        true => {
            "The API of Kubernetes custom resources. Each package's list leads to a Markdown page for every kind."
        }
        false => {
            "The API of Pulumi packages. Each package's list leads to a Markdown page for every resource and function."
        }
    };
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
    let (resources, separator) =
        if package.facts.from_crds { ("Kinds", " ") } else { ("Resources", ".") };
    for (kind, title) in [(ItemKind::Resource, resources), (ItemKind::Function, "Functions")] {
        let mut items = routes
            .modules
            .iter()
            .flat_map(|module| &module.items)
            .filter(|item| item.kind == kind)
            .peekable();
        text.extend(items.peek().map(|_| format!("\n## {title}\n\n")));
        for (item, (module, stem)) in
            items.filter_map(|id| Some((catalog.item(*id), routes.page(*id)?)))
        {
            let name = format!(
                "{}{}{}",
                module.name,
                if module.name.is_empty() { "" } else { separator },
                item_name(catalog, item)
            );
            push_link(
                &mut text,
                scope,
                &name,
                &format!("{}{stem}.md", module.folder),
                &item.head().description,
            );
        }
    }
    emit(File::text(format!("{}llms.txt", scope.folder), text));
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
