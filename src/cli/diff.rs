//! `provdoc diff`: what changes between two versions of a package.

use std::process::ExitCode;
use std::sync::Arc;

use super::options::{self, Global};
use crate::changes;
use crate::changes::format::{Report, Side};
use crate::config::Settings;
use crate::diagnostic::{self, Diagnostic, Result};
use crate::schema::{self, PackageId};
use crate::sdk::Language;
use crate::source::{self, Document, Location};

/// The sides may have one version or none, so they are bound under these.
const STAND_IN_VERSIONS: [&str; 2] = ["0.0.0-old", "0.0.0-new"];

/// Show what changes between two versions of a schema or of CRDs
#[derive(clap::Args)]
pub struct Args {
    /// The earlier version: a file, a folder, a URL or `-`
    old: String,
    /// The later version
    new: String,
    /// Text for a terminal, Markdown for a pull request, or JSON
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Exit with status 1 if a change is breaking
    #[arg(long)]
    fail_on_breaking: bool,
    /// List every SDK signature that vanishes or changes
    #[arg(long)]
    signatures: bool,
    /// The SDKs to compare, separated by commas [default: all, but fewer for CRDs]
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
    if args.old == "-" && args.new == "-" {
        return Err(Diagnostic::error("usage", "only one of OLD and NEW can be standard input"));
    }
    let (mut documents, mut warnings) = (Vec::new(), Vec::new());
    let inputs = options::Inputs { sources: vec![args.old.clone()], imports: args.imports };
    let mut settings = inputs.settings(global.config()?, &mut warnings)?;
    options::select_languages(&args.lang, &mut settings);
    super::start_threads(settings.jobs)?;

    let old = load(&args.old, STAND_IN_VERSIONS[0], &settings, &mut documents, &mut warnings)?;
    settings.imports.clear();
    let new = load(&args.new, STAND_IN_VERSIONS[1], &settings, &mut documents, &mut warnings)?;
    crate::pipeline::drop_sdk_warnings(&settings, &mut warnings);
    let catalog = Arc::new(schema::bind(documents, &mut warnings)?);
    diagnostic::report(&warnings);

    let mut ids: Vec<PackageId> = catalog.documented().map(|package| package.id).collect();
    ids.sort_by_key(|id| !catalog[*id].label().ends_with(STAND_IN_VERSIONS[0]));
    let open = |language: &'static Language| {
        (language, (language.open)(catalog.clone(), &settings.site.generators))
    };
    let sdks: Vec<_> = settings.site.languages.of(&catalog[ids[1]]).map(open).collect();
    let sdks: Vec<_> = sdks.iter().map(|(language, sdk)| (*language, &**sdk)).collect();
    let changes = changes::compare(&catalog, &sdks, ids[0], ids[1]);

    let report = Report { old, new, changes: &changes };
    super::print(&match args.format {
        Format::Text => report.text(args.signatures),
        Format::Markdown => report.markdown(args.signatures),
        Format::Json => report.json(),
    })?;
    let fails = args.fail_on_breaking && changes.iter().any(|change| change.breaking);
    Ok(if fails { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Adds the one package of a side, and the imports, to `documents`.
fn load(
    source: &str,
    stand_in_version: &str,
    settings: &Settings,
    documents: &mut Vec<Document>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Side> {
    let request = Location::parse(source).into();
    let mut found =
        source::load(&[request], &settings.imports, &settings.source_options, warnings)?;
    let mut own: Vec<_> = found.iter_mut().filter(|document| !document.imported).collect();
    let [Document { spec, .. }] = own.as_mut_slice() else {
        let message = format!("{source} holds {} packages, but each side must be one", own.len());
        return Err(Diagnostic::error("not-one-package", message)
            .hint("name one schema, or a file or folder of CRDs"));
    };
    let side =
        Side { name: spec.name.clone(), version: spec.version.replace(stand_in_version.into()) };
    documents.extend(found);
    Ok(side)
}
