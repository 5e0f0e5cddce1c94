//! Where a guide's link leads in the site.

use rustc_hash::FxHashSet;

use super::items;
use crate::diagnostic::slashed;
use crate::pages::routes::{url_part, with_anchor};
use crate::pages::site::{Find, GUIDES, GuideRoutes, Presence, Site};
use crate::prose::web_address;
use crate::schema::{ItemId, Origin, PackageId, Side};
use crate::source::guides::{Destination, Guide, registry_page, split_target};
use crate::source::terraform::written::{Anchor, Topic, Written, is_in_registry_folder};

/// A link that has been followed. One whose anchor alone is wrong has an address and a fault.
#[derive(Default)]
pub struct Followed {
    /// In the site or on the web. An anchor alone is on the guide's own page.
    pub address: Option<String>,
    /// What is there.
    pub name: String,
    /// The end of a sentence that starts with the link.
    pub fault: Option<String>,
    pub hint: Option<String>,
}

/// Where a written page is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    AsIntroduction,
    /// With its position among the guides.
    AsGuide(usize),
    OnItem(ItemId),
}

/// Follows the links of one guide, as one version shows it.
pub struct Links<'a> {
    pub site: &'a Site,
    pub package: PackageId,
    pub routes: &'a GuideRoutes,
    pub guide: &'a Guide,
    pub shown: Shown,
    pub find: &'a Find<'a>,
    /// Only a warning is worth the search for what was meant.
    pub gives_hints: bool,
}

impl Followed {
    fn at(address: String, name: &str) -> Self {
        Self { address: Some(address), name: name.to_owned(), ..Self::default() }
    }

    fn broken(fault: &str, hint: Option<&str>) -> Self {
        Self { fault: Some(fault.to_owned()), hint: hint.map(str::to_owned), ..Self::default() }
    }
}

