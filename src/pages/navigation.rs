//! The scripts that the sidebar is built from: one lists a view's namespaces, one each's symbols.

use serde::Serialize;
use serde_json::json;

use super::content::{Emit, File};
use super::site::View;
use crate::schema::ItemKind;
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
    /// The label that it is listed under, or nothing.
    pub group: &'a str,
}

/// The label of the symbols that stem from such items.
pub fn group_of(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Resource => "Resources",
        ItemKind::Function => "Functions",
        ItemKind::Type => "Types",
    }
}

/// `symbols.js`. A name in its file's name is written `*`, which halves the script, and only the
/// first row of a group has its label.
pub fn symbols<'a>(folder: &str, found: impl Iterator<Item = Listed<'a>>, emit: &mut Emit<'_>) {
    #[derive(Serialize)]
    struct Row<'a>(
        &'a str,
        &'a str,
        String,
        u8,
        #[serde(skip_serializing_if = "Option::is_none")] Option<&'a str>,
    );
    let mut before = "";
    let row = |Listed { name, kind, file, supporting, group }: Listed<'a>| {
        let label = (std::mem::replace(&mut before, group) != group).then_some(group);
        Row(name, kind, abbreviate(&file, name), supporting.into(), label)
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
    let section = |id: &SymbolId| {
        let symbol = view.api.symbol(*id);
        let supporting = symbol.role == Role::Support;
        let kind = symbol.origin.map(|item| item.kind).filter(|_| !supporting);
        (supporting, kind.is_none(), kind)
    };
    let mut ids: Vec<_> = ids.collect();
    ids.sort_by_key(section);
    let listed = |id| {
        let (symbol, (supporting, _, origin)) = (view.api.symbol(id), section(&id));
        let group = origin.map_or(if supporting { "Supporting" } else { "Other" }, group_of);
        let kind = view.language.words.label(symbol.kind);
        Some(Listed { name: &symbol.name, kind, file: view.file(id)?, supporting, group })
    };
    symbols(folder, ids.into_iter().filter_map(listed), emit);
}
