//! A program that uses a resource or calls a function, as Prettier would lay it out.

use std::collections::{BTreeMap, BTreeSet};

use super::declare::required_instead;
use super::part::{ModulePart, Usage, type_name};
use super::{LANGUAGE, TypeScript, identifiers};
use crate::schema::pulumi::{EnumValue, Item, ItemId, Origin, Primitive, Shape};
use crate::sdk::codegen::form::Form;
use crate::sdk::skeleton::{self, Assignment, Example, Sample, Skeleton, Value};
use crate::sdk::{Sdk, SymbolId};

/// Stands for a value of any type that the reader must supply.
const UNKNOWN: &str = "{} as any";

pub fn write(sdk: &TypeScript, item: ItemId, example: Example<'_>) -> Option<String> {
    let mut program = Program { sdk, imports: BTreeSet::new(), resources: BTreeMap::new() };
    let callee = program.path(sdk.locate(Origin::item(item))?.symbol);
    let skeleton = skeleton::of(&sdk.catalog, item, example);
    let mut arguments = Vec::new();
    let start = match (sdk.catalog.item(item), example) {
        (Item::Function(function), _) => {
            match skeleton.by_position(function).filter(|inputs| !inputs.is_empty()) {
                Some(inputs) => arguments = program.positional(&inputs),
                None => arguments.extend(program.args(&skeleton)),
            }
            format!("const result = {callee}(")
        }
        (_, Example::Lookup(id)) => {
            arguments.extend(["\"example\"".to_owned(), format!("\"{id}\"")]);
            format!("const {} = {callee}.get(", program.variable("", item))
        }
        _ => {
            arguments.push("\"example\"".to_owned());
            arguments.extend(program.args(&skeleton));
            format!("const {} = new {callee}(", program.variable("", item))
        }
    };
    let mut call = format!("{start}{});", arguments.join(", "));
    if call.lines().next().is_some_and(|line| line.chars().count() > LANGUAGE.format.width) {
        let arguments: Vec<_> = arguments.iter().map(|argument| format!("{argument},")).collect();
        call = block(&start, &arguments, ");");
    }
    let declare = |(class, name)| format!("declare const {name}: {class};");
    let paragraphs = [
        program.imports.into_iter().collect::<Vec<_>>().join("\n"),
        program.resources.into_iter().map(declare).collect::<Vec<_>>().join("\n"),
        call,
    ];
    Some(paragraphs.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n"))
}

/// Indents the entries between two brackets.
fn block(open: &str, entries: &[String], close: &str) -> String {
    skeleton::block(open, entries, close, LANGUAGE.format.indent)
}

struct Program<'a> {
    sdk: &'a TypeScript,
    imports: BTreeSet<String>,
    /// The other resources that it needs: each class with the name of its variable.
    resources: BTreeMap<String, String>,
}

impl Program<'_> {
    /// Imports a symbol's package.
    fn path(&mut self, symbol: SymbolId) -> String {
        self.imports.insert(self.sdk.settings(symbol.package).import_line());
        let api = self.sdk.api(symbol.package);
        format!("{}.{}", api.namespaces[symbol.namespace as usize].title, api.symbol(symbol).name)
    }

    /// A name for a resource that no package or other variable has.
    fn variable(&self, prefix: &str, resource: ItemId) -> String {
        let class = type_name(&self.sdk.catalog, resource);
        let stem = identifiers::valid(&identifiers::camel(&[prefix, &class].concat()));
        let is_taken = |name: &String| {
            self.sdk.catalog.packages().any(|it| self.sdk.settings(it.id).alias == *name)
                || self.resources.values().any(|taken| taken == name)
                || name == "pulumi"
        };
        let numbered = (2..).map(|number| format!("{stem}{number}"));
        std::iter::once(stem.clone()).chain(numbered).find(|name| !is_taken(name)).unwrap_or(stem)
    }

    fn args(&mut self, skeleton: &Skeleton<'_>) -> Option<String> {
        let mut entries = self.entries(&skeleton.inputs);
        entries.extend(skeleton.remark().map(|remark| format!("// {remark}")));
        (!entries.is_empty()).then(|| block("{", &entries, "}"))
    }

    fn positional(&mut self, inputs: &[Option<&Assignment<'_>>]) -> Vec<String> {
        let count = inputs.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let argument = |input: &Option<&Assignment<'_>>| {
            input.map_or("undefined".into(), |input| self.value(&input.sample))
        };
        inputs[..count].iter().map(argument).collect()
    }

    fn entries(&mut self, fields: &[Assignment<'_>]) -> Vec<String> {
        let entry = |Assignment { property, sample }: &Assignment<'_>| {
            let name = &property.name;
            let key = if identifiers::is_name(name) {
                name.to_string()
            } else {
                identifiers::string(name)
            };
            format!("{key}: {},", self.value(sample))
        };
        fields.iter().map(entry).collect()
    }

    fn value(&mut self, sample: &Sample<'_>) -> String {
        match &sample.value {
            Value::Primitive(_, Some(known)) => known.to_string(),
            Value::Primitive(Primitive::String, None) => "\"…\"".into(),
            Value::Primitive(Primitive::Boolean, None) => "false".into(),
            Value::Primitive(_, None) => "0".into(),
            Value::Enum(item, value) => {
                self.member(sample, *item, value).unwrap_or_else(|| value.value.to_string())
            }
            Value::Object(item, fields) => self.object(*item, fields),
            Value::List(element) => match self.value(element) {
                value if value.contains('\n') => block("[", &[value + ","], "]"),
                value => format!("[{value}]"),
            },
            Value::Map(element) => block("{", &[format!("key: {},", self.value(element))], "}"),
            Value::Union(first) => self.value(first),
            Value::Resource(item) => self.resource(*item).unwrap_or_else(|| UNKNOWN.into()),
            Value::Asset => self.asset("FileAsset"),
            Value::Archive => self.asset("FileArchive"),
            Value::Any if matches!(sample.ty.shape, Shape::Any | Shape::Json) => "{}".into(),
            Value::Any | Value::Omitted(_) => UNKNOWN.into(),
        }
    }

    fn object(&mut self, item: ItemId, fields: &[Assignment<'_>]) -> String {
        let entries = self.entries(fields);
        let object = if entries.is_empty() { "{}".into() } else { block("{", &entries, "}") };
        // The object's settings may require more than its schema does.
        let required = required_instead(&self.sdk.catalog, ModulePart::Object(item, Usage::Input));
        let is_given = |name: &&str| fields.iter().any(|field| field.property.name == *name);
        if required.iter().flatten().all(is_given) { object } else { object + " as any" }
    }

    fn member(&mut self, sample: &Sample<'_>, item: ItemId, value: &EnumValue) -> Option<String> {
        let Form::Enum(_, primitive) = Form::of(&self.sdk.catalog, sample.ty) else { return None };
        let owner = self.path(self.sdk.locate(Origin::item(item))?.symbol);
        let key = identifiers::enum_member(&type_name(&self.sdk.catalog, item), value, primitive);
        Some(format!("{owner}.{key}"))
    }

    fn resource(&mut self, item: ItemId) -> Option<String> {
        let class = self.path(self.sdk.symbol(ModulePart::Class(item))?);
        let name = self.variable("other", item);
        Some(self.resources.entry(class).or_insert(name).clone())
    }

    fn asset(&mut self, class: &str) -> String {
        self.imports.insert("import * as pulumi from \"@pulumi/pulumi\";".into());
        format!("new pulumi.asset.{class}(\"…\")")
    }
}
