//! The attributes and blocks of a Terraform resource as a tree, with their paths.

use std::borrow::Cow;

use crate::pages::routes::{FieldFilter, Node, Outline};
use crate::schema::terraform::written::Description;
use crate::schema::terraform::{Block, Category, Definition, Field, Presence, Shape};

/// A field at one place in a definition.
#[derive(Clone, Copy)]
pub struct TerraformField<'a> {
    pub field: &'a Field,
    /// What the item's page says of it.
    pub written: Option<&'a Description>,
    /// As it is shown, which is not always as the schema has it.
    pub presence: Presence,
    /// It is inside something read-only.
    pub in_read_only: bool,
}

impl<'a> TerraformField<'a> {
    fn new(field: &'a Field, written: Option<&'a Description>, in_read_only: bool) -> Self {
        let marks = written.map(|written| written.marks).unwrap_or_default();
        let presence = match field.presence {
            // An object's type does not say which of its members must be given.
            Presence::Member if marks.required => Presence::Required,
            Presence::Member if marks.optional => Presence::Optional,
            Presence::Member if marks.read_only => Presence::ReadOnly,
            _ if has_nothing_to_set(field) && !is_argument(written) => Presence::ReadOnly,
            presence => presence,
        };
        Self { field, written, presence, in_read_only }
    }

    pub fn is_read_only(&self) -> bool {
        self.in_read_only || self.presence == Presence::ReadOnly
    }
}

fn is_argument(written: Option<&Description>) -> bool {
    written.is_some_and(|written| written.is_argument)
}

/// A block with no fields at all is a switch, and can be set.
fn has_nothing_to_set(field: &Field) -> bool {
    let Shape::Block(nested) = &field.shape else { return false };
    let is_read_only =
        |inner: &Field| inner.presence == Presence::ReadOnly || has_nothing_to_set(inner);
    let fields = &nested.body.fields;
    field.presence == Presence::Optional && !fields.is_empty() && fields.iter().all(is_read_only)
}

fn fields_of<'a>(
    block: &'a Block,
    written: Option<&'a Description>,
    in_read_only: bool,
) -> Vec<TerraformField<'a>> {
    let node = |field: &'a Field| {
        let written = written.and_then(|written| written.inner.get(&field.name));
        TerraformField::new(field, written, in_read_only)
    };
    let mut fields: Vec<_> = block.fields.iter().map(node).collect();
    // What is required, then optional, then read-only; within each, attributes before blocks, and
    // what is deprecated last. Parameters and the elements of a tuple keep their order. The page has
    // no say in it, as links to a repeated block are made from the schema alone.
    fields.sort_by_key(|TerraformField { field, .. }| {
        let presence = match field.presence {
            Presence::OptionalComputed => Presence::Optional,
            other => other,
        };
        (presence, field.deprecation.is_some(), matches!(field.shape, Shape::Block(_)))
    });
    fields
}

impl Node for TerraformField<'_> {
    const MAX_DEPTH: usize = usize::MAX;
    /// Terraform has no recursion, so providers write the same block out at level after level.
    const MAX_UNSHARED_BYTES: usize = 96 * 1024;

    fn name(&self) -> Cow<'_, str> {
        self.field.name.as_str().into()
    }

    fn description(&self) -> &str {
        let is_replaced = self.written.is_some_and(|it| !it.entry.is_empty() && !it.needs_schema);
        if is_replaced { "" } else { &self.field.description }
    }

    fn identity(&self) -> Option<usize> {
        let inner = self.field.inner().filter(|inner| !inner.fields.is_empty())?;
        // Equal blocks are the same only if the page describes them alike.
        let digest = self.written.map_or(0, |written| written.inner_digest);
        Some(std::sync::Arc::as_ptr(inner).addr() ^ digest as usize)
    }

    fn children(&self) -> Vec<Self> {
        let inner = self.field.inner();
        inner.map_or_else(Vec::new, |block| fields_of(block, self.written, self.is_read_only()))
    }

    fn weight(&self) -> usize {
        self.field.description.len()
    }
}

/// A function's result comes last.
pub fn definition_roots<'a>(
    definition: &'a Definition,
    written: Option<&'a Description>,
) -> Vec<TerraformField<'a>> {
    let mut roots = fields_of(&definition.body, written, false);
    // The plugin SDK declares an `id` that can be set, which only some data sources read.
    if let Some(at) = roots.iter().position(|root| root.field.name == "id")
        && definition.category == Category::DataSource
        && roots[at].presence == Presence::OptionalComputed
        && roots[at].field.description.is_empty()
        && !is_argument(roots[at].written)
    {
        let id = TerraformField { presence: Presence::ReadOnly, ..roots.remove(at) };
        let is_before =
            |root: &TerraformField<'_>| !root.is_read_only() || root.field.name < id.field.name;
        roots.insert(roots.iter().take_while(|root| is_before(root)).count(), id);
    }
    roots.extend(definition.result.iter().map(|field| TerraformField::new(field, None, true)));
    roots
}

pub fn definition_outline<'a>(
    definition: &'a Definition,
    written: Option<&'a Description>,
    filter: &FieldFilter,
) -> Outline<TerraformField<'a>> {
    let roots = definition_roots(definition, written).into_iter();
    let roots = roots.map(|root| (root.field.name.clone(), root)).collect();
    Outline::new(roots, &|_, _, path| filter.excludes(&definition.name, path))
}
