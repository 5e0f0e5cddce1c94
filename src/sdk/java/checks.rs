//! Looks for [`flaws`] in the classes that the generator writes.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::packages::Packages;
use super::plan::Module;
use super::reach::{Reach, has_result};
use super::source::{Source, Variant};
use super::{flaws, names};
use crate::schema::pulumi::{Function, ItemId, ItemKind, Origin, Primitive, Side, TypeBody};
use crate::sdk::codegen::flaws::{Flaw, Flaws};
use crate::sdk::codegen::properties;

/// A search for flaws, with those noted so far.
pub struct Checks<'a> {
    reach: Reach<'a>,
    pub noted: Flaws,
}

impl<'a> Checks<'a> {
    /// Makes the checks that need neither the names of the classes nor the generator's release.
    pub fn run(reach: Reach<'a>, generated: &[Source], modules: &[Module]) -> Self {
        let mut checks = Self { reach, noted: Flaws::default() };
        for source in generated {
            match *source {
                Source::Enum(item) => checks.enum_values(item),
                source => checks.properties(source),
            }
        }
        checks.mentions(generated);
        modules.iter().for_each(|module| checks.functions(module));
        checks
    }

    fn note(&mut self, flaw: &'static Flaw, item: ItemId) {
        self.noted.note(flaw, Some(Origin::item(item)));
    }

    /// Two classes need one file. That may do no harm if both are empty and of one kind.
    pub fn same_file(&mut self, first: Option<Source>, second: Source) {
        let kind_if_empty = |source: Source| {
            let Source::Data(item, variant) = source else { return None };
            let properties = self.reach.catalog.item(item).properties(variant.side(item));
            let is_invoke_args = item.kind == ItemKind::Function && variant.is_input();
            let kind = if is_invoke_args { Variant::Plain } else { variant.of_members() };
            properties.is_empty().then_some(kind)
        };
        if first.and_then(kind_if_empty).is_none_or(|kind| Some(kind) != kind_if_empty(second)) {
            let item = second.item().or(first.and_then(Source::item));
            self.noted.note(&flaws::SAME_FILE, item.map(Origin::item));
        }
    }

    fn enum_values(&mut self, item: ItemId) {
        let body = &self.reach.catalog.named_type(item).body;
        let TypeBody::Enum { underlying, values } = body else { return };
        if *underlying == Primitive::Boolean {
            self.note(&flaws::BOOLEAN_ENUM, item);
        } else if values.iter().any(|value| names::is_unnameable(value, *underlying)) {
            self.note(&flaws::UNNAMEABLE_VALUE, item);
        } else {
            let names = values.iter().map(|value| names::enum_constant(value, *underlying).into());
            self.member_names(item, names);
        }
    }

    fn member_names<'n>(&mut self, item: ItemId, names: impl Iterator<Item = Cow<'n, str>>) {
        let mut seen = FxHashSet::default();
        for name in names {
            if !names::compiles(&name) {
                return self.note(&flaws::INVALID_NAME, item);
            } else if !seen.insert(name) {
                return self.note(&flaws::SAME_MEMBER, item);
            }
        }
    }

    fn properties(&mut self, source: Source) {
        let Some((item, side, variant)) = source.contents() else { return };
        let catalog = self.reach.catalog;
        let all = catalog.item(item).properties(side).iter();
        let all = all.filter(|property| properties::is_declared(catalog, item, side, property));
        let is_resource = matches!(source, Source::Resource(_));
        let getter = if is_resource { names::resource_getter } else { names::accessor };
        if all.clone().any(|one| getter(&one.name) != one.name || one.name.is_empty()) {
            self.member_names(item, all.clone().map(|one| getter(&one.name)));
        }

        let field = |property| names::identifier(names::chosen(property));
        let mut renamed = all.clone().filter(|one| names::chosen(one) != one.name);
        let Some(renamed) = renamed.find(|one| field(one) != names::identifier(&one.name)) else {
            return;
        };
        if variant == Variant::Output && !is_resource {
            // The getter reads the field by the property's own name.
            let origin = Origin::property(item, side, &renamed.name);
            self.noted.note(&flaws::RENAMED_OUTPUT, Some(origin));
        } else if variant.follows_chosen_names(item) {
            self.member_names(item, all.map(field));
        }
    }

    /// Whether each class that is mentioned is where the generator looks for it.
    fn mentions(&mut self, generated: &[Source]) {
        let reach @ Reach { catalog, package, .. } = self.reach;
        let declared = generated.iter().copied().filter(|source| reach.is_own_data(*source));
        let mut seen: FxHashSet<_> = declared.collect();
        let mut mentioned = Vec::new();
        for source in generated {
            reach
                .mentions_of(*source, &mut |one| mentioned.extend(seen.insert(one).then_some(one)));
        }
        let packages = Packages::of(package);
        for (source, item) in mentioned.into_iter().filter_map(|one| Some((one, one.item()?))) {
            // An SDK of CRDs has its own copies of Kubernetes' types.
            let owner = if package.is_by_crd2pulumi() { package } else { &catalog[item.package] };
            let theirs = Packages::of(owner);
            let actual = match source {
                Source::Data(..) => theirs.reference(catalog, source, item),
                Source::Enum(_) => theirs.declaration(catalog, item, ".enums"),
                _ => theirs.declaration(catalog, item, ""),
            };
            if reach.is_own_data(source) {
                self.note(&flaws::MISSING_OUTPUT, item);
            } else if packages.reference(catalog, source, item) != actual {
                self.note(&flaws::WRONG_PACKAGE, item);
            }
        }
    }

    /// An object among them is written both as an output and as a plain input, into one file.
    pub fn positional_inputs(&mut self, generated: &[Source]) {
        let reach @ Reach { catalog, package, .. } = self.reach;
        let is_meant = |one: &&Function| {
            one.positional.is_some() && one.receiver.is_none() && one.head.overlay.is_none()
        };
        if !package.functions.iter().any(|function| is_meant(&function)) {
            return;
        }
        // It may be spared if its module has already taken it as an output.
        let mut outputs = FxHashSet::default();
        for source in generated {
            if let Some((item, Side::Output, _)) = source.contents() {
                let module = &catalog.item(item).head().module;
                reach.mentions_of(*source, &mut |one| _ = outputs.insert((module, one.item())));
            }
        }
        for Function { head, inputs, .. } in package.functions.iter().filter(is_meant) {
            for input in inputs.iter().flat_map(|inputs| &inputs.properties) {
                reach.mentions(&input.ty, Variant::Config, &mut |one| {
                    if reach.is_own_data(one) && !outputs.contains(&(&head.module, one.item())) {
                        let origin = Origin::property(head.id, Side::Input, &input.name);
                        self.noted.note(&flaws::POSITIONAL_OBJECT, Some(origin));
                    }
                });
            }
        }
    }

    fn functions(&mut self, module: &Module) {
        let all = module.functions.iter().map(|id| self.reach.catalog.function(*id));
        let all: Vec<_> = all.filter(|function| function.head.overlay.is_none()).collect();
        for Function { head, .. } in &all {
            if !names::compiles(&names::function(&head.token)) {
                self.note(&flaws::INVALID_NAME, head.id);
            }
        }
        // At these lengths, the generator's names for `inputs` and `outputs` share their memory.
        let package = Packages::of(self.reach.package).of_module(&module.name, "");
        if matches!(package.split('.').count(), 6 | 7)
            && let Some(function) = all.iter().find(|function| function.inputs.is_some())
            && all.iter().any(|function| has_result(function))
        {
            self.note(&flaws::DEEP_PACKAGE, function.head.id);
        }
    }
}
