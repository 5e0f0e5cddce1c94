//! The one page of a docs site that has the changes of the last versions, the newest first.

use std::collections::BTreeMap;

use super::links::Links;
use super::side::{self, Side};
use crate::changes::{Change, ChangeKind};
use crate::diagnostic::Result;
use crate::pages::content::{File, MarkdownPage};
use crate::pages::routes::CHANGES_MARKDOWN;
use crate::pages::scope::Scope;
use crate::pages::site::{Site, version_label};
use crate::prose::dialect::Dialect;
use crate::prose::{markdown_code, markdown_link, markdown_text};
use crate::schema::PackageId;

/// After every module in the navigation.
const POSITION: usize = 100_000;
/// A hundred releases would make it the largest page of the site, and the slowest.
const MAX_VERSIONS: usize = 10;

/// Nothing for a package that has no earlier version.
pub fn page(site: &Site, dialect: &'static Dialect, newest: PackageId) -> Result<Option<File>> {
    if site.catalog.previous(newest).is_none() {
        return Ok(None);
    }
    let folder = &site.version(newest).folder;
    let scope = Scope::new(site, newest, folder);
    let path = [folder, CHANGES_MARKDOWN].concat();
    let mut page = MarkdownPage::new(dialect, path, "Changes", Some(POSITION));
    let mut at_hand: Option<Side<'_>> = None;
    let mut shown = 0;
    for package in site.catalog.versions(&site.catalog[newest].name).iter().rev() {
        let previous = site.catalog.previous(package.id);
        let Some(previous) = previous.filter(|_| package.id <= newest) else { continue };
        if shown == MAX_VERSIONS {
            page.heading(2, "Earlier versions", "changes-earlier");
            let label = markdown_text(&version_label(package));
            page.blocks(&format!("The changes in {label} and before it are not listed."), 0);
            break;
        }
        shown += 1;
        let kept = at_hand.take().filter(|side| side.id == package.id);
        let new = kept.map_or_else(|| Side::new(site, package.id), Ok)?;
        let old = Side::new(site, previous)?;

        let label = version_label(package);
        page.heading(2, &markdown_text(&label), &format!("changes-{label}"));
        let date = package.tag().map(|tag| format!("Released on {}. ", tag.date));
        let since = version_label(&site.catalog[previous]);
        page.blocks(&markdown_text(&format!("{}Since {since}:", date.unwrap_or_default())), 0);
        add_changes(&mut page, &Links { scope: &scope, comparison: &side::compare(&old, &new) });
        at_hand = Some(old);
    }
    Ok(Some(page.finish()))
}

fn add_changes(page: &mut MarkdownPage, links: &Links<'_>) {
    let changes = links.comparison.changes();
    if changes.is_empty() {
        page.blocks("The API is the same in both versions.", 0);
    }
    for run in changes.chunk_by(|a, b| a.breaking == b.breaking) {
        let title = if run[0].breaking { "Breaking changes" } else { "Compatible changes" };
        page.blocks(&format!("**{title}**"), 0);
        let mut by_title: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for change in run {
            by_title.entry(&change.group.title).or_default().push(change);
        }
        let mut list = String::new();
        for (title, mut changes) in by_title {
            changes.sort_by_key(|change| &change.group.path);
            let href = links.to_item(changes[0].group.item);
            let title =
                if href.is_empty() { markdown_text(title) } else { markdown_link(title, &href) };
            list.extend(["- ", &title, "\n"]);
            for change in changes {
                list.extend(["  - ", &line(links, change), "\n"]);
            }
        }
        page.blocks(&list, 0);
    }
}

fn line(links: &Links<'_>, change: &Change<'_>) -> String {
    let mut line = format!("_{}_", change.kind.word());
    if !change.group.path.is_empty() {
        let path = markdown_code(&change.group.path);
        let href = links.to_subject(change);
        let is_linked = !href.is_empty() && change.kind != ChangeKind::Removed;
        line += &if is_linked { format!(" [{path}]({href})") } else { format!(" {path}") };
    }
    line.extend((!change.detail.is_empty()).then_some(": "));
    for (position, text) in change.detail.split('`').enumerate() {
        if position % 2 == 1 {
            line += &markdown_code(text);
        } else {
            line.extend(text.starts_with(' ').then_some(' '));
            line += &markdown_text(text);
            line.extend((text.ends_with(' ') && text != " ").then_some(' '));
        }
    }
    line
}
