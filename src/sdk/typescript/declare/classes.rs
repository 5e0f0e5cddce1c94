//! A resource's class: its constructor, outputs and methods.

use super::signature::{self, Callable, property_head};
use crate::schema::pulumi::{ItemId, Origin, Property, Resource, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::codegen::settings::Compatibility;
use crate::sdk::typescript::identifiers;
use crate::sdk::typescript::library::{self, Library};
use crate::sdk::typescript::part::{MethodId, ModulePart, Usage};
use crate::sdk::typescript::types::{Speller, Type};
use crate::sdk::{Code, Decl, Kind, Provenance, Text};

const NAME: &str = "The resource's name, which is unique in its stack.";
const ID: &str = "The ID that the provider knows it by.";

pub fn class<'a>(speller: Speller<'a>, item: ItemId, name: &'a str) -> Decl<'a> {
    let catalog = &*speller.sdk.catalog;
    let resource = catalog.resource(item);
    let (base, options) = match resource {
        Resource { is_component: true, .. } => (library::COMPONENT, library::COMPONENT_OPTIONS),
        Resource { is_provider: true, .. } => (library::PROVIDER, library::RESOURCE_OPTIONS),
        _ => (library::CUSTOM, library::CUSTOM_OPTIONS),
    };
    let mut code = Code::new();
    base.write(
        code.keyword("class").plain(" ").name(name).plain(" ").keyword("extends").plain(" "),
    );
    let mut decl = Decl::new(Kind::Class, name, code);
    decl.doc.text = Text::schema(&resource.head.description);

    let class = Class { speller, resource, options };
    let members = &mut decl.members;
    members.push(class.constructor());
    let outputs = properties::sorted(catalog, item, Side::Output);
    members.extend(outputs.into_iter().map(|output| class.output(output)));
    members.extend(class.inherited());
    let mut methods: Vec<_> =
        MethodId::all(catalog, item).filter(|one| one.is_declared(catalog)).collect();
    methods.sort_by_key(|method| method.written_name(catalog));
    members.extend(methods.into_iter().map(|method| class.method(method)));
    if !resource.is_component && !resource.is_provider {
        members.extend(speller.sdk.settings(item.package).has_exists.then(|| class.exists()));
        members.push(class.get());
    }
    members.push(class.is_instance());
    decl
}

struct Class<'a> {
    speller: Speller<'a>,
    resource: &'a Resource,
    options: &'static Library,
}

impl<'a> Class<'a> {
    fn local(&self, part: fn(ItemId) -> ModulePart) -> Type {
        self.speller.local(part(self.resource.head.id))
    }

    fn is_kubernetes(&self) -> bool {
        self.speller.sdk.settings(self.speller.package).compatibility == Compatibility::Kubernetes
    }

