//! What is said of a kind as a whole: its names, versions, rules, columns and subresources.

use super::notes::{self, Note};
use crate::pages::scope::Scope;
use crate::schema::crd::{Column, Kind, version_priority};
use crate::schema::{ItemId, ItemKind, Resource};

pub fn names(kind: &Kind) -> Vec<Note> {
    let crd = &kind.crd;
    vec![
        Note::code("API version", [kind.api_version()]),
        Note::text("Scope", &crd.scope),
        Note::code("Plural", [&crd.plural]),
        Note::text("Short names", crd.short_names.join(", ")),
        Note::text("Categories", crd.categories.join(", ")),
    ]
}

pub struct ServedVersion<'a> {
    pub name: &'a str,
    /// Such as ` (storage)`.
    pub remark: &'static str,
    /// Its resource, unless it is the one that is being shown.
    pub other: Option<ItemId>,
}

/// In Kubernetes' order of priority.
pub fn versions<'a>(
    scope: &Scope<'_>,
    resource: &Resource,
    kind: &'a Kind,
) -> Vec<ServedVersion<'a>> {
    let (package, crd) = (&scope.site.catalog[resource.head.id.package], &kind.crd);
    let mut versions = Vec::new();
    for version in &crd.versions {
        let found = package.find(ItemKind::Resource, &crd.token(version, &crd.kind));
        let remark = match (version.storage, version.deprecation.is_some()) {
            (true, true) => " (storage, deprecated)",
            (true, false) => " (storage)",
            (false, true) => " (deprecated)",
            (false, false) => "",
        };
        let other = found.filter(|id| *id != resource.head.id);
        versions.push(ServedVersion { name: &version.name, remark, other });
    }
    versions.sort_by_key(|version| version_priority(version.name));
    versions
}

fn rules(kind: &Kind) -> Vec<Note> {
    let mut notes = kind.schema().map(|schema| notes::of_value(schema)).unwrap_or_default();
    if kind.crd.preserves_unknown_fields {
        notes.push(Note::text("Unknown fields", "kept everywhere"));
    } else if kind.schema().is_none_or(|schema| schema.preserves_unknown_fields) {
        notes.push(Note::text("Unknown fields", "kept"));
    }
    notes
}

fn subresources(kind: &Kind) -> Vec<Note> {
    let version = kind.version();
    let mut notes = Vec::new();
    if version.has_status_subresource {
        notes.push(Note::text(
            "/status",
            "The only way to write the status. One in a manifest is ignored.",
        ));
    }
    if let Some(scale) = &version.scale {
        notes.extend([
            Note::code("/scale: wanted replicas", [&scale.spec_replicas]),
            Note::code("/scale: actual replicas", [&scale.status_replicas]),
            Note::code("/scale: label selector", &scale.label_selector),
        ]);
    }
    notes
}

/// What `kubectl get` prints, and what it can select by.
fn columns(kind: &Kind) -> Vec<Note> {
    let column = |column: &Column| {
        let wide = (column.priority > 0).then_some("with -o wide");
        let traits = [Some(column.ty.as_str()), column.format.as_deref(), wide];
        let traits: Vec<_> = traits.into_iter().flatten().filter(|it| !it.is_empty()).collect();
        let label = format!("{} ({})", column.name, traits.join(", "));
        Note { text: column.description.clone(), ..Note::code(&label, [&column.json_path]) }
    };
    let version = kind.version();
    let selectable = Note::code("Selectable fields", &version.selectable_fields);
    version.columns.iter().map(column).chain([selectable]).collect()
}

/// The sections after the fields: an anchor, a title and notes, none of them empty.
pub fn sections(kind: &Kind) -> Vec<(&'static str, &'static str, Vec<Note>)> {
    let mut sections = vec![
        ("section-rules", "Rules for the whole object", rules(kind)),
        ("section-columns", "Printer columns", columns(kind)),
        ("section-subresources", "Subresources", subresources(kind)),
    ];
    sections.iter_mut().for_each(|(.., notes)| notes.retain(|note| !note.is_empty()));
    sections.retain(|(.., notes)| !notes.is_empty());
    sections
}
