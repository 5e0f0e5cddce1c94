//! The site's own introduction, which belongs to no package.

use crate::diagnostic::Diagnostic;
use crate::pages::content::{Page, Passage, Section};
use crate::pages::guides::{self, Followed};
use crate::pages::routes::{image_path, with_anchor};
use crate::pages::site::{Find, Presence, Site};
use crate::prose::guide::{Piece, Resolved, Setting};
use crate::prose::{Reader, web_address};
use crate::source::guides::{Destination, Guide, split_target};

/// Adds the introduction to the page at the root. A long one goes below what the page has.
pub fn add(site: &Site, page: &mut Page) {
    let Some(guide) = &site.options.introduction.introduction else { return };
    let find = |address: &str, anchor: &str| site.presence(address, anchor);
    let resolve = |target: &str| {
        let href = follow(site, guide, target, &find).ok()?;
        Some(Resolved { href, name: target.to_owned() })
    };
    let title = guide.outline.title.as_deref().unwrap_or_default().to_lowercase();
    let has_title = title.contains(&page.heading.to_lowercase());
    let reader = Reader { language: None, mention: &|_| None };
    let pieces = guide.document().html(Setting { reader, resolve: &resolve }, has_title);
    let passage = |piece: Piece| Passage { html: vec![piece.html], ids: piece.ids };
    let section = Section::passages(pieces.into_iter().map(passage).collect());

    let sentence = guides::sentence(guide);
    if guide.outline.sections.len() > 1 {
        page.add(section);
    } else if !section.entries.is_empty() {
        page.sections.insert(0, section);
    }
    if !sentence.is_empty() {
        page.description = sentence;
    }
}

/// Has `find` look up every address that it names.
pub fn follow_all(site: &Site, find: &Find<'_>) {
    let Some(guide) = &site.options.introduction.introduction else { return };
    guide.destinations.keys().for_each(|target| _ = follow(site, guide, target, find));
}

pub fn warnings(site: &Site) -> Vec<Diagnostic> {
    let Some(guide) = &site.options.introduction.introduction else { return Vec::new() };
    let find = |address: &str, anchor: &str| site.presence(address, anchor);
    let followed = |target: &str| Followed {
        fault: follow(site, guide, target, &find).err(),
        ..Followed::default()
    };
    guides::page_faults(guide, &followed)
}

/// A link's address from the root, or the end of a sentence that says what is wrong with it.
fn follow(site: &Site, guide: &Guide, target: &str, find: &Find<'_>) -> Result<String, String> {
    let (path, anchor) = split_target(target);
    match guide.destinations.get(target) {
        Some(Destination::Here | Destination::Introduction) => {
            let spellings = [anchor.clone(), anchor.to_lowercase()];
            match spellings.iter().find(|id| guide.outline.has_anchor(id)) {
                Some(id) => Ok(with_anchor(String::new(), id)),
                None if anchor.is_empty() || anchor == "top" => Ok("#top".into()),
                None => Err("names a heading that this page lacks".into()),
            }
        }
        Some(Destination::Image(name)) => Ok(image_path(&site.options.introduction.images[name])),
        Some(Destination::File(file)) => {
            let address = guide_page(site, file).or_else(|| in_repository(site, file));
            let fault = "names a file that is no part of the site, and `repository` is not set";
            Ok(with_anchor(address.ok_or(fault)?, &anchor))
        }
        Some(Destination::Broken(fault)) => Err(fault.clone()),
        _ => {
            let in_site = || Some(with_anchor(page(&path, find)?, &anchor));
            let fault = "names no file of the project and no page of the site";
            web_address(target).or_else(in_site).ok_or(fault.into())
        }
    }
}

/// The address of the package's guide that a file of the repository has become.
fn guide_page(site: &Site, file: &str) -> Option<String> {
    site.newest_versions().filter(|_| file.contains('/')).find_map(|version| {
        let routes = site.guide_routes(version.package)?;
        let position = routes.guides.pages.iter().position(|guide| guide.path.ends_with(file))?;
        Some(format!("{}{}.html", version.folder, routes.stems[position]))
    })
}

fn in_repository(site: &Site, file: &str) -> Option<String> {
    Some(guides::repository_address(&web_address(site.options.repository.as_ref()?)?, None, file))
}

/// The file of the site that a path names.
fn page(path: &str, find: &Find<'_>) -> Option<String> {
    let path = path.trim_start_matches("./").trim_matches('/');
    let addresses = [path.to_owned(), format!("{path}/index.html")];
    addresses.into_iter().find(|address| find(address, "") != Presence::Nothing)
}
