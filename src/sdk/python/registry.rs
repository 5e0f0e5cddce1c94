//! The SDK's name on PyPI, which need not be what programs import.

use std::path::Path;

use serde_json::Value;

use super::settings::{KEY, import_name};
use crate::schema::pulumi::Package;
use crate::sdk::install::{Manifest, Registry, capture, is_vouched};
use crate::sdk::shell;

pub const REGISTRY: Registry = Registry {
    name_pattern: "[A-Za-z0-9][A-Za-z0-9_.-]*",
    example: "acme-pipes",
    pulumis_prefix: None,
    vouched_name,
    line,
    import_name: |package, _| Some(import_name(package)),
    command_pattern: None,
    manifests: &[
        Manifest { glob: "python/pyproject.toml", name: name_in_pyproject },
        Manifest { glob: "python/setup.py", name: name_in_setup },
    ],
};

/// A package that has no settings for Python is unlikely to publish an SDK in it.
fn vouched_name(package: &Package) -> Option<String> {
    package.facts.language.get(KEY)?;
    is_vouched(package, KEY, "packageName", "").then(|| import_name(package))
}

fn line(name: &str, package: &Package) -> Option<String> {
    let requirement = match package.version.as_ref().and_then(pypi_version) {
        Some(version) => format!("{name}=={version}"),
        None => name.to_owned(),
    };
    Some(format!("pip install {}", shell::word(&requirement)))
}

/// `1.2.0-rc.1` is `1.2.0rc1` on PyPI. Other prereleases have no spelling that is sure.
fn pypi_version(version: &semver::Version) -> Option<String> {
    let release = format!("{}.{}.{}", version.major, version.minor, version.patch);
    if version.pre.is_empty() {
        return Some(release);
    }
    let stages = [("alpha", "a"), ("beta", "b"), ("rc", "rc"), ("dev", ".dev")];
    stages.iter().find_map(|(word, mark)| {
        let number = version.pre.strip_prefix(word)?.trim_start_matches('.');
        let number: u64 = if number.is_empty() { 0 } else { number.parse().ok()? };
        Some(format!("{release}{mark}{number}"))
    })
}

fn name_in_pyproject(_: &Path, text: &str) -> Option<String> {
    let manifest: Value = toml::from_str(text).ok()?;
    let name = manifest["project"]["name"].as_str();
    name.or(manifest["tool"]["poetry"]["name"].as_str()).map(str::to_owned)
}

fn name_in_setup(_: &Path, script: &str) -> Option<String> {
    capture(
        r#"(?ms)^[ \t]*(?:setuptools\.)?setup\(.*?\bname\s*=\s*["']([^"']*)["']\s*[,)]"#,
        script,
    )
}
