//! Helm charts whose CRDs are templates or in packed dependencies, rendered by the user's own `helm`.
//!
//! helm reads only from disk, and follows links wherever they lead. So it is given a copy of the
//! files that the reader allows, for the working copy as for a tag.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;
use tempfile::TempDir;

use super::{helm_process, recognise};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::limits::MAX_BYTES;
use crate::files::{Entry, Listing, Reader, SKIPPED, bytes, decode};
use crate::source::Location;
use crate::source::recognise::pattern;

pub const CODE: &str = "helm";
const VALUES_HINT: &str =
    "if it needs values, use `helm template --include-crds --set … CHART | provdoc build -`";

/// A folder with a `Chart.yaml`, and its files.
pub struct Chart {
    pub reader: Reader,
    pub listing: Listing,
}

/// What helm printed for a chart.
pub struct Rendered {
    pub location: Location,
    folder: PathBuf,
    /// The templates that went into it, each from its `templates` folder on.
    templates: FxHashSet<PathBuf>,
}

impl Rendered {
    /// Whether a file is in the output. A template that the values turn off is not.
    pub fn covers(&self, file: &Path) -> bool {
        file.starts_with(&self.folder)
            && within_templates(file).is_some_and(|path| self.templates.contains(&path))
    }
}

/// The charts among these files. A chart inside another is rendered with that one.
pub fn charts(reader: &Reader, files: &[Entry]) -> Result<Vec<Chart>> {
    let mut folders = Vec::new();
    for file in files.iter().filter(|file| file.path.ends_with("Chart.yaml")) {
        folders.push(reader.folder_of(file).map_err(|cause| cause.into_error(&file.path))?);
    }
    folders.sort_by(|a, b| a.root.path.cmp(&b.root.path));
    folders.dedup_by(|inner, outer| inner.root.path.starts_with(outer.root.path.join("charts")));

    let mut charts = Vec::new();
    for reader in folders {
        let mut listing = reader.list_every_path(|_| true)?;
        listing.files.extend(reader.child(".helmignore").map(|child| child.root));
        charts.push(Chart { reader, listing });
    }
    Ok(charts)
}

impl Chart {
    /// Whether it needs helm. One with plain CRDs alone does not.
    pub fn needs_helm(&self) -> bool {
        let has_template = self.listing.files.iter().any(|file| {
            within_templates(self.within(file)).is_some()
                && self.reader.bytes(file, MAX_BYTES).is_ok_and(|bytes| is_templated_crd(&bytes))
        });
        // Only helm can tell what is in a damaged archive, or in one within another.
        let may_have_crds = |text: String| recognise::has_crd(&text) || text.contains(".tgz\n");
        has_template || self.archives().any(|(_, text)| text.is_none_or(may_have_crds))
    }

    /// What `helm dependency build` wrote, each with all the text in it.
    fn archives(&self) -> impl Iterator<Item = (&Entry, Option<String>)> {
        let is_archive = |file: &&Entry| {
            file.path.extension().is_some_and(|extension| extension == "tgz")
                && self.within(file).parent().is_some_and(|folder| folder.ends_with("charts"))
        };
        let text = |file| {
            let tar =
                bytes::unpack(self.reader.bytes(file, MAX_BYTES).ok()?, MAX_BYTES, "").ok()?;
            // In a tar archive, files stand as they are between runs of zeros.
            Some(String::from_utf8_lossy(&tar).replace('\0', "\n"))
        };
        self.listing.files.iter().filter(is_archive).map(move |file| (file, text(file)))
    }

    /// A warning for each archive with a CRD that is not in helm's output.
    fn turned_off(&self, output: &str) -> Vec<Diagnostic> {
        let rendered: FxHashSet<_> = plurals(output).collect();
        let mut warnings = Vec::new();
        for (file, text) in self.archives() {
            let text = text.filter(|text| recognise::has_crd(text)).unwrap_or_default();
            if let Some(plural) = plurals(&text).find(|plural| !rendered.contains(plural)) {
                let name = self.reader.name(&file.path);
                let message =
                    format!("the default values leave out the CRD of `{plural}` in {name}");
                warnings.push(Diagnostic::warning(CODE, message).hint(VALUES_HINT));
            }
        }
        warnings
    }

