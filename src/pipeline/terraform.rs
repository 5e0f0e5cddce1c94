//! Gives a Terraform provider the pages and examples that its repository has for its items.

use std::collections::BTreeMap;

use crate::config::{ExampleFolder, Settings};
use crate::diagnostic::{Diagnostic, Result};
use crate::schema::{Catalog, Package};
use crate::source::terraform::written::Reader;
use crate::source::terraform::{Provider, Written};

pub fn written(
    package: &str,
    provider: &Provider,
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<BTreeMap<String, Written>> {
    let definitions = catalog.versions(package).flat_map(Package::definitions);
    let mut reader = Reader::new(&provider.name, definitions.map(|(_, definition)| definition));
    let is_own = |folder: &&ExampleFolder| folder.package == package;
    let guides = settings.guides.iter().find(|own| own.package == package);
    if let Some((folder, _)) = guides.and_then(|own| own.folder.as_ref()) {
        reader.read_pages(folder, warnings)?;
    }
    if let Some(ExampleFolder { path, place, .. }) = settings.examples.iter().find(is_own) {
        path.metadata().map_err(|error| Diagnostic::io("read", path, &error).at(place.clone()))?;
        if reader.read_examples(path, warnings)? == 0 {
            let message = format!("{} has no example of an item in `{package}`", path.display());
            let warning = Diagnostic::warning("unmatched-example", message)
                .hint("one is at a path such as `resources/<type>/resource.tf`");
            warnings.push(warning.at(place.clone()));
        }
    }
    Ok(reader.written)
}
