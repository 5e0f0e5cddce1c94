//! What a version changed since the one before it.

use crate::changes::{self, Change, ChangeKind, Sdks, Signature};
use crate::pages::content::{
    Block, Emit, Label, PIECE_BYTES, Page, Section, TableRow, code_span, emit_page, escaped, pieces,
};
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::pages::site::version_label;
use crate::schema::{Origin, PackageId, Side};

pub fn changes(site: &Site, package: PackageId, emit: &mut Emit<'_>) {
    let Some(previous) = site.catalog.previous(package) else { return };
    let scope = Scope::neutral(site, package, &site.version(package).folder);
    let old = &site.catalog[previous];
    let new = &site.catalog[package];
    let sdks: Vec<_> = site.views(package).map(|view| (view.language, [view.sdk; 2])).collect();
    let all = shown(site, previous, package, &sdks);

    let heading = format!("Changes from {} to {}", version_label(old), version_label(new));
    let mut page = Page {
        template: ("", "changes"),
        view: "",
        description: format!("What changed in {} since {}.", new.label(), version_label(old)),
        crumbs: vec![scope.index_link(&new.name, scope.folder)],
        ..scope.page("", "changes.html", &heading, "")
    };
    for (id, title, kind) in [
        ("section-breaking", "Breaking changes", None),
        ("section-removed", "Removed", Some(ChangeKind::Removed)),
        ("section-deprecated", "Deprecated", Some(ChangeKind::Deprecated)),
        ("section-changed", "Changed", Some(ChangeKind::Changed)),
        ("section-added", "Added", Some(ChangeKind::Added)),
    ] {
        let belongs = |change: &&Change<'_>| kind == Some(change.kind).filter(|_| !change.breaking);
        page.add(Section::table(
            id,
            title,
            all.iter().filter(belongs).flat_map(|change| rows(&scope, change)).collect(),
        ));
    }
    if all.is_empty() {
        page.add(Section::prose(
            "",
            "",
            vec!["<p>The API is the same in both versions.</p>".into()],
        ));
    }
    emit_page(page, emit);
}

/// The changes to what the module filters let through.
pub fn shown<'a>(
    site: &'a Site,
    old: PackageId,
    new: PackageId,
    sdks: &Sdks<'_>,
) -> Vec<Change<'a>> {
    let mut all =
        changes::compare(&site.catalog.schemas, &site.catalog[old], &site.catalog[new], sdks);
    let is_shown = |origin: Origin<'_>| {
        site.version(origin.item.package).shows(site.catalog.item(origin.item).module)
    };
    all.retain(|change| change.new.or(change.old).is_none_or(is_shown));
    all
}

/// One row, unless the change quotes a value so long that the page may have to be split within it.
pub fn rows(scope: &Scope<'_>, change: &Change<'_>) -> Vec<TableRow> {
    let mut rows = vec![row(scope, change)];
    for (n, text) in change.detail.split('`').enumerate() {
        for html in pieces(text).map(if n % 2 == 1 { code_span } else { escaped }) {
            match rows.last_mut().filter(|row| row.summary.len() < PIECE_BYTES) {
                Some(row) => row.summary.push_str(&html),
                None => rows.push(TableRow::new(Label::default(), html)),
            }
        }
    }
    rows
}

fn row(scope: &Scope<'_>, change: &Change<'_>) -> TableRow {
    let mut badges: Vec<_> = change.breaking.then(|| change.kind.word()).into_iter().collect();
    badges.extend(change.language.map(|language| language.title));
    let configuration = || {
        format!(
            "{}index.html",
            scope.href(&scope.site.reference(scope.version.package).modules[0].folder)
        )
    };
    let field = change.place.as_ref().map(|place| (Side::Field, place.path.as_str()));
    let href = match change.new.or(change.old) {
        Some(Origin { item, property }) => {
            scope.origin_href(Origin { item, property: field.or(property) }).unwrap_or_default()
        }
        None => configuration(),
    };
    let by_language = change.signatures.chunk_by(|a, b| a.language.id == b.language.id);
    TableRow {
        label: Label { badges, ..Label::link(change.label(), href) },
        summary: String::new(),
        signatures: by_language.map(signature_block).collect(),
    }
}

/// One language's lost signatures, as a diff.
fn signature_block(signatures: &[Signature]) -> Block {
    let mut html = format!("<span class=c>{}</span>", signatures[0].language.title);
    for signature in signatures {
        let owner = signature
            .symbol
            .rsplit_once('.')
            .map(|(owner, _)| format!("  <span class=c>in {}</span>", escaped(owner)));
        html.extend(["\n<del>- ", &escaped(&signature.old), "</del>", &owner.unwrap_or_default()]);
        html.extend(signature.new.as_deref().map(|new| format!("\n<ins>+ {}</ins>", escaped(new))));
    }
    html.into()
}
