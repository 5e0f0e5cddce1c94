//! Renders a run of files, then writes the run.
//!
//! Rendering and the file system each fill the processor's caches, so both go faster when they do
//! not take turns for every file.

use crate::diagnostic::Result;
use crate::output::Output;
use crate::pages::File;
use crate::theme::Theme;

const BATCH_BYTES: usize = 384 * 1024;

pub struct Batch<'a> {
    theme: &'a Theme,
    output: &'a Output,
    bytes: Vec<u8>,
    /// Each file's address, and where its bytes end.
    files: Vec<(String, usize)>,
}

impl<'a> Batch<'a> {
    pub fn new(theme: &'a Theme, output: &'a Output) -> Self {
        Self { theme, output, bytes: Vec::with_capacity(2 * BATCH_BYTES), files: Vec::new() }
    }

    pub fn add(&mut self, file: &File) -> Result<()> {
        self.theme.write(file, &mut self.bytes)?;
        self.files.push((file.path().to_owned(), self.bytes.len()));
        if self.bytes.len() < BATCH_BYTES { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<()> {
        let mut start = 0;
        for (path, end) in self.files.drain(..) {
            self.output.write(&path, &self.bytes[start..end])?;
            start = end;
        }
        self.bytes.clear();
        Ok(())
    }
}
