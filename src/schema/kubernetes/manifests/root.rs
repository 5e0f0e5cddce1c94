//! A kind's schema, completed with the fields that the API server adds to every resource.

use std::sync::Arc;

use crate::schema::kubernetes::{Field, Kind, Schema, Type};

/// A DNS subdomain.
const NAME_PATTERN: &str = r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$";

pub const OWN_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// `metadata` names only the fields that a CRD may restrict, and keeps any others.
pub fn of(kind: &Kind) -> Schema {
    let open = Schema { preserves_unknown_fields: true, ..Schema::default() };
    let mut root = kind.schema().map_or(open, |schema| Schema::clone(schema));
    let declared = |owner: &Schema, name, ty| {
        let declared = owner.field(name).map(|schema| Schema::clone(schema)).unwrap_or_default();
        Schema { ty: declared.ty.or(Some(ty)), ..declared }
    };
    let mut metadata = declared(&root, "metadata", Type::Object);
    metadata.preserves_unknown_fields = true;
    let mut name = declared(&metadata, "name", Type::String);
    name.all_of.push(Arc::new(Schema {
        pattern: Some(NAME_PATTERN.into()),
        max_length: Some(253),
        ..Schema::default()
    }));
    let prefix = declared(&metadata, "generateName", Type::String);
    put_first(&mut metadata, "generateName", prefix);
    put_first(&mut metadata, "name", name);
    put_first(&mut root, "metadata", metadata);
    for (name, value) in [("kind", kind.crd.kind.clone()), ("apiVersion", kind.api_version())] {
        let fixed = Schema { allowed: vec![value.into()], ..declared(&root, name, Type::String) };
        put_first(&mut root, name, Schema { default: None, ..fixed });
    }
    root.required.retain(|name| !OWN_FIELDS.contains(&name.as_str()));
    root.required.extend(OWN_FIELDS.map(String::from));
    Schema { ty: Some(Type::Object), ..root }
}

/// The same, with a `metadata` that demands a name, and a namespace if the kind has one.
pub fn for_samples(kind: &Kind) -> Schema {
    let mut root = of(kind);
    for field in root.fields.iter_mut().filter(|field| field.name == "metadata") {
        let metadata = Arc::make_mut(&mut field.schema);
        metadata.fields.truncate(1);
        metadata.required = vec!["name".into()];
        if kind.is_namespaced() {
            let schema = Schema { allowed: vec!["default".into()], ..Schema::default() };
            metadata.fields.push(Field { name: "namespace".into(), schema: schema.into() });
            metadata.required.push("namespace".into());
        }
    }
    root
}

fn put_first(owner: &mut Schema, name: &str, schema: Schema) {
    owner.fields.retain(|field| field.name != name);
    owner.fields.insert(0, Field { name: name.into(), schema: schema.into() });
}
