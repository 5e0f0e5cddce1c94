//! `provdoc diff`: what changes between two versions of a package.

mod sides;
mod since;

use std::path::Path;
use std::process::ExitCode;

use super::options::{self, Global};
use crate::changes::format::{self, Report, Side};
use crate::changes::{self, Change};
use crate::config::{self, Settings, Source};
use crate::diagnostic::{self, Diagnostic, Result};
use crate::pipeline;
use crate::schema::{Catalog, Package};
use crate::sdk::Language;
use sides::{STAND_INS, Sides};

/// Show what changes between two versions of a package
#[derive(clap::Args)]
pub struct Args {
    /// The earlier version: a file, a folder, a URL, `-` or git's REV:PATH
    #[arg(required_unless_present = "since")]
    old: Option<String>,
    /// The later version
    #[arg(required_unless_present = "since")]
    new: Option<String>,
    /// Compare the configured sources with their state at a git revision
    #[arg(long, value_name = "REV", conflicts_with_all = ["old", "new"])]
    since: Option<String>,
    /// Text for a terminal, Markdown for a pull request, or JSON
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Exit with status 1 if a change is breaking
    #[arg(long)]
    fail_on_breaking: bool,
    /// List every SDK signature that vanishes or changes
    #[arg(long)]
    signatures: bool,
    /// The SDKs to compare, separated by commas [default: all, but none for CRDs]
    #[arg(long, value_name = "LANG", value_delimiter = ',', value_parser = options::language_or_none())]
    lang: Vec<Option<&'static Language>>,
    /// Schemas that resolve references
    #[arg(long = "import", value_name = "SOURCE")]
    imports: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let named = [&args.old, &args.new].map(|side| side.as_deref().unwrap_or_default());
    if named == ["-", "-"] {
        return Err(Diagnostic::error("usage", "only one of OLD and NEW can be standard input"));
    }
    let mut warnings = Vec::new();
    let mut config = global.config()?;
    config.sources.retain(|source| matches!(source, Source::Plain(_)));
    let inputs = options::Inputs { sources: Vec::new(), imports: args.imports };
    let mut settings = inputs.settings(config, &mut warnings)?;
    options::select_languages(&args.lang, &mut settings);
    super::start_threads(settings.jobs)?;

    let Sides { documents, pairs } = match &args.since {
        Some(revision) => {
            let file = global.config.as_deref().unwrap_or(Path::new(config::FILE_NAME));
            since::sides(revision, file, &settings, &mut warnings)?
        }
        None => sides::named(named, &settings, &mut warnings)?,
    };
    let catalog = pipeline::bind(documents, &settings, &mut warnings)?;
    diagnostic::report(&warnings);

    let changes = pairs.iter().map(|pair| compare(&catalog, pair, &settings));
    let changes = changes.collect::<Result<Vec<_>>>()?;
    let reports = std::iter::zip(pairs, &changes);
    let reports: Vec<_> =
        reports.map(|([old, new], changes)| Report { old, new, changes }).collect();
    let each = |write: &dyn Fn(&Report<'_>) -> String| {
        reports.iter().map(write).collect::<Vec<_>>().join("\n")
    };
    super::print(&match args.format {
        Format::Text => each(&|report| report.text(args.signatures)),
        Format::Markdown => each(&|report| report.markdown(args.signatures)),
        Format::Json => format::json(&reports),
    })?;
    let fails = args.fail_on_breaking && changes.iter().flatten().any(|change| change.breaking);
    Ok(if fails { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn compare<'a>(
    catalog: &'a Catalog,
    pair: &[Side; 2],
    settings: &Settings,
) -> Result<Vec<Change<'a>>> {
    let [old, new] = [0, 1].map(|index| {
        let is_side = |package: &&Package| {
            package.version.as_ref().is_some_and(|version| *version.pre == *STAND_INS[index])
        };
        catalog.versions(&pair[index].name).iter().find(is_side).expect("each side is bound")
    });
    if old.words != new.words {
        let message = format!(
            "{} is {} and {} is {}, so they cannot be compared",
            old.file.name, old.words.package, new.file.name, new.words.package
        );
        return Err(Diagnostic::error("different-sources", message));
    }
    let open = |language: &'static Language| {
        (language, (language.open)(catalog.schemas.clone(), &settings.site.generators))
    };
    let sdks: Vec<_> = settings.site.languages.of(new).iter().copied().map(open).collect();
    let sdks: Vec<_> = sdks.iter().map(|(language, sdk)| (*language, [&**sdk; 2])).collect();
    Ok(changes::compare(&catalog.schemas, old, new, &sdks))
}
