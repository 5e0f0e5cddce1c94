//! Every schema and file of CRDs under a folder, with just enough about each to choose among them.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::path::Path;

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use crate::diagnostic::{Diagnostic, slashed};
use crate::sdk::install::is_pulumis_own;
use crate::source::kubernetes::{Definition, Schema};
use crate::source::{self, Document, Location, Model};

/// Folders that a build or a release copies schemas into.
const DERIVED_FOLDERS: [&str; 9] =
    ["sdk", "bin", "dist", "build", "docs", "bundle", "charts", "chart", "helm"];

/// By the group and the name of each kind, a hash of the versions and fields that it has.
pub type KindDigests = BTreeMap<(String, String), u64>;

/// A file or chart that provdoc can document.
pub struct Input {
    /// With forward slashes, from the folder that was searched.
    pub path: String,
    pub version: Option<String>,
    pub content: Content,
}

/// What an input holds.
pub enum Content {
    Pulumi {
        name: String,
        title: Option<String>,
        repository: Option<String>,
        logo_url: Option<String>,
        is_pulumis: bool,
    },
    /// The first provider of a file.
    Terraform {
        name: String,
        is_alone: bool,
    },
    Crds(KindDigests),
}

impl Input {
    /// CRDs do not name their package.
    pub fn package(&self) -> Option<&str> {
        match &self.content {
            Content::Pulumi { name, .. } | Content::Terraform { name, .. } => Some(name),
            Content::Crds(_) => None,
        }
    }

    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn kinds(&self) -> impl Iterator<Item = (&(String, String), &u64)> {
        let kinds = match &self.content {
            Content::Crds(kinds) => Some(kinds),
            _ => None,
        };
        kinds.into_iter().flatten()
    }

    /// It is where Kubebuilder or a Crossplane provider's build writes CRDs.
    pub fn is_generated(&self) -> bool {
        let folder = format!("/{}/", self.folder());
        ["/config/crd/", "/config/crds/", "/package/crds/"].iter().any(|it| folder.contains(it))
    }

    pub fn is_derived(&self) -> bool {
        self.is_under(&DERIVED_FOLDERS)
    }

    pub fn is_under(&self, names: &[&str]) -> bool {
        self.path.split('/').any(|name| names.contains(&name))
    }

    /// Its path names its version, as that of a saved release does.
    pub fn is_archived(&self) -> bool {
        self.version
            .as_ref()
            .is_some_and(|version| self.path.contains(version.trim_start_matches('v')))
    }
}

pub fn find(folder: &Path, warnings: &mut Vec<Diagnostic>) -> Vec<Input> {
    let mut named = Vec::new();
    for path in source::discover(folder) {
        match path.strip_prefix(folder).unwrap_or(&path).to_str() {
            Some("") => named.push((".".into(), path)),
            Some(name) => named.push((slashed(Path::new(name)), path)),
            None => {
                let message = format!("{} is left out, as its name is not UTF-8", slashed(&path));
                warnings.push(Diagnostic::warning("init", message));
            }
        }
    }
    let read = |(name, path)| {
        let request = Location::Path(path).into();
        let documents = source::load(&[request], &[], &source::Options::default(), &mut Vec::new());
        // What is wrong with it, such as a missing helm, is for the build to say.
        let document = documents.unwrap_or_default().into_iter().next();
        Input {
            path: name,
            version: document.as_ref().and_then(|document| document.version.clone()),
            content: document.map_or(Content::Crds(KindDigests::new()), content),
        }
    };
    named.into_par_iter().map(read).collect()
}

fn content(Document { name, model, .. }: Document) -> Content {
    match model {
        Model::Pulumi(spec) => Content::Pulumi {
            is_pulumis: is_pulumis_own(&spec),
            name,
            title: spec.display_name,
            repository: spec.repository,
            logo_url: spec.logo_url,
        },
        Model::Kubernetes(set) => {
            let served = set.crds.iter().filter(|crd| !crd.versions.is_empty());
            let entries = served.map(|crd| ((crd.group.clone(), crd.kind.clone()), digest(crd)));
            Content::Crds(entries.collect())
        }
        Model::Terraform(provider, _) => {
            Content::Terraform { name, is_alone: provider.is_alone_in_file }
        }
    }
}

/// A copy for installing often lacks the descriptions, so those do not count.
fn digest(crd: &Definition) -> u64 {
    let mut hasher = Xxh3Default::new();
    for version in &crd.versions {
        version.name.hash(&mut hasher);
        version.schema.iter().for_each(|schema| hash_fields(schema, &mut hasher));
    }
    hasher.finish()
}

fn hash_fields(schema: &Schema, hasher: &mut Xxh3Default) {
    (schema.ty.map(|ty| ty.name()), &schema.allowed, &schema.required).hash(hasher);
    let mut fields: Vec<_> = schema.fields.iter().collect();
    fields.sort_by_key(|field| &field.name);
    fields.len().hash(hasher);
    for field in fields {
        field.name.hash(hasher);
        hash_fields(&field.schema, hasher);
    }
    schema.items.iter().chain(&schema.values).for_each(|inner| hash_fields(inner, hasher));
}
