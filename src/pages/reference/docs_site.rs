//! An article as a page of a docs site.
//!
//! A tree of fields becomes a list for each object, under a heading with that object's path.

use std::fmt::Write;

use super::article::{Article, Body, Chapter, Field, Note};
use super::html::own_page;
use super::text::Text;
use crate::pages::content::{File, MarkdownPage};
use crate::pages::routes::with_anchor;
use crate::pages::scope::Scope;
use crate::prose::dialect::Dialect;
use crate::prose::{self, markdown_code, markdown_link, markdown_text};
use crate::schema::{ItemId, Origin, join_path};

/// An object with so few fields, and none inside those, needs no heading of its own.
const MAX_NESTED_FIELDS: usize = 4;
/// Objects down to this depth get the headings that a table of contents shows.
const MAX_LISTED_DEPTH: usize = 2;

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

    let added = Note::text("Added in", scope.added(Some(Origin::item(id))));
    let marks = Note::text("Marks", article.overview.label.badges.join(", "));
    let facts = article.facts.iter().chain([&added, &marks]).chain(&article.overview.notes);
    page.lines(facts.filter_map(note_line), 0);
    add_deprecations(&mut page, &article.overview, 0);
    add_texts(&mut page, &article.overview.descriptions);
    for chapter in &article.chapters {
        add_chapter(&mut page, scope, chapter);
    }
    page.finish()
}

pub fn add_chapter(page: &mut MarkdownPage, scope: &Scope<'_>, chapter: &Chapter) {
    let is_empty = match &chapter.body {
        Body::Text(texts) => texts.iter().all(|text| text.markdown.is_empty()),
        Body::Properties(fields) | Body::Tree(fields) => fields.is_empty(),
        Body::Notes(notes) => notes.iter().all(Note::is_empty),
        Body::Links(rows) => rows.is_empty(),
    };
    if is_empty {
        return;
    }
    if !chapter.title.is_empty() {
        page.heading(2, &markdown_text(&chapter.title), &chapter.id);
    }
    match &chapter.body {
        Body::Text(texts) => add_texts(page, texts),
        Body::Properties(fields) | Body::Tree(fields) => add_object(page, scope, fields, "", 1),
        Body::Notes(notes) => add_list(page, notes.iter().filter_map(note_line)),
        Body::Links(rows) => {
            add_list(page, rows.iter().map(|row| markdown_link(&row.label.name, &row.label.href)));
        }
    }
}

fn add_list(page: &mut MarkdownPage, lines: impl Iterator<Item = String>) {
    let items: Vec<_> = lines.map(|line| format!("- {line}")).collect();
    page.blocks(&items.join("\n"), 0);
}

fn add_texts(page: &mut MarkdownPage, texts: &[Text]) {
    for text in texts {
        text.other_ids.iter().for_each(|id| page.anchor(id));
        page.blocks_with_ids(&text.markdown, &text.heading_ids);
    }
}

fn children(field: &Field) -> &[Field] {
    field.inner.as_ref().map_or(&[], |inner| &inner.fields)
}

fn has_heading(field: &Field) -> bool {
    let fields = children(field);
    fields.len() > MAX_NESTED_FIELDS || fields.iter().any(|inner| !children(inner).is_empty())
}

/// The list of an object's fields, and then the same for each object among them.
fn add_object(
    page: &mut MarkdownPage,
    scope: &Scope<'_>,
    fields: &[Field],
    path: &str,
    depth: usize,
) {
    add_entries(page, scope, fields, 0);
    for field in fields.iter().filter(|field| has_heading(field)) {
        let path = join_path(path, &field.label.name);
        let level = if depth <= MAX_LISTED_DEPTH { 3 } else { 4 };
        page.heading(level, &markdown_text(&path), &field.anchor);
        page.blocks(&type_and_marks(field), 0);
        add_details(page, field, 0);
        add_object(page, scope, children(field), &path, depth + 1);
    }
}

fn add_entries(page: &mut MarkdownPage, scope: &Scope<'_>, fields: &[Field], depth: usize) {
    let mut is_first = true;
    for field in fields {
        if field.label.name.is_empty() && field.types.is_empty() && field.inner.is_none() {
            // It introduces the list.
            add_texts(page, &field.descriptions);
            continue;
        }
        if std::mem::take(&mut is_first) && page.ends_in_list(depth) {
            page.blocks("_Fields:_", depth);
        }
        let name = markdown_code(&field.label.name);
        let marks = type_and_marks(field);
        if has_heading(field) {
            let href = with_anchor(String::new(), &field.anchor);
            page.entry(&format!("**[{name}]({href})** {marks}"), "", depth);
            let first = field.descriptions.iter().find(|text| !text.markdown.is_empty());
            let sentence = first.map(|text| scope.read_markdown(&text.markdown, prose::sentence));
            page.blocks(&markdown_text(&sentence.unwrap_or_default()), depth + 1);
        } else {
            page.entry(&format!("**{name}** {marks}"), &field.anchor, depth);
            add_details(page, field, depth + 1);
            add_entries(page, scope, children(field), depth + 1);
        }
    }
}

/// Such as `string` · **required** · added in v1.2.0.
fn type_and_marks(field: &Field) -> String {
    let mut parts: Vec<_> = field.types.iter().map(|ty| ty.markdown.clone()).collect();
    for badge in &field.label.badges {
        let stars = if ["required", "deprecated"].contains(badge) { "**" } else { "_" };
        parts.push([stars, badge, stars].concat());
    }
    if !field.label.added.is_empty() {
        parts.push(format!("_added in {}_", markdown_text(&field.label.added)));
    }
    parts.join(" · ")
}

fn add_details(page: &mut MarkdownPage, field: &Field, depth: usize) {
    add_deprecations(page, field, depth);
    for text in &field.descriptions {
        page.blocks(&text.markdown, depth);
    }
    let same_as = field.inner.as_ref().and_then(|inner| inner.same_as.as_ref()).map(|first| {
        let href = with_anchor(String::new(), &first.name);
        format!("_Same fields as_ [{}]({href})", markdown_code(&first.name))
    });
    page.lines(field.notes.iter().filter_map(note_line).chain(same_as), depth);
}

fn add_deprecations(page: &mut MarkdownPage, field: &Field, depth: usize) {
    for message in &field.deprecations {
        page.warning("Deprecated", &message.markdown, depth);
    }
}

fn note_line(note: &Note) -> Option<String> {
    if note.is_empty() {
        return None;
    }
    let code = note.code.iter().map(|code| markdown_code(code));
    let values: Vec<_> = code.chain(note.links.iter().map(|link| link.markdown.clone())).collect();
    let mut parts = vec![markdown_text(&note.text), values.join(", ")];
    parts.retain(|part| !part.is_empty());
    Some(format!("_{}:_ {}", markdown_text(&note.label), parts.join(" — ")))
}
