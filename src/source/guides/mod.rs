//! Reads a package's hand-written pages, and the images that they show.
//!
//! A link that names a file is followed here, in `links`. Any other is left to the site.

mod front_matter;
mod links;
mod page;
mod project;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

pub use links::{Destination, registry_page, split_target};
pub use page::Guide;

use super::find::walk;
use crate::diagnostic::{Diagnostic, Result};
pub use front_matter::FrontMatter;
use project::Project;

pub struct Request<'a> {
    pub package: &'a str,
    pub folder: Option<&'a Path>,
    /// Without it, the folder's own index is the introduction.
    pub introduction: Option<&'a Path>,
    /// The folder of the configuration.
    pub project: &'a Path,
    /// The site being written.
    pub output: Option<&'a Path>,
    /// For a file that is to be no guide, given by its path in the folder: the token
    /// to which links to it lead, or nothing to treat it as any other file.
    pub elsewhere: &'a dyn Fn(&str) -> Option<String>,
}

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

#[derive(Clone)]
pub struct Image(pub Vec<u8>);

/// A hash, since this goes into a build's fingerprint.
impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", xxhash_rust::xxh3::xxh3_128(&self.0))
    }
}

/// The Markdown files of a folder.
pub fn files(folder: &Path, output: Option<&Path>, warnings: &mut Vec<Diagnostic>) -> Vec<PathBuf> {
    let is_markdown = |path: &Path| page::stem(&path.to_string_lossy()).is_some();
    walk::files(folder, output, is_markdown, warnings)
}

pub fn read(request: &Request<'_>, warnings: &mut Vec<Diagnostic>) -> Result<Guides> {
    let mut project = Project::new(request.project, request.folder);
    let introduction = request.introduction.map(|path| Guide::read(path, "")).transpose()?;
    let mut guides = Guides { introduction, ..Guides::default() };
    let paths = request.folder.map(|folder| files(folder, request.output, warnings));
    for path in paths.unwrap_or_default() {
        let name = name_within(request.folder.unwrap_or(&path), &path);
        if let Some(destination) = (request.elsewhere)(&name) {
            if !destination.is_empty() {
                project.add_page(&path, Destination::Elsewhere(destination));
            }
        } else if !project.holds(&path) {
            let message = format!("{} was skipped: it leads out of the project", path.display());
            warnings.push(Diagnostic::warning("skipped-file", message));
        } else if !request.introduction.is_some_and(|own| project::is_same_file(own, &path)) {
            let guide = Guide::read(&path, &name)?;
            if guide.is_draft {
                project.add_page(&path, Destination::Broken("is a draft".into()));
            } else {
                guides.pages.push(guide);
            }
        }
    }
    if guides.introduction.is_none() {
        let indexes = guides.pages.iter().enumerate().filter(|(_, page)| page.name == "index");
        // `_index.md` and `index.md` are for readers, and a README beside them for contributors.
        let best = indexes.min_by_key(|(_, page)| page.is_readme()).map(|(at, _)| at);
        guides.introduction = best.map(|at| guides.pages.remove(at));
    }
    page::sort(&mut guides.pages);
    page::tell_apart(&mut guides.pages);

    if let Some(introduction) = &guides.introduction {
        project.add_page(&introduction.path, Destination::Introduction);
    }
    for (index, page) in guides.pages.iter().enumerate() {
        project.add_page(&page.path, Destination::Guide(index));
    }
    for guide in guides.introduction.iter_mut().chain(&mut guides.pages) {
        for reference in &guide.outline.references {
            let found = links::follow(&mut project, request.package, &guide.path, reference);
            guide.destinations.insert(reference.target.clone(), found);
        }
    }
    (guides.images, guides.linked_files) = (project.images, project.linked_files);
    Ok(guides)
}

fn name_within(folder: &Path, path: &Path) -> String {
    let within = path.strip_prefix(folder).ok().filter(|rest| !rest.as_os_str().is_empty());
    let name = within.map(Path::as_os_str).or(path.file_name()).unwrap_or_default();
    name.to_string_lossy().replace('\\', "/")
}
