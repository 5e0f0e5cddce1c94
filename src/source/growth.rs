//! Refuses a package that has far more fields than its text spells out.
//!
//! Each field becomes several pages. YAML's aliases repeat fields for nothing, and so do the versions
//! of a `v1beta1` CRD that share a schema.

use crate::diagnostic::Result;
use crate::files::limits::{self, BYTES_PER_FIELD, FREE_FIELDS};

/// `bytes` is the length of the text that the fields came from.
pub fn check(fields: usize, bytes: usize) -> Result<()> {
    let limit = FREE_FIELDS + bytes / BYTES_PER_FIELD;
    if fields > limit { Err(limits::too_many_fields(limit, bytes)) } else { Ok(()) }
}
