//! Reads an `openAPIV3Schema` into a [`Schema`], keeping equal subtrees once.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use rustc_hash::FxBuildHasher;
use serde_json::{Number, Value};
use weak_table::WeakHashSet;

use super::model::Root;
use super::node::{owned, text};
use super::pattern;
use super::schema::{ExternalDocs, Field, ListType, MapType, Rule, Schema, Type};
use crate::diagnostic::{Diagnostic, pointer};
use crate::files::limits;
use crate::source::syntax::lenient::{describe, is_of_type, truth};

/// Every schema that is in use. Files repeat each other, and so do releases.
static SHARED: LazyLock<Mutex<WeakHashSet<Weak<Schema>, FxBuildHasher>>> =
    LazyLock::new(Mutex::default);

fn share(schema: Schema) -> Arc<Schema> {
    let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    shared.get(&schema).unwrap_or_else(|| {
        let new = Arc::new(schema);
        shared.insert(new.clone());
        new
    })
}

/// A schema's children are shared already, so their addresses stand for them.
impl Hash for Schema {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let schema = self;
        (schema.ty, &schema.description, &schema.pattern, &schema.required).hash(state);
        (&schema.default, &schema.allowed, &schema.minimum, &schema.maximum).hash(state);
        (schema.min_length, schema.max_length, schema.min_items, schema.max_items).hash(state);
        (&schema.title, &schema.example, &schema.rules).hash(state);
        for field in &schema.fields {
            (&field.name, Arc::as_ptr(&field.schema)).hash(state);
        }
        let branches = schema.branches().map(|(.., branch)| branch);
        for child in branches.chain(&schema.items).chain(&schema.values).chain(&schema.not) {
            Arc::as_ptr(child).hash(state);
        }
    }
}

/// Reads the schemas of one CRD, and collects warnings.
pub struct Reader<'a> {
    pub root: &'a Root,
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    /// `at` leads from the CRD to `node`.
    pub fn schema(&mut self, node: &Value, at: &str) -> Arc<Schema> {
        let mut schema = Schema::default();
        match node {
            Value::Object(keywords) => {
                for (keyword, value) in keywords.iter().filter(|(_, value)| !value.is_null()) {
                    if let Err(expected) = self.keyword(&mut schema, keyword, value, at) {
                        let at = format!("{at}/{keyword}");
                        self.malformed(&format!("`{keyword}`"), expected, value, &at);
                    }
                }
            }
            Value::Null => {}
            _ => self.malformed("a schema", "a map", node, at),
        }
        self.check_default(&schema, at);
        self.check_pattern(&schema, at);
        share(schema)
    }

    /// The API server refuses a CRD with a default that is not of its field's type.
    fn check_default(&mut self, schema: &Schema, at: &str) {
        let (Some(ty), Some(default)) = (schema.ty, &schema.default) else { return };
        if !is_of_type(default, ty.name()) {
            let message =
                format!("this default is {}, but the type is `{}`", describe(default), ty.name());
            let place = self.root.place(&format!("{at}/default"));
            self.warnings.push(Diagnostic::warning("invalid-default", message).at(place));
        }
    }

    fn check_pattern(&mut self, schema: &Schema, at: &str) {
        if schema.pattern.as_deref().is_some_and(pattern::is_too_large) {
            let message = "this pattern is too large to use, so no manifest is held to it \
                           and the JSON Schema leaves it out";
            let place = self.root.place(&format!("{at}/pattern"));
            self.warnings.push(Diagnostic::warning(limits::CODE, message).at(place));
        }
    }

    /// The error says what the value should have been.
    fn keyword(&mut self, s: &mut Schema, keyword: &str, value: &Value, at: &str) -> Expected<()> {
        let at = || format!("{at}/{keyword}");
        match keyword {
            "type" => s.ty = self.type_named(&string(value)?, at),
            "title" => s.title = non_empty(value)?,
            "description" => s.description = string(value)?.into(),
            "externalDocs" => {
                let url = owned(value, "url").ok_or("a map with `url`")?;
                let description = owned(value, "description").unwrap_or_default();
                s.external_docs = Some(Box::new(ExternalDocs { description, url }));
            }
            "properties" => s.fields = self.fields(value, &at())?,
            "required" => s.required = strings(value)?,
            "items" if value.is_object() => s.items = Some(self.schema(value, &at())),
            "items" => return Err("a map"),
            "additionalProperties" if value.is_object() => {
                s.values = Some(self.schema(value, &at()));
            }
            "additionalProperties" => s.allows_other_keys = Some(truth(value).ok_or("a map")?),
            "default" => s.default = Some(value.clone().into()),
            "example" => s.example = Some(value.clone().into()),
            "enum" => s.allowed = value.as_array().ok_or("a list")?.clone(),
            "nullable" => s.nullable = boolean(value)?,
            "format" => s.format = non_empty(value)?,
            "pattern" => s.pattern = non_empty(value)?,
            "minimum" => s.minimum = Some(number(value)?),
            "exclusiveMinimum" => s.exclusive_minimum = boolean(value)?,
            "maximum" => s.maximum = Some(number(value)?),
            "exclusiveMaximum" => s.exclusive_maximum = boolean(value)?,
            "multipleOf" => s.multiple_of = Some(number(value)?),
            "minLength" => s.min_length = Some(count(value)?),
            "maxLength" => s.max_length = Some(count(value)?),
            "minItems" => s.min_items = Some(count(value)?),
            "maxItems" => s.max_items = Some(count(value)?),
            "uniqueItems" => s.unique_items = boolean(value)?,
            "minProperties" => s.min_properties = Some(count(value)?),
            "maxProperties" => s.max_properties = Some(count(value)?),
            "allOf" => s.all_of = self.branches(value, &at())?,
            "anyOf" => s.any_of = self.branches(value, &at())?,
            "oneOf" => s.one_of = self.branches(value, &at())?,
            "not" => s.not = Some(self.schema(value, &at())),
            "x-kubernetes-validations" => s.rules = rules(value)?,
            "x-kubernetes-preserve-unknown-fields" => s.preserves_unknown_fields = boolean(value)?,
            "x-kubernetes-int-or-string" => s.int_or_string = boolean(value)?,
            "x-kubernetes-embedded-resource" => s.embedded_resource = boolean(value)?,
            "x-kubernetes-list-type" => s.list_type = Some(list_type(value)?),
            "x-kubernetes-list-map-keys" => s.list_map_keys = strings(value)?,
            "x-kubernetes-map-type" => s.map_type = Some(map_type(value)?),
            _ => {}
        }
        Ok(())
    }

    fn fields(&mut self, value: &Value, at: &str) -> Expected<Vec<Field>> {
        let field = |(name, node): (&String, &Value)| Field {
            name: name.clone(),
            schema: self.schema(node, &(at.to_owned() + &pointer([name.as_str()]))),
        };
        Ok(value.as_object().ok_or("a map")?.iter().map(field).collect())
    }

    fn branches(&mut self, value: &Value, at: &str) -> Expected<Vec<Arc<Schema>>> {
        let branches = value.as_array().ok_or("a list")?.iter().enumerate();
        Ok(branches.map(|(index, node)| self.schema(node, &format!("{at}/{index}"))).collect())
    }

    fn type_named(&mut self, name: &str, at: impl Fn() -> String) -> Option<Type> {
        let mut types = Type::SCALARS.into_iter().chain([Type::Array, Type::Object]);
        let known = types.find(|ty| ty.name() == name);
        if known.is_none() && !name.is_empty() {
            let warning = Diagnostic::warning("invalid-type", format!("`{name}` is not a type"))
                .hint("the types are boolean, integer, number, string, array and object");
            self.warnings.push(warning.at(self.root.place(&at())));
        }
        known
    }

    fn malformed(&mut self, what: &str, expected: &str, value: &Value, at: &str) {
        let message = format!("{what} must be {expected}, not {}", describe(value));
        self.warnings.push(Diagnostic::warning("invalid-type", message).at(self.root.place(at)));
    }
}

