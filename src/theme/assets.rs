//! The one stylesheet and the one script of a site, and the files that are copied as they are.

use xxhash_rust::xxh3::xxh3_64;

use super::files::ThemeFiles;
use crate::diagnostic::Result;
use crate::pages::{ViewDescription, anchor_lists};

/// The stylesheet, the script, then the rest. The first two are named by their content, so that
/// a browser never pairs a new page with an old one.
pub fn assets(
    files: &ThemeFiles,
    views: &[ViewDescription],
    brand_colour: Option<&str>,
) -> Result<Vec<(String, Vec<u8>)>> {
    let joined = |folder: &str, extension: &str, [before, after]: [&str; 2]| {
        let parts = files.texts(folder)?.into_iter().filter(|(name, _)| name.ends_with(extension));
        let text =
            [before, &parts.map(|(_, text)| text).collect::<Vec<_>>().join("\n"), after].concat();
        Ok((
            format!("_assets/{:08x}{extension}", xxh3_64(text.as_bytes()) as u32),
            text.into_bytes(),
        ))
    };
    // One scope for all scripts, which no id on a page can shadow.
    let views = serde_json::to_string(views).unwrap_or_default();
    let lists = serde_json::to_string(&anchor_lists()).unwrap_or_default();
    let opening =
        format!("(() => {{\n\"use strict\";\nconst VIEWS = {views};\nconst LISTS = {lists};\n");
    let brand = brand_colour.map(|colour| format!(":root {{\n  --brand: {colour};\n}}\n"));
    let mut assets = vec![
        joined("styles/", ".css", ["", &brand.unwrap_or_default()])?,
        joined("scripts/", ".js", [&opening, "\n})();\n"])?,
    ];
    let copied = files.contents.iter().filter(|(path, _)| path.starts_with("assets/"));
    assets.extend(copied.map(|(path, bytes)| (format!("_{path}"), bytes.to_vec())));
    Ok(assets)
}
