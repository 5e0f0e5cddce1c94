//! Gives each release what its tag has beside the schema: written pages, and the version of Pulumi.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use semver::Version;
use xxhash_rust::xxh3::xxh3_128;

use super::authored::{self, Places};
use super::guides;
use crate::config::{GuideFolder, GuidesFrom, Settings};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Obstacle, Project, Repository, RepositoryPath, SKIPPED};
use crate::git::{Git, Tag};
use crate::pages::{self, PackageOptions};
use crate::schema::{Catalog, Package};
use crate::{sdk, source};

/// What has been read at tags, so that a preview need not ask git again after an edit.
#[derive(Default)]
pub struct Memory {
    pulumi_versions: FxHashMap<Tag, Option<Version>>,
    /// By a hash of all that they depend on.
    writings: FxHashMap<u128, Writings>,
}

/// What an author had written at a tag.
#[derive(Clone, Default)]
struct Writings {
    /// Nothing if the working copy stands in for all of it.
    options: Option<PackageOptions>,
    warnings: Vec<Diagnostic>,
    /// The working copy stands in for some of it.
    is_partly_on_disk: bool,
}

/// `memory` is a preview's.
pub fn add(
    options: &mut pages::Options,
    settings: &Settings,
    catalog: &Catalog,
    memory: Option<&mut Memory>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let is_preview = memory.is_some();
    let mut blank = Memory::default();
    let memory = memory.unwrap_or(&mut blank);
    let mut earlier = std::mem::take(&mut memory.writings);
    let mut commits = Commits { settings, repositories: BTreeMap::new() };
    let with_pages = pages::with_pages(catalog, options);
    for package in catalog.documented() {
        let Some(tag) = package.tag() else { continue };
        if package.sdk_schema().is_some() {
            if !memory.pulumi_versions.contains_key(tag) {
                let (project, folder) = commits.at(tag)?;
                memory.pulumi_versions.insert(tag.clone(), pulumi_version(&project, folder));
            }
            let version = memory.pulumi_versions[tag].clone();
            options.generators.at_tags.extend(version.map(|version| (package.id, version)));
        }

        let Some(configured) = settings.site.packages.get(&package.name) else { continue };
        if settings.guides_from == GuidesFrom::WorkingCopy
            || !with_pages.contains(&package.id)
            || is_preview && stands_for_working_copy(catalog, package)
        {
            continue;
        }
        let paths = (&settings.guides, &settings.examples);
        let inputs = (package.label(), package.digest, tag, configured, paths);
        let key = xxh3_128(format!("{inputs:?}").as_bytes());
        let writings = match earlier.remove(&key) {
            Some(writings) => writings,
            None => read(configured, package, tag, &commits.at(tag)?.0, settings)?,
        };
        if is_preview && !writings.is_partly_on_disk {
            memory.writings.insert(key, writings.clone());
        }
        options.releases.extend(writings.options.map(|written| (package.id, written)));
        warnings.extend(writings.warnings);
    }
    Ok(())
}

/// A preview must show the pages that are being edited, even if the schema has no working copy.
fn stands_for_working_copy(catalog: &Catalog, package: &Package) -> bool {
    catalog.versions(&package.name).iter().all(|version| version.tag().is_some())
        && catalog.newest(&package.name).is_some_and(|newest| newest.id == package.id)
}

fn read(
    configured: &PackageOptions,
    package: &Package,
    tag: &Tag,
    project: &Project,
    settings: &Settings,
) -> Result<Writings> {
    let paths = Paths::new(package, project, settings)?;
    if !paths.at_tag().any(|is_at_tag| is_at_tag) {
        return Ok(Writings::default());
    }
    let mut warnings = Vec::new();
    let outcome = paths.read(configured.clone(), package, project, settings, &mut warnings);
    // A release cannot be mended, and the working copy's flaws have been reported.
    let of_tag = format!("{}:", tag.name);
    warnings.retain(|warning| {
        source::is_about_a_skipped_file(warning) && warning.to_string().contains(&of_tag)
    });
    let options = match outcome {
        Ok(options) => Some(options),
        Err(error) if error.code == "git" => return Err(error),
        Err(error) => {
            let message = format!("the pages at {} were skipped: {}", tag.name, error.message);
            let warning = Diagnostic { code: SKIPPED, message, ..error.into_warning() };
            warnings = vec![warning.hint("the working copy's pages stand in for them")];
            None
        }
    };
    Ok(Writings {
        options,
        warnings,
        is_partly_on_disk: paths.at_tag().any(|is_at_tag| !is_at_tag),
    })
}

