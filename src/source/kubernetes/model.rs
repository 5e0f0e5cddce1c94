//! A CRD as the API server understands it. All else that provdoc knows of one is derived from this.

use std::cmp::Reverse;
use std::sync::Arc;

use super::schema::Schema;
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile};

/// The CRDs that form one package.
#[derive(Debug, Clone)]
pub struct CrdSet {
    /// Each once, sorted by group and kind.
    pub crds: Vec<Arc<Definition>>,
    /// The import path of the folder that crd2pulumi writes Go into.
    pub go_import_base: String,
}

impl CrdSet {
    /// Every served version of every CRD.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.crds
            .iter()
            .flat_map(|crd| (0..crd.versions.len()).map(|index| Kind { crd: crd.clone(), index }))
    }
}

/// One CustomResourceDefinition.
#[derive(Debug)]
pub struct Definition {
    pub group: String,
    pub kind: String,
    pub list_kind: String,
    pub plural: String,
    /// `Namespaced` or `Cluster`.
    pub scope: String,
    pub short_names: Vec<String>,
    pub categories: Vec<String>,
    /// Those that are served, in the order of the file.
    pub versions: Vec<Version>,
    /// Their positions: the storage version's, and then the others' in the order of priority.
    pub ranking: Vec<usize>,
    /// `spec.preserveUnknownFields`, which v1beta1 takes for granted: nothing is pruned.
    pub preserves_unknown_fields: bool,
    pub root: Root,
    /// What could not be read. It is reported unless the CRD is a copy of another.
    pub warnings: Vec<Diagnostic>,
}

impl Definition {
    /// The token that an SDK gives to a resource or type of one version.
    pub fn token(&self, version: &Version, name: &str) -> String {
        format!("kubernetes:{}/{}:{name}", self.group, version.name)
    }
}

/// One API version of a CRD.
#[derive(Debug, Default)]
pub struct Version {
    pub name: String,
    pub storage: bool,
    /// The warning of a deprecated version.
    pub deprecation: Option<String>,
    /// Its `openAPIV3Schema` as it is written, with any rules for `metadata.name`.
    pub schema: Option<Arc<Schema>>,
    /// Leads from the CRD to the schema.
    pub pointer: String,
    pub columns: Vec<Column>,
    /// The JSON paths that a field selector may name.
    pub selectable_fields: Vec<String>,
    pub has_status_subresource: bool,
    pub scale: Option<Scale>,
}

/// A column of `kubectl get`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    pub name: String,
    pub ty: String,
    pub format: Option<String>,
    pub json_path: String,
    pub description: String,
    /// Above 0, it takes `-o wide`.
    pub priority: u64,
}

/// The `scale` subresource, as JSON paths.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scale {
    pub spec_replicas: String,
    pub status_replicas: String,
    pub label_selector: Option<String>,
}

/// Where a CRD stands in its file.
#[derive(Debug, Clone)]
pub struct Root {
    pub file: Arc<SourceFile>,
    pub(super) document: usize,
    pub(super) pointer: String,
}

impl Root {
    pub fn place(&self, within: &str) -> Place {
        let pointer = format!("{}{within}", self.pointer);
        Place::new(&self.file, Position::PointerIn { document: self.document, pointer })
    }
}

/// One served version of a CRD: what a manifest's `apiVersion` and `kind` name.
#[derive(Debug, Clone)]
pub struct Kind {
    pub crd: Arc<Definition>,
    /// Its position in the CRD's `versions`.
    pub index: usize,
}

impl Kind {
    pub fn version(&self) -> &Version {
        &self.crd.versions[self.index]
    }

    pub fn schema(&self) -> Option<&Arc<Schema>> {
        self.version().schema.as_ref()
    }

    pub fn api_version(&self) -> String {
        format!("{}/{}", self.crd.group, self.version().name)
    }

    /// What guides and reports call it, as in `kubernetes:example.com/v1:Job`.
    pub fn token(&self) -> String {
        self.crd.token(self.version(), &self.crd.kind)
    }

    pub fn is_namespaced(&self) -> bool {
        self.crd.scope == "Namespaced"
    }

    pub fn place(&self) -> Place {
        self.crd.root.place(&self.version().pointer)
    }
}

/// Sorts versions as Kubernetes does: stable, beta, alpha, each with the highest first, then the
/// rest by name.
pub fn version_priority(name: &str) -> impl Ord + use<'_> {
    let number = |text: &str| text.parse::<u64>().ok().filter(|_| !text.starts_with('+'));
    let rank = || {
        let rest = name.strip_prefix('v')?;
        for (stability, word) in [(1, "beta"), (0, "alpha")] {
            if let Some((major, minor)) = rest.split_once(word) {
                return Some((stability, number(major)?, number(minor)?));
            }
        }
        Some((2, number(rest)?, 0))
    };
    (Reverse(rank()), name)
}

#[cfg(test)]
mod tests {
    use super::version_priority;

    #[test]
    fn versions_sort_by_stability_and_then_by_number() {
        let sorted =
            ["v10", "v2", "v1", "v3beta1", "v1beta10", "v1beta2", "v4alpha1", "next", "v1rc1"];
        let mut names = sorted;
        names.sort();
        names.sort_by_key(|&name| version_priority(name));
        assert_eq!(names, sorted);
    }
}
