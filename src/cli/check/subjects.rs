//! The parts of a package that its author can describe, each once.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::diagnostic::{Place, Position};
use crate::pages::PackageOptions;
use crate::schema::terraform::{self, Block, Definition, Field, Written};
use crate::schema::{
    Catalog, Head, Item, ItemKind, NamedType, Origin, Package, Property, RECEIVER, Shape, Side,
    TypeBody,
};

pub enum Part<'a> {
    Package,
    Setting(&'a str),
    Item(&'a Head),
    /// The names lead from the item through any inline objects.
    Property(&'a Head, Side, Vec<&'a str>),
    EnumValue(&'a Head, usize),
    /// An attribute or block of a Terraform item, with the fields that lead to it.
    Field(&'a Head, Vec<&'a Field>),
}

pub struct Subject<'a> {
    pub part: Part<'a>,
    pub description: &'a str,
    pub deprecation: Option<&'a str>,
    /// A Terraform provider's own page describes it.
    pub has_page_text: bool,
}

impl Subject<'_> {
    /// What a report calls it.
    pub fn name(&self) -> String {
        match &self.part {
            Part::Package => "the package".into(),
            Part::Setting(name) => format!("config.{name}"),
            Part::Item(head) | Part::EnumValue(head, _) => head.token.to_string(),
            Part::Property(head, _, names) => format!("{}.{}", head.token, names.join(".")),
            Part::Field(head, fields) => {
                let names: Vec<_> = fields.iter().map(|field| field.name.as_str()).collect();
                format!("{}.{}", head.token, names.join("."))
            }
        }
    }
}

pub fn of<'a>(
    catalog: &Catalog,
    package: &'a Package,
    options: Option<&PackageOptions>,
) -> Vec<Subject<'a>> {
    let description = package.facts.description.as_deref().unwrap_or_default();
    let mut subjects =
        vec![Subject { part: Part::Package, description, deprecation: None, has_page_text: false }];
    subjects.extend(package.config.iter().map(|found| property(Part::Setting(&found.name), found)));
    let mut places = FxHashSet::default();
    for item in package.items() {
        let head = item.head();
        if let Some(definition) = &head.terraform {
            let start = subjects.len();
            add_definition(head, definition, &mut subjects);
            if let Some(written) = options.and_then(|it| it.written.get(head.token.as_str())) {
                subjects[start..]
                    .iter_mut()
                    .for_each(|it| it.has_page_text = describes(written, &it.part));
            }
            continue;
        }
        let is_written = match item {
            Item::Resource(resource) if package.facts.from_crds => resource.kind.is_some(),
            Item::Resource(resource) => !resource.is_provider || package.declares_provider,
            // A CRD's object is also declared as its resource, and again as a `Patch`.
            Item::Type(_) if package.facts.from_crds => {
                package.find(ItemKind::Resource, head.token.as_str()).is_none()
                    && places.insert(identity(catalog.place(Origin::item(head.id))))
            }
            _ => true,
        };
        if is_written {
            add_item(item, package.facts.from_crds, &mut subjects);
        }
    }
    subjects
}

/// A block that repeats counts once. The members of an object type cannot be described.
fn add_definition<'a>(head: &'a Head, definition: &'a Definition, subjects: &mut Vec<Subject<'a>>) {
    subjects.push(Subject {
        part: Part::Item(head),
        description: &head.description,
        deprecation: None,
        has_page_text: false,
    });
    let mut seen = FxHashSet::default();
    let mut waiting: Vec<(Vec<&Field>, &Block)> = vec![(Vec::new(), &definition.body)];
    while let Some((path, block)) = waiting.pop() {
        for field in &block.fields {
            let path = [&path[..], &[field]].concat();
            if let terraform::Shape::Block(nested) | terraform::Shape::Nested(nested) = &field.shape
                && seen.insert(nested.body.digest)
            {
                waiting.push((path.clone(), &nested.body));
            }
            let part = Part::Field(head, path);
            subjects.push(Subject {
                part,
                description: &field.description,
                deprecation: None,
                has_page_text: false,
            });
        }
    }
}

fn describes(written: &Written, part: &Part<'_>) -> bool {
    let Part::Field(_, path) = part else { return !written.introduction.is_empty() };
    let mut names = path.iter().rev().map(|field| field.name.as_str());
    let (name, holder) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
    written.fields.get(holder).is_some_and(|fields| fields.contains_key(name))
}

fn identity(place: Place) -> (usize, Position) {
    (Arc::as_ptr(&place.file).addr(), place.position)
}

fn add_item<'a>(item: Item<'a>, from_crds: bool, subjects: &mut Vec<Subject<'a>>) {
    let head = item.head();
    let deprecation = head.deprecation.as_deref();
    subjects.push(Subject {
        part: Part::Item(head),
        description: &head.description,
        deprecation,
        has_page_text: false,
    });
    for (side, found) in item.all_properties() {
        let is_supplied = from_crds
            && (side == Side::Input
                || side == Side::Output
                    && ["apiVersion", "kind", "metadata"].contains(&&*found.name));
        if !is_supplied && found.name != RECEIVER {
            add_property(head, side, Vec::new(), found, subjects);
        }
    }
    if let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) = item {
        subjects.extend(values.iter().enumerate().map(|(index, value)| Subject {
            part: Part::EnumValue(head, index),
            description: value.description.as_deref().unwrap_or_default(),
            deprecation: value.deprecation_message.as_deref(),
            has_page_text: false,
        }));
    }
}

fn add_property<'a>(
    head: &'a Head,
    side: Side,
    mut names: Vec<&'a str>,
    found: &'a Property,
    subjects: &mut Vec<Subject<'a>>,
) {
    names.push(&found.name);
    subjects.push(property(Part::Property(head, side, names.clone()), found));
    found.ty.walk(&mut |ty| {
        if let Shape::Inline(object) = &ty.shape {
            for inner in &object.properties {
                add_property(head, side, names.clone(), inner, subjects);
            }
        }
    });
}

fn property<'a>(part: Part<'a>, found: &'a Property) -> Subject<'a> {
    Subject {
        part,
        description: &found.description,
        deprecation: found.deprecation.as_deref(),
        has_page_text: false,
    }
}
