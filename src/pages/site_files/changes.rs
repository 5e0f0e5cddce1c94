//! What a version changed since the one before it.
use crate::pages::Site;
use crate::pages::content::Emit;
use crate::schema::PackageId;
pub fn changes(_site: &Site, _package: PackageId, _emit: &mut Emit<'_>) {}
