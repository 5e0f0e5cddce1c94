//! What to say of a file that does not parse, or that holds none of the sources.

use std::sync::LazyLock;

use regex::Regex;

use super::find::file_name::FileName;
use super::kubernetes::recognise::has_crd;
use super::pulumi::recognise::SCHEMA_WORDS;
use super::terraform;
use crate::diagnostic::{Diagnostic, Position, Severity, SourceFile};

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

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
