//! What is said of a kind as a whole: its names, versions, rules, columns and subresources.

use itertools::Itertools;

use super::notes;
use crate::pages::content::linked;
use crate::pages::reference::article::{Body, Chapter, Note};
use crate::pages::reference::text::Texts;
use crate::prose::markdown_link;
use crate::schema::kubernetes::{Column, Kind, Package, Version, version_priority};

/// Each version has a page, so a list of all on each would grow with their square.
const MAX_LISTED_VERSIONS: usize = 20;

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

/// What else `kubectl` and manifests call a kind.
pub fn other_names(kind: &Kind) -> Vec<String> {
    let crd = &kind.crd;
    let api_version = kind.api_version();
    let mut names = vec![
        format!("{api_version} {}", crd.kind),
        format!("{}.{}", crd.plural, crd.group),
        api_version,
    ];
    names.extend(crd.short_names.iter().cloned());
    names
}

/// Those that are served, in Kubernetes' order of priority.
pub fn versions(texts: Texts<'_>, package: &Package, kind: &Kind) -> Note {
    let listed = kind.crd.ranking.iter().take(MAX_LISTED_VERSIONS).chain([&kind.index]).unique();
    let mut versions: Vec<&Version> = listed.map(|at| &kind.crd.versions[*at]).collect();
    versions.sort_by_key(|version| version_priority(&version.name));
    let mut links = Vec::new();
    for version in versions {
        let remark = match (version.storage, version.deprecation.is_some()) {
            (true, true) => " (storage, deprecated)",
            (true, false) => " (storage)",
            (false, true) => " (deprecated)",
            (false, false) => "",
        };
        let page = package.find(&kind.crd.token(version, &kind.crd.kind));
        let mut link =
            texts.item_link(&version.name, page.filter(|_| version.name != kind.version().name));
        // Script makes it lead to the field that the reader came for.
        link.html = format!("<span class=\"served\">{}</span>{remark}", link.html);
        link.markdown.push_str(remark);
        links.push(link);
    }
    if links.len() < kind.crd.versions.len() {
        let label = format!("{} more", kind.crd.versions.len() - links.len());
        let routes = texts.scope.site.reference(package.id);
        let href = texts.scope.href(&routes.index(&routes.modules[0]));
        links.push(texts.inline(|| linked(&label, Some(&href)), || markdown_link(&label, &href)));
    }
    Note::links("Versions", links)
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
        let traits: Vec<_> = traits.into_iter().flatten().filter(|word| !word.is_empty()).collect();
        let label = format!("{} ({})", column.name, traits.join(", "));
        Note { text: column.description.clone(), ..Note::code(&label, [&column.json_path]) }
    };
    let version = kind.version();
    let selectable = Note::code("Selectable fields", &version.selectable_fields);
    version.columns.iter().map(column).chain([selectable]).collect()
}

/// The chapters after the fields.
pub fn chapters(kind: &Kind) -> [Chapter; 3] {
    [
        Chapter::new("section-rules", "Rules for the whole object", Body::Notes(rules(kind))),
        Chapter::new("section-columns", "Printer columns", Body::Notes(columns(kind))),
        Chapter::new("section-subresources", "Subresources", Body::Notes(subresources(kind))),
    ]
}
