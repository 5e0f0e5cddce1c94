//! The keys under `language.<language>` that several generators read alike.

use serde_json::Value;

use crate::schema::pulumi::{Head, Package};

/// A mode that keeps the names of SDKs from before Pulumi 2.0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Compatibility {
    None,
    Bridge,
    Kubernetes,
}

impl Compatibility {
    pub fn of(package: &Package, language: &str) -> Self {
        match text(package, language, "compatibility") {
            Some("tfbridge20") => Self::Bridge,
            Some("kubernetes20") => Self::Kubernetes,
            _ => Self::None,
        }
    }
}

/// A setting that is text. An empty one counts as absent.
pub fn text<'a>(package: &'a Package, language: &str, key: &str) -> Option<&'a str> {
    package.setting(language, key)?.as_str().filter(|text| !text.is_empty())
}

pub fn flag(package: &Package, language: &str, key: &str) -> bool {
    package.setting(language, key) == Some(&Value::Bool(true))
}

/// Whether a language has the item: every generated one, and the overlays that are written for it.
pub fn is_available(head: &Head, language: &str) -> bool {
    head.overlay.as_ref().is_none_or(|only| only.is_empty() || only.iter().any(|l| l == language))
}
