//! An article as Markdown. A tree of fields becomes one flat list, each field under its whole path.

use super::article::{Article, Body, Field, Note};
use super::text::{Text, Texts};
use crate::prose::{can_continue_line, markdown_code, markdown_text};
use crate::schema::{ItemId, join_path};

const INDENT: &str = "  ";

/// An item's Markdown version, if the site has those.
pub fn page(texts: Texts<'_>, id: ItemId, article: &Article) -> Option<String> {
    if !texts.wants_markdown {
        return None;
    }
    let item = texts.scope.site.catalog.item(id);
    let mut out = format!("# {} ({})\n", markdown_text(item.name), item.words.noun);
    push_notes(&mut out, &article.facts);
    push_overview(&mut out, &article.overview);
    for chapter in article.chapters.iter().filter(|chapter| chapter.is_in_markdown) {
        let before_heading = out.len();
        if !chapter.title.is_empty() {
            out.extend(["\n## ", &markdown_text(&chapter.title), "\n"]);
        }
        let after_heading = out.len();
        match &chapter.body {
            Body::Text(texts) => texts.iter().for_each(|text| push_paragraphs(&mut out, text, "")),
            Body::Properties(fields) | Body::Tree(fields) => push_fields(&mut out, fields),
            Body::Notes(notes) => push_notes(&mut out, notes),
            Body::Links(_) => {}
        }
        if out.len() == after_heading {
            out.truncate(before_heading);
        }
    }
    Some(out)
}

/// Another item within the page, such as a type that the page's item uses.
pub fn push_subsection(out: &mut String, name: &str, overview: &Field, fields: &[Field]) {
    out.extend(["\n### ", &markdown_text(name), "\n"]);
    push_overview(out, overview);
    push_fields(out, fields);
}

fn push_overview(out: &mut String, overview: &Field) {
    if !overview.label.badges.is_empty() {
        out.extend(["\n(", &overview.label.badges.join(", "), ")\n"]);
    }
    push_notes(out, &overview.notes);
    push_deprecations(out, overview, "");
    overview.descriptions.iter().for_each(|text| push_paragraphs(out, text, ""));
}

fn push_fields(out: &mut String, fields: &[Field]) {
    for (position, field) in fields.iter().enumerate() {
        if field.label.name.is_empty() && field.types.is_empty() && field.inner.is_none() {
            // It introduces the list.
            field.descriptions.iter().for_each(|text| push_paragraphs(out, text, ""));
            continue;
        }
        if position == 0 || fields[position - 1].label.name.is_empty() {
            out.push('\n');
        }
        push_field(out, field, "");
    }
}

fn push_field(out: &mut String, field: &Field, parent_path: &str) {
    let path = join_path(parent_path, &field.label.name);
    let added = (!field.label.added.is_empty())
        .then(|| format!("added in {}", markdown_text(&field.label.added)));
    let mut marks: Vec<_> = field.types.iter().map(|ty| ty.markdown.as_str()).collect();
    marks.extend(&field.label.badges);
    marks.extend(added.as_deref());
    out.extend(["- ", &markdown_code(&path), " (", &marks.join(", "), ")"]);

    let inner = field.inner.as_ref().filter(|inner| !inner.is_embedded);
    let same_as = inner.and_then(|inner| inner.same_as.as_ref());
    let same_as = Note::code("Same fields as", same_as.map(|link| &link.name));
    let mut notes = field.notes.iter().chain([&same_as]).filter(|note| !note.is_empty()).peekable();
    let mut descriptions = field.descriptions.iter().filter(|text| !text.markdown.is_empty());
    // Notes come first, since a description may end in a list that they would seem to go on.
    match notes.peek().is_none().then(|| descriptions.next()).flatten() {
        Some(first) => end_line_with(out, first, INDENT),
        None => out.push('\n'),
    }
    notes.for_each(|note| push_note(out, note, INDENT));
    descriptions.for_each(|text| push_paragraphs(out, text, INDENT));
    push_deprecations(out, field, INDENT);

    for child in inner.iter().flat_map(|inner| &inner.fields) {
        push_field(out, child, &path);
    }
}

fn push_deprecations(out: &mut String, field: &Field, indent: &str) {
    for message in &field.deprecations {
        out.extend(["\n", indent, "Deprecated"]);
        end_line_with(out, message, indent);
    }
}

/// Text that would mean something else after the start of this line goes below it.
fn end_line_with(out: &mut String, text: &Text, indent: &str) {
    if text.markdown.is_empty() || !can_continue_line(&text.markdown) {
        out.push('\n');
        return push_paragraphs(out, text, indent);
    }
    let (first, rest) = text.markdown.split_once('\n').unwrap_or((&text.markdown, ""));
    out.extend([": ", first, "\n"]);
    push_lines(out, rest, indent);
}

fn push_paragraphs(out: &mut String, text: &Text, indent: &str) {
    if !text.markdown.trim().is_empty() {
        out.push('\n');
        push_lines(out, &text.markdown, indent);
    }
}

fn push_lines(out: &mut String, markdown: &str, indent: &str) {
    for line in markdown.lines() {
        out.extend([if line.is_empty() { "" } else { indent }, line, "\n"]);
    }
}

fn push_notes(out: &mut String, notes: &[Note]) {
    for (position, note) in notes.iter().filter(|note| !note.is_empty()).enumerate() {
        if position == 0 {
            out.push('\n');
        }
        push_note(out, note, "");
    }
}

fn push_note(out: &mut String, note: &Note, indent: &str) {
    out.extend([indent, "- ", &markdown_text(&note.label), ":"]);
    if !note.text.is_empty() {
        out.extend([" ", &markdown_text(&note.text)]);
    }
    for code in &note.code {
        out.extend([" ", &markdown_code(code)]);
    }
    for (position, link) in note.links.iter().enumerate() {
        out.extend([if position == 0 { " " } else { ", " }, &link.markdown]);
    }
    out.push('\n');
}
