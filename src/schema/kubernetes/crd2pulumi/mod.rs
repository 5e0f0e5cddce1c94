//! The Pulumi schema that crd2pulumi makes of CRDs, and from which it generates SDKs.
//!
//! `types` names the objects nested in each version, `resources` adds the resources and their `Patch`
//! variants, and `layout` says where each goes in an SDK. `source_fields` leads back to the CRDs.

mod layout;
mod resources;
mod source_fields;
mod stand_in;
mod types;

pub use source_fields::{SourceFields, source_fields};
pub use stand_in::kubernetes_stand_in;

use super::CrdSet;
use crate::diagnostic::Diagnostic;
use crate::source::pulumi::spec::{Maker, PackageSpec};

/// The schema, and a warning for each thing that crd2pulumi would stop at.
pub fn schema(name: &str, set: &CrdSet) -> (PackageSpec, Vec<Diagnostic>) {
    let mut warnings = Vec::new();
    let mut spec = PackageSpec {
        name: name.to_owned(),
        allowed_package_names: vec!["kubernetes".into()],
        language: layout::language_settings(&set.go_import_base, &set.crds, &mut warnings),
        maker: Maker::Crd2pulumi,
        ..PackageSpec::default()
    };
    resources::add_all(set, &mut spec, &mut warnings);
    (spec, warnings)
}
