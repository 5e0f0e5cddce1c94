//! Options that several commands share.

use std::fmt::Display;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::config::{self, Config, Settings, Source, values};
use crate::diagnostic::{Diagnostic, Result};
use crate::sdk::{Language, Selection};
use crate::source::Location;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Global options")]
pub struct Global {
    /// The configuration file [default: provdoc.toml]
    #[arg(long, value_name = "FILE", global = true)]
    pub config: Option<PathBuf>,
    /// Print only results, warnings and errors
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

impl Global {
    /// `provdoc.toml` or the defaults, for a command that reads no schemas.
    pub fn config(&self) -> Result<Config> {
        Config::load(self.config.as_deref(), &mut Vec::new())
    }

    /// Tells the user something on standard error, unless they asked for quiet.
    pub fn say(&self, text: impl Display) {
        if !self.quiet {
            // There is nowhere left to report that standard error cannot be written.
            let _ = writeln!(anstream::stderr(), "{text}");
        }
    }
}

#[derive(clap::Args, Clone, Default)]
pub struct Inputs {
    /// Schemas or CRDs: files, folders, URLs or `-` [default: schemas]
    #[arg(value_name = "SOURCE")]
    pub sources: Vec<String>,
    /// Schemas that resolve references but get no pages
    #[arg(long = "import", value_name = "SOURCE")]
    pub imports: Vec<String>,
}

impl Inputs {
    /// The configuration's settings with these flags laid over them.
    pub fn settings(&self, config: Config, warnings: &mut Vec<Diagnostic>) -> Result<Settings> {
        let mut settings = config.settings;
        if self.sources.is_empty() {
            settings.sources = config::requests(&config.sources, warnings)?;
            settings.uses_tags = config.sources.iter().any(|it| matches!(it, Source::Tagged(_)));
        } else {
            settings.expected_packages.clear();
        }
        if self.imports.is_empty() {
            settings.imports = config::requests(&config.imports, warnings)?;
        }
        self.apply(&mut settings);
        Ok(settings)
    }

    /// Lays these flags over the settings.
    fn apply(&self, settings: &mut Settings) {
        for (flags, requests) in
            [(&self.sources, &mut settings.sources), (&self.imports, &mut settings.imports)]
        {
            if !flags.is_empty() {
                *requests = flags.iter().map(|text| Location::parse(text).into()).collect();
            }
        }
    }
}

/// What goes into a site, for `build` and `serve` alike.
#[derive(clap::Args, Clone)]
pub struct Content {
    #[command(flatten)]
    inputs: Inputs,
    /// The SDKs to show, separated by commas [default: all, but none for CRDs]
    #[arg(long, value_name = "LANG", value_delimiter = ',', value_parser = language_or_none())]
    lang: Vec<Option<&'static Language>>,
    /// Which declarations get pages of their own [default: auto]
    #[arg(long, value_name = "LEVEL", value_parser = page_level())]
    pages: Option<values::PageLevel>,
    /// Where the site will be published, for canonical links and the sitemap
    #[arg(long, value_name = "URL", value_parser = values::site_url)]
    base_url: Option<String>,
    /// Templates and assets that replace those of the default theme
    #[arg(long, value_name = "DIR")]
    theme: Option<PathBuf>,
    /// Treat warnings as errors
    #[arg(long)]
    strict: bool,
    /// How many threads to use [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Content {
    /// The configuration's settings with these flags laid over them. It starts the threads too,
    /// since finding the sources may need them.
    pub fn settings(&self, mut config: Config, warnings: &mut Vec<Diagnostic>) -> Result<Settings> {
        config.settings.jobs = self.jobs.or(config.settings.jobs);
        super::start_threads(config.settings.jobs)?;
        let mut settings = self.inputs.settings(config, warnings)?;
        select_languages(&self.lang, &mut settings);
        settings.site.level = self.pages.unwrap_or(settings.site.level);
        settings.site.base_url = self.base_url.clone().or(settings.site.base_url);
        settings.theme = self.theme.clone().or(settings.theme);
        settings.strict |= self.strict;
        Ok(settings)
    }
}

pub fn language() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(values::language_ids()).try_map(|id| values::language(&id))
}

pub fn language_or_none() -> impl TypedValueParser<Value = Option<&'static Language>> {
    let names = values::language_ids().into_iter().chain(["none"]);
    PossibleValuesParser::new(names).map(|id| Language::named(&id))
}

/// Lays the values of `--lang`, if it is given, over the configuration's languages.
pub fn select_languages(flag: &[Option<&'static Language>], settings: &mut Settings) {
    if !flag.is_empty() {
        let chosen: Vec<_> = flag.iter().flatten().copied().collect();
        settings.site.languages = Selection::named(&chosen);
    }
}

pub fn format() -> impl TypedValueParser<Value = values::Format> {
    PossibleValuesParser::new(values::format_names()).try_map(|name| values::format(&name))
}

fn page_level() -> impl TypedValueParser<Value = values::PageLevel> {
    PossibleValuesParser::new(values::page_level_names()).try_map(|name| values::page_level(&name))
}