    /// Renders it with its default values.
    pub fn render(&self, warnings: &mut Vec<Diagnostic>) -> Result<Rendered> {
        let folder = self.reader.root.path.clone();
        let name = self.reader.name(&folder);
        let failed = |cause: String| {
            Diagnostic::error(CODE, format!("cannot render the chart {name}: {cause}"))
        };
        let copy = self.copy(warnings)?;
        let mut command = Command::new("helm");
        // To validate the values, it would download the schemas that the chart's own refers to.
        command.args(["template", "--include-crds", "--skip-schema-validation"]).arg(copy.path());
        let output = helm_process::run(&mut command, copy.path(), helm_process::MAX_DURATION);
        let output = output.map_err(|error| match error.kind() {
            ErrorKind::NotFound => failed(error.to_string()).hint(
                "its CRDs are templates or packed, so install Helm 3.16 or later, and put it on the PATH",
            ),
            _ => failed(error.to_string()),
        })?;
        if !output.status.success() {
            let copy = copy.path().to_string_lossy();
            let said = String::from_utf8_lossy(&output.stderr).replace(&*copy, &name);
            return Err(failed(format!("helm failed ({})", output.status))
                .notes(said.lines().filter(|line| !line.trim().is_empty()))
                .hint(VALUES_HINT));
        }
        let text = String::from_utf8_lossy(&output.stdout);
        warnings.extend(self.turned_off(&text));
        let templates = text
            .lines()
            .filter_map(|line| within_templates(Path::new(line.strip_prefix("# Source: ")?)))
            .collect();
        let name = format!("{}/<helm template>", name.trim_end_matches('/'));
        let location = Location::Bytes { name, bytes: output.stdout.into() };
        Ok(Rendered { location, folder, templates })
    }

    fn copy(&self, warnings: &mut Vec<Diagnostic>) -> Result<TempDir> {
        // The walk that found the chart has reported some of these.
        let reported: FxHashSet<_> = warnings.iter().map(|known| known.message.clone()).collect();
        let skipped = self.listing.skipped.iter().map(|(_, warning)| warning);
        warnings.extend(skipped.filter(|warning| !reported.contains(&warning.message)).cloned());

        let copy = tempfile::tempdir()
            .map_err(|error| Diagnostic::io("write to", &std::env::temp_dir(), &error))?;
        for file in &self.listing.files {
            let bytes = match self.reader.bytes(file, MAX_BYTES) {
                Ok(bytes) => bytes,
                // helm may well have ignored it.
                Err(error) => {
                    warnings.push(Diagnostic { code: SKIPPED, ..error.into_warning() });
                    continue;
                }
            };
            let path = copy.path().join(self.within(file));
            fs::create_dir_all(path.parent().unwrap_or(copy.path()))
                .and_then(|()| fs::write(&path, bytes))
                .map_err(|error| Diagnostic::io("write", &path, &error))?;
        }
        Ok(copy)
    }

    fn within<'a>(&self, file: &'a Entry) -> &'a Path {
        file.path.strip_prefix(&self.reader.root.path).expect("it was listed in the chart")
    }
}

fn is_templated_crd(template: &[u8]) -> bool {
    let file = decode(template, String::new()).file;
    file.text.contains("{{") && recognise::has_crd(&file.text)
}

/// The plural names of the CRDs in YAML that may still be a template.
fn plurals(text: &str) -> impl Iterator<Item = &str> {
    static PLURAL: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"[ {,]"?plural"?: *["']?([a-z][a-z0-9-]*)"#));
    PLURAL.captures_iter(text).filter_map(|captures| Some(captures.get(1)?.as_str()))
}

/// What follows the last `templates` in a path.
fn within_templates(file: &Path) -> Option<PathBuf> {
    let parts: Vec<_> = file.components().collect();
    let start = parts.iter().rposition(|part| *part == Component::Normal("templates".as_ref()))?;
    Some(parts[start + 1..].iter().collect())
}
