//! Tells a language where its declarations are, for the files that its tools expect.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::addresses::{Placement, members_by_name};
use crate::pages::content::{Emit, File};
use crate::pages::options::Level;
use crate::pages::routes::with_anchor;
use crate::pages::site::{Site, View};
use crate::sdk::{Decl, Language};

/// From member names joined by slashes to addresses.
type MemberFiles = FxHashMap<String, String>;

pub fn files(site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
    let level = site.level(view);
    // The SDK asks for one type's members in a row, so their addresses are worked out once.
    let last = RefCell::new((None, MemberFiles::default()));
    let address = |namespace: u32, symbol: Option<(u32, &[&str])>| {
        let folder = &view.routes.folder(namespace)?[view.routes.root.len()..];
        let file = |(index, members): (u32, &[&str])| {
            let id = view.id(namespace, index);
            if members.is_empty() || !view.api.symbol(id).kind.has_members() {
                return view.file(id);
            }
            let mut last = last.borrow_mut();
            if last.0 != Some(id) {
                let decl = view.sdk.declare(id);
                let own_folder = format!("{}/", view.stem(id)?);
                *last = (Some(id), member_files(view.language, &decl, &own_folder, level));
            }
            last.1.get(&members.join("/")).cloned().or_else(|| view.file(id))
        };
        Some([folder, &symbol.map_or(Some("index.html".into()), file)?].concat())
    };
    for (path, text) in view.sdk.companion_files(view.package, &address) {
        emit(File::text(format!("{}{path}", view.routes.root), text));
    }
}

fn member_files(language: &Language, owner: &Decl<'_>, folder: &str, level: Level) -> MemberFiles {
    let mut files = MemberFiles::default();
    for group in members_by_name(language, owner, level) {
        let member = group.decls[0];
        let stem = group.stem;
        let file = match group.placement {
            Placement::Folder => {
                let inner = member_files(language, member, &format!("{folder}{stem}/"), level);
                files.extend(
                    inner.into_iter().map(|(path, file)| (format!("{}/{path}", member.name), file)),
                );
                format!("{folder}{stem}/index.html")
            }
            Placement::Page => format!("{folder}{stem}.html"),
            Placement::RowAlone => with_anchor(format!("{folder}index.html"), &member.name),
        };
        files.entry(member.name.to_string()).or_insert(file);
    }
    files
}
