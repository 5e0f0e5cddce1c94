//! A program that uses a resource or calls a function, in the manner of Pulumi's own examples: each
//! package has an alias, since a provider's names often clash with those of .NET.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde_json::Value as Json;

use super::class::{Class, Variant};
use super::library::{self, Library};
use super::naming::Naming;
use super::types::{Speller, Type};
use super::{CSharp, LANGUAGE, identifiers};
use crate::schema::pulumi::{Item, ItemId, Primitive, Returns, Section, Shape, TypeBody};
use crate::sdk::skeleton::{self, Assignment, Example, Sample, Value};

/// An alias of one of these names would hide, or clash with, what a skeleton needs.
const RESERVED: &str = "Pulumi System Microsoft Archive AssetOrArchive Deployment FileArchive \
    FileAsset ImmutableArray InputJson JsonDocument";

pub fn write(sdk: &CSharp, item: ItemId, example: Example<'_>) -> Option<String> {
    let plan = sdk.plan(item.package);
    let (class, args, variable) = match sdk.catalog.item(item) {
        // These have no `Invoke` that takes an object of arguments.
        Item::Function(function)
            if function.positional.is_some() || matches!(function.returns, Returns::Nothing) =>
        {
            return None;
        }
        Item::Function(_) => (Class::Function(item), Class::InvokeArgs(item), "result"),
        _ => (Class::Resource(item), Class::ResourceArgs(item), "example"),
    };
    plan.declared(class).filter(|symbol| !plan.planned(*symbol).hand_written)?;
    let naming = sdk.naming(item.package);
    let ty = Type::qualified(naming.namespace(class), naming.name(class), Some(class));
    let mut program = Program { sdk, naming, usings: BTreeSet::new(), aliases: BTreeMap::new() };

    let call = if let Example::Lookup(id) = example {
        format!("{}.Get(\"example\", \"{id}\")", program.ty(&ty))
    } else {
        let chosen = skeleton::of(&sdk.catalog, item, example);
        let mut lines = program.fields(args, &chosen.inputs);
        lines.extend(chosen.remark().map(|remark| format!("// {remark}")));
        let object = initializer("new()", &lines);
        let owner = program.ty(&ty);
        match class {
            Class::Function(_) if lines.is_empty() => format!("{owner}.Invoke()"),
            Class::Function(_) => format!("{owner}.Invoke({object})"),
            _ => format!("new {owner}(\"example\", {object})"),
        }
    };

    let mut usings: Vec<_> = program.usings.into_iter().collect();
    usings.sort_by_key(|namespace| !namespace.starts_with("System"));
    let mut text = String::new();
    for namespace in usings {
        let _ = writeln!(text, "using {namespace};");
    }
    for (alias, namespace) in program.aliases {
        let _ = writeln!(text, "using {alias} = {namespace};");
    }
    Some(format!("{text}\nvar {variable} = {call};").trim_start().into())
}

struct Program<'a> {
    sdk: &'a CSharp,
    naming: Naming<'a>,
    usings: BTreeSet<&'static str>,
    aliases: BTreeMap<String, String>,
}

