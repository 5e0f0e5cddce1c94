//! A function's direct form and `_output` form, and the awaitable result of the former.

use super::annotations::{Objects, Usage};
use super::plan::ItemPart;
use super::reach::Shape;
use super::scope::Scope;
use super::signature::{self, Def};
use super::{exports, library, names};
use crate::schema::pulumi::{Function, Origin, Property, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::{Code, Decl, Kind, Text};

const INPUT: Usage = Usage::new(Shape::Plain, Objects::Any).without_literals();
const OPTIONS_DOC: &str = "How Pulumi makes the call: its parent, provider and so on.";

impl<'a> Scope<'a> {
    pub fn function(&self, name: &'a str, function: &'a Function) -> Decl<'a> {
        let mut def =
            self.inputs(name, function, |code, input| self.annotate(code, input, true, INPUT));
        def.fixed("opts", "Optional[pulumi.InvokeOptions]", OPTIONS_DOC);
        let result = exports::result_class(self.catalog, function);
        let decl = def.returning(|code| match (result, &function.returns) {
            (Some(result), _) => {
                self.link(
                    code,
                    &format!("Awaitable{result}"),
                    function.head.id,
                    ItemPart::Awaitable,
                );
            }
            (None, Returns::Value { ty, .. }) => self.runtime_type(code, ty),
            (None, _) => _ = library::write(code, "Awaitable[None]"),
        });
        described(decl, function)
    }

    pub fn output_function(&self, name: &'a str, function: &'a Function) -> Decl<'a> {
        let mut def =
            self.inputs(name, function, |code, input| self.annotate_lifted(code, input, INPUT));
        let options = "Optional[Union[pulumi.InvokeOptions, pulumi.InvokeOutputOptions]]";
        def.fixed("opts", options, OPTIONS_DOC);
        let decl = def.returning(|code| {
            library::write(code, "pulumi.Output[");
            if let Some(result) = exports::result_class(self.catalog, function) {
                self.link(code, &result, function.head.id, ItemPart::Result);
            } else if let Returns::Value { ty, .. } = &function.returns {
                self.runtime_type(code, ty);
            }
            code.plain("]");
        });
        described(decl, function)
    }

    pub fn awaitable(&self, name: &'a str, function: &'a Function) -> Decl<'a> {
        let item = function.head.id;
        let result = exports::result_class(self.catalog, function).unwrap_or_default();
        let mut code = signature::class(name);
        self.link(code.plain("("), &result, item, ItemPart::Result);
        code.plain(")");
        let mut decl = Decl::new(Kind::Class, name, code);
        let opening = "A result that may also be awaited. Its properties are those of ";
        decl.doc.text = self.about(opening, &result, item, ItemPart::Result);
        decl
    }

    fn inputs(
        &self,
        name: &'a str,
        function: &'a Function,
        annotation: impl Fn(&mut Code<'a>, &Property),
    ) -> Def<'a> {
        let item = function.head.id;
        let mut def = Def::new(Kind::Function, name);
        for input in properties::sorted(self.catalog, item, Side::Input) {
            let origin = Origin::property(item, Side::Input, &input.name);
            def.input(&names::snake(&input.name), origin, input, |code| annotation(code, input));
        }
        def
    }
}

fn described<'a>(mut decl: Decl<'a>, function: &'a Function) -> Decl<'a> {
    decl.doc.text = Text::schema(&function.head.description);
    if let Returns::Value { description, .. } = &function.returns {
        decl.doc.returns = Text::schema(description);
    }
    decl
}