    fn constructor(&self) -> Decl<'a> {
        let is_optional =
            self.is_kubernetes() || !self.resource.inputs.iter().any(|one| one.required);
        let mut callable = Callable::new(Kind::Constructor, "constructor");
        callable.parameter("name", false, &Type::STRING, NAME);
        callable.parameter("args", is_optional, &self.local(ModulePart::Args), "Its inputs.");
        self.add_options(&mut callable);
        callable.finish(None, Text::None)
    }

    fn add_options(&self, callable: &mut Callable<'a>) {
        let note = "Options such as its parent and what it depends on.";
        callable.parameter("opts", true, &Type::Library(self.options), note);
    }

    fn output(&self, output: &'a Property) -> Decl<'a> {
        let ty = self.speller.member(output, Usage::Output, false);
        let ty = if output.required || self.is_kubernetes() { ty } else { ty.or_undefined() };
        let origin = Origin::property(self.resource.head.id, Side::Output, &output.name);
        let head = property_head(&output.name, true);
        signature::property(origin, output, head, &ty.inside(library::OUTPUT))
    }

    /// The outputs that the base class has, unless the schema has its own.
    fn inherited(&self) -> Vec<Decl<'a>> {
        let all =
            [("id", library::ID, ID), ("urn", library::URN, "The name that Pulumi knows it by.")];
        let mut members = Vec::new();
        for (name, ty, sentence) in all.into_iter().skip(usize::from(self.resource.is_component)) {
            if !self.resource.outputs.iter().any(|output| output.name == name) {
                let ty = Type::Library(ty).inside(library::OUTPUT);
                let mut decl =
                    signature::typed(Kind::Property, name, property_head(name, true), &ty);
                decl.doc.text = Text::generated(sentence.to_owned());
                members.push(Decl { provenance: Provenance::Inherited, ..decl });
            }
        }
        members
    }

    fn get(&self) -> Decl<'a> {
        let mut callable = Callable::new(Kind::StaticMethod, "get");
        callable.parameter("name", false, &Type::STRING, NAME);
        self.add_lookup(&mut callable, Type::Library(library::ID));
        let sentence = "Reads a resource that already exists, without managing it.";
        callable.finish(Some(&self.local(ModulePart::Class)), Text::generated(sentence.to_owned()))
    }

    fn exists(&self) -> Decl<'a> {
        let mut callable = Callable::new(Kind::StaticMethod, "exists");
        self.add_lookup(&mut callable, Type::STRING);
        let result = Type::Keyword("boolean").inside(library::OUTPUT);
        let sentence = "Asks the provider whether it has a resource with this ID.";
        callable.finish(Some(&result), Text::generated(sentence.to_owned()))
    }

    fn add_lookup(&self, callable: &mut Callable<'a>, id: Type) {
        callable.parameter("id", false, &id.inside(library::INPUT), ID);
        if self.resource.state.is_some() {
            callable.parameter(
                "state",
                true,
                &self.local(ModulePart::State),
                "What else helps to find it.",
            );
        }
        self.add_options(callable);
    }

    fn is_instance(&self) -> Decl<'a> {
        let mut callable = Callable::new(Kind::StaticMethod, "isInstance");
        callable.parameter("obj", false, &Type::ANY, "");
        let sentence =
            "Tests for this class. Unlike instanceof, it works across copies of the SDK.";
        let mut decl = callable.finish(None, Text::generated(sentence.to_owned()));
        self.local(ModulePart::Class)
            .write(decl.signature.plain(": obj ").keyword("is").plain(" "));
        decl
    }

    fn method(&self, method: MethodId) -> Decl<'a> {
        let catalog = &*self.speller.sdk.catalog;
        let head = &catalog.function(method.function).head;
        let name = identifiers::camel(method.written_name(catalog));
        let mut callable = Callable::new(Kind::Method, identifiers::visible(&name).to_owned());
        let inputs = properties::sorted(catalog, method.function, Side::Input);
        if !inputs.is_empty() {
            let is_optional = !inputs.iter().any(|input| input.required);
            callable.parameter(
                "args",
                is_optional,
                &self.speller.local(ModulePart::MethodArgs(method)),
                "",
            );
        }
        let mut decl = callable.finish(Some(&self.result(method)), Text::schema(&head.description));
        decl.origin = Some(Origin::item(head.id));
        decl.deprecation = head.deprecation.as_deref().map(Into::into);
        decl
    }

    fn result(&self, method: MethodId) -> Type {
        let speller = self.speller;
        let catalog = &*self.speller.sdk.catalog;
        let function = catalog.function(method.function);
        let object = method.result(catalog).map(|(item, side)| catalog.item(item).properties(side));
        let lifts = speller.sdk.settings(speller.package).lifts_single_results;
        let ty = match (object, &function.returns) {
            (Some([only]), _) if lifts && !function.returns_plain => {
                let ty = speller.of(&only.ty, Usage::Output);
                if only.required { ty } else { ty.or_undefined() }
            }
            (Some(_), _) => speller.local(ModulePart::MethodResult(method)),
            (None, Returns::Value { ty, .. }) => speller.of(ty, Usage::Output),
            (None, _) => return Type::Keyword("void"),
        };
        ty.inside(if function.returns_plain { library::PROMISE } else { library::OUTPUT })
    }
}
