//! Gives a Terraform provider the pages and examples that its repository has for its items.

use std::collections::BTreeMap;

use super::guides;
use crate::config::{ExampleFolder, GuideFolder};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Project;
use crate::schema::{Contents, Package};
use crate::source::terraform::written::{Writings, is_reference_page, page_of};
use crate::source::terraform::{Definition, Provider, Written};

pub fn written(
    project: &Project,
    pages: Option<&GuideFolder>,
    examples: Option<&ExampleFolder>,
    provider: &Provider,
    versions: &[Package],
    warnings: &mut Vec<Diagnostic>,
) -> Result<BTreeMap<String, Written>> {
    let mut writings = Writings::new(&provider.name, definitions(versions).into_iter());
    if let Some(paths) = pages
        && let Some(folder) = guides::open_folder(project, paths)?
    {
        writings.read_pages(&folder, warnings)?;
    }
    if let Some(ExampleFolder { package, path, place }) = examples
        && writings.read_examples(&guides::open(project, path, place)?, warnings)? == 0
    {
        let message = format!("{} has no example of an item in `{package}`", path.display());
        let warning = Diagnostic::warning("unmatched-example", message)
            .hint("one is at a path such as `resources/<type>/resource.tf`");
        warnings.push(warning.at(place.clone()));
    }
    Ok(writings.by_token)
}

/// A Terraform provider's folder also has a page for each item, which goes into the reference.
pub fn item_of(versions: &[Package], file: &str) -> Option<String> {
    if !is_reference_page(file) {
        return None;
    }
    let Some((category, name)) = page_of(file) else { return Some(String::new()) };
    for definition in definitions(versions) {
        // Files leave out the provider's prefix, or not.
        let short_name = definition.name.split_once('_').map(|(_, rest)| rest);
        let is_named = definition.name == name || short_name == Some(name);
        if definition.category == category && is_named {
            return Some(definition.token());
        }
    }
    Some(String::new())
}

/// Those of all versions, the oldest first.
fn definitions(versions: &[Package]) -> Vec<&Definition> {
    let mut definitions = Vec::new();
    for version in versions {
        if let Contents::Terraform(provider) = &version.contents {
            definitions.extend(provider.definitions().map(|(_, definition)| definition));
        }
    }
    definitions
}
