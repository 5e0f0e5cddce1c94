//! Tells Pulumi schemas from the other JSON and YAML files of a repository.

use serde_json::{Map, Value};

use crate::source::find::file_name::FileName;

pub const ITEM_SECTIONS: [&str; 3] = ["resources", "functions", "types"];
const OTHER_SECTIONS: [&str; 4] = ["provider", "config", "language", "meta"];
const FACTS: [&str; 18] = [
    "$schema",
    "name",
    "displayName",
    "version",
    "namespace",
    "description",
    "keywords",
    "homepage",
    "license",
    "attribution",
    "repository",
    "logoUrl",
    "pluginDownloadURL",
    "publisher",
    "allowedPackageNames",
    "dependencies",
    "parameterization",
    "extensionParameterization",
];
/// Keys that only a Pulumi schema has.
const SCHEMA_ONLY_KEYS: [&str; 8] = [
    "/pluginDownloadURL",
    "/provider/inputProperties",
    "/config/variables",
    "/meta/moduleFormat",
    "/language/go",
    "/language/nodejs",
    "/language/python",
    "/parameterization/baseProvider",
];

/// What gives a schema away in text that is not parsed: a section that opens with a token, perhaps
/// below comments, a resource's inputs, a reference, or the key that Terraform's schemas are under.
pub const SCHEMA_WORDS: &str = concat!(
    r#"(?m)(?:^|["'])(?:resources|functions|types)["']? *:(?:[\s{"']|#[^\n]*\n)*"#,
    r#"[0-9A-Za-z_.-]+:[^\s:"']*:[A-Za-z]"#,
    r#"|(?:^ *|")inputProperties"? *:|["']#/types/|"provider_schemas"\s*:"#
);

/// `package:module:Member`.
pub fn is_token(key: &str) -> bool {
    key.split(':').count() == 3 && !key.starts_with(':') && !key.contains(' ')
}

/// Whether a document is a Pulumi schema. One that the user named needs less to show for it.
pub fn is_schema(document: &Value, file: &FileName<'_>, named: bool) -> bool {
    let Some(map) = document.as_object() else { return false };
    let items = || ITEM_SECTIONS.iter().filter_map(|key| map.get(*key)?.as_object());
    if items().flat_map(Map::keys).any(|key| is_token(key)) {
        return true;
    }
    let is_foreign = ["apiVersion", "runtime"].iter().any(|key| map.contains_key(*key));
    if is_foreign || !map.contains_key("name") {
        return false;
    }
    if SCHEMA_ONLY_KEYS.iter().any(|pointer| document.pointer(pointer).is_some()) {
        return true;
    }
    let is_section = |key: &str| ITEM_SECTIONS.contains(&key) || OTHER_SECTIONS.contains(&key);
    let has_other_keys = map.keys().any(|key| !is_section(key) && !FACTS.contains(&key.as_str()));
    let has_items = items().next().is_some();
    !file.is_package_manifest()
        && (named
            || file.says_schema()
            || file.is_among_inputs() && (has_items || !has_other_keys)
            || has_items && !has_other_keys)
}
