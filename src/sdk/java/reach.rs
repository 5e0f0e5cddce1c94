//! Which classes exist. An object type has only the variants that some other class mentions.

use rustc_hash::FxHashSet;

use super::case_clashes::CaseClashes;
use super::source::{Source, Variant};
use crate::schema::pulumi::{Catalog, Function, Head, ItemId, Package, Returns, TypeBody, TypeRef};
use crate::sdk::codegen::form::Form;
use crate::sdk::codegen::reach::Reached;
use crate::sdk::codegen::{properties, settings};

/// Finds the classes that a package's resources and functions lead to.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub clashes: &'a CaseClashes,
}

/// The classes of an SDK, by who writes them.
pub struct Classes {
    pub generated: Vec<Source>,
    /// Overlays, and the types that only they mention.
    pub hand_written: Vec<Source>,
}

/// A result with no properties is none, since the generator's tools drop an empty list of them.
pub fn has_result(function: &Function) -> bool {
    matches!(&function.returns, Returns::Object(object) if !object.properties.is_empty())
}

impl Reach<'_> {
    /// All classes but `Config` and those that hold functions.
    pub fn classes(self) -> Classes {
        let is_generated = |head: &Head| head.overlay.is_none();
        let mut settings = Vec::new();
        for variable in &self.package.config {
            self.mentions(&variable.ty, Variant::Config, &mut |source| settings.push(source));
        }
        settings.retain(|source| self.is_own_data(*source));

        // Each module has a queue that takes an object once as an output, in whichever package.
        // So in the module `config`, what `Config` has put among the inputs never reaches the outputs.
        let taken = settings.iter().filter_map(|source| source.item());
        let taken: FxHashSet<_> = taken.map(|item| Source::Data(item, Variant::Output)).collect();
        let mut in_config = self.roots(|head| is_generated(head) && head.module == "config");
        in_config.extend(settings);
        let elsewhere = self.roots(|head| is_generated(head) && head.module != "config");
        let mut generated = self.closure(elsewhere, &FxHashSet::default());
        generated.extend(self.closure(in_config, &taken));
        let mut seen = FxHashSet::default();
        generated.retain(|source| seen.insert(*source));

        let overlays =
            self.roots(|head| !is_generated(head) && settings::is_available(head, "java"));
        Classes { hand_written: self.closure(overlays, &seen), generated }
    }

    /// The classes that the chosen items have whether or not they are mentioned.
    fn roots(self, is_chosen: impl Fn(&Head) -> bool) -> Vec<Source> {
        let mut roots = Vec::new();
        for resource in properties::resources(self.package) {
            if is_chosen(&resource.head) {
                let id = resource.head.id;
                roots.extend([Source::Resource(id), Source::Data(id, Variant::Args)]);
                roots.extend(resource.state.as_ref().map(|_| Source::Data(id, Variant::State)));
            }
        }
        for function in &self.package.functions {
            if is_chosen(&function.head) && function.receiver.is_none() {
                let class = |variant| Source::Data(function.head.id, variant);
                if function.inputs.is_some() {
                    roots.extend([Variant::Args, Variant::Plain].map(class));
                }
                roots.extend(has_result(function).then(|| class(Variant::Output)));
            }
        }
        for named in self.package.types.iter().filter(|named| is_chosen(&named.head)) {
            if matches!(named.body, TypeBody::Enum { .. }) && !self.clashes.drops(named.head.id) {
                roots.push(Source::Enum(named.head.id));
            }
        }
        roots
    }

    /// These classes and all that they lead to, other than through those to be left out.
    fn closure(self, roots: Vec<Source>, left_out: &FxHashSet<Source>) -> Vec<Source> {
        let mut reached = Reached::new(roots);
        while let Some(source) = reached.next_to_follow() {
            self.mentions_of(source, &mut |other| {
                if self.is_own_data(other) && !left_out.contains(&other) {
                    reached.insert(other);
                }
            });
        }
        reached.iter().collect()
    }

    pub fn is_own_data(self, source: Source) -> bool {
        matches!(source, Source::Data(ItemId { package, .. }, _) if package == self.package.id)
    }

    /// Visits the generated classes, of any package, in the types of a class's properties.
    pub fn mentions_of(self, source: Source, visit: &mut impl FnMut(Source)) {
        let Some((item, side, variant)) = source.contents() else { return };
        for property in self.catalog.item(item).properties(side) {
            if properties::is_declared(self.catalog, item, side, property) {
                self.mentions(&property.ty, variant, visit);
            }
        }
    }

    /// The members of a union count even where it is written as `Object`.
    pub fn mentions(self, ty: &TypeRef, variant: Variant, visit: &mut impl FnMut(Source)) {
        match self.clashes.form(self.catalog, ty) {
            Form::Array(element) | Form::Map(element) => self.mentions(element, variant, visit),
            Form::Union(members) => {
                let is_enum = |ty| matches!(self.clashes.form(self.catalog, ty), Form::Enum(..));
                for member in members.iter().take_while(|ty| variant.is_input() || !is_enum(ty)) {
                    self.mentions(member, variant, visit);
                }
            }
            Form::Object(item) => visit(Source::Data(item, variant)),
            Form::Enum(item, _) => visit(Source::Enum(item)),
            Form::Resource(item) => visit(Source::Resource(item)),
            _ => {}
        }
    }
}
