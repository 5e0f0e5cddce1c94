//! The two ways to arrange a language's view. Neither knows a language: words, formats and
//! spellings come from [`Language`].

mod class;
mod package;

use serde::Serialize;

use super::content::{Fact, Link, code_span, escaped};
use super::scope::Scope;
use super::site::{Layout, View, version_label};
use crate::schema::Origin;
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
    let is_required = matches!(decl.subject, Subject::Input(property) if property.must_be_given());
    let all = [
        ("required", is_required),
        ("hand-written", decl.provenance == Provenance::HandWritten),
        ("inherited", decl.provenance == Provenance::Inherited),
    ];
    all.into_iter().filter(|(_, applies)| *applies).map(|(badge, _)| badge).collect()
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
