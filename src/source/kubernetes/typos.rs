//! Misspelt words that would make a CRD vanish without a message.

use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::source::typos::{CODE, is_near};

/// For each group of objects that define kinds, its kinds. The first is the one that is read.
const DEFINING_KINDS: [(&str, &[&str]); 2] = [
    ("apiextensions.k8s.io", &["CustomResourceDefinition", "ConversionReview"]),
    ("apiextensions.crossplane.io", &["CompositeResourceDefinition"]),
];

/// For each object in a document that was plainly meant as a CRD, the pointer to its fault and a warning.
pub fn would_be_crds(document: &Value) -> Vec<(String, Diagnostic)> {
    let mut faults = Vec::new();
    faults.extend(would_be_crd(document).map(|(key, warning)| (format!("/{key}"), warning)));
    // The items of the API server's own lists have no kind.
    let items = document["items"].as_array().filter(|_| document["kind"] == "List");
    for (index, item) in items.into_iter().flatten().enumerate() {
        if let Some((key, warning)) = would_be_crd(item) {
            faults.push((format!("/items/{index}/{key}"), warning));
        }
    }
    faults
}

fn would_be_crd(object: &Value) -> Option<(&'static str, Diagnostic)> {
    let defined = object["spec"]["names"]["kind"].as_str()?;
    let kind = object["kind"].as_str();
    let api = object["apiVersion"].as_str();
    let group = api.and_then(|api| api.split('/').next());
    let left_out =
        |cause: String| Diagnostic::warning(CODE, format!("`{defined}` is left out, as {cause}"));
    for (own_group, kinds) in DEFINING_KINDS {
        let own_kind = kinds[0];
        let is_near_group =
            group.is_some_and(|group| is_near(group, own_group)) || api == Some("v1");
        if kind == Some(own_kind) && group != Some(own_group) && is_near_group {
            let warning = left_out(format!("its `apiVersion` is `{}`", api?));
            return Some(("apiVersion", warning.hint(format!("did you mean `{own_group}/v1`?"))));
        }
        let is_meant = group == Some(own_group) || kind.is_some_and(|kind| is_near(kind, own_kind));
        if is_meant && kind.is_none_or(|kind| !kinds.contains(&kind)) {
            let hint = format!("did you mean `kind: {own_kind}`?");
            return Some(match kind {
                Some(kind) => {
                    ("kind", left_out(format!("its object's `kind` is `{kind}`")).hint(hint))
                }
                None => ("apiVersion", left_out("its object has no `kind`".into()).hint(hint)),
            });
        }
    }
    None
}
