//! Whether every value that a provider may send belongs to just one member of a union.

use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::schema::pulumi::{
    Catalog, EnumValue, ItemId, Primitive, Property, Side, TypeBody, TypeRef,
};
use crate::sdk::codegen::form::Form;

/// Objects can hold one another so that the comparison grows exponentially, or runs very deep.
/// Past either limit they are taken to overlap.
const MAX_COMPARISONS: usize = 10_000;
const MAX_DEPTH: usize = 64;

pub fn is_distinct(catalog: &Catalog, members: &[TypeRef]) -> bool {
    let mut forms = Vec::new();
    let mut open: Vec<_> = members.iter().collect();
    while let Some(member) = open.pop() {
        match Form::of(catalog, member) {
            Form::Union(nested) => open.extend(nested),
            Form::Any | Form::Json | Form::Absent(_) => return false,
            form => forms.push(Values { form, constant: None }),
        }
    }
    forms.iter().enumerate().all(|(index, a)| {
        forms[..index].iter().all(|b| {
            !Comparison { catalog, open: Vec::new(), left: MAX_COMPARISONS }.overlap(*a, *b)
        })
    })
}

/// The values of a type, or the one that a constant leaves of them.
#[derive(Clone, Copy)]
struct Values<'a> {
    form: Form<'a>,
    constant: Option<&'a Value>,
}

/// An object, with another object or with the values of a map.
#[derive(Clone, Copy, PartialEq)]
enum Pair {
    Objects(ItemId, ItemId),
    Map(ItemId, *const TypeRef),
}

struct Comparison<'a> {
    catalog: &'a Catalog,
    /// The pairs around the one that is being compared.
    open: Vec<Pair>,
    left: usize,
}

impl<'a> Comparison<'a> {
    fn of_type(&self, ty: &'a TypeRef) -> Values<'a> {
        Values { form: Form::of(self.catalog, ty), constant: None }
    }

    fn of_property(&self, property: &'a Property) -> Values<'a> {
        Values { constant: property.constant.as_deref(), ..self.of_type(&property.ty) }
    }

    /// Whether some value belongs to both.
    fn overlap(&mut self, a: Values<'a>, b: Values<'a>) -> bool {
        use Form::{Absent, Any, Archive, Array, Asset, Enum, Json, Map, Object, Resource, Union};
        match (a.form, b.form) {
            (Union(members), _) => members.iter().any(|one| self.overlap(self.of_type(one), b)),
            (_, Union(_)) => self.overlap(b, a),
            (Any | Json | Absent(_), _) | (_, Any | Json | Absent(_)) => true,
            (Form::Primitive(x) | Enum(_, x), Form::Primitive(y) | Enum(_, y)) => {
                let is_number = |kind| matches!(kind, Primitive::Integer | Primitive::Number);
                (x == y || (is_number(x) && is_number(y))) && self.literals_overlap(a, b)
            }
            // Any two lists share the empty one, and so do maps.
            (Array(_), Array(_)) | (Map(_), Map(_)) | (Asset, Asset) | (Archive, Archive) => true,
            (Resource(x), Resource(y)) => x == y,
            (Object(x), Object(y)) => self.enter(Pair::Objects(x, y), |this| this.objects(x, y)),
            (Object(item), Map(element)) | (Map(element), Object(item)) => {
                self.enter(Pair::Map(item, element), |this| {
                    let mut required = this.fields(item).iter().filter(|field| field.required);
                    required
                        .all(|field| this.overlap(this.of_property(field), this.of_type(element)))
                })
            }
            _ => false,
        }
    }

    /// A value is finite, so a pair that can only overlap by overlapping itself does not.
    fn enter(&mut self, pair: Pair, compare: impl FnOnce(&mut Self) -> bool) -> bool {
        if self.open.contains(&pair) {
            return false;
        }
        if self.left == 0 || self.open.len() == MAX_DEPTH {
            return true;
        }
        self.left -= 1;
        self.open.push(pair);
        let overlaps = compare(self);
        self.open.pop();
        overlaps
    }

    /// A value has only the properties that its type declares, and may lack the optional ones.
    fn objects(&mut self, a: ItemId, b: ItemId) -> bool {
        let mut others: FxHashMap<_, _> =
            self.fields(b).iter().map(|field| (&field.name, field)).collect();
        let mut shared = Vec::new();
        for field in self.fields(a) {
            match others.remove(&field.name) {
                Some(other) if field.required || other.required => shared.push((field, other)),
                None if field.required => return false,
                _ => {}
            }
        }
        others.values().all(|other| !other.required)
            && shared.iter().all(|(a, b)| self.overlap(self.of_property(a), self.of_property(b)))
    }

    fn fields(&self, item: ItemId) -> &'a [Property] {
        self.catalog.item(item).properties(Side::Field)
    }

    fn literals_overlap(&self, a: Values<'a>, b: Values<'a>) -> bool {
        let (Some(a), Some(b)) = (self.literals(a), self.literals(b)) else { return true };
        let same = |x: &Value, y: &Value| x == y || (x.is_number() && x.as_f64() == y.as_f64());
        a.iter().any(|x| b.iter().any(|y| same(x, y)))
    }

    /// All values, if they can be listed.
    fn literals(&self, values: Values<'a>) -> Option<Vec<&'a Value>> {
        match (values.constant, values.form) {
            (Some(constant), _) => Some(vec![constant]),
            (None, Form::Enum(item, _)) => match &self.catalog.named_type(item).body {
                TypeBody::Enum { values, .. } => {
                    Some(values.iter().map(|EnumValue { value, .. }| value).collect())
                }
                _ => None,
            },
            _ => None,
        }
    }
}
