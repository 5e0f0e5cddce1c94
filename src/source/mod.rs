//! Finds and reads inputs, and turns each into a [`spec::PackageSpec`].
//!
//! `walk` lists the files of a folder and `stored` those at a git revision, such as the `tags` of
//! releases. `read` gets each one's text,
//! `parse` finds the schema or the CRDs in it, and `crd` joins CRDs into packages. `helm`
//! renders the charts whose CRDs are templates. `terraform` reads the schemas of its providers.

mod corrections;
pub mod crd;
pub mod examples;
mod fetch;
mod file_name;
mod front_matter;
mod growth;
pub mod guides;
mod habits;
mod helm;
mod json;
mod kept;
mod lenient;
pub mod limits;
mod load;
pub mod lookalike;
mod network;
mod open_quote;
mod parse;
mod read;
mod recognise;
mod release;
mod skim;
pub mod spec;
mod stamp;
mod stored;
mod tags;
pub mod terraform;
mod text;
mod typos;
mod version;
mod walk;
mod yaml;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use front_matter::FrontMatter;
pub use kept::Kept;
pub use lenient::{describe, is_of_type};
pub use load::{discover, load, watched_files};
pub use read::{Text, decode};
pub use release::Release;
pub use stamp::{Stamp, stamp};
pub use stored::{RepositoryPath, Stored, is_about_a_skipped_file};
pub use tags::Tagged;
pub use text::read_text;
pub use version::{of_tag as version_of_tag, parse_version};

use crate::diagnostic::SourceFile;

/// Where to look for schemas.
#[derive(Debug, Clone)]
pub enum Location {
    /// A file, or a folder to walk.
    Path(PathBuf),
    Stdin,
    Url(String),
    /// A file or a folder at a git revision.
    Stored(Arc<Stored>),
    /// Text already at hand, such as a file at a git tag.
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
            Self::Path(path) => path.display().to_string(),
            Self::Stdin => "<stdin>".into(),
            Self::Url(url) => fetch::public_name(url),
            Self::Stored(stored) => stored.name(),
            Self::Bytes { name, .. } => name.clone(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Request {
    pub location: Location,
    /// The version of what is found there. It wins over the schema's own and the file name's.
    pub version: Option<String>,
    /// The package that its CRDs form, in the place of [`Options::crd_package`].
    pub package: Option<String>,
}

impl From<Location> for Request {
    fn from(location: Location) -> Self {
        Self { location, version: None, package: None }
    }
}

#[derive(Debug, Clone)]
pub struct Options {
    /// The name of the package that CRDs form.
    pub crd_package: String,
    /// For packages of CRDs, the import path of the folder that crd2pulumi writes Go into.
    pub go_import_bases: BTreeMap<String, String>,
    /// A folder that walks never enter: the site being written.
    pub output: Option<PathBuf>,
    /// A package of CRDs with so many objects gets its kinds alone, and no schema for SDKs.
    pub max_crd_objects: usize,
    /// For a preview, the files that it has read before.
    pub kept: Option<Arc<Kept>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            crd_package: "crds".into(),
            go_import_bases: BTreeMap::new(),
            output: None,
            max_crd_objects: usize::MAX,
            kept: None,
        }
    }
}

/// One package as it was read.
#[derive(Debug, Clone)]
pub struct Document {
    pub spec: spec::PackageSpec,
    /// For CRDs, the first of their files.
    pub file: Arc<SourceFile>,
    /// A hash of all the text that went into the package.
    pub digest: u128,
    /// It only resolves references and gets no pages.
    pub imported: bool,
}

impl Document {
    /// The same package and version, with nothing in it.
    pub fn without_items(&self) -> Self {
        let spec = spec::PackageSpec {
            name: self.spec.name.clone(),
            version: self.spec.version.clone(),
            from_crds: self.spec.from_crds,
            terraform: self.spec.terraform.clone(),
            released: self.spec.released,
            ..Default::default()
        };
        Self { spec, file: self.file.clone(), ..*self }
    }
}
