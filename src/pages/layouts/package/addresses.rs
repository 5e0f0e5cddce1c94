//! Which symbols and members have pages, and on which page the others are shown.

use crate::pages::routes::{Names, with_anchor};
use crate::pages::site::{SymbolFile, View};
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Language, Namespace, Symbol, SymbolId};

/// Every symbol has a page, but for a group of constants.
pub fn symbol_files(language: &Language, namespace: &Namespace) -> Vec<Option<SymbolFile>> {
    let mut names = Names::reserving(&["index", "summary"]);
    let file = |symbol: &Symbol| {
        let stem = || names.claim(&(language.file_name)(&symbol.name), 140);
        (!symbol.kind.is_group())
            .then(stem)
            .map(|stem| SymbolFile { stem: stem.into(), is_folder: false })
    };
    namespace.symbols.iter().map(file).collect()
}

/// The members that stand below their type, not inside it. Above the level `type` each has a page.
pub fn methods<'d, 'a>(owner: &'d Decl<'a>) -> impl Iterator<Item = &'d Decl<'a>> {
    owner.members.iter().filter(|member| member.kind == Kind::Method)
}

/// The type on whose page a group of constants is shown: the one it is under, or else its enum.
fn holder(view: View<'_>, group: SymbolId) -> Option<SymbolId> {
    let symbol = view.api.symbol(group);
    let own_enum = || {
        let symbol = view.sdk.locate(Origin::item(symbol.origin?))?.symbol;
        (symbol.namespace == group.namespace && symbol != group).then_some(symbol)
    };
    symbol.under.map(|index| view.id(group.namespace, index)).or_else(own_enum)
}

/// The groups of constants on a type's page.
pub fn groups(view: View<'_>, id: SymbolId) -> Vec<SymbolId> {
    let of_item = view.api.symbol(id).origin.map_or(&[][..], |item| view.symbols_of(item));
    let mut groups: Vec<_> = view.children(id).chain(of_item.iter().copied()).collect();
    groups.retain(|group| {
        view.api.symbol(*group).kind.is_group() && holder(view, *group) == Some(id)
    });
    groups.sort_unstable();
    groups.dedup();
    groups
}

/// A symbol's name with its page, or the names in a group with their anchors.
pub fn names(view: View<'_>, id: SymbolId) -> Vec<(String, String)> {
    let symbol = view.api.symbol(id);
    if !symbol.kind.is_group() {
        return view.file(id).map(|file| (symbol.name.to_owned(), file)).into_iter().collect();
    }
    let page = holder(view, id).and_then(|holder| view.file(holder));
    let page = page.unwrap_or_else(|| "index.html".into());
    let anchored =
        |member: Decl<'_>| (member.name.to_string(), with_anchor(page.clone(), &member.name));
    view.sdk.declare(id).members.into_iter().map(anchored).collect()
}
