//! A site in memory, whose files are made on request.

use std::sync::OnceLock;

use super::Releases;
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::is_image;
use crate::pages::{self, File, Site};
use crate::theme::Theme;

/// A loaded site that makes one file at a time.
pub struct Preview {
    site: Site,
    theme: Theme,
    sitemap: OnceLock<Vec<File>>,
}

impl Preview {
    pub fn load(
        settings: &Settings,
        releases: &mut Releases,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let (site, theme) = super::load(settings, releases, warnings)?;
        Ok(Self { site, theme, sitemap: OnceLock::new() })
    }

    /// The front page of what the author is editing, if that is not the site's own.
    pub fn working_copy(&self) -> Option<String> {
        self.site.preview_address()
    }

    /// The images and other files that guides name, whether or not they are there.
    pub fn linked_files(&self) -> Vec<std::path::PathBuf> {
        let packages = self.site.options.packages.values();
        let all = packages.map(|package| &package.guides).chain([&self.site.options.introduction]);
        all.flat_map(|guides| guides.linked_files.iter().cloned()).collect()
    }

    /// Whether a path is where the author's images and the theme's files go.
    pub fn is_copy(&self, path: &str) -> bool {
        path.starts_with("_assets/") || is_image(path.as_ref())
    }

    /// The bytes that a build would write at `path`, such as `index.html`.
    pub fn file(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let bytes = |file: &File| self.theme.bytes(file);
        if let Some(file) = self.theme.assets.iter().find(|file| file.path() == path) {
            return bytes(file).map(Some);
        }
        if pages::is_sitemap(path) {
            let files = self.sitemap.get_or_init(|| self.sitemap_files());
            return files.iter().find(|file| file.path() == path).map(bytes).transpose();
        }
        self.site.file(path).as_ref().map(bytes).transpose()
    }

    fn sitemap_files(&self) -> Vec<File> {
        let Some(base_url) = &self.site.options.base_url else { return Vec::new() };
        let mut addresses = Vec::new();
        for task in self.site.tasks() {
            self.site.render(task, &mut |file| {
                if let File::Page(page) = file {
                    addresses.push(page.path);
                }
            });
        }
        pages::sitemap(base_url, addresses)
    }
}
