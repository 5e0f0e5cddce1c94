//! The CRDs that Crossplane makes of an XRD: one for the composite resource, and one for its claim.
//!
//! Versions and schemas stay where they are in the XRD, so that a CRD's places hold for it too.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use super::model::Root;
use super::node::{list, text};
use crate::diagnostic::{Diagnostic, Result, pointer};

static ADDED: LazyLock<Value> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("crossplane.yaml")).expect("the file is valid")
});

/// A name becomes the value of a label.
const MAX_NAME_LENGTH: u64 = 63;

const RULES: &str = "x-kubernetes-validations";
const KEEPS_UNKNOWN: &str = "x-kubernetes-preserve-unknown-fields";
/// The keywords that Crossplane takes from the root, from `spec` and from `status`.
const FROM_ROOT: &[&str] = &["description", RULES];
const FROM_SPEC: &[&str] =
    &["description", "properties", "required", "oneOf", RULES, KEEPS_UNKNOWN];
const FROM_STATUS: &[&str] = &["description", "properties", "required", "oneOf", RULES];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Namespaced,
    Cluster,
    LegacyCluster,
    Claim,
}

pub fn crds(xrd: &Value, root: &Root, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Value>> {
    let spec = &xrd["spec"];
    let is_v1 = text(xrd, "apiVersion").is_some_and(|api| api.contains("/v1"));
    let role = match text(spec, "scope") {
        None if is_v1 => Role::LegacyCluster,
        None | Some("Namespaced") => Role::Namespaced,
        Some("Cluster") => Role::Cluster,
        Some("LegacyCluster") => Role::LegacyCluster,
        Some(other) => {
            let message =
                format!("the scope is `Namespaced`, `Cluster` or `LegacyCluster`, not `{other}`");
            return Err(root.error("/spec/scope", message));
        }
    };
    let mut ignored = |message: String, at: &str| {
        warnings.push(Diagnostic::warning("ignored-key", message).at(root.place(at)));
    };
    for (index, version) in list(spec, "versions").iter().enumerate() {
        for path in dropped(&version["schema"]["openAPIV3Schema"]) {
            let key = path.last().unwrap_or(&"");
            let at = format!("/spec/versions/{index}/schema/openAPIV3Schema");
            let message = format!("Crossplane leaves this `{key}` out of the CRD that it makes");
            ignored(message, &(at + &pointer(path)));
        }
    }
    let mut crds = vec![crd(spec, role)];
    if spec["claimNames"].is_null() {
        return Ok(crds);
    }
    if role != Role::LegacyCluster {
        ignored("only an XRD of the scope `LegacyCluster` has a claim".into(), "/spec/claimNames");
    } else if root.name(xrd, "/spec/claimNames/kind")? == root.name(xrd, "/spec/names/kind")? {
        let message = "a claim cannot have the kind of its composite resource";
        return Err(root.error("/spec/claimNames/kind", message.into()));
    } else {
        crds.push(crd(spec, Role::Claim));
    }
    Ok(crds)
}

/// The paths of what a schema says to no effect.
fn dropped(schema: &Value) -> Vec<Vec<&str>> {
    const ROOT_FIELDS: &[&str] = &["apiVersion", "kind", "metadata", "spec", "status"];
    let at_root = [FROM_ROOT, &["properties", "required"]].concat();
    let places: [(&[&str], &[&str]); 5] = [
        (&[], &at_root),
        (&["properties"], ROOT_FIELDS),
        (&["properties", "metadata", "properties", "name"], &["maxLength"]),
        (&["properties", "spec"], FROM_SPEC),
        (&["properties", "status"], FROM_STATUS),
    ];
    let mut paths = Vec::new();
    for (path, kept) in places {
        let node = path.iter().fold(schema, |node, key| &node[key]);
        for key in node.as_object().into_iter().flat_map(Map::keys) {
            if key != "type" && !kept.contains(&key.as_str()) {
                paths.push([path, &[key.as_str()]].concat());
            }
        }
    }
    paths
}

fn crd(xrd: &Value, role: Role) -> Value {
    let (names, category) = match role {
        Role::Claim => (&xrd["claimNames"], "claim"),
        _ => (&xrd["names"], "composite"),
    };
    let mut crd_names = pick(names, &["kind", "listKind", "plural", "singular", "shortNames"]);
    crd_names["categories"] = [list(names, "categories"), &[category.into()]].concat().into();
    let is_namespaced = matches!(role, Role::Namespaced | Role::Claim);
    let version = |entry: &Value| {
        let mut version = pick(entry, &["name", "served", "deprecated", "deprecationWarning"]);
        version["storage"] = entry["referenceable"].clone();
        version["subresources"] = json!({"status": {}, "scale": entry["subresources"]["scale"]});
        version["additionalPrinterColumns"] =
            [list(entry, "additionalPrinterColumns"), &columns(role)].concat().into();
        let schema = schema(&entry["schema"]["openAPIV3Schema"], xrd, role);
        version["schema"] = json!({ "openAPIV3Schema": schema });
        version
    };
    json!({"spec": {
        "group": xrd["group"],
        "names": crd_names,
        "scope": if is_namespaced { "Namespaced" } else { "Cluster" },
        "versions": list(xrd, "versions").iter().map(version).collect::<Vec<_>>(),
    }})
}

fn schema(authored: &Value, xrd: &Value, role: Role) -> Value {
    let fields = &authored["properties"];
    let longest = fields["metadata"]["properties"]["name"]["maxLength"].as_u64();
    let longest = longest.unwrap_or(MAX_NAME_LENGTH).min(MAX_NAME_LENGTH);
    let name = json!({"type": "string", "maxLength": longest});
    let status = match role {
        Role::Namespaced | Role::Cluster => added(&["status"]),
        Role::LegacyCluster | Role::Claim => added(&["status", "legacyStatus"]),
    };
    let fields = json!({
        "metadata": {"type": "object", "properties": {"name": name}},
        "spec": object(pick(&fields["spec"], FROM_SPEC), spec_fields(xrd, role)),
        "status": object(pick(&fields["status"], FROM_STATUS), status),
    });
    let mut schema = object(pick(authored, FROM_ROOT), fields);
    schema["required"] = json!(["spec"]);
    schema
}

fn spec_fields(xrd: &Value, role: Role) -> Value {
    if role == Role::Claim {
        let mut fields = added(&["selection", "claim"]);
        let policy = text(xrd, "defaultCompositeDeletePolicy").unwrap_or("Background");
        fields["compositeDeletePolicy"]["default"] = policy.into();
        return fields;
    }
    let mut fields = added(&["selection", "composite"]);
    let policy = text(xrd, "defaultCompositionUpdatePolicy").unwrap_or("Automatic");
    fields["compositionUpdatePolicy"]["default"] = policy.into();
    if role == Role::LegacyCluster {
        return merged(fields, added(&["legacyComposite"]));
    }
    if role == Role::Namespaced
        && let Some(reference) = fields["resourceRefs"]["items"]["properties"].as_object_mut()
    {
        reference.shift_remove("namespace");
    }
    let about = json!({"description": "The settings that Crossplane itself reads."});
    json!({ "crossplane": object(about, fields) })
}

fn columns(role: Role) -> Vec<Value> {
    let column = |name: &str, path: String, priority: u8| json!({"name": name, "type": "string", "jsonPath": path, "priority": priority});
    let condition = |ty: &str| format!(".status.conditions[?(@.type=='{ty}')].status");
    let mut columns =
        vec![column("SYNCED", condition("Synced"), 0), column("READY", condition("Ready"), 0)];
    if role == Role::Claim {
        columns.push(column(
            "CONNECTION-SECRET",
            ".spec.writeConnectionSecretToRef.name".into(),
            0,
        ));
    } else {
        let holder = if role == Role::LegacyCluster { ".spec" } else { ".spec.crossplane" };
        let revision = format!("{holder}.compositionRevisionRef.name");
        columns.push(column("COMPOSITION", format!("{holder}.compositionRef.name"), 0));
        columns.push(column("COMPOSITIONREVISION", revision, 1));
    }
    columns.push(json!({"name": "AGE", "type": "date", "jsonPath": ".metadata.creationTimestamp"}));
    columns
}

/// The fields of these sections of `crossplane.yaml`.
fn added(sections: &[&str]) -> Value {
    sections.iter().fold(json!({}), |all, section| merged(all, ADDED[section].clone()))
}

/// An object's schema with more fields, which replace its own of the same name.
fn object(mut schema: Value, fields: Value) -> Value {
    schema["type"] = "object".into();
    schema["properties"] = merged(schema["properties"].take(), fields);
    schema
}

/// If `first` is something else than a map, it is kept for the reader of schemas to report.
fn merged(first: Value, second: Value) -> Value {
    match (first, second) {
        (Value::Object(first), Value::Object(second)) => first.into_iter().chain(second).collect(),
        (Value::Null, second) => second,
        (first, _) => first,
    }
}

fn pick(node: &Value, keys: &[&str]) -> Value {
    keys.iter().filter_map(|&key| Some((key, node.get(key)?.clone()))).collect()
}
