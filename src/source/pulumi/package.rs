//! Makes a package of a schema.

use std::sync::Arc;

use super::corrections;
use super::spec::{PackageSpec, TypeSpec};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::source::{Document, Model, growth};

pub fn package(
    mut spec: Box<PackageSpec>,
    file: &Arc<SourceFile>,
    digest: u128,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Document> {
    growth::check(field_count(&spec), file.text.len())
        .map_err(|error| error.at(Place::new(file, Position::WholeFile)))?;
    corrections::apply(&mut spec, file, warnings);
    let version = spec.version.take().filter(|version| !version.trim().is_empty());
    Ok(Document { version, ..Document::new(spec.name.clone(), Model::Pulumi(spec), file, digest) })
}

fn field_count(spec: &PackageSpec) -> usize {
    let mut total = count(spec.config.variables.values());
    for resource in spec.provider.iter().chain(spec.resources.values()) {
        total += count(resource.input_properties.values().chain(resource.properties.values()));
        total += count(resource.state_inputs.iter().chain(&resource.list_inputs));
    }
    for function in spec.functions.values() {
        total += count(function.inputs.iter().chain(&function.outputs));
    }
    total + count(spec.types.values())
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
