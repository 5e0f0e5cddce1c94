//! Follows a guide's links to other guides, to images and to the project's other files.

use std::path::Path;

use percent_encoding::percent_decode_str;

use super::project::{Project, in_real_folder, joined};
use crate::prose::guide::Reference;

#[derive(Debug, Clone)]
pub enum Destination {
    /// The guide that holds the link.
    Here,
    Introduction,
    /// By its position among the pages.
    Guide(usize),
    Image(String),
    /// A file or folder that is no page, from the top of the repository.
    File(String),
    /// The token that stands for a file which is no guide.
    Elsewhere(String),
    /// What is wrong with the file that it names.
    Broken(String),
    /// It names no file, so it may be a token or a page's address.
    Unknown,
}

/// A link's path and its anchor, both decoded.
pub fn split_target(target: &str) -> (String, String) {
    let (path, anchor) = target.trim().split_once('#').unwrap_or((target.trim(), ""));
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    (decoded(path.split('?').next().unwrap_or(path)), decoded(anchor))
}

pub fn follow(
    project: &mut Project,
    package: &str,
    guide: &Path,
    reference: &Reference,
) -> Destination {
    let (link, anchor) = split_target(&reference.target);
    if anchor.starts_with('/') || link.contains(':') {
        return Destination::Unknown;
    } else if link.is_empty() && !reference.is_image {
        return Destination::Here;
    }
    let guide = in_real_folder(guide);
    let folder = guide.parent().unwrap_or(&guide);
    let places: Vec<_> = match link.strip_prefix('/') {
        // GitHub starts such a link at the repository, and a site's generator at its own folder.
        Some(rest) => [Some(&project.top), project.folder.as_ref()]
            .into_iter()
            .flatten()
            .map(|root| joined(root, rest))
            .collect(),
        None => vec![joined(folder, &link)],
    };
    for place in &places {
        let page = project.page(place).filter(|_| !reference.is_image);
        if let Some(found) = page.or_else(|| project.file(place, reference.is_image)) {
            return found;
        }
    }
    if reference.is_image {
        return Destination::Broken("is not there".into());
    }
    // In the Registries a page's address is a folder, and starts with the package.
    let in_registry = registry_page(&link, package).zip(project.folder.as_ref());
    let in_registry = in_registry.map(|(rest, folder)| joined(folder, rest));
    let as_folder = (!link.starts_with('/')).then(|| joined(&guide, &link));
    in_registry.or(as_folder).and_then(|place| project.page(&place)).unwrap_or(Destination::Unknown)
}

/// What follows the package in an address of Pulumi's Registry or of Terraform's.
pub fn registry_page<'a>(link: &'a str, package: &str) -> Option<&'a str> {
    let rest = link.strip_prefix("/registry/packages/").or(link.strip_prefix("/docs/providers/"))?;
    let (name, page) = rest.split_once('/').unwrap_or((rest, ""));
    (name == package).then_some(page)
}
