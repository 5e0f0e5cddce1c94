//! The SDK's name on NuGet, which need not be its namespace.

use std::path::Path;

use super::KEY;
use super::settings::{DEFAULT_ROOT, Settings};
use crate::schema::pulumi::Package;
use crate::sdk::install::{Manifest, Registry, capture, is_vouched};
use crate::sdk::shell;

pub const REGISTRY: Registry = Registry {
    name_pattern: "[A-Za-z0-9_][A-Za-z0-9_.-]*",
    example: "Acme.Pipes",
    pulumis_prefix: None,
    vouched_name,
    line,
    import_name: |package, _| Some(Settings::of(package).assembly()),
    command_pattern: None,
    manifests: &[Manifest { glob: "dotnet/*.csproj", name: name_in_project }],
};

/// A package that has no settings for C# is unlikely to publish an SDK in it.
fn vouched_name(package: &Package) -> Option<String> {
    package.facts.language.get(KEY)?;
    is_vouched(package, KEY, "rootNamespace", DEFAULT_ROOT)
        .then(|| Settings::of(package).assembly())
}

fn line(name: &str, package: &Package) -> Option<String> {
    let version = package.version.as_ref().map(|version| format!(" --version {version}"));
    Some(format!("dotnet add package {}{}", shell::word(name), version.unwrap_or_default()))
}

/// MSBuild names a package after its assembly, and that after the project's file.
fn name_in_project(path: &Path, xml: &str) -> Option<String> {
    let value = |tag| capture(&format!(r"<{tag}>\s*([^<\s]*)\s*</{tag}>"), xml);
    if value("IsPackable").is_some_and(|value| value.eq_ignore_ascii_case("false")) {
        return None;
    }
    let stated = value("PackageId").or_else(|| value("AssemblyName"));
    stated.or_else(|| Some(path.file_stem()?.to_str()?.to_owned()))
}
