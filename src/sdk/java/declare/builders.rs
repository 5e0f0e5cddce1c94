//! The `Builder` inside each input and output class, with every overload of each setter.

use super::File;
use super::data::{DEFAULTS, DataField, START, can_copy};
use super::members::{Parameter, of_property, says, sentence};
use crate::schema::pulumi::ItemId;
use crate::sdk::java::samples::Writer;
use crate::sdk::java::source::Variant;
use crate::sdk::java::types::Type;
use crate::sdk::java::{library, names};
use crate::sdk::{Code, Decl, Kind};

pub fn class<'a>(mut file: File<'a>, item: ItemId, variant: Variant) -> Decl<'a> {
    let fields = file.fields(item, variant);
    let class_type = Type::from(file.class.clone());
    let builder = file.builder();
    let mut code = Code::new();
    code.keyword("public static final class").plain(" ").name("Builder");
    let mut decl = Decl::new(Kind::Class, "Builder", code);
    decl.doc.text = sentence("The builder of ", &file.class, ".");

    let members = &mut decl.members;
    members.reserve(3 * fields.len() + 3);
    members.push(says(file.constructor("Builder".into(), &[]), START));
    if can_copy(&fields, variant) {
        let defaults = Parameter::new(&class_type, "defaults").says(DEFAULTS);
        let copy = file.constructor("Builder".into(), &[defaults]);
        members.push(says(copy, START));
    }
    let effect = if variant.is_input() {
        "Makes the object. It throws if a required property has no value."
    } else {
        "Makes the object."
    };
    members.push(says(file.method(&class_type, "build", &[]), effect));

    let is_renamed = variant.follows_chosen_names(item);
    for field @ DataField { property, .. } in &fields {
        let chosen = if is_renamed { names::chosen(property) } else { &property.name };
        let name = names::accessor(if variant.is_input() { &property.name } else { chosen });
        for parameter in overloads(field, variant, &names::identifier(chosen)) {
            let mut call = Writer::new(file.scope.catalog);
            call.plain("builder.").plain(&name).plain("(").value(parameter.ty);
            call.plain(if parameter.varargs { " /* , … */)" } else { ")" });
            let setter = file.method(&builder, name.clone(), &[parameter]);
            let ty = setter.parameters.as_ref().map(|parameters| parameters.list[0].ty.clone());
            let setter =
                Decl { usage: Some(call.text), subject: variant.subject(property), ty, ..setter };
            members.push(of_property(setter, Some(field.origin), property));
        }
    }
    decl
}

/// The parameter of each setter of a property.
fn overloads<'p, 'a>(
    field: &'p DataField<'a>,
    variant: Variant,
    name: &'p str,
) -> Vec<Parameter<'p, 'a>> {
    let mut all = vec![Parameter::new(&field.ty, name).nullable(!field.property.required)];
    let value = field.ty.without_output();
    if field.ty.class == library::OUTPUT {
        all.push(Parameter::new(value, name));
    }
    if let Some([element]) = value.inside(&library::LIST) {
        let is_collection = element.class == library::LIST || element.class == library::MAP;
        if variant.is_input() || !is_collection {
            all.push(Parameter {
                varargs: true,
                word: "varargs".into(),
                ..Parameter::new(element, name)
            });
        }
    }
    if let Some(sides) = value.sides().filter(|_| variant.is_input()) {
        let share_name = sides[0].class.name == sides[1].class.name;
        all.extend(sides.map(|side @ Type { class, .. }| Parameter {
            word: if share_name {
                format!("{} {}", class.package, class.name).into()
            } else {
                class.name.as_ref().into()
            },
            ..Parameter::new(side, name)
        }));
    }
    all
}
