//! What a user says about the SDKs, and the generators that made them.

use std::collections::BTreeMap;

use semver::Version;

use super::releases;
use crate::schema::pulumi::{Package, PackageId};

/// The release of Pulumi's generators that crd2pulumi is built with.
const IN_CRD2PULUMI: Version = Version::new(3, 229, 0);

/// The settings that change what SDKs declare or are called.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The Pulumi release that generated the SDKs. Without one, the newest is meant.
    pub pulumi_version: Option<Version>,
    /// The same for single packages, by name.
    pub package_versions: BTreeMap<String, Version>,
    /// The same as a release's own files state it, which wins over `pulumi_version`.
    pub at_tags: BTreeMap<PackageId, Version>,
    /// The names under which SDKs are published, by package and then by language.
    pub sdk_names: BTreeMap<String, BTreeMap<&'static str, String>>,
}

impl Options {
    pub fn sdk_name(&self, package: &Package, language: &str) -> Option<&str> {
        Some(self.sdk_names.get(&package.name)?.get(language)?)
    }

    /// Whether a package's SDKs have what this Pulumi release introduced.
    pub fn has_features_of(&self, package: &Package, release: &Version) -> bool {
        debug_assert!(releases::ALL.contains(release));
        let usual = if package.is_by_crd2pulumi() {
            Some(IN_CRD2PULUMI)
        } else {
            self.at_tags.get(&package.id).or(self.pulumi_version.as_ref()).cloned()
        };
        let version = self.package_versions.get(&package.name).or(usual.as_ref());
        version.is_none_or(|version| version >= release)
    }

    /// A number that is the same for two packages if their generators declare alike.
    pub fn generation(&self, package: &Package) -> usize {
        releases::ALL.iter().filter(|release| self.has_features_of(package, release)).count()
    }

    /// These options, but with one version of a package generated as another is.
    pub fn generating_like(&self, package: PackageId, other: PackageId) -> Self {
        let at_tags = self.at_tags.get(&other).map(|version| (package, version.clone()));
        Self { at_tags: at_tags.into_iter().collect(), ..self.clone() }
    }
}
