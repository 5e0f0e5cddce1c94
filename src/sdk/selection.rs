//! Which languages a run is about.

use std::fmt;

use super::{LANGUAGES, Language};
use crate::schema::Package;

/// The languages that the user named, or by default all.
#[derive(Clone, Default)]
pub struct Selection(Option<Vec<&'static Language>>);

impl Selection {
    /// Each of these once and in the usual order, so that the order of a list never changes a site.
    pub fn named(chosen: &[&Language]) -> Self {
        let is_chosen = |language: &&Language| chosen.iter().any(|other| other.id == language.id);
        Self(Some(LANGUAGES.iter().copied().filter(is_chosen).collect()))
    }

    /// Those that some package may get.
    pub fn all(&self) -> &[&'static Language] {
        self.0.as_deref().unwrap_or(LANGUAGES)
    }

    /// Whether the user asked for an SDK. Only then do CRDs get any.
    pub fn names_any(&self) -> bool {
        self.0.as_ref().is_some_and(|languages| !languages.is_empty())
    }

    /// Those that a package gets: all of them, or none if it has no SDKs.
    pub fn of(&self, package: &Package) -> &[&'static Language] {
        if package.sdk_schema().is_some() { self.all() } else { &[] }
    }
}

/// Names alone, since this goes into a build's fingerprint and a function's address varies.
impl fmt::Debug for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<_> = self.all().iter().map(|language| language.id).collect();
        write!(f, "{ids:?}, named: {}", self.0.is_some())
    }
}
