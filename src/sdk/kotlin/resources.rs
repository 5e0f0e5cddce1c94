//! A resource's class, its builder, its mapper and the functions that create it.

use super::builders::builder_for;
use super::files::FilePart;
use super::library::{self, Library};
use super::names::{self, quoted};
use super::node::Node;
use super::reach::Variant;
use super::scope::Scope;
use super::signature::{self, Layer, Layered, OUTPUT, Presence, function, property};
use super::types::{STRING, Type};
use crate::schema::pulumi::{ItemId, Origin, Primitive, Property, Resource, Shape, Side};
use crate::sdk::{Code, Kind, Provenance, Subject, Text};

const UNIQUE_NAME: &str = "The name of the resource, unique among those of its type in the stack.";

/// Whether a supertype has taken the name of an output.
pub fn is_reserved(resource: &Resource, name: &str) -> bool {
    match name {
        "urn" | "pulumiResourceName" | "pulumiResourceType" | "pulumiChildResources" => true,
        "javaResource" | "underlyingJavaResource" => true,
        "id" => resource.is_component,
        _ => false,
    }
}

/// The outputs that become properties. A provider keeps only its strings.
pub fn outputs(resource: &Resource) -> impl Iterator<Item = &Property> {
    let is_string = |output: &Property| match output.ty.shape {
        Shape::Primitive(primitive) => primitive == Primitive::String,
        Shape::Union(_) => false,
        _ => output.ty.underlying == Some(Primitive::String),
    };
    resource.outputs.iter().filter(move |output| {
        !is_reserved(resource, &output.name) && (!resource.is_provider || is_string(output))
    })
}

fn supertype(resource: &Resource) -> &'static Library {
    match resource {
        Resource { is_provider: true, .. } => library::PROVIDER,
        Resource { is_component: true, .. } => library::COMPONENT,
        _ => library::CUSTOM,
    }
}

fn inherited<'a>(resource: &Resource) -> impl Iterator<Item = Node<'a>> {
    let plain = Layered::bare(&STRING);
    let output = Layered::new(&[OUTPUT], &STRING);
    let children = Layered::new(&[Layer::Generic(library::SET)], &Type::Library(library::RESOURCE));
    let has_id =
        supertype(resource) == library::CUSTOM && outputs(resource).all(|o| o.name != "id");
    [
        ("pulumiChildResources", children, "The resources whose parent this is."),
        ("pulumiResourceName", plain, "The name given to this resource in the program."),
        ("pulumiResourceType", plain, "The token of this resource's type."),
        ("urn", output, "The name by which Pulumi knows this resource across deployments."),
    ]
    .into_iter()
    .chain(has_id.then_some((
        "id",
        output,
        "The identifier that the provider gives this resource.",
    )))
    .map(|(name, ty, doc)| property("val", name, ty).says(doc).provenance(Provenance::Inherited))
}

impl<'a> Scope<'a> {
    pub fn resource(self, name: &'a str, item: ItemId) -> Node<'a> {
        let resource = self.catalog.resource(item);
        let output = |output: &'a Property| {
            let core = self.map_type(&output.ty, Variant::Output);
            let presence = if output.required { Presence::Required } else { Presence::Nullable };
            let ty = Layered { layers: &[OUTPUT], core: &core, presence };
            property("val", names::property(&output.name), ty)
                .doc(Text::schema(&output.description))
                .subject(Subject::Output(output))
                .stems_from(Origin::property(item, Side::Output, &output.name), output)
        };
        let mut header = signature::opening("class", name);
        supertype(resource).write(header.plain(" : "));
        Node::new(Kind::Class, name, header)
            .doc(Text::schema(&resource.head.description))
            .with(outputs(resource).map(output).chain(inherited(resource)).collect())
    }

    pub fn resource_builder(self, name: &'a str, item: ItemId) -> Node<'a> {
        let is_component = self.catalog.resource(item).is_component;
        let options =
            if is_component { library::COMPONENT_OPTIONS } else { library::CUSTOM_OPTIONS };
        let [options, options_builder] = options.map(Type::Library);
        let args = Type::Class(self.class(FilePart::Class(item, Variant::Wrapped)));
        let args_builder = Type::Class(self.class(FilePart::Builder(item, Variant::Wrapped)));
        let block = |name: &'static str, builder: &Type<'a>, doc: &str| {
            function(
                "suspend fun",
                name,
                &[("block", Layered::new(&[Layer::Lambda], builder))],
                None,
            )
            .parameter(0, Text::generated(doc.to_owned()))
        };
        let members = vec![
            property(
                "var",
                "name",
                Layered { presence: Presence::Nullable, ..Layered::bare(&STRING) },
            ),
            property("var", "args", Layered::bare(&args)),
            property("var", "opts", Layered::bare(&options)),
            function("fun", "name", &[("value", Layered::bare(&STRING))], None)
                .parameter(0, Text::generated(UNIQUE_NAME.to_owned()))
                .usage("name(\"example\")".into()),
            block("args", &args_builder, "Sets the inputs of the resource.")
                .usage("args { /* … */ }".into()),
            block("opts", &options_builder, "Sets how Pulumi manages the resource.")
                .usage("opts { protect(true) }".into()),
        ];
        Node::new(Kind::Class, name, signature::opening("class", name))
            .doc(builder_for(self.class(FilePart::Resource(item))))
            .with(members)
    }

    pub fn mapper(self, name: &'a str, item: ItemId) -> Node<'a> {
        let resource = Type::Class(self.class(FilePart::Resource(item)));
        let mut header = signature::opening("object", name);
        Layered::new(&[Layer::Generic(library::MAPPER)], &resource).write(header.plain(" : "));
        let method = |name: &'static str, result: &Type<'a>| {
            let parameters =
                [("javaResource", Layered::bare(&Type::Library(library::JAVA_RESOURCE)))];
            function("open override fun", name, &parameters, Some(Layered::bare(result)))
        };
        let supports = method("supportsMappingOfType", &Type::Library(library::BOOLEAN));
        Node::new(Kind::Object, name, header).with(vec![method("map", &resource), supports])
    }

    pub fn factory(self, name: &'a str, item: ItemId) -> Node<'a> {
        let class = self.class(FilePart::Resource(item));
        let resource = Type::Class(class);
        let builder = Type::Class(self.class(FilePart::ResourceBuilder(item)));
        let parameters =
            [("name", Layered::bare(&STRING)), ("block", Layered::new(&[Layer::Lambda], &builder))];
        let creates = |ending: &str| {
            let mut sentence = Code::new();
            class.write(sentence.plain("Creates the resource "));
            sentence.plain(ending);
            Text::generated(sentence)
        };
        let overload = |keywords: &str, count: usize| {
            function(keywords, name, &parameters[..count], Some(Layered::bare(&resource)))
                .parameter(0, Text::generated(UNIQUE_NAME.to_owned()))
                .deprecated(self.catalog.resource(item).head.deprecation.as_deref())
        };
        let call = format!("val resource = {}(\"example\")", quoted(name));
        let with_block = overload("suspend fun", 2)
            .doc(creates("."))
            .parameter(1, builder_for(class))
            .usage(format!("{call} {{\n    args {{ /* … */ }}\n}}"));
        let without = overload("fun", 1).doc(creates(" with no inputs.")).usage(call);
        Node::new(Kind::Overloads, name, with_block.decl.signature.clone())
            .doc(creates("."))
            .with(vec![with_block, without])
    }
}
