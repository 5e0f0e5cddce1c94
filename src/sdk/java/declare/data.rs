//! Input and output classes: their properties, their getters, and the ways to start a builder.

use super::File;
use super::members::{Parameter, of_property, says, sentence};
use crate::schema::pulumi::{Item, ItemId, ItemKind, Origin, Property, Returns};
use crate::sdk::codegen::properties;
use crate::sdk::java::plan::builder_of;
use crate::sdk::java::source::{Source, Variant};
use crate::sdk::java::types::{Class, Type};
use crate::sdk::java::{library, locate, names};
use crate::sdk::{Code, Decl, Kind, Link, Text};

/// A property of an input or output class, with its Java type.
pub struct DataField<'a> {
    pub property: &'a Property,
    pub origin: Origin<'a>,
    /// Apart from its being optional.
    pub ty: Type<'a>,
}

pub const START: &str = "Starts a builder.";
pub const DEFAULTS: &str = "An object whose properties are copied into it.";

impl<'a> File<'a> {
    /// The properties of a data class, with all that its file imports.
    pub fn fields(&mut self, item: ItemId, variant: Variant) -> Vec<DataField<'a>> {
        let side = variant.side(item);
        if !variant.is_input() {
            self.imports.reserve(&["CustomType"]);
        }
        let mut fields = Vec::new();
        for property in properties::sorted(self.scope.catalog, item, side) {
            let ty = self.types(variant.of_members()).property(&property.ty);
            if !property.required {
                self.imports.add(&library::NULLABLE);
            }
            if !variant.is_input() {
                self.imports.add_all(&ty);
            }
            fields.push(DataField {
                property,
                origin: Origin::property(item, side, &property.name),
                ty,
            });
        }
        if fields.iter().any(|field| field.property.required) {
            self.imports.reserve(&["MissingRequiredPropertyException"]);
        }
        if variant.is_input() {
            self.imports.reserve(&["Import"]);
        }
        for field in &fields {
            self.imports.add_all(&field.ty);
            if self.has_optional_getter(field, variant) {
                self.imports.add(&library::OPTIONAL);
            }
        }
        fields
    }

    /// An output class gives an empty list or map for one that is absent.
    fn has_optional_getter(&self, field: &DataField<'a>, variant: Variant) -> bool {
        !field.property.required
            && (variant.is_input() || !self.scope.form(&field.property.ty).is_collection())
    }

    /// The nested class, as its own file writes it.
    pub fn builder(&self) -> Type<'a> {
        let link = Some(Link::Id(builder_of(self.id)));
        Class {
            package: "".into(),
            name: "Builder".into(),
            link,
            is_guess: false,
            source: None,
            in_full: false,
        }
        .into()
    }
}

/// Whether a builder can start from another object.
pub fn can_copy(fields: &[DataField<'_>], variant: Variant) -> bool {
    !variant.is_input() || !fields.is_empty()
}

pub fn class<'a>(mut file: File<'a>, item: ItemId, variant: Variant) -> Decl<'a> {
    let fields = file.fields(item, variant);
    let base = match variant {
        Variant::Output | Variant::Config => None,
        Variant::Args | Variant::State if item.kind != ItemKind::Function => {
            Some(library::RESOURCE_ARGS)
        }
        _ => Some(library::INVOKE_ARGS),
    };
    let mut decl = file.header("public final class", base);
    decl.doc.text = description(&file, item, variant);

    let class_type = Type::from(file.class.clone());
    let builder = file.builder();
    if variant.is_input() {
        let mut code = Code::new();
        file.imports.write(code.keyword("public static final").plain(" "), &class_type);
        code.plain(" ").name("Empty");
        decl.members.push(says(Decl::new(Kind::Field, "Empty", code), "Has no property set."));
    }
    let start = file.static_method(&builder, "builder", &[]);
    decl.members.push(says(start, START));
    if can_copy(&fields, variant) {
        let defaults = Parameter::new(&class_type, "defaults").says(DEFAULTS);
        let copy = file.static_method(&builder, "builder", &[defaults]);
        decl.members.push(says(copy, START));
    }
    for field in fields {
        let is_optional = file.has_optional_getter(&field, variant);
        let ty = if is_optional { library::OPTIONAL.of(field.ty) } else { field.ty };
        let getter = file.method(&ty, names::accessor(&field.property.name), &[]);
        let getter = Decl { subject: variant.subject(field.property), ..getter };
        decl.members.push(of_property(getter, Some(field.origin), field.property));
    }
    decl
}

/// What the schema says, or else whose class this is.
fn description<'a>(file: &File<'a>, item: ItemId, variant: Variant) -> Text<'a> {
    let scope = file.scope;
    match scope.catalog.item(item) {
        Item::Type(named) => Text::schema(&named.head.description),
        Item::Resource(_) => {
            let start = match variant {
                Variant::State => "What is known of an existing ",
                _ => "The arguments of ",
            };
            sentence(start, &scope.item_class(Source::Resource(item)), ".")
        }
        Item::Function(function) => {
            let (object, start) = match &function.returns {
                Returns::Object(object) if !variant.is_input() => (Some(object), "The result of "),
                _ => (function.inputs.as_ref(), "The arguments of "),
            };
            let written = object.map_or("", |object| &object.description);
            match locate::target(scope.catalog, scope.plan, Origin::item(item)) {
                Some(target) if written.is_empty() => {
                    let ending = if variant == Variant::Plain { "Plain" } else { "" };
                    let end = format!(".{}{ending}.", target.member.unwrap_or_default());
                    sentence(start, &scope.symbol(target.symbol), &end)
                }
                _ => Text::schema(written),
            }
        }
    }
}
