//! The fields of a kind as a tree, with the paths that they have in a manifest.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::outline::{Node, Outline};
use crate::schema::crd::{Kind, Schema};

static UNDECLARED: LazyLock<Schema> = LazyLock::new(Schema::default);

/// The fields that every object has, whether or not its schema declares them.
const STANDARD_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

#[derive(Clone, Copy)]
pub struct KindField<'a> {
    pub name: &'a str,
    pub schema: &'a Schema,
    pub required: bool,
}

/// A schema, then that of its items or values, and so on inwards.
pub fn levels(schema: &Schema) -> impl Iterator<Item = &Schema> {
    std::iter::successors(Some(schema), |outer| outer.items.as_deref().or(outer.values.as_deref()))
}

fn declares_fields(schema: &Schema) -> bool {
    !schema.fields.is_empty() || schema.branches().any(|(.., branch)| declares_fields(branch))
}

/// The fields inside a value, through any lists and maps: those that are required, then the rest.
fn fields_of(schema: &Schema) -> Vec<KindField<'_>> {
    let (mut fields, mut seen) = (Vec::new(), FxHashSet::default());
    for level in levels(schema) {
        let required: FxHashSet<_> = level.all_required().collect();
        // Outside structural schemas, a field may be declared in a branch alone.
        let mut holders = vec![level];
        let mut next = 0;
        while let Some(&holder) = holders.get(next) {
            for field in holder.fields.iter().filter(|field| seen.insert(&field.name)) {
                let name = field.name.as_str();
                fields.push(KindField {
                    name,
                    schema: &field.schema,
                    required: required.contains(name),
                });
            }
            holders.extend(holder.branches().map(|(.., branch)| &**branch));
            next += 1;
        }
    }
    fields.sort_by_key(|field| !field.required);
    fields
}

impl Node for KindField<'_> {
    const MAX_DEPTH: usize = usize::MAX;

    fn name(&self) -> Cow<'_, str> {
        self.name.into()
    }

    fn identity(&self) -> Option<usize> {
        levels(self.schema)
            .find(|level| declares_fields(level))
            .map(|holder| std::ptr::from_ref(holder).addr())
    }

    fn children(&self) -> Vec<Self> {
        fields_of(self.schema)
    }

    fn weight(&self) -> usize {
        let own = |level: &Schema| {
            let rules: usize = level.rules.iter().map(|rule| 150 + rule.rule.len()).sum();
            level.description.len() + rules + 25 * level.allowed.len()
        };
        levels(self.schema).map(own).sum()
    }
}

/// The top of a manifest, in the usual order.
pub fn root_fields(kind: &Kind) -> Vec<KindField<'_>> {
    let root = kind.schema().map_or(&*UNDECLARED, |schema| schema);
    let standard = STANDARD_FIELDS.map(|name| {
        let schema = root.field(name).map_or(&*UNDECLARED, |schema| schema);
        KindField { name, schema, required: true }
    });
    let mut own = fields_of(root);
    own.retain(|field| !STANDARD_FIELDS.contains(&field.name));
    own.sort_by_key(|field| field.name == "status");
    standard.into_iter().chain(own).collect()
}

pub fn kind_outline(kind: &Kind) -> Outline<KindField<'_>> {
    let roots: Vec<_> =
        root_fields(kind).into_iter().map(|root| (root.name.into(), root)).collect();
    Outline::new(&roots)
}

/// Calls `visit` with the path of every field, repeated or not.
pub fn visit_paths(kind: &Kind, mut visit: impl FnMut(&str)) {
    let mut waiting: Vec<_> =
        root_fields(kind).into_iter().map(|root| (root.name.to_owned(), root)).collect();
    while let Some((path, field)) = waiting.pop() {
        visit(&path);
        let children = field.children().into_iter();
        waiting.extend(children.map(|child| ([&path, ".", child.name].concat(), child)));
    }
}
