//! Refuses a package that has far more fields than its text spells out.
//!
//! Each field becomes several pages. YAML's aliases repeat fields for nothing, and so do the versions
//! of a `v1beta1` CRD that share a schema.

use std::sync::Arc;

use super::kubernetes::{Definition, Schema};
use super::pulumi::spec::{PackageSpec, TypeSpec};
use crate::diagnostic::{Place, Position, Result, SourceFile};
use crate::files::limits;
use crate::files::limits::{BYTES_PER_FIELD, FREE_FIELDS};

/// `bytes` is the length of the files that the definitions came from.
pub fn check_crds(definitions: &[&Arc<Definition>], bytes: usize) -> Result<()> {
    let mut counts = vec![0; definitions.len()];
    let mut total = 0;
    for (index, crd) in definitions.iter().enumerate() {
        for version in &crd.versions {
            let fields = version.schema.as_deref().map_or(0, Schema::field_count);
            counts[index] += fields;
            total += fields;
            // Counting takes as long as there are fields, so it stops at the limit.
            if total > most_fields(bytes) {
                let largest = (0..=index).max_by_key(|&other| counts[other]).unwrap_or(index);
                let error = limits::too_many_fields(most_fields(bytes), bytes);
                return Err(error.at(definitions[largest].root.place("/spec/versions")));
            }
        }
    }
    Ok(())
}

pub fn check_schema(spec: &PackageSpec, file: &Arc<SourceFile>) -> Result<()> {
    let mut total = count(spec.config.variables.values());
    for resource in spec.provider.iter().chain(spec.resources.values()) {
        total += count(resource.input_properties.values().chain(resource.properties.values()));
        total += count(resource.state_inputs.iter().chain(&resource.list_inputs));
    }
    for function in spec.functions.values() {
        total += count(function.inputs.iter().chain(&function.outputs));
    }
    total += count(spec.types.values());

    let bytes = file.text.len();
    if total > most_fields(bytes) {
        let error = limits::too_many_fields(most_fields(bytes), bytes);
        return Err(error.at(Place::new(file, Position::WholeFile)));
    }
    Ok(())
}

fn most_fields(bytes: usize) -> usize {
    FREE_FIELDS + bytes / BYTES_PER_FIELD
}

/// These properties or types, with the properties and enum values inside them.
fn count<'a>(specs: impl Iterator<Item = &'a TypeSpec>) -> usize {
    specs.map(|spec| 1 + fields_inside(spec)).sum()
}

fn fields_inside(spec: &TypeSpec) -> usize {
    let elements = [&spec.items, &spec.additional_properties].into_iter().flatten();
    spec.properties.as_ref().map_or(0, |properties| count(properties.values()))
        + spec.values.as_ref().map_or(0, Vec::len)
        + elements.map(|element| fields_inside(element)).sum::<usize>()
        + spec.one_of.iter().flatten().map(fields_inside).sum::<usize>()
}
