//! The addresses of a package's guides and of their images.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::{Site, with_pages};
use crate::files::Asset;
use crate::pages::content::File;
use crate::pages::options::Options;
use crate::pages::routes::{Names, image_path};
use crate::schema::{Catalog, PackageId};
use crate::source::guides::{Guide, Guides};

/// The folder of the guides, in that of a package's version.
pub const GUIDES: &str = "guides/";
pub const IMAGES: &str = "_images/";

/// Its addresses start at the folder of a version.
pub struct GuideRoutes {
    pub guides: Arc<Guides>,
    /// For each page, its address without `.html`.
    pub stems: Vec<String>,
    /// The same, each with the position of its page.
    pub positions: BTreeMap<String, usize>,
    pub images: BTreeMap<String, String>,
}

/// What a site has of an address that a guide names.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Nothing,
    /// The page, but not the anchor.
    PageAlone,
    Whole,
}

/// Looks up a page's address and an anchor.
pub type Find<'a> = dyn Fn(&str, &str) -> Presence + 'a;

impl GuideRoutes {
    /// For each version that has pages.
    pub fn by_version(catalog: &Catalog, options: &Options) -> BTreeMap<PackageId, Self> {
        let routes = |id| Some((id, Self::new(&options.of_version(&catalog[id])?.guides)));
        with_pages(catalog, options).into_iter().filter_map(routes).collect()
    }

    fn new(guides: &Arc<Guides>) -> Self {
        let mut names = Names::reserving(&["_images"]);
        // Names are claimed in an order that no weight has a say in.
        let mut by_name: Vec<_> = guides.pages.iter().enumerate().collect();
        by_name.sort_by_key(|(_, page)| &page.path);
        let mut stems = vec![String::new(); by_name.len()];
        for (index, page) in by_name {
            let name = page.name.replace(' ', "-");
            let (folder, file) = name.rsplit_once('/').unwrap_or(("", &name));
            let folder = names.folder(folder);
            // A page may be named like the folder beside it.
            let stem = names.claim_in(&format!("{folder}."), file, &page.name, 100);
            stems[index] = format!("{GUIDES}{folder}{stem}");
        }
        let image = |path: &String| {
            let file = path.rsplit('/').next().unwrap_or(path).replace(' ', "-");
            let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
            let extension = extension.to_ascii_lowercase();
            let stem = names.claim_in(&format!("{IMAGES}{extension}"), stem, stem, 100);
            (path.clone(), format!("{GUIDES}{IMAGES}{stem}.{extension}"))
        };
        let images = guides.images.keys().map(image).collect();
        let positions = stems.iter().cloned().zip(0..).collect();
        Self { images, positions, stems, guides: guides.clone() }
    }
}

impl Site {
    /// Every image of the author's, with its address.
    pub fn images(&self) -> Vec<File> {
        let mut images = self.shared_images();
        for version in self.versions() {
            images.append(&mut self.guide_images(version.package));
        }
        images
    }

    /// The logos, and the images of the site's own introduction.
    pub(in crate::pages) fn shared_images(&self) -> Vec<File> {
        let logos = self.newest_versions().filter_map(|version| self.logo(version.package));
        let others = logos.chain(self.options.introduction.images.values());
        let others = others.map(|image| (image_path(image), image));
        let logo = self.options.logo_path().zip(self.options.logo.as_ref());
        logo.into_iter().chain(others).unique_by(|(path, _)| path.clone()).map(copy).collect()
    }

    pub(in crate::pages) fn guide_images(&self, package: PackageId) -> Vec<File> {
        let Some(routes) = self.guide_routes(package) else { return Vec::new() };
        let folder = &self.version(package).folder;
        let paths = routes.images.values().map(|address| format!("{folder}{address}"));
        paths.zip(routes.guides.images.values()).map(copy).collect()
    }

    /// Nothing is found until the site has looked, so that looking at a guide never needs itself.
    pub(in crate::pages) fn presence(&self, address: &str, anchor: &str) -> Presence {
        let presence = self.linked_pages.get(&(address.to_owned(), anchor.to_owned()));
        presence.copied().unwrap_or(Presence::Nothing)
    }

    pub(in crate::pages) fn guide_routes(&self, package: PackageId) -> Option<&GuideRoutes> {
        self.guide_routes.get(&package)
    }

    /// The tag that a version's written pages were read at, unless they are the working copy's.
    pub(in crate::pages) fn guides_tag(&self, package: PackageId) -> Option<&str> {
        self.options.releases.get(&package)?;
        Some(&self.catalog[package].tag()?.name)
    }

    /// The guides that readers of a version get, each with its address without `.html`.
    pub(in crate::pages) fn guides(&self, package: PackageId) -> Vec<(&Guide, String)> {
        let Some(routes) = self.guide_routes(package) else { return Vec::new() };
        let folder = &self.version(package).folder;
        routes
            .guides
            .pages
            .iter()
            .zip(routes.stems.iter().map(|it| format!("{folder}{it}")))
            .collect()
    }
}

fn copy((path, asset): (String, &Asset)) -> File {
    File::Copy { path, asset: asset.clone() }
}
