//! Misspelt words that would make a part of an input, or all of it, vanish without a message.

use std::sync::Arc;

use serde_json::Value;

use super::pulumi::spec::PackageSpec;
use super::recognise::is_token;
use super::syntax::{json, yaml};
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile, json_start, pointer};

const CODE: &str = "misspelt";
/// A larger schema is generated, and is searched only if it seems to have no resources.
const HANDWRITTEN_BYTES: usize = 256 << 10;

const ITEM_SECTIONS: [&str; 3] = ["resources", "functions", "types"];
const SCHEMA_KEYS: &str = "resources functions types provider config language meta description \
    displayName version namespace publisher homepage repository license attribution keywords \
    logoUrl pluginDownloadURL allowedPackageNames parameterization extensionParameterization";
/// The keys of resources, functions, types and properties together.
const ITEM_KEYS: &str = "description deprecationMessage inputProperties requiredInputs properties \
    required stateInputs listInputs aliases methods isComponent isOverlay language inputs outputs \
    multiArgumentInputs returnType plain plainInputs type $ref items additionalProperties oneOf \
    anyOf allOf discriminator const default defaultInfo secret replaceOnChanges \
    willReplaceOnChanges enum overlaySupportedLanguages requiredOutputs variables defaults";

/// For each group of objects that define kinds, its kinds. The first is the one that is read.
const DEFINING_KINDS: [(&str, &[&str]); 2] = [
    ("apiextensions.k8s.io", &["CustomResourceDefinition", "ConversionReview"]),
    ("apiextensions.crossplane.io", &["CompositeResourceDefinition"]),
];

/// Warns of the keys of a schema that are unknown, but nearly known.
pub fn in_schema(spec: &PackageSpec, file: &Arc<SourceFile>, warnings: &mut Vec<Diagnostic>) {
    if file.text.len() > HANDWRITTEN_BYTES && !spec.resources.is_empty() {
        return;
    }
    let as_json = |start| json::documents::<Value>(file, start, &mut Vec::new()).ok();
    let documents = json_start(&file.text).and_then(as_json);
    let documents = documents.or_else(|| yaml::documents_despite_repeats(file).ok());
    let Some(schema) = documents.iter().flatten().find(|it| it.is_object()) else { return };
    let mut search = Search { file, path: Vec::new(), warnings };
    search.keys(schema, SCHEMA_KEYS);
    for section in ITEM_SECTIONS {
        search.within(schema, section, Search::entries);
    }
    for key in ["provider", "config"] {
        search.within(schema, key, Search::item);
    }
}

struct Search<'a> {
    file: &'a Arc<SourceFile>,
    path: Vec<String>,
    warnings: &'a mut Vec<Diagnostic>,
}

impl Search<'_> {
    fn within(&mut self, value: &Value, key: &str, visit: fn(&mut Self, &Value)) {
        let Some(inner) = value.get(key) else { return };
        self.path.push(key.to_owned());
        visit(self, inner);
        self.path.pop();
    }

    fn entries(&mut self, map: &Value) {
        for key in map.as_object().into_iter().flat_map(|map| map.keys()) {
            self.within(map, key, Self::item);
        }
    }

    fn item(&mut self, item: &Value) {
        self.keys(item, ITEM_KEYS);
        for key in ["properties", "inputProperties", "variables"] {
            self.within(item, key, Self::entries);
        }
        for key in
            ["inputs", "outputs", "stateInputs", "listInputs", "items", "additionalProperties"]
        {
            self.within(item, key, Self::item);
        }
    }

    fn keys(&mut self, map: &Value, known: &str) {
        for key in map.as_object().into_iter().flat_map(|map| map.keys()) {
            if let Some(meant) = meant(key, known.split(' ')) {
                let at = pointer(self.path.iter().chain([key]).map(String::as_str));
                self.warnings
                    .push(unknown_key(key, meant).at(Place::new(self.file, Position::Pointer(at))));
            }
        }
    }
}

/// Warns of the documents that were plainly meant as a schema or a CRD, but pass for neither.
pub fn in_other_documents(documents: &[Value], file: &Arc<SourceFile>) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (document, value) in documents.iter().enumerate() {
        let mut warn = |pointer: String, warning: Diagnostic| {
            warnings.push(warning.at(Place::new(file, Position::PointerIn { document, pointer })));
        };
        if let Some((key, warning)) = would_be_schema(value).or_else(|| would_be_crd(value)) {
            warn(pointer([key]), warning);
        }
        // The items of the API server's own lists have no kind.
        let items = value["items"].as_array().filter(|_| value["kind"] == "List");
        for (index, item) in items.into_iter().flatten().enumerate() {
            if let Some((key, warning)) = would_be_crd(item) {
                warn(format!("/items/{index}/{key}"), warning);
            }
        }
    }
    warnings
}

fn would_be_schema(document: &Value) -> Option<(&str, Diagnostic)> {
    document.as_object()?.iter().find_map(|(key, section)| {
        let meant = meant(key, ITEM_SECTIONS.into_iter())?;
        let has_tokens = section.as_object()?.keys().any(|key| is_token(key));
        has_tokens.then(|| (key.as_str(), unknown_key(key, meant)))
    })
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

fn unknown_key(key: &str, meant: &str) -> Diagnostic {
    Diagnostic::warning(CODE, format!("the key `{key}` is unknown, so what it holds is left out"))
        .hint(format!("did you mean `{meant}`?"))
}

fn meant<'a>(word: &str, mut known: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    if known.clone().any(|name| name == word) {
        return None;
    }
    known.find(|name| is_near(word, name))
}

/// Whether they differ by a slip or, if they are long, by two.
fn is_near(word: &str, known: &str) -> bool {
    let slips = if known.len() < 9 { 1 } else { 2 };
    word.len().abs_diff(known.len()) <= slips
        && strsim::osa_distance(&word.to_lowercase(), &known.to_lowercase()) <= slips
}
