//! Gives a Terraform provider the pages and examples that its repository has for its items.

use std::collections::BTreeMap;

use super::guides;
use crate::config::{ExampleFolder, Settings};
use crate::diagnostic::{Diagnostic, Result};
use crate::schema::{Catalog, Package};
use crate::source::terraform::written::Writings;
use crate::source::terraform::{Provider, Written};

pub fn written(
    package: &str,
    provider: &Provider,
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<BTreeMap<String, Written>> {
    let project = settings.source_options.project();
    let definitions = catalog.versions(package).flat_map(Package::definitions);
    let mut writings = Writings::new(&provider.name, definitions.map(|(_, definition)| definition));
    if let Some(paths) = settings.guides.iter().find(|paths| paths.package == package)
        && let Some(folder) = guides::open_folder(&project, paths)?
    {
        writings.read_pages(&folder, warnings)?;
    }
    let examples = settings.examples.iter().find(|folder| folder.package == package);
    if let Some(ExampleFolder { path, place, .. }) = examples
        && writings.read_examples(&guides::open(&project, path, place)?, warnings)? == 0
    {
        let message = format!("{} has no example of an item in `{package}`", path.display());
        let warning = Diagnostic::warning("unmatched-example", message)
            .hint("one is at a path such as `resources/<type>/resource.tf`");
        warnings.push(warning.at(place.clone()));
    }
    Ok(writings.by_token)
}
