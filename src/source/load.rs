//! From requests to documents.

use std::sync::Arc;

use super::find::file_name::FileName;
use super::find::inputs::{self, Input};
use super::kubernetes::{self, CrdFile};
use super::parse::Content;
use super::pulumi::corrections;
use super::terraform::ProviderPackage;
use super::{Document, Options, Request, growth};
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
    documents.extend(packages(imports, true, options, &mut Vec::new())?);
    documents.extend(kubernetes::kubernetes_stand_in(&documents));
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
    let found = inputs::of_requests(requests, imported, options, warnings)?;
    for (request, inputs) in requests.iter().zip(found) {
        let version = &request.version;
        for Input { file, digest, content } in inputs.into_iter().map(Arc::unwrap_or_clone) {
            let from_name = || FileName::of(&file.name).version().map(str::to_owned);
            match content {
                Content::Schema(mut spec) => {
                    let own = spec.version.take().filter(|version| !version.trim().is_empty());
                    spec.version = version.clone().or(own).or_else(from_name);
                    growth::check_schema(&spec, &file)?;
                    corrections::apply(&mut spec, &file, warnings);
                    spec.files = vec![file.name.clone()];
                    documents.push(Document { spec: *spec, file, digest, imported });
                }
                Content::Crds(definitions) => {
                    let package = request.package.as_ref().unwrap_or(&options.crd_package).clone();
                    let version = version.clone();
                    crd_files.push(CrdFile { file, digest, package, version, definitions });
                }
                Content::Terraform(providers) => {
                    for ProviderPackage { mut spec, digest } in providers {
                        spec.version = version.clone().or_else(from_name);
                        spec.files = vec![file.name.clone()];
                        documents.push(Document { spec, file: file.clone(), digest, imported });
                    }
                }
                Content::Unrelated => {}
            }
        }
    }
    documents.extend(kubernetes::packages(crd_files, options, imported, warnings)?);
    Ok(documents)
}
