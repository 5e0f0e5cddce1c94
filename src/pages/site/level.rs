//! The page level of each view.

use super::{Home, PackageVersion, Site, View};
use crate::pages::options::Level;

/// With `--pages auto`, a larger package gives members no pages. A property makes 7 to 11 of those.
const MAX_PROPERTIES: usize = 25_000;

impl Site {
    /// The name and version of each package that has pages, with its finest page level.
    pub fn levels(&self) -> Vec<(String, Level)> {
        let mut levels = Vec::new();
        for version in self.versions() {
            let package = version.package;
            let inlines_types = self.reference(package).inlines_types;
            let of_reference = if inlines_types { Level::Item } else { Level::Type };
            let of_views = self.views(package).map(|view| self.level(view)).max();
            let level = self.options.level.or(of_views).unwrap_or(of_reference);
            levels.push((self.catalog[package].label(), level));
        }
        levels
    }

    /// Whether some pages would be saved at this level.
    pub fn is_finer_than(&self, level: Level) -> bool {
        let is_finer = |version: &PackageVersion| match level {
            Level::Item if !self.reference(version.package).inlines_types => true,
            _ => self.views(version.package).any(|view| self.level(view) > Level::Type),
        };
        self.versions().any(is_finer)
    }

    pub(in crate::pages) fn level(&self, view: View<'_>) -> Level {
        if let Some(level) = self.options.level {
            return level.max(Level::Type);
        }
        let version = self.version(view.package);
        let has_member_pages = view.language.member_pages
            && version.home != Home::Older
            && *version.properties.get_or_init(|| self.count_properties(version)) <= MAX_PROPERTIES;
        if has_member_pages { Level::Overload } else { Level::Type }
    }

    fn count_properties(&self, version: &PackageVersion) -> usize {
        let package = &self.catalog[version.package];
        let items = package.sdk_schema().into_iter().flat_map(|schema| schema.items());
        let shown = items.filter(|item| version.shows(package, item.head().id));
        shown.map(|item| item.property_count()).sum()
    }
}
