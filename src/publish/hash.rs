//! The ids that git gives to objects.

use std::fmt;

use aws_lc_rs::digest::{self, Algorithm, Context};

use crate::diagnostic::{Diagnostic, Result};
use crate::git::Git;

/// What an object is, with its number in a pack.
#[derive(Clone, Copy)]
pub enum ObjectKind {
    Commit = 1,
    Tree = 2,
    Blob = 3,
}

/// The name of an object, which is a hash of its kind and content.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub Box<[u8]>);

impl Id {
    pub fn parse(hex: &str) -> Option<Self> {
        let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        (0..hex.len()).step_by(2).map(byte).collect::<Option<_>>().map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// The hash function by which a repository names its objects.
#[derive(Clone, Copy)]
pub struct HashFunction(&'static Algorithm);

impl HashFunction {
    pub fn of_repository() -> Result<Self> {
        let action = "read the repository's format";
        match &*Git::here().run(action, &["rev-parse", "--show-object-format"])? {
            "sha1" => Ok(Self(&digest::SHA1_FOR_LEGACY_USE_ONLY)),
            "sha256" => Ok(Self(&digest::SHA256)),
            other => Err(Diagnostic::error("git", format!("cannot {action}: {other} is unknown"))),
        }
    }

    pub fn start(self) -> Context {
        Context::new(self.0)
    }

    pub fn id(self, kind: ObjectKind, content: &[u8]) -> Id {
        let kind = match kind {
            ObjectKind::Commit => "commit",
            ObjectKind::Tree => "tree",
            ObjectKind::Blob => "blob",
        };
        let mut hash = self.start();
        hash.update(format!("{kind} {}\0", content.len()).as_bytes());
        hash.update(content);
        Id(hash.finish().as_ref().into())
    }
}
