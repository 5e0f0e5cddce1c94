//! One package as it was read.

use std::sync::Arc;

use super::spec;
use crate::diagnostic::SourceFile;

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
