//! What search knows of a definition: its tree of fields, and the words of its written page.

use super::fields::{TerraformField, definition_outline, definition_roots};
use crate::pages::routes::{FieldFilter, SharedTree};
use crate::pages::site::SearchTerms;
use crate::prose::guide::{Document, Excerpt, Section};
use crate::schema::terraform::written::{Fragment, Page};
use crate::schema::terraform::{Category, Definition, Written};

pub fn search_terms<'a>(
    definition: &'a Definition,
    written: &Written,
    filter: &FieldFilter,
) -> SearchTerms<'a> {
    let document = written.guide.as_ref().map(|guide| guide.document());
    let written_text = |node: &TerraformField<'_>| {
        let (Some(document), Some(written)) = (&document, node.written) else {
            return String::new();
        };
        let sections = document.sections(written.entry.iter().chain(excerpts(&written.more)));
        let texts: Vec<_> = sections.iter().flat_map(|it| [&*it.title, &it.text]).collect();
        texts.join(" ").trim().to_owned()
    };
    let described = Some(&written.page.fields);
    let fields = if filter.excludes_any() {
        SharedTree::of_outline(&definition_outline(definition, described, filter), &written_text)
    } else {
        SharedTree::new(&definition_roots(definition, described), &written_text)
    };
    let has_prefix = definition.category != Category::Function;
    SearchTerms {
        short_name: definition.name.split_once('_').filter(|_| has_prefix).map_or("", |it| it.1),
        fields: Some(fields),
        sections: document.as_ref().map(|it| sections(it, &written.page)).unwrap_or_default(),
        ..SearchTerms::default()
    }
}

fn excerpts(fragments: &[Fragment]) -> impl Iterator<Item = &Excerpt> {
    fragments.iter().filter_map(|fragment| match fragment {
        Fragment::Excerpt(excerpt) => Some(excerpt),
        Fragment::Fields(_) => None,
    })
}

/// All of a page that is not on a field, with the anchors that it has on the site.
fn sections(document: &Document<'_>, page: &Page) -> Vec<Section> {
    let mut all = Vec::new();
    let mut add = |id: &str, title: &str, fragments: &[Fragment]| {
        let mut sections = document.sections(excerpts(fragments));
        sections[0].id = id.to_owned();
        sections[0].title = title.to_owned();
        for section in &mut sections {
            section.id = page.id(&section.id);
        }
        all.append(&mut sections);
    };
    add("", "", &page.introduction);
    for section in page.before_fields.iter().chain(&page.after_fields) {
        add(&section.id, &section.title, &section.parts);
    }
    for around in [&page.arguments, &page.attributes] {
        add("", "", &around.above);
        add("", "", &around.below);
    }
    all
}
