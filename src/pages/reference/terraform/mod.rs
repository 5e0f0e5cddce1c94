//! A Terraform provider's pages, for people who write HCL.

mod field;
mod hcl;
mod markdown;
mod overview;
mod written;

use super::item::frame;
use super::tree::Tree;
use crate::pages::content::{
    Anchors, Details, Emit, Entry, Fact, File, Label, Page, PropertyRow, Section, code_span,
    emit_page, escaped, linked,
};
use crate::pages::routes::{Branch, Module, Outline, TerraformField, definition_outline};
use crate::pages::scope::Scope;
use crate::prose::code_block;
use crate::schema::terraform::{Category, Definition, Provider, Snippet, Written};
use crate::schema::{Item, ItemId, ItemKind, Origin, Side};
pub use overview::{contents, in_sidebar_order, item_sections, required_providers};
pub use written::summary_of;
use written::{IMPORT, NOTES, USAGE};

/// One definition, with all that its page and its Markdown version are made from.
struct Subject<'a> {
    id: ItemId,
    provider: &'a Provider,
    definition: &'a Definition,
    written: &'a Written,
    outline: Outline<TerraformField<'a>>,
}

impl Subject<'_> {
    /// The anchors and titles of the sections with what is given, and with what is only read.
    fn field_sections(&self) -> [(&'static str, &'static str); 2] {
        match self.definition.category {
            Category::Function => {
                [("section-parameters", "Parameters"), ("section-result", "Result")]
            }
            Category::Identity => [("section-arguments", "Attributes"), ("section-attributes", "")],
            _ => {
                [("section-arguments", "Arguments"), ("section-attributes", "Read-only attributes")]
            }
        }
    }

    /// An id, a title and HCL.
    fn code_sections(&self) -> Vec<(&'static str, &'static str, String)> {
        let minimal = hcl::minimal(self.provider, self.definition);
        match self.definition.category {
            Category::Function => vec![
                ("section-signature", "Signature", hcl::signature(self.provider, self.definition)),
                ("section-minimal", "Minimal call", minimal),
            ],
            _ => vec![("section-minimal", "Minimal configuration", minimal)],
        }
    }
}

pub fn page(
    scope: &Scope<'_>,
    item: Item<'_>,
    definition: &Definition,
    (module, stem): (&Module, &str),
    emit: &mut Emit<'_>,
) {
    let id = item.head().id;
    let Some(provider) = &scope.site.catalog[id.package].facts.terraform else { return };
    let (written, outline) = (written::written(scope.site, id), definition_outline(definition));
    let subject = Subject { id, provider, definition, written, outline };
    let mut page = Page {
        facts: facts(scope, &subject),
        description: scope.sentence(summary_of(scope.site, id)),
        ..frame(scope, item, (module, stem))
    };
    let prose = |text: &str, place: &str| written::html(scope, &subject, text, place);
    let introductions = (0..).zip(written.introductions(definition));
    let overview = Details {
        deprecation: scope.deprecation(definition.deprecation.as_deref()),
        prose: introductions.flat_map(|(n, text)| prose(text, &format!("about-{n}"))).collect(),
        ..Details::default()
    };
    if page.deprecated || !overview.prose.is_empty() {
        page.add(Section::subject(vec![overview.into()]));
    }
    for (id, title, code) in subject.code_sections() {
        page.add(Section::prose(id, title, code_block(&code, "hcl")));
    }
    let examples = [prose(&written.usage, USAGE), snippets(&written.examples)].concat();
    page.add(Section::prose("section-examples", "Example usage", examples));

    let mut anchors = Anchors::default();
    let entries = field_entries(scope, &subject, stem, &mut anchors);
    for ((id, title), entries) in subject.field_sections().into_iter().zip(entries) {
        page.add(Section::fields(id, title, entries));
    }
    page.add(Section::prose("section-notes", "Notes", prose(&written.notes, NOTES)));
    let import = [prose(&written.import, IMPORT), snippets(&written.import_examples)].concat();
    page.add(Section::prose("section-import", "Import", import));
    anchors.settle(&mut page.sections);

    if scope.site.options.markdown {
        page.markdown = format!("{stem}.md");
        emit(File::text([scope.folder, &page.markdown].concat(), markdown::of(scope, &subject)));
    }
    emit_page(page, emit);
}

fn facts(scope: &Scope<'_>, subject: &Subject<'_>) -> Vec<Fact> {
    let Subject { definition, written, .. } = subject;
    let package = &scope.site.catalog[subject.id.package];
    let namesake = |category: Category| {
        let id = package.find(ItemKind::Resource, &category.token(&definition.name))?;
        let href = scope.origin_href(Origin::item(id)).filter(|_| id != subject.id)?;
        Some(linked(category.noun(), Some(&href)))
    };
    let namesakes: Vec<_> = Category::ALL.into_iter().filter_map(namesake).collect();
    let version = Some(definition.schema_version).filter(|version| *version > 0);
    let all = [
        ("Provider", subject.provider.source.as_deref().map(code_span).unwrap_or_default()),
        ("Subcategory", escaped(&written.subcategory)),
        ("Schema version", version.map(|version| version.to_string()).unwrap_or_default()),
        ("See also", namesakes.join(", ")),
    ];
    let given = all.into_iter().filter(|(_, html)| !html.is_empty());
    given.map(|(label, html)| Fact::new(label, html)).collect()
}

/// Several are told apart by their files' names.
fn snippets(snippets: &[Snippet]) -> Vec<String> {
    let mut html = Vec::new();
    for Snippet { file, language, text } in snippets {
        html.extend((snippets.len() > 1).then(|| format!("<p>{}</p>", code_span(file))));
        html.extend(code_block(text, language));
    }
    html
}

/// What is given, and what is only read.
fn field_entries(
    scope: &Scope<'_>,
    subject: &Subject<'_>,
    stem: &str,
    anchors: &mut Anchors,
) -> [Vec<Entry>; 2] {
    let describe = |branch: &Branch<TerraformField<'_>>| {
        let TerraformField { field, holder, .. } = branch.node;
        let texts = (0..).zip(subject.written.descriptions(holder, field));
        let html = |(n, text)| written::html(scope, subject, text, &format!("{}-{n}", branch.path));
        let message = field.deprecation.as_deref().filter(|message| !message.is_empty());
        PropertyRow {
            label: Label {
                badges: field::badges(&branch.node),
                deprecated: field.deprecation.is_some(),
                added: scope.added(Some(Origin::property(subject.id, Side::Field, &branch.path))),
                ..Label::default()
            },
            details: Details {
                code: vec![escaped(&field::type_and_count(field)).into()],
                deprecation: scope.deprecation(message),
                prose: texts.flat_map(html).collect(),
                facts: Vec::new(),
            },
            ..PropertyRow::default()
        }
    };
    let file = format!("{stem}.html");
    let tree = Tree::new(&subject.outline, &file, &describe);
    let mut entries = [Vec::new(), Vec::new()];
    for root in &subject.outline.roots {
        entries[usize::from(root.node.is_read_only())].push(tree.entry(root, false, anchors));
    }
    entries
}
