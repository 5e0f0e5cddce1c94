//! What a Terraform provider can describe, in its schema or on its pages.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Subject, Topic, Visit, inside};
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile};
use crate::pages::PackageOptions;
use crate::schema::terraform::written::Description;
use crate::schema::terraform::{Category, Definition, Package, Shape, Written};

pub fn visit<'a>(
    package: &'a Package,
    file: &Arc<SourceFile>,
    options: Option<&PackageOptions>,
    visit: &mut Visit<'_, 'a>,
) {
    let nothing = Written::default();
    for (_, definition) in package.definitions() {
        let written = options.and_then(|options| options.written.get(&definition.token()));
        let place = Place::new(file, Position::Pointer(definition.pointer.clone()));
        visit(of_definition(definition, place, written.unwrap_or(&nothing)));
    }
}

/// What the pages say and the schema denies, and the items that lack a page where their like have one.
pub fn contradictions(
    package: &Package,
    file: &Arc<SourceFile>,
    options: &PackageOptions,
) -> Vec<Diagnostic> {
    let written = |definition: &Definition| options.written.get(&definition.token());
    let mut with_pages = FxHashSet::default();
    for (_, definition) in package.definitions() {
        if written(definition).is_some_and(|written| written.guide.is_some()) {
            with_pages.insert(definition.category);
        }
    }
    let mut warnings = Vec::new();
    for (_, definition) in package.definitions() {
        match written(definition).filter(|written| written.guide.is_some() || written.is_withheld) {
            Some(written) => warnings.extend(written.warnings()),
            None if with_pages.contains(&definition.category) => {
                let message =
                    format!("the {} `{}` has no page", definition.category.noun(), definition.name);
                let place = Place::new(file, Position::Pointer(definition.pointer.clone()));
                warnings.push(Diagnostic::warning("missing-page", message).at(place));
            }
            None => {}
        }
    }
    warnings
}

/// A block that repeats counts once. The members of an object type cannot be described.
fn of_definition<'a>(
    definition: &'a Definition,
    place: Place,
    written: &Written,
) -> Vec<Subject<'a>> {
    let is_function = definition.category == Category::Function;
    let topic = if is_function { Topic::Function } else { Topic::Resource };
    let mut waiting = vec![(
        definition.token(),
        Some(&written.page.fields),
        inside(&place, ["block"]),
        &definition.body,
    )];
    let whole = Subject::new(definition.token(), topic, place, &definition.description);
    let mut subjects = vec![Subject { has_page_text: !written.page.summary.is_empty(), ..whole }];
    let mut seen = FxHashSet::default();
    while let Some((owner, described, place, block)) = waiting.pop() {
        for field in &block.fields {
            let name = format!("{owner}.{}", field.name);
            let described = described.and_then(|outer| outer.inner.get(&field.name));
            let place = match field.shape {
                Shape::Value(_) => inside(&place, ["attributes", &field.name]),
                Shape::Nested(_) => inside(&place, ["attributes", &field.name, "nested_type"]),
                Shape::Block(_) => inside(&place, ["block_types", &field.name, "block"]),
            };
            if let Shape::Block(nested) | Shape::Nested(nested) = &field.shape
                && seen.insert(nested.body.digest)
            {
                waiting.push((name.clone(), described, place.clone(), &nested.body));
            }
            let has_page_text = described.is_some_and(Description::has_text);
            let subject = Subject::new(name, Topic::Property, place, &field.description);
            subjects.push(Subject { has_page_text, ..subject });
        }
    }
    subjects
}
