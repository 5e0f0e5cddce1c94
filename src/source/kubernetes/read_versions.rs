//! Reads the versions of a CRD. In v1beta1, what they have in common may stand beside them.

use serde_json::Value;

use super::model::{Column, Scale, Version};
use super::node::{flag, list, owned};
use super::read_schema::Reader;
use crate::diagnostic::Result;
use crate::source::syntax::lenient::{describe, truth};

const COMMON_SCHEMA: &str = "/spec/validation/openAPIV3Schema";

/// The served versions.
pub fn read(crd: &Value, group: &str, kind: &str, reader: &mut Reader<'_>) -> Result<Vec<Version>> {
    let root = reader.root;
    let entries = list(&crd["spec"], "versions");
    let mut served = Vec::new();
    if entries.is_empty() {
        if crd["spec"]["version"].is_null() {
            let message = "this CRD has no list of `spec.versions`";
            return Err(root.error("/spec/versions", message.into()));
        }
        let name = root.name(crd, "/spec/version")?;
        let only = version(name, &Value::Null, crd, COMMON_SCHEMA.into(), reader)?;
        served.push(Version { storage: true, ..only });
    }
    for (index, entry) in entries.iter().enumerate() {
        let name = root.name(crd, &format!("/spec/versions/{index}/name"))?;
        if truth(&entry["served"]) == Some(false) {
            continue;
        }
        let deprecation = flag(entry, "deprecated").then(|| {
            let usual = || format!("{group}/{name} {kind} is deprecated.");
            owned(entry, "deprecationWarning").unwrap_or_else(usual)
        });
        let in_version = format!("/spec/versions/{index}/schema/openAPIV3Schema");
        let is_common =
            schema_at(crd, &in_version).is_none() && schema_at(crd, COMMON_SCHEMA).is_some();
        let pointer = if is_common { COMMON_SCHEMA.into() } else { in_version };
        served.push(Version { deprecation, ..version(name, entry, crd, pointer, reader)? });
    }
    Ok(served)
}

fn schema_at<'a>(crd: &'a Value, pointer: &str) -> Option<&'a Value> {
    crd.pointer(pointer).filter(|schema| !schema.is_null())
}

fn version(
    name: String,
    entry: &Value,
    crd: &Value,
    pointer: String,
    reader: &mut Reader<'_>,
) -> Result<Version> {
    let schema = schema_at(crd, &pointer);
    if let Some(schema) = schema.filter(|schema| !schema.is_object()) {
        let message = format!("a schema must be a map, not {}", describe(schema));
        return Err(reader.root.error(&pointer, message));
    }
    let holder = |key: &str| if entry[key].is_null() { &crd["spec"] } else { entry };
    let entries = |key| list(holder(key), key).iter();
    let subresources = &holder("subresources")["subresources"];
    Ok(Version {
        name,
        storage: flag(entry, "storage"),
        deprecation: None,
        schema: schema.map(|schema| reader.schema(schema, &pointer)),
        pointer,
        columns: entries("additionalPrinterColumns").map(column).collect(),
        selectable_fields: entries("selectableFields").filter_map(json_path).collect(),
        has_status_subresource: subresources["status"].is_object(),
        scale: subresources.get("scale").filter(|scale| scale.is_object()).map(scale),
    })
}

fn json_path(entry: &Value) -> Option<String> {
    owned(entry, "jsonPath").or_else(|| owned(entry, "JSONPath"))
}

fn column(entry: &Value) -> Column {
    Column {
        name: owned(entry, "name").unwrap_or_default(),
        ty: owned(entry, "type").unwrap_or_default(),
        format: owned(entry, "format"),
        json_path: json_path(entry).unwrap_or_default(),
        description: owned(entry, "description").unwrap_or_default(),
        priority: entry["priority"].as_u64().unwrap_or_default(),
    }
}

fn scale(entry: &Value) -> Scale {
    Scale {
        spec_replicas: owned(entry, "specReplicasPath").unwrap_or_default(),
        status_replicas: owned(entry, "statusReplicasPath").unwrap_or_default(),
        label_selector: owned(entry, "labelSelectorPath"),
    }
}
