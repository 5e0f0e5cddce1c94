//! Enum classes and the names of their entries.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::classes::{CONVERTIBLE, companion, to_java};
use super::files::FilePart;
use super::library;
use super::node::Node;
use super::scope::Scope;
use super::signature::{self, Layer, Layered, function, property};
use super::types::{STRING, Type};
use crate::schema::pulumi::{EnumValue, ItemId, TypeBody};
use crate::sdk::{Code, Kind, Provenance, Subject, Text};

const DIGITS: [&str; 10] =
    ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

const JAVA_KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile while";

impl<'a> Scope<'a> {
    pub fn enum_values(self, item: ItemId) -> &'a [EnumValue] {
        match &self.catalog.named_type(item).body {
            TypeBody::Enum { values, .. } => values,
            _ => &[],
        }
    }

    pub fn enum_class(self, name: &'a str, item: ItemId) -> Node<'a> {
        let class = self.class(FilePart::Enum(item));
        let enum_type = Type::Class(class);
        let java = Type::Java(class);
        let mut header = signature::opening("enum class", name);
        Layered::new(&[Layer::Generic(library::ENUM)], &enum_type).write(header.plain(" : "));
        Layered::new(CONVERTIBLE, &java).write(header.plain(", "));

        let inherited = [
            property("val", "name", Layered::bare(&STRING)).says("The name of this entry."),
            property("val", "ordinal", Layered::bare(&Type::Library(library::INT)))
                .says("The position of this entry, from zero."),
        ];
        let synthetic = [
            property(
                "val",
                "entries",
                Layered::new(&[Layer::Generic(library::ENUM_ENTRIES)], &enum_type),
            )
            .says("All entries, in the order of their declaration."),
            function(
                "fun",
                "valueOf",
                &[("value", Layered::bare(&STRING))],
                Some(Layered::bare(&enum_type)),
            )
            .says("Returns the entry with exactly this name, and throws if there is none."),
            function(
                "fun",
                "values",
                &[],
                Some(Layered::new(&[Layer::Generic(library::ARRAY)], &enum_type)),
            )
            .says("Returns a new array of all entries, in the order of their declaration."),
        ];
        let mut members = vec![
            companion(class),
            property("val", "javaValue", Layered::bare(&java)),
            to_java(class),
        ];
        members.extend(inherited.map(|member| member.provenance(Provenance::Inherited)));
        members.extend(synthetic.map(|member| member.provenance(Provenance::Synthetic)));

        let mut seen = FxHashSet::default();
        for value in self.enum_values(item) {
            let name = entry_name(value);
            if seen.insert(name.clone()) {
                let mut code = Code::default();
                code.name(&name);
                let entry = Node::new(Kind::Entry, name, code)
                    .subject(Subject::Value(value))
                    .doc(Text::schema(value.description.as_deref().unwrap_or_default()))
                    .deprecated(value.deprecation_message.as_deref());
                members.push(entry);
            }
        }
        let description = &self.catalog.named_type(item).head.description;
        Node::new(Kind::Enum, name, header).doc(Text::schema(description)).with(members)
    }
}

fn written_name(value: &EnumValue) -> Option<&str> {
    value.name.as_deref().or(value.value.as_str())
}

fn is_identifier_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Whether the generator can name the entry.
pub fn has_usable_name(value: &EnumValue) -> bool {
    written_name(value).is_some_and(|name| {
        let lone_symbol =
            name.chars().count() == 1 && name != "*" && !name.chars().all(is_identifier_part);
        !lone_symbol && name.chars().any(|c| c != '-')
    })
}

pub fn entry_name(value: &EnumValue) -> String {
    let written = written_name(value)
        .map_or_else(|| Cow::Owned(Value::to_string(&value.value)), Cow::Borrowed);
    let mut valid = match written.as_bytes() {
        b"*" => return "Asterisk".into(),
        [digit @ b'0'..=b'9'] => return DIGITS[usize::from(digit - b'0')].into(),
        _ if written.starts_with(char::is_numeric) => String::from("_"),
        _ => String::new(),
    };
    let kept = written.chars().filter(|c| *c != '-');
    valid.extend(kept.map(|c| if is_identifier_part(c) { c } else { '_' }));
    if valid.is_empty() {
        return "Empty".into();
    }
    if valid.starts_with(char::is_lowercase) && JAVA_KEYWORDS.split(' ').any(|word| word == valid) {
        valid.push('_');
    }
    let mut name = String::with_capacity(valid.len());
    for c in valid.chars() {
        match name.chars().next_back() {
            None | Some('$') => name.push(title_case(c)),
            Some('_') if c == '_' => {}
            Some(_) => name.push(c),
        }
    }
    name
}

/// A letter whose capital is several letters stays as it is.
fn title_case(c: char) -> char {
    let mut capitals = c.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(c) } else { c }
}
