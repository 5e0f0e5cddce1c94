//! Which symbols each item of a schema gives rise to.

use super::{Candidate, nested};
use crate::schema::pulumi::{
    Catalog, EnumValue, Function, Head, ItemId, Package, Primitive, RECEIVER, Resource, Returns,
    Side, TypeBody, TypeRef,
};
use crate::sdk::go::analysis::{Analysis, Variants, by_token};
use crate::sdk::go::definition::{Definition, Subject, SubjectPart};
use crate::sdk::go::identifiers::{constant, title};
use crate::sdk::go::settings::Generics;
use crate::sdk::go::shapes::{Collection, PropertyList};
use crate::sdk::go::{Go, literals};

const COLLECTIONS: [Collection; 2] = [Collection::Array, Collection::Map];

/// All the symbols that a package asks for, before they are put in order.
pub struct Inventory<'a> {
    catalog: &'a Catalog,
    package: &'a Package,
    analysis: &'a Analysis,
    /// Whether the generic variant is being listed.
    generic: bool,
    pub entries: Vec<Candidate>,
    pub nested: Vec<TypeRef>,
    pub constants: Vec<Vec<(String, usize)>>,
}

/// A subject with its name and home.
#[derive(Clone, Copy)]
struct Stem<'a> {
    subject: Subject,
    name: &'a str,
    module: u32,
    origin: Option<ItemId>,
    hand_written: bool,
}

impl<'a> Inventory<'a> {
    pub fn take(go: &'a Go, package: &'a Package) -> Self {
        let mut inventory = Self {
            catalog: &go.catalog,
            package,
            analysis: go.analysis(package.id),
            generic: false,
            entries: Vec::new(),
            nested: Vec::new(),
            constants: Vec::new(),
        };
        let generics = inventory.analysis.settings.generics;
        if generics != Generics::Only {
            inventory.items();
            inventory.nested_collections();
        }
        if generics != Generics::None {
            inventory.generic = true;
            inventory.items();
        }
        inventory
    }

    fn items(&mut self) {
        let package = self.package;
        let has_provider = self.analysis.settings.has_provider;
        for resource in package.resources.iter().filter(|r| has_provider || !r.is_provider) {
            if let Some(stem) = self.stem(&resource.head, Subject::Resource) {
                self.resource(stem, resource);
            }
        }
        for function in package.functions.iter().filter(|function| function.receiver.is_none()) {
            if let Some(stem) = self.stem(&function.head, Subject::Function) {
                self.function(stem, function);
            }
        }
        for named in by_token(&package.types, |named| &named.head) {
            let head = &named.head;
            match (&named.body, self.stem(head, Subject::Object)) {
                (TypeBody::Object(_), Some(stem)) => self.object(stem, head.id),
                (TypeBody::Enum { underlying, values }, Some(stem)) => {
                    self.enumeration(Stem { subject: Subject::Enum(head.id), ..stem }, head.id);
                    self.constants(stem, head, *underlying, values);
                }
                _ => {}
            }
        }
        let module = self.analysis.names.module_at("config").unwrap_or_default();
        for (index, variable) in (0..).zip(&package.config) {
            let subject = Subject::Config(index);
            let name = &format!("Get{}", title(&variable.name));
            let stem = Stem { subject, name, module, origin: None, hand_written: false };
            self.add(stem, &[SubjectPart::Func]);
        }
    }

