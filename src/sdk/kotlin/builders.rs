//! The builders of input classes, with every overload of each setter.

use super::classes::DataProperty;
use super::files::FilePart;
use super::node::Node;
use super::reach::Variant;
use super::scope::Scope;
use super::signature::Layer::{self, Lambda, Pair, Vararg};
use super::signature::{self, LIST, Layered, OUTPUT, Presence};
use super::types::{Class, Type};
use crate::schema::pulumi::ItemId;
use crate::sdk::{Code, Kind, Subject, Text};

const SUSPEND: &str = "suspend fun";

impl<'a> Scope<'a> {
    pub fn builder(self, name: &'a str, item: ItemId, variant: Variant) -> Node<'a> {
        let fields = self.fields(item, variant);
        let mut setters = Vec::with_capacity(fields.len() * 3);
        for field in &fields {
            overloads(field, variant, |keywords, parameter, ty| {
                let setter =
                    signature::function(keywords, field.name.clone(), &[(parameter, ty)], None)
                        .parameter(0, field.description())
                        .usage(self.call(&field.name, ty))
                        .subject(Subject::Input(field.property))
                        .stems_from(field.origin, field.property);
                setters.push(setter);
            });
        }
        Node::new(Kind::Class, name, signature::opening("class", name))
            .doc(builder_for(self.class(FilePart::Class(item, variant))))
            .with(setters)
    }
}

pub fn builder_for(class: Class<'_>) -> Text<'_> {
    let mut sentence = Code::new();
    class.write(sentence.plain("Builder for "));
    sentence.plain(".");
    Text::generated(sentence)
}

/// Gives the keywords, parameter name and parameter type of each setter of a field.
fn overloads<'t, 'a>(
    field: &'t DataProperty<'a>,
    variant: Variant,
    mut emit: impl FnMut(&'static str, &'static str, Layered<'t, 'a>),
) {
    let presence = if field.required { Presence::Required } else { Presence::Nullable };
    emit(SUSPEND, "value", Layered { presence, ..Layered::bare(&field.ty) });

    let mut add = |keywords, parameter, layers: &'static [Layer], core| {
        emit(keywords, parameter, Layered::new(layers, core));
    };
    let wrapped = variant == Variant::Wrapped;
    if wrapped {
        add(SUSPEND, "value", &[OUTPUT], &field.ty);
    }
    match &field.ty {
        Type::Object { .. } => add(SUSPEND, "argument", &[Lambda], &field.ty),
        Type::List(element) => {
            add(SUSPEND, "values", &[Vararg], element);
            if wrapped {
                add(SUSPEND, "values", &[Vararg, OUTPUT], element);
                add(SUSPEND, "values", &[LIST, OUTPUT], element);
            }
            if let Type::Object { .. } = **element {
                add(SUSPEND, "argument", &[LIST, Lambda], element);
                add(SUSPEND, "argument", &[Vararg, Lambda], element);
                add(SUSPEND, "argument", &[Lambda], element);
            }
        }
        Type::Map(value) => {
            add("fun", "values", &[Vararg, Pair], value);
            if let Type::Object { .. } = **value {
                add(SUSPEND, "argument", &[Vararg, Pair, Lambda], value);
            }
        }
        Type::Either(members) => members.iter().for_each(|member| add("fun", "value", &[], member)),
        _ => {}
    }
}
