//! The SDK's name on npm, which is also what programs import.

use std::path::Path;

use serde_json::Value;

use super::settings::{KEY, npm_name};
use crate::schema::pulumi::Package;
use crate::sdk::Options;
use crate::sdk::install::{Manifest, Registry, at_version, is_vouched};

pub const REGISTRY: Registry = Registry {
    name_pattern: "(@[A-Za-z0-9_.~-]+/)?[A-Za-z0-9][A-Za-z0-9_.~-]*",
    example: "@acme/pipes",
    pulumis_prefix: Some("@pulumi/"),
    vouched_name,
    line: |name, package| Some(format!("npm install {}", at_version(name, package))),
    import_name: |package, options| Some(npm_name(package, options)),
    command_pattern: Some(
        r"(?x) ^(?:npm|pnpm|yarn|bun) \s+ (?:install|add|i) (?:\s+ -\S+)*
          \s+ (@[^\s@]+ | [\w-]+)  # With a dot and no scope, it may be a file.
          (?:@[^\s:]+)? (?:\s+ (?:-|https?://)\S+)* $",
    ),
    manifests: &[Manifest { glob: "nodejs/package.json", name: name_in_package_json }],
};

/// A package that has no settings for Node.js is unlikely to publish an SDK for it.
fn vouched_name(package: &Package) -> Option<String> {
    package.facts.language.get(KEY)?;
    is_vouched(package, KEY, "packageName", "").then(|| npm_name(package, &Options::default()))
}

fn name_in_package_json(_: &Path, text: &str) -> Option<String> {
    let manifest: Value = serde_json::from_str(text).ok()?;
    manifest["name"].as_str().filter(|_| manifest["private"] != true).map(str::to_owned)
}
