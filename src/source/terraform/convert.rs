//! From the format to the model, keeping equal blocks once.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3Default;

use super::json::{self, Named};
use super::model::{Block, Category, Definition, Field, Nested, Presence, Shape, Type};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile, pointer};
use crate::files::limits;
use crate::files::limits::MAX_NAME_BYTES;

/// Turns one provider's schemas into the model's definitions.
pub struct Converter<'a> {
    file: &'a Arc<SourceFile>,
    /// Leads to the provider.
    provider: String,
    /// The keys from there to what is being converted.
    keys: Vec<String>,
    /// The length of the path of the field that is being converted.
    path_bytes: usize,
    blocks: FxHashMap<u128, Arc<Block>>,
}

impl<'a> Converter<'a> {
    pub fn new(file: &'a Arc<SourceFile>, address: &str) -> Self {
        let provider = pointer(["provider_schemas", address]);
        Self { file, provider, keys: Vec::new(), path_bytes: 0, blocks: FxHashMap::default() }
    }

    pub fn schema(
        &mut self,
        category: Category,
        name: String,
        json::Schema { version, mut block }: json::Schema,
    ) -> Result<Definition> {
        let head = self.start(category, name)?;
        // The plugin SDK declares an `id` that can be set, though no resource reads it.
        if let Some(id) = block.attributes.get_mut("id").filter(|_| category == Category::Resource)
            && id.computed
            && id.description.is_none()
        {
            id.optional = false;
        }
        self.keys.push("block".into());
        Ok(Definition {
            description: block.description.unwrap_or_default(),
            deprecation: deprecation(block.deprecated, block.deprecation_message),
            schema_version: version,
            body: self.fields(block.attributes, block.block_types)?,
            ..head
        })
    }

    pub fn identity(&mut self, name: String, identity: json::Identity) -> Result<Definition> {
        let head = self.start(Category::Identity, name)?;
        let body = self.fields(identity.attributes, Named::new())?;
        Ok(Definition { schema_version: identity.version, body, ..head })
    }

