//! Gives each package the user's own manifests that are of its kinds.

use rustc_hash::FxHashSet;

use super::{guides, terraform};
use crate::config::{ExampleFolder, Settings};
use crate::diagnostic::{Diagnostic, Result};
use crate::pages;
use crate::schema::Catalog;
use crate::source::kubernetes::samples;
use crate::source::kubernetes::samples::Example;

/// The site's options, with the examples in them.
pub fn site_options(
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<pages::Options> {
    let mut options = settings.site.clone();
    for (name, package) in &mut options.packages {
        if let Some(provider) = catalog.newest(name).and_then(|it| it.facts.terraform.as_ref()) {
            package.written = terraform::written(name, provider, settings, catalog, warnings)?;
        } else if let Some(folder) = settings.examples.iter().find(|it| it.package == *name) {
            package.examples = matching(folder, settings, catalog, warnings)?;
        }
    }
    Ok(options)
}

fn matching(
    ExampleFolder { package, path, place }: &ExampleFolder,
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Example>> {
    let reader = guides::open(&settings.source_options.project(), path, place)?;
    let resources = catalog.versions(package).flat_map(|version| &version.resources);
    let kinds: Vec<_> = resources.filter_map(|resource| resource.kind.as_ref()).collect();
    let groups: FxHashSet<_> = kinds.iter().map(|kind| kind.crd.group.as_str()).collect();
    let served: FxHashSet<_> =
        kinds.iter().map(|kind| (kind.api_version(), kind.crd.kind.clone())).collect();

    let mut examples = Vec::new();
    for (example, place) in samples::read(&reader, warnings)? {
        let Example { api_version, kind, .. } = &example;
        if served.contains(&(api_version.clone(), kind.clone())) {
            examples.push(example);
        } else if groups.contains(api_version.split('/').next().unwrap_or_default()) {
            let message =
                format!("this example is left out, as no CRD serves `{kind}` in `{api_version}`");
            warnings.push(Diagnostic::warning("unmatched-example", message).at(place));
        }
    }
    if examples.is_empty() {
        let message = format!("{} has no manifest of a kind in `{package}`", path.display());
        warnings.push(Diagnostic::warning("unmatched-example", message).at(place.clone()));
    }
    Ok(examples)
}
