//! What changes between two versions of a package, and whether it breaks programs.
//!
//! The schemas are compared first: [`versions`] pairs their items, and [`items`] and [`properties`]
//! judge each difference by the [`direction`] in which values flow. CRDs are judged by [`kinds`]
//! instead, and Terraform providers by [`terraform`]. [`signatures`] then finds the SDK declarations that are gone, and files each under the
//! change that explains it.
//! `docs/diff.md` has the rules.

mod direction;
mod enums;
mod findings;
pub mod format;
mod items;
mod kinds;
mod lists;
mod losses;
mod properties;
mod rows;
mod signatures;
mod terraform;
mod types;
mod variants;
mod versions;

use crate::schema::{Catalog, Origin, PackageId};
use crate::sdk::{Language, Sdk};
use findings::Findings;
use versions::Versions;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ChangeKind {
    Added,
    Removed,
    Deprecated,
    Changed,
}

impl ChangeKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Deprecated => "deprecated",
            Self::Changed => "changed",
        }
    }
}

#[derive(Debug, Clone)]
pub struct Change<'a> {
    pub kind: ChangeKind,
    pub breaking: bool,
    /// Set when only this language's SDK shows the change.
    pub language: Option<&'static Language>,
    /// `storage.Bucket`, `storage.Bucket.name`, `Provider` or `config.region`.
    pub subject: String,
    /// A phrase in plain text, with code in `backticks`.
    pub detail: String,
    /// Set for a kind or a Terraform item, and for their fields.
    pub place: Option<ManifestPlace>,
    /// What the API server says when the CEL rule that came or went fails.
    pub message: Option<String>,
    /// Where the subject is in each version. Configuration has no origin.
    pub old: Option<Origin<'a>>,
    pub new: Option<Origin<'a>>,
    /// The SDK declarations that vanish or change with it, by language and then by name.
    pub signatures: Vec<Signature>,
}

impl Change<'_> {
    /// What to call the subject for a reader: a kind's field goes by its path.
    pub fn label(&self) -> String {
        match &self.place {
            Some(ManifestPlace { kind, path }) if !path.is_empty() => format!("{kind} {path}"),
            _ => self.subject.clone(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct ManifestPlace {
    /// `example.com/v1.Job`, or `data.aws_vpc`.
    pub kind: String,
    /// `spec.retries`, or nothing for the kind as a whole.
    pub path: String,
}

/// A row of `provdoc api` that the new version lacks.
#[derive(Debug, Clone)]
pub struct Signature {
    pub language: &'static Language,
    pub namespace: String,
    pub symbol: String,
    pub kind: &'static str,
    pub old: String,
    /// The signature that takes its place, if there is one.
    pub new: Option<String>,
}

/// All changes from `old` to `new`: the breaking ones first, then by kind and subject.
pub fn compare<'a>(
    catalog: &'a Catalog,
    sdks: &[(&'static Language, &dyn Sdk)],
    old: PackageId,
    new: PackageId,
) -> Vec<Change<'a>> {
    let versions = Versions::new(catalog, old, new);
    let mut findings = Findings::default();
    if versions.old.facts.from_crds && versions.new.facts.from_crds {
        kinds::compare(&versions, &mut findings);
    } else if versions.old.facts.terraform.is_some() && versions.new.facts.terraform.is_some() {
        terraform::compare(versions.old, versions.new, &mut findings);
    } else {
        items::compare(&versions, &mut findings);
    }
    for (language, sdk) in sdks {
        signatures::compare(&versions, language, *sdk, &mut findings);
    }
    let mut changes = findings.changes;
    changes
        .sort_by(|a, b| (!a.breaking, a.kind, &a.subject).cmp(&(!b.breaking, b.kind, &b.subject)));
    changes
}
