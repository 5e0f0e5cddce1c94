//! What a provider's authors wrote about an item, with its links leading into this site.

use std::sync::LazyLock;

use crate::pages::reference::text::{Text, Texts};
use crate::pages::routes::with_anchor;
use crate::pages::site::Site;
use crate::prose::Reader;
use crate::prose::guide::{self, Outline, Resolved, Setting};
use crate::schema::terraform::written::{full_names, page_of};
use crate::schema::terraform::{Category, Definition, Package, Written};
use crate::schema::{ItemId, Origin, Side};

/// What the anchors in each part of a written page start with.
pub const INTRODUCTION: &str = "about-0";
pub const USAGE: &str = "usage";
pub const NOTES: &str = "notes";
pub const IMPORT: &str = "import";

/// Older versions get it too, as most of it held for them, and the schema may have no prose at all.
pub fn written(site: &Site, id: ItemId) -> &Written {
    static NOTHING: LazyLock<Written> = LazyLock::new(Written::default);
    let token = site.catalog.item(id).token;
    let options = site.package_options(id.package);
    options.and_then(|options| options.written.get(token)).unwrap_or(&NOTHING)
}

/// An identity has no page in a repository, and belongs where its resource does.
pub fn subcategory<'s>(site: &'s Site, package: &Package, id: ItemId) -> &'s str {
    let definition = package.definition(id);
    let owner = match definition.category {
        Category::Provider => return "",
        Category::Identity => package.find(Category::Resource, &definition.name),
        _ => None,
    };
    &written(site, owner.unwrap_or(id)).subcategory
}

/// One definition, with all that its page is made from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub texts: Texts<'a>,
    pub package: &'a Package,
    pub id: ItemId,
    pub definition: &'a Definition,
    pub written: &'a Written,
}

impl<'a> Subject<'a> {
    pub fn new(texts: Texts<'a>, package: &'a Package, id: ItemId) -> Self {
        let written = written(texts.scope.site, id);
        Self { texts, package, id, definition: package.definition(id), written }
    }

    /// Markdown of the author's. `place` tells its anchors from all others on the page.
    pub fn text(self, markdown: &str, place: &str) -> Text {
        if is_simple(markdown) {
            return self.texts.description(markdown);
        }
        let resolve = |target: &str| resolve(self, target);
        let setting = || Setting { reader: NO_MENTIONS, resolve: &resolve, has_title: false };
        let html = || {
            let pieces = guide::render_part(markdown, setting(), &format!("{place}--"));
            pieces.into_iter().map(|piece| piece.html).collect()
        };
        self.texts.text(html, || guide::markdown(markdown, setting()))
    }
}

const NO_MENTIONS: Reader<'_> = Reader { language: None, mention: &|_| None };

/// One line with no link in it, as most descriptions are.
fn is_simple(text: &str) -> bool {
    !text.contains(['\n', '['])
}

/// Follows a link that was written for the Registry.
fn resolve(subject: Subject<'_>, target: &str) -> Option<Resolved> {
    let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
    let scope = subject.texts.scope;
    let site = scope.site;
    let package = subject.package;
    let own_site = format!("/docs/providers/{}/", package.provider.name);
    let within = Some(path.trim_start_matches(&own_site)).filter(|it| !it.starts_with('/'))?;
    let (folder, file) = within.trim_start_matches("./").rsplit_once('/').unwrap_or(("", within));
    let folder = folder.rsplit('/').next()?;
    let file = file.trim_start_matches("./");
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
        let names = full_names(&package.provider.name, category, name);
        on_page(site, names.iter().find_map(|name| package.find(category, name))?, anchor)?
    };
    Some(Resolved { href: scope.href(&address), name: name.to_owned() })
}

/// Where an anchor of an item's written page is now, or else the top of the item's page.
fn on_page(site: &Site, id: ItemId, anchor: &str) -> Option<String> {
    let written = written(site, id);
    let page = site.address(None, Origin::item(id))?;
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
