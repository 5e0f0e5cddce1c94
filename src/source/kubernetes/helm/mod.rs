//! Helm charts whose CRDs are templates, rendered by the user's own `helm`.

mod stored;

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use rustc_hash::FxHashSet;

pub use stored::render_stored;

use crate::diagnostic::{Diagnostic, Result};
use crate::source::find::walk;
use crate::source::{Location, recognise};

pub const CODE: &str = "helm";

/// What helm printed for a chart.
pub struct Rendered {
    pub location: Location,
    /// The templates that went into it, each from its `templates` folder on.
    templates: FxHashSet<PathBuf>,
}

impl Rendered {
    /// Whether a file of the chart is in the output. One that the values turn off is not.
    pub fn covers(&self, file: &Path) -> bool {
        within_templates(file).is_some_and(|path| self.templates.contains(&path))
    }
}

/// The folders of the charts among these files. A chart inside another is rendered with that one.
pub fn charts(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<PathBuf> {
    let mut charts = Vec::new();
    for file in files {
        if file.as_ref().file_name() == Some(OsStr::new("Chart.yaml")) {
            charts.extend(file.as_ref().parent().map(Path::to_owned));
        }
    }
    charts.sort();
    charts.dedup_by(|inner, outer| inner.starts_with(outer.join("charts")));
    charts
}

/// Whether a chart on disk needs helm. One with plain CRDs alone does not.
pub fn has_templated_crds(chart: &Path) -> bool {
    let files = walk::files(chart, None, |_| true, &mut Vec::new());
    let mut templates = files.iter().filter(|file| is_template(chart, file));
    templates.any(|file| std::fs::read(file).is_ok_and(|bytes| is_templated_crd(&bytes)))
}

fn is_template(chart: &Path, file: &Path) -> bool {
    file.strip_prefix(chart).ok().and_then(within_templates).is_some()
}

fn is_templated_crd(template: &[u8]) -> bool {
    let text = String::from_utf8_lossy(template);
    text.contains("{{") && recognise::has_crd(&text)
}

/// What follows the last `templates` in a path.
fn within_templates(file: &Path) -> Option<PathBuf> {
    let parts: Vec<_> = file.components().collect();
    let start = parts.iter().rposition(|part| *part == Component::Normal("templates".as_ref()))?;
    Some(parts[start + 1..].iter().collect())
}

/// Renders a folder with its default values. `name` is what messages call it.
pub fn render(chart: &Path, name: &str) -> Result<Rendered> {
    let failed =
        |cause: String| Diagnostic::error(CODE, format!("cannot render the chart {name}: {cause}"));
    // To helm, a relative path may be an option or a chart in a remote repository.
    let folder = std::path::absolute(chart).map_err(|error| failed(error.to_string()))?;
    let mut command = Command::new("helm");
    // To validate the values, it would download the schemas that the chart's own refers to.
    command.args(["template", "--include-crds", "--skip-schema-validation"]).arg(folder);
    let output = command.stdin(Stdio::null()).output().map_err(|error| {
        failed(format!("helm did not start: {error}"))
            .hint("its CRDs are templates, so install Helm 3.16 or later, and put it on the PATH")
    })?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(failed(format!("helm failed ({})", output.status))
            .notes(said.lines().filter(|line| !line.trim().is_empty()))
            .hint("if it needs values, use `helm template --include-crds --set … CHART | provdoc build -`"));
    }
    let templates = String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| within_templates(Path::new(line.strip_prefix("# Source: ")?)))
        .collect();
    let name = format!("{}/<helm template>", name.trim_end_matches('/'));
    Ok(Rendered { location: Location::Bytes { name, bytes: output.stdout.into() }, templates })
}
