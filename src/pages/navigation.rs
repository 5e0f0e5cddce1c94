//! The scripts that the sidebar is built from: one lists a view's namespaces, one each's symbols.

use serde::Serialize;
use serde_json::json;

use super::content::{Emit, File};
use super::site::View;
use crate::schema::{ItemKind, Origin};
use crate::sdk::{Namespace, Role, SymbolId};

const TYPES: &str = "Types";
/// The group of the symbols that stem from no item.
const OTHER: &str = "Other";
const SUPPORTING: &str = "Supporting";

/// `namespaces.js`, from names and folders. The first row may say what they are called.
pub fn namespaces<'a>(
    root: &str,
    listed: impl Iterator<Item = (&'a str, &'a str)>,
    noun: Option<&str>,
    emit: &mut Emit<'_>,
) {
    let mut rows: Vec<_> = listed.map(|(name, folder)| vec![name, &folder[root.len()..]]).collect();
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
fn group_of(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Resource => "Resources",
        ItemKind::Function => "Functions",
        _ => TYPES,
    }
}

impl Listed<'_> {
    /// Jump to offers the symbols of a lower rank first.
    fn rank(&self) -> u8 {
        if self.supporting || self.group == OTHER { 2 } else { u8::from(self.group == TYPES) }
    }
}

/// `symbols.js`. A row has its group and rank only if those of the row before differ.
pub fn symbols<'a>(folder: &str, listed: impl Iterator<Item = Listed<'a>>, emit: &mut Emit<'_>) {
    #[derive(Serialize)]
    struct Row<'a>(
        &'a str,
        &'a str,
        String,
        u8,
        #[serde(skip_serializing_if = "Option::is_none")] Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")] Option<u8>,
    );
    let mut rows = Vec::new();
    let mut before = ("", 0);
    for symbol in listed {
        let current = (symbol.group, symbol.rank());
        let (group, rank) = (current != before).then_some(current).unzip();
        let file = abbreviate(&symbol.file, symbol.name);
        rows.push(Row(symbol.name, symbol.kind, file, symbol.supporting.into(), group, rank));
        before = current;
    }
    emit(File::script(format!("{folder}symbols.js"), &rows));
}

/// A text with `*` for `name`, and `^` for `name` with a hyphen and a small letter for each capital.
/// This halves the data that scripts load. The text's own marks get a backslash before them.
pub fn abbreviate(text: &str, name: &str) -> String {
    let has_mark = |text: &str| memchr::memchr3(b'\\', b'*', b'^', text.as_bytes()).is_some();
    if has_mark(text) {
        return text.replace('\\', r"\\").replace('*', r"\*").replace('^', r"\^");
    }
    if name.is_empty() || text.len() < name.len() {
        return text.to_owned();
    }
    let abbreviated = replaced(text, name, "*");
    if !abbreviated.contains('-') || has_mark(name) {
        return abbreviated;
    }
    let mut hyphenated = String::with_capacity(2 * name.len());
    for letter in name.chars() {
        hyphenated.extend(letter.is_ascii_uppercase().then_some('-'));
        hyphenated.push(letter.to_ascii_lowercase());
    }
    replaced(&abbreviated, &hyphenated, "^")
}

/// As `str::replace`, which takes longer to prepare for a name than to search so short a text.
fn replaced(mut text: &str, name: &str, mark: &str) -> String {
    let mut result = String::with_capacity(text.len());
    while let Some(at) = memchr::memmem::find(text.as_bytes(), name.as_bytes()) {
        result.extend([&text[..at], mark]);
        text = &text[at + name.len()..];
    }
    result + text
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
        // The classes of a resource's or function's arguments, state and result serve only that.
        let serves = |item| {
            symbol.is_type()
                && view.sdk.locate(Origin::item(item)).is_some_and(|main| main.symbol != *id)
        };
        let supporting = symbol.role == Role::Support
            || symbol.origin.is_some_and(|item| item.kind != ItemKind::Type && serves(item));
        let kind = symbol.origin.map(|item| item.kind).filter(|_| !supporting);
        (supporting, kind.is_none(), kind)
    };
    let mut ids: Vec<_> = ids.collect();
    ids.sort_by_cached_key(section);
    let listed = |id| {
        let symbol = view.api.symbol(id);
        let (supporting, _, origin) = section(&id);
        let group = origin.map_or(if supporting { SUPPORTING } else { OTHER }, group_of);
        let kind = view.language.words.label(symbol.kind);
        Some(Listed { name: &symbol.name, kind, file: view.file(id)?, supporting, group })
    };
    symbols(folder, ids.into_iter().filter_map(listed), emit);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abbreviations_are_those_that_scripts_expand() {
        let vectors = include_str!("../../tests/vectors/abbreviations.json");
        for [text, name, abbreviated] in serde_json::from_str::<Vec<[String; 3]>>(vectors).unwrap()
        {
            assert_eq!(abbreviate(&text, &name), abbreviated);
        }
    }
}
