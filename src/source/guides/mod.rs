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

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use globset::GlobSet;

pub use front_matter::FrontMatter;
pub use links::{Destination, registry_page, split_target};
pub use page::{Guide, read_page};

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Entry, Listing, Reader, SKIPPED};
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
pub struct Request<'a> {
    pub package: &'a str,
    pub folder: Option<&'a Folder>,
    /// Without it, the folder's own index is the introduction.
    pub introduction: Option<&'a Reader>,
    /// For a file that belongs in the reference, given by its path in the folder: the token
    /// to which links to it lead, or an empty one to treat it as any other file.
    pub elsewhere: &'a dyn Fn(&str) -> Option<String>,
}

/// All that a package's authors wrote beside its reference.
#[derive(Debug, Clone, Default)]
pub struct Guides {
    pub introduction: Option<Guide>,
    /// In reading order.
    pub pages: Vec<Guide>,
    /// By their real paths from the project's folder.
    pub images: BTreeMap<String, Image>,
    /// The images and other files that links name, whether or not they are there.
    pub linked_files: Vec<PathBuf>,
}

/// The bytes of an image file.
#[derive(Clone)]
pub struct Image(pub Vec<u8>);

/// A hash, since this goes into a build's fingerprint.
impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", xxhash_rust::xxh3::xxh3_128(&self.0))
    }
}

pub fn read(request: &Request<'_>, warnings: &mut Vec<Diagnostic>) -> Result<Guides> {
    let folder_reader = request.folder.map(|folder| &folder.reader);
    let Some(reader) = folder_reader.or(request.introduction) else { return Ok(Guides::default()) };
    let mut targets = Targets::new(reader, folder_reader.map(|reader| &*reader.root.target.real));
    let mut guides = Guides::default();
    if let Some(reader) = request.introduction {
        guides.introduction = Guide::read(reader, &reader.root, "", warnings)?;
        if guides.introduction.is_none() {
            let message = format!("{} was skipped: it is a draft", reader.name(&reader.root.path));
            warnings.push(Diagnostic::warning(SKIPPED, message));
        }
    }
    if let Some(folder) = request.folder {
        guides.pages = read_folder(request, folder, &mut targets, warnings)?;
    }
    if guides.introduction.is_none() {
        let indexes = guides.pages.iter().enumerate().filter(|(_, page)| page.name == "index");
        // `_index.md` and `index.md` are for readers, and a README beside them for contributors.
        let best = indexes.min_by_key(|(_, page)| page.is_readme()).map(|(index, _)| index);
        guides.introduction = best.map(|index| guides.pages.remove(index));
    }
    page::sort(&mut guides.pages);
    page::tell_apart(&mut guides.pages);

    if let Some(introduction) = &guides.introduction {
        targets.add_page(&introduction.location, Destination::Introduction);
    }
    for (index, page) in guides.pages.iter().enumerate() {
        targets.add_page(&page.location, Destination::Guide(index));
    }
    for guide in guides.introduction.iter_mut().chain(&mut guides.pages) {
        for reference in &guide.outline.references {
            let destination =
                links::follow(&mut targets, request.package, &guide.location, reference);
            guide.destinations.insert(reference.target.clone(), destination);
        }
    }
    guides.images = targets.images;
    guides.linked_files = targets.linked_files;
    Ok(guides)
}

/// The guides of a folder. Its other pages become `targets` at once.
fn read_folder(
    request: &Request<'_>,
    folder: &Folder,
    targets: &mut Targets<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Guide>> {
    let is_introduction = |file: &Entry| {
        request.introduction.is_some_and(|reader| reader.root.target.real == file.target.real)
    };
    let mut pages = Vec::new();
    for file in folder.list()?.reported(warnings) {
        let name = folder.reader.name_within(&file.path);
        if let Some(token) = (request.elsewhere)(&name) {
            if !token.is_empty() {
                targets.add_page(&file.location, Destination::Elsewhere(token));
            }
        } else if !folder.excludes(&file.path) && !is_introduction(&file) {
            match Guide::read(&folder.reader, &file, &name, warnings)? {
                Some(guide) => pages.push(guide),
                None => targets.add_page(&file.location, Destination::Broken("is a draft".into())),
            }
        }
    }
    Ok(pages)
}
