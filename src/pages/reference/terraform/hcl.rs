//! The least HCL that a schema accepts, as `terraform fmt` would write it.

use std::fmt::Write;

use crate::schema::terraform::{
    Block, Category, Definition, Field, Nested, Nesting, Presence, Provider, Shape, Type,
};

/// Copies that `min_items` asks for are written until they add up to this, and then only counted.
const MAX_COPIED_BYTES: usize = 8 * 1024;

pub fn required_providers(provider: &Provider, version: Option<&semver::Version>) -> String {
    let source = provider.source.as_deref().map(|source| ("source".to_owned(), quoted(source)));
    // `~>` never matches a prerelease.
    let constraint = version.filter(|_| provider.is_alone_in_file).map(|version| match version {
        _ if !version.pre.is_empty() => version.to_string(),
        semver::Version { major: 0, minor, patch, .. } => format!("~> 0.{minor}.{patch}"),
        semver::Version { major, minor, .. } => format!("~> {major}.{minor}"),
    });
    let version = constraint.map(|constraint| ("version".to_owned(), quoted(&constraint)));
    let entry = block(&format!("{} =", provider.name), &aligned(source.into_iter().chain(version)));
    block("terraform", &block("required_providers", &entry))
}

pub fn minimal(provider: &Provider, definition: &Definition) -> String {
    let Definition { category, name, body, .. } = definition;
    let mut writer = Writer { room: MAX_COPIED_BYTES, copy: 1 };
    let head = format!("{} \"{name}\" \"example\"", category.keyword());
    // Terraform takes the start of a type for its provider's name, unless it is told.
    let is_implied = name.split('_').next() == Some(&provider.name) && *category != Category::List;
    let choice = if is_implied { String::new() } else { format!("provider = {}\n", provider.name) };
    let after = |first: String, rest: String| {
        if first.is_empty() || rest.is_empty() { first + &rest } else { format!("{first}\n{rest}") }
    };
    match category {
        Category::Provider => block(&format!("provider \"{name}\""), &writer.body(body)),
        Category::Resource | Category::DataSource | Category::Ephemeral => {
            block(&head, &after(choice, writer.body(body)))
        }
        Category::Action | Category::List => {
            let config = Some(writer.body(body)).filter(|config| !config.is_empty());
            block(&head, &after(choice, config.map(|it| block("config", &it)).unwrap_or_default()))
        }
        Category::Identity => {
            let identity = format!("identity = {}\n", writer.object(body));
            block("import", &after(choice, format!("to = {name}.example\n\n{identity}")))
        }
        Category::StateStore => {
            let provider_block = block(&format!("provider \"{}\"", provider.name), "");
            let store = block(
                &format!("state_store \"{name}\""),
                &after(provider_block, writer.body(body)),
            );
            block("terraform", &store)
        }
        Category::Function => {
            let arguments: Vec<_> = given(body).map(|field| writer.attribute(field)).collect();
            let call = format!("provider::{}::{name}({})", provider.name, arguments.join(", "));
            block("output \"example\"", &format!("value = {call}\n"))
        }
    }
}

/// `provider::aws::arn_parse(arn string) object({…})`.
pub fn signature(provider: &Provider, function: &Definition) -> String {
    let parameter = |field: &Field| {
        let dots = if field.presence == Presence::Variadic { "..." } else { "" };
        format!("{} {dots}{}", key(&field.name), field.type_name())
    };
    let parameters: Vec<_> = function.body.fields.iter().map(parameter).collect();
    let result = function.result.as_ref().map(Field::type_name).unwrap_or_default();
    format!("provider::{}::{}({}) {result}", provider.name, function.name, parameters.join(", "))
}

struct Writer {
    /// How many more bytes of copies may be written.
    room: usize,
    /// Which copy is being written. The elements of a set must differ.
    copy: u64,
}

fn given(block: &Block) -> impl Iterator<Item = &Field> {
    block.fields.iter().filter(|it| matches!(it.presence, Presence::Required | Presence::Member))
}

