//! What a CRD can describe.

use rustc_hash::FxHashMap;

use super::{Subject, Topic, Visit, inside};
use crate::diagnostic::{Diagnostic, Place};
use crate::schema::kubernetes::fields::{STANDARD_FIELDS, levels};
use crate::schema::kubernetes::{Field, Package, Schema, manifests};
use crate::source::kubernetes::samples::Example;

pub fn visit<'a>(package: &'a Package, visit: &mut Visit<'_, 'a>) {
    for (_, kind) in package.kinds() {
        let description = kind.schema().map_or("", |schema| &schema.description);
        let token = kind.token();
        let place = kind.place();
        let mut subjects =
            vec![Subject::new(token.clone(), Topic::Resource, place.clone(), description)];
        let fields = kind.schema().into_iter().flat_map(|schema| &schema.fields);
        // The API server has its own descriptions of the others.
        for field in fields.filter(|field| !STANDARD_FIELDS.contains(&field.name.as_str())) {
            add_field(&token, &place, field, &mut subjects);
        }
        visit(subjects);
    }
}

/// What the API server would refuse in the author's own manifests.
pub fn contradictions(package: &Package, samples: &[Example]) -> Vec<Diagnostic> {
    let kinds: FxHashMap<_, _> =
        package.kinds().map(|(_, kind)| ((kind.api_version(), &kind.crd.kind), kind)).collect();
    let mut warnings = Vec::new();
    for sample in samples {
        let Some(kind) = kinds.get(&(sample.api_version.clone(), &sample.kind)) else { continue };
        for (keys, fault) in manifests::refusals(kind, &sample.value) {
            let subject =
                if keys.is_empty() { "it".to_owned() } else { format!("`{}`", keys.join(".")) };
            let message = format!("this {} is not valid: {subject} {fault}", sample.kind);
            let place = inside(&sample.place, keys.iter().map(String::as_str));
            warnings.push(Diagnostic::warning("invalid-sample", message).at(place));
        }
    }
    warnings
}

/// Adds a field of the object that has the name `owner` and stands at `place`, and the fields in it.
fn add_field<'a>(owner: &str, place: &Place, field: &'a Field, subjects: &mut Vec<Subject<'a>>) {
    let name = format!("{owner}.{}", field.name);
    let mut place = inside(place, ["properties", &field.name]);
    let described = levels(&field.schema).find(|level| !level.description.is_empty());
    let description = described.map_or("", |level| &level.description);
    subjects.push(Subject::new(name.clone(), Topic::Property, place.clone(), description));
    for level in levels(&field.schema) {
        for inner in &level.fields {
            add_field(&name, &place, inner, subjects);
        }
        place = inside(&place, [inner_key(level)]);
    }
}

fn inner_key(schema: &Schema) -> &'static str {
    if schema.items.is_some() { "items" } else { "additionalProperties" }
}