impl<'a> Links<'a> {
    /// It is nothing for a version that has no written pages.
    pub fn new(
        site: &'a Site,
        package: PackageId,
        (shown, guide): (Shown, &'a Guide),
        find: &'a Find<'a>,
    ) -> Option<Self> {
        let routes = site.guide_routes(package)?;
        Some(Self { site, package, routes, guide, shown, find, gives_hints: false })
    }

    /// Each page that was written for a package, once even if it is shown twice.
    pub fn pages(site: &'a Site, package: PackageId) -> Vec<(Shown, &'a Guide)> {
        let Some(routes) = site.guide_routes(package) else { return Vec::new() };
        let mut pages = Vec::new();
        if site.options.dialect.is_none() {
            pages.extend(routes.guides.introduction.iter().map(|it| (Shown::AsIntroduction, it)));
            pages.extend((0..).map(Shown::AsGuide).zip(&routes.guides.pages));
        }
        let mut seen: FxHashSet<_> = pages.iter().map(|(_, guide)| &guide.path).collect();
        for (token, written) in site.package_options(package).into_iter().flat_map(|it| &it.written)
        {
            if let Some(guide) = &written.guide
                && let Some(item) = items::own_by_token(site, package, token)
                && seen.insert(&guide.path)
            {
                pages.push((Shown::OnItem(item), guide));
            }
        }
        pages
    }

    /// Follows those links for which `find` may be asked. For any other, the files have the answer.
    pub fn look_up(&self) {
        for (target, destination) in &self.guide.destinations {
            if matches!(destination, Destination::Unknown) || target.contains("#section-") {
                self.follow(target);
            }
        }
    }

    pub fn follow(&self, target: &str) -> Followed {
        let (path, anchor) = split_target(target);
        let guides = &self.routes.guides;
        let is_docs_site = self.site.options.dialect.is_some();
        match self.guide.destinations.get(target).unwrap_or(&Destination::Unknown) {
            Destination::Guide(index) if is_docs_site => {
                self.beside_docs_site(target, &guides.pages[*index].in_repository, &anchor)
            }
            Destination::Image(name) if is_docs_site => {
                self.beside_docs_site(target, &guides.images[name].in_repository(), "")
            }
            Destination::Introduction if is_docs_site => {
                let introduction = guides.introduction.as_ref().unwrap_or(self.guide);
                let token = introduction.item.as_deref();
                match token.and_then(|token| items::own_by_token(self.site, self.package, token)) {
                    Some(item) => self.to_written_page(item, &anchor),
                    None => self.beside_docs_site(target, &introduction.in_repository, &anchor),
                }
            }
            Destination::Here => match self.shown {
                Shown::OnItem(item) => self.to_written_page(item, &anchor),
                _ => self.to_guide_or_item(self.guide, String::new(), &anchor),
            },
            Destination::Guide(index) => {
                let folder = &self.site.version(self.package).folder;
                let address = format!("{folder}{}.html", self.routes.stems[*index]);
                self.to_guide_or_item(&guides.pages[*index], address, &anchor)
            }
            Destination::Introduction => {
                let address = format!("{}index.html", self.site.version(self.package).folder);
                self.to_guide_or_item(
                    guides.introduction.as_ref().unwrap_or(self.guide),
                    address,
                    &anchor,
                )
            }
            Destination::Image(name) => {
                Followed::at(format!("{}{}", self.folder(), self.routes.images[name]), &path)
            }
            Destination::File(file) => self.to_repository(file, &anchor),
            Destination::Broken(fault) => Followed::broken(fault, None),
            Destination::Item(token) => {
                let own = items::own_by_token(self.site, self.package, token);
                match own.or_else(|| items::by_token(self.site, self.package, token)) {
                    Some(item) => self.to_written_page(item, &anchor),
                    None => Followed::default(),
                }
            }
            Destination::Unknown => {
                let on_web = || Some(Followed::at(self.web_address(target, &path)?, target));
                self.to_reference(target, &path, &anchor)
                    .or_else(|| self.to_token(&path, &anchor))
                    .or_else(on_web)
                    .unwrap_or_else(|| unknown(target))
            }
        }
    }

    /// A docs site gets only Reference, so a guide or an image stays where it is.
    fn beside_docs_site(&self, target: &str, file: &str, anchor: &str) -> Followed {
        match web_address(target) {
            Some(address) => Followed::at(address, target),
            None => self.to_repository(file, anchor),
        }
    }

    /// The entries of a provider's introduction have anchors on the provider's own page.
    fn to_guide_or_item(&self, guide: &Guide, address: String, anchor: &str) -> Followed {
        let mut followed = to_guide(guide, address, anchor);
        if self.gives_hints && followed.fault.is_some() {
            let nearest = guide.outline.nearest_anchor(anchor);
            followed.hint = nearest.map(|id| format!("did you mean `#{id}`?"));
        }
        let token = guide.item.as_deref().filter(|_| followed.fault.is_some());
        let item = token.and_then(|token| items::own_by_token(self.site, self.package, token));
        let on_item = item.map(|item| self.to_written_page(item, anchor));
        on_item.filter(|it| it.fault.is_none()).unwrap_or(followed)
    }

    /// Follows an anchor of the page that was written for an item to where its text is now.
    fn to_written_page(&self, id: ItemId, anchor: &str) -> Followed {
        let site = self.site;
        let item = site.catalog.item(id);
        let Some(page) = site.address(None, Origin::item(id)) else { return Followed::default() };
        let written = site.package_options(id.package).and_then(|it| it.written.get(item.token));
        let is_there =
            |anchor: &str| site.reference(id.package).has_generated_anchor(site, id, anchor);
        let place =
            written.map_or_else(|| Written::default().anchor(anchor), |it| it.anchor(anchor));
        let address = match place {
            Anchor::Top => page,
            Anchor::Id(id) => with_anchor(page, &id),
            Anchor::Generated(topic) => {
                let section = match topic {
                    Topic::Signature => "section-signature",
                    Topic::Attributes => "section-attributes",
                    _ => "section-arguments",
                };
                let section = if is_there(section) { section } else { "" };
                with_anchor(page, section)
            }
            Anchor::Field(path) => {
                let exact = with_anchor(page.clone(), &path);
                let field = site.address(None, Origin::property(id, Side::Field, &path));
                match field.filter(|field| *field != page) {
                    // A block that repeats another is shown too, if it has its own descriptions.
                    Some(field) if field == exact || is_there(&path) => exact,
                    Some(field) => field,
                    None if anchor.starts_with("section-") => {
                        return self.to_page(page, anchor, item.name);
                    }
                    None => {
                        // Without a page, that which had the anchor may be withheld.
                        let guide = written.and_then(|written| written.guide.as_ref());
                        let fault = guide
                            .map(|it| format!("names an anchor that {} lacks", slashed(&it.path)));
                        return Followed { fault, ..Followed::at(page, item.name) };
                    }
                }
            }
        };
        Followed::at(address, item.name)
    }

    /// A page that was written for a registry names the rest of that site from its root.
    fn web_address(&self, target: &str, path: &str) -> Option<String> {
        let docs_site = self.site.catalog[self.package].words.docs_site;
        let is_file = path.trim_end_matches(".html").contains('.');
        let is_own = path.strip_prefix("/docs/").is_some_and(is_in_registry_folder);
        let is_page =
            ["/docs/", "/blog/"].iter().any(|it| path.starts_with(it)) && !is_file && !is_own;
        let in_docs = || web_address(&format!("{}{}", docs_site?, target.trim()));
        web_address(target).or_else(|| in_docs().filter(|_| is_page))
    }

    fn folder(&self) -> &str {
        &self.site.version(self.package).folder
    }

    fn to_repository(&self, file: &str, anchor: &str) -> Followed {
        let in_schema = &self.site.catalog[self.package].about.repository;
        let repository = web_address(self.site.options.repository.as_deref().unwrap_or(in_schema));
        let Some(repository) = repository else {
            let hint = "set `repository` in provdoc.toml, and such links will lead there";
            return Followed::broken("names a file that is no part of the site", Some(hint));
        };
        let address = repository_address(&repository, self.site.guides_tag(self.package), file);
        Followed::at(with_anchor(address, anchor), file)
    }

    fn to_item(&self, origin: Origin<'_>, anchor: &str) -> Option<Followed> {
        let item = self.site.catalog.item(origin.item);
        let name = origin.property.map_or(item.name, |(_, name)| name);
        Some(self.to_page(self.site.address(None, origin)?, anchor, name))
    }

    fn to_token(&self, token: &str, anchor: &str) -> Option<Followed> {
        self.to_item(Origin::item(items::by_token(self.site, self.package, token)?), anchor)
    }

    /// Follows a `$ref`, an address of the Registry or one of this site.
    fn to_reference(&self, target: &str, path: &str, anchor: &str) -> Option<Followed> {
        let (site, catalog) = (self.site, &self.site.catalog);
        if anchor.starts_with('/') {
            return self.to_item(items::by_reference(site, self.package, target)?, "");
        } else if path.contains(':') {
            return None;
        }
        let in_registry = registry_page(path, &catalog[self.package].name);
        let within = in_registry.unwrap_or(path.trim_start_matches("../").trim_start_matches("./"));
        if let Some(rest) = within.strip_prefix("api-docs") {
            // The Registry's anchors are its own.
            return Some(Followed::at(items::by_registry_path(site, self.package, rest)?, path));
        } else if in_registry == Some("") {
            let index = site.options.dialect.map_or("index.html", |dialect| dialect.index);
            return Some(Followed::at([self.folder(), index].concat(), path));
        }
        let top = self.folder();
        let own = match self.shown {
            Shown::AsGuide(index) => self.routes.stems[index].rsplit_once('/'),
            _ => None,
        };
        let own =
            format!("{top}{}/", own.map_or(GUIDES.trim_end_matches('/'), |(folder, _)| folder));
        let starts = match self.shown {
            Shown::AsGuide(_) => [own.as_str(), top, ""],
            _ => [top, own.as_str(), ""],
        };
        let mut addresses = starts.into_iter().filter_map(|start| joined(start, path));
        let address = addresses.find(|address| (self.find)(address, "") != Presence::Nothing)?;
        Some(self.to_page(address, anchor, path))
    }

    fn to_page(&self, address: String, anchor: &str, name: &str) -> Followed {
        // An item that has no page of its own is an anchor, which its fields' anchors start with.
        let (page, own_anchor) = address.split_once('#').unwrap_or((&address, ""));
        let field = anchor.split_once('-').map_or(anchor, |(_, field)| field);
        let wanted =
            if own_anchor.is_empty() { anchor.to_owned() } else { format!("{own_anchor}.{field}") };
        if anchor.is_empty() {
            Followed::at(address, name)
        } else if address.contains("://") || (self.find)(page, &wanted) == Presence::Whole {
            Followed::at(with_anchor(page.to_owned(), &wanted), name)
        } else {
            let fault = Some(format!("names an anchor that {page} lacks"));
            Followed { fault, ..Followed::at(address, name) }
        }
    }
}

/// The web address of a file or folder, given by its path from the top of a repository.
pub fn repository_address(repository: &str, tag: Option<&str>, file: &str) -> String {
    let repository = repository.trim_end_matches('/').trim_end_matches(".git");
    let path: Vec<_> = file.split('/').map(url_part).collect();
    // These hosts send a folder's address on to its listing.
    let way = if repository.contains("://bitbucket.org/") { "src" } else { "blob" };
    let revision = tag.unwrap_or("HEAD").split('/').map(url_part).collect::<Vec<_>>().join("/");
    match file {
        "" => repository.to_owned(),
        _ => format!("{repository}/{way}/{revision}/{}", path.join("/")),
    }
}

fn to_guide(guide: &Guide, address: String, anchor: &str) -> Followed {
    let outline = &guide.outline;
    // GitHub ignores an anchor's case.
    let spellings = [anchor.to_owned(), anchor.to_lowercase()];
    if let Some(id) = spellings.iter().find(|id| outline.has_anchor(id)) {
        let title = outline.titles.get(id).unwrap_or(&guide.title);
        return Followed::at(with_anchor(address, id), title);
    }
    if anchor.is_empty() || anchor == "top" {
        return Followed::at(
            if address.is_empty() { "#top".into() } else { address },
            &guide.title,
        );
    }
    Followed {
        address: Some(address).filter(|address| !address.is_empty()),
        name: guide.title.clone(),
        fault: Some(format!("names a heading that {} lacks", slashed(&guide.path))),
        hint: None,
    }
}

fn unknown(target: &str) -> Followed {
    if target.contains("#/") || target.contains(':') {
        let hint = "a link may be a web or mail address, a file, a page's address or a token";
        Followed::broken("is no web address, and names nothing in the schema", Some(hint))
    } else {
        Followed::broken("names no file of the project and no page of the site", None)
    }
}

/// The file that a link names from a folder, unless that is outside the site.
fn joined(folder: &str, link: &str) -> Option<String> {
    let mut parts: Vec<_> = folder.split_terminator('/').collect();
    for part in link.split('/').filter(|part| !["", "."].contains(part)) {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    let is_folder = link.ends_with(['/', '.']) || !parts.last().is_some_and(|it| it.contains('.'));
    parts.extend(is_folder.then_some("index.html"));
    Some(parts.join("/"))
}
