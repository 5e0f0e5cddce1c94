//! The parts of a package that its author can describe, each once.

mod kubernetes;
mod pulumi;
mod terraform;

use crate::diagnostic::{Diagnostic, Place, Position, pointer};
use crate::pages::PackageOptions;
use crate::schema::{Catalog, Contents, Package};

/// Something that can have a description.
pub struct Subject<'a> {
    /// What a report calls it.
    pub name: String,
    pub topic: Topic,
    /// The map in its file that has the description.
    pub place: Place,
    pub description: &'a str,
    pub deprecation: Option<&'a str>,
    /// A page of the author's describes it.
    pub has_page_text: bool,
}

/// The line of the coverage report that a subject counts for.
#[derive(Clone, Copy)]
pub enum Topic {
    Resource,
    Function,
    Type,
    Property,
    Other,
}

/// Hears of an item and its parts.
type Visit<'v, 'a> = dyn FnMut(Vec<Subject<'a>>) + 'v;

pub fn visit<'a>(
    catalog: &Catalog,
    package: &'a Package,
    options: Option<&PackageOptions>,
    visit: &mut Visit<'_, 'a>,
) {
    match &package.contents {
        Contents::Pulumi(schema) => pulumi::visit(&catalog.schemas, schema, visit),
        Contents::Kubernetes(crds) => kubernetes::visit(crds, visit),
        Contents::Terraform(provider) => terraform::visit(provider, &package.file, options, visit),
    }
}

/// Where the author's pages and samples disagree with the schema.
pub fn contradictions(package: &Package, options: &PackageOptions) -> Vec<Diagnostic> {
    match &package.contents {
        Contents::Pulumi(_) => Vec::new(),
        Contents::Kubernetes(crds) => kubernetes::contradictions(crds, &options.examples),
        Contents::Terraform(provider) => {
            terraform::contradictions(provider, &package.file, options)
        }
    }
}

impl<'a> Subject<'a> {
    fn new(name: String, topic: Topic, place: Place, description: &'a str) -> Self {
        Self { name, topic, place, description, deprecation: None, has_page_text: false }
    }
}

/// The place that some keys lead to from another.
pub fn inside<'k>(place: &Place, keys: impl IntoIterator<Item = &'k str>) -> Place {
    let mut place = place.clone();
    if let Position::Pointer(start) | Position::PointerIn { pointer: start, .. } =
        &mut place.position
    {
        start.push_str(&pointer(keys));
    }
    place
}
