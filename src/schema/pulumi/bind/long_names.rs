//! Refuses names that no page could hold. A name stands in titles, anchors, links and identifiers,
//! so unlike a description or a default it cannot be shown in parts.

use crate::diagnostic::{Diagnostic, Place, Position, Result, pointer};
use crate::files::limits::{CODE, MAX_NAME_BYTES};
use crate::schema::pulumi::{
    Catalog, EnumValue, Function, Item, NamedType, Origin, Package, Property, Returns, Shape,
    TypeBody, TypeRef,
};

pub fn check(catalog: &Catalog) -> Result<()> {
    for package in catalog.packages() {
        check_package(package)?;
        for item in package.items() {
            check_item(catalog, item)?;
        }
    }
    Ok(())
}

fn check_package(package: &Package) -> Result<()> {
    let at = |keys: &[&str]| Place::new(&package.file, Position::Pointer(pointer(keys.to_vec())));
    let facts = &package.facts;
    let base = facts.parameterization.as_ref().or(facts.extension_parameterization.as_ref());
    let base = base.map(|parameterization| &parameterization.base_provider);
    for (key, text) in [
        ("name", Some(&facts.name)),
        ("version", facts.version.as_ref()),
        ("displayName", facts.display_name.as_ref()),
        ("namespace", facts.namespace.as_ref()),
        ("publisher", facts.publisher.as_ref()),
        ("license", facts.license.as_ref()),
        ("homepage", facts.homepage.as_ref()),
        ("repository", facts.repository.as_ref()),
        ("parameterization", base.map(|base| &base.name)),
        ("parameterization", base.and_then(|base| base.version.as_ref())),
        ("keywords", Some(&facts.keywords.concat())),
    ] {
        within_limit(&format!("`{key}`"), text.map_or(0, String::len))
            .map_err(|error| error.at(at(&[key])))?;
    }
    for setting in &package.config {
        check_property(setting, 0)
            .map_err(|error| error.at(at(&["config", "variables", &setting.name])))?;
    }
    Ok(())
}

fn check_item(catalog: &Catalog, item: Item<'_>) -> Result<()> {
    let id = item.head().id;
    let at_item = |error: Diagnostic| error.at(catalog.place(Origin::item(id)));
    within_limit("this token", item.head().token.as_str().len()).map_err(at_item)?;
    for (side, property) in item.all_properties() {
        check_property(property, 0)
            .map_err(|error| error.at(catalog.place(Origin::property(id, side, &property.name))))?;
    }
    match item {
        Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => {
            values.iter().try_for_each(check_enum_value).map_err(at_item)
        }
        Item::Type(NamedType { body: TypeBody::Alias(ty), .. })
        | Item::Function(Function { returns: Returns::Value { ty, .. }, .. }) => {
            check_type(ty, 0).map_err(at_item)
        }
        _ => Ok(()),
    }
}

fn check_enum_value(EnumValue { name, value, .. }: &EnumValue) -> Result<()> {
    within_limit("a name in this enum", name.as_ref().map_or(0, String::len))?;
    within_limit(
        "a value in this enum",
        value.as_str().map_or_else(|| value.to_string().len(), str::len),
    )
}

/// The fields of an inline object are named by their whole path.
fn check_property(property: &Property, path_bytes: usize) -> Result<()> {
    let path_bytes = path_bytes + property.name.len();
    within_limit("a property's name", path_bytes)?;
    check_type(&property.ty, path_bytes)
}

fn check_type(ty: &TypeRef, path_bytes: usize) -> Result<()> {
    match &ty.shape {
        Shape::Array(element) | Shape::Map(element) => check_type(element, path_bytes),
        Shape::Union(union) => union.members.iter().try_for_each(|it| check_type(it, path_bytes)),
        Shape::Inline(object) => {
            object.properties.iter().try_for_each(|field| check_property(field, path_bytes))?;
            check_type(&object.element, path_bytes)
        }
        Shape::Unresolved(target) => within_limit("a reference", target.written.len()),
        _ => Ok(()),
    }
}

fn within_limit(what: &str, bytes: usize) -> Result<()> {
    if bytes <= MAX_NAME_BYTES {
        return Ok(());
    }
    let message =
        format!("{what} has {bytes} bytes, past the limit of {MAX_NAME_BYTES} for a name");
    Err(Diagnostic::error(CODE, message))
}