impl Program<'_> {
    /// The assignments in a class's initializer. Its package decides their names and types.
    fn fields(&mut self, class: Class, fields: &[Assignment<'_>]) -> Vec<String> {
        let Some(item) = class.item() else { return Vec::new() };
        let naming = self.sdk.naming(item.package);
        let speller = Speller::new(&naming, class);
        let assign = |Assignment { property, sample }: &Assignment<'_>| {
            let name = as_code(&class.member_name(naming.catalog, naming.package, property));
            format!("{name} = {},", self.value(&speller, sample, &speller.member(property)))
        };
        fields.iter().map(assign).collect()
    }

    /// An expression that converts to `ty`.
    fn value(&mut self, speller: &Speller<'_, '_>, mut sample: &Sample<'_>, ty: &Type) -> String {
        while let Value::Union(first) = &sample.value {
            sample = first;
        }
        let (generic, arguments) = match ty {
            Type::Nullable(inner) => return self.value(speller, sample, inner),
            Type::Named(_) => return self.named(sample, ty),
            Type::Library(library, arguments) => (*library, arguments.as_slice()),
        };
        match (generic.name, &sample.value, arguments) {
            ("Input" | "InputUnion", _, [first, ..]) => {
                let value = self.value(speller, sample, first);
                // C# applies only one conversion by itself.
                match first {
                    Type::Library(inner, _) if inner.name.starts_with("Input") => {
                        format!("({}){value}", self.ty(first))
                    }
                    _ => value,
                }
            }
            ("Union", _, [first, _]) => {
                format!("{}.FromT0({})", self.ty(ty), self.value(speller, sample, first))
            }
            (_, Value::List(inner) | Value::Map(inner), [.., element]) => {
                let value = self.value(speller, inner, element);
                self.collection(generic, ty, element, &value)
            }
            // A union of more than two.
            ("object", value, _) if !matches!(value, Value::Any) => {
                self.value(speller, sample, &speller.known(sample.ty, false))
            }
            _ => self.simple(generic, &sample.value),
        }
    }

    fn collection(&mut self, kind: &Library, ty: &Type, element: &Type, value: &str) -> String {
        let one_line = |entry: String| {
            if entry.contains('\n') {
                initializer("new()", &[entry + ","])
            } else {
                format!("new() {{ {entry} }}")
            }
        };
        match kind.name {
            "ImmutableArray" => {
                self.usings.insert(kind.namespace);
                format!("ImmutableArray.Create<{}>({value})", self.ty(element))
            }
            "ImmutableDictionary" => format!("{}.Empty.Add(\"key\", {value})", self.ty(ty)),
            "InputMap" | "Dictionary" => one_line(format!("[\"key\"] = {value}")),
            // `Add` could not tell one object from a list of them.
            "InputList" if *element == library::OBJECT.into() => {
                let input = self.ty(&element.clone().inside(library::INPUT));
                one_line(format!("({input}){value}"))
            }
            _ => one_line(value.into()),
        }
    }

    fn named(&mut self, sample: &Sample<'_>, ty: &Type) -> String {
        let name = self.ty(ty);
        match &sample.value {
            Value::Object(item, fields) if !fields.is_empty() => {
                let lines = self.fields(Class::Object(*item, Variant::Args), fields);
                initializer(&format!("new {name}"), &lines)
            }
            Value::Object(..) | Value::Omitted(_) => format!("new {name}()"),
            Value::Enum(item, value) => {
                let named = self.naming.catalog.named_type(*item);
                let TypeBody::Enum { underlying, .. } = named.body else { return name };
                let owner = identifiers::type_name(&named.head);
                format!("{name}.{}", as_code(&identifiers::enum_member(&owner, value, underlying)))
            }
            _ => match &sample.ty.shape {
                Shape::Unresolved(absent) if absent.section == Section::Types => {
                    format!("new {name}() /* guessed name */")
                }
                Shape::Unresolved(_) => {
                    format!("default({name})! /* your resource; guessed name */")
                }
                _ => format!("default({name})! /* your resource */"),
            },
        }
    }

    fn simple(&mut self, ty: &Library, value: &Value<'_>) -> String {
        let mut using = |namespace, text: &str| {
            self.usings.insert(namespace);
            text.to_owned()
        };
        match value {
            Value::Primitive(primitive, known) => literal(*primitive, *known),
            Value::Asset => using("Pulumi", "new FileAsset(\"path\")"),
            Value::Archive => using("Pulumi", "new FileArchive(\"path\")"),
            _ if ty == library::JSON_ELEMENT => {
                using(ty.namespace, "JsonDocument.Parse(\"{}\").RootElement")
            }
            _ if ty == library::INPUT_JSON => "\"{}\"".into(),
            _ => {
                let primitive = Primitive::ALL.into_iter().find(|p| library::primitive(*p) == ty);
                literal(primitive.unwrap_or(Primitive::String), None)
            }
        }
    }

    fn ty(&mut self, ty: &Type) -> String {
        match ty {
            Type::Nullable(inner) => self.ty(inner) + "?",
            Type::Named(named) => {
                as_code(&format!("{}.{}", self.short(&named.namespace), named.name))
            }
            Type::Library(library, arguments) => {
                self.usings.extend(Some(library.namespace).filter(|name| !name.is_empty()));
                let arguments: Vec<_> = arguments.iter().map(|one| self.ty(one)).collect();
                if arguments.is_empty() {
                    library.name.into()
                } else {
                    format!("{}<{}>", library.name, arguments.join(", "))
                }
            }
        }
    }

    /// A namespace by way of its package's alias: `Aws.S3` for `Pulumi.Aws.S3`.
    fn short<'n>(&mut self, namespace: &'n str) -> &'n str {
        let below_root = namespace.strip_prefix(&*self.naming.settings.root);
        let below_root = below_root.and_then(|rest| rest.strip_prefix('.'));
        let Some(short) = below_root.or_else(|| Some(namespace.split_once('.')?.1)) else {
            return namespace;
        };
        let alias = short.split('.').next().unwrap_or(short);
        let package = &namespace[..namespace.len() - short.len() + alias.len()];
        let is_free = RESERVED.split(' ').all(|name| name != alias)
            && namespace.split('.').next() != Some(alias)
            && package.split('.').all(identifiers::is_identifier);
        let is_ours = is_free
            && self.aliases.entry(alias.into()).or_insert_with(|| package.into()) == package;
        if is_ours { short } else { namespace }
    }
}

/// A name with whatever could not be part of one replaced. Only a broken SDK has such names.
fn as_code(name: &str) -> String {
    name.replace(|c| !"@.".contains(c) && !identifiers::continues_identifier(c), "_")
}

fn initializer(start: &str, entries: &[String]) -> String {
    if entries.is_empty() {
        return start.into();
    }
    skeleton::block(&format!("{start}\n{{"), entries, "}", LANGUAGE.format.indent)
}

fn literal(primitive: Primitive, known: Option<&Json>) -> String {
    match primitive {
        Primitive::Boolean => known.is_some_and(|value| value == true).to_string(),
        Primitive::Integer => known.and_then(Json::as_i64).unwrap_or(0).to_string(),
        Primitive::Number => format!("{:?}", known.and_then(Json::as_f64).unwrap_or(0.0)),
        // C# reads JSON's escapes, but has three more ways to end a line.
        Primitive::String => known
            .map_or("\"string\"".into(), Json::to_string)
            .replace('\u{85}', "\\u0085")
            .replace('\u{2028}', "\\u2028")
            .replace('\u{2029}', "\\u2029"),
    }
}
