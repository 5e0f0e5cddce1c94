//! An article as a page.

use super::article::{Article, Body, Chapter, Field, Note};
use super::lists::crumbs;
use super::text::Text;
use crate::pages::content::{
    Anchors, Block, Declaration, Details, Emit, Entry, Fact, File, PIECE_BYTES, Page, ParentField,
    PropertyRow, Section, code_span, emit_page, escaped, pieces,
};
use crate::pages::scope::Scope;
use crate::pages::site::Module;
use crate::schema::{ItemId, Origin};

/// The page of an item that has one. `scope` is of its folder.
pub fn page(scope: &Scope<'_>, id: ItemId, article: Article) -> Page {
    let item = scope.site.catalog.item(id);
    let (module, stem) = own_page(scope, id);
    let mut page = Page {
        description: scope.sentence(scope.site.summary(id)),
        namespace_depth: Some(module.folder.matches('/').count()),
        crumbs: crumbs(scope, module),
        views: scope.views(Some(Origin::item(id))),
        added: scope.added(Some(Origin::item(id))),
        deprecated: item.deprecation.is_some(),
        facts: facts(article.facts),
        ..scope.page("item", &format!("{stem}.html"), item.name, item.words.noun)
    };
    let mut anchors = Anchors::default();
    let PropertyRow { label, details, .. } = row(article.overview, &mut anchors);
    if !details.is_empty() || !label.badges.is_empty() {
        page.add(Section::subject(vec![Declaration { label, details, ..Declaration::default() }]));
    }
    for chapter in article.chapters {
        page.add(section(chapter, &mut anchors));
    }
    anchors.settle(&mut page.sections);
    page
}

/// Hands over an item's page, with its Markdown version if it has one.
pub fn emit(
    scope: &Scope<'_>,
    id: ItemId,
    mut page: Page,
    markdown: Option<String>,
    emit: &mut Emit<'_>,
) {
    if let Some(markdown) = markdown {
        page.markdown = format!("{}.md", own_page(scope, id).1);
        emit(File::text([scope.folder, &page.markdown].concat(), markdown));
    }
    emit_page(page, emit);
}

/// The module and the stem of an item that has a page.
pub fn own_page<'a>(scope: &Scope<'a>, id: ItemId) -> (&'a Module, &'a str) {
    scope.site.reference(id.package).page(id).expect("the item has a page")
}

pub fn section(Chapter { id, title, body, .. }: Chapter, anchors: &mut Anchors) -> Section {
    let section = match body {
        Body::Text(texts) => Section::prose("", "", paragraphs(texts)),
        Body::Properties(fields) => Section::properties(
            "",
            "",
            fields.into_iter().map(|field| row(field, anchors)).collect(),
        ),
        Body::Tree(fields) => Section::fields("", "", entries(fields, anchors)),
        Body::Notes(notes) => Section::facts("", "", facts(notes)),
        Body::Links(rows) => Section::table("", "", rows),
    };
    Section { id, title, ..section }
}

fn paragraphs(texts: Vec<Text>) -> Vec<String> {
    texts.into_iter().flat_map(|text| text.html).collect()
}

fn entries(fields: Vec<Field>, anchors: &mut Anchors) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(fields.len());
    for mut field in fields {
        let inner = field.inner.take();
        let field = row(field, anchors);
        let Some(inner) = inner else {
            entries.push(Entry::Property(field));
            continue;
        };
        let mut children = self::entries(inner.fields, anchors);
        children.extend(inner.same_as.map(Entry::SameAs));
        let preview = escaped(&inner.preview);
        let is_unfolded = inner.is_unfolded;
        entries.push(Entry::Parent(ParentField { field, is_unfolded, preview, children }));
    }
    entries
}

fn row(field: Field, anchors: &mut Anchors) -> PropertyRow {
    let mut deprecation = Vec::new();
    for message in field.deprecations {
        // A message that renders as nothing still deprecates.
        deprecation.extend(message.html.is_empty().then(String::new));
        deprecation.extend(message.html);
    }
    let mut code: Vec<Block> = field.types.into_iter().map(|ty| ty.html.into()).collect();
    if let Some(first) = code.first_mut().filter(|_| !field.parameter_anchor.is_empty()) {
        first.id = anchors.claim(field.parameter_anchor);
    }
    let details = Details {
        code,
        deprecation,
        prose: paragraphs(field.descriptions),
        facts: facts(field.notes),
    };
    PropertyRow { id: anchors.claim(field.anchor), label: field.label, details, views: field.views }
}

/// A fact for each note, or several for one so long that the page may have to be split within it.
pub fn facts(notes: Vec<Note>) -> Vec<Fact> {
    let mut facts = Vec::new();
    for note in notes {
        let mut lines: Vec<_> = pieces(&note.text).map(escaped).collect();
        let mut code = code_lines(&note.code).into_iter();
        if let Some(last) = lines.last_mut()
            && let Some(first) = code.next()
        {
            last.extend(["<br>", &first]);
        }
        lines.extend(code);
        if !note.links.is_empty() {
            let links: Vec<_> = note.links.into_iter().map(|link| link.html).collect();
            lines.push(links.join(", "));
        }
        facts.extend(lines.into_iter().map(|html| Fact::new(&note.label, html)));
    }
    facts
}

fn code_lines(values: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in values.iter().flat_map(|value| pieces(value)) {
        match lines.last_mut().filter(|line| line.len() < PIECE_BYTES) {
            Some(line) => line.extend([" ", &code_span(piece)]),
            None => lines.push(code_span(piece)),
        }
    }
    lines
}
