//! The object that holds a module's functions, and the overloads of each.

use super::builders::builder_for;
use super::classes::description;
use super::files::FilePart;
use super::names::quoted;
use super::node::Node;
use super::reach::{Author, Variant};
use super::scope::Scope;
use super::signature::{self, Layer, Layered, Parameter};
use super::types::Type;
use crate::schema::pulumi::{Function, Item, Origin};
use crate::sdk::{Kind, Provenance, Text};

impl<'a> Scope<'a> {
    pub fn functions(self, name: &'a str, module: u32) -> Node<'a> {
        let mut members = Vec::new();
        for id in &self.plan.functions[module as usize] {
            let function = self.catalog.function(*id);
            let author =
                if function.head.overlay.is_some() { Author::Hand } else { Author::Generator };
            Self { author, ..self }.overloads(name, function, &mut members);
        }
        Node::new(Kind::Object, name, signature::opening("object", name)).with(members)
    }

    fn overloads(self, object: &str, function: &'a Function, members: &mut Vec<Node<'a>>) {
        let head = &function.head;
        let item = Item::Function(function);
        let name = head.token.name();
        let result = Type::Class(self.class(FilePart::Class(head.id, Variant::Output)));
        let result = function.declares_outputs.then(|| Layered::bare(&result));
        let overload = |parameters: &[Parameter<'_, 'a>], arguments: &str| {
            let binding = if result.is_some() { "val result = " } else { "" };
            let mut node = signature::function("suspend fun", name, parameters, result)
                .doc(Text::schema(&head.description))
                .deprecated(head.deprecation.as_deref())
                .usage(format!("{binding}{}.{}{arguments}", quoted(object), quoted(name)));
            node.decl.doc.returns = Text::schema(description(item, Variant::Output));
            node.decl.origin = Some(Origin::item(head.id));
            if self.author == Author::Hand {
                node.decl.provenance = Provenance::HandWritten;
            }
            node
        };
        let fields = self.fields(head.id, Variant::Plain);
        if fields.is_empty() {
            return members.push(overload(&[], "()"));
        }

        // A call shows the required inputs, or else the first.
        let mut shown: Vec<_> = fields.iter().filter(|field| field.required).collect();
        if shown.is_empty() {
            shown.push(&fields[0]);
        }
        let named = |name: &str, ty: &Type<'a>| format!("{} = {}", quoted(name), self.value(ty));
        let class = self.class(FilePart::Class(head.id, Variant::Plain));
        let arguments: Vec<_> = shown.iter().map(|field| named(&field.name, &field.ty)).collect();
        let arguments = format!("({}({}))", quoted(&class.name()), arguments.join(", "));
        members.push(
            overload(&[("argument", Layered::bare(&Type::Class(class)))], &arguments)
                .parameter(0, Text::schema(description(item, Variant::Plain))),
        );
        if self.author == Author::Hand {
            return;
        }

        // Unlike fields, these parameters keep any `$`.
        let parameters: Vec<_> = fields
            .iter()
            .map(|field| (field.property.name.as_str(), field.parameter_type(&[])))
            .collect();
        let arguments: Vec<_> =
            shown.iter().map(|field| named(&field.property.name, &field.ty)).collect();
        let mut spread = overload(&parameters, &format!("({})", arguments.join(", ")));
        spread.decl.overload = "values".into();
        members.push(fields.iter().enumerate().fold(spread, |spread, (position, field)| {
            spread.parameter(position, field.description())
        }));

        let builder = Type::Class(self.class(FilePart::Builder(head.id, Variant::Plain)));
        let lines: String =
            shown.iter().map(|field| format!("    {}\n", self.setter_call(field))).collect();
        members.push(
            overload(
                &[("argument", Layered::new(&[Layer::Lambda], &builder))],
                &format!(" {{\n{lines}}}"),
            )
            .parameter(0, builder_for(class)),
        );
    }
}
