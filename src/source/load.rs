//! From requests to documents.

use std::sync::Arc;

use super::find::file_name::FileName;
use super::find::inputs::{self, Input};
use super::kubernetes::{self, CrdFile};
use super::parse::Content;
use super::{Document, Options, Request, pulumi};
use crate::diagnostic::{Diagnostic, Result};

/// Reads every package of `sources` and then of `imports`, in an order that depends on names alone.
pub fn load(
    sources: &[Request],
    imports: &[Request],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Document>> {
    let mut documents = packages(sources, false, options, warnings)?;
    // The flaws of an import are its author's to mend.
    for document in packages(imports, true, options, &mut Vec::new())? {
        documents.push(Document { imported: true, ..document });
    }
    Ok(documents)
}

fn packages(
    requests: &[Request],
    imported: bool,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    let mut crd_files = Vec::new();
    let inputs = inputs::of_requests(requests, imported, options, warnings)?;
    for (request, inputs) in requests.iter().zip(inputs) {
        for Input { file, digest, content } in inputs.into_iter().map(Arc::unwrap_or_clone) {
            let with_version = |document: Document| {
                let in_file_name = || FileName::of(&file.name).version().map(str::to_owned);
                let version = request.version.clone().or(document.version).or_else(in_file_name);
                Document { version, ..document }
            };
            match content {
                Content::Schema(spec) => {
                    documents.push(with_version(pulumi::package(spec, &file, digest, warnings)?));
                }
                Content::Crds(definitions) => {
                    let package = request.package.as_ref().unwrap_or(&options.crd_package).clone();
                    let version = request.version.clone();
                    crd_files.push(CrdFile { file, digest, package, version, definitions });
                }
                Content::Terraform(providers) => {
                    documents.extend(providers.into_iter().map(with_version));
                }
                Content::Unrelated => {}
            }
        }
    }
    documents.extend(kubernetes::packages(crd_files, options, warnings)?);
    Ok(documents)
}
