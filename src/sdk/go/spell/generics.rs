//! Types in the variant of the SDK that uses generics.

use super::Scope;
use crate::schema::pulumi::TypeRef;
use crate::sdk::Code;
use crate::sdk::go::shapes::{Collection, Form};

impl<'a> Scope<'a> {
    pub(super) fn generic_input(
        &self,
        code: &mut Code<'a>,
        ty: &TypeRef,
        optional: bool,
        of_inputs: bool,
    ) {
        self.known(code, "pulumix.", "Input");
        self.generic_value(code.plain("["), ty, optional, of_inputs);
        code.plain("]");
    }

    /// Objects are always pointers here, and collections never.
    pub(super) fn generic_value(
        &self,
        code: &mut Code<'a>,
        ty: &TypeRef,
        optional: bool,
        of_inputs: bool,
    ) {
        match Form::collapsed(self.catalog, ty, false) {
            Form::Collection(collection, element) => {
                self.collection_prefix(code, collection);
                self.generic_value(code, element, false, of_inputs);
            }
            form => {
                code.plain(if optional || form.is_object() { "*" } else { "" });
                self.leaf(code, self.opaque_as_any(form), of_inputs);
            }
        }
    }

    pub(super) fn generic_output(&self, code: &mut Code<'a>, ty: &TypeRef, optional: bool) {
        let form = Form::collapsed(self.catalog, ty, false);
        let (container, element) = match form {
            Form::Object(_) if optional && self.lacks_pointer(form, false) => {
                return self.leaf(code.plain("*"), form, false);
            }
            Form::Collection(collection, element) => {
                let has_output = self.has_own_output(Form::collapsed(self.catalog, element, false));
                let container = match (collection, has_output) {
                    (Collection::Array, false) => "ArrayOutput",
                    (Collection::Array, true) => "GArrayOutput",
                    (Collection::Map, false) => "MapOutput",
                    (Collection::Map, true) => "GMapOutput",
                };
                (container, element)
            }
            _ if self.has_own_output(form) => ("GPtrOutput", ty),
            _ => ("Output", ty),
        };
        self.known(code, "pulumix.", container);
        code.plain("[");
        match (container, Form::of(self.catalog, ty), self.opaque_as_any(form)) {
            ("Output", Form::Union(_), Form::Any) if !optional => {
                code.plain("interface{}");
            }
            ("Output", Form::Absent(_), Form::Any) if !optional => self.leaf(code, form, false),
            ("Output", _, seen) if optional && !matches!(seen, Form::Any) => {
                self.element(code.plain("*"), element, "");
            }
            _ => self.element(code, element, ""),
        }
        if container.starts_with('G') {
            self.element(code.plain(", "), element, "Output");
        }
        code.plain("]");
    }

    /// Whether a container of this also names its output type.
    fn has_own_output(&self, form: Form<'_>) -> bool {
        form.is_object() || form.is_resource() || matches!(form, Form::Collection(..))
    }

    /// A name that the package mentions and never defines.
    fn opaque_as_any<'f>(&self, form: Form<'f>) -> Form<'f> {
        match form {
            Form::Absent(_) if !form.is_object() && !form.is_resource() => Form::Any,
            _ => form,
        }
    }

    /// A type without any pointer. The generator appends `suffix` even where no such type exists.
    fn element(&self, code: &mut Code<'a>, ty: &TypeRef, suffix: &str) {
        match self.opaque_as_any(Form::collapsed(self.catalog, ty, false)) {
            Form::Collection(collection, element) => {
                self.collection_prefix(code, collection);
                self.element(code, element, suffix);
            }
            form @ (Form::Object(_) | Form::Enum(..) | Form::Resource(_) | Form::Absent(_)) => {
                self.reference(code, form, |name| name.push_str(suffix));
            }
            form => {
                self.leaf(code, form, false);
                code.plain(suffix);
            }
        }
    }
}
