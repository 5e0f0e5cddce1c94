//! The files of a package's guides, and what other pages show of them.

use super::links::{Links, Shown};
use crate::pages::content::{
    Card, Emit, File, Label, Link, Page, Passage, Section, TableRow, emit_page, escaped,
};
use crate::pages::scope::Scope;
use crate::pages::site::{GUIDES, Site};
use crate::prose::guide::{MarkdownWriter, Piece, Resolved, Setting};
use crate::prose::{self, Reader, markdown_text};
use crate::schema::PackageId;
use crate::source::guides::Guide;

const MAX_SENTENCE_CHARS: usize = 200;

/// The page that lists a version's guides, unless one of them is at its address.
pub fn list_page(site: &Site, package: PackageId, emit: &mut Emit<'_>) {
    let Some(routes) = site.guide_routes(package) else { return };
    if routes.stems.is_empty() || routes.positions.contains_key(&format!("{GUIDES}index")) {
        return;
    }
    let folder = format!("{}{GUIDES}", site.version(package).folder);
    let scope = Scope::new(site, package, &folder);
    let mut page = blank(&scope, "index.html", "Guides");
    page.crumbs.pop();
    page.description = format!("The guides to {}.", site.catalog[package].name);
    page.add(Section::table("section-guides", "", list(&scope)));
    emit_page(page, emit);
}

fn blank(scope: &Scope<'_>, file: &str, heading: &str) -> Page {
    let version = scope.version;
    let package = &scope.site.catalog[scope.version.package];
    Page {
        template: ("", "guide"),
        view: "",
        home: version.folder.clone(),
        crumbs: vec![
            scope.index_link(&package.name, &version.folder),
            scope.index_link("guides", &format!("{}{GUIDES}", version.folder)),
        ],
        ..scope.page("", file, heading, "")
    }
}

/// The files of the guide at a position.
pub fn page(site: &Site, package: PackageId, index: usize, emit: &mut Emit<'_>) {
    let guide_at = |at: usize| {
        let routes = site.guide_routes(package)?;
        let guide = routes.guides.pages.get(at)?;
        Some((guide, format!("{}{}", site.version(package).folder, routes.stems[at])))
    };
    let Some((guide, stem)) = &guide_at(index) else { return };
    let (folder, file) = stem.split_at(stem.rfind('/').map_or(0, |at| at + 1));
    let scope = Scope::new(site, package, folder);
    let mut page = blank(&scope, &format!("{file}.html"), &shortened(guide.heading(), 500));
    page.description = sentence(guide);
    page.crumbs.extend((!guide.group.is_empty()).then(|| Link::new(&guide.group, String::new())));
    page.add(body(&scope, guide, Shown::AsGuide(index), true));

    let neighbour = |(word, at): (&str, Option<usize>)| {
        let (guide, stem) = guide_at(at?)?;
        let label = Label::link(&guide.title, scope.href(&stem) + ".html");
        Some(Card { label, note: word.to_owned(), ..Card::default() })
    };
    let neighbours = [("Previous", index.checked_sub(1)), ("Next", Some(index + 1))];
    // A guide at the address of the list has the list too.
    let is_list = *stem == format!("{}{GUIDES}index", scope.version.folder);
    if is_list {
        page.add(Section::table("section-guides", "Guides", list(&scope)));
    } else {
        let cards = neighbours.into_iter().filter_map(neighbour).collect();
        page.add(Section::cards("section-guides", cards));
    }
    if site.options.markdown {
        page.markdown = format!("{file}.md");
        emit(markdown(&scope, guide, Shown::AsGuide(index), stem));
    }
    emit_page(page, emit);
}

fn markdown(scope: &Scope<'_>, guide: &Guide, shown: Shown, stem: &str) -> File {
    let document = guide.document();
    let text = with_setting(scope, guide, shown, |setting| {
        MarkdownWriter::new(&document, setting).write(&[&document.whole(true)])
    });
    File::text(format!("{stem}.md"), format!("# {}\n\n{text}\n", markdown_text(guide.heading())))
}

