//! The outline of a kind's page.

use std::borrow::Cow;

use crate::pages::routes::{FieldFilter, Node, Outline};
use crate::schema::kubernetes::embedded::Embedded;
use crate::schema::kubernetes::fields::{KindField, fields_of, levels, root_fields};
use crate::schema::kubernetes::{Kind, Schema};

fn declares_fields(schema: &Schema) -> bool {
    !schema.fields.is_empty() || schema.branches().any(|(.., branch)| declares_fields(branch))
}

impl Node for KindField<'_> {
    const MAX_DEPTH: usize = usize::MAX;

    fn name(&self) -> Cow<'_, str> {
        self.name.into()
    }

    fn description(&self) -> &str {
        &self.schema.description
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
        let of_level = |level: &Schema| {
            let rules: usize = level.rules.iter().map(|rule| 150 + rule.rule.len()).sum();
            level.description.len() + rules + 25 * level.allowed.len()
        };
        levels(self.schema).map(of_level).sum()
    }

    fn is_embedded(&self) -> bool {
        Embedded::of(self.schema).is_some_and(|embedded| embedded.extra_fields == 0)
    }
}

pub fn kind_outline<'a>(kind: &'a Kind, filter: &FieldFilter) -> Outline<KindField<'a>> {
    let roots: Vec<_> =
        root_fields(kind).into_iter().map(|root| (root.name.into(), root)).collect();
    Outline::new(roots, &|parent, field, path| {
        let parent = parent.filter(|_| filter.omits_embedded);
        let embedded = parent.and_then(|parent| Embedded::of(parent.schema));
        embedded.is_some_and(|it| it.has_field(field.name)) || filter.excludes(&kind.crd.kind, path)
    })
}
