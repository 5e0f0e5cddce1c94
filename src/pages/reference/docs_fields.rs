//! A tree of fields in a docs site: a list for each object, under a heading with that object's path.

use super::article::{Field, Note};
use super::repeats::Repeats;
use super::text::Text;
use crate::pages::content::MarkdownPage;
use crate::pages::routes::with_anchor;
use crate::pages::scope::Scope;
use crate::prose::{self, markdown_code, markdown_text};
use crate::schema::join_path;

/// An object with so few fields, and none inside those, needs no heading of its own.
const MAX_NESTED_FIELDS: usize = 4;
/// The level of an object's heading, by its depth. A deeper one is not in the table of contents.
const HEADING_LEVELS: [usize; 3] = [3, 3, 4];
/// Readers scan a list for these notes, so a short one stands on the line of the field's name.
const PROMINENT_NOTES: [&str; 3] = ["Value", "Default", "Not in"];
const MAX_PROMINENT_BYTES: usize = 40;

/// Writes the trees of one page.
pub struct FieldWriter<'a> {
    pub page: &'a mut MarkdownPage,
    pub scope: &'a Scope<'a>,
    pub repeats: &'a Repeats<'a>,
}

impl FieldWriter<'_> {
    pub fn tree(&mut self, fields: &[Field]) {
        self.entries(fields, 0);
        for field in fields.iter().filter(|field| has_heading(field)) {
            self.section(field, &field.label.name, "", 0);
        }
    }

    /// An object with its fields and rules, and then the same for each object among those fields.
    fn section(&mut self, object: &Field, path: &str, parent_link: &str, depth: usize) {
        match HEADING_LEVELS.get(depth) {
            Some(level) => self.page.heading(*level, &markdown_text(path), &object.anchor),
            None => self.page.unlisted_heading(path, &object.anchor),
        }
        let mut marks = type_and_marks(object);
        if !parent_link.is_empty() {
            marks.extend([" · in ", parent_link]);
        }
        self.page.blocks(&marks, 0);
        // Rules name the fields, and may fill a screen, so they come after those.
        let (rules, notes): (Vec<_>, Vec<_>) = object.notes.iter().partition(|note| note.is_rule);
        self.details(object, notes, 0);
        self.inner_fields(object, 0);
        if !rules.is_empty() {
            self.page.blocks(&format!("**Rules of {}:**", markdown_code(path)), 0);
            self.page.list(rules.into_iter().map(rule_line));
        }
        if self.repeats.original(object).is_some() {
            return;
        }
        let link = link(path, &object.anchor);
        for field in object.children().iter().filter(|field| has_heading(field)) {
            self.section(field, &join_path(path, &field.label.name), &link, depth + 1);
        }
    }

    fn inner_fields(&mut self, object: &Field, depth: usize) {
        let Some(original) = self.repeats.original(object) else {
            return self.entries(object.children(), depth);
        };
        self.page.blocks(&same_fields(&original.anchor), depth);
        self.page.blank_line();
        self.outline(object, original, depth);
    }

    /// A line for each field of a repeat, which leads to its description.
    fn outline(&mut self, repeat: &Field, original: &Field, depth: usize) {
        for (field, twin) in repeat.children().iter().zip(original.children()) {
            let line = [link(&field.label.name, &twin.anchor), type_and_marks(field)].join(" ");
            self.page.entry(&line, &field.anchor, depth);
            self.outline(field, self.repeats.original(twin).unwrap_or(twin), depth + 1);
        }
    }

    fn entries(&mut self, fields: &[Field], depth: usize) {
        let mut is_first = true;
        for field in fields {
            if field.label.name.is_empty() && field.types.is_empty() && field.inner.is_none() {
                // It introduces the list.
                add_texts(self.page, &field.descriptions);
                continue;
            }
            if std::mem::take(&mut is_first) && self.page.ends_in_list(depth) {
                self.page.blocks("_Fields:_", depth);
            }
            let marks = type_and_marks(field);
            self.page.blank_line();
            if has_heading(field) {
                let name = link(&field.label.name, &field.anchor);
                self.page.entry(&format!("**{name}** {marks}"), "", depth);
                let first = field.descriptions.iter().find(|text| !text.markdown.is_empty());
                let sentence =
                    first.map(|text| self.scope.read_markdown(&text.markdown, prose::sentence));
                self.page.blocks(&markdown_text(&sentence.unwrap_or_default()), depth + 1);
            } else {
                let name = markdown_code(&field.label.name);
                self.page.entry(&format!("**{name}** {marks}"), &field.anchor, depth);
                self.details(field, field.notes.iter().collect(), depth + 1);
                self.inner_fields(field, depth + 1);
            }
        }
    }

    fn details(&mut self, field: &Field, notes: Vec<&Note>, depth: usize) {
        add_deprecations(self.page, field, depth);
        for text in &field.descriptions {
            self.page.blocks(&text.markdown, depth);
        }
        let notes = notes.into_iter().filter(|note| !is_prominent(note)).filter_map(note_line);
        let same_as = field.inner.as_ref().and_then(|inner| inner.same_as.as_ref());
        self.page.lines(notes.chain(same_as.map(|first| same_fields(&first.name))), depth);
    }
}

