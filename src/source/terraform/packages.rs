//! Makes a package of each provider in a file.

use std::hash::Hash;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3Default;

use super::convert::Converter;
use super::model::{Category, Definition, Provider};
use super::{SCHEMA_KEY, detect, json};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile, pointer};
use crate::source::{Document, Model};

/// Terraform and OpenTofu each take one of these for a source without a host.
const USUAL_HOSTS: [&str; 2] = ["registry.terraform.io/", "registry.opentofu.org/"];

/// The providers in the JSON that begins at the offset `start`. `None` if it is something else.
pub fn read(
    file: &Arc<SourceFile>,
    start: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Option<Result<Vec<Document>>> {
    Some(detect::check_format(file)?.and_then(|()| packages(file, start, warnings)))
}

fn packages(
    file: &Arc<SourceFile>,
    start: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Document>> {
    let outputs: Vec<json::Output> = crate::source::syntax::json::documents(file, start, warnings)?;
    let providers: Vec<_> = outputs.into_iter().flat_map(|it| it.provider_schemas).collect();
    if providers.is_empty() {
        return Err(detect::no_providers(file));
    }
    let addresses: Vec<_> = providers.iter().map(|(address, _)| address.clone()).collect();
    let mut packages = Vec::new();
    for (address, schemas) in providers {
        let source = USUAL_HOSTS.iter().find_map(|host| address.strip_prefix(host));
        let provider = Provider {
            name: last_parts(&address, 1),
            source: address.contains('/').then(|| source.unwrap_or(&address).to_owned()),
            is_alone_in_file: addresses.len() == 1,
        };
        for key in schemas.unknown.keys() {
            let message = format!("`{key}` is left out, as this provdoc does not know it");
            let place = Place::new(file, Position::Pointer(pointer([SCHEMA_KEY, &address, key])));
            warnings.push(Diagnostic::warning("unknown-key", message).at(place));
        }
        let definitions = definitions(Converter::new(file, &address), &provider.name, schemas)?;
        packages.push(package(package_name(&address, &addresses), provider, definitions, file));
    }
    Ok(packages)
}

/// The last `count` parts of `host/namespace/type`, with hyphens between.
fn last_parts(address: &str, count: usize) -> String {
    let parts: Vec<_> = address.split('/').collect();
    parts[parts.len().saturating_sub(count)..].join("-")
}

/// The provider's type, with as much before it as tells it from the others in its file.
fn package_name(address: &str, all: &[String]) -> String {
    let is_clear = |count: &usize| {
        let name = last_parts(address, *count);
        all.iter().all(|other| other == address || last_parts(other, *count) != name)
    };
    last_parts(address, (1..3).find(is_clear).unwrap_or(3))
}

/// The provider's configuration comes first.
fn definitions(
    mut converter: Converter<'_>,
    name: &str,
    schemas: json::Provider,
) -> Result<Vec<Definition>> {
    let configuration = schemas.provider.unwrap_or_default();
    let mut all = vec![converter.schema(Category::Provider, name.into(), configuration)?];
    for (category, named) in [
        (Category::Resource, schemas.resource_schemas),
        (Category::DataSource, schemas.data_source_schemas),
        (Category::Ephemeral, schemas.ephemeral_resource_schemas),
        (Category::Action, schemas.action_schemas),
        (Category::List, schemas.list_resource_schemas),
        (Category::StateStore, schemas.state_store_schemas),
    ] {
        for (name, schema) in named.unwrap_or_default() {
            all.push(converter.schema(category, name, schema)?);
        }
    }
    for (name, identity) in schemas.resource_identity_schemas.unwrap_or_default() {
        all.push(converter.identity(name, identity)?);
    }
    for (name, function) in schemas.functions.unwrap_or_default() {
        all.push(converter.function(name, function)?);
    }
    Ok(all)
}

fn package(
    name: String,
    provider: Provider,
    definitions: Vec<Definition>,
    file: &Arc<SourceFile>,
) -> Document {
    // Of this provider alone, so that a copy among other providers is known for one.
    let mut digest = Xxh3Default::new();
    provider.source.hash(&mut digest);
    for definition in &definitions {
        let Definition { description, deprecation, schema_version, body, result, .. } = definition;
        (definition.token(), description, deprecation, schema_version, body, result)
            .hash(&mut digest);
    }
    let model = Model::Terraform(provider, definitions.into_iter().map(Arc::new).collect());
    Document::new(name, model, file, digest.digest128())
}
