//! Gives a Terraform provider the guides, pages and examples that its repository has.

use std::collections::BTreeMap;

use super::authored::Places;
use super::guides;
use crate::config::ExampleFolder;
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::schema::{Contents, Package};
use crate::source::guides::Guides;
use crate::source::terraform::written::{Items, role};
use crate::source::terraform::{Definition, Provider, Written};

/// The guides, and what is written about each item, by its token.
pub fn read(
    places: &Places<'_>,
    examples: Option<&ExampleFolder>,
    provider: &Provider,
    versions: &[Package],
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Guides, BTreeMap<String, Written>)> {
    let mut items = Items::new(&provider.name, definitions(versions).into_iter());
    let mut guides = Guides::default();
    if let Some(paths) = places.paths {
        let sources = guides::open_sources(places.pages, paths)?;
        guides = sources.read(role, warnings)?;
        items.match_pages(&mut guides, warnings);
        sources.follow_links(&mut guides, provider.source.as_deref(), &|path| items.token_at(path));
        // The Registry keeps its guides in a folder that is named as the site's is.
        for page in &mut guides.pages {
            page.name = page.name.strip_prefix("guides/").unwrap_or(&page.name).to_owned();
        }
    }
    let mut written = items.arrange_pages(&mut guides);
    if let Some(ExampleFolder { package, path, place }) = examples
        && items.read_examples(
            &guides::open(places.examples, path, place)?,
            &mut written,
            warnings,
        )? == 0
    {
        let message = format!("{} has no example of an item in `{package}`", slashed(path));
        let warning = Diagnostic::warning("unmatched-example", message)
            .hint("one is at a path such as `resources/<type>/resource.tf`");
        warnings.push(warning.at(place.clone()));
    }
    Ok((guides, written))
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
