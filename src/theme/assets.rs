//! The one stylesheet and the one script of a site, and the files that are copied as they are.

use include_dir::{Dir, include_dir};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use super::files::ThemeFiles;
use super::linker::link;
use crate::diagnostic::{Diagnostic, Result};
use crate::pages::{File, Options, ViewDescription, anchor_lists};

/// provdoc's own scripts. They read data that may change with each release, so no theme replaces them.
static MODULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/themes/scripts");

pub fn stylesheet(files: &ThemeFiles, options: &Options) -> Result<File> {
    let mut text = files.joined("styles/", ".css")?;
    if let Some(colour) = &options.logo_background {
        text += &format!(":root {{\n  --logo-background: {colour};\n}}\n");
    }
    if let Some(colour) = &options.brand_colour {
        text += &format!(":root {{\n  --brand: {colour};\n}}\n");
    }
    Ok(named_by_content(text, ".css"))
}

/// provdoc's modules and then the theme's scripts, in scopes that no id on a page can shadow.
pub fn script(files: &ThemeFiles, views: &[ViewDescription]) -> Result<File> {
    let views = json!(views);
    let lists = json!(anchor_lists());
    let modules = link("main.js", &|path| MODULES.get_file(path)?.contents_utf8())
        .map_err(|message| Diagnostic::error("theme", message))?;
    let added = files.joined("scripts/", ".js")?;
    let text = format!(
        "(() => {{\n\"use strict\";\nconst VIEWS = {views};\n\
         {{\nconst LISTS = {lists};\n{modules}}}\n\
         (() => {{\n{added}\n}})();\n\
         }})();\n"
    );
    Ok(named_by_content(text, ".js"))
}

pub fn copied(files: &ThemeFiles) -> Vec<File> {
    let mut copied = Vec::new();
    for (path, bytes) in files.contents.iter().filter(|(path, _)| path.starts_with("assets/")) {
        copied.push(File::Data { path: format!("_{path}"), bytes: bytes.to_vec() });
    }
    for (path, asset) in &files.assets {
        copied.push(File::Copy { path: format!("_{path}"), asset: asset.clone() });
    }
    copied
}

/// With such a name, a browser never pairs a new page with an old file.
fn named_by_content(text: String, extension: &str) -> File {
    let hash = xxh3_64(text.as_bytes()) as u32;
    File::text(format!("_assets/{hash:08x}{extension}"), text)
}
