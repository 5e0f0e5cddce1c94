//! Finds and reads inputs, and turns each into a [`spec::PackageSpec`].

pub mod spec;

use std::path::PathBuf;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};

/// Where to look for schemas.
#[derive(Debug, Clone)]
pub enum Location {
    /// A file, or a folder to walk.
    Path(PathBuf),
    Stdin,
    Url(String),
    /// Text already at hand, such as a file at a git tag.
    Bytes {
        name: String,
        bytes: Arc<[u8]>,
    },
}

impl Location {
    /// Reads a SOURCE of the command line.
    pub fn parse(text: &str) -> Self {
        Self::Path(text.into())
    }
}

#[derive(Debug, Clone)]
pub struct Request {
    pub location: Location,
    /// The version of what is found there. It wins over the schema's own and the file name's.
    pub version: Option<String>,
}

impl From<Location> for Request {
    fn from(location: Location) -> Self {
        Self { location, version: None }
    }
}

#[derive(Debug, Clone)]
pub struct Options {
    /// The name of the package that CRDs form.
    pub crd_package: String,
    /// A folder that walks never enter: the site being written.
    pub output: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self { crd_package: "crds".into(), output: None }
    }
}

/// One package as it was read.
#[derive(Debug)]
pub struct Document {
    pub spec: spec::PackageSpec,
    /// For CRDs, the first of their files.
    pub file: Arc<SourceFile>,
    /// A hash of all the text that went into the package.
    pub digest: u128,
    /// It only resolves references and gets no pages.
    pub imported: bool,
}

/// Reads every package of `sources` and then of `imports`, in an order that depends on names alone.
pub fn load(
    sources: &[Request],
    imports: &[Request],
    _options: &Options,
    _warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    for (requests, imported) in [(sources, false), (imports, true)] {
        for request in requests {
            let Location::Path(root) = &request.location else { continue };
            for entry in walkdir::WalkDir::new(root).sort_by_file_name() {
                let entry = entry.map_err(|error| Diagnostic::io("read", root, &error.into()))?;
                let path = entry.path();
                if path.extension().is_none_or(|end| end != "json" && end != "yaml") {
                    continue;
                }
                let text =
                    std::fs::read_to_string(path).map_err(|e| Diagnostic::io("read", path, &e))?;
                let file = Arc::new(SourceFile { name: path.display().to_string(), text });
                let parsed: std::result::Result<spec::PackageSpec, _> =
                    if path.extension().is_some_and(|end| end == "json") {
                        serde_json::from_str(&file.text).map_err(|error| error.to_string())
                    } else {
                        serde_saphyr::from_str(&file.text).map_err(|error| error.to_string())
                    };
                let mut spec = parsed.map_err(|cause| {
                    Diagnostic::error("syntax", cause)
                        .at(Place { file: file.clone(), position: Position::WholeFile })
                })?;
                spec.version = request.version.clone().or(spec.version);
                let digest = xxhash_rust::xxh3::xxh3_128(file.text.as_bytes());
                documents.push(Document { spec, file, digest, imported });
            }
        }
    }
    Ok(documents)
}
