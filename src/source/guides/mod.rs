//! Reads a package's hand-written pages, and the images that they show.
//!
//! A link that names a file is followed here, by `links` to one of the `targets`. Any other is left
//! to the site.

mod front_matter;
mod links;
mod page;
mod targets;
#[cfg(all(test, unix))]
mod tests;
mod text;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::GlobSet;
use rayon::prelude::*;

pub use links::{Destination, registry_page, split_target};
pub use page::Guide;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Asset, Entry, Listing, Reader, SKIPPED};
use targets::Targets;

/// A folder of Markdown pages.
pub struct Folder {
    pub reader: Reader,
    /// Matches the paths in it that are not to be published.
    pub excluded: GlobSet,
}

impl Folder {
    /// Its Markdown files, even the excluded ones, which links may name.
    pub fn list(&self) -> Result<Listing> {
        let mut listing = self.reader.list(|path| page::stem(&path.to_string_lossy()).is_some())?;
        listing.skipped.retain(|(path, _)| !self.excludes(path));
        Ok(listing)
    }

    pub fn excludes(&self, path: &Path) -> bool {
        self.excluded.is_match(self.reader.name_within(path))
    }
}

/// Where a package's pages are.
pub struct Sources {
    pub package: String,
    pub folder: Option<Folder>,
    /// Without it, the folder's own index is the introduction.
    pub introduction: Option<Reader>,
}

/// What a Markdown file in the folder is.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Role {
    Guide,
    /// An entry of its lists, as in ``* `name` - …``, has that name as an anchor.
    GuideWithEntries,
    /// It belongs on the page of an item in Reference.
    ItemPage,
    Ignored,
}

/// All that a package's authors wrote beside its reference.
#[derive(Debug, Clone, Default)]
pub struct Guides {
    pub introduction: Option<Guide>,
    /// In reading order.
    pub pages: Vec<Guide>,
    /// They are here until they are given to their items.
    pub item_pages: Vec<Guide>,
    /// Those that no item took. While they are held, a preview need not read them again.
    pub unmatched: Vec<Guide>,
    /// The paths in the folder of the pages that are excluded or drafts.
    pub withheld: Vec<String>,
    /// The locations of the drafts.
    drafts: Vec<PathBuf>,
    /// By their real paths from the project's folder.
    pub images: BTreeMap<String, Asset>,
    /// The images and other files that links name, whether or not they are there.
    pub linked_files: Vec<PathBuf>,
}

impl Sources {
    /// `role` is told a file's path in the folder. No link is followed yet.
    pub fn read(&self, role: fn(&str) -> Role, warnings: &mut Vec<Diagnostic>) -> Result<Guides> {
        let mut guides = Guides::default();
        if let Some(reader) = &self.introduction {
            guides.introduction = Guide::read(reader, &reader.root, "", Role::Guide, warnings)?;
            if guides.introduction.is_none() {
                let message =
                    format!("{} was skipped: it is a draft", reader.name(&reader.root.path));
                warnings.push(Diagnostic::warning(SKIPPED, message));
            }
        }
        if let Some(folder) = &self.folder {
            self.read_folder(folder, role, &mut guides, warnings)?;
        }
        if guides.introduction.is_none() {
            let indexes = guides.pages.iter().enumerate().filter(|(_, page)| page.name == "index");
            // `_index.md` and `index.md` are for readers, and a README beside them for contributors.
            let best =
                indexes.min_by_key(|(_, page)| page.is_named("readme")).map(|(index, _)| index);
            guides.introduction = best.map(|index| guides.pages.remove(index));
        }
        page::sort(&mut guides.pages);
        page::tell_apart(&mut guides.pages);
        Ok(guides)
    }

    fn read_folder(
        &self,
        folder: &Folder,
        role: fn(&str) -> Role,
        guides: &mut Guides,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let is_introduction = |file: &Entry| {
            self.introduction
                .as_ref()
                .is_some_and(|reader| reader.root.target.real == file.target.real)
        };
        let mut wanted = Vec::new();
        for file in folder.list()?.reported(warnings) {
            let name = folder.reader.name_within(&file.path);
            let role = role(&name);
            if role == Role::Ignored || is_introduction(&file) {
                continue;
            }
            if folder.excludes(&file.path) {
                guides.withheld.push(name);
                continue;
            }
            wanted.push((file, name, role));
        }
        let read = |(file, name, role): &(Entry, String, Role)| {
            let mut warnings = Vec::new();
            (Guide::read(&folder.reader, file, name, *role, &mut warnings), warnings)
        };
        let pages: Vec<_> = wanted.par_iter().map(read).collect();
        for ((file, name, role), (page, mut of_page)) in wanted.into_iter().zip(pages) {
            warnings.append(&mut of_page);
            match page? {
                Some(page) if role == Role::ItemPage => guides.item_pages.push(page),
                Some(page) => guides.pages.push(page),
                None => {
                    guides.withheld.push(name);
                    guides.drafts.extend((role != Role::ItemPage).then_some(file.location));
                }
            }
        }
        Ok(())
    }

    /// `registry_name` is the package's in the Terraform Registry, such as `hashicorp/aws`.
    /// `token_at` gives the item that a path in the folder stands for.
    pub fn follow_links(
        &self,
        guides: &mut Guides,
        registry_name: Option<&str>,
        token_at: &dyn Fn(&str) -> Option<String>,
    ) {
        let folder_reader = self.folder.as_ref().map(|folder| &folder.reader);
        let Some(reader) = folder_reader.or(self.introduction.as_ref()) else { return };
        let folder = folder_reader.map(|reader| &*reader.root.target.real);
        let mut targets = Targets::new(reader, folder, token_at);
        for draft in &guides.drafts {
            targets.add_page(draft, Destination::Broken("is a draft".into()));
        }
        if let Some(introduction) = &guides.introduction {
            targets.add_page(&introduction.location, Destination::Introduction);
        }
        for (index, page) in guides.pages.iter().enumerate() {
            targets.add_page(&page.location, Destination::Guide(index));
        }
        let names = links::Names { package: &self.package, registry_name };
        let pages = guides.pages.iter_mut().chain(&mut guides.item_pages);
        for guide in guides.introduction.iter_mut().chain(pages) {
            for reference in &guide.outline.references {
                let destination = links::follow(&mut targets, &names, &guide.location, reference);
                guide.destinations.insert(reference.target.clone(), destination);
            }
        }
        guides.images = targets.images;
        guides.linked_files = targets.linked_files;
    }
}