    /// `None` for an overlay that Go lacks.
    fn stem(&self, head: &Head, subject: fn(ItemId) -> Subject) -> Option<Stem<'a>> {
        let named = self.analysis.names.of(head.id);
        let has_go = |languages: &Vec<String>| {
            languages.is_empty() || languages.iter().any(|language| language == "go")
        };
        head.overlay.as_ref().is_none_or(has_go).then(|| Stem {
            subject: subject(head.id),
            name: &named.name,
            module: named.module,
            origin: Some(head.id),
            hand_written: head.overlay.is_some(),
        })
    }

    fn add(&mut self, stem: Stem<'_>, parts: &[SubjectPart]) {
        let Stem { subject, name, module, origin, hand_written } = stem;
        self.entries.extend(parts.iter().map(|&part| {
            let definition = Definition { subject, part, module, generic: self.generic };
            Candidate { name: part.name(name), definition, origin, hand_written }
        }));
    }

    fn add_if(&mut self, condition: bool, stem: Stem<'_>, parts: &[SubjectPart]) {
        if condition {
            self.add(stem, parts);
        }
    }

    fn resource(&mut self, stem: Stem<'_>, resource: &Resource) {
        self.add(
            stem,
            &[SubjectPart::Type, SubjectPart::New, SubjectPart::Args, SubjectPart::Output],
        );
        if !resource.is_provider && !resource.is_component {
            self.add(stem, &[SubjectPart::Get, SubjectPart::State]);
            self.add_if(self.analysis.settings.exists_functions, stem, &[SubjectPart::Exists]);
        }
        self.add_if(!self.generic, stem, &[SubjectPart::Input]);
        if self.analysis.settings.resource_containers && !resource.is_provider && !self.generic {
            for of in COLLECTIONS {
                let parts = [
                    SubjectPart::Collection,
                    SubjectPart::CollectionInput,
                    SubjectPart::CollectionOutput,
                ];
                self.add(stem, &parts.map(|part| part(of)));
            }
        }
        for (index, method) in (0..).zip(&resource.methods) {
            let function = self.catalog.function(method.function);
            let name = &format!("{}{}", stem.name, title(&method.name));
            let subject = Subject::Method(resource.head.id, index);
            let stem = Stem { subject, name, origin: Some(method.function), ..stem };
            let inputs =
                PropertyList { item: method.function, side: Side::Input }.properties(self.catalog);
            self.add_if(
                inputs.iter().any(|input| input.name != RECEIVER),
                stem,
                &[SubjectPart::Args],
            );
            let has_result = match PropertyList::result_of(self.catalog, function) {
                Some(result) => !self.analysis.lifts(self.catalog, result),
                None => function.returns_plain && !matches!(function.returns, Returns::Nothing),
            };
            let subject = Subject::MethodResult(resource.head.id, index);
            let stem = Stem { subject, name: &format!("{name}Result"), ..stem };
            self.add_if(has_result, stem, &[SubjectPart::Type, SubjectPart::Output]);
        }
    }

    fn function(&mut self, stem: Stem<'_>, function: &Function) {
        let has_args = function.inputs.is_some() && function.positional.is_none();
        self.add_if(function.has_direct_form, stem, &[SubjectPart::Func]);
        self.add_if(has_args, stem, &[SubjectPart::Args]);
        if !matches!(function.returns, Returns::Nothing) {
            self.add(stem, &[SubjectPart::OutputFunc]);
            self.add_if(has_args, stem, &[SubjectPart::OutputArgs]);
        }
        if let Some(result) = PropertyList::result_of(self.catalog, function) {
            let name = &format!("{}Result", stem.name);
            let stem = Stem { subject: Subject::Result(function.head.id), name, ..stem };
            self.add(stem, &[SubjectPart::Type, SubjectPart::Output]);
            if !self.generic {
                let mut variants = self.analysis.result_variants(self.catalog, function, result);
                (variants.array.input, variants.map.input) = (false, false);
                self.add_if(variants.pointer.output, stem, &[SubjectPart::PtrOutput]);
                self.collections(stem, self.unclaimed(stem, variants));
            }
        }
    }

    fn object(&mut self, stem: Stem<'_>, item: ItemId) {
        let variants = self.analysis.uses.of(item);
        self.add(stem, &[SubjectPart::Type]);
        self.add_if(variants.single.input, stem, &[SubjectPart::Args]);
        self.add_if(variants.single.output, stem, &[SubjectPart::Output]);
        if !self.generic {
            self.add_if(variants.single.input, stem, &[SubjectPart::Input]);
            self.add_if(variants.pointer.input, stem, &[SubjectPart::Ptr, SubjectPart::PtrInput]);
            self.add_if(variants.pointer.output, stem, &[SubjectPart::PtrOutput]);
            self.collections(stem, self.unclaimed(stem, variants));
        }
    }

    /// An object's array or map gives way to an item of its name.
    fn unclaimed(&self, stem: Stem<'_>, mut variants: Variants) -> Variants {
        let claimed = &self.analysis.names.module(stem.module).claimed;
        for of in COLLECTIONS {
            let sides = variants.collection(of);
            if sides.output && claimed.contains(&SubjectPart::Collection(of).name(stem.name)) {
                *sides = Default::default();
            }
        }
        variants
    }

    fn collections(&mut self, stem: Stem<'_>, mut variants: Variants) {
        for of in COLLECTIONS {
            let sides = *variants.collection(of);
            self.add_if(
                sides.input,
                stem,
                &[SubjectPart::Collection(of), SubjectPart::CollectionInput(of)],
            );
            self.add_if(sides.output, stem, &[SubjectPart::CollectionOutput(of)]);
        }
    }

    /// An enum has its pointer variants whether or not it is ever optional.
    fn enumeration(&mut self, stem: Stem<'_>, item: ItemId) {
        let variants = self.analysis.uses.of(item);
        self.add(stem, &[SubjectPart::Type]);
        if !self.generic {
            self.add_if(
                variants.single.input,
                stem,
                &[SubjectPart::Input, SubjectPart::Ptr, SubjectPart::PtrInput],
            );
            self.add_if(
                variants.single.output,
                stem,
                &[SubjectPart::Output, SubjectPart::PtrOutput],
            );
            self.collections(stem, variants);
        }
    }

    fn constants(&mut self, stem: Stem<'_>, head: &Head, of: Primitive, values: &[EnumValue]) {
        let name = |value| constant(stem.name, &literals::label(value, of), self.generic);
        let block = values.iter().map(name).zip(0..).collect();
        let subject = Subject::Constants(head.id, self.constants.len() as u32);
        self.constants.push(block);
        self.add(Stem { subject, ..stem }, &[SubjectPart::Constants]);
    }

    fn nested_collections(&mut self) {
        for ((module, name), element) in nested::elements(self.catalog, self.package, self.analysis)
        {
            let subject = Subject::Nested(self.nested.len() as u32);
            let origin = element.origin;
            self.nested.push(element.ty.clone());
            let stem = Stem { subject, name: &name, module, origin, hand_written: false };
            self.collections(stem, element.variants);
        }
    }
}
