//! The page of a kind.

use super::field::Describer;
use super::fields::kind_outline;
use super::manifests::Manifests;
use super::{about, channels};
use crate::pages::content::Emit;
use crate::pages::reference::article::{Article, Body, Chapter, Field, Note};
use crate::pages::reference::text::Texts;
use crate::pages::reference::tree::Tree;
use crate::pages::reference::write::emit_article;
use crate::pages::reference::{html, pulumi};
use crate::pages::routes::Branch;
use crate::pages::scope::Scope;
use crate::schema::ItemId;
use crate::schema::kubernetes::Package;

pub fn page(scope: &Scope<'_>, package: &Package, id: ItemId, emit: &mut Emit<'_>) {
    let texts = Texts::new(scope);
    let kind = package.kind(id);
    let (_, stem) = html::own_page(scope, id);
    let mut manifests = Manifests::new(texts, kind, stem, emit);
    let describer = Describer::new(texts, id, kind);

    let mut facts = about::names(kind);
    facts.extend([about::versions(texts, package, kind), manifests.schema_link]);
    let overview = Field {
        deprecations: texts.deprecation(kind.version().deprecation.as_deref()),
        descriptions: kind
            .schema()
            .map(|schema| describer.descriptions(schema))
            .unwrap_or_default(),
        ..Field::default()
    };
    let outline = kind_outline(kind, &scope.version.fields);
    let absences = channels::absences(scope, kind, &outline);
    let describe = |branch: &Branch<_>| {
        let mut field = describer.field(branch);
        if let Some(others) = absences.get(branch.path.as_str()) {
            let title = |other: &ItemId| scope.site.catalog[other.package].title();
            let links = others.iter().map(|other| texts.item_link(title(other), Some(*other)));
            field.notes.insert(0, Note::links("Not in", links.collect()));
        }
        field
    };
    let tree = Tree::new(&outline, stem, &describe);
    let fields = outline.roots.iter().map(|root| tree.field(root, root.path != "status"));

    // A docs site cannot fold examples, so all but the first make way for the fields.
    let before_fields = if texts.wants_html { usize::MAX } else { 1 };
    let more_examples = manifests.examples.split_off(manifests.examples.len().min(before_fields));
    let mut chapters = vec![
        Chapter::text("section-skeleton", "Manifest", manifests.generated),
        Chapter::text("section-examples", "Examples", manifests.examples),
        Chapter::new("section-fields", "Fields", Body::Tree(fields.collect())),
    ];
    chapters.extend(about::chapters(kind));
    chapters.push(Chapter::text("section-json-schema", "JSON Schema", manifests.schema_advice));
    chapters.push(Chapter::text("section-more-examples", "More examples", more_examples));
    if let Some(resource) = package.sdk_resource(id) {
        let program = pulumi::skeleton(scope, scope.site.catalog.schemas.resource(resource));
        chapters.push(Chapter::text("section-programs", "In a Pulumi program", vec![program]));
    }
    emit_article(texts, id, Article { facts, overview, chapters }, emit);
}
