//! Compares two Pulumi schemas, and the SDKs that are generated from them.
//!
//! [`versions`] pairs their items, and [`items`] and [`properties`] judge each difference by the
//! [`direction`] in which values flow. [`signatures`] then finds the SDK declarations that are gone,
//! and files each under the change that explains it. [`references`] and [`imports`] find what
//! concerns the whole package, and [`groups`] puts each change under its resource.

mod direction;
mod enums;
mod groups;
mod imports;
mod items;
mod losses;
mod properties;
mod references;
mod rows;
pub mod signatures;
mod types;
mod versions;

pub use versions::Versions;

use super::Sdks;
use super::findings::Findings;
use crate::schema::pulumi::{Catalog, PackageId};

pub fn compare<'a>(
    catalog: &'a Catalog,
    old: PackageId,
    new: PackageId,
    sdks: &Sdks<'_>,
    findings: &mut Findings<'a>,
) {
    let versions = Versions::new(catalog, old, new);
    items::compare(&versions, findings);
    references::compare(&versions, findings);
    for (language, sdks) in sdks {
        imports::compare(&versions, language, *sdks, findings);
        signatures::compare(&versions, language, *sdks, findings);
    }
    groups::assign(&versions, &mut findings.changes);
}
