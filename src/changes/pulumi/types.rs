//! Compares type expressions, and puts them into words.

use rustc_hash::FxHashMap;

use super::direction::Direction;
use super::versions::Versions;
use crate::changes::findings::{Note, code};
use crate::schema::pulumi::{Item, ItemId, NamedType, Primitive, Shape, TypeBody, TypeRef};

impl Versions<'_> {
    /// A type may grow where programs give it, and shrink where they read it.
    pub fn type_change(&self, old: &TypeRef, new: &TypeRef, direction: Direction) -> Option<Note> {
        let grows = self.accepts(new, old);
        let shrinks = self.accepts(old, new);
        if grows && shrinks {
            return None;
        }
        let breaking = (direction.input && !grows) || (direction.output && !shrinks);
        let [mut before, mut after] = [old, new].map(|ty| self.describe(ty));
        if before == after {
            [before, after] = [old, new].map(|ty| self.describe_with(ty, &|item| self.token(item)));
        }
        let note = Note::changed(
            breaking,
            format!("changed type from {} to {}", code(before), code(after)),
        );
        // If the schema change is harmless, a signature that changes with it is news of its own.
        Some(Note { reshapes: breaking, ..note })
    }

    /// Whether every value of `narrow` is one of `wide`. The two are from different versions.
    fn accepts(&self, wide: &TypeRef, narrow: &TypeRef) -> bool {
        if let (Some(wide), Some(narrow)) = (map_values(wide), map_values(narrow)) {
            return self.accepts(wide, narrow);
        }
        match (&wide.shape, &narrow.shape) {
            (Shape::Any, _) => true,
            (Shape::Union(_), _) | (_, Shape::Union(_)) => self.accepts_members(wide, narrow),
            (Shape::Primitive(Primitive::Number), Shape::Primitive(Primitive::Integer)) => true,
            (Shape::Primitive(wide), Shape::Primitive(narrow)) => wide == narrow,
            (Shape::Primitive(wide), Shape::Named { item, .. }) => matches!(
                self.catalog.item(*item),
                Item::Type(NamedType { body: TypeBody::Enum { underlying, .. }, .. }) if underlying == wide
            ),
            (Shape::Array(wide), Shape::Array(narrow)) => self.accepts(wide, narrow),
            (Shape::Named { item: a, .. }, Shape::Named { item: b, .. }) if self.is_own(*a) => {
                a == b || self.counterpart(*a) == Some(*b)
            }
            (Shape::Asset, Shape::Asset | Shape::Archive)
            | (Shape::Archive, Shape::Archive)
            | (Shape::Json, Shape::Json)
            | (Shape::Unknown, Shape::Unknown) => true,
            (a, b) => {
                self.foreign_token(a).is_some_and(|token| Some(token) == self.foreign_token(b))
            }
        }
    }

    /// Most members accept only themselves, so they are looked up rather than tried one by one.
    fn accepts_members(&self, wide: &TypeRef, narrow: &TypeRef) -> bool {
        let key = |ty| {
            self.describe_with(ty, &|item| {
                if self.is_own(item) {
                    format!("{:?}", self.counterpart(item).map_or(item, |it| it.min(item)))
                } else {
                    self.token(item)
                }
            })
        };
        let by_key: FxHashMap<_, _> = members(wide).into_iter().map(|it| (key(it), it)).collect();
        let general: Vec<_> = by_key.values().filter(|member| accepts_others(member)).collect();
        members(narrow).into_iter().all(|member| {
            by_key.contains_key(&key(member)) || general.iter().any(|it| self.accepts(it, member))
        })
    }

    fn is_own(&self, item: ItemId) -> bool {
        [self.old.id, self.new.id].contains(&item.package)
    }

    fn token(&self, item: ItemId) -> String {
        self.catalog.item(item).head().token.to_string()
    }

    /// A type of another package goes by its token. `references` compares that package's versions.
    fn foreign_token<'s>(&'s self, shape: &'s Shape) -> Option<&'s str> {
        match shape {
            Shape::Named { item, .. } if !self.is_own(*item) => {
                Some(self.catalog.item(*item).head().token.as_str())
            }
            Shape::Unresolved(unresolved) => Some(unresolved.token.as_str()),
            _ => None,
        }
    }

    pub fn describe(&self, ty: &TypeRef) -> String {
        self.describe_with(ty, &|item| {
            if self.is_own(item) { self.subject(item) } else { self.token(item) }
        })
    }

    fn describe_with(&self, ty: &TypeRef, name: &dyn Fn(ItemId) -> String) -> String {
        let inner = |ty| self.describe_with(ty, name);
        match &ty.shape {
            Shape::Primitive(primitive) => primitive.name().into(),
            Shape::Any => "any".into(),
            Shape::Json => "json".into(),
            Shape::Asset => "asset".into(),
            Shape::Archive => "archive".into(),
            Shape::Unknown => "unknown".into(),
            Shape::Array(element) => format!("list<{}>", inner(element)),
            Shape::Map(element) => format!("map<{}>", inner(element)),
            Shape::Inline(object) => format!("map<{}>", inner(&object.element)),
            Shape::Union(union) => union.members.iter().map(inner).collect::<Vec<_>>().join(" | "),
            Shape::Named { item, .. } => name(*item),
            Shape::Unresolved(unresolved) => unresolved.token.to_string(),
        }
    }
}

/// The members of a union and of the unions among them, or else the type itself.
fn members(ty: &TypeRef) -> Vec<&TypeRef> {
    match &ty.shape {
        Shape::Union(union) => union.members.iter().flat_map(members).collect(),
        _ => vec![ty],
    }
}

fn accepts_others(ty: &TypeRef) -> bool {
    let mut has_one = false;
    ty.walk(&mut |ty| {
        has_one |=
            matches!(ty.shape, Shape::Any | Shape::Asset | Shape::Primitive(_) | Shape::Union(_));
    });
    has_one
}

fn map_values(ty: &TypeRef) -> Option<&TypeRef> {
    match &ty.shape {
        Shape::Map(element) => Some(element),
        Shape::Inline(object) => Some(&object.element),
        _ => None,
    }
}

/// How many levels of a type take only known values.
pub fn plain_levels(ty: &TypeRef) -> usize {
    let mut count = 0;
    ty.walk(&mut |ty| count += usize::from(ty.plain));
    count
}
