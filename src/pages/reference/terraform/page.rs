//! The page of a resource, a data source, a function or the like.

use rustc_hash::FxHashSet;

use super::field::{badges, type_and_count};
use super::fields::{TerraformField, definition_outline};
use super::hcl;
use super::written::{Prose, Subject, written};
use crate::pages::content::{Emit, Label, code_span};
use crate::pages::guides::{Shown, with_setting};
use crate::pages::reference::article::{Article, Body, Chapter, Field, Note};
use crate::pages::reference::html;
use crate::pages::reference::text::{Text, Texts};
use crate::pages::reference::tree::Tree;
use crate::pages::reference::write::emit_article;
use crate::pages::routes::{Branch, Node};
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::markdown_code;
use crate::schema::terraform::written::{Section, Surroundings, Topic};
use crate::schema::terraform::{Category, Package, Presence, Snippet};
use crate::schema::{ItemId, Origin, Side};

const SIGNATURE: &str = "section-signature";

pub fn page(scope: &Scope<'_>, package: &Package, id: ItemId, emit: &mut Emit<'_>) {
    let texts = Texts::new(scope);
    let written = written(scope.site, id);
    let subject =
        Subject { texts, package, id, definition: package.definition(id), written, prose: None };
    let article = match &written.guide {
        None => article(subject),
        Some(guide) => with_setting(scope, guide, Shown::OnItem(id), |setting| {
            let document = guide.document();
            article(Subject { prose: Some(&Prose::new(texts, &document, setting)), ..subject })
        }),
    };
    emit_article(texts, id, article, emit);
}

fn article(subject: Subject<'_>) -> Article {
    let Subject { texts, definition, written, .. } = subject;
    let page = &written.page;
    let mut overview = Field {
        deprecations: texts.deprecation(definition.deprecation.as_deref()),
        descriptions: subject.section_text(&page.introduction),
        ..Field::default()
    };
    if page.introduction.is_empty() {
        overview.descriptions.push(subject.schema_text(&definition.description));
    }
    let mut chapters = Vec::new();
    if definition.category == Category::Function {
        let signature =
            texts.code_block(&hcl::signature(&subject.package.provider, definition), "hcl");
        chapters.push(Chapter::text(SIGNATURE, "Signature", vec![signature]));
    }
    let examples =
        Chapter::text("section-examples", "Example usage", snippets(texts, &written.examples));
    chapters.extend(written_chapters(subject, &page.before_fields, Topic::Examples, examples));
    chapters.push(minimal_chapter(subject));
    chapters.extend(field_chapters(subject));
    let import =
        Chapter::text("section-import", "Import", snippets(texts, &written.import_examples));
    chapters.extend(written_chapters(subject, &page.after_fields, Topic::Import, import));
    Article { facts: facts(subject), overview, chapters }
}

/// The author's sections. `files` goes on from the last one about `topic`, or else comes last.
fn written_chapters(
    subject: Subject<'_>,
    sections: &[Section],
    topic: Topic,
    files: Chapter,
) -> Vec<Chapter> {
    let mut chapters = Vec::new();
    for section in sections {
        chapters.push(Chapter {
            id: subject.written.page.id(&section.id).into(),
            title: section.title.clone().into(),
            ..Chapter::text("", "", subject.section_text(&section.parts))
        });
    }
    match sections.iter().rposition(|section| section.topic == topic) {
        Some(last) => chapters.insert(last + 1, Chapter { title: "".into(), ..files }),
        None => chapters.push(files),
    }
    chapters
}