    pub fn function(&mut self, name: String, function: json::Function) -> Result<Definition> {
        let head = self.start(Category::Function, name)?;
        let fixed =
            function.parameters.into_iter().map(|parameter| (parameter, Presence::Required));
        let variadic = function.variadic_parameter.map(|parameter| (parameter, Presence::Variadic));
        let mut parameters = Vec::new();
        for (parameter, presence) in fixed.chain(variadic) {
            let name = parameter.name.filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| format!("arg{}", parameters.len() + 1));
            parameters.push(Field {
                description: parameter.description.unwrap_or_default(),
                nullable: parameter.is_nullable == Some(true),
                ..self.member(name, presence, parameter.ty)?
            });
        }
        let summary = function.summary.unwrap_or_default();
        let mut description = function.description.unwrap_or_default();
        if !description.starts_with(summary.trim_end_matches('.')) {
            description = format!("{summary}\n\n{description}").trim_end().to_owned();
        }
        Ok(Definition {
            description,
            deprecation: deprecation(false, function.deprecation_message),
            body: self.share(parameters),
            result: Some(self.member("result".into(), Presence::Member, function.return_type)?),
            ..head
        })
    }

    /// A definition with nothing in it yet.
    fn start(&mut self, category: Category, name: String) -> Result<Definition> {
        self.keys = vec![category.key().into()];
        self.keys.extend((category != Category::Provider).then(|| name.clone()));
        self.check_length(name.len())?;
        let is_allowed = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        if name.is_empty() || !name.chars().all(is_allowed) {
            return Err(self.error(format!("Terraform does not allow `{name}` as a name")));
        }
        Ok(Definition {
            category,
            name,
            description: String::new(),
            deprecation: None,
            schema_version: 0,
            body: self.share(Vec::new()),
            result: None,
            pointer: self.pointer(),
        })
    }

    fn fields(
        &mut self,
        attributes: Named<json::Attribute>,
        blocks: Named<json::BlockType>,
    ) -> Result<Arc<Block>> {
        if let Some(name) = blocks.keys().find(|name| attributes.contains_key(*name)) {
            self.keys.extend(["block_types".into(), name.clone()]);
            return Err(self.error(format!("`{name}` is both an attribute and a block")));
        }
        let mut fields = Vec::with_capacity(attributes.len() + blocks.len());
        for (name, attribute) in attributes {
            let keys = ["attributes", &name, "nested_type"];
            let field = self.inside(&keys, &name, |this| this.attribute(attribute))?;
            fields.push(Field { name, ..field });
        }
        for (name, block) in blocks {
            let keys = ["block_types", &name, "block"];
            let field = self.inside(&keys, &name, |this| this.block(block))?;
            fields.push(Field { name, ..field });
        }
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(self.share(fields))
    }

    fn attribute(&mut self, attribute: json::Attribute) -> Result<Field> {
        let shape = match (attribute.nested_type, attribute.ty) {
            (Some(nested), _) => Shape::Nested(Nested {
                nesting: nested.nesting_mode,
                min_items: nested.min_items.unwrap_or_default(),
                max_items: nested.max_items.unwrap_or_default(),
                body: self.fields(nested.attributes, Named::new())?,
            }),
            (None, Some(ty)) => Shape::Value(self.value_type(ty)?),
            (None, None) => {
                return Err(self.error("this attribute has no `type` or `nested_type`".into()));
            }
        };
        let presence = match (attribute.required, attribute.optional, attribute.computed) {
            (true, ..) => Presence::Required,
            (_, true, true) => Presence::OptionalComputed,
            (_, false, true) => Presence::ReadOnly,
            (.., false) => Presence::Optional,
        };
        Ok(Field {
            description: attribute.description.unwrap_or_default(),
            deprecation: deprecation(attribute.deprecated, attribute.deprecation_message),
            sensitive: attribute.sensitive,
            write_only: attribute.write_only,
            ..bare(presence, shape)
        })
    }

    fn block(&mut self, outer: json::BlockType) -> Result<Field> {
        let block = outer.block;
        let nested = Nested {
            nesting: outer.nesting_mode,
            min_items: outer.min_items.unwrap_or_default(),
            max_items: outer.max_items.unwrap_or_default(),
            body: self.fields(block.attributes, block.block_types)?,
        };
        let presence = if nested.min_items > 0 { Presence::Required } else { Presence::Optional };
        Ok(Field {
            description: block.description.unwrap_or_default(),
            deprecation: deprecation(block.deprecated, block.deprecation_message),
            ..bare(presence, Shape::Block(nested))
        })
    }

    fn value_type(&mut self, ty: json::Type) -> Result<Type> {
        Ok(match ty {
            json::Type::String => Type::String,
            json::Type::Number => Type::Number,
            json::Type::Bool => Type::Bool,
            json::Type::Dynamic => Type::Any,
            json::Type::Collection(nesting, element) => {
                Type::Collection(nesting, Box::new(self.value_type(*element)?))
            }
            json::Type::Object(members, mut optional) => {
                optional.sort();
                let mut fields = Vec::with_capacity(members.len());
                for (name, ty) in members {
                    let is_optional = optional.binary_search(&name).is_ok();
                    let presence = if is_optional { Presence::Optional } else { Presence::Member };
                    fields.push(self.member(name, presence, ty)?);
                }
                Type::Object(self.share(fields))
            }
            json::Type::Tuple(elements) => {
                let mut fields = Vec::new();
                for ty in elements {
                    fields.push(self.member(fields.len().to_string(), Presence::Member, ty)?);
                }
                Type::Tuple(self.share(fields))
            }
        })
    }

    fn member(&mut self, name: String, presence: Presence, ty: json::Type) -> Result<Field> {
        let ty = self.inside(&[], &name, |this| this.value_type(ty))?;
        Ok(Field { name, ..bare(presence, Shape::Value(ty)) })
    }

    /// Converts what is in the field `name`, which these `keys` lead to.
    fn inside<T>(
        &mut self,
        keys: &[&str],
        name: &str,
        convert: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let depth = self.keys.len();
        let path_bytes = self.path_bytes;
        self.keys.extend(keys.iter().map(|&key| key.to_owned()));
        self.path_bytes += name.len() + 1;
        self.check_length(self.path_bytes)?;
        let converted = convert(self)?;
        self.keys.truncate(depth);
        self.path_bytes = path_bytes;
        Ok(converted)
    }

    fn share(&mut self, fields: Vec<Field>) -> Arc<Block> {
        let mut hasher = Xxh3Default::new();
        fields.hash(&mut hasher);
        let digest = hasher.digest128();
        self.blocks.entry(digest).or_insert_with(|| Arc::new(Block { fields, digest })).clone()
    }

    fn check_length(&self, bytes: usize) -> Result<()> {
        if bytes <= MAX_NAME_BYTES {
            return Ok(());
        }
        let message =
            format!("this name or path has {bytes} bytes, past the limit of {MAX_NAME_BYTES}");
        Err(Diagnostic { code: limits::CODE, ..self.error(message) })
    }

    fn pointer(&self) -> String {
        self.provider.clone() + &pointer(self.keys.iter().map(String::as_str))
    }

    fn error(&self, message: String) -> Diagnostic {
        Diagnostic::error("invalid-value", message)
            .at(Place::new(self.file, Position::Pointer(self.pointer())))
    }
}

fn bare(presence: Presence, shape: Shape) -> Field {
    Field {
        name: String::new(),
        description: String::new(),
        deprecation: None,
        presence,
        sensitive: false,
        write_only: false,
        nullable: false,
        shape,
    }
}

fn deprecation(is_deprecated: bool, message: Option<String>) -> Option<String> {
    let message = message.unwrap_or_default();
    (is_deprecated || !message.is_empty()).then_some(message)
}
