//! A package and its items, of any source.

use std::borrow::Cow;
use std::sync::Arc;

use semver::Version;

use super::history::Inventory;
use super::{ItemId, ItemKind, ItemWords, PackageId, Words, kubernetes, pulumi, terraform};
use crate::diagnostic::SourceFile;
use crate::git::Tag;
use crate::prose;
use crate::source::Release;

/// One version of one package.
#[derive(Debug)]
pub struct Package {
    pub id: PackageId,
    pub name: String,
    pub version: Option<Version>,
    pub contents: Contents,
    pub words: &'static Words,
    pub about: About,
    pub file: Arc<SourceFile>,
    /// The names of all files that it was read from.
    pub file_names: Vec<String>,
    /// A hash of all the text that went into it.
    pub digest: u128,
    /// It only resolves references and gets no pages.
    pub imported: bool,
    /// It was read at a release's tag, so nobody can mend it.
    pub released: bool,
    pub(super) release: Option<Arc<Release>>,
    /// Its items are not in memory. [`Catalog::read_again`](super::Catalog::read_again) has them.
    pub is_outline: bool,
    pub(super) inventory: Inventory,
}

/// What a package says of itself. Any text may be empty.
#[derive(Debug, Default)]
pub struct About {
    pub title: String,
    pub description: String,
    pub repository: String,
    /// Whom it gives credit, as Markdown.
    pub attribution: String,
}

/// What a package holds, in the terms of its source.
#[derive(Debug)]
pub enum Contents {
    Pulumi(Arc<pulumi::Package>),
    Kubernetes(kubernetes::Package),
    Terraform(terraform::Package),
}

/// A thing that Reference documents, such as a resource, a type, a kind or a data source.
#[derive(Debug, Clone, Copy)]
pub struct Item<'a> {
    pub id: ItemId,
    /// It names the same item in every version of the package.
    pub token: &'a str,
    pub name: &'a str,
    /// Empty for the root module.
    pub module: &'a str,
    /// As its source writes descriptions; empty when there is none.
    pub description: &'a str,
    pub deprecation: Option<&'a str>,
    pub words: ItemWords,
    pub model: ItemModel<'a>,
}

/// All the rest of an item, in the terms of its source.
#[derive(Debug, Clone, Copy)]
pub enum ItemModel<'a> {
    Pulumi(pulumi::Item<'a>),
    Kubernetes(&'a kubernetes::Kind),
    Terraform(&'a terraform::Definition),
}

impl Package {
    /// `name`, or `name@version`.
    pub fn label(&self) -> String {
        match &self.version {
            Some(version) => format!("{}@{version}", self.name),
            None => self.name.clone(),
        }
    }

    /// The tag at which it was released.
    pub fn tag(&self) -> Option<&Tag> {
        Some(&self.release.as_ref()?.tag)
    }

    /// What a heading calls it.
    pub fn title(&self) -> &str {
        if self.about.title.trim().is_empty() { &self.name } else { &self.about.title }
    }

    /// Its own description, or else its source's usual one.
    pub fn description(&self) -> &str {
        let description = &self.about.description;
        if description.is_empty() { self.words.description } else { description }
    }

    /// One of its descriptions as Markdown.
    pub fn markdown<'t>(&self, description: &'t str) -> Cow<'t, str> {
        if self.words.describes_in_go_comments {
            prose::from_go_comment(description)
        } else {
            description.into()
        }
    }

    /// The schema that its SDKs are generated from, if it has any.
    pub fn sdk_schema(&self) -> Option<&pulumi::Package> {
        match &self.contents {
            Contents::Pulumi(schema) => Some(schema),
            Contents::Kubernetes(crds) => crds.sdk_schema(),
            Contents::Terraform(_) => None,
        }
    }

    /// Its own items, then any that only its SDKs have.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let (kind, count) = match &self.contents {
            Contents::Pulumi(_) => (ItemKind::Resource, 0),
            Contents::Kubernetes(crds) => (ItemKind::Kind, crds.count()),
            Contents::Terraform(provider) => (ItemKind::Definition, provider.count()),
        };
        let ids = (0..count).map(move |index| ItemId { package: self.id, kind, index });
        let in_sdks = self.sdk_schema().into_iter().flat_map(pulumi::Package::items);
        ids.map(|id| self.item(id)).chain(in_sdks.map(pulumi::describe))
    }

    /// The item that stands for this one in the SDKs, which is mostly itself.
    pub fn sdk_item(&self, id: ItemId) -> Option<ItemId> {
        match &self.contents {
            Contents::Kubernetes(crds) if id.kind == ItemKind::Kind => crds.sdk_resource(id),
            Contents::Pulumi(_) | Contents::Kubernetes(_) => Some(id),
            Contents::Terraform(_) => None,
        }
    }

    /// The item with a token. Only in a Pulumi schema can two have the same, in different lists.
    pub fn find(&self, list: ItemKind, token: &str) -> Option<ItemId> {
        match &self.contents {
            Contents::Pulumi(schema) => schema.find(list, token),
            Contents::Kubernetes(crds) => {
                crds.find(token).or_else(|| crds.sdk_schema()?.find(list, token))
            }
            Contents::Terraform(provider) => provider.find_token(token),
        }
    }

    pub fn item(&self, id: ItemId) -> Item<'_> {
        match &self.contents {
            Contents::Pulumi(schema) => pulumi::describe(schema.item(id)),
            Contents::Kubernetes(crds) => crds.item(id),
            Contents::Terraform(provider) => provider.item(id),
        }
    }
}
