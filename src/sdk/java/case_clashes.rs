//! Types whose tokens differ only in case. References go to the one that sorts first.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::schema::pulumi::{
    Catalog, EnumValue, ItemId, NamedType, Package, Shape, TypeBody, TypeRef,
};
use crate::sdk::codegen::case;
use crate::sdk::codegen::form::Form;

/// The types that give way to another whose token differs only in case.
#[derive(Default)]
pub struct CaseClashes {
    /// For each type that gives way, a reference to the one that takes its place.
    replacements: FxHashMap<ItemId, TypeRef>,
    /// The enums that give way to one with the same values, and so are not declared.
    dropped: FxHashSet<ItemId>,
}

impl CaseClashes {
    pub fn of(package: &Package) -> Self {
        let mut types: Vec<_> = package.types.iter().collect();
        types.sort_unstable_by_key(|named| &named.head.token);
        let mut clashes = Self::default();
        let mut firsts = FxHashMap::default();
        for named in types {
            let key: String = named.head.token.as_str().chars().map(case::upper).collect();
            let first: &NamedType = firsts.entry(key).or_insert(named);
            if first.head.id != named.head.id {
                let shape = Shape::Named { item: first.head.id, written: "".into() };
                clashes.replacements.insert(named.head.id, TypeRef::new(shape));
                if are_same_enum(first, named) {
                    clashes.dropped.insert(named.head.id);
                }
            }
        }
        clashes
    }

    pub fn drops(&self, item: ItemId) -> bool {
        self.dropped.contains(&item)
    }

    /// What a type is to the generator, which rewrites only the plainest spelling of a reference.
    pub fn form<'a>(&'a self, catalog: &Catalog, ty: &'a TypeRef) -> Form<'a> {
        if let Shape::Named { item, written } = &ty.shape
            && let Some(replacement) = self.replacements.get(item)
            && written.strip_prefix("#/types/") == Some(catalog.item(*item).head().token.as_str())
        {
            return Form::of(catalog, replacement);
        }
        Form::of(catalog, ty)
    }
}

/// Descriptions do not count.
fn are_same_enum(a: &NamedType, b: &NamedType) -> bool {
    let same = |(a, b): (&EnumValue, &EnumValue)| {
        (&a.name, &a.value, &a.deprecation_message) == (&b.name, &b.value, &b.deprecation_message)
    };
    match (&a.body, &b.body) {
        (
            TypeBody::Enum { underlying, values },
            TypeBody::Enum { underlying: other, values: others },
        ) => {
            (underlying, values.len(), &a.head.overlay) == (other, others.len(), &b.head.overlay)
                && values.iter().zip(others).all(same)
        }
        _ => false,
    }
}
