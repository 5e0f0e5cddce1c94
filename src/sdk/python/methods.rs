//! A resource's methods, and the classes inside it that hold their results.

use super::annotations::{Objects, Usage};
use super::plan::ItemPart;
use super::reach::Shape;
use super::scope::Scope;
use super::signature::Def;
use super::{classes, library, names};
use crate::schema::pulumi::{Catalog, Function, ItemId, Method, Origin, Resource, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::{Code, Decl, Kind, Provenance, Text};

/// The property that holds a plain result which is no object.
const SOLE_PROPERTY: &str = "res";

/// By name, each with its index.
pub fn sorted(resource: &Resource) -> Vec<(u32, &Method)> {
    let mut methods: Vec<_> = (0..).zip(&resource.methods).collect();
    methods.sort_unstable_by_key(|(_, method)| &method.name);
    methods
}

/// Without such a class a method returns `None`, whatever the schema says.
pub fn has_result_class(catalog: &Catalog, function: &Function) -> bool {
    properties::returned_object(catalog, function).is_some()
        || (function.returns_plain && matches!(function.returns, Returns::Value { .. }))
}

impl<'a> Scope<'a> {
    pub fn method(&self, class: &str, owner: ItemId, index: u32, method: &'a Method) -> Decl<'a> {
        let item = method.function;
        let function = self.catalog.function(method.function);
        let usage = Usage::new(Shape::Input, Objects::Class).without_literals();
        let mut def = Def::new(Kind::Method, names::snake(&method.name));
        for input in self.required_first(item, Side::Input) {
            let mut writer = def.keyword_parameter(&names::snake(&input.name));
            writer.plain(": ").ty(|code| self.annotate(code, input, !input.required, usage));
            writer.stands_for(Origin::property(item, Side::Input, &input.name), input);
            if !input.required {
                writer.default(" = ", "None");
            }
        }

        let result = names::method_result(&method.name);
        let part = ItemPart::MethodResult(index);
        let object = properties::returned_object(self.catalog, function);
        let outputs = object.map(|(item, side)| self.catalog.item(item).properties(side));
        let mut decl = def.returning(|code| match (outputs, &function.returns) {
            (Some([only]), _) if self.plan.settings.lift_single_results => {
                self.runtime_type(library::write(code, "pulumi.Output["), &only.ty);
                code.plain("]");
            }
            (Some(_), _) if function.returns_plain => self.link(code, &result, owner, part),
            (Some(_), _) => {
                library::write(code, "pulumi.Output[");
                self.link(code, &format!("{class}.{result}"), owner, part);
                code.plain("]");
            }
            (None, Returns::Value { ty, .. }) if function.returns_plain => {
                self.runtime_type(code, ty);
            }
            (None, _) => _ = code.keyword("None"),
        });
        decl.doc.text = Text::schema(&function.head.description);
        decl.deprecation = function.head.deprecation.as_deref().map(Into::into);
        decl.origin = Some(Origin::item(item));
        // By Python's custom it is private, so it is no part of the listed API.
        if decl.name.starts_with('_') {
            decl.provenance = Provenance::Synthetic;
        }
        decl
    }

    pub fn method_result(&self, path: &'a str, method: &'a Method) -> Decl<'a> {
        let function = self.catalog.function(method.function);
        let mut decl = self.result_class(path, &names::method_result(&method.name), function);
        if let (Returns::Value { ty, description }, []) = (&function.returns, &*decl.members) {
            let mut code = Code::new();
            self.annotate_type(code.name(SOLE_PROPERTY).plain(": "), ty, Usage::OUTPUT);
            let mut property = Decl::new(Kind::Property, SOLE_PROPERTY, code);
            property.doc.text = Text::schema(description);
            decl.members = vec![classes::result_constructor([SOLE_PROPERTY.into()]), property];
        }
        decl
    }
}
