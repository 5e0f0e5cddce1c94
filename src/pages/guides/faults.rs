//! What is wrong in guides, as warnings with their lines.

use rayon::prelude::*;

use super::links::{Followed, Links};
use crate::diagnostic::Diagnostic;
use crate::pages::site::{Find, Site};
use crate::prose::guide::Reference;
use crate::source::guides::Guide;

const MAX_QUOTED_CHARS: usize = 120;

/// Has `find` look up every address and anchor that guides name.
pub fn follow_all(site: &Site, find: &Find<'_>) {
    for version in site.versions() {
        for page in Links::pages(site, version.package) {
            Links::new(site, version.package, page, find).iter().for_each(Links::look_up);
        }
    }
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
        let of_page = |page| match Links::new(site, package, page, &find) {
            Some(links) => faults(&Links { gives_hints: true, ..links }),
            None => Vec::new(),
        };
        warnings.par_extend(Links::pages(site, package).into_par_iter().flat_map_iter(of_page));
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
    Diagnostic::warning(code, message).at(guide.place_of(reference))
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
