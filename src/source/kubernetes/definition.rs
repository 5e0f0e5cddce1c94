//! Finds the CRDs among a file's documents, and reads `v1` and `v1beta1` into one form.

use std::cell::LazyCell;
use std::sync::Arc;

use serde_json::Value;

use super::model::{Definition, Root, Version, version_priority};
use super::node::{owned, text, texts};
use super::read_schema::Reader;
use super::{crossplane, read_versions};
use crate::diagnostic::{Diagnostic, Result, SourceFile};
use crate::source::syntax::lenient::{describe, truth};

const CRD: &str = "CustomResourceDefinition";
const XRD: &str = "CompositeResourceDefinition";
/// The kinds of object that define kinds, as a regular expression.
pub const KINDS: &str = "(?:Custom|Composite)ResourceDefinition";

impl Root {
    pub(super) fn error(&self, within: &str, message: String) -> Diagnostic {
        Diagnostic::error("invalid-crd", message).at(self.place(within))
    }

    /// A name that goes into tokens and paths, so it must be of the sort that Kubernetes allows.
    pub(super) fn name(&self, crd: &Value, within: &str) -> Result<String> {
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
pub fn find(
    documents: Vec<Value>,
    file: &Arc<SourceFile>,
    named: bool,
) -> Result<Vec<Arc<Definition>>> {
    let mut definitions = Vec::new();
    let mut patch = None;
    // A repository may have thousands of these files, and they stay for as long as their CRDs.
    let kept = LazyCell::new(|| SourceFile::new(&file.name, file.text.packed()));
    for (document, value) in documents.into_iter().enumerate() {
        let mut objects = Vec::new();
        collect(value, String::new(), "", &mut objects);
        for (kind, crd, pointer) in objects {
            let root = Root { file: Arc::clone(&kept), document, pointer };
            if is_patch(&crd) || (kind == XRD && !named && !names_a_kind(&crd)) {
                patch.get_or_insert_with(|| {
                    root.error("/spec", "this CRD has no `spec.names`".into())
                });
            } else if kind == XRD {
                let mut warnings = Vec::new();
                for crd in crossplane::crds(&crd, &root, &mut warnings)? {
                    let mut definition = read(&crd, root.clone())?;
                    definition.warnings.append(&mut warnings);
                    definitions.push(definition);
                }
            } else {
                definitions.push(read(&crd, root)?);
            }
        }
    }
    match patch {
        Some(error) if named && definitions.is_empty() => Err(error),
        _ => Ok(definitions.into_iter().map(Arc::new).collect()),
    }
}

/// Crossplane's repositories hold XRDs that Kustomize or a template has yet to complete.
fn names_a_kind(xrd: &Value) -> bool {
    let names = [text(&xrd["spec"], "group"), text(&xrd["spec"]["names"], "kind")];
    names.iter().all(|name| name.is_some_and(|name| !name.contains("{{")))
}

/// In the API server's own lists, the kind of the items is `implied`.
fn collect(
    mut value: Value,
    pointer: String,
    implied: &str,
    definitions: &mut Vec<(&'static str, Value, String)>,
) {
    let kind = text(&value, "kind").unwrap_or(implied).to_owned();
    for (known, group) in [(CRD, "apiextensions.k8s.io"), (XRD, "apiextensions.crossplane.io")] {
        if kind == known && text(&value, "apiVersion").is_none_or(|api| api.starts_with(group)) {
            return definitions.push((known, value, pointer));
        }
    }
    let implied = kind.strip_suffix("List").unwrap_or_default();
    let (items, pointer) = if kind.ends_with("List") {
        (value.get_mut("items").map(Value::take).unwrap_or_default(), pointer + "/items")
    } else {
        (value, pointer)
    };
    if let Value::Array(items) = items {
        for (index, item) in items.into_iter().enumerate() {
            collect(item, format!("{pointer}/{index}"), implied, definitions);
        }
    }
}

/// Kustomize's patches, and references to a CRD, have its kind but do not say what it defines.
fn is_patch(crd: &Value) -> bool {
    let spec = &crd["spec"];
    let says_what = !spec["group"].is_null() || !spec["names"]["kind"].is_null();
    !says_what && (spec.is_object() || spec.is_null())
}

fn read(crd: &Value, root: Root) -> Result<Definition> {
    let group = root.name(crd, "/spec/group")?;
    let kind = root.name(crd, "/spec/names/kind")?;
    let names = &crd["spec"]["names"];
    let list_kind = match text(names, "listKind") {
        Some(list_kind) if list_kind != kind => root.name(crd, "/spec/names/listKind")?,
        _ => format!("{kind}List"),
    };
    let mut warnings = Vec::new();
    let mut reader = Reader { root: &root, warnings: &mut warnings };
    let versions = read_versions::read(crd, &group, &kind, &mut reader)?;
    let mut ranking: Vec<_> = (0..versions.len()).collect();
    ranking.sort_by_key(|at| (!versions[*at].storage, version_priority(&versions[*at].name)));
    let is_v1beta1 = text(crd, "apiVersion") == Some("apiextensions.k8s.io/v1beta1");
    Ok(Definition {
        plural: owned(names, "plural").unwrap_or_else(|| kind.to_lowercase() + "s"),
        scope: scope(crd, &root)?.into(),
        short_names: texts(names, "shortNames").map(str::to_owned).collect(),
        categories: texts(names, "categories").map(str::to_owned).collect(),
        preserves_unknown_fields: truth(&crd["spec"]["preserveUnknownFields"])
            .unwrap_or(is_v1beta1),
        group,
        kind,
        list_kind,
        versions,
        ranking,
        root,
        warnings,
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
