//! Which variants a type has: `Ptr`, `Array` and `Map` exist only where it is used that way.
//!
//! The generator walks from types, resources and functions, in that order, and enters a type once
//! for each [`Way`]. An input and a value of one type count as the same there, so the order matters.

use rustc_hash::{FxHashMap, FxHashSet};

use super::by_token;
use super::cycles::Loosened;
use crate::schema::pulumi::{
    Catalog, Function, ItemId, ItemKind, Package, Returns, Shape, Side, TypeBody, TypeRef,
};
use crate::sdk::go::settings::Settings;
use crate::sdk::go::shapes::{Collection, Form, PropertyList, innermost};

/// Whether a variant has an input type and an output type. An input brings its output.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sides {
    pub input: bool,
    pub output: bool,
}

impl Sides {
    fn add(&mut self, other: Self) {
        self.input |= other.input;
        self.output |= other.input || other.output;
    }
}

/// Which inputs and outputs a type has: for itself, a pointer, an array and a map.
#[derive(Debug, Clone, Copy, Default)]
pub struct Variants {
    pub single: Sides,
    pub pointer: Sides,
    pub array: Sides,
    pub map: Sides,
}

impl Variants {
    pub fn collection(&mut self, collection: Collection) -> &mut Sides {
        match collection {
            Collection::Array => &mut self.array,
            Collection::Map => &mut self.map,
        }
    }

    pub fn add_collections(&mut self, other: Self) {
        self.array.add(other.array);
        self.map.add(other.map);
    }
}

/// One use of a collection as the element of another.
pub struct Nested {
    pub ty: TypeRef,
    pub variants: Variants,
    pub among_inputs: bool,
}

/// How one package uses types, its own and others'.
#[derive(Default)]
pub struct Uses {
    variants: FxHashMap<ItemId, Variants>,
    /// The types that are inputs before any function is walked.
    resource_inputs: FxHashSet<ItemId>,
    /// Collections of named types that are themselves elements of collections. There are repeats.
    pub nested: Vec<Nested>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Way {
    optional: bool,
    input: bool,
    output: bool,
}

const OUTPUT: Way = Way { optional: false, input: false, output: true };

/// A type to enter. `as_input` says that it stands among inputs, where only `plain` levels are values.
struct Visit<'a> {
    ty: &'a TypeRef,
    as_input: bool,
    way: Way,
}

struct Walk<'a> {
    catalog: &'a Catalog,
    loosened: &'a Loosened,
    /// `generateExtraInputTypes`: every use counts as an input.
    extra: bool,
    entered: FxHashSet<(ItemId, Way)>,
    pending: Vec<Visit<'a>>,
    uses: Uses,
}

impl Uses {
    pub fn new(
        catalog: &Catalog,
        package: &Package,
        settings: &Settings,
        loosened: &Loosened,
    ) -> Self {
        let mut walk = Walk {
            catalog,
            loosened,
            extra: settings.extra_input_types,
            entered: FxHashSet::default(),
            pending: Vec::new(),
            uses: Self::default(),
        };
        if walk.extra {
            walk.every_collection(package);
        }
        for named in by_token(&package.types, |named| &named.head) {
            if matches!(named.body, TypeBody::Object(_)) || named.head.overlay.is_none() {
                walk.named(named.head.id, false, Way::default());
                walk.run();
            }
        }
        let resources = by_token(&package.resources[1..], |resource| &resource.head);
        for resource in std::iter::once(package.provider()).chain(resources) {
            for side in [Side::Input, Side::Output, Side::State] {
                let output = side == Side::Output;
                let way = Way { optional: resource.is_provider, input: false, output };
                walk.properties(PropertyList { item: resource.head.id, side }, !output, way);
                walk.run();
            }
        }
        let inputs = walk.entered.iter().filter(|(_, way)| way.input).map(|(item, _)| *item);
        walk.uses.resource_inputs = inputs.collect();
        if settings.function_variants {
            by_token(&package.functions, |f| &f.head).into_iter().for_each(|f| walk.function(f));
        }
        walk.uses
    }

    pub fn is_resource_input(&self, item: ItemId) -> bool {
        self.resource_inputs.contains(&item)
    }

    pub fn of(&self, item: ItemId) -> Variants {
        self.variants.get(&item).copied().unwrap_or_default()
    }
}

impl<'a> Walk<'a> {
    fn sides(&self, way: Way) -> Sides {
        Sides { input: way.input || self.extra, output: way.output }
    }

