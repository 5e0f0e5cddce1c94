//! Finds the files that hold schemas or CRDs: on disk, at a git revision, or at a URL.

pub(super) mod file_name;
mod folder;
pub(super) mod inputs;
mod kept;
pub(super) mod read;
mod skim;
pub(super) mod stored;
mod tags;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use file_name::has_data_extension;
pub use folder::discover;
pub use inputs::watched_files;
pub use kept::Kept;
pub use stored::{Stored, is_about_a_skipped_file};
pub use tags::Tagged;

use crate::diagnostic::slashed;
use crate::files::{Project, fetch};
use crate::git::Tag;

/// Where to look for schemas.
#[derive(Debug, Clone)]
pub enum Location {
    /// A file, or a folder to walk.
    Path(PathBuf),
    Stdin,
    Url(String),
    /// A file or a folder at a git revision.
    Stored(Arc<Stored>),
    /// Text already at hand, such as what helm printed.
    Bytes {
        name: String,
        bytes: Arc<[u8]>,
    },
}

impl Location {
    /// Reads a SOURCE of the command line.
    pub fn parse(text: &str) -> Self {
        let scheme = text.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        match scheme.as_deref() {
            Some("http" | "https") => Self::Url(text.into()),
            _ if text == "-" => Self::Stdin,
            _ => Self::Path(text.into()),
        }
    }

    /// What messages call it. A URL's password and query are left out.
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => slashed(path),
            Self::Stdin => "<stdin>".into(),
            Self::Url(url) => fetch::public_name(url),
            Self::Stored(stored) => stored.name(),
            Self::Bytes { name, .. } => name.clone(),
        }
    }
}

/// One source to read.
#[derive(Debug, Clone)]
pub struct Request {
    pub location: Location,
    /// The version of what is found there. It wins over the schema's own and the file name's.
    pub version: Option<String>,
    /// The package that its CRDs form, in the place of [`Options::crd_package`].
    pub package: Option<String>,
    /// The tag of the release that this is a part of.
    pub tag: Option<Tag>,
}

impl From<Location> for Request {
    fn from(location: Location) -> Self {
        Self { location, version: None, package: None, tag: None }
    }
}

/// What holds for all sources of a run.
#[derive(Debug, Clone)]
pub struct Options {
    /// The name of the package that CRDs form.
    pub crd_package: String,
    /// Globs over API groups, each with the package that such CRDs form instead.
    pub group_packages: Vec<(String, String)>,
    /// For packages of CRDs, the import path of the folder that crd2pulumi writes Go into.
    pub go_import_bases: BTreeMap<String, String>,
    /// The folder of the configuration. Empty for the current folder.
    pub project: PathBuf,
    /// A folder that walks never enter: the site being written.
    pub output: Option<PathBuf>,
    /// For a preview, the files that it has read before.
    pub kept: Option<Arc<Kept>>,
}

impl Options {
    /// The project as it is on disk now.
    pub fn project(&self) -> Project {
        Project::on_disk(&self.project, self.output.as_deref())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            crd_package: "crds".into(),
            group_packages: Vec::new(),
            go_import_bases: BTreeMap::new(),
            project: PathBuf::new(),
            output: None,
            kept: None,
        }
    }
}
