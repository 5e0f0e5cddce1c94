//! Finds what was written by hand for a package: guides, an introduction and examples.

use std::collections::BTreeSet;
use std::path::Path;

use regex::Regex;

use super::facts::read;
use super::inputs::Input;
use crate::files::{Project, slashed};
use crate::prose::guide::Rewritten;
use crate::sdk::install::capture;
use crate::source::kubernetes::samples;

/// Where site generators keep their pages comes before the folder that holds the generator.
const GUIDE_FOLDERS: [&str; 11] = [
    "docs/book/src",
    "docs/src",
    "docs/source",
    "docs/sources",
    "docs/content/en/docs",
    "docs/content/docs",
    "docs/content",
    "docs/docs",
    "docs",
    "website/docs",
    "doc",
];
const MARKDOWN: &[&str] = &["md", "markdown"];
const INDEXES: [&str; 2] = ["_index.md", "index.md"];
/// Pages and folders among the guides that are about working on the project, and not about using it.
const FOR_CONTRIBUTORS: [&str; 14] = [
    "contributing",
    "contribute",
    "contributors",
    "dev",
    "developer",
    "development",
    "developing",
    "releasing",
    "release-process",
    "internal",
    "proposals",
    "rfcs",
    "adr",
    "adrs",
];
/// An author can mend this many pages, however few others there are.
const MAX_PAGES_TO_MEND: usize = 2;
const SAMPLE_FOLDERS: [&str; 9] = [
    "config/samples",
    "config/examples",
    "deploy/samples",
    "examples/manifests",
    "examples",
    "samples",
    "example",
    "deploy/examples",
    "docs/examples",
];

/// The paths of what an author wrote for one package.
#[derive(Default)]
pub struct Writings {
    pub introduction: Option<String>,
    pub guides: Option<String>,
    /// Whether the pages of items are among the guides, as in a Terraform registry.
    pub describes_items: bool,
    /// A folder of pages that only their own site generator can show well.
    pub foreign_guides: Option<String>,
    /// Globs for the files among the guides that the site is better without.
    pub excluded: Vec<String>,
    pub examples: Option<String>,
}

/// Those of a repository's only package.
pub fn of_repository(folder: &Path) -> Writings {
    let stated = capture(r#"(?m)^docs_dir: *["']?([\w-][\w/-]*)"#, &read(folder, "mkdocs.yml"));
    let mut folders = stated.into_iter().chain(GUIDE_FOLDERS.map(str::to_owned));
    let mut guides = folders.find(|guides| has_file(&folder.join(guides), MARKDOWN));
    // A README among the guides is mostly a list of them, or says how to build them.
    let mut indexes =
        guides.iter().flat_map(|guides| INDEXES.map(|name| format!("{guides}/{name}")));
    let index = indexes.find(|index| folder.join(index).is_file());
    let foreign_guides = guides.take_if(|guides| needs_another_generator(&folder.join(guides)));
    let introduction = match index {
        // Among guides, it is the introduction anyway.
        Some(index) => guides.is_none().then_some(index),
        None => folder.join("README.md").is_file().then(|| "README.md".into()),
    };
    let excluded =
        guides.iter().flat_map(|guides| for_contributors(&folder.join(guides))).collect();
    Writings { introduction, guides, foreign_guides, excluded, ..Writings::default() }
}

/// Whether a build would warn of foreign syntax on more than a quarter of the pages.
fn needs_another_generator(guides: &Path) -> bool {
    let pages: Vec<_> = files(guides, MARKDOWN).collect();
    let marked =
        pages.iter().filter(|page| Rewritten::of(&read(guides, page)).has_foreign_syntax());
    marked.count() > MAX_PAGES_TO_MEND.max(pages.len() / 4)
}

fn for_contributors(guides: &Path) -> BTreeSet<String> {
    let glob = |file: String| {
        let (name, glob) = match file.split_once('/') {
            Some((folder, _)) => (folder, format!("{folder}/*")),
            None => (file.rsplit_once('.')?.0, file.clone()),
        };
        FOR_CONTRIBUTORS.contains(&name.to_lowercase().as_str()).then_some(glob)
    };
    files(guides, MARKDOWN).filter_map(glob).collect()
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
            Some((docs, _)) => {
                Writings { guides: Some(docs.into()), describes_items: true, ..Writings::default() }
            }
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
        extensions.contains(&path.extension()?.to_str()?).then(|| slashed(path))
    })
}

/// A glob for each page that crdoc, crd-ref-docs or gen-crd-api-reference-docs made of the CRDs.
pub fn generated_references(guides: &Path) -> Vec<String> {
    let marks = r"(?m)^# API Reference\s+(?:Packages:|## Packages)\s+- \[|^<p>Packages:</p>\s+<ul";
    let marks = Regex::new(marks).expect("the pattern is valid");
    let generated = files(guides, MARKDOWN).filter(|file| marks.is_match(&read(guides, file)));
    generated.map(|file| globset::escape(&file)).collect()
}

/// The folder that has sound manifests of the most kinds, and of those the nearest to the CRDs.
pub fn samples(folder: &Path, inputs: &[Input], guides: Option<&str>) -> Option<String> {
    let known: BTreeSet<_> = inputs.iter().flat_map(Input::kinds).map(|(kind, _)| kind).collect();
    let count_kinds = |within: &str| {
        let reader = Project::on_disk(folder, None).open(&folder.join(within)).ok()?;
        let mut kinds = BTreeSet::new();
        for (example, _) in samples::read(&reader, &mut Vec::new()).ok()? {
            let group = example.api_version.split('/').next().unwrap_or_default();
            // Kubebuilder writes a stub for each kind.
            if !["Add fields here", "foo: bar"].iter().any(|stub| example.text.contains(stub)) {
                kinds.insert((group.to_owned(), example.kind));
            }
        }
        Some(kinds.iter().filter(|kind| known.contains(kind)).count())
    };
    let path = &inputs.iter().find(|input| input.package().is_none())?.path;
    let above = path.rmatch_indices('/').map(|(end, _)| &path[..=end]).chain([""]);
    let mut folders: Vec<_> =
        above.flat_map(|above| SAMPLE_FOLDERS.map(|name| format!("{above}{name}"))).collect();
    if let Some(guides) = guides {
        folders.extend(["samples", "examples"].map(|name| format!("{guides}/{name}")));
    }
    folders.extend(named_for_samples(folder));
    let counted = folders.into_iter().rev().filter_map(|it| Some((count_kinds(&it)?, it)));
    counted.filter(|(count, _)| *count > 0).max_by_key(|(count, _)| *count).map(|(_, path)| path)
}

/// The folders at the top with names such as `configsamples` and `example-manifests`.
fn named_for_samples(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    let names = folders.filter_map(|entry| entry.file_name().into_string().ok());
    let is_new = |name: &String| !SAMPLE_FOLDERS.contains(&name.as_str()) && !name.starts_with('.');
    names
        .filter(is_new)
        .filter(|name| name.contains("sample") || name.contains("example"))
        .collect()
}

/// A channel's own folder among the examples, or else all of them.
pub fn of_channel(folder: &Path, examples: String, channel: &str) -> String {
    let own = format!("{examples}/{channel}");
    if folder.join(&own).is_dir() { own } else { examples }
}