    fn function(&mut self, function: &'a Function) {
        let item = function.head.id;
        if matches!(function.returns, Returns::Nothing) && !self.extra {
            return;
        }
        self.properties(PropertyList { item, side: Side::Input }, true, Way::default());
        self.run();
        match &function.returns {
            Returns::Nothing => {}
            Returns::Object(_) => {
                // The result shares its entry with a type that happens to have its token.
                let token = format!("{}Result", function.head.token);
                let same_token = self.catalog[item.package].find(ItemKind::Type, &token);
                if self.entered.insert((same_token.unwrap_or(item), OUTPUT)) {
                    self.properties(PropertyList { item, side: Side::Output }, false, OUTPUT);
                }
            }
            Returns::Value { ty, .. } => {
                // A value that is no object arrives in a map.
                if PropertyList::result_of(self.catalog, function).is_none() {
                    self.element(ty, false, Collection::Map, self.sides(OUTPUT));
                }
                self.pending.push(Visit { ty, as_input: false, way: OUTPUT });
            }
        }
        self.run();
    }

    fn run(&mut self) {
        while let Some(Visit { ty, as_input, mut way }) = self.pending.pop() {
            if as_input && !ty.plain {
                (way.input, way.output) = (true, false);
            }
            match Form::of(self.catalog, ty) {
                Form::Object(item) | Form::Enum(item, _) => self.named(item, as_input, way),
                Form::Union(members) => {
                    self.pending.extend(members.iter().rev().map(|ty| Visit { ty, as_input, way }));
                }
                Form::Collection(collection, ty) => {
                    self.element(ty, as_input, collection, self.sides(way));
                    self.pending.push(Visit { ty, as_input, way: Way { optional: false, ..way } });
                }
                // A resource shares its entry with the type of the same token.
                Form::Resource(item) => {
                    let token = self.catalog.resource(item).head.token.as_str();
                    let same_token = self.catalog[item.package].find(ItemKind::Type, token);
                    self.entered.extend(same_token.map(|same_token| (same_token, way)));
                }
                _ => {}
            }
        }
    }

    fn named(&mut self, item: ItemId, as_input: bool, way: Way) {
        if self.entered.insert((item, way)) {
            self.mark(item, way.optional, self.sides(way));
            self.properties(PropertyList::fields_of(item), as_input, way);
        }
    }

    fn mark(&mut self, item: ItemId, optional: bool, sides: Sides) {
        let variants = self.uses.variants.entry(item).or_default();
        variants.single.add(sides);
        if optional {
            variants.pointer.add(sides);
        }
    }

    fn properties(&mut self, list: PropertyList, as_input: bool, mut way: Way) {
        let first = self.pending.len();
        for field in self.loosened.fields(self.catalog, list) {
            match Form::of(self.catalog, field.ty()) {
                Form::Primitive(_) => continue,
                // A plain object makes inputs of itself and of the properties that follow it.
                Form::Object(item) if field.ty().plain => {
                    self.mark(item, field.optional, Sides { input: true, output: false });
                    way.input = true;
                }
                _ => {}
            }
            let way = Way { optional: way.optional || field.optional, ..way };
            self.pending.push(Visit { ty: field.ty(), as_input, way });
        }
        self.pending[first..].reverse();
    }

    fn element(&mut self, ty: &TypeRef, among_inputs: bool, collection: Collection, sides: Sides) {
        match Form::of(self.catalog, ty) {
            Form::Object(item) | Form::Enum(item, _) => {
                let variants = self.uses.variants.entry(item).or_default();
                variants.single.add(sides);
                variants.collection(collection).add(sides);
            }
            Form::Collection(..) if sides.input || sides.output => {
                if let Shape::Named { .. } | Shape::Unresolved(_) =
                    innermost(self.catalog, ty).shape
                {
                    let mut variants = Variants::default();
                    variants.collection(collection).add(sides);
                    self.uses.nested.push(Nested { ty: ty.clone(), variants, among_inputs });
                }
            }
            _ => {}
        }
    }

    /// Gives inputs to each array and map that the schema mentions, even where no walk leads.
    fn every_collection(&mut self, package: &Package) {
        let properties = package.items().flat_map(|item| item.all_properties());
        let properties = properties.map(|(side, property)| (&property.ty, side != Side::Output));
        let results = package.functions.iter().filter_map(|function| match &function.returns {
            Returns::Value { ty, .. } => Some(ty),
            _ => None,
        });
        let values = package.config.iter().map(|variable| &variable.ty).chain(results);
        for (ty, among_inputs) in properties.chain(values.map(|ty| (ty, false))) {
            ty.walk(&mut |ty| {
                if let Form::Collection(collection, element) = Form::of(self.catalog, ty) {
                    self.element(
                        element,
                        among_inputs,
                        collection,
                        Sides { input: true, output: false },
                    );
                }
            });
        }
    }
}
