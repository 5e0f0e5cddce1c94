//! Writes a schema's types as annotations.

use serde_json::Value;

use super::reach::Shape;
use super::scope::Scope;
use super::{library, names, references, unions};
use crate::schema::pulumi::{ItemId, Primitive, Property, Section, TypeRef, Unresolved};
use crate::sdk::codegen::form::Form;
use crate::sdk::{Code, Style};

/// What stands for an object type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objects {
    Class,
    /// Its TypedDict, as in another TypedDict.
    Dict,
    /// Any form of it, as in the parameters of a resource or function.
    Any,
}

/// Where an annotation stands.
#[derive(Clone, Copy)]
pub struct Usage {
    pub shape: Shape,
    pub objects: Objects,
    /// Whether a constant is narrowed to its `Literal`.
    pub literals: bool,
}

impl Usage {
    pub const OUTPUT: Self = Self::new(Shape::Output, Objects::Class);

    pub const fn new(shape: Shape, objects: Objects) -> Self {
        Self { shape, objects, literals: true }
    }

    pub const fn without_literals(self) -> Self {
        Self { literals: false, ..self }
    }

    fn wraps(self, ty: &TypeRef) -> bool {
        self.shape == Shape::Input && !ty.plain
    }
}

impl<'a> Scope<'a> {
    /// The annotation of a property, which `optional` lets be absent.
    pub fn annotate(&self, code: &mut Code<'a>, property: &Property, optional: bool, usage: Usage) {
        let ty = &property.ty;
        let release = &self.plan.settings.release;
        let is_key = optional && usage.objects == Objects::Dict;
        let wrapped = usage.wraps(ty) && !self.is_any(ty);
        let inside = optional && usage.wraps(ty) && release.optional_inside_input;
        let old_key = is_key && inside && !release.dicts_in_optional_keys;
        let usage = if old_key { Usage { objects: Objects::Class, ..usage } } else { usage };

        let layers = [
            ("NotRequired[", is_key),
            ("Optional[", (optional && !is_key && !(inside && wrapped)) || (old_key && !wrapped)),
            ("pulumi.Input[", wrapped),
            ("Optional[", inside && wrapped),
        ];
        let layers = layers.iter().filter(|(_, applies)| *applies);
        layers.clone().for_each(|(opening, _)| _ = library::write(code, opening));
        match self.literal(property).filter(|_| usage.literals && release.literal_constants) {
            Some(value) => {
                library::write(code, "Literal[").marked(&[&value], Style::Literal).plain("]");
            }
            None => self.unwrapped(code, ty, usage, usage.wraps(ty)),
        }
        layers.for_each(|_| _ = code.plain("]"));
    }

    /// The annotation of a parameter of `f_output`: the plain one, as an optional input once more.
    pub fn annotate_lifted(&self, code: &mut Code<'a>, property: &Property, usage: Usage) {
        let (opening, closing) = if property.required && self.is_any(&property.ty) {
            ("Optional[", "]")
        } else if self.plan.settings.release.optional_inside_input {
            ("pulumi.Input[Optional[", "]]")
        } else {
            ("Optional[pulumi.Input[", "]]")
        };
        self.annotate(library::write(code, opening), property, !property.required, usage);
        code.plain(closing);
    }

    pub fn annotate_type(&self, code: &mut Code<'a>, ty: &TypeRef, usage: Usage) {
        if usage.wraps(ty) && !self.is_any(ty) {
            self.unwrapped(library::write(code, "pulumi.Input["), ty, usage, true);
            code.plain("]");
        } else {
            self.unwrapped(code, ty, usage, false);
        }
    }

    /// The coarse type that a result is checked against when a program runs.
    pub fn runtime_type(&self, code: &mut Code<'a>, ty: &TypeRef) {
        let name = match Form::of(self.catalog, ty) {
            Form::Resource(item) => return self.resource_name(code, item),
            Form::Absent(absent) if absent.section != Section::Types => {
                return self.absent(code, absent, Usage::OUTPUT);
            }
            Form::Primitive(primitive) | Form::Enum(_, primitive) => library::primitive(primitive),
            Form::Array(_) => "list",
            Form::Asset => library::ASSET,
            Form::Archive => library::ARCHIVE,
            _ => "dict",
        };
        library::write(code, name);
    }

