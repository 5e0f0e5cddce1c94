//! A comparison's changes as sections, each with a heading for every resource.

use std::collections::{BTreeMap, BTreeSet};

use super::links::Links;
use super::paragraph;
use super::side::Comparison;
use crate::changes::{Change, ChangeKind, Signature};
use crate::pages::content::{
    Block, Declaration, Details, Entry, Fact, Label, Page, Section, code_span, escaped, linked,
    pieces, push_escaped,
};
use crate::pages::scope::Scope;
use crate::schema::ItemKind;

/// A name with more characters may not fit a phone's line.
const LONG_NAME: usize = 28;

pub fn add(page: &mut Page, scope: &Scope<'_>, comparison: &Comparison<'_>) {
    let changes = comparison.changes();
    if changes.is_empty() {
        return page.add(paragraph("The API is the same in both versions."));
    } else if !changes[0].breaking {
        page.add(paragraph("None of these changes breaks what worked before."));
    }
    let new_items: BTreeSet<_> =
        changes.iter().filter(is_new_item).map(|it| it.group.item).collect();
    let (breaking, harmless): (Vec<_>, Vec<_>) = changes.iter().partition(|it| it.breaking);
    let (new, others) = harmless.into_iter().partition(|it| new_items.contains(&it.group.item));

    let links = Links { scope, comparison };
    for (id, word, title, changes) in [
        ("section-breaking", "Breaking", "Breaking changes", breaking),
        ("section-added", "New", "New", new),
        ("section-changed", "Other", "Other changes", others),
    ] {
        if !changes.is_empty() {
            let count = linked(&changes.len().to_string(), Some(&format!("#{id}")));
            page.facts.push(Fact::new(word, count));
            page.add(Section::changes(id, title, groups(&links, word, changes)));
        }
    }
    // Script puts the choice of a language in its place.
    if scope.site.languages(comparison.new.id).next().is_some() {
        page.facts.push(Fact::new("Languages", "<span class=languages>all</span>".into()));
    }
}

fn is_new_item(change: &&Change<'_>) -> bool {
    change.kind == ChangeKind::Added && change.group.path.is_empty() && change.old.is_none()
}

/// What concerns the whole package comes first, and the types that resources share last.
fn groups(links: &Links<'_>, section: &str, changes: Vec<&Change<'_>>) -> Vec<Declaration> {
    let mut by_title: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for change in changes {
        by_title.entry(&change.group.title).or_default().push(change);
    }
    let mut groups: Vec<_> = by_title.into_iter().collect();
    groups.sort_by_key(|(_, changes)| changes[0].group.item.map(|it| it.kind == ItemKind::Type));
    let mut entries = Vec::new();
    for (title, mut changes) in groups {
        // A resource's own properties come before those of its types.
        changes.sort_by_key(|it| (it.group.path.starts_with(char::is_uppercase), &it.group.path));
        entries.push(Declaration {
            id: format!("{}-{title}", section.to_lowercase()),
            kind: "group",
            label: path_label(title, links.to_item(changes[0].group.item)),
            children: changes.iter().map(|change| Entry::Declaration(row(links, change))).collect(),
            ..Declaration::default()
        });
    }
    entries
}

fn row(links: &Links<'_>, change: &Change<'_>) -> Declaration {
    let path = &change.group.path;
    let href = if path.is_empty() { String::new() } else { links.to_subject(change) };
    let badges = Vec::from_iter(change.language.map(|language| language.title));
    let mut prose = detail(change);
    let new_item = change.group.item.filter(|_| is_new_item(&change));
    prose.extend(new_item.and_then(|item| links.summary(item)).map(|html| format!(" · {html}")));
    Declaration {
        kind: change.kind.word(),
        prefix: change.language.map(|language| language.id.to_owned()).unwrap_or_default(),
        label: Label { badges, ..path_label(path, href) },
        details: Details { prose, code: signature_blocks(change), ..Details::default() },
        ..Declaration::default()
    }
}

/// The detail as HTML, in pieces between which a page may be split.
pub fn detail(change: &Change<'_>) -> Vec<String> {
    let mut html = Vec::new();
    for (position, text) in change.detail.split('`').enumerate() {
        html.extend(pieces(text).map(if position % 2 == 1 { code_span } else { escaped }));
    }
    html
}

/// A path wraps after its dots and slashes. Only a name that fits no line wraps between its words.
pub fn path_label(path: &str, href: String) -> Label {
    let mut html = String::new();
    for name in path.split_inclusive(['.', '/']) {
        html.extend((!html.is_empty()).then_some("<wbr>"));
        if name.len() <= LONG_NAME {
            push_escaped(&mut html, name);
            continue;
        }
        html.push_str("<span class=long>");
        let mut last = ' ';
        for letter in name.chars() {
            let starts_word = last == '_' || last.is_lowercase() && letter.is_uppercase();
            html.extend(starts_word.then_some("<wbr>"));
            push_escaped(&mut html, letter.encode_utf8(&mut [0; 4]));
            last = letter;
        }
        html.push_str("</span>");
    }
    Label { breakable: html, ..Label::link(path, href) }
}

/// For each language, its lost signatures as a diff.
fn signature_blocks(change: &Change<'_>) -> Vec<Block> {
    change.signatures.chunk_by(|a, b| a.language.id == b.language.id).map(signature_block).collect()
}

fn signature_block(signatures: &[Signature]) -> Block {
    let language = signatures[0].language;
    let mut html = format!("<span class=c data-language={}>{}</span>", language.id, language.title);
    for signature in signatures {
        html.extend(["\n<del>- ", &escaped(&signature.old), "</del>"]);
        if let Some((owner, _)) = signature.symbol.rsplit_once('.') {
            html.extend(["  <span class=c>in ", &escaped(owner), "</span>"]);
        }
        html.extend(signature.new.as_deref().map(|new| format!("\n<ins>+ {}</ins>", escaped(new))));
    }
    html.into()
}
