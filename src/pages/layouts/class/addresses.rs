//! Which symbols and members have pages, and what those are called.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::pages::options::Level;
use crate::pages::routes::Names;
use crate::pages::site::{SymbolFile, View};
use crate::schema::{ItemId, ItemKind};
use crate::sdk::{Decl, Kind, Language, Namespace, Provenance, Symbol, SymbolId};

const MAX_NAME_BYTES: usize = 195;

/// A type with members is a folder, and a nested one a folder in that.
pub fn symbol_files(language: &Language, namespace: &Namespace) -> Vec<Option<SymbolFile>> {
    let symbols = &namespace.symbols;
    let parent = |symbol: &Symbol| symbol.under.map(|index| &symbols[index as usize]);
    let mut outermost_first: Vec<_> = (0..symbols.len()).collect();
    outermost_first.sort_by_key(|&index| {
        std::iter::successors(parent(&symbols[index]), |outer| parent(outer)).count()
    });
    let mut files: Vec<Option<SymbolFile>> = vec![None; symbols.len()];
    let mut names = Names::reserving(&["index"]);
    for index in outermost_first {
        let symbol = &symbols[index];
        let outer = symbol.under.and_then(|outer| files[outer as usize].as_ref());
        if outer.is_some() && !symbol.kind.has_members() {
            continue;
        }
        let folder = outer.map(|outer| format!("{}/", outer.stem)).unwrap_or_default();
        let name = (language.file_name)(own_name(namespace, symbol));
        let stem = names.claim_in(&folder, &name, &name, MAX_NAME_BYTES);
        let is_folder = symbol.kind.has_members();
        files[index] = Some(SymbolFile { stem: (folder + &stem).into(), is_folder });
    }
    files
}

/// A symbol's name without those of the types around it.
pub fn own_name<'a>(namespace: &Namespace, symbol: &'a Symbol) -> &'a str {
    let outer = symbol.under.map(|index| namespace.symbols[index as usize].name.as_str());
    let inner = outer.and_then(|outer| symbol.name.strip_prefix(outer)?.strip_prefix('.'));
    inner.unwrap_or(&symbol.name)
}

/// Where a member is documented, besides its row on its type's page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// In a folder of its own, as a type is.
    Folder,
    Page,
    RowAlone,
}

fn placement(member: &Decl<'_>, level: Level) -> Placement {
    match member.kind {
        _ if member.provenance == Provenance::Inherited => Placement::RowAlone,
        kind if kind.has_members() => Placement::Folder,
        _ if level == Level::Type => Placement::RowAlone,
        Kind::Entry => Placement::Folder,
        _ => Placement::Page,
    }
}

/// The members of a type that share a name, and so a page.
pub struct SameName<'d, 'a> {
    /// Empty if no member of the type has a page.
    pub stem: String,
    pub placement: Placement,
    pub decls: Vec<&'d Decl<'a>>,
}

/// A type's own members by name, in the order of their first.
pub fn members_by_name<'d, 'a>(
    language: &Language,
    owner: &'d Decl<'a>,
    level: Level,
) -> Vec<SameName<'d, 'a>> {
    let mut groups = IndexMap::<_, _, FxBuildHasher>::default();
    for member in owner.members.iter().filter(|member| member.provenance != Provenance::Inherited) {
        // Grouped as at the finest level, so that no address depends on the level.
        let is_folder = placement(member, Level::Overload) == Placement::Folder;
        let new = || SameName {
            stem: String::new(),
            // A function has a page at every level, since its fields need one to themselves.
            placement: match function_of(owner, member) {
                Some(_) => Placement::Page,
                None => placement(member, level),
            },
            decls: Vec::new(),
        };
        groups.entry((member.name.as_ref(), is_folder)).or_insert_with(new).decls.push(member);
    }
    let mut groups: Vec<SameName<'_, '_>> = groups.into_values().collect();
    if groups.iter().any(|group| group.placement != Placement::RowAlone) {
        let mut names = Names::reserving(&["index"]);
        for group in &mut groups {
            group.stem = names.claim(&(language.file_name)(&group.decls[0].name), MAX_NAME_BYTES);
        }
    }
    groups
}

/// The function that a member is, in a type that stems from no item and only holds functions.
pub fn function_of(owner: &Decl<'_>, member: &Decl<'_>) -> Option<ItemId> {
    let origin =
        member.origin.filter(|origin| owner.origin.is_none() && origin.property.is_none())?;
    (origin.item.kind == ItemKind::Function).then_some(origin.item)
}

pub fn function_files(view: View<'_>, id: SymbolId) -> Vec<(String, String)> {
    let Some(folder) = view.page(id).filter(|page| page.is_folder) else { return Vec::new() };
    let owner = view.sdk.declare(id);
    let mut files = Vec::new();
    for SameName { stem, decls, .. } in members_by_name(view.language, &owner, Level::Type) {
        if function_of(&owner, decls[0]).is_some() {
            files.push((decls[0].name.to_string(), format!("{}/{stem}.html", folder.stem)));
        }
    }
    files
}
