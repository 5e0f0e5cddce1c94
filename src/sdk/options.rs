//! What a user says about the SDKs, and the generators that made them.

use std::collections::BTreeMap;

use semver::Version;

use crate::schema::pulumi::Package;

/// The release of Pulumi's generators that crd2pulumi is built with.
const IN_CRD2PULUMI: Version = Version::new(3, 229, 0);

/// The settings that change what SDKs declare or are called.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The Pulumi release that generated the SDKs. Without one, the newest is meant.
    pub pulumi_version: Option<Version>,
    /// The same for single packages, by name.
    pub package_versions: BTreeMap<String, Version>,
    /// The names under which SDKs are published, by package and then by language.
    pub sdk_names: BTreeMap<String, BTreeMap<&'static str, String>>,
}

impl Options {
    pub fn sdk_name(&self, package: &Package, language: &str) -> Option<&str> {
        Some(self.sdk_names.get(&package.name)?.get(language)?)
    }

    /// Whether a package's SDKs have what this Pulumi release introduced.
    pub fn has_features_of(&self, package: &Package, release: &Version) -> bool {
        let usual = if package.is_by_crd2pulumi() {
            Some(IN_CRD2PULUMI)
        } else {
            self.pulumi_version.clone()
        };
        let version = self.package_versions.get(&package.name).or(usual.as_ref());
        version.is_none_or(|version| version >= release)
    }
}