type Expected<T> = Result<T, &'static str>;

/// A number or a boolean is text that was left unquoted.
fn string(value: &Value) -> Expected<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err("text"),
    }
}

fn non_empty(value: &Value) -> Expected<Option<String>> {
    Ok(Some(string(value)?).filter(|text| !text.is_empty()))
}

fn strings(value: &Value) -> Expected<Vec<String>> {
    let names = value.as_array().and_then(|list| list.iter().map(|v| string(v).ok()).collect());
    names.ok_or("a list of names")
}

fn boolean(value: &Value) -> Expected<bool> {
    truth(value).ok_or("`true` or `false`")
}

fn number(value: &Value) -> Expected<Number> {
    value.as_number().cloned().or_else(|| value.as_str()?.parse().ok()).ok_or("a number")
}

fn count(value: &Value) -> Expected<u64> {
    let number = number(value)?;
    let whole = || number.as_f64().filter(|n| *n >= 0.0 && n.fract() == 0.0).map(|n| n as u64);
    number.as_u64().or_else(whole).ok_or("a count")
}

fn list_type(value: &Value) -> Expected<ListType> {
    match value.as_str() {
        Some("atomic") => Ok(ListType::Atomic),
        Some("set") => Ok(ListType::Set),
        Some("map") => Ok(ListType::Map),
        _ => Err("`atomic`, `set` or `map`"),
    }
}

fn map_type(value: &Value) -> Expected<MapType> {
    match value.as_str() {
        Some("atomic") => Ok(MapType::Atomic),
        Some("granular") => Ok(MapType::Granular),
        _ => Err("`atomic` or `granular`"),
    }
}

fn rules(value: &Value) -> Expected<Vec<Rule>> {
    let rule = |entry: &Value| {
        let trimmed = |key| text(entry, key).map(|text| text.trim().to_owned());
        Some(Rule {
            rule: string(&entry["rule"]).ok()?.trim().to_owned(),
            message: trimmed("message"),
            message_expression: trimmed("messageExpression"),
            reason: trimmed("reason"),
            field_path: trimmed("fieldPath"),
            optional_old_self: truth(&entry["optionalOldSelf"]) == Some(true),
        })
    };
    let rules = value.as_array().and_then(|entries| entries.iter().map(rule).collect());
    rules.ok_or("a list of maps with `rule`")
}
