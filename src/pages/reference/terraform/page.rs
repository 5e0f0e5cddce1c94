//! The page of a resource, a data source, a function or the like.

use super::field::{badges, type_and_count};
use super::fields::{TerraformField, definition_outline};
use super::hcl;
use super::written::{IMPORT, NOTES, Subject, USAGE};
use crate::pages::content::{Emit, Label, code_span};
use crate::pages::reference::article::{Article, Body, Chapter, Field, Note};
use crate::pages::reference::text::{Text, Texts};
use crate::pages::reference::tree::Tree;
use crate::pages::reference::{html, markdown};
use crate::pages::routes::Branch;
use crate::pages::scope::Scope;
use crate::prose::markdown_code;
use crate::schema::terraform::{Category, Package, Snippet};
use crate::schema::{ItemId, Origin, Side};

pub fn page(scope: &Scope<'_>, package: &Package, id: ItemId, emit: &mut Emit<'_>) {
    let texts = Texts::new(scope);
    let subject = Subject::new(texts, package, id);
    let Subject { definition, written, .. } = subject;
    let mut overview = Field {
        deprecations: texts.deprecation(definition.deprecation.as_deref()),
        ..Field::default()
    };
    for (number, text) in written.introductions(definition).into_iter().enumerate() {
        overview.descriptions.push(subject.text(text, &format!("about-{number}")));
    }
    let with_snippets = |text: &str, place: &str, files: &[Snippet]| {
        let mut parts = vec![subject.text(text, place)];
        parts.extend(snippets(texts, files));
        parts
    };

    let mut chapters = code_chapters(subject);
    let examples = with_snippets(&written.usage, USAGE, &written.examples);
    chapters.push(Chapter::text("section-examples", "Example usage", examples));
    chapters.extend(field_chapters(subject));
    chapters.push(Chapter::text(
        "section-notes",
        "Notes",
        vec![subject.text(&written.notes, NOTES)],
    ));
    let import = with_snippets(&written.import, IMPORT, &written.import_examples);
    chapters.push(Chapter::text("section-import", "Import", import));

    let article = Article { facts: facts(subject), overview, chapters };
    let markdown = markdown::page(texts, id, &article);
    html::emit(scope, id, html::page(scope, id, article), markdown, emit);
}

fn facts(Subject { texts, package, id, definition, written }: Subject<'_>) -> Vec<Note> {
    let mut namesakes = Vec::new();
    for category in Category::ALL {
        if let Some(other) = package.find(category, &definition.name).filter(|other| *other != id)
            && category != Category::Function
        {
            namesakes.push(texts.item_link(category.noun(), Some(other)));
        }
    }
    let version = Some(definition.schema_version).filter(|version| *version > 0);
    vec![
        Note::code("Provider", &package.provider.source),
        Note::text("Subcategory", &written.subcategory),
        Note::text(
            "Schema version",
            version.map(|version| version.to_string()).unwrap_or_default(),
        ),
        Note::links("See also", namesakes),
    ]
}

fn code_chapters(Subject { texts, package, definition, .. }: Subject<'_>) -> Vec<Chapter> {
    let chapter =
        |id, title, code: String| Chapter::text(id, title, vec![texts.code_block(&code, "hcl")]);
    let minimal = hcl::minimal(&package.provider, definition);
    if definition.category != Category::Function {
        return vec![chapter("section-minimal", "Minimal configuration", minimal)];
    }
    vec![
        chapter("section-signature", "Signature", hcl::signature(&package.provider, definition)),
        chapter("section-minimal", "Minimal call", minimal),
    ]
}

/// Several are told apart by their files' names.
fn snippets(texts: Texts<'_>, snippets: &[Snippet]) -> Vec<Text> {
    let mut parts = Vec::new();
    for Snippet { file, language, text } in snippets {
        if snippets.len() > 1 {
            parts.push(
                texts.text(|| vec![format!("<p>{}</p>", code_span(file))], || markdown_code(file)),
            );
        }
        parts.push(texts.code_block(text, language));
    }
    parts
}

/// What is given, and what is only read.
fn field_chapters(subject: Subject<'_>) -> [Chapter; 2] {
    let outline = definition_outline(subject.definition);
    let describe = |branch: &Branch<_>| describe(subject, branch);
    let tree = Tree::new(&outline, html::own_page(subject.texts.scope, subject.id).1, &describe);
    let chapter = |id, title, is_read_only: bool| {
        let roots = outline.roots.iter().filter(|root| root.node.is_read_only() == is_read_only);
        Chapter::new(id, title, Body::Tree(roots.map(|root| tree.field(root, false)).collect()))
    };
    match subject.definition.category {
        Category::Function => [
            chapter("section-parameters", "Parameters", false),
            chapter("section-result", "Result", true),
        ],
        Category::Identity => [
            chapter("section-arguments", "Attributes", false),
            chapter("section-attributes", "", true),
        ],
        _ => [
            chapter("section-arguments", "Arguments", false),
            chapter("section-attributes", "Read-only attributes", true),
        ],
    }
}

fn describe(subject: Subject<'_>, branch: &Branch<TerraformField<'_>>) -> Field {
    let texts = subject.texts;
    let TerraformField { field, holder, .. } = branch.node;
    let mut descriptions = Vec::new();
    for (number, text) in subject.written.descriptions(holder, field).into_iter().enumerate() {
        descriptions.push(subject.text(text, &format!("{}-{number}", branch.path)));
    }
    Field {
        label: Label {
            badges: badges(&branch.node),
            deprecated: field.deprecation.is_some(),
            added: texts.scope.added(Some(Origin::property(subject.id, Side::Field, &branch.path))),
            ..Label::default()
        },
        types: vec![texts.type_name(&type_and_count(field), None)],
        deprecations: texts
            .deprecation(field.deprecation.as_deref().filter(|message| !message.is_empty())),
        descriptions,
        ..Field::default()
    }
}
