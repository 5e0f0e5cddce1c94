//! Templates and assets: the embedded default theme, with a user's files laid over it.

use include_dir::{Dir, include_dir};

static DEFAULT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/themes/default");

/// The default theme's files, as a path with forward slashes and its content.
pub fn default_files() -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    let mut folders = vec![&DEFAULT];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let named =
            |file: &include_dir::File<'static>| file.path().to_string_lossy().replace('\\', "/");
        files.extend(folder.files().map(|file| (named(file), file.contents())));
    }
    files.sort();
    files
}
