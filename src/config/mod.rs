//! A run's settings, from `provdoc.toml` and the command line.
//!
//! `keys` is the file's shape, and `resolve` checks its values and reads the files that they name.

mod file;
mod keys;
mod resolve;
pub mod values;

use std::net::IpAddr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Place, Result, SourceFile, slashed};
use crate::files::read_text;
use crate::sdk::Selection;
use crate::{pages, source};

pub const FILE_NAME: &str = "provdoc.toml";

/// All that a run was told, by the file and by flags.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub sources: Vec<source::Request>,
    pub imports: Vec<source::Request>,
    /// Whether the sources ask for releases at git tags, even if the clone has none.
    pub uses_tags: bool,
    pub source_options: source::Options,
    /// What `build` writes. The preview is HTML whatever this is.
    pub format: values::Format,
    pub output: PathBuf,
    /// Whether `output` was given, and does not follow from the format.
    pub names_output: bool,
    pub theme: Option<PathBuf>,
    /// Warnings are fatal.
    pub strict: bool,
    pub jobs: Option<NonZeroUsize>,
    pub site: pages::Options,
    pub serve: Serve,
    pub publish: Publish,
    pub workflow: Workflow,
    /// The packages that the configuration expects among the sources, and where it names them.
    pub expected_packages: Vec<(String, Place)>,
    pub examples: Vec<ExampleFolder>,
    pub guides: Vec<GuideFolder>,
    /// That of the whole site.
    pub introduction: Option<(PathBuf, Place)>,
    pub guides_from: GuidesFrom,
}

/// Where a release's guides, examples and other written pages are read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum GuidesFrom {
    #[default]
    Release,
    WorkingCopy,
}

/// A package's `examples`, which are read with the sources.
#[derive(Debug, Clone)]
pub struct ExampleFolder {
    pub package: String,
    pub path: PathBuf,
    pub place: Place,
}

/// A package's `guides` and `introduction`, which are read with the sources too.
#[derive(Debug, Clone)]
pub struct GuideFolder {
    pub package: String,
    pub folder: Option<(PathBuf, Place)>,
    pub introduction: Option<(PathBuf, Place)>,
    /// Globs over paths in the folder.
    pub exclude: Vec<String>,
}

impl Settings {
    /// Makes these the settings of a build in their format. A docs site gets the Reference of the
    /// latest version, with its types in place.
    pub fn apply_format(&mut self) {
        if !self.names_output {
            self.output = usual_output(&self.source_options.project, self.format);
        }
        self.source_options.output = Some(self.output.clone());
        self.site.dialect = self.format;
        if self.format.is_some() {
            self.site.languages = Selection::named(&[]);
            self.site.level = Some(pages::Level::Item);
            self.site.max_versions = Some(1);
        }
    }

    /// A warning for each table under `packages` that is for none of those that are `documented`.
    pub fn unknown_packages(&self, documented: &[&str]) -> Vec<Diagnostic> {
        let unknown =
            self.expected_packages.iter().filter(|(name, _)| !documented.contains(&&**name));
        let warning = |(name, place): &(String, Place)| {
            Diagnostic::warning("unknown-package", format!("no source has a package `{name}`"))
                .at(place.clone())
                .hint(file::suggest(name, documented))
        };
        unknown.map(warning).collect()
    }
}

fn usual_output(project: &Path, format: values::Format) -> PathBuf {
    project.join(format.map_or("site", |dialect| dialect.output))
}

/// Where the preview listens, and whether it opens a browser.
#[derive(Debug, Clone, Default)]
pub struct Serve {
    pub host: Option<IpAddr>,
    pub port: Option<u16>,
    pub open: bool,
}

/// Where `publish` pushes the site.
#[derive(Debug, Clone, Default)]
pub struct Publish {
    pub remote: Option<String>,
    pub branch: Option<String>,
}

/// Where a generated workflow installs provdoc from.
#[derive(Debug, Clone, Default)]
pub struct Workflow {
    pub repository: Option<String>,
    pub revision: Option<String>,
}

/// `provdoc.toml` as it was read.
pub struct Config {
    /// All but the sources and imports, which flags may replace before git is asked for them.
    pub settings: Settings,
    pub sources: Vec<Source>,
    pub imports: Vec<Source>,
}

/// A source as it is now, or at each of some git tags.
pub enum Source {
    Plain(source::Request),
    Tagged(source::Tagged),
}

impl Config {
    /// Reads the named file, or else the current folder's, or else gives the defaults.
    /// `files` receives every file that the outcome depends on, even if it is a failure.
    pub fn load(named: Option<&Path>, files: &mut Vec<PathBuf>) -> Result<Self> {
        let path = named.unwrap_or(Path::new(FILE_NAME));
        files.push(path.to_owned());
        let absent = named.is_none() && path.symlink_metadata().is_err();
        let text = if absent { String::new() } else { read_text(path)? };
        let file = file::ConfigFile::new(path, SourceFile::new(slashed(path), text));
        resolve::resolve(file.parse(|_| true)?, &file, files)
    }

    /// What an earlier text of the file says of its sources. Its other keys may be another release's.
    pub fn sources_in(path: &Path, text: Arc<SourceFile>) -> Result<Self> {
        let file = file::ConfigFile::new(path, text);
        let keys = file.parse(|key| ["sources", "crd-package"].contains(&key))?;
        resolve::resolve(keys, &file, &mut Vec::new())
    }

    pub fn uses_tags(&self) -> bool {
        self.sources.iter().chain(&self.imports).any(|source| matches!(source, Source::Tagged(_)))
    }
}

/// What to read for these sources. A version that is given outright wins over the same path's tag.
pub fn requests(
    sources: &[Source],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<source::Request>> {
    let plain = sources.iter().filter_map(|source| match source {
        Source::Plain(request) => Some(request.clone()),
        Source::Tagged(_) => None,
    });
    let plain: Vec<_> = plain.collect();
    let mut released = Vec::new();
    for source in sources {
        if let Source::Tagged(tagged) = source {
            released.extend(tagged.requests(&plain, warnings)?);
        }
    }
    Ok([plain, released].concat())
}
