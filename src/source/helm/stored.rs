//! Charts at git tags. helm reads only from disk, so each is written to a temporary folder.

use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{CODE, Rendered, charts, is_template, is_templated_crd, render};
use crate::diagnostic::{Diagnostic, Result};
use crate::git::Git;
use crate::source::tags::Blob;

pub struct StoredCharts<'a> {
    git: Git<'a>,
    /// By the blob's id, since most releases leave most files as they were.
    contents: HashMap<String, Vec<u8>>,
}

impl<'a> StoredCharts<'a> {
    pub fn new(git: Git<'a>) -> Self {
        Self { git, contents: HashMap::new() }
    }

    /// The charts among a tag's files whose CRDs are templates, by their folders.
    pub fn render(
        &mut self,
        tag: &str,
        blobs: &[Blob],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<(PathBuf, Rendered)>> {
        let mut rendered = Vec::new();
        for chart in charts(blobs.iter().map(|blob| &blob.path)) {
            let mut needs_helm = false;
            for blob in blobs.iter().filter(|blob| is_template(&chart, Path::new(&blob.path))) {
                needs_helm = needs_helm || is_templated_crd(self.content(tag, blob)?);
            }
            if !needs_helm {
                continue;
            }
            let folder = if chart.as_os_str().is_empty() { Path::new(".") } else { &chart };
            let name = format!("{tag}:{}", folder.display());
            let outcome =
                self.write(tag, &chart, blobs).and_then(|copy| render(copy.path(), &name));
            match outcome {
                Ok(output) => rendered.push((chart, output)),
                // A release cannot be mended.
                Err(error) if error.code == CODE => warnings.push(error.into_warning()),
                Err(error) => return Err(error),
            }
        }
        Ok(rendered)
    }

    fn write(&mut self, tag: &str, chart: &Path, blobs: &[Blob]) -> Result<tempfile::TempDir> {
        let copy = tempfile::tempdir()
            .map_err(|error| Diagnostic::io("write to", &std::env::temp_dir(), &error))?;
        for blob in blobs {
            let Ok(within) = Path::new(&blob.path).strip_prefix(chart) else { continue };
            // git itself would check out no such path, but a tree can hold one.
            let escapes = within.components().any(|part| !matches!(part, Component::Normal(_)));
            if blob.is_link || escapes {
                let message =
                    format!("cannot render a chart at {tag}: {} is not a plain file", blob.path);
                return Err(Diagnostic::error(CODE, message));
            }
            let path = copy.path().join(within);
            let content = self.content(tag, blob)?;
            fs::create_dir_all(path.parent().unwrap_or(copy.path()))
                .and_then(|()| fs::write(&path, content))
                .map_err(|error| Diagnostic::io("write", &path, &error))?;
        }
        Ok(copy)
    }

    fn content(&mut self, tag: &str, blob: &Blob) -> Result<&[u8]> {
        if !self.contents.contains_key(&blob.id) {
            let bytes = self.git.blob(&format!("read {tag}:{}", blob.path), &blob.id)?;
            self.contents.insert(blob.id.clone(), bytes);
        }
        Ok(&self.contents[&blob.id])
    }
}
