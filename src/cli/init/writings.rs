//! Finds what was written by hand for a package: guides, an introduction and examples.

use std::path::Path;

use super::inputs::{Content, Input};
use crate::source::examples;

/// Where site generators keep their pages comes before the folder that holds the generator.
const GUIDE_FOLDERS: [&str; 8] = [
    "docs/book/src",
    "docs/content/en/docs",
    "docs/content/docs",
    "docs/content",
    "docs/docs",
    "docs",
    "website/docs",
    "doc",
];
const INTRODUCTIONS: [&str; 3] = ["_index.md", "index.md", "README.md"];
const SAMPLE_FOLDERS: [&str; 5] =
    ["config/samples", "examples", "samples", "example", "deploy/examples"];

#[derive(Default)]
pub struct Writings {
    pub introduction: Option<String>,
    pub guides: Option<String>,
    pub examples: Option<String>,
}

/// Those of a repository's only package.
pub fn of_repository(folder: &Path) -> Writings {
    let guides = GUIDE_FOLDERS
        .into_iter()
        .find(|guides| has_file(&folder.join(guides), &["md", "markdown"]));
    let has_own =
        |guides| INTRODUCTIONS.iter().any(|name| folder.join(guides).join(name).is_file());
    let needs_readme = !guides.is_some_and(has_own) && folder.join("README.md").is_file();
    Writings {
        introduction: needs_readme.then(|| "README.md".into()),
        guides: guides.map(str::to_owned),
        examples: None,
    }
}

/// Those in the layout of Terraform's registry, or in the one that came before it.
pub fn of_terraform_provider(folder: &Path) -> Writings {
    let pages = [
        ("docs", "resources"),
        ("docs", "data-sources"),
        ("website/docs", "r"),
        ("website/docs", "d"),
    ];
    let mut found =
        match pages.into_iter().find(|(docs, pages)| folder.join(docs).join(pages).is_dir()) {
            Some((docs, _)) => Writings { guides: Some(docs.into()), ..Writings::default() },
            None => of_repository(folder),
        };
    found.examples = has_file(&folder.join("examples"), &["tf"]).then(|| "examples".into());
    found
}

/// Those of one package among several.
pub fn of_package(folder: &Path, name: &str) -> Writings {
    let guides = format!("docs/{name}");
    let has_guides = has_file(&folder.join(&guides), &["md", "markdown"]);
    Writings { guides: has_guides.then_some(guides), ..Writings::default() }
}

fn has_file(folder: &Path, extensions: &[&str]) -> bool {
    let is_entered = |entry: &walkdir::DirEntry| entry.file_name() != "node_modules";
    let mut entries = walkdir::WalkDir::new(folder).into_iter().filter_entry(is_entered).flatten();
    entries.any(|entry| {
        entry.path().extension().is_some_and(|own| extensions.iter().any(|it| own == *it))
    })
}

/// The nearest folder to the CRDs that has sound manifests of their kinds.
pub fn samples(folder: &Path, inputs: &[Input]) -> Option<String> {
    let kinds = inputs.iter().filter_map(|input| match &input.content {
        Content::Crds(kinds) => Some((input, kinds)),
        _ => None,
    });
    let has_samples = |within: &String| {
        let path = folder.join(within);
        let files = examples::files(&path, None, &mut Vec::new());
        examples::read(&path, files).unwrap_or_default().into_iter().any(|(example, _)| {
            let group = example.api_version.split('/').next().unwrap_or_default();
            let kind = (group.to_owned(), example.kind);
            kinds.clone().any(|(_, known)| known.contains(&kind))
        })
    };
    let path = &kinds.clone().next()?.0.path;
    let above = path.rmatch_indices('/').map(|(end, _)| &path[..=end]).chain([""]);
    above.flat_map(|above| SAMPLE_FOLDERS.map(|name| format!("{above}{name}"))).find(has_samples)
}
