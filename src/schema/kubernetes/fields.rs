//! The fields of a kind as a tree, with the paths that they have in a manifest.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Kind, Schema};

static UNDECLARED: LazyLock<Schema> = LazyLock::new(Schema::default);

/// The fields that every object has, whether or not its schema declares them.
pub const STANDARD_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// A field that a manifest can have.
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

/// The fields inside a value, through any lists and maps: those that are required, then the rest.
pub fn fields_of(schema: &Schema) -> Vec<KindField<'_>> {
    let mut fields = Vec::new();
    let mut seen = FxHashSet::default();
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

/// The top of a manifest, in the usual order.
pub fn root_fields(kind: &Kind) -> Vec<KindField<'_>> {
    let root = kind.schema().map_or(&*UNDECLARED, |schema| schema);
    let standard = STANDARD_FIELDS.map(|name| {
        let schema = root.field(name).map_or(&*UNDECLARED, |schema| schema);
        KindField { name, schema, required: true }
    });
    let mut declared = fields_of(root);
    declared.retain(|field| !STANDARD_FIELDS.contains(&field.name));
    declared.sort_by_key(|field| field.name == "status");
    standard.into_iter().chain(declared).collect()
}

/// Calls `visit` with the path of every field, repeated or not.
pub fn visit_paths(kind: &Kind, mut visit: impl FnMut(&str)) {
    let mut waiting: Vec<_> =
        root_fields(kind).into_iter().map(|root| (root.name.to_owned(), root)).collect();
    while let Some((path, field)) = waiting.pop() {
        visit(&path);
        let children = fields_of(field.schema).into_iter();
        waiting.extend(children.map(|child| ([&path, ".", child.name].concat(), child)));
    }
}
