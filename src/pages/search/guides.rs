//! A record for each guide, whose members are its headings.

use super::records::{Record, SUMMARY_CHARS};
use crate::pages::guides::{sentence, shortened};
use crate::pages::site::{PackageVersion, Site};
use crate::source::guides::Guide;

/// Later headings are left out, so that no record is huge.
const MAX_HEADINGS: usize = 400;
/// A guide's headings share this many characters of summaries.
const HEADING_SUMMARY_CHARS: usize = 2400;

pub fn records<'a>(site: &'a Site, version: &PackageVersion) -> impl Iterator<Item = Record<'a>> {
    let package = &site.catalog[version.package].name;
    let routes = site.guide_routes(version.package);
    let introduction = routes.and_then(|routes| routes.guides.introduction.as_ref());
    let front = introduction.map(|guide| (guide, format!("{}index", version.folder)));
    let record = move |(guide, stem): (&'a Guide, String)| {
        let summary = shortened(&sentence(guide), SUMMARY_CHARS);
        let mut record = Record::page("guide", &guide.title, package, summary, stem + ".html");
        let sections = guide.outline.sections.iter().filter(|section| !section.title.is_empty());
        let sections: Vec<_> = sections.take(MAX_HEADINGS).collect();
        let chars = SUMMARY_CHARS.min(HEADING_SUMMARY_CHARS / sections.len().max(1));
        for section in sections {
            let summary = if chars < 20 { String::new() } else { shortened(&section.text, chars) };
            record.add_section(shortened(&section.title, SUMMARY_CHARS), &section.id, summary);
        }
        record
    };
    front.into_iter().chain(site.guides(version.package)).map(record)
}
