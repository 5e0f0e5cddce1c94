//! What the languages' unit tests start from.

use std::sync::Arc;

use serde_json::Value;

use crate::schema::{self, pulumi::Catalog};
use crate::source::{self, Location};

/// A catalog of this one schema.
pub fn catalog(schema: &Value) -> Arc<Catalog> {
    let bytes = schema.to_string().into_bytes().into();
    let request = Location::Bytes { name: "schema.json".into(), bytes }.into();
    let documents = source::load(&[request], &[], &Default::default(), &mut Vec::new());
    schema::bind(documents.unwrap(), Default::default(), &mut Vec::new()).unwrap().schemas
}
