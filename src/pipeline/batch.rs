//! Files that are rendered but not yet written.
//!
//! Rendering and the file system each fill the processor's caches, so both go faster when they do
//! not take turns for every file.

use super::estimate::Size;
use crate::diagnostic::Result;
use crate::files::Asset;
use crate::output::{Comparison, Output};
use crate::pages::{File, Site, Task};
use crate::theme::Theme;

const BATCH_BYTES: usize = 384 * 1024;

/// Where a site's files go.
#[derive(Clone, Copy)]
pub enum Sink<'a> {
    Output(&'a Output),
    Comparison(&'a Comparison),
}

/// The files of a few tasks.
#[derive(Default)]
pub struct Batch {
    bytes: Vec<u8>,
    /// Each file's address, and where its bytes end.
    files: Vec<(String, usize)>,
    copies: Vec<(String, Asset)>,
    /// For a site with a sitemap, the addresses of all pages so far, written or not.
    pub pages: Vec<String>,
    /// Of all files so far, written or not, but for copies.
    pub size: Size,
}

impl Batch {
    /// Adds a task's files. `when_full` is called whenever there are enough to write.
    pub fn render(
        &mut self,
        site: &Site,
        theme: &Theme,
        task: Task,
        when_full: impl Fn(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.bytes.reserve(BATCH_BYTES.saturating_sub(self.bytes.len()));
        let mut add = |file: File| {
            self.add(theme, &file)?;
            if matches!(file, File::Page(_)) && site.options.base_url.is_some() {
                self.pages.push(file.path().to_owned());
            }
            if self.bytes.len() < BATCH_BYTES { Ok(()) } else { when_full(self) }
        };
        let mut outcome = Ok(());
        site.render(task, &mut |file| {
            if outcome.is_ok() {
                outcome = add(file);
            }
        });
        outcome
    }

    pub fn add(&mut self, theme: &Theme, file: &File) -> Result<()> {
        if let File::Copy { path, asset } = file {
            self.copies.push((path.clone(), asset.clone()));
            return Ok(());
        }
        let start = self.bytes.len();
        theme.write(file, &mut self.bytes)?;
        self.size += Size { files: 1.0, bytes: (self.bytes.len() - start) as f64 };
        self.files.push((file.path().to_owned(), self.bytes.len()));
        Ok(())
    }

    pub fn write(&mut self, sink: Sink<'_>) -> Result<()> {
        let mut start = 0;
        for (path, end) in self.files.drain(..) {
            match sink {
                Sink::Output(output) => output.write(&path, &self.bytes[start..end])?,
                Sink::Comparison(comparison) => comparison.add(&path, &self.bytes[start..end])?,
            }
            start = end;
        }
        self.bytes.clear();
        for (path, asset) in self.copies.drain(..) {
            match sink {
                Sink::Output(output) => output.copy(&path, &asset)?,
                Sink::Comparison(comparison) => comparison.add_copy(&path, &asset)?,
            }
        }
        Ok(())
    }
}
