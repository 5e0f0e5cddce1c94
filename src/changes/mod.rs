//! What changes between two versions of a package, and whether it breaks programs.
//!
//! Each source has its own rules, in a folder of its name. `docs/diff.md` states them.

mod findings;
pub mod format;
mod kubernetes;
mod lists;
mod pulumi;
mod terraform;

use crate::schema::pulumi::{Catalog, EnumValue};
use crate::schema::{Contents, ItemId, Origin, Package};
use crate::sdk::{Language, Sdk};
use findings::{Findings, Note};

/// The languages whose declarations are compared too, each with the old and the new version's SDK.
pub type Sdks<'a> = [(&'static Language, [&'a dyn Sdk; 2])];

/// What happened to the subject of a change.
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

/// One difference between two versions.
#[derive(Debug, Clone)]
pub struct Change<'a> {
    pub kind: ChangeKind,
    pub breaking: bool,
    /// Set when only this language's SDK shows the change.
    pub language: Option<&'static Language>,
    /// `storage.Bucket`, `storage.Bucket.name`, `config.region` or `example.com/v1.Job.spec.size`.
    pub subject: String,
    /// A phrase in plain text, with code in `backticks`.
    pub detail: String,
    /// Set for a kind or a Terraform item, and for their fields.
    pub place: Option<FieldPlace>,
    /// What the API server says when the CEL rule that came or went fails.
    pub message: Option<String>,
    /// Where the subject is in each version. Configuration has no origin.
    pub old: Option<Origin<'a>>,
    pub new: Option<Origin<'a>>,
    pub member: Option<Member<'a>>,
    pub group: Group,
    /// The SDK declarations that vanish or change with it, by language and then by name.
    pub signatures: Vec<Signature>,
}

/// A subject that an [`Origin`] cannot name.
#[derive(Debug, Clone, Copy)]
pub enum Member<'a> {
    Value(&'a EnumValue),
    Setting(&'a str),
}

/// The resource or other item that a reader looks for a change under.
#[derive(Debug, Clone, Default)]
pub struct Group {
    pub title: String,
    /// In the new version if that has it. The package as a whole and its configuration have none.
    pub item: Option<ItemId>,
    /// What the subject is called there: `name`, `spec.size`, `BucketRule.days`, or nothing.
    pub path: String,
}

impl Change<'_> {
    /// What to call the subject for a reader: a kind's field goes by its path.
    pub fn label(&self) -> String {
        match &self.place {
            Some(FieldPlace { kind, path }) if !path.is_empty() => format!("{kind} {path}"),
            _ => self.subject.clone(),
        }
    }
}

/// A field of a kind or of a Terraform item.
#[derive(Debug, Clone)]
pub struct FieldPlace {
    /// `example.com/v1.Job`, or `data.aws_vpc`.
    pub kind: String,
    /// `spec.retries`, or nothing for the kind as a whole.
    pub path: String,
}

impl FieldPlace {
    fn group(&self, item: Option<ItemId>) -> Group {
        Group { title: self.kind.clone(), item, path: self.path.clone() }
    }

    fn subject(&self) -> String {
        if self.path.is_empty() {
            self.kind.clone()
        } else {
            format!("{}.{}", self.kind, self.path)
        }
    }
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
/// `schemas` has those of both.
pub fn compare<'a>(
    schemas: &'a Catalog,
    old: &'a Package,
    new: &'a Package,
    sdks: &Sdks<'_>,
) -> Vec<Change<'a>> {
    let mut findings = Findings::default();
    match (&old.contents, &new.contents) {
        (Contents::Pulumi(_), Contents::Pulumi(_)) => {
            pulumi::compare(schemas, old.id, new.id, sdks, &mut findings);
        }
        (Contents::Kubernetes(old), Contents::Kubernetes(new)) => {
            kubernetes::compare(schemas, old, new, sdks, &mut findings);
        }
        (Contents::Terraform(old), Contents::Terraform(new)) => {
            terraform::compare(old, new, &mut findings);
        }
        _ => replaced(old, new, &mut findings),
    }
    let mut changes = findings.changes;
    changes
        .sort_by(|a, b| (!a.breaking, a.kind, &a.subject).cmp(&(!b.breaking, b.kind, &b.subject)));
    changes
}

/// Packages of two sources have nothing in common to compare.
fn replaced(old: &Package, new: &Package, findings: &mut Findings<'_>) {
    let text = format!("was {}, and is now {}", old.words.package, new.words.package);
    findings.add(new.name.clone(), [None, None], Note::changed(true, text));
}
