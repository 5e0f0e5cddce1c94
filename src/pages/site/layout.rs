//! What a layout decides for the views that have it: addresses, anchors and pages.

use ustr::Ustr;

use super::{Site, View};
use crate::pages::content::Emit;
use crate::pages::routes::Names;
use crate::sdk::{Language, Namespace, SymbolId};

/// A way to arrange a language's declarations on pages: pkg.go.dev's or Dokka's.
pub trait Layout: Sync {
    /// The folder of its templates, and its name in styles and scripts.
    fn name(&self) -> &'static str;

    /// A namespace's folder, from the view's own.
    fn folder(&self, namespace: &Namespace, folders: &mut Names) -> String;

    /// For each of a namespace's symbols its page, unless it is shown on another's.
    fn files(&self, language: &Language, namespace: &Namespace) -> Vec<Option<SymbolFile>>;

    /// Whether a member's anchor starts with its type's name and a dot.
    fn qualifies_anchors(&self) -> bool;

    /// Whether keywords, names and literals are coloured, besides comments and links.
    fn colours_code(&self) -> bool;

    /// The names that a symbol declares, each with its address from the namespace's folder.
    fn names(&self, view: View<'_>, id: SymbolId) -> Vec<(String, String)>;

    /// For a type that only holds functions, the name of each with its page from the namespace's folder.
    fn function_files(&self, view: View<'_>, id: SymbolId) -> Vec<(String, String)>;

    /// Makes the files in the view's own folder, but for those of a namespace that lies there.
    fn root(&self, site: &Site, view: View<'_>, emit: &mut Emit<'_>);

    fn namespace(&self, site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>);

    /// Makes the pages of a symbol and its members.
    fn symbol(&self, site: &Site, view: View<'_>, id: SymbolId, emit: &mut Emit<'_>);
}

/// A symbol's page, from its namespace's folder. The pages of its members start with the stem too.
#[derive(Clone, Copy)]
pub struct SymbolFile {
    pub stem: Ustr,
    pub is_folder: bool,
}

impl SymbolFile {
    pub fn ending(self) -> &'static str {
        if self.is_folder { "/index.html" } else { ".html" }
    }
}