fn has_heading(field: &Field) -> bool {
    let fields = field.children();
    fields.len() > MAX_NESTED_FIELDS || fields.iter().any(|inner| !inner.children().is_empty())
}

fn link(name: &str, anchor: &str) -> String {
    let name = markdown_code(name);
    if anchor.is_empty() {
        name
    } else {
        format!("[{name}]({})", with_anchor(String::new(), anchor))
    }
}

fn same_fields(anchor: &str) -> String {
    format!("_Same fields as_ {}", link(anchor, anchor))
}

fn is_prominent(note: &Note) -> bool {
    PROMINENT_NOTES.contains(&note.label.as_str()) && note.bytes() <= MAX_PROMINENT_BYTES
}

/// Such as `string` · **required** · added in v1.2.0 · Default: `a`.
fn type_and_marks(field: &Field) -> String {
    let mut parts: Vec<_> = field.types.iter().map(|ty| ty.markdown.clone()).collect();
    for badge in &field.label.badges {
        let stars = if ["required", "deprecated"].contains(badge) { "**" } else { "_" };
        parts.push([stars, badge, stars].concat());
    }
    if !field.label.added.is_empty() {
        parts.push(format!("_added in {}_", markdown_text(&field.label.added)));
    }
    parts.extend(field.notes.iter().filter(|note| is_prominent(note)).filter_map(note_line));
    parts.join(" · ")
}

pub fn add_texts(page: &mut MarkdownPage, texts: &[Text]) {
    for text in texts {
        text.other_ids.iter().for_each(|id| page.anchor(id));
        page.blocks_with_ids(&text.markdown, &text.heading_ids);
    }
}

pub fn add_deprecations(page: &mut MarkdownPage, field: &Field, depth: usize) {
    for message in &field.deprecations {
        page.warning("Deprecated", &message.markdown, depth);
    }
}

pub fn note_line(note: &Note) -> Option<String> {
    (!note.is_empty()).then(|| labelled_parts(note, " — "))
}

/// Its message, and below that its expression.
fn rule_line(note: &Note) -> String {
    labelled_parts(note, "<br>")
}

fn labelled_parts(note: &Note, separator: &str) -> String {
    let code = note.code.iter().map(|code| markdown_code(code));
    let values: Vec<_> = code.chain(note.links.iter().map(|link| link.markdown.clone())).collect();
    let mut parts = vec![markdown_text(&note.text), values.join(", ")];
    parts.retain(|part| !part.is_empty());
    format!("_{}:_ {}", markdown_text(&note.label), parts.join(separator))
}
