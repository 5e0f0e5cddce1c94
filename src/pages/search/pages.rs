//! The records of pages that are about no item: a package's front page, its settings and its guides.

use super::passages::{Passage, Tier};
use super::records::{Record, SUMMARY_CHARS, plain_text, property_text, summary};
use crate::pages::guides::{sentence, shortened};
use crate::pages::routes::{MAX_LINKED_PROPERTIES, setting_anchor, with_anchor};
use crate::pages::scope::Scope;
use crate::prose::one_line;
use crate::source::guides::Guide;

/// Later headings are found by their words alone, so that no record is huge.
const MAX_HEADINGS: usize = 400;
/// A guide's headings share this many characters of summaries.
const HEADING_SUMMARY_CHARS: usize = 2400;

pub fn records<'a>(scope: &Scope<'a>, add: &mut dyn FnMut(Record<'a>)) {
    let Scope { site, version, .. } = *scope;
    let package = &site.catalog[version.package].name;
    add(front_page(scope));
    settings(scope).into_iter().for_each(&mut *add);
    let routes = site.guide_routes(version.package);
    let introduction = routes.and_then(|routes| routes.guides.introduction.as_ref());
    let front = introduction.map(|guide| (guide, format!("{}index", version.folder)));
    for (guide, stem) in front.into_iter().chain(site.guides(version.package)) {
        add(guide_record(guide, package, stem + ".html"));
    }
}

fn front_page<'a>(scope: &Scope<'a>) -> Record<'a> {
    let package = &scope.site.catalog[scope.version.package];
    let summary = summary(scope, package.description(), SUMMARY_CHARS);
    let address = format!("{}index.html", scope.version.folder);
    let mut record = Record::page("package", package.title(), &package.name, summary, address);
    record.add_text("", "", &plain_text(scope, package.description()));
    let lines = scope.site.source(package.id).install_lines(scope.site);
    let lines: Vec<_> = lines.iter().map(|line| one_line(&line.text)).collect();
    if let Some(first) = lines.first() {
        record.add_section("Install", "section-install", shortened(first, SUMMARY_CHARS));
    }
    for line in &lines {
        record.add_text("Install", "#section-install", line);
    }
    record
}

/// A Pulumi package's settings, but for those that are found as its provider's inputs.
fn settings<'a>(scope: &Scope<'a>) -> Option<Record<'a>> {
    let id = scope.version.package;
    let schema = scope.site.source(id).has_types().then(|| &scope.site.catalog.schemas[id])?;
    let address = format!("{}index.html", scope.site.reference(id).modules[0].folder);
    let package = &scope.site.catalog[id].name;
    let mut record = Record::page("settings", "Configuration", package, String::new(), address);
    record.field_tier = Tier::MainField;
    for setting in schema.config.iter().take(MAX_LINKED_PROPERTIES) {
        if schema.provider().inputs.iter().all(|input| input.name != setting.name) {
            let anchor = setting_anchor(&setting.name);
            let summary = summary(scope, &setting.description, SUMMARY_CHARS);
            record.add_section(setting.name.as_str(), &anchor, summary);
            let ending = with_anchor(String::new(), &anchor);
            let text = property_text(scope, setting);
            record.fields.extend(Passage::cut(&[&setting.name], &ending, &text));
        }
    }
    (!record.members.is_empty()).then_some(record)
}

fn guide_record<'a>(guide: &'a Guide, package: &'a str, address: String) -> Record<'a> {
    let summary = shortened(&sentence(guide), SUMMARY_CHARS);
    let mut record = Record::page("guide", &guide.title, package, summary, address);
    record.add_text("", "", &guide.description);
    let sections = &guide.outline.sections;
    let chars = SUMMARY_CHARS.min(HEADING_SUMMARY_CHARS / sections.len().clamp(1, MAX_HEADINGS));
    for section in sections {
        let title = shortened(&section.title, SUMMARY_CHARS);
        let ending = with_anchor(String::new(), &section.id);
        record.add_text(&title, &ending, &one_line(&[&section.text, " ", &section.code].concat()));
        if !title.is_empty() && record.members.len() < MAX_HEADINGS {
            let summary = if chars < 20 { String::new() } else { shortened(&section.text, chars) };
            record.add_section(title, &section.id, summary);
        }
    }
    record
}
