//! From a file's text to the schema, the CRDs or the Terraform providers in it.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::find::file_name::{FileName, Format};
use super::find::read::Text;
use super::kubernetes::{self, Definition};
use super::pulumi::spec::PackageSpec;
use super::syntax::json::{self, REPEATED_KEY};
use super::syntax::yaml;
use super::{Document, pulumi, recognise, terraform};
use crate::diagnostic::{Diagnostic, Place, Position, Result, Severity, SourceFile, json_start};

/// What one file holds.
#[derive(Debug, Clone)]
pub enum Content {
    Schema(Box<PackageSpec>),
    Crds(Vec<Arc<Definition>>),
    Terraform(Vec<Document>),
    Unrelated,
}

/// Reads a file. One that the user `named` must hold something; one that a walk found need not.
pub fn parse(text: Text, named: bool, warnings: &mut Vec<Diagnostic>) -> Result<Content> {
    let file = &text.file;
    let mut pending = Vec::new();
    let outcome = match text.fault {
        Some(fault) => Err(fault),
        None => content(file, named, &mut pending),
    };
    let error = match outcome {
        Ok(Ok(Content::Unrelated)) if named => return Err(recognise::unrelated(file)),
        Ok(Ok(Content::Unrelated)) if !file.text.trim().is_empty() => {
            warnings.extend(pending.into_iter().filter(|warning| warning.code == "misspelt"));
            return Ok(Content::Unrelated);
        }
        Ok(Ok(Content::Unrelated)) => recognise::unrelated(file),
        Ok(recognised) => {
            warnings.append(&mut pending);
            return recognised;
        }
        Err(error) => error,
    };
    if named {
        if file.text.trim_start().starts_with("<!") {
            return Err(recognise::unrelated(file));
        } else if recognise::is_template(file, &error) {
            return Err(error.hint(recognise::TEMPLATE_HINT));
        }
        return Err(error);
    }
    match recognise::judge_broken(file, error) {
        Some(error) if error.severity == Severity::Error => return Err(error),
        warning => warnings.extend(warning),
    }
    Ok(Content::Unrelated)
}

#[derive(Clone, Copy)]
enum Syntax {
    Json { start: usize },
    Yaml,
}

