//! The links from a page, or a property on it, to the same thing in the other views.

use super::Scope;
use crate::pages::content::Link;
use crate::pages::routes::REFERENCE;
use crate::schema::Origin;

/// With more, the default templates leave the links to languages to script.
const MAX_PRINTED_LANGUAGES: usize = 2;

impl Scope<'_> {
    /// Links to the same thing in every view; failing that to its item, its module or the view's front.
    pub fn views(&self, origin: Option<Origin<'_>>) -> Vec<Link> {
        let local = origin.filter(|origin| origin.item.package == self.version.package);
        let routes = self.site.reference(self.version.package);
        self.view_links(origin, local.and_then(|origin| routes.module_of(origin.item)))
    }

    /// Links to the namespace that stands for a module in every view, or else to the view's front.
    pub fn module_views(&self, module: Option<usize>) -> Vec<Link> {
        self.view_links(None, module)
    }

    /// Links to a property in each language that has an anchor for it.
    pub fn property_views(&self, origin: Origin<'_>) -> Vec<Link> {
        if self.leaves_languages_to_script() {
            return Vec::new();
        }
        let mut links = self.views(Some(origin));
        links.retain(|link| link.href.contains('#'));
        links
    }

    pub(super) fn has_many_languages(&self) -> bool {
        self.site.languages(self.version.package).count() > MAX_PRINTED_LANGUAGES
    }

    fn leaves_languages_to_script(&self) -> bool {
        self.has_many_languages() && !self.site.options.links_every_view
    }

    fn view_links(&self, origin: Option<Origin<'_>>, module: Option<usize>) -> Vec<Link> {
        let current = self.view.map(|view| view.slot);
        let link = |slot: Option<usize>, id: &str, label: &str| {
            let mut href = String::new();
            if slot != current {
                let exact = origin.and_then(|origin| self.address_in(slot, origin));
                href = self.href(&exact.unwrap_or_else(|| self.front_in(slot, id, module)));
            }
            Link { label: label.to_owned(), href, id: id.to_owned() }
        };
        let is_brief = current.is_some() && self.leaves_languages_to_script();
        let mut links = vec![link(None, REFERENCE, "Reference")];
        for (slot, language) in self.site.languages(self.version.package) {
            if !is_brief || Some(slot) == current {
                links.push(link(Some(slot), language.id, language.title));
            }
        }
        links
    }

    fn address_in(&self, slot: Option<usize>, origin: Origin<'_>) -> Option<String> {
        let of_item =
            || origin.property.and_then(|_| self.site.address(slot, Origin::item(origin.item)));
        self.site.address(slot, origin).or_else(of_item)
    }

    /// The page of a module in a view, or else the view's first.
    fn front_in(&self, slot: Option<usize>, id: &str, module: Option<usize>) -> String {
        let package = self.version.package;
        let folder = match (module, slot) {
            (Some(module), Some(slot)) => {
                self.site.view(package, slot).module_folder(self.site, module)
            }
            (Some(module), None) => &self.site.reference(package).modules[module].folder,
            (None, _) => return format!("{}{id}/index.html", self.version.folder),
        };
        format!("{folder}index.html")
    }
}
