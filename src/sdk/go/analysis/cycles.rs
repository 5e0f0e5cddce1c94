//! Required properties that form a cycle become optional, since no Go struct may hold itself.

use std::mem::replace;
use std::vec::IntoIter;

use rustc_hash::FxHashMap;

use super::by_token;
use crate::schema::pulumi::{Catalog, ItemId, Package, Side};
use crate::sdk::go::shapes::{Form, PropertyList, StructField};

/// For each object type on a cycle, the properties that became optional.
#[derive(Default)]
pub struct Loosened(FxHashMap<ItemId, Vec<String>>);

impl Loosened {
    pub fn fields<'a>(&self, catalog: &'a Catalog, list: PropertyList) -> Vec<StructField<'a>> {
        let mut fields = list.sorted(catalog);
        if let (Side::Field, Some(names)) = (list.side, self.0.get(&list.item)) {
            for field in &mut fields {
                field.optional |= names
                    .binary_search_by_key(&field.property.name.as_str(), String::as_str)
                    .is_ok();
            }
        }
        fields
    }

    fn add(&mut self, item: ItemId, property: &str) {
        self.0.entry(item).or_default().push(property.into());
    }
}

/// An object type on the path of the search.
struct Step<'a> {
    item: ItemId,
    /// Its required properties that are objects and have yet to be followed.
    edges: IntoIter<(&'a str, ItemId)>,
    /// The property of the step before that led here.
    via: &'a str,
    /// The least depth to which anything below leads back.
    back_to: usize,
}

pub fn loosen(catalog: &Catalog, package: &Package) -> Loosened {
    let step = |item: ItemId, via| {
        let required =
            PropertyList::fields_of(item).properties(catalog).iter().filter(|p| p.required);
        let mut edges: Vec<_> = required
            .filter_map(|property| match Form::of(catalog, &property.ty) {
                Form::Object(to) if to.package == package.id => Some((property.name.as_str(), to)),
                _ => None,
            })
            .collect();
        edges.sort_unstable();
        Step { item, edges: edges.into_iter(), via, back_to: usize::MAX }
    };
    let mut loosened = Loosened::default();
    let mut visited = vec![false; package.types.len()];
    // Zero also stands for the start of a path: the generator overlooks cycles through that.
    let mut depths = vec![0; package.types.len()];
    let mut path = Vec::new();
    for start in by_token(&package.types, |named| &named.head) {
        if !replace(&mut visited[start.head.id.index as usize], true) {
            path.push(step(start.head.id, ""));
        }
        while let Some(mut last) = path.pop() {
            let depth = path.len();
            let Some((property, to)) = last.edges.next() else {
                depths[last.item.index as usize] = 0;
                if let Some(before) = path.last_mut().filter(|_| last.back_to < depth) {
                    before.back_to = before.back_to.min(last.back_to);
                    loosened.add(before.item, last.via);
                }
                continue;
            };
            let target = to.index as usize;
            if depths[target] > 0 {
                last.back_to = last.back_to.min(depths[target]);
                loosened.add(last.item, property);
            }
            path.push(last);
            if !replace(&mut visited[target], true) {
                depths[target] = depth + 1;
                path.push(step(to, property));
            }
        }
    }
    loosened
}
