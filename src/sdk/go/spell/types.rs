//! Types in the SDK without generics: values, and the inputs and outputs that wrap them.

use super::Scope;
use crate::schema::pulumi::{Catalog, Primitive, TypeRef};
use crate::sdk::go::shapes::{Form, innermost};
use crate::sdk::{Code, Mark, Style};

/// A primitive's name in Go, and in the names of the core SDK.
pub fn primitive_names(primitive: Primitive) -> (&'static str, &'static str) {
    match primitive {
        Primitive::Boolean => ("bool", "Bool"),
        Primitive::Integer => ("int", "Int"),
        Primitive::Number => ("float64", "Float64"),
        Primitive::String => ("string", "String"),
    }
}

impl<'a> Scope<'a> {
    pub(super) fn argument(&self, code: &mut Code<'a>, ty: &'a TypeRef, optional: bool) {
        if ty.plain {
            self.value(code, ty, optional, true);
        } else {
            self.wrapper(code, ty, optional, true);
        }
    }

    /// With `of_inputs`, this is a plain level among inputs, and what it holds are inputs again.
    pub(super) fn value(
        &self,
        code: &mut Code<'a>,
        ty: &'a TypeRef,
        optional: bool,
        of_inputs: bool,
    ) {
        let form = Form::collapsed(self.catalog, ty, of_inputs);
        if form.is_resource() || (optional && !form.has_nil()) {
            code.plain("*");
        }
        match form {
            Form::Collection(collection, element) => {
                self.collection_prefix(code, collection);
                if of_inputs {
                    self.argument(code, element, false);
                } else {
                    self.value(code, element, false, false);
                }
            }
            Form::Any => {
                code.plain("interface{}");
            }
            _ => self.leaf(code, form, of_inputs),
        }
    }

    /// Anything but a collection, without its pointer.
    pub(super) fn leaf(&self, code: &mut Code<'a>, form: Form<'_>, of_inputs: bool) {
        match form {
            Form::Primitive(primitive) => self.known(code, "", primitive_names(primitive).0),
            Form::Asset => self.known(code, "pulumi.", "AssetOrArchive"),
            Form::Archive => self.known(code, "pulumi.", "Archive"),
            Form::Any | Form::Union(_) | Form::Collection(..) => self.known(code, "", "any"),
            _ => {
                let suffix = if of_inputs && form.is_object() { "Args" } else { "" };
                self.reference(code, form, |name| name.push_str(suffix));
            }
        }
    }

    /// An input or an output: one name, such as `pulumi.StringArrayMapInput` or `XPtrOutput`.
    pub(super) fn wrapper(&self, code: &mut Code<'a>, ty: &TypeRef, optional: bool, input: bool) {
        let form = Form::collapsed(self.catalog, ty, false);
        let mut pointer = optional && !form.has_nil();
        if pointer && self.lacks_pointer(form, input) {
            code.plain("*");
            pointer = false;
        }
        let end = match (pointer, input) {
            (true, true) => "PtrInput",
            (true, false) => "PtrOutput",
            (false, true) => "Input",
            (false, false) => "Output",
        };
        self.wrapper_named(
            code,
            ty,
            if matches!(form, Form::Any) && !input { "AnyOutput" } else { end },
        );
    }

    /// The name of what a type holds, then `Array` or `Map` for each level around that, then `end`.
    pub fn wrapper_named(&self, code: &mut Code<'a>, ty: &TypeRef, end: &str) {
        let suffix = |name: &mut String| {
            push_levels(self.catalog, ty, name);
            name.push_str(end);
        };
        let stem = match Form::collapsed(self.catalog, innermost(self.catalog, ty), false) {
            Form::Primitive(primitive) => primitive_names(primitive).1,
            Form::Asset => "AssetOrArchive",
            Form::Archive => "Archive",
            Form::Any => "",
            named => return self.reference(code, named, suffix),
        };
        let start = code.plain("pulumi.").text.len();
        suffix(&mut code.plain(stem).text);
        let style = Style::Link(self.library("pulumi."));
        code.marks.push(Mark { range: start..code.text.len(), style });
    }

    /// Whether this is a type of another package, whose SDK has no `Ptr` variant of it.
    pub(super) fn lacks_pointer(&self, form: Form<'_>, input: bool) -> bool {
        let sides = match form {
            Form::Object(item) => self.foreign_variants(item).map(|variants| variants.pointer),
            Form::Enum(item, _) => self.foreign_variants(item).map(|variants| variants.single),
            _ => None,
        };
        sides.is_some_and(|sides| !if input { sides.input } else { sides.output })
    }
}

fn push_levels(catalog: &Catalog, ty: &TypeRef, name: &mut String) {
    if let Form::Collection(collection, element) = Form::of(catalog, ty) {
        push_levels(catalog, element, name);
        name.push_str(collection.suffix());
    }
}
