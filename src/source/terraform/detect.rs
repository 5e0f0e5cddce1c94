//! Tells providers' schemas from the other JSON that Terraform prints.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile, json_start};

pub const SCHEMA_KEY: &str = "provider_schemas";
const COMMAND: &str = "terraform providers schema -json";

/// The keys at the top of a document that show what it is.
#[derive(Deserialize)]
struct Header {
    format_version: Option<Value>,
    provider_schemas: Option<IgnoredAny>,
    terraform_version: Option<IgnoredAny>,
    planned_values: Option<IgnoredAny>,
    resource_changes: Option<IgnoredAny>,
    values: Option<IgnoredAny>,
    lineage: Option<IgnoredAny>,
    valid: Option<IgnoredAny>,
}

impl Header {
    /// `None` unless the text is JSON with one of Terraform's keys.
    fn of(text: &str) -> Option<Self> {
        let keys = [SCHEMA_KEY, "format_version", "terraform_version"];
        let json = &text[json_start(text)?..];
        keys.iter().find(|key| memchr::memmem::find(json.as_bytes(), key.as_bytes()).is_some())?;
        serde_json::Deserializer::from_str(json).into_iter().next()?.ok()
    }

    fn is_plan(&self) -> bool {
        self.planned_values.is_some() || self.resource_changes.is_some()
    }
}

/// For a file of providers' schemas, whether its format is known. `None` for any other file.
pub fn check_format(file: &Arc<SourceFile>) -> Option<Result<()>> {
    let is_schema = |header: &Header| header.provider_schemas.is_some() && !header.is_plan();
    let version = match Header::of(&file.text).filter(is_schema)?.format_version {
        Some(Value::String(version)) => version,
        Some(other) => other.to_string(),
        None => return Some(Ok(())),
    };
    // Only a new major version may change what a key means.
    if matches!(version.split('.').next(), Some("0" | "1")) {
        return Some(Ok(()));
    }
    let message = format!("the format version `{version}` is not one that this provdoc reads");
    Some(Err(Diagnostic::error("unknown-format", message)
        .at(Place::new(file, Position::Pointer("/format_version".into())))
        .hint("it reads versions 0.1 to 1.x; a newer provdoc may read this one")))
}

/// The error for a file that Terraform made, but that holds no schema.
pub fn other_output(file: &SourceFile) -> Option<Diagnostic> {
    let header = Header::of(&file.text)?;
    let error = |what: &str| Diagnostic::error("not-an-input", format!("{} {what}", file.name));
    let what = if header.is_plan() {
        "is a Terraform plan"
    } else if header.terraform_version.and(header.values.or(header.lineage)).is_some() {
        "is a Terraform state"
    } else if header.terraform_version.or(header.valid).is_some() {
        "is some other output of Terraform"
    } else if header.format_version.is_some() {
        return Some(no_providers(file));
    } else {
        return None;
    };
    Some(error(&format!("{what}, not a provider's schema")).hint(format!("use `{COMMAND}`")))
}

pub fn no_providers(file: &SourceFile) -> Diagnostic {
    Diagnostic::error("not-an-input", format!("{} lists no Terraform provider", file.name))
        .hint(format!("run `terraform init` and `{COMMAND}` where `required_providers` names one"))
}
