//! Which fields a package's pages leave out.

use globset::{GlobBuilder, GlobSet};

/// The fields that have no place on a page.
#[derive(Clone, Default)]
pub struct FieldFilter {
    /// Over paths with slashes for dots, so that `*` is one name and `**` any number.
    excluded: GlobSet,
    /// Whether a well-known type is only named, without its fields.
    pub omits_embedded: bool,
}

impl FieldFilter {
    /// The configuration has checked the patterns.
    pub fn new(patterns: &[String], omits_embedded: bool) -> Self {
        let mut globs = Vec::new();
        for pattern in patterns {
            let pattern = pattern.replace('.', "/");
            for pattern in [format!("{pattern}/**"), pattern] {
                globs.extend(GlobBuilder::new(&pattern).literal_separator(true).build());
            }
        }
        Self { excluded: GlobSet::new(globs).unwrap_or_default(), omits_embedded }
    }

    pub fn excludes_any(&self) -> bool {
        !self.excluded.is_empty()
    }

    /// Whether the author leaves out this field of the item with this name, or one around it.
    pub fn excludes(&self, item: &str, path: &str) -> bool {
        self.excludes_any() && self.excluded.is_match(format!("{item}/{path}").replace('.', "/"))
    }
}
