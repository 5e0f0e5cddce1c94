//! Where a guide's link leads in the site.

use super::items;
use crate::pages::routes::{url_part, with_anchor};
use crate::pages::site::{GUIDES, GuideRoutes, Presence, Site};
use crate::prose::web_address;
use crate::schema::{Origin, PackageId};
use crate::source::guides::{Destination, Guide, registry_page, split_target};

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

/// Follows the links of one guide, as one version shows it.
pub struct Links<'a> {
    pub site: &'a Site,
    pub package: PackageId,
    pub routes: &'a GuideRoutes,
    pub guide: &'a Guide,
    /// Its position among the pages. The introduction has none.
    pub index: Option<usize>,
    /// Looks up a page's address and an anchor.
    pub find: &'a dyn Fn(&str, &str) -> Presence,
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
    /// Those of a package's introduction, and of each of its guides.
    pub fn of_all(
        site: &'a Site,
        package: PackageId,
        find: &'a dyn Fn(&str, &str) -> Presence,
    ) -> impl Iterator<Item = Self> {
        site.guide_routes(package).into_iter().flat_map(move |routes| {
            let introduction = routes.guides.introduction.iter().map(|guide| (None, guide));
            let all = introduction.chain((0..).map(Some).zip(&routes.guides.pages));
            all.map(move |(index, guide)| Self { site, package, routes, guide, index, find })
        })
    }

    pub fn follow(&self, target: &str) -> Followed {
        let (path, anchor) = split_target(target);
        let guides = &self.routes.guides;
        match self.guide.destinations.get(target).unwrap_or(&Destination::Unknown) {
            Destination::Here => to_guide(self.guide, String::new(), &anchor),
            Destination::Guide(index) => {
                let folder = &self.site.guides_version(self.package).folder;
                let address = format!("{folder}{}.html", self.routes.stems[*index]);
                to_guide(&guides.pages[*index], address, &anchor)
            }
            Destination::Introduction => {
                let address = format!("{}index.html", self.site.version(self.package).folder);
                to_guide(guides.introduction.as_ref().unwrap_or(self.guide), address, &anchor)
            }
            Destination::Image(name) => {
                Followed::at(format!("{}{}", self.latest_folder(), self.routes.images[name]), &path)
            }
            Destination::File(file) => self.to_repository(file, &anchor),
            Destination::Broken(fault) => Followed::broken(fault, None),
            Destination::Elsewhere(token) => {
                // The file's own headings may have no counterpart there.
                let found = self.to_token(token, &anchor).unwrap_or_default();
                Followed { fault: None, ..found }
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

    /// A page that was written for a registry names the rest of that site from its root.
    fn web_address(&self, target: &str, path: &str) -> Option<String> {
        let docs_site = self.site.catalog[self.package].words.docs_site;
        let is_page =
            ["/docs/", "/blog/"].iter().any(|it| path.starts_with(it)) && !path.contains('.');
        let in_docs = || web_address(&format!("{}{}", docs_site?, target.trim()));
        web_address(target).or_else(|| in_docs().filter(|_| is_page))
    }

    fn latest_folder(&self) -> &str {
        let catalog = &self.site.catalog;
        let newest = catalog.newest(&catalog[self.package].name);
        &self.site.version(newest.map_or(self.package, |newest| newest.id)).folder
    }

    fn to_repository(&self, file: &str, anchor: &str) -> Followed {
        let in_schema = &self.site.catalog[self.package].about.repository;
        let repository = web_address(self.site.options.repository.as_deref().unwrap_or(in_schema));
        let Some(repository) = repository else {
            let hint = "set `repository` in provdoc.toml, and such links will lead there";
            return Followed::broken("names a file that is no part of the site", Some(hint));
        };
        let repository = repository.trim_end_matches('/').trim_end_matches(".git");
        let path: Vec<_> = file.split('/').map(url_part).collect();
        // These hosts send a folder's address on to its listing.
        let way = if repository.contains("://bitbucket.org/") { "src" } else { "blob" };
        let address = match file {
            "" => repository.to_owned(),
            _ => format!("{repository}/{way}/HEAD/{}", path.join("/")),
        };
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
            return Some(Followed::at(format!("{}index.html", self.latest_folder()), path));
        }
        let latest = self.latest_folder();
        let own = self.index.and_then(|index| self.routes.stems[index].rsplit_once('/'));
        let own =
            format!("{latest}{}/", own.map_or(GUIDES.trim_end_matches('/'), |(folder, _)| folder));
        let starts = match self.index {
            Some(_) => [own.as_str(), latest, ""],
            None => [latest, own.as_str(), ""],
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

fn to_guide(guide: &Guide, address: String, anchor: &str) -> Followed {
    let outline = &guide.outline;
    // GitHub ignores an anchor's case.
    let spellings = [anchor.to_owned(), anchor.to_lowercase()];
    if let Some(id) = spellings.iter().find(|id| outline.has_anchor(id)) {
        let section = outline.sections.iter().find(|section| section.id == *id);
        return Followed::at(
            with_anchor(address, id),
            section.map_or(&guide.title, |it| &it.title),
        );
    }
    if anchor.is_empty() || anchor == "top" {
        return Followed::at(
            if address.is_empty() { "#top".into() } else { address },
            &guide.title,
        );
    }
    let scored = outline.anchors.iter().map(|id| (strsim::jaro_winkler(anchor, id), id));
    let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(score, _)| *score >= 0.8);
    Followed {
        address: Some(address).filter(|address| !address.is_empty()),
        name: guide.title.clone(),
        fault: Some(format!("names a heading that {} lacks", guide.path.display())),
        hint: nearest.map(|(_, id)| format!("did you mean `#{id}`?")),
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
