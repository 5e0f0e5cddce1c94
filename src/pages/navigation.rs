//! The scripts that the sidebar is built from: one lists a view's namespaces, one each's symbols.

use serde_json::json;

use super::content::{Emit, File};
use super::site::View;
use crate::sdk::{Namespace, Role, SymbolId};

/// `namespaces.js`, from names and folders. The first row may say what they are called.
pub fn namespaces<'a>(
    root: &str,
    found: impl Iterator<Item = (&'a str, &'a str)>,
    noun: Option<&str>,
    emit: &mut Emit<'_>,
) {
    let mut rows: Vec<_> = found.map(|(name, folder)| vec![name, &folder[root.len()..]]).collect();
    rows.iter_mut().take(1).for_each(|first| first.extend(noun));
    emit(File::script(format!("{root}namespaces.js"), &json!(rows)));
}

/// One line of the sidebar.
pub struct Listed<'a> {
    pub name: &'a str,
    pub kind: &'static str,
    /// Its page, from the namespace's folder.
    pub file: String,
    pub supporting: bool,
}

/// `symbols.js`. A name in its file's name is written `*`, which halves the script.
pub fn symbols<'a>(folder: &str, found: impl Iterator<Item = Listed<'a>>, emit: &mut Emit<'_>) {
    let row = |listed: Listed<'a>| {
        (
            listed.name,
            listed.kind,
            abbreviate(&listed.file, listed.name),
            u8::from(listed.supporting),
        )
    };
    emit(File::script(format!("{folder}symbols.js"), &found.map(row).collect::<Vec<_>>()));
}

/// A file's name with `*` for `name`, or `^` for `name` with a hyphen and a small letter for each capital.
pub fn abbreviate(file: &str, name: &str) -> String {
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return file.to_owned();
    }
    if file.contains(name) {
        return file.replacen(name, "*", 1);
    }
    let mut hyphenated = String::with_capacity(2 * name.len());
    for letter in name.chars() {
        hyphenated.extend(letter.is_ascii_uppercase().then_some('-'));
        hyphenated.push(letter.to_ascii_lowercase());
    }
    file.replacen(&hyphenated, "^", 1)
}

pub fn view_namespaces(view: View<'_>, label: fn(&Namespace) -> &str, emit: &mut Emit<'_>) {
    let named = |(index, folder)| (label(view.namespace(index)), folder);
    namespaces(&view.routes.root, view.routes.folders().map(named), None, emit);
}

pub fn view_symbols(
    view: View<'_>,
    ids: impl Iterator<Item = SymbolId>,
    folder: &str,
    emit: &mut Emit<'_>,
) {
    let listed = |id| {
        let symbol = view.api.symbol(id);
        let (kind, supporting) =
            (view.language.words.label(symbol.kind), symbol.role == Role::Support);
        Some(Listed { name: &symbol.name, kind, file: view.file(id)?, supporting })
    };
    symbols(folder, ids.filter_map(listed), emit);
}
