//! The attributes and blocks of a Terraform resource as a tree, with their paths.

use std::borrow::Cow;

use crate::pages::routes::{Node, Outline};
use crate::schema::terraform::{Block, Definition, Field, Presence, Shape};

/// A field at one place in a definition.
#[derive(Clone, Copy)]
pub struct TerraformField<'a> {
    pub field: &'a Field,
    /// The name of the field that it is in, or nothing at the top.
    pub holder: &'a str,
    /// It is inside something read-only.
    pub in_read_only: bool,
}

impl TerraformField<'_> {
    pub fn is_read_only(&self) -> bool {
        self.in_read_only || self.field.presence == Presence::ReadOnly
    }
}

/// What is required, then optional, then read-only; within each, attributes before blocks, and
/// what is deprecated last. Parameters and the elements of a tuple keep their order.
fn fields_of<'a>(block: &'a Block, holder: &'a str, in_read_only: bool) -> Vec<TerraformField<'a>> {
    let mut fields: Vec<_> =
        block.fields.iter().map(|field| TerraformField { field, holder, in_read_only }).collect();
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
        &self.field.description
    }

    fn identity(&self) -> Option<usize> {
        let inner = self.field.inner().filter(|inner| !inner.fields.is_empty())?;
        Some(std::sync::Arc::as_ptr(inner).addr())
    }

    fn children(&self) -> Vec<Self> {
        let inner = self.field.inner();
        inner.map_or_else(Vec::new, |block| fields_of(block, &self.field.name, self.is_read_only()))
    }

    fn weight(&self) -> usize {
        self.field.description.len()
    }
}

/// A function's result comes last.
pub fn definition_roots(definition: &Definition) -> Vec<TerraformField<'_>> {
    let mut roots = fields_of(&definition.body, "", false);
    let result = definition.result.iter();
    roots.extend(result.map(|field| TerraformField { field, holder: "", in_read_only: true }));
    roots
}

pub fn definition_outline(definition: &Definition) -> Outline<TerraformField<'_>> {
    let roots = definition_roots(definition).into_iter();
    Outline::new(&roots.map(|root| (root.field.name.clone(), root)).collect::<Vec<_>>())
}
