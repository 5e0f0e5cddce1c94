//! Finds the CRDs among a file's documents, and reads `v1` and `v1beta1` into one form.

use std::sync::Arc;

use serde_json::Value;

use super::node::{flag, list, text, texts};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::source::lenient::{describe, truth};

const KIND: &str = "CustomResourceDefinition";

pub struct Definition {
    pub group: String,
    pub kind: String,
    pub list_kind: String,
    pub plural: String,
    pub scope: String,
    pub short_names: Vec<String>,
    pub categories: Vec<String>,
    /// Only those that are served.
    pub versions: Vec<Version>,
    pub root: Root,
}

pub struct Version {
    pub name: String,
    pub storage: bool,
    pub deprecation: Option<String>,
    /// Its `openAPIV3Schema`, or null.
    pub schema: Arc<Value>,
    /// Leads from the CRD to the schema.
    pub pointer: String,
}

/// Where a CRD stands in its file.
pub struct Root {
    pub file: Arc<SourceFile>,
    document: usize,
    pointer: String,
}

impl Root {
    pub fn place(&self, within: &str) -> Place {
        let pointer = format!("{}{within}", self.pointer);
        Place::new(&self.file, Position::PointerIn { document: self.document, pointer })
    }

    fn error(&self, within: &str, message: String) -> Diagnostic {
        Diagnostic::error("invalid-crd", message).at(self.place(within))
    }

    /// A name that goes into tokens and paths, so it must be of the sort that Kubernetes allows.
    fn name(&self, crd: &Value, within: &str) -> Result<String> {
        let key = within[1..].replace('/', ".");
        let is_allowed = |name: &str| {
            let is_mark = |c| c == '-' || c == '.' && key == "spec.group";
            name.starts_with(|c: char| c.is_ascii_alphanumeric())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || is_mark(c))
        };
        let message = match crd.pointer(within).unwrap_or(&Value::Null) {
            Value::String(name) if is_allowed(name.trim()) => return Ok(name.trim().to_owned()),
            Value::String(name) => format!("Kubernetes does not allow `{name}` as `{key}`"),
            Value::Null => format!("this CRD has no `{key}`"),
            other => format!("`{key}` must be a name, not {}", describe(other)),
        };
        Err(self.error(within, message))
    }
}

impl Definition {
    pub fn has_same_versions(&self, other: &Self) -> bool {
        let same = |(a, b): (&Version, &Version)| a.name == b.name && a.schema == b.schema;
        self.versions.len() == other.versions.len()
            && self.versions.iter().zip(&other.versions).all(same)
    }
}

/// The CRDs in a file, be they documents of their own or in lists as `kubectl get` prints them.
pub fn find(documents: Vec<Value>, file: &Arc<SourceFile>, named: bool) -> Result<Vec<Definition>> {
    let mut definitions = Vec::new();
    let mut patch = None;
    for (document, value) in documents.into_iter().enumerate() {
        let mut objects = Vec::new();
        collect(value, String::new(), false, &mut objects);
        for (crd, pointer) in objects {
            let root = Root { file: file.clone(), document, pointer };
            if is_patch(&crd) {
                patch.get_or_insert_with(|| {
                    root.error("/spec", "this CRD has no `spec.names`".into())
                });
            } else {
                definitions.push(read(crd, root)?);
            }
        }
    }
    match patch {
        Some(error) if named && definitions.is_empty() => Err(error),
        _ => Ok(definitions),
    }
}

/// In the API server's own lists, the kind of the items is `implied`.
fn collect(mut value: Value, pointer: String, implied: bool, found: &mut Vec<(Value, String)>) {
    let kind = text(&value, "kind").unwrap_or(if implied { KIND } else { "" });
    let is_native =
        text(&value, "apiVersion").is_none_or(|api| api.starts_with("apiextensions.k8s.io"));
    if kind == KIND && is_native {
        return found.push((value, pointer));
    }
    let implied = kind.strip_suffix("List") == Some(KIND);
    let (items, pointer) = match kind.ends_with("List") {
        true => (value.get_mut("items").map(Value::take).unwrap_or_default(), pointer + "/items"),
        false => (value, pointer),
    };
    if let Value::Array(items) = items {
        for (index, item) in items.into_iter().enumerate() {
            collect(item, format!("{pointer}/{index}"), implied, found);
        }
    }
}

