//! The page of a kind, for people who write its manifests.

mod about;
mod descriptions;
mod field;
mod markdown;
mod notes;

use super::item::{frame, skeleton};
use super::manifests::Manifests;
use super::properties::value_facts;
use super::tree::Tree;
use crate::pages::content::{
    Anchors, Details, Emit, Entry, Fact, File, Label, Page, PropertyRow, Section, emit_page,
    escaped, linked, pieces,
};
use crate::pages::routes::{Branch, KindField, Module, Outline, kind_outline};
use crate::pages::scope::Scope;
use crate::schema::crd::{Kind, Schema};
use crate::schema::{Item, Origin, Resource, Side};
use descriptions::Descriptions;
use field::Field;
pub use field::type_name;
use notes::Note;

pub fn page(
    scope: &Scope<'_>,
    resource: &Resource,
    kind: &Kind,
    (module, stem): (&Module, &str),
    emit: &mut Emit<'_>,
) {
    let mut facts = facts(&about::names(kind));
    let manifests = Manifests::new(scope, kind, stem, emit);
    facts.extend([versions(scope, resource, kind), manifests.schema_fact()]);
    let mut page = Page { facts, ..frame(scope, Item::Resource(resource), (module, stem)) };
    let descriptions = kind.schema().map(|schema| field::descriptions(schema)).unwrap_or_default();
    let overview = Details {
        deprecation: scope.deprecation(kind.version().deprecation.as_deref()),
        prose: descriptions.iter().flat_map(|text| scope.prose(text)).collect(),
        ..Details::default()
    };
    if page.deprecated || !overview.prose.is_empty() {
        page.add(Section::subject(vec![overview.into()]));
    }

    let [examples, json_schema] = manifests.sections();
    page.add(Section::prose("section-skeleton", "Manifest", manifests.html()));
    page.add(examples);

    let (outline, mut anchors) = (kind_outline(kind), Anchors::default());
    let descriptions = Descriptions::new(scope);
    let fields =
        field_entries(scope, resource, kind, (&outline, &descriptions), stem, &mut anchors);
    page.add(Section::fields("section-fields", "Fields", fields));
    for (id, title, notes) in about::sections(kind) {
        page.add(Section::facts(id, title, self::facts(&notes)));
    }
    page.add(json_schema);
    if scope.site.views(resource.head.id.package).next().is_some() {
        page.add(Section::prose(
            "section-programs",
            "In a Pulumi program",
            skeleton(scope, resource),
        ));
    }
    anchors.settle(&mut page.sections);

    if scope.site.options.markdown {
        page.markdown = format!("{stem}.md");
        let text = markdown::markdown(scope, resource, kind, (&outline, &descriptions), &manifests);
        emit(File::text([scope.folder, &page.markdown].concat(), text));
    }
    emit_page(page, emit);
}

fn versions(scope: &Scope<'_>, resource: &Resource, kind: &Kind) -> Fact {
    let link = |version: about::ServedVersion<'_>| {
        let href = version.other.and_then(|other| scope.origin_href(Origin::item(other)));
        linked(&escaped(version.name), href.as_deref()) + version.remark
    };
    let links: Vec<_> = about::versions(scope, resource, kind).into_iter().map(link).collect();
    Fact::new("Versions", links.join(", "))
}

fn field_entries(
    scope: &Scope<'_>,
    resource: &Resource,
    kind: &Kind,
    (outline, descriptions): (&Outline<KindField<'_>>, &Descriptions<'_>),
    stem: &str,
    anchors: &mut Anchors,
) -> Vec<Entry> {
    let describe = |branch: &Branch<KindField<'_>>| {
        let field = Field::new(kind, branch);
        let prose = field.descriptions.iter().flat_map(|text| descriptions.of(text).html.clone());
        PropertyRow {
            details: Details {
                code: vec![linked(&escaped(&field.ty), field.type_url).into()],
                deprecation: Vec::new(),
                prose: prose.collect(),
                facts: facts(&field.notes),
            },
            label: Label {
                deprecated: field.badges.contains(&"deprecated"),
                badges: field.badges,
                added: scope.added(Some(Origin::property(
                    resource.head.id,
                    Side::Field,
                    &branch.path,
                ))),
                ..Label::default()
            },
            ..PropertyRow::default()
        }
    };
    let file = format!("{stem}.html");
    let tree = Tree::new(outline, &file, &describe);
    outline.roots.iter().map(|root| tree.entry(root, root.path != "status", anchors)).collect()
}

pub fn rule_facts(schema: &Schema) -> Vec<Fact> {
    facts(&notes::of_field(schema))
}

fn facts(notes: &[Note]) -> Vec<Fact> {
    let mut facts = Vec::new();
    for note in notes {
        let mut code = value_facts(&note.label, &note.code);
        let mut text: Vec<_> = pieces(&note.text).map(escaped).collect();
        if let Some(first) = code.first_mut()
            && let Some(last) = text.pop()
        {
            first.html = [&last, "<br>", &first.html].concat();
        }
        facts.extend(text.into_iter().map(|html| Fact::new(&note.label, html)));
        facts.extend(code);
    }
    facts
}
