//! Follows a guide's links to other guides, to images and to the project's other files.

use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::targets::Targets;
use crate::prose::guide::Reference;

/// What a guide's link or image leads to.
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
    /// The page of the item with this token.
    Item(String),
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

/// What the Registries call a package.
pub struct Names<'a> {
    pub package: &'a str,
    /// Its namespace and its type, if it is a Terraform provider.
    pub registry_name: Option<&'a str>,
}

/// `guide` is the location of the page that has the reference.
pub fn follow(
    targets: &mut Targets<'_>,
    names: &Names<'_>,
    guide: &Path,
    reference: &Reference,
) -> Destination {
    let (link, anchor) = split_target(&reference.target);
    if let Some((page, folder)) = terraform_page(&link, names).zip(targets.folder) {
        let page = if page.is_empty() { "index" } else { page };
        return targets.page(&joined(folder, page)).unwrap_or(Destination::Unknown);
    } else if anchor.starts_with('/') || link.contains(':') {
        return Destination::Unknown;
    } else if link.is_empty() && !reference.is_image {
        return Destination::Here;
    }
    let mut places = Vec::new();
    if let Some(rest) = link.strip_prefix('/') {
        // GitHub starts such a link at the repository, and a site's generator at its own folder.
        places.push(joined(targets.top, rest));
        places.extend(targets.folder.map(|folder| joined(folder, rest)));
        // The Terraform Registry calls that folder `docs`, wherever it is.
        let in_docs = rest.strip_prefix("docs/").filter(|_| names.registry_name.is_some());
        places.extend(targets.folder.zip(in_docs).map(|(folder, rest)| joined(folder, rest)));
    } else {
        places.push(joined(guide.parent().unwrap_or(guide), &link));
    }
    for place in &places {
        let page = targets.page(place).filter(|_| !reference.is_image);
        if let Some(destination) = page.or_else(|| targets.file(place, reference.is_image)) {
            return destination;
        }
    }
    if reference.is_image {
        return Destination::Broken("is not there".into());
    }
    // In the Registries a page's address is a folder, and starts with the package.
    let in_registry = registry_page(&link, names.package).zip(targets.folder);
    let in_registry = in_registry.map(|(rest, folder)| joined(folder, rest));
    let as_folder = (!link.starts_with('/')).then(|| joined(guide, &link));
    in_registry.or(as_folder).and_then(|place| targets.page(&place)).unwrap_or(Destination::Unknown)
}

/// `folder` and `link` joined as a browser would, without asking the file system.
fn joined(folder: &Path, link: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for part in link.split(['/', '\\']).flat_map(|part| Path::new(part).components()) {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}

/// What follows `docs/` in the address of a provider's page, in the Registry or on the site before it.
/// One that names a version is meant to stay with that version.
fn terraform_page<'a>(link: &'a str, names: &Names<'_>) -> Option<&'a str> {
    let registry_name = names.registry_name?;
    let on_web = link.split_once("://").and_then(|(_, address)| address.split_once('/'));
    let path = match on_web {
        Some(("registry.terraform.io" | "www.terraform.io" | "terraform.io", path)) => path,
        _ => link.strip_prefix('/')?,
    };
    let provider = registry_name.rsplit('/').next()?;
    let starts =
        [format!("providers/{registry_name}/latest/docs"), format!("docs/providers/{provider}")];
    starts.iter().find_map(|start| {
        let (opening, rest) = path.split_at_checked(start.len())?;
        let is_own =
            opening.eq_ignore_ascii_case(start) && (rest.is_empty() || rest.starts_with('/'));
        is_own.then(|| rest.trim_matches('/'))
    })
}

/// What follows the package in an address of Pulumi's Registry or of Terraform's.
pub fn registry_page<'a>(link: &'a str, package: &str) -> Option<&'a str> {
    let rest = link.strip_prefix("/registry/packages/").or(link.strip_prefix("/docs/providers/"))?;
    let (name, page) = rest.split_once('/').unwrap_or((rest, ""));
    (name == package).then_some(page)
}
