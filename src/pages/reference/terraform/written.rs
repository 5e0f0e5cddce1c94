//! What a provider's authors wrote about an item, with its links leading into this site.

use std::sync::LazyLock;

use super::Subject;
use crate::pages::routes::with_anchor;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::guide::{self, Outline, Resolved, Setting};
use crate::prose::{self, Reader};
use crate::schema::terraform::written::{full_names, page_of};
use crate::schema::terraform::{Category, Written};
use crate::schema::{ItemId, ItemKind, Origin, Side};

/// What the anchors in each part of a written page start with.
pub const INTRODUCTION: &str = "about-0";
pub const USAGE: &str = "usage";
pub const NOTES: &str = "notes";
pub const IMPORT: &str = "import";

/// Older versions get it too, as most of it held for them, and the schema may have no prose at all.
pub fn written(site: &Site, id: ItemId) -> &Written {
    static NOTHING: LazyLock<Written> = LazyLock::new(Written::default);
    let token = site.catalog.item(id).head().token.as_str();
    let options = site.package_options(id.package);
    options.and_then(|options| options.written.get(token)).unwrap_or(&NOTHING)
}

/// An identity has no page in a repository, and belongs where its resource does.
pub fn subcategory(site: &Site, id: ItemId) -> &str {
    let definition = site.catalog.item(id).head().terraform.as_deref();
    let owner = match definition {
        Some(found) if found.category == Category::Provider => return "",
        Some(found) if found.category == Category::Identity => {
            site.catalog[id.package].find(ItemKind::Resource, &found.name)
        }
        _ => None,
    };
    &written(site, owner.unwrap_or(id)).subcategory
}

/// The Markdown that an item's summary is the first sentence of, whatever its source.
pub fn summary_of(site: &Site, id: ItemId) -> &str {
    let own = &site.catalog.item(id).head().description;
    if own.is_empty() { &written(site, id).introduction } else { own }
}

/// The text as HTML. `place` tells its anchors from all others on the page.
pub(super) fn html(
    scope: &Scope<'_>,
    subject: &Subject<'_>,
    text: &str,
    place: &str,
) -> Vec<String> {
    if is_simple(text) {
        return scope.prose(text);
    }
    let resolve = |target: &str| resolve(scope, subject, target);
    let setting = Setting { reader: NO_MENTIONS, resolve: &resolve, has_title: false };
    let pieces = guide::render_part(text, setting, &format!("{place}--"));
    pieces.into_iter().map(|piece| piece.html).collect()
}

pub(super) fn markdown(scope: &Scope<'_>, subject: &Subject<'_>, text: &str) -> String {
    if is_simple(text) {
        return scope.read(text, prose::markdown);
    }
    let resolve = |target: &str| resolve(scope, subject, target);
    guide::markdown(text, Setting { reader: NO_MENTIONS, resolve: &resolve, has_title: false })
}

const NO_MENTIONS: Reader<'_> = Reader { language: None, mention: &|_| None };

/// One line with no link in it, as most descriptions are.
fn is_simple(text: &str) -> bool {
    !text.contains(['\n', '['])
}

/// Follows a link that was written for the Registry.
fn resolve(scope: &Scope<'_>, subject: &Subject<'_>, target: &str) -> Option<Resolved> {
    let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
    let (site, package) = (scope.site, &scope.site.catalog[subject.id.package]);
    let own_site = format!("/docs/providers/{}/", subject.provider.name);
    let within = Some(path.trim_start_matches(&own_site)).filter(|it| !it.starts_with('/'))?;
    let (folder, file) = within.trim_start_matches("./").rsplit_once('/').unwrap_or(("", within));
    let (folder, file) = (folder.rsplit('/').next()?, file.trim_start_matches("./"));
    let name = file.split('.').next()?;
    let address = if path.is_empty() {
        on_page(site, subject.id, anchor).filter(|address| address.contains('#'))?
    } else if folder == "guides" {
        let stems = &site.guide_routes(package.id)?.stems;
        let stem = stems.iter().find(|stem| stem.rsplit('/').next() == Some(name))?;
        format!("{}{stem}.html", site.guides_version(package.id).folder)
    } else {
        let in_folder = page_of(&format!("{folder}/{file}")).map(|(category, _)| category);
        let category = match (folder, name) {
            ("" | "..", "index") => Category::Provider,
            ("", _) => subject.definition.category,
            _ => in_folder?,
        };
        let kind =
            if category == Category::Function { ItemKind::Function } else { ItemKind::Resource };
        let names = full_names(&subject.provider.name, category, name);
        on_page(site, names.iter().find_map(|it| package.find(kind, &category.token(it)))?, anchor)?
    };
    Some(Resolved { href: scope.href(&address), name: name.to_owned() })
}

/// Where an anchor of an item's written page is now, or else the top of the item's page.
fn on_page(site: &Site, id: ItemId, anchor: &str) -> Option<String> {
    let (written, page) = (written(site, id), site.address(None, Origin::item(id))?);
    let parts = [
        (INTRODUCTION, &written.introduction),
        (USAGE, &written.usage),
        (NOTES, &written.notes),
        (IMPORT, &written.import),
    ];
    // tfplugindocs writes `nestedblock--a--b`, and the Registry gives each argument its name.
    let generated = anchor.strip_prefix("nested").and_then(|rest| rest.split_once("--"));
    let path = written.anchors.get(anchor).cloned();
    let path =
        path.unwrap_or_else(|| generated.map_or(anchor, |(_, rest)| rest).replace("--", "."));
    let field = site.address(None, Origin::property(id, Side::Field, &path))?;
    let has_it =
        |(_, text): &&(_, &String)| !anchor.is_empty() && Outline::of(text).has_anchor(anchor);
    Some(match anchor {
        _ if field != page => field,
        "import" if !written.import.is_empty() => with_anchor(page, "section-import"),
        "example-usage" if !written.usage.is_empty() => with_anchor(page, "section-examples"),
        _ => match parts.iter().find(has_it) {
            Some((place, _)) => with_anchor(page, &format!("{place}--{anchor}")),
            None => page,
        },
    })
}
