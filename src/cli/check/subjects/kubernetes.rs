//! What a CRD can describe.

use super::{Subject, Topic, Visit, inside};
use crate::diagnostic::Place;
use crate::schema::kubernetes::fields::{STANDARD_FIELDS, levels};
use crate::schema::kubernetes::{Field, Package, Schema};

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