impl Syntax {
    fn documents<T: DeserializeOwned>(
        self,
        file: &Arc<SourceFile>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<T>> {
        match self {
            Self::Json { start } => json::documents(file, start, warnings),
            Self::Yaml => yaml::documents(file),
        }
    }
}

/// The outer error is for text that does not parse, the inner for a flawed schema or CRD.
fn content(
    file: &Arc<SourceFile>,
    named: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Result<Content>> {
    let name = FileName::of(&file.name);
    let syntax = json_start(&file.text).map_or(Syntax::Yaml, |start| Syntax::Json { start });
    if let Syntax::Json { start } = syntax {
        if let Some(providers) = terraform::read(file, start, warnings) {
            return Ok(providers.map(Content::Terraform));
        } else if let Some(spec) = evident_schema(file, syntax, warnings) {
            return Ok(Ok(Content::Schema(spec)));
        }
    }

    let (syntax, documents) = match (syntax, values(file, syntax, warnings)) {
        // YAML may open with a brace too.
        (Syntax::Json { .. }, Err(_)) if name.format == Some(Format::Yaml) => {
            (Syntax::Yaml, values(file, Syntax::Yaml, warnings)?)
        }
        (_, documents) => (syntax, documents?),
    };
    let is_schema = |document| pulumi::recognise::is_schema(document, &name, named);
    Ok(match documents.iter().position(is_schema) {
        None => {
            warnings.extend(misspelt(&documents, file));
            kubernetes::find(as_kubernetes_reads(documents, file, syntax, warnings)?, file, named)
                .map(|crds| if crds.is_empty() { Content::Unrelated } else { Content::Crds(crds) })
        }
        Some(_) if documents.len() == 1 => {
            schema(file, syntax, &documents[0], warnings).map(|spec| Content::Schema(spec.into()))
        }
        Some(index) => {
            let second = Position::PointerIn { document: index.max(1), pointer: String::new() };
            Err(Diagnostic::error("several-documents", "a schema must be alone in its file")
                .at(Place::new(file, second)))
        }
    })
}

/// Warns of the documents that were plainly meant as a schema or a CRD, but pass for neither.
fn misspelt(documents: &[Value], file: &Arc<SourceFile>) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (document, value) in documents.iter().enumerate() {
        let schemas = pulumi::typos::would_be_schema(value).into_iter();
        for (pointer, warning) in schemas.chain(kubernetes::typos::would_be_crds(value)) {
            warnings.push(warning.at(Place::new(file, Position::PointerIn { document, pointer })));
        }
    }
    warnings
}

/// The documents again, if one of their scalars means something else to Kubernetes.
fn as_kubernetes_reads(
    documents: Vec<Value>,
    file: &Arc<SourceFile>,
    syntax: Syntax,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Value>> {
    let applies = matches!(syntax, Syntax::Yaml) && kubernetes::recognise::mentions_crd(&file.text);
    let Some(text) = applies.then(|| kubernetes::respell(file, warnings)).flatten() else {
        return Ok(documents);
    };
    drop(documents);
    values(&SourceFile::new(file.name.clone(), text), syntax, &mut Vec::new())
}

/// The quick way for what is usual and may be large: one typed pass, with no tree of values.
fn evident_schema(
    file: &Arc<SourceFile>,
    syntax: Syntax,
    warnings: &mut Vec<Diagnostic>,
) -> Option<Box<PackageSpec>> {
    let mut pending = Vec::new();
    let [spec]: [PackageSpec; 1] = syntax.documents(file, &mut pending).ok()?.try_into().ok()?;
    let mut keys = spec.resources.keys().chain(spec.functions.keys()).chain(spec.types.keys());
    let is_evident =
        !spec.name.trim().is_empty() && keys.any(|key| pulumi::recognise::is_token(key));
    (is_evident && !has_bare_number_as_version(&spec)).then(|| {
        warnings.append(&mut pending);
        Box::new(spec)
    })
}

/// Such a version may have been written unquoted, in which case `1.10` has become `1.1`.
fn has_bare_number_as_version(spec: &PackageSpec) -> bool {
    spec.version.as_ref().is_some_and(|version| version.parse::<f64>().is_ok())
}

/// The documents that are maps or lists, which are those that a [`Position`] counts.
fn values(
    file: &Arc<SourceFile>,
    syntax: Syntax,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Value>> {
    let mut documents: Vec<Value> = match syntax.documents(file, warnings) {
        Err(error) if error.code == REPEATED_KEY => {
            warnings.push(Diagnostic { severity: Severity::Warning, ..error });
            yaml::documents_despite_repeats(file)?
        }
        documents => documents?,
    };
    documents.retain(|document| document.is_object() || document.is_array());
    Ok(documents)
}

/// Reads the text again, since only then does an error have a line.
fn schema(
    file: &Arc<SourceFile>,
    syntax: Syntax,
    value: &Value,
    warnings: &mut Vec<Diagnostic>,
) -> Result<PackageSpec> {
    let whole_file = || Place::new(file, Position::WholeFile);
    let mut spec: PackageSpec = match syntax.documents(file, &mut Vec::new()) {
        Ok(mut documents) => documents.pop().unwrap_or_default(),
        Err(error) if error.code == REPEATED_KEY => {
            if let Syntax::Json { .. } = syntax {
                warnings.push(Diagnostic { severity: Severity::Warning, ..error });
            }
            PackageSpec::deserialize(value)
                .map_err(|e| Diagnostic::error("invalid-value", e.to_string()).at(whole_file()))?
        }
        Err(error) => return Err(error),
    };
    if spec.name.trim().is_empty() {
        return Err(Diagnostic::error("missing-name", "this schema has no `name`")
            .at(Place::new(file, Position::Pointer("/name".into())))
            .hint("the name is the first part of its tokens"));
    }
    if value["version"].is_number() {
        spec.version = written_at(file, "/version").or(spec.version);
    }
    Ok(spec)
}

/// The number that follows a key, digit for digit.
fn written_at(file: &Arc<SourceFile>, pointer: &str) -> Option<String> {
    let key = Place::new(file, Position::Pointer(pointer.into())).bytes()?;
    let value = file.text[key.end..].trim_start().strip_prefix(':')?.trim_start();
    let digits = value.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    (!digits.is_empty()).then(|| digits.to_owned())
}