/// Runs `write` with a setting in which a written page's links are followed from this scope.
pub fn with_setting<T>(
    scope: &Scope<'_>,
    guide: &Guide,
    shown: Shown,
    write: impl FnOnce(Setting<'_>) -> T,
) -> T {
    let site = scope.site;
    let package = scope.version.package;
    let find = |address: &str, anchor: &str| site.presence(address, anchor);
    let links = Links::new(site, package, (shown, guide), &find);
    let resolve = |target: &str| {
        let followed = links.as_ref()?.follow(target);
        let address = followed.address?;
        let href = if address.starts_with('#') { address } else { scope.href(&address) };
        Some(Resolved { href, name: followed.name })
    };
    let mention = |target: &str| {
        let resolved = resolve(target).filter(|_| target.contains("#/"))?;
        Some(prose::Mention { name: resolved.name, href: Some(resolved.href) })
    };
    let reader = Reader { language: None, mention: &mention };
    write(Setting { reader, resolve: &resolve })
}

fn body(scope: &Scope<'_>, guide: &Guide, shown: Shown, has_title: bool) -> Section {
    let pieces =
        with_setting(scope, guide, shown, |setting| guide.document().html(setting, has_title));
    let passage = |piece: Piece| Passage { html: vec![piece.html], ids: piece.ids };
    Section::passages(pieces.into_iter().map(passage).collect())
}

/// A package's introduction, for a page that is headed with one of these names.
pub fn introduction<'a>(scope: &Scope<'a>, names: [&str; 2]) -> Option<(&'a Guide, Section)> {
    let guide = scope.site.guide_routes(scope.version.package)?.guides.introduction.as_ref()?;
    let title = guide.outline.title.as_deref().unwrap_or_default().to_lowercase();
    let repeats_name = names.iter().any(|name| title.contains(&name.to_lowercase()));
    Some((guide, body(scope, guide, Shown::AsIntroduction, repeats_name)))
}

/// A row for each guide.
pub fn list(scope: &Scope<'_>) -> Vec<TableRow> {
    let row = |(guide, stem): (&Guide, String)| {
        let name = match guide.group.as_str() {
            group if group.is_empty() || group == guide.title => guide.title.clone(),
            group => format!("{group}: {}", guide.title),
        };
        TableRow::new(Label::link(name, scope.href(&stem) + ".html"), escaped(&sentence(guide)))
    };
    scope.site.guides(scope.version.package).into_iter().map(row).collect()
}

/// The introduction's Markdown version, and `guides.js` for the sidebar: each guide's title, its
/// address in the site and its group.
pub fn beside_front_page(scope: &Scope<'_>, emit: &mut Emit<'_>) {
    let routes =
        scope.site.guide_routes(scope.version.package).filter(|_| scope.site.options.markdown);
    if let Some(guide) = routes.and_then(|routes| routes.guides.introduction.as_ref()) {
        emit(markdown(scope, guide, Shown::AsIntroduction, &format!("{}index", scope.folder)));
    }
    let guides = scope.site.guides(scope.version.package);
    let rows: Vec<_> =
        guides.iter().map(|(it, stem)| (&it.title, format!("{stem}.html"), &it.group)).collect();
    emit(File::script(format!("{}guides.js", scope.version.folder), &rows));
}

/// What a guide is about, as plain text: its own description, or else its first sentence.
pub fn sentence(guide: &Guide) -> String {
    let mut texts = guide.outline.sections.iter().map(|section| section.text.as_str());
    let opening = texts.find(|text| !text.is_empty()).unwrap_or_default();
    let first = opening.find(". ").map_or(opening, |end| &opening[..=end]);
    shortened(
        if guide.description.is_empty() { first } else { &guide.description },
        MAX_SENTENCE_CHARS,
    )
}

/// Text cut at a word if it is longer than `chars`.
pub fn shortened(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", &text[..text[..end].rfind(' ').unwrap_or(end)]),
        None => text.to_owned(),
    }
}
