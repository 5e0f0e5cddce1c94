//! Arrays and maps that are elements of arrays and maps, as `XArray` is in `XArrayMap`.

use std::collections::BTreeMap;

use crate::schema::pulumi::{Catalog, ItemId, ItemKind, Package, Shape, TypeBody, TypeRef};
use crate::sdk::go::analysis::{Analysis, Nested, Variants};
use crate::sdk::go::shapes::{Form, innermost};

/// A collection that another collection holds, and the variants that it needs.
pub struct Element<'a> {
    pub ty: &'a TypeRef,
    /// The item inside it.
    pub origin: Option<ItemId>,
    pub variants: Variants,
}

/// By module and name. They stand in a module's file of types, so a module without types has none.
pub fn elements<'a>(
    catalog: &Catalog,
    package: &Package,
    analysis: &'a Analysis,
) -> BTreeMap<(u32, String), Element<'a>> {
    let has_types = modules_with_types(package, analysis);
    let mut elements = BTreeMap::new();
    for Nested { ty, variants, .. } in &analysis.uses.nested {
        let Some((module, name, origin)) = held(catalog, package, analysis, ty) else { continue };
        if !has_types[module as usize] {
            continue;
        }
        let with_args = has_args_form(catalog, analysis, ty).then(|| format!("{name}Args"));
        for name in with_args.into_iter().chain([name]) {
            let element = Element { ty, origin, variants: *variants };
            let entry = elements.entry((module, with_levels(catalog, name, ty)));
            entry.or_insert(element).variants.add_collections(*variants);
        }
    }
    elements
}

/// The generator drops `Args` from the name only where the element is a single collection.
pub fn has_args_form(catalog: &Catalog, analysis: &Analysis, ty: &TypeRef) -> bool {
    let Form::Collection(_, inner) = Form::of(catalog, ty) else { return false };
    analysis.settings.nested_args && matches!(Form::of(catalog, inner), Form::Collection(..))
}

pub fn modules_with_types(package: &Package, analysis: &Analysis) -> Vec<bool> {
    let mut has_types = vec![false; analysis.names.modules.len()];
    for named in &package.types {
        let counts = matches!(named.body, TypeBody::Object(_)) || named.head.overlay.is_none();
        has_types[analysis.names.of(named.head.id).module as usize] |= counts;
    }
    has_types
}

/// The module and name of what a collection holds. Anything but a type is named as if it were one.
fn held(
    catalog: &Catalog,
    package: &Package,
    analysis: &Analysis,
    ty: &TypeRef,
) -> Option<(u32, String, Option<ItemId>)> {
    let (module, token, origin) = match &innermost(catalog, ty).shape {
        Shape::Named { item, .. } if item.package == package.id => {
            let named = analysis.names.of(*item);
            if item.kind == ItemKind::Type {
                return Some((named.module, named.name.clone(), Some(*item)));
            }
            (named.module, &catalog.resource(*item).head.token, Some(*item))
        }
        Shape::Unresolved(absent) if absent.package.is_none() => {
            (analysis.module_of(package, &absent.token)?, &absent.token, None)
        }
        _ => return None,
    };
    Some((module, without_args(analysis.names.of_type_token(module, token.as_str())), origin))
}

fn with_levels(catalog: &Catalog, name: String, mut ty: &TypeRef) -> String {
    let mut levels = Vec::new();
    while let Form::Collection(collection, element) = Form::of(catalog, ty) {
        levels.push(collection.suffix());
        ty = element;
    }
    let mut name = if levels.len() == 1 { without_args(name) } else { name };
    name.extend(levels.into_iter().rev());
    name
}

fn without_args(mut name: String) -> String {
    name.truncate(name.strip_suffix("Args").unwrap_or(&name).len());
    name
}
