//! What a user says about the generators that made the SDKs.

use std::collections::BTreeMap;

use semver::Version;

use crate::schema::Package;

/// The release of Pulumi's generators that crd2pulumi is built with.
const IN_CRD2PULUMI: Version = Version::new(3, 229, 0);

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The Pulumi release that generated the SDKs. Without one, the newest is meant.
    pub pulumi_version: Option<Version>,
    /// The same for single packages, by name.
    pub package_versions: BTreeMap<String, Version>,
}

impl Options {
    /// Whether a package's SDKs have what this Pulumi release introduced.
    pub fn has_features_of(&self, package: &Package, release: &Version) -> bool {
        let usual = match package.facts.from_crds {
            true => Some(IN_CRD2PULUMI),
            false => self.pulumi_version.clone(),
        };
        let version = self.package_versions.get(&package.name).or(usual.as_ref());
        version.is_none_or(|version| version >= release)
    }
}