impl Writer {
    fn body(&mut self, body: &Block) -> String {
        let attributes = given(body).filter(|field| !matches!(field.shape, Shape::Block(_)));
        let mut text = aligned(attributes.map(|field| (key(&field.name), self.attribute(field))));
        for field in given(body) {
            let Shape::Block(nested) = &field.shape else { continue };
            let copies = self.copies(nested, |writer| {
                let label = match nested.nesting {
                    Nesting::Map => format!(" \"key{}\"", writer.copy),
                    _ => String::new(),
                };
                block(&(key(&field.name) + &label), &writer.body(&nested.body))
            });
            for copy in &copies {
                text.extend([if text.is_empty() { "" } else { "\n" }, copy]);
            }
            if (copies.len() as u64) < nested.min_items {
                _ = writeln!(text, "# At least {} of these are needed.", nested.min_items);
            }
        }
        text
    }

    fn copies(&mut self, nested: &Nested, write: impl Fn(&mut Self) -> String) -> Vec<String> {
        let outer = self.copy;
        let mut copies = vec![write(self)];
        while (copies.len() as u64) < nested.min_items && self.room >= copies[0].len() {
            self.room -= copies[0].len();
            self.copy += 1;
            copies.push(write(self));
        }
        self.copy = outer;
        copies
    }

    fn attribute(&mut self, field: &Field) -> String {
        match &field.shape {
            Shape::Value(ty) => self.value(ty),
            Shape::Nested(nested) | Shape::Block(nested) => {
                collection(nested.nesting, self.copies(nested, |it| it.object(&nested.body)))
            }
        }
    }

    fn object(&mut self, members: &Block) -> String {
        block("", &self.body(members)).trim().to_owned()
    }

    fn value(&mut self, ty: &Type) -> String {
        match ty {
            Type::String | Type::Any if self.copy == 1 => quoted("..."),
            Type::String | Type::Any => quoted(&format!("... {}", self.copy)),
            Type::Number => self.copy.to_string(),
            Type::Bool => (self.copy % 2 == 1).to_string(),
            Type::Collection(nesting, element) => collection(*nesting, vec![self.value(element)]),
            Type::Object(members) => self.object(members),
            Type::Tuple(elements) => {
                let values = elements.fields.iter().map(|element| self.attribute(element));
                collection(Nesting::List, values.collect())
            }
        }
    }
}

fn collection(nesting: Nesting, elements: Vec<String>) -> String {
    match nesting {
        Nesting::Single | Nesting::Group => elements.into_iter().next().unwrap_or_default(),
        Nesting::List | Nesting::Set => format!("[{}]", elements.join(", ")),
        Nesting::Map => {
            let entries = (1..).zip(elements).map(|(n, value)| (format!("key{n}"), value));
            block("", &aligned(entries)).trim().to_owned()
        }
    }
}

fn block(head: &str, body: &str) -> String {
    if body.is_empty() {
        return format!("{head} {{}}\n");
    }
    let mut text = format!("{head} {{\n");
    for line in body.lines() {
        text.extend([if line.is_empty() { "" } else { "  " }, line, "\n"]);
    }
    text + "}\n"
}

/// Assignments, with the signs of neighbouring one-line ones below each other.
fn aligned(assignments: impl Iterator<Item = (String, String)>) -> String {
    let assignments: Vec<_> = assignments.collect();
    let mut text = String::new();
    for run in assignments.chunk_by(|a, b| !a.1.contains('\n') && !b.1.contains('\n')) {
        let width = run.iter().map(|(name, _)| name.chars().count()).max().unwrap_or_default();
        for (name, value) in run {
            _ = writeln!(text, "{name:width$} = {value}");
        }
    }
    text
}

/// A name, in quotes unless it is an identifier.
fn key(name: &str) -> String {
    let is_identifier = name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-');
    if is_identifier { name.into() } else { quoted(name) }
}

fn quoted(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.replace("${", "$${").replace("%{", "%%{").chars() {
        match c {
            '"' | '\\' => escaped.extend(['\\', c]),
            _ if c.is_control() => escaped += &format!("\\u{:04x}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    format!("\"{escaped}\"")
}
