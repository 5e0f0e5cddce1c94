//! The repository of a source-based Pulumi component, whose schema Pulumi infers from its code.

use std::path::Path;

use super::facts::read;
use super::names;
use crate::sdk::install::capture;

const MANIFEST: &str = "PulumiPlugin.yaml";

/// The name that the schema will have, if this is a component's folder.
pub fn name(folder: &Path) -> Option<String> {
    if !folder.join(MANIFEST).is_file() {
        return None;
    }
    // Each runtime's own place for it wins over the manifest's.
    let places = [
        ("__main__.py", r#"\bname\s*=\s*["']([\w-]+)["']"#),
        ("main.go", r#"(?:\.Run|RunProvider)\((?:[\w.]+(?:\(\))?,\s*)?"([\w-]+)""#),
        ("package.json", r#""name"\s*:\s*"(?:@[^/"]+/)?([\w-]+)""#),
        (MANIFEST, r#"(?m)^name:\s*["']?([\w-]+)"#),
        ("pyproject.toml", r#"(?m)^name\s*=\s*["']([\w-]+)"#),
    ];
    let stated =
        places.into_iter().find_map(|(file, pattern)| capture(pattern, &read(folder, file)));
    Some(stated.or_else(|| names::project_name(folder)).unwrap_or_else(|| "component".into()))
}

/// The command that installs its package manager, if GitHub's runners lack that.
pub fn package_manager(folder: &Path) -> Option<&'static str> {
    let by_lock_file = [
        ("uv.lock", "pipx install uv"),
        ("poetry.lock", "pipx install poetry"),
        ("pnpm-lock.yaml", "npm install --global pnpm"),
        ("bun.lock", "npm install --global bun"),
    ];
    by_lock_file.into_iter().find(|(file, _)| folder.join(file).is_file()).map(|(_, line)| line)
}
