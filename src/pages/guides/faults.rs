//! What is wrong in guides, as warnings with their lines.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::links::{Followed, Links};
use crate::diagnostic::Diagnostic;
use crate::pages::content::File;
use crate::pages::site::{Presence, Site};
use crate::prose::guide::Reference;
use crate::source::guides::Guide;

const MAX_QUOTED_CHARS: usize = 120;

/// Looks up every address and anchor that guides name, with a function that makes a site's files.
pub fn find_pages(
    site: &Site,
    file: impl Fn(&str) -> Option<File>,
) -> BTreeMap<(String, String), Presence> {
    let found = RefCell::new(BTreeMap::new());
    // Links come in runs to one page, which may be large.
    let last = RefCell::new((String::new(), None));
    let look = |address: &str, anchor: &str| {
        let mut last = last.borrow_mut();
        if last.0 != address {
            *last = (address.to_owned(), file(address));
        }
        match &last.1 {
            None => Presence::Nothing,
            Some(File::Page(page)) if !anchor.is_empty() && !page.has_anchor(anchor) => {
                Presence::PageAlone
            }
            Some(File::Markdown { anchors, .. })
                if !anchor.is_empty() && !anchors.contains(anchor) =>
            {
                Presence::PageAlone
            }
            Some(_) => Presence::Whole,
        }
    };
    let find = |address: &str, anchor: &str| {
        let key = (address.to_owned(), anchor.to_owned());
        *found.borrow_mut().entry(key).or_insert_with(|| look(address, anchor))
    };
    for version in site.versions() {
        for links in Links::of_all(site, version.package, &find) {
            links.guide.destinations.keys().for_each(|target| _ = links.follow(target));
        }
    }
    found.into_inner()
}

pub fn warnings(site: &Site) -> Vec<Diagnostic> {
    let find = |address: &str, anchor: &str| site.presence(address, anchor);
    let mut warnings = Vec::new();
    for version in site.newest_versions() {
        // A guide is right if it is right about the working copy.
        let name = &site.catalog[version.package].name;
        let preview = site
            .catalog
            .versions(name)
            .iter()
            .find(|it| it.version.is_none() && site.version(it.id).is_here());
        let package = preview.map_or(version.package, |it| it.id);
        // What was read at a tag cannot be mended.
        if site.guides_tag(package).is_some() {
            continue;
        }
        for links in Links::of_all(site, package, &find) {
            warnings.extend(faults(&links));
        }
    }
    warnings
}

fn faults(links: &Links<'_>) -> Vec<Diagnostic> {
    let mut warnings = page_faults(links.guide, &|target| links.follow(target));
    for mention in &links.guide.outline.mentions {
        if super::items::by_reference(links.site, links.package, &mention.target).is_none() {
            warnings.push(warning(
                links.guide,
                "unresolved-mention",
                mention,
                "mention",
                "names nothing",
            ));
        }
    }
    warnings
}

fn warning(
    guide: &Guide,
    code: &'static str,
    reference: &Reference,
    subject: &str,
    fault: &str,
) -> Diagnostic {
    let quoted: String = reference.target.chars().take(MAX_QUOTED_CHARS).collect();
    let message = format!("the {subject} `{quoted}` {fault}");
    Diagnostic::warning(code, message).at(guide.place(reference.line, &reference.target))
}

/// What can be wrong in any written page, even in one that belongs to no package.
pub fn page_faults(guide: &Guide, follow: &dyn Fn(&str) -> Followed) -> Vec<Diagnostic> {
    let outline = &guide.outline;
    let mut found = Vec::new();
    for reference in &outline.references {
        let followed = follow(&reference.target);
        let (code, subject) =
            if reference.is_image { ("broken-image", "image") } else { ("broken-link", "link") };
        if let Some(fault) = followed.fault {
            found.push(Diagnostic {
                hint: followed.hint,
                ..warning(guide, code, reference, subject, &fault)
            });
        }
    }
    for shortcode in &outline.unknown_shortcodes {
        let fault = "is unknown, so it is shown as written";
        found.push(warning(guide, "unknown-shortcode", shortcode, "shortcode", fault));
    }
    for syntax in &outline.foreign_syntax {
        let fault = "is another site generator's, so it may not look as it does there";
        found.push(warning(guide, "foreign-syntax", syntax, "syntax", fault));
    }
    if let Some(line) = outline.unclosed_fence {
        let warning = Diagnostic::warning("unclosed-fence", "a code fence is never closed");
        found.push(warning.at(guide.place(line, "```")));
    }
    found
}