    /// A type without an `Input` of its own. One that is `in_input` spares a union's members theirs.
    fn unwrapped(&self, code: &mut Code<'a>, ty: &TypeRef, usage: Usage, in_input: bool) {
        let mut collection = |opening, element| {
            self.annotate_type(library::write(code, opening), element, usage);
            code.plain("]");
        };
        match Form::of(self.catalog, ty) {
            Form::Array(element) => collection("Sequence[", element),
            Form::Map(element) => collection("Mapping[str, ", element),
            Form::Primitive(primitive) => _ = library::write(code, library::primitive(primitive)),
            Form::Any | Form::Json => _ = library::write(code, "Any"),
            Form::Asset => _ = library::write(code, library::ASSET),
            Form::Archive => _ = library::write(code, library::ARCHIVE),
            Form::Enum(item, _) => self.enum_name(code, item),
            Form::Resource(item) => self.resource_name(code, item),
            Form::Object(item) if usage.objects == Objects::Any => {
                self.any_form(code, item, usage.shape);
            }
            Form::Object(item) => {
                self.object(code, item, usage.shape, usage.objects == Objects::Dict);
            }
            Form::Absent(absent) => self.absent(code, absent, usage),
            Form::Union(members) => match self.collapsed(ty, members, usage) {
                Some(name) => _ = library::write(code, name),
                None => self.union(code, members, usage, in_input),
            },
        }
    }

    fn any_form(&self, code: &mut Code<'a>, item: ItemId, shape: Shape) {
        let settings = &self.plan.settings;
        // An SDK of CRDs counts Kubernetes' types as its own.
        let is_own = item.package == self.package.id || self.package.is_by_crd2pulumi();
        if !is_own || !settings.has_dicts {
            self.object(library::write(code, "pulumi.InputType["), item, shape, false);
        } else {
            self.object(library::write(code, "Union["), item, shape, false);
            self.object(code.plain(", "), item, shape, true);
            let is_output =
                self.sdk.plan(item.package).reach[item.index as usize].has(Shape::Output);
            if is_output && settings.release.output_class_as_input {
                self.object(code.plain(", "), item, Shape::Output, false);
            }
        }
        code.plain("]");
    }

    fn absent(&self, code: &mut Code<'a>, absent: &Unresolved, usage: Usage) {
        let Some((package, _)) = &absent.package else {
            library::write(code, "Any");
            return;
        };
        let name = references::guess(absent, package, usage.shape);
        if absent.section == Section::Types && usage.objects == Objects::Any {
            library::write(code, "pulumi.InputType[").guess(&name).plain("]");
        } else {
            code.guess(&name);
        }
    }

    /// The one type that stands for an output's union, unless a value tells its members apart.
    fn collapsed(&self, ty: &TypeRef, members: &[TypeRef], usage: Usage) -> Option<&'static str> {
        if usage.shape != Shape::Output {
            return None;
        }
        for member in members {
            if let Form::Enum(_, primitive) = Form::of(self.catalog, member) {
                return Some(library::primitive(primitive));
            }
        }
        let is_kept =
            self.plan.settings.release.output_unions && unions::is_distinct(self.catalog, members);
        (!is_kept).then(|| ty.underlying.map_or("Any", library::primitive))
    }

    fn union(&self, code: &mut Code<'a>, members: &[TypeRef], usage: Usage, in_input: bool) {
        let mut written: Vec<Code<'a>> = Vec::new();
        for member in members {
            let mut text = Code::new();
            if in_input {
                self.unwrapped(&mut text, member, usage, false)
            } else {
                self.annotate_type(&mut text, member, usage)
            }
            if written.iter().all(|earlier| earlier.text != text.text) {
                written.push(text);
            }
        }
        if let [only] = written.as_slice() {
            code.append(only);
            return;
        }
        library::write(code, "Union[");
        for (index, member) in written.iter().enumerate() {
            code.plain(if index > 0 { ", " } else { "" }).append(member);
        }
        code.plain("]");
    }

    /// Whether an input's annotation is just `Any`, which needs no `Input` to take an output.
    fn is_any(&self, ty: &TypeRef) -> bool {
        match Form::of(self.catalog, ty) {
            Form::Any | Form::Json => true,
            Form::Absent(absent) => absent.package.is_none(),
            Form::Union(members) => members.iter().all(|member| self.is_any(member)),
            _ => false,
        }
    }

    /// A constant's value, if `Literal` can hold it, which it cannot for a `float`.
    fn literal(&self, property: &Property) -> Option<String> {
        match (property.constant.as_deref()?, Form::of(self.catalog, &property.ty)) {
            (Value::Bool(value), Form::Primitive(Primitive::Boolean)) => {
                Some(names::boolean(*value).into())
            }
            (Value::Number(value), Form::Primitive(Primitive::Integer)) => {
                value.as_f64().map(|value| value.to_string())
            }
            (Value::String(value), Form::Primitive(Primitive::String)) => Some(names::repr(value)),
            _ => None,
        }
    }
}
