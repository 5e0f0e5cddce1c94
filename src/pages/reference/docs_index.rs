//! The pages that list packages, modules and items in a docs site.

use super::article::Note;
use super::docs_site::package_title;
use crate::pages::content::{File, MarkdownPage};
use crate::pages::routes::CHANGES_MARKDOWN;
use crate::pages::scope::Scope;
use crate::pages::site::{Module, Site, version_label};
use crate::prose::dialect::Dialect;
use crate::prose::{self, markdown_link, markdown_text};
use crate::schema::{Origin, PackageId};

/// A package with more items lists only its modules.
const MAX_LISTED_ITEMS: usize = 200;
/// In the navigation, modules come after the root module's items.
const FIRST_MODULE_POSITION: usize = 100;

/// The list of packages. A site's only package is at its root, and needs none.
pub fn packages(site: &Site, dialect: &'static Dialect) -> Option<File> {
    let mut rows = Vec::new();
    for version in site.newest_versions() {
        if version.folder.is_empty() {
            return None;
        }
        let package = &site.catalog[version.package];
        let scope = Scope::new(site, package.id, "");
        rows.push([
            markdown_link(package.title(), &[&version.folder, dialect.index].concat()),
            markdown_text(&scope.sentence(package.description())),
        ]);
    }
    let mut page = MarkdownPage::new(dialect, dialect.index.into(), &site.options.title, None);
    page.table(["Package", "Description"], &rows);
    Some(page.finish())
}

/// A module's page. The root module's is also the package's.
pub fn module(site: &Site, dialect: &'static Dialect, id: PackageId, index: usize) -> File {
    let module = &site.reference(id).modules[index];
    let scope = Scope::new(site, id, &module.folder);
    let path = [&module.folder, dialect.index].concat();
    let mut page = if index > 0 {
        MarkdownPage::new(dialect, path, &module.name, Some(FIRST_MODULE_POSITION + index))
    } else {
        // Where the only package stands among the author's pages is not for provdoc to say.
        let position = site.newest_versions().position(|version| version.package == id);
        let position = position.filter(|_| !module.folder.is_empty()).map(|at| at + 1);
        MarkdownPage::new(dialect, path, package_title(&scope), position)
    };
    // A sidebar cuts a long domain off, and with it what tells one module from the next.
    if let Some((domain, rest)) = module.name.split_once('/').filter(|it| it.0.contains('.')) {
        page.set_link_title(&format!("{rest} ({domain})"));
    }
    if index == 0 {
        add_package(&mut page, &scope);
    }
    add_items(&mut page, &scope, module, true);
    if index == 0 {
        add_modules(&mut page, &scope);
    }
    site.source(id).add_to_index(site, index, &mut page);
    page.finish()
}

fn add_package(page: &mut MarkdownPage, scope: &Scope<'_>) {
    let package = &scope.site.catalog[scope.version.package];
    page.blocks(&scope.read(package.description(), prose::markdown), 0);
    let version = package.version.as_ref().map(|_| version_label(package));
    let mut facts = vec![Note::text("Version", version.unwrap_or_default())];
    for (label, value) in scope.site.source(package.id).facts() {
        facts.push(Note::text(label, value));
    }
    let facts = facts.iter().filter(|fact| !fact.is_empty());
    page.lines(facts.map(|fact| format!("_{}:_ {}", fact.label, markdown_text(&fact.text))), 0);
    if scope.site.catalog.previous(package.id).is_some() {
        page.blocks(&markdown_link("What changed in each version", CHANGES_MARKDOWN), 0);
    }
}

fn add_modules(page: &mut MarkdownPage, scope: &Scope<'_>) {
    let site = scope.site;
    let package = scope.version.package;
    let modules = &site.reference(package).modules[1..];
    let link = |module: &Module| {
        markdown_link(&module.name, &scope.href(&site.reference(package).index(module)))
    };
    let items = modules.iter().flat_map(|module| &module.items);
    if items.filter(|id| site.reference(package).page(**id).is_some()).count() > MAX_LISTED_ITEMS {
        page.heading(2, site.catalog[package].words.modules, "section-modules");
        let links: Vec<_> = modules.iter().map(|module| format!("- {}", link(module))).collect();
        return page.blocks(&links.join("\n"), 0);
    }
    for module in modules {
        page.heading(2, &link(module), "");
        add_items(page, scope, module, false);
    }
}

/// A table for each label that the module's items stand under.
fn add_items(page: &mut MarkdownPage, scope: &Scope<'_>, module: &Module, has_headings: bool) {
    let site = scope.site;
    let package = scope.version.package;
    let mut items = site.source(package).sidebar(site, module);
    items.retain(|(id, _)| site.reference(package).page(*id).is_some());
    for group in items.chunk_by(|a, b| a.1 == b.1) {
        let mut rows = Vec::new();
        for (id, _) in group {
            let item = site.catalog.item(*id);
            let href = scope.origin_href(Origin::item(*id)).unwrap_or_default();
            let mut name = markdown_link(item.name, &href);
            if item.words.noun != site.catalog.item(group[0].0).words.noun {
                name += &format!(" ({})", item.words.noun);
            }
            name.extend(item.deprecation.map(|_| " _deprecated_"));
            rows.push([name, markdown_text(&scope.sentence(site.summary(*id)))]);
        }
        let label = group[0].1;
        if has_headings && !label.is_empty() {
            page.heading(2, &markdown_text(label), "");
        }
        let noun = site.catalog.item(group[0].0).words.noun;
        page.table([&(noun[..1].to_uppercase() + &noun[1..]), "Description"], &rows);
    }
}
