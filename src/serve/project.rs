//! The files behind a preview: whether they have changed, and the site that they make.

use std::path::{Path, PathBuf};

use super::stamps::Stamps;
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::pipeline::{self, Preview, Releases};
use crate::source;
use crate::source::kubernetes::samples::is_sample;
use crate::source::pulumi::programs::is_program_file;
use crate::source::terraform::written::example_of;

/// Reads the settings afresh, noting the files that they depend on and any warnings.
type Configure = Box<dyn Fn(&mut Vec<PathBuf>, &mut Vec<Diagnostic>) -> Result<Settings> + Send>;

/// The settings and inputs that a preview follows.
pub struct Project {
    configure: Configure,
    /// The last good settings. They outlive a schema's edits, since git may have been read for them.
    settings: Settings,
    /// The warnings of the configuration as it is now, or what is wrong with it.
    configured: Result<Vec<Diagnostic>>,
    /// `provdoc.toml`, and then the files that it names.
    config_files: Vec<PathBuf>,
    had_config: bool,
    config_stamps: Stamps,
    input_stamps: Stamps,
    /// What the guides of the last good load name.
    linked_files: Vec<PathBuf>,
    linked_stamps: Stamps,
    releases: Releases,
}

impl Project {
    /// Fails if the configuration is broken, as it says where to listen.
    pub fn open(configure: Configure) -> Result<Self> {
        let mut project = Self {
            configure,
            settings: Settings::default(),
            configured: Ok(Vec::new()),
            config_files: Vec::new(),
            had_config: false,
            config_stamps: Stamps::default(),
            input_stamps: Stamps::default(),
            linked_files: Vec::new(),
            linked_stamps: Stamps::default(),
            releases: Releases::kept(),
        };
        project.reconfigure();
        project.configured.clone().map(|_| project)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn has_changed(&self) -> bool {
        self.config_has_changed()
            || self.stamp_inputs() != self.input_stamps
            || Stamps::of(self.linked_files.clone()) != self.linked_stamps
    }

    pub fn load(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Preview> {
        if self.configured.is_err() || self.config_has_changed() {
            self.reconfigure();
        }
        // Stamped before they are read, so that an edit made meanwhile counts as a change.
        self.input_stamps = self.stamp_inputs();
        self.linked_stamps = Stamps::of(self.linked_files.clone());
        warnings.extend(self.configured.clone()?);
        let preview = Preview::load(&self.settings, &mut self.releases, warnings)?;
        self.linked_files = preview.linked_files();
        let before = std::mem::take(&mut self.linked_stamps);
        self.linked_stamps = Stamps::of(self.linked_files.clone()).or_earlier(before);
        Ok(preview)
    }

    pub fn config_has_changed(&self) -> bool {
        Stamps::of(self.config_files.clone()) != self.config_stamps
    }

    fn reconfigure(&mut self) {
        let before = Stamps::of(self.config_files.clone());
        let mut files = Vec::new();
        let mut warnings = Vec::new();
        let had_text = self.config_files.first().is_none_or(|file| has_text(file));
        let mut settings = (self.configure)(&mut files, &mut warnings);
        // Editors empty or remove a file before they write it, and the defaults are another site.
        let has_config = had_text && files.first().is_some_and(|file| has_text(file));
        if let Some(file) = files.first().filter(|_| self.had_config && !has_config) {
            let message =
                format!("{} is empty or gone, so its last settings still apply", slashed(file));
            settings = Err(Diagnostic::error("config", message)
                .hint("to preview with the defaults, start again"));
        }
        self.configured = settings.map(|settings| {
            self.settings = settings;
            self.had_config = has_config;
            warnings
        });
        self.config_stamps = Stamps::of(files.clone()).or_earlier(before);
        self.config_files = files;
    }

    fn stamp_inputs(&self) -> Stamps {
        let Settings { sources, imports, source_options, theme, examples, .. } = &self.settings;
        let project = source_options.project();
        let mut paths = source::watched_files(sources, source_options);
        paths.extend(source::watched_files(imports, source_options));
        paths.extend(pipeline::guide_files(&self.settings));
        if let Some(folder) = theme {
            paths.push(folder.clone());
            if let Ok(reader) = project.open(folder) {
                paths.extend(reader.list(|_| true).unwrap_or_default().paths());
            }
        }
        for folder in examples {
            paths.push(folder.path.clone());
            let Ok(reader) = project.open(&folder.path) else { continue };
            let is_example = |path: &Path| {
                is_sample(path)
                    || is_program_file(path)
                    || example_of(&reader.name_within(path)).is_some()
            };
            paths.extend(reader.unignored_paths_to_watch(is_example));
        }
        Stamps::of(paths)
    }
}

fn has_text(file: &Path) -> bool {
    std::fs::read(file).is_ok_and(|bytes| bytes.iter().any(u8::is_ascii_graphic))
}
