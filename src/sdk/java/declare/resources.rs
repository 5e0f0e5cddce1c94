//! A resource's class: its getters, its constructors and `get`.

use super::File;
use super::members::{Parameter, of_property, says, sentence};
use crate::schema::pulumi::{ItemId, Origin, Resource, Side};
use crate::sdk::codegen::properties;
use crate::sdk::java::plan::builder_of;
use crate::sdk::java::samples::Writer;
use crate::sdk::java::source::{Source, Variant};
use crate::sdk::java::types::Type;
use crate::sdk::java::{library, names};
use crate::sdk::{Decl, Provenance, Subject, Text};

const NAME: &str = "The name of the resource, unique among those of its type in the stack.";

pub fn class<'a>(mut file: File<'a>, item: ItemId) -> Decl<'a> {
    let resource = file.scope.catalog.resource(item);
    file.imports.reserve(&["ResourceType"]);
    let mut outputs = Vec::new();
    for property in properties::sorted(file.scope.catalog, item, Side::Output) {
        let mut ty = file.types(Variant::Output).property(&property.ty);
        if !property.required {
            file.imports.add(&library::NULLABLE);
        }
        file.imports.add_outermost_first(&ty);
        file.imports.reserve(&["Export"]);
        file.imports.add(&library::OUTPUT);
        if !property.required {
            file.imports.add(&library::OPTIONAL);
            file.imports.reserve(&["Codegen"]);
            ty = library::OPTIONAL.of(ty);
        }
        outputs.push((property, library::OUTPUT.of(ty)));
    }

    let (base, options) = match resource {
        Resource { is_provider: true, .. } => (library::PROVIDER, library::CUSTOM_OPTIONS),
        Resource { is_component: true, .. } => (library::COMPONENT, library::COMPONENT_OPTIONS),
        _ => (library::CUSTOM, library::CUSTOM_OPTIONS),
    };
    let options = options.in_full();
    let has_id = base != library::COMPONENT;
    let has_get = base == library::CUSTOM;
    let mut decl = file.header("public class", Some(base));
    decl.doc.text = Text::schema(&resource.head.description);
    decl.members = constructors(&mut file, resource, &options);
    if has_get {
        decl.members.push(get(&mut file, resource, &options));
    }
    for (property, ty) in outputs {
        let getter = file.method(&ty, names::resource_getter(&property.name), &[]);
        let getter = Decl { subject: Subject::Output(property), ..getter };
        let origin = Origin::property(item, Side::Output, &property.name);
        decl.members.push(of_property(getter, Some(origin), property));
    }
    decl.members.extend(inherited(&file, has_id));
    decl
}

fn constructors<'a>(file: &mut File<'a>, resource: &Resource, options: &Type<'a>) -> Vec<Decl<'a>> {
    let source = Source::Data(resource.head.id, Variant::Args);
    let args = Type::from(file.scope.item_class(source));
    // A class that has lost its name may have lost it to one without a builder.
    let builder = file.scope.plan.declared(source).map(|id| file.scope.symbol(builder_of(id)));
    file.imports.add(&args.class);
    file.imports.add(&library::NULLABLE);
    let needs_args = resource.inputs.iter().any(|input| input.required);
    let string = library::STRING.in_full();
    let parameters = [
        Parameter::new(&string, "name").says(NAME),
        Parameter {
            doc: sentence(
                "Its inputs, which you set on ",
                builder.as_ref().unwrap_or(&args.class),
                ".",
            ),
            ..Parameter::new(&args, "args").nullable(!needs_args)
        },
        options_parameter(options),
    ];
    let overload = |count: usize| {
        let mut call = Writer::new(file.scope.catalog);
        call.plain("new ").class(&file.class).plain("(\"example\"");
        for parameter in &parameters[1..count] {
            call.plain(", ").builder(&parameter.ty.class);
        }
        let constructor = file.constructor(file.class.name.clone(), &parameters[..count]);
        Decl { usage: Some(call.text + ")"), ..says(constructor, "Creates the resource.") }
    };
    (1..=parameters.len()).map(overload).collect()
}

fn get<'a>(file: &mut File<'a>, resource: &Resource, options: &Type<'a>) -> Decl<'a> {
    let state = resource.state.as_ref().map(|_| Source::Data(resource.head.id, Variant::State));
    let state = state.map(|state| Type::from(file.scope.item_class(state)));
    state.iter().for_each(|state| file.imports.add(&state.class));
    let string = library::STRING.in_full();
    let id = library::OUTPUT.of(library::STRING.in_full());

    let mut parameters = vec![
        Parameter::new(&string, "name").says(NAME),
        Parameter::new(&id, "id").says("The identifier that the provider has given the resource."),
    ];
    parameters.extend(state.iter().map(|state| {
        Parameter::new(state, "state").nullable(true).says("Properties that narrow the search.")
    }));
    parameters.push(options_parameter(options));
    let method = file.static_method(&file.class.clone().into(), "get", &parameters);
    says(method, "Reads a resource that already exists, without managing it.")
}

fn options_parameter<'p, 'a>(options: &'p Type<'a>) -> Parameter<'p, 'a> {
    let parameter = Parameter { word: "Options".into(), ..Parameter::new(options, "options") };
    parameter.nullable(true).says("How Pulumi manages the resource.")
}

fn inherited<'a>(file: &File<'a>, has_id: bool) -> impl Iterator<Item = Decl<'a>> {
    let known = Type::from(library::STRING);
    let output = library::OUTPUT.of(known.clone());
    let getter = |ty, name: &'static str, sentence| Decl {
        provenance: Provenance::Inherited,
        ..says(file.method(ty, name, &[]), sentence)
    };
    let id = has_id.then(|| getter(&output, "id", "The identifier that the provider gives it."));
    id.into_iter().chain([
        getter(&known, "pulumiResourceName", "Its name in the program."),
        getter(&known, "pulumiResourceType", "The token of its type."),
        getter(&output, "urn", "The name by which Pulumi knows it across deployments."),
    ])
}
