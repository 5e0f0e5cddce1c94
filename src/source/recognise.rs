//! Tells schemas and CRDs from the other JSON and YAML files of a repository.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use super::find::file_name::FileName;
use super::kubernetes::KINDS;
use super::terraform;
use crate::diagnostic::{Diagnostic, Position, Severity, SourceFile};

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

/// Whether a text is worth a closer look for CRDs.
pub fn mentions_crd(text: &str) -> bool {
    static KIND: LazyLock<Regex> = LazyLock::new(|| pattern(KINDS));
    KIND.is_match(text)
}

/// Whether text that is not parsed has a CRD among its objects.
pub fn has_crd(text: &str) -> bool {
    static KIND: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r#"(?m)^(?:- |  )?kind: *["']?{KINDS}|"kind" *: *"{KINDS}""#))
    });
    let groups = ["apiextensions.k8s.io/", "apiextensions.crossplane.io/"];
    KIND.is_match(text) && groups.iter().any(|group| text.contains(group))
}

/// What a walk makes of a file that does not parse: an error if it plainly was meant as an input,
/// a warning if it may have been, and otherwise nothing.
pub fn judge_broken(file: &SourceFile, error: Diagnostic) -> Option<Diagnostic> {
    static SCHEMA: LazyLock<Regex> = LazyLock::new(|| pattern(SCHEMA_WORDS));
    let name = FileName::of(&file.name);
    // UTF-16 without its mark is ASCII with zeros between.
    let text = file.text.replace('\0', "");
    let holds_crd = has_crd(&text);
    let skipped = |cause: &str| Diagnostic {
        severity: Severity::Warning,
        code: "skipped-file",
        message: format!("this file was skipped: {cause}"),
        ..error.clone()
    };
    if is_template(file, &error) {
        holds_crd.then(|| skipped("its CRD is in a template").hint(TEMPLATE_HINT))
    } else if holds_crd || SCHEMA.is_match(&text) || name.says_schema() {
        Some(error)
    } else {
        name.is_among_inputs().then(|| skipped(&error.message))
    }
}

pub const TEMPLATE_HINT: &str = "name the chart's folder, or if its values must change, use `helm template --include-crds --set … CHART | provdoc build -`";

/// Whether it is Go's template syntax that a parser stopped at.
pub fn is_template(file: &SourceFile, error: &Diagnostic) -> bool {
    static ACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)(?:^|:|-)[ \t]*\{\{[^%<]"));
    let Some(Position::Line { line, .. }) = error.place.as_ref().map(|place| &place.position)
    else {
        return false;
    };
    let in_chart = file.name.split(['/', '\\']).any(|folder| folder == "templates");
    let mut nearby = file.text.lines().take(line + 1).skip(line.saturating_sub(4));
    if in_chart { ACTION.is_match(&file.text) } else { nearby.any(|line| ACTION.is_match(line)) }
}

/// The error for a named file that holds something else.
pub fn unrelated(file: &SourceFile) -> Diagnostic {
    let text = file.text.trim_start();
    let error = |what: &str| Diagnostic::error("not-an-input", format!("{} {what}", file.name));
    if text.is_empty() {
        error("is empty")
    } else if text.starts_with('<') {
        error("is a web page, not a schema").hint("use the address of the raw file")
    } else if text.starts_with("version https://git-lfs") {
        error("is a Git LFS pointer, not a schema").hint("run `git lfs pull`")
    } else if let Some(error) = terraform::other_output(file) {
        error
    } else {
        error("holds neither a Pulumi schema nor a CustomResourceDefinition").hint(
            "a schema has a `name`, and `resources`, `functions` or `types`; \
             a CRD has `kind: CustomResourceDefinition`; \
             Terraform's schemas come from `terraform providers schema -json`",
        )
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
