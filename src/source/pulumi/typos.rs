//! Misspelt keys that would make a part of a schema, or all of it, vanish without a message.

use std::sync::Arc;

use serde_json::Value;

use super::recognise::{ITEM_SECTIONS, is_token};
use super::spec::PackageSpec;
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile, json_start, pointer};
use crate::source::syntax::{json, yaml};
use crate::source::typos::{meant, unknown_key};

/// A larger schema is generated, and is searched only if it seems to have no resources.
const HANDWRITTEN_BYTES: usize = 256 << 10;

const SCHEMA_KEYS: &str = "resources functions types provider config language meta description \
    displayName version namespace publisher homepage repository license attribution keywords \
    logoUrl pluginDownloadURL allowedPackageNames parameterization extensionParameterization";
/// The keys of resources, functions, types and properties together.
const ITEM_KEYS: &str = "description deprecationMessage inputProperties requiredInputs properties \
    required stateInputs listInputs aliases methods isComponent isOverlay language inputs outputs \
    multiArgumentInputs returnType plain plainInputs type $ref items additionalProperties oneOf \
    anyOf allOf discriminator const default defaultInfo secret replaceOnChanges \
    willReplaceOnChanges enum overlaySupportedLanguages requiredOutputs variables defaults";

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

/// For a document that was plainly meant as a schema, the pointer to its fault and a warning.
pub fn would_be_schema(document: &Value) -> Option<(String, Diagnostic)> {
    document.as_object()?.iter().find_map(|(key, section)| {
        let meant = meant(key, ITEM_SECTIONS.into_iter())?;
        let has_tokens = section.as_object()?.keys().any(|key| is_token(key));
        has_tokens.then(|| (pointer([key.as_str()]), unknown_key(key, meant)))
    })
}
