//! Options that several commands share.

use crate::config::Settings;
use crate::diagnostic::Result;
use crate::source::Location;

#[derive(clap::Args)]
pub struct Global {
    /// Print only results, warnings and errors
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

impl Global {
    /// The settings of `provdoc.toml`, or the defaults.
    pub fn settings(&self) -> Result<Settings> {
        let sources = vec![Location::parse("schemas").into()];
        Ok(Settings { sources, output: "site".into(), ..Settings::default() })
    }
}

#[derive(clap::Args)]
pub struct Inputs {
    /// Files, folders, URLs or `-` [default: schemas]
    #[arg(value_name = "SOURCE")]
    pub sources: Vec<String>,
    /// Schemas that resolve references but get no pages
    #[arg(long = "import", value_name = "SOURCE")]
    pub imports: Vec<String>,
}

impl Inputs {
    /// Lays these flags over the settings.
    pub fn apply(&self, settings: &mut Settings) {
        for (flags, requests) in
            [(&self.sources, &mut settings.sources), (&self.imports, &mut settings.imports)]
        {
            if !flags.is_empty() {
                *requests = flags.iter().map(|text| Location::parse(text).into()).collect();
            }
        }
    }
}