/// Opens the project at tags, with one running git for each repository.
struct Commits<'a> {
    settings: &'a Settings,
    repositories: BTreeMap<&'a Path, (Repository, &'a Path, RepositoryPath)>,
}

impl<'a> Commits<'a> {
    /// With the folder that its paths start at: the project's, unless the tag is another repository's.
    fn at(&mut self, tag: &'a Tag) -> Result<(Project, &'a Path)> {
        let named = tag.repository.as_path();
        if !self.repositories.contains_key(named) {
            let top = |folder| Git::at(folder).ask(&["rev-parse", "--show-toplevel"]);
            let project = self.settings.source_options.project.as_path();
            let is_shared = project == named || top(project) == top(named);
            let folder = if is_shared { project } else { named };
            let place = RepositoryPath::new(folder, Path::new(""))?;
            self.repositories.insert(named, (Repository::open(Git::at(named))?, folder, place));
        }
        let (repository, folder, place) = &self.repositories[named];
        let Some(commit) = repository.commit(&format!("refs/tags/{}", tag.name))? else {
            return Err(Diagnostic::error("git", format!("the tag {} has no commit", tag.name)));
        };
        Ok((Project::in_commit(commit, folder, place), folder))
    }
}

/// As the project's folder states it, or else the nearest one above it.
fn pulumi_version(project: &Project, folder: &Path) -> Option<Version> {
    let depth = project.real_folder().strip_prefix(project.top()).ok()?.components().count();
    (0..=depth).find_map(|up| {
        let read = |file: &str| {
            let reader = project.open_source(&folder.join("../".repeat(up)).join(file)).ok()?;
            Some(reader.text(&reader.root).ok()?.text.to_string())
        };
        Some(sdk::stated_pulumi_version(|file| read(file).unwrap_or_default())?.0)
    })
}

/// For each path that a package's configuration names, whether the tag has it.
struct Paths<'a> {
    configured: Option<&'a GuideFolder>,
    folder: Option<bool>,
    introduction: Option<bool>,
    examples: Option<bool>,
}

impl<'a> Paths<'a> {
    fn new(package: &Package, project: &Project, settings: &'a Settings) -> Result<Self> {
        let has = |path: Option<&PathBuf>| match path.map(|path| project.open(path)) {
            Some(Err(Obstacle::Git(error))) => Err(*error),
            opened => Ok(opened.map(|reader| reader.is_ok())),
        };
        let configured = settings.guides.iter().find(|paths| paths.package == package.name);
        let examples = settings.examples.iter().find(|folder| folder.package == package.name);
        let mut folder = has(configured.and_then(|paths| Some(&paths.folder.as_ref()?.0)))?;
        if let Some(paths) = configured.filter(|_| folder == Some(true))
            && let Some(pages) = guides::open_folder(project, paths)?
        {
            folder = Some(pages.list().is_ok_and(|listing| !listing.files.is_empty()));
        }
        Ok(Self {
            configured,
            folder,
            introduction: has(configured.and_then(|paths| Some(&paths.introduction.as_ref()?.0)))?,
            examples: has(examples.map(|folder| &folder.path))?,
        })
    }

    fn at_tag(&self) -> impl Iterator<Item = bool> {
        [self.folder, self.introduction, self.examples].into_iter().flatten()
    }

    /// The working copy stands in for each path that the tag lacks.
    fn read(
        &self,
        mut options: PackageOptions,
        package: &Package,
        at_tag: &Project,
        settings: &Settings,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<PackageOptions> {
        let on_disk = settings.source_options.project();
        let project =
            |is_at_tag: Option<bool>| if is_at_tag == Some(true) { at_tag } else { &on_disk };
        let is_apart = self.folder.zip(self.introduction).is_some_and(|(a, b)| a != b);
        let mut together = self.configured.cloned();
        if let Some(paths) = together.as_mut().filter(|_| is_apart && self.folder == Some(true)) {
            paths.introduction = None;
        }
        let places = Places {
            paths: together.as_ref(),
            pages: project(self.folder.or(self.introduction)),
            examples: project(self.examples),
        };
        let versions = std::slice::from_ref(package);
        authored::add(&mut options, package, versions, &places, settings, warnings)?;

        // The index of the tag's folder is nearer to the release than the working copy's introduction.
        let is_wanted = self.introduction == Some(true) || options.guides.introduction.is_none();
        if let Some(paths) = self.configured.filter(|_| is_apart && is_wanted) {
            let alone = GuideFolder { folder: None, ..paths.clone() };
            let read = guides::read(&alone, project(self.introduction), warnings)?;
            let guides = Arc::make_mut(&mut options.guides);
            guides.introduction = read.introduction;
            guides.images.extend(read.images);
        }
        Ok(options)
    }
}
