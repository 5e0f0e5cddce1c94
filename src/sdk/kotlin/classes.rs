//! Data classes: the inputs and outputs of resources and functions, and object types.

use std::borrow::Cow;

use super::files::FilePart;
use super::node::Node;
use super::reach::Variant;
use super::scope::Scope;
use super::signature::{self, Layer, Layered, OUTPUT, Presence};
use super::types::{Class, Type};
use super::{exceptions, library, names, plan};
use crate::schema::pulumi::{Function, Item, ItemId, ItemKind, Origin, Property, Returns, Side};
use crate::sdk::{Kind, Subject, Text};

/// A property of a data class, with its Kotlin name and type.
pub struct DataProperty<'a> {
    pub name: Cow<'a, str>,
    pub ty: Type<'a>,
    pub required: bool,
    pub property: &'a Property,
    pub origin: Origin<'a>,
}

impl<'a> DataProperty<'a> {
    /// Its type as a parameter that may be left out unless it is required.
    pub fn parameter_type<'t>(&'t self, layers: &'t [Layer]) -> Layered<'t, 'a> {
        let presence = if self.required { Presence::Required } else { Presence::Optional };
        Layered { layers, core: &self.ty, presence }
    }

    pub fn description(&self) -> Text<'a> {
        Text::schema(&self.property.description)
    }
}

impl<'a> Scope<'a> {
    pub fn fields(self, item: ItemId, variant: Variant) -> Vec<DataProperty<'a>> {
        let side = match (item.kind, variant) {
            (ItemKind::Type, _) => Side::Field,
            (_, Variant::Output) => Side::Output,
            _ => Side::Input,
        };
        let class = self.class(FilePart::Class(item, variant));
        let optional = exceptions::optional_fields(class.package, class.stem, class.suffix);
        let field = |property: &'a Property| DataProperty {
            name: names::property(&property.name),
            ty: self.map_type(&property.ty, variant),
            // The generator ignores `requiredInputs`.
            required: property.required
                && item.kind != ItemKind::Resource
                && !optional.contains(&property.name.as_str()),
            property,
            origin: Origin::property(item, side, &property.name),
        };
        self.catalog.item(item).properties(side).iter().map(field).collect()
    }

    pub fn data_class(self, name: &'a str, item: ItemId, variant: Variant) -> Node<'a> {
        let part = FilePart::Class(item, variant);
        let class = self.class(part);
        let fields = self.fields(item, variant);
        let layers: &[Layer] = if variant == Variant::Wrapped { &[OUTPUT] } else { &[] };
        let parameters: Vec<_> =
            fields.iter().map(|field| (&*field.name, field.parameter_type(layers))).collect();

        let mut header =
            signature::opening(if fields.is_empty() { "class" } else { "data class" }, name);
        let in_header = (!fields.is_empty())
            .then(|| signature::write_parameters(&mut header, Some("val"), &parameters));
        let mut members = Vec::with_capacity(fields.len() + 2);
        let constructor = signature::constructor(name.into(), &parameters);
        members.push(constructor.deprecated(plan::deprecation(self.catalog, part)));
        members.extend(fields.iter().map(|field| {
            signature::property("val", field.name.clone(), field.parameter_type(layers))
                .doc(field.description())
                .subject(Subject::of(field.property, variant != Variant::Output))
                .stems_from(field.origin, field.property)
        }));
        if variant == Variant::Output {
            members.push(companion(class));
        } else {
            Layered::new(CONVERTIBLE, &Type::Java(class)).write(header.plain(" : "));
            members.push(to_java(class));
        }
        let description = description(self.catalog.item(item), variant);
        let mut class = Node::new(Kind::Class, name, header);
        class.decl.parameters = in_header;
        class.doc(Text::schema(description)).with(members)
    }
}

pub const CONVERTIBLE: &[Layer] = &[Layer::Generic(library::CONVERTIBLE)];

pub fn description(item: Item<'_>, variant: Variant) -> &str {
    match (item, variant) {
        (Item::Function(Function { returns, .. }), Variant::Output) => match returns {
            Returns::Object(object) => &object.description,
            Returns::Value { description, .. } => description,
            Returns::Nothing => "",
        },
        (Item::Function(function), _) => {
            function.inputs.as_ref().map_or("", |inputs| &inputs.description)
        }
        _ => &item.head().description,
    }
}

pub fn to_java(class: Class<'_>) -> Node<'_> {
    signature::function("open override fun", "toJava", &[], Some(Layered::bare(&Type::Java(class))))
}

pub fn companion(class: Class<'_>) -> Node<'_> {
    let java = Type::Java(class);
    let kotlin = Type::Class(class);
    let parameters = [("javaType", Layered::bare(&java))];
    let to_kotlin =
        signature::function("fun", "toKotlin", &parameters, Some(Layered::bare(&kotlin)));
    Node::new(Kind::Object, "Companion", signature::opening("object", "Companion"))
        .with(vec![to_kotlin])
}
