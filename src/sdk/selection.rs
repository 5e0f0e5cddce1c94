//! Which languages a run is about.

use std::fmt;

use super::{LANGUAGES, Language};
use crate::schema::Package;

/// By default every language, but for CRDs only those that say so. Terraform providers get none.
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

    /// Whether a package gets this one of them.
    pub fn apply(&self, language: &Language, package: &Package) -> bool {
        let is_usual = language.default_for_crds || !package.facts.from_crds;
        package.facts.terraform.is_none() && (self.0.is_some() || is_usual)
    }

    pub fn of(&self, package: &Package) -> impl Iterator<Item = &'static Language> {
        self.all().iter().copied().filter(|language| self.apply(language, package))
    }
}

/// Names alone, since this goes into a build's fingerprint and a function's address varies.
impl fmt::Debug for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<_> = self.all().iter().map(|language| language.id).collect();
        write!(f, "{ids:?}, named: {}", self.0.is_some())
    }
}
