//! The few changes that a front page shows.

use super::links::Links;
use super::list;
use super::side::{self, Side};
use crate::changes::{Change, ChangeKind};
use crate::pages::content::{Label, PIECE_BYTES, Section, TableRow, escaped};
use crate::pages::routes::CHANGES;
use crate::pages::scope::Scope;
use crate::pages::site::version_label;
use crate::schema::ItemKind;

const MAX_CHANGES: usize = 10;
const MAX_BREAKING_CHANGES: usize = 4;

/// What breaks since the version before, then new resources and functions.
pub fn news(scope: &Scope<'_>) -> Section {
    Section::table("section-new", "What is new", rows(scope).unwrap_or_default())
}

fn rows(scope: &Scope<'_>) -> Option<Vec<TableRow>> {
    let site = scope.site;
    // If a version cannot be read, the page of changes says so.
    let old = Side::new(site, site.catalog.previous(scope.version.package)?).ok()?;
    let new = Side::new(site, scope.version.package).ok()?;
    let comparison = side::compare(&old, &new);
    let changes = Some(comparison.changes()).filter(|changes| !changes.is_empty())?;

    let (breaking, mut others): (Vec<_>, Vec<_>) = changes.iter().partition(|it| it.breaking);
    others.sort_by_key(|change| {
        let is_item = change.group.path.is_empty()
            && change.new.is_some_and(|it| it.item.kind != ItemKind::Type);
        (change.kind != ChangeKind::Added, !is_item)
    });
    let room = MAX_BREAKING_CHANGES.max(MAX_CHANGES.saturating_sub(others.len()));
    let picked = breaking.into_iter().take(room).chain(others).take(MAX_CHANGES);
    let links = Links { scope, comparison: &comparison };
    let mut rows: Vec<_> = picked.map(|change| row(&links, change)).collect();
    let all = Label::link("All changes", scope.href(&scope.version.folder) + CHANGES);
    rows.push(TableRow::new(all, format!("Since {}.", escaped(&version_label(comparison.old)))));
    Some(rows)
}

fn row(links: &Links<'_>, change: &Change<'_>) -> TableRow {
    let mut label = list::path_label(&change.label(), links.to_subject(change));
    label.badges = vec![change.kind.word()];
    label.badges.extend(change.breaking.then_some("breaking"));
    let mut summary = String::new();
    for piece in list::detail(change) {
        if summary.len() < PIECE_BYTES {
            summary += &piece;
        }
    }
    TableRow::new(label, summary)
}
