//! Files that are rendered but not yet written.
//!
//! Rendering and the file system each fill the processor's caches, so both go faster when they do
//! not take turns for every file.

use super::committed::Sink;
use super::estimate::Size;
use crate::diagnostic::Result;
use crate::pages::{File, Site, Task};
use crate::theme::Theme;

const BATCH_BYTES: usize = 384 * 1024;

/// The files of a few tasks.
#[derive(Default)]
pub struct Batch {
    bytes: Vec<u8>,
    /// Each file's address, and where its bytes end.
    files: Vec<(String, usize)>,
    /// For a site with a sitemap, the addresses of all pages so far, written or not.
    pub pages: Vec<String>,
    /// Of all files so far, written or not.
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
        let mut add = |file: File| {
            let start = self.bytes.len();
            theme.write(&file, &mut self.bytes)?;
            self.size += Size { files: 1.0, bytes: (self.bytes.len() - start) as f64 };
            if matches!(file, File::Page(_)) && site.options.base_url.is_some() {
                self.pages.push(file.path().to_owned());
            }
            self.files.push((file.path().to_owned(), self.bytes.len()));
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

    pub fn write(&mut self, sink: &Sink<'_>) -> Result<()> {
        let mut start = 0;
        for (path, end) in self.files.drain(..) {
            sink(&path, &self.bytes[start..end])?;
            start = end;
        }
        self.bytes.clear();
        Ok(())
    }
}
