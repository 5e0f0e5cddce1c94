//! Which named types the SDK declares: those that resources and functions reach, once per use.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::exceptions;
use crate::schema::pulumi::{
    Head, Item, ItemId, ItemKind, Package, Property, Shape, Side, TypeRef,
};
use crate::sdk::codegen::reach::Reached;
use crate::sdk::codegen::settings::is_available;

/// The three classes that an object type can become.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    /// An input of a resource, whose fields are `Output`s.
    Wrapped,
    /// An input of a function.
    Plain,
    Output,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Wrapped, Self::Plain, Self::Output];
}

/// Who writes a declaration.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Generator,
    /// Someone who also writes the overlays that Java has.
    Hand,
}

impl Author {
    pub fn writes(self, head: &Head) -> bool {
        head.overlay.is_none() || self == Self::Hand && is_available(head, "java")
    }
}

/// The type of its own package that a `$ref` names. The generator knows no other kind of reference.
pub fn target(package: &Package, shape: &Shape) -> Option<ItemId> {
    let token = local_token(shape)?;
    match (exceptions::replacement(token), shape) {
        (Some(replacement), _) => package.find(ItemKind::Type, replacement),
        (None, Shape::Named { item, written }) => written.starts_with("#/types/").then_some(*item),
        (None, _) => package.find(ItemKind::Type, token),
    }
}

fn local_token(shape: &Shape) -> Option<&str> {
    let written: &str = match shape {
        Shape::Named { written, .. } => written,
        Shape::Unresolved(unresolved) => &unresolved.written,
        _ => return None,
    };
    Some(written.strip_prefix("#/types/").unwrap_or(written))
}

/// For each type of the package, whether it is reached in each [`Variant`].
pub fn reached(package: &Package, author: Author) -> Vec<[bool; 3]> {
    let mut search =
        Search { package, author, reached: Reached::new([]), ignoring_case: OnceCell::new() };
    for item in package.items().filter(|item| author.writes(item.head())) {
        let (input, has_outputs) = match item {
            Item::Resource(resource) => (Variant::Wrapped, !resource.is_provider),
            Item::Function(_) => (Variant::Plain, true),
            Item::Type(_) => break,
        };
        search.properties(item.properties(Side::Input), input);
        if has_outputs {
            search.properties(item.properties(Side::Output), Variant::Output);
        }
    }
    let mut variants = vec![[false; 3]; package.types.len()];
    while let Some((index, variant)) = search.reached.next_to_follow() {
        variants[index][variant as usize] = true;
        search.properties(Item::Type(&package.types[index]).properties(Side::Field), variant);
    }
    variants
}

struct Search<'a> {
    package: &'a Package,
    author: Author,
    reached: Reached<(usize, Variant)>,
    ignoring_case: OnceCell<FxHashMap<String, ItemId>>,
}

impl Search<'_> {
    fn properties(&mut self, properties: &[Property], variant: Variant) {
        properties.iter().for_each(|property| self.visit(&property.ty, variant));
    }

    fn visit(&mut self, ty: &TypeRef, variant: Variant) {
        match &ty.shape {
            Shape::Array(element) | Shape::Map(element) => self.visit(element, variant),
            Shape::Union(union) => union.members.iter().for_each(|ty| self.visit(ty, variant)),
            Shape::Inline(object) => self.properties(&object.properties, variant),
            shape => {
                let Some(id) = target(self.package, shape).or_else(|| self.misspelled(shape))
                else {
                    return;
                };
                let index = id.index as usize;
                if self.author.writes(&self.package.types[index].head) {
                    self.reached.insert((index, variant));
                }
            }
        }
    }

    /// A reference in the wrong case is a `String`, yet its type is declared.
    fn misspelled(&self, shape: &Shape) -> Option<ItemId> {
        let token = local_token(shape).filter(|_| matches!(shape, Shape::Unresolved(_)))?;
        let tokens = self.ignoring_case.get_or_init(|| {
            let heads = self.package.types.iter().map(|named| &named.head);
            (heads.filter(|head| exceptions::replacement(head.token.as_str()).is_none()))
                .map(|head| (head.token.as_str().to_lowercase(), head.id))
                .collect()
        });
        tokens.get(&token.to_lowercase()).copied()
    }
}
