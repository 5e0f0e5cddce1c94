//! The names under which a repository's SDKs are published, from their own manifests.

use std::path::{Path, PathBuf};

use globset::GlobBuilder;
use walkdir::WalkDir;

use super::facts::read;
use crate::sdk::Language;
use crate::sdk::install::Manifest;

/// What one SDK calls itself.
pub struct SdkName {
    pub language: &'static Language,
    pub name: String,
    /// The manifest, from the folder `sdk`.
    pub file: PathBuf,
    /// Only Pulumi can publish this name, so it is a default that the author has not replaced.
    pub is_reserved: bool,
}

pub fn find(folder: &Path, languages: &[&'static Language], is_pulumis: bool) -> Vec<SdkName> {
    let sdk = folder.join("sdk");
    let entries = WalkDir::new(&sdk).max_depth(3).into_iter().flatten();
    let files: Vec<_> = entries
        .filter(|entry| entry.file_type().is_file())
        .filter_map(|entry| Some(entry.path().strip_prefix(&sdk).ok()?.to_owned()))
        .collect();
    let mut names = Vec::new();
    for &language in languages {
        let registry = &language.registry;
        let stated = registry.manifests.iter().find_map(|it| only_name(it, &sdk, &files));
        if let Some((name, file)) = stated.filter(|(name, _)| registry.is_name(name)) {
            let has_prefix = registry.pulumis_prefix.is_some_and(|start| name.starts_with(start));
            names.push(SdkName { language, name, file, is_reserved: has_prefix && !is_pulumis });
        }
    }
    names
}

/// The name in a manifest, with its file. Of several, none is surely the SDK's.
fn only_name(manifest: &Manifest, sdk: &Path, files: &[PathBuf]) -> Option<(String, PathBuf)> {
    let glob = GlobBuilder::new(manifest.glob).literal_separator(true).build();
    let glob = glob.expect("the glob is valid").compile_matcher();
    let mut names = Vec::new();
    for file in files.iter().filter(|file| glob.is_match(file)) {
        let name = (manifest.name)(file, &read(sdk, file.to_str()?));
        names.extend(name.map(|name| (name, file.clone())));
    }
    names.pop().filter(|_| names.is_empty())
}
