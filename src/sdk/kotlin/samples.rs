//! Short sample values and calls, which show how each overload is used.

use super::classes::DataProperty;
use super::enums::entry_name;
use super::library::{self, Library};
use super::names::quoted;
use super::scope::Scope;
use super::signature::{Layer, Layered};
use super::types::Type;

impl<'a> Scope<'a> {
    /// A call of the setter that takes this type.
    pub fn call(self, name: &str, ty: Layered<'_, 'a>) -> String {
        let mut text = String::with_capacity(96);
        text.push_str(&quoted(name));
        let (open, close) = if ty.layers == [Layer::Lambda] { (" ", "") } else { ("(", ")") };
        text.push_str(open);
        self.write_layered(&mut text, ty, 0);
        text + close
    }

    /// A call of the handiest setter of a field.
    pub fn setter_call(self, field: &DataProperty<'a>) -> String {
        self.call(&field.name, handiest(&field.ty))
    }

    pub fn value(self, ty: &Type<'a>) -> String {
        let mut text = String::new();
        self.write_value(&mut text, ty, 0);
        text
    }

    /// `nth` tells apart the two values of a `vararg`.
    fn write_layered(self, text: &mut String, ty: Layered<'_, 'a>, nth: usize) {
        match ty.peel() {
            None => self.write_value(text, ty.core, nth),
            Some((Layer::Lambda, _)) => text.push_str("{ /* … */ }"),
            Some((Layer::Vararg, inner)) => {
                self.write_layered(text, inner, 0);
                text.push_str(", ");
                self.write_layered(text, inner, 1);
            }
            Some((Layer::Pair, inner)) => {
                text.push_str(["\"key\" to ", "\"other\" to "][nth]);
                self.write_layered(text, inner, nth);
            }
            Some((Layer::Generic(class), inner)) => {
                text.push_str(if class == library::OUTPUT { "Output.of(" } else { "listOf(" });
                self.write_layered(text, inner, nth);
                text.push(')');
            }
        }
    }

    fn write_value(self, text: &mut String, ty: &Type<'a>, nth: usize) {
        let (open, inner) = match ty {
            Type::List(element) => ("listOf(", &**element),
            Type::Map(value) => ("mapOf(\"key\" to ", &**value),
            Type::Either(members) => (["Either.ofLeft(", "Either.ofRight("][nth], &members[nth]),
            Type::Library(class) => return text.push_str(literals(class)[nth]),
            Type::Enum(item, class) => {
                let values = self.enum_values(*item);
                let entry = values.get(nth).or(values.first()).map(entry_name).unwrap_or_default();
                return text.extend([&quoted(class.stem), ".", &quoted(&entry)]);
            }
            Type::Object { class, .. } | Type::Class(class) | Type::Java(class) => {
                return if quoted(class.stem).starts_with('`') {
                    text.extend([&quoted(&class.name()), "(/* … */)"])
                } else {
                    text.extend([class.stem, class.suffix, "(/* … */)"])
                };
            }
        };
        text.push_str(open);
        self.write_value(text, inner, nth);
        text.push(')');
    }
}

/// The parameter type of the setter that needs the least code.
pub fn handiest<'t, 'a>(ty: &'t Type<'a>) -> Layered<'t, 'a> {
    let is_object = |ty: &Type<'_>| matches!(ty, Type::Object { .. });
    match ty {
        Type::Object { .. } => Layered::new(&[Layer::Lambda], ty),
        Type::List(element) if is_object(element) => Layered::new(&[Layer::Lambda], element),
        Type::List(element) => Layered::new(&[Layer::Vararg], element),
        Type::Map(value) if is_object(value) => Layered::new(&[Layer::Pair, Layer::Lambda], value),
        Type::Map(value) => Layered::new(&[Layer::Pair], value),
        Type::Either(members) => Layered::bare(
            members.iter().find(|member| matches!(member, Type::Enum(..))).unwrap_or(&members[0]),
        ),
        _ => Layered::bare(ty),
    }
}

fn literals(class: &Library) -> [&'static str; 2] {
    match class.name {
        "Boolean" => ["true", "false"],
        "Int" => ["1", "2"],
        "Double" => ["1.0", "2.0"],
        "JsonElement" => ["JsonPrimitive(\"example\")", "JsonPrimitive(2)"],
        "AssetOrArchive" => ["FileAsset(\"file.txt\")", "FileArchive(\"folder\")"],
        "Archive" => ["FileArchive(\"folder\")", "FileArchive(\"other.zip\")"],
        _ => ["\"example\"", "\"another\""],
    }
}
