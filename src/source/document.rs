//! One version of one package, as it was read.

use std::sync::Arc;

use super::{Release, kubernetes, pulumi, terraform};
use crate::diagnostic::SourceFile;

/// One version of one package, before any reference in it is resolved.
#[derive(Debug, Clone)]
pub struct Document {
    pub name: String,
    pub version: Option<String>,
    pub model: Model,
    /// For CRDs, the first of their files.
    pub file: Arc<SourceFile>,
    /// The names of all files that it was read from.
    pub file_names: Vec<String>,
    /// A hash of all the text that went into it.
    pub digest: u128,
    /// It only resolves references and gets no pages.
    pub imported: bool,
    /// It was read at a release's tag, so nobody can mend it.
    pub released: bool,
    pub release: Option<Arc<Release>>,
    /// Its items are left out to save memory, and can be read again from its release.
    pub is_outline: bool,
    /// If its package has outlines, the sorted hashes of all that came or went since the release before.
    pub toggled: Option<Arc<[u64]>>,
}

/// What a package holds, in the terms of its source.
#[derive(Debug, Clone)]
pub enum Model {
    Pulumi(Box<pulumi::spec::PackageSpec>),
    Kubernetes(kubernetes::CrdSet),
    Terraform(terraform::Provider, Vec<Arc<terraform::Definition>>),
}

impl Document {
    /// A package without a version, from one file.
    pub fn new(name: String, model: Model, file: &Arc<SourceFile>, digest: u128) -> Self {
        Self {
            name,
            version: None,
            model,
            file: file.clone(),
            file_names: vec![file.name.clone()],
            digest,
            imported: false,
            released: false,
            release: None,
            is_outline: false,
            toggled: None,
        }
    }

    /// Whether two documents of one name are of one project. Any CRDs can be given any name.
    pub fn is_related_to(&self, other: &Self) -> bool {
        let (Model::Kubernetes(set), Model::Kubernetes(others)) = (&self.model, &other.model)
        else {
            return true;
        };
        let is_shared = |group: &str, kind: &str| {
            others.crds.iter().any(|crd| crd.group == group || crd.kind == kind)
        };
        set.crds.iter().any(|crd| is_shared(&crd.group, &crd.kind))
    }

    /// The same package and version, with nothing in it.
    pub fn without_items(&self) -> Self {
        let model = match &self.model {
            Model::Pulumi(_) => Model::Pulumi(Box::default()),
            Model::Kubernetes(set) => {
                Model::Kubernetes(kubernetes::CrdSet { crds: Vec::new(), ..set.clone() })
            }
            Model::Terraform(provider, _) => Model::Terraform(provider.clone(), Vec::new()),
        };
        Self {
            version: self.version.clone(),
            imported: self.imported,
            released: self.released,
            ..Self::new(self.name.clone(), model, &self.file, self.digest)
        }
    }
}
