//! Refuses CRDs that no site could hold.

use std::sync::Arc;

use super::{Definition, Schema};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::limits::{CODE, MAX_NAME_BYTES};
use crate::source::growth;

/// `bytes` is the length of the files that the CRDs came from.
pub fn check(crds: &[Arc<Definition>], bytes: usize) -> Result<()> {
    let mut counts = vec![0; crds.len()];
    let mut total = 0;
    for (index, crd) in crds.iter().enumerate() {
        for version in &crd.versions {
            let fields = version.schema.as_deref().map_or(0, Schema::field_count);
            counts[index] += fields;
            total += fields;
            // Counting takes as long as there are fields, so it stops at the limit.
            if let Err(error) = growth::check(total, bytes) {
                let largest = (0..=index).max_by_key(|&other| counts[other]).unwrap_or(index);
                return Err(error.at(crds[largest].root.place("/spec/versions")));
            }
            let name = crd.group.len() + version.name.len() + crd.kind.len();
            let longest = version.schema.as_deref().map_or(0, longest_path).max(name);
            if longest > MAX_NAME_BYTES {
                let message = format!(
                    "a name or path in this version has {longest} bytes, past the limit of {MAX_NAME_BYTES}"
                );
                return Err(Diagnostic::error(CODE, message).at(crd.root.place(&version.pointer)));
            }
        }
    }
    Ok(())
}

/// The bytes of the names in the longest path. A path is an anchor, so it cannot be shown in parts.
fn longest_path(schema: &Schema) -> usize {
    let mut longest = 0;
    for field in &schema.fields {
        longest = longest.max(field.name.len() + longest_path(&field.schema));
    }
    let branches = schema.branches().map(|(.., branch)| branch);
    for inner in branches.chain(&schema.items).chain(&schema.values) {
        longest = longest.max(longest_path(inner));
    }
    longest
}
