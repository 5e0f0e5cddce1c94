//! The two ways to arrange a language's view. Neither knows a language: words, formats and
//! spellings come from [`Language`].

mod class;
mod landing;
mod package;

use serde::Serialize;

use super::content::{Fact, Link, code_span, escaped, linked};
use super::reference::{declared_badges, property_facts};
use super::scope::Scope;
use super::site::{Layout, View, version_label};
use crate::schema::{ItemId, Origin};
use crate::sdk::{self, Decl, Language, Provenance, Subject};

pub fn of(layout: sdk::Layout) -> &'static dyn Layout {
    match layout {
        sdk::Layout::Package => &package::PackageLayout,
        sdk::Layout::Class => &class::ClassLayout,
    }
}

/// What a theme knows of a language's view. Its scripts get these as `VIEWS`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ViewDescription {
    pub id: &'static str,
    title: &'static str,
    pub layout: &'static str,
    /// What it calls a namespace.
    namespace: &'static str,
    /// Whether a member's anchor starts with its type's name.
    qualifies_anchors: bool,
    /// Whether a capital in a name is a hyphen and a small letter in an address.
    escapes_capitals: bool,
}

pub fn view_descriptions(languages: &[&'static Language]) -> Vec<ViewDescription> {
    let describe = |language: &&'static Language| ViewDescription {
        id: language.id,
        title: language.title,
        layout: of(language.layout).name(),
        namespace: language.words.namespace,
        qualifies_anchors: of(language.layout).qualifies_anchors(),
        escapes_capitals: (language.file_name)("A") == "-a",
    };
    languages.iter().map(describe).collect()
}

/// The view switch of a page in a namespace: to what the page is about, or else to the namespace.
fn views(
    scope: &Scope<'_>,
    view: View<'_>,
    namespace: u32,
    origin: Option<Origin<'_>>,
) -> Vec<Link> {
    match origin {
        Some(_) => scope.views(origin),
        None => scope.module_views(view.module(scope.site, namespace)),
    }
}

fn badges(decl: &Decl<'_>) -> Vec<&'static str> {
    let is_given = matches!(decl.subject, Subject::Input(_));
    let of_property = |property| declared_badges(property, decl.origin, is_given);
    let mut badges = decl.subject.property().map(of_property).unwrap_or_default();
    badges.extend(match decl.provenance {
        Provenance::HandWritten => Some("hand-written"),
        Provenance::Inherited => Some("inherited"),
        Provenance::Generated | Provenance::Synthetic => None,
    });
    badges
}

/// The default, environment variables and allowed values of the property that a member stands for.
fn schema_facts(scope: &Scope<'_>, decl: &Decl<'_>) -> Vec<Fact> {
    decl.subject.property().map(|property| property_facts(scope, property)).unwrap_or_default()
}

/// From the page at `path`, which is about another of an item's symbols, to the one with its trees.
fn usage_fact(scope: &Scope<'_>, view: View<'_>, item: ItemId, path: &str) -> Option<Fact> {
    let page = scope.site.tree_page(view.slot, item).filter(|page| page != path)?;
    let link = linked(&escaped(&view.name_of(Origin::item(item))?), Some(&scope.href(&page)));
    Some(Fact::new("Examples and fields", link))
}

/// The version that added a member or symbol. An enum's value and a setting have no origin of
/// their own, so for them `origin` is at most that of what they are in.
fn added(scope: &Scope<'_>, decl: &Decl<'_>, origin: Option<Origin<'_>>) -> String {
    match (decl.subject, origin) {
        (Subject::Value(value), Some(origin)) => scope.value_added(origin.item, value),
        (Subject::Setting(setting), _) => scope.setting_added(setting),
        _ => scope.added(origin),
    }
}

/// The same for a member that is shown with what it is in, whose version need not be said again.
fn added_since(scope: &Scope<'_>, member: &Decl<'_>, owner: Option<Origin<'_>>) -> String {
    match member.subject {
        Subject::Value(_) => added(scope, member, owner),
        _ => added(scope, member, member.origin.filter(|origin| Some(*origin) != owner)),
    }
}

fn version_fact(scope: &Scope<'_>) -> Option<Fact> {
    let package = &scope.site.catalog[scope.version.package];
    package.version.as_ref().map(|_| Fact::new("Version", escaped(&version_label(package))))
}

fn install_fact(scope: &Scope<'_>, view: View<'_>) -> Option<Fact> {
    let line = scope.site.install_line(&scope.site.catalog[view.package], view.language)?;
    Some(Fact::new("Install", line.inline_html()))
}

fn import_fact(view: View<'_>, namespace: u32, symbol: Option<u32>) -> Option<Fact> {
    let line = view.sdk.import_line(view.package, namespace, symbol)?;
    Some(Fact::new("Import", code_span(&line)))
}
