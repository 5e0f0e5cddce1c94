//! Finds what was written by hand for a package: guides, an introduction and examples.

use std::path::{MAIN_SEPARATOR, Path};

use regex::Regex;

use super::facts::read;
use super::inputs::{Content, Input};
use crate::files::Project;
use crate::source::kubernetes::samples;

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
const MARKDOWN: &[&str] = &["md", "markdown"];
const INTRODUCTIONS: [&str; 3] = ["_index.md", "index.md", "README.md"];
const SAMPLE_FOLDERS: [&str; 5] =
    ["config/samples", "examples", "samples", "example", "deploy/examples"];

/// The paths of what an author wrote for one package.
#[derive(Default)]
pub struct Writings {
    pub introduction: Option<String>,
    pub guides: Option<String>,
    /// Globs for the files among the guides that the site replaces.
    pub generated: Vec<String>,
    pub examples: Option<String>,
}

/// Those of a repository's only package.
pub fn of_repository(folder: &Path) -> Writings {
    let guides = GUIDE_FOLDERS.into_iter().find(|guides| has_file(&folder.join(guides), MARKDOWN));
    let has_own =
        |guides| INTRODUCTIONS.iter().any(|name| folder.join(guides).join(name).is_file());
    let needs_readme = !guides.is_some_and(has_own) && folder.join("README.md").is_file();
    Writings {
        introduction: needs_readme.then(|| "README.md".into()),
        guides: guides.map(str::to_owned),
        ..Writings::default()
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
    let mut writings =
        match pages.into_iter().find(|(docs, pages)| folder.join(docs).join(pages).is_dir()) {
            Some((docs, _)) => Writings { guides: Some(docs.into()), ..Writings::default() },
            None => of_repository(folder),
        };
    writings.examples = has_file(&folder.join("examples"), &["tf"]).then(|| "examples".into());
    writings
}

/// Those of one package among several.
pub fn of_package(folder: &Path, name: &str) -> Writings {
    let guides = format!("docs/{name}");
    let has_guides = has_file(&folder.join(&guides), MARKDOWN);
    Writings { guides: has_guides.then_some(guides), ..Writings::default() }
}

fn has_file(folder: &Path, extensions: &[&str]) -> bool {
    files(folder, extensions).next().is_some()
}

/// The paths, from a folder, of the files under it that have one of these extensions.
fn files(folder: &Path, extensions: &[&str]) -> impl Iterator<Item = String> {
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.file_name() != "node_modules").flatten();
    entries.filter_map(move |entry| {
        let path = entry.path().strip_prefix(folder).ok()?;
        extensions
            .contains(&path.extension()?.to_str()?)
            .then(|| Some(path.to_str()?.replace(MAIN_SEPARATOR, "/")))?
    })
}

/// A glob for each page that crdoc, crd-ref-docs or gen-crd-api-reference-docs made of the CRDs.
pub fn generated_references(guides: &Path) -> Vec<String> {
    let marks = r"(?m)^# API Reference\s+(?:Packages:|## Packages)\s+- \[|^<p>Packages:</p>\s+<ul";
    let marks = Regex::new(marks).expect("the pattern is valid");
    let generated = files(guides, MARKDOWN).filter(|file| marks.is_match(&read(guides, file)));
    generated.map(|file| globset::escape(&file)).collect()
}

/// The nearest folder to the CRDs that has sound manifests of their kinds.
pub fn samples(folder: &Path, inputs: &[Input]) -> Option<String> {
    let kinds = inputs.iter().filter_map(|input| match &input.content {
        Content::Crds(kinds) => Some((input, kinds)),
        _ => None,
    });
    let has_samples = |within: &String| {
        let project = Project::on_disk(folder, None);
        let Ok(reader) = project.open(&folder.join(within)) else { return false };
        samples::read(&reader, &mut Vec::new()).unwrap_or_default().into_iter().any(
            |(example, _)| {
                let group = example.api_version.split('/').next().unwrap_or_default();
                let kind = (group.to_owned(), example.kind);
                kinds.clone().any(|(_, known)| known.contains(&kind))
            },
        )
    };
    let path = &kinds.clone().next()?.0.path;
    let above = path.rmatch_indices('/').map(|(end, _)| &path[..=end]).chain([""]);
    above.flat_map(|above| SAMPLE_FOLDERS.map(|name| format!("{above}{name}"))).find(has_samples)
}