fn facts(Subject { texts, package, id, definition, written, .. }: Subject<'_>) -> Vec<Note> {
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

fn minimal_chapter(Subject { texts, package, definition, .. }: Subject<'_>) -> Chapter {
    let mut parts = Vec::new();
    if definition.category == Category::List {
        let place =
            "A `list` block belongs in a `.tfquery.hcl` file, which `terraform query` reads.";
        parts.push(texts.description(place));
    }
    parts.push(texts.code_block(&hcl::minimal(&package.provider, definition), "hcl"));
    let is_function = definition.category == Category::Function;
    let title = if is_function { "Minimal call" } else { "Minimal configuration" };
    Chapter::text("section-minimal", title, parts)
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

/// What is given, and what is only read, each with the text that the page has around it.
fn field_chapters(subject: Subject<'_>) -> Vec<Chapter> {
    let page = &subject.written.page;
    let filter = &subject.texts.scope.version.fields;
    let outline = definition_outline(subject.definition, Some(&page.fields), filter);
    let describe = |branch: &Branch<_>| describe(subject, branch);
    let tree = Tree::new(&outline, html::own_page(subject.texts.scope, subject.id).1, &describe);
    let chapters = |(id, title),
                    is_read_only: bool,
                    Surroundings { above, below }: &Surroundings| {
        let mut fields = Vec::new();
        if !above.is_empty() {
            fields.push(Field { descriptions: subject.section_text(above), ..Field::default() });
        }
        let roots = outline.roots.iter().filter(|root| root.node.is_read_only() == is_read_only);
        fields.extend(roots.map(|root| tree.field(root, false)));
        [
            Chapter::new(id, title, Body::Tree(fields)),
            Chapter::text("", "", subject.section_text(below)),
        ]
    };
    let [given, read] = field_headings(subject.definition.category);
    let given = chapters(given, false, &page.arguments);
    given.into_iter().chain(chapters(read, true, &page.attributes)).collect()
}

/// The id and the title of the chapter of what is given, and of what is only read.
fn field_headings(category: Category) -> [(&'static str, &'static str); 2] {
    match category {
        Category::Function => [("section-parameters", "Parameters"), ("section-result", "Result")],
        Category::Identity => [("section-arguments", "Attributes"), ("section-attributes", "")],
        _ => [("section-arguments", "Arguments"), ("section-attributes", "Read-only attributes")],
    }
}

/// Those of the fields and of the chapters that hold them, and of a function's signature.
pub fn generated_anchors(site: &Site, package: &Package, id: ItemId) -> FxHashSet<String> {
    let definition = package.definition(id);
    let page = &written(site, id).page;
    let outline =
        definition_outline(definition, Some(&page.fields), &site.version(id.package).fields);
    let mut anchors = FxHashSet::default();
    anchors.extend(outline.branches().filter(|_| outline.linkable).map(|it| it.path.clone()));
    let [given, read] = field_headings(definition.category);
    for ((anchor, _), is_read_only, around) in
        [(given, false, &page.arguments), (read, true, &page.attributes)]
    {
        let has_fields = outline.roots.iter().any(|root| root.node.is_read_only() == is_read_only);
        anchors.extend((has_fields || !around.above.is_empty()).then(|| anchor.to_owned()));
    }
    anchors.extend((definition.category == Category::Function).then(|| SIGNATURE.to_owned()));
    anchors
}

fn describe(subject: Subject<'_>, branch: &Branch<TerraformField<'_>>) -> Field {
    let texts = subject.texts;
    let TerraformField { field, written, presence, .. } = branch.node;
    let mut descriptions = Vec::new();
    let mut notes = Vec::new();
    descriptions.push(subject.schema_text(branch.node.description()));
    if let Some(written) = written {
        descriptions.extend(subject.field_text(written));
        notes.push(Note::text("Listed under", &written.group));
        // A provider may demand in code what its schema leaves optional.
        let is_optional = matches!(presence, Presence::Optional | Presence::OptionalComputed);
        if is_optional && written.marks.required && !written.marks.is_qualified {
            notes.push(Note::text("Documented as", "required"));
        }
    }
    let badges = badges(&branch.node);
    Field {
        label: Label {
            deprecated: badges.contains(&"deprecated"),
            badges,
            added: texts.scope.added(Some(Origin::property(subject.id, Side::Field, &branch.path))),
            ..Label::default()
        },
        types: vec![texts.type_name(&type_and_count(field), None)],
        deprecations: texts
            .deprecation(field.deprecation.as_deref().filter(|message| !message.is_empty())),
        descriptions,
        notes,
        ..Field::default()
    }
}
