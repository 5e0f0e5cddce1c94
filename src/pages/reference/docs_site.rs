//! An article as a page of a docs site.

use std::fmt::Write;

use super::article::{Article, Body, Chapter, Note};
use super::docs_fields::{FieldWriter, add_deprecations, add_texts, note_line};
use super::html::own_page;
use super::repeats::Repeats;
use crate::pages::content::{File, MarkdownPage};
use crate::pages::scope::Scope;
use crate::pages::site::Module;
use crate::prose::dialect::Dialect;
use crate::prose::{markdown_link, markdown_text};
use crate::schema::{ItemId, Origin};

/// The page of an item that has one. `scope` is of its folder.
pub fn page(scope: &Scope<'_>, dialect: &'static Dialect, id: ItemId, article: &Article) -> File {
    let item = scope.site.catalog.item(id);
    let (module, stem) = own_page(scope, id);
    // A data source may have the name of a resource, and stands beside it in the navigation.
    let mut title = item.name.to_owned();
    if item.words.keyword != "resource" && !item.name.eq_ignore_ascii_case(item.words.noun) {
        _ = write!(title, " ({})", item.words.noun);
    }
    // Numbering every page would change many whenever an item is added.
    let position = 1 + usize::from(item.words.group.0);
    let path = format!("{}{stem}.md", module.folder);
    let mut page = MarkdownPage::new(dialect, path, &title, Some(position));
    // GitHub has no navigation, and one that is written by hand for MkDocs may have only the index.
    if dialect.position_key.is_none() {
        page.blocks(&way_up(scope, module), 0);
    }

    let added = Note::text("Added in", scope.added(Some(Origin::item(id))));
    let marks = Note::text("Marks", article.overview.label.badges.join(", "));
    let facts = article.facts.iter().chain([&added, &marks]).chain(&article.overview.notes);
    page.lines(facts.filter_map(note_line), 0);
    add_deprecations(&mut page, &article.overview, 0);
    add_texts(&mut page, &article.overview.descriptions);
    add_chapters(&mut page, scope, &article.chapters);
    page.finish()
}

/// Links to the indexes above an item's page.
fn way_up(scope: &Scope<'_>, module: &Module) -> String {
    let package = scope.version.package;
    let routes = scope.site.reference(package);
    let link =
        |title: &str, module: &Module| markdown_link(title, &scope.href(&routes.index(module)));
    let mut links = link(package_title(scope), &routes.modules[0]);
    if !module.name.is_empty() {
        links.extend([" › ", &link(&module.name, module)]);
    }
    links
}

/// That of the package's index. A site's only package is at its root, and has the site's title.
pub fn package_title<'a>(scope: &Scope<'a>) -> &'a str {
    let site = scope.site;
    let is_alone = scope.version.folder.is_empty();
    if is_alone { &site.options.title } else { site.catalog[scope.version.package].title() }
}

pub fn add_chapters(page: &mut MarkdownPage, scope: &Scope<'_>, chapters: &[Chapter]) {
    let repeats = &Repeats::new(chapters);
    for chapter in chapters.iter().filter(|chapter| !is_empty(chapter)) {
        if !chapter.title.is_empty() {
            page.heading(2, &markdown_text(&chapter.title), &chapter.id);
        }
        match &chapter.body {
            Body::Text(texts) => add_texts(page, texts),
            Body::Properties(fields) | Body::Tree(fields) => {
                FieldWriter { page, scope, repeats }.tree(fields);
            }
            Body::Notes(notes) => page.list(notes.iter().filter_map(note_line)),
            Body::Links(rows) => {
                page.list(rows.iter().map(|row| markdown_link(&row.label.name, &row.label.href)));
            }
        }
    }
}

fn is_empty(chapter: &Chapter) -> bool {
    match &chapter.body {
        Body::Text(texts) => texts.iter().all(|text| text.markdown.is_empty()),
        Body::Properties(fields) | Body::Tree(fields) => fields.is_empty(),
        Body::Notes(notes) => notes.iter().all(Note::is_empty),
        Body::Links(rows) => rows.is_empty(),
    }
}