/// Kustomize's patches, and references to a CRD, have its kind but do not say what it defines.
fn is_patch(crd: &Value) -> bool {
    let spec = &crd["spec"];
    let says_what = !spec["group"].is_null() || !spec["names"]["kind"].is_null();
    !says_what && (spec.is_object() || spec.is_null())
}

fn read(mut crd: Value, root: Root) -> Result<Definition> {
    let group = root.name(&crd, "/spec/group")?;
    let kind = root.name(&crd, "/spec/names/kind")?;
    let list_kind = match text(&crd["spec"]["names"], "listKind") {
        Some(list_kind) if list_kind != kind => root.name(&crd, "/spec/names/listKind")?,
        _ => format!("{kind}List"),
    };
    let versions = versions(&mut crd, &root, &group, &kind)?;
    let names = &crd["spec"]["names"];
    Ok(Definition {
        plural: text(names, "plural").map_or_else(|| kind.to_lowercase() + "s", str::to_owned),
        scope: scope(&crd, &root)?.into(),
        short_names: texts(names, "shortNames").map(str::to_owned).collect(),
        categories: texts(names, "categories").map(str::to_owned).collect(),
        group,
        kind,
        list_kind,
        versions,
        root,
    })
}

fn scope(crd: &Value, root: &Root) -> Result<&'static str> {
    let written = text(&crd["spec"], "scope").unwrap_or("Namespaced").trim();
    let known = ["Namespaced", "Cluster"].into_iter().find(|s| s.eq_ignore_ascii_case(written));
    known.ok_or_else(|| {
        root.error(
            "/spec/scope",
            format!("the scope is `Namespaced` or `Cluster`, not `{written}`"),
        )
    })
}

fn versions(crd: &mut Value, root: &Root, group: &str, kind: &str) -> Result<Vec<Version>> {
    let mut versions: Vec<Version> = Vec::new();
    let entries = list(&crd["spec"], "versions");
    if entries.is_empty() {
        if crd["spec"]["version"].is_null() {
            return Err(
                root.error("/spec/versions", "this CRD has no list of `spec.versions`".into())
            );
        }
        let name = root.name(crd, "/spec/version")?;
        let (schema, pointer) = Default::default();
        versions.push(Version { name, storage: true, deprecation: None, schema, pointer });
    }
    for (index, entry) in entries.iter().enumerate() {
        let name = root.name(crd, &format!("/spec/versions/{index}/name"))?;
        if truth(&entry["served"]) == Some(false) {
            continue;
        }
        let deprecation = flag(entry, "deprecated").then(|| {
            let usual = || format!("{group}/{name} {kind} is deprecated.");
            text(entry, "deprecationWarning").map_or_else(usual, str::to_owned)
        });
        let pointer = format!("/spec/versions/{index}/schema/openAPIV3Schema");
        let storage = flag(entry, "storage");
        versions.push(Version { name, storage, deprecation, schema: Arc::default(), pointer });
    }

    // In v1beta1, one schema may serve all versions.
    const SHARED: &str = "/spec/validation/openAPIV3Schema";
    let shared = Arc::new(crd.pointer_mut(SHARED).map(Value::take).unwrap_or_default());
    for version in &mut versions {
        let own = crd.pointer_mut(&version.pointer).filter(|_| !version.pointer.is_empty());
        version.schema = Arc::new(own.map(Value::take).unwrap_or_default());
        if version.schema.is_null() && (!shared.is_null() || version.pointer.is_empty()) {
            (version.schema, version.pointer) = (shared.clone(), SHARED.into());
        }
        if !version.schema.is_null() && !version.schema.is_object() {
            let message = format!("a schema must be a map, not {}", describe(&version.schema));
            return Err(root.error(&version.pointer, message));
        }
    }
    Ok(versions)
}
