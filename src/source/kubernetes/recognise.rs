//! Tells text with CRDs in it from other text, without parsing it.

use std::sync::LazyLock;

use regex::Regex;

use super::KINDS;
use crate::source::recognise::pattern;

/// Whether a text is worth a closer look for CRDs.
pub fn mentions_crd(text: &str) -> bool {
    static KIND: LazyLock<Regex> = LazyLock::new(|| pattern(KINDS));
    KIND.is_match(text)
}

/// Whether text that is not parsed has a CRD among its objects.
pub fn has_crd(text: &str) -> bool {
    static KIND: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r#"(?m)^(?:- |  )?kind: *["']?{KINDS}|"kind" *: *"{KINDS}""#))
    });
    let groups = ["apiextensions.k8s.io/", "apiextensions.crossplane.io/"];
    KIND.is_match(text) && groups.iter().any(|group| text.contains(group))
}
