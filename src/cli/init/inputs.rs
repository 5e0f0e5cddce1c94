//! Every schema and file of CRDs under a folder, with just enough about each to choose among them.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path};

use rayon::prelude::*;

use crate::diagnostic::Diagnostic;
use crate::sdk::install::is_pulumis_own;
use crate::source::{self, Document, Location, Model};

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
        is_pulumis: bool,
    },
    /// The first provider of a file.
    Terraform {
        name: String,
        is_alone: bool,
    },
    /// The group and the name of each kind.
    Crds(BTreeSet<(String, String)>),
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
            Some(name) => named.push((name.replace(MAIN_SEPARATOR, "/"), path)),
            None => {
                let message = format!("{} is left out, as its name is not UTF-8", path.display());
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
            content: document.map_or(Content::Crds(BTreeSet::new()), content),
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
        },
        Model::Kubernetes(set) => {
            let names = set.kinds().map(|kind| (kind.crd.group.clone(), kind.crd.kind.clone()));
            Content::Crds(names.collect())
        }
        Model::Terraform(provider, _) => {
            Content::Terraform { name, is_alone: provider.is_alone_in_file }
        }
    }
}
