//! What a resource's or function's page in a language's view has besides its declarations:
//! examples, its inputs and outputs as trees, and how to adopt an existing one.

mod spellings;
mod trees;

use super::{import, programs};
use crate::pages::content::{Anchors, Fact, Page, Section, linked};
use crate::pages::reference::html;
use crate::pages::reference::text::Texts;
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::prose::code_block;
use crate::schema::pulumi::{Item, ItemId, ItemKind, Origin};
use crate::sdk::skeleton::Example;
use trees::Trees;

/// Adds to the page of an item what comes before its members, and returns what comes after them.
/// The page of any other symbol gets only `on_import`, which is what its description says of that.
pub fn add_usage(
    scope: &Scope<'_>,
    page: &mut Page,
    item: Option<ItemId>,
    on_import: Vec<String>,
    anchors: &mut Anchors,
) -> Vec<Section> {
    let site = scope.site;
    let import_section = |html| Section::prose("section-import", "Import", html);
    let is_subject = |(view, id): &(View<'_>, ItemId)| {
        id.kind != ItemKind::Type
            && id.package == view.package
            && site.address(Some(view.slot), Origin::item(*id)).as_ref() == Some(&page.path)
    };
    let Some((view, id)) = scope.view.zip(item).filter(is_subject) else {
        return vec![import_section(on_import)];
    };
    let highlighted = |code: Option<String>| {
        code.map(|code| code_block(&code, view.language.id)).unwrap_or_default()
    };
    page.facts.extend(install_link(scope, view));
    let minimal = view.sdk.skeleton(id);
    page.add(Section::prose("section-skeleton", "Minimal example", highlighted(minimal.clone())));
    if site.tree_page(view.slot, id).is_none() {
        return vec![import_section(on_import)];
    }
    let full = view.sdk.example(id, Example::Full).filter(|full| Some(full) != minimal.as_ref());
    let full = Section::prose("section-full-example", "", highlighted(full));
    page.add(Section { fold: "Example with every input".into(), ..full });

    let item = site.catalog.schemas.item(id);
    if let Item::Resource(resource) = item {
        page.add(html::section(programs::chapter(scope, resource), anchors));
    }
    let texts = Texts::new(scope).html_only();
    let file = &page.path[scope.folder.len()..];
    let [inputs, outputs, state] = Trees::chapters(texts, view, item, file);
    page.add(html::section(inputs, anchors));
    page.add(html::section(outputs, anchors));

    let lookup = import::adoptable(item)
        .and_then(|resource| view.sdk.example(id, Example::Lookup(&import::id_for_code(resource))));
    let mut lookup = highlighted(lookup);
    if !lookup.is_empty() {
        lookup.insert(0, "<p>To read an existing one without managing it:</p>".into());
    }
    vec![
        import_section([import::commands(texts, item).html, on_import].concat()),
        Section::prose("section-get", "", lookup),
        html::section(state, anchors),
    ]
}

/// The line itself may hold the version, and a release should not rewrite every page.
fn install_link(scope: &Scope<'_>, view: View<'_>) -> Option<Fact> {
    scope.site.install_line(&scope.site.catalog[view.package], view.language)?;
    let link = scope.index_link(format!("the {} SDK", view.language.title), &view.routes.root);
    Some(Fact::new("Install", linked(&link.label, Some(&link.href))))
}
