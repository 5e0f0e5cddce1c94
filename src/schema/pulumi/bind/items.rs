//! Binds one package's resources, functions and named types.

use std::mem::take;

use arcstr::ArcStr;
use regex::{Regex, RegexBuilder};
use serde_json::Value;

use super::Unbound;
use super::resolve::{PackageIndex, provider_token};
use super::type_refs::{Binder, KeyPath, deprecation, primitive};
use crate::diagnostic::Diagnostic;
use crate::files::limits::MAX_NAME_BYTES;
use crate::schema::pulumi::catalog::{item_keys, side_keys};
use crate::schema::pulumi::{
    Function, Head, ItemId, ItemKind, LanguageSettings, Method, NamedType, Object, Package,
    Primitive, Resource, Returns, Side, Token, TypeBody,
};
use crate::source::pulumi::spec::{FunctionSpec, ResourceSpec, TypeSpec};

/// The most memory that a compiled `meta.moduleFormat` may take.
const MAX_PATTERN_BYTES: usize = 1 << 20;

pub fn bind_package(
    schema: Unbound,
    package: &PackageIndex,
    indexes: &[PackageIndex],
) -> (Package, Vec<Diagnostic>) {
    let Unbound { mut spec, file, .. } = schema;
    let mut binder = Binder { package, indexes, file: &file, warnings: Vec::new() };
    let module_format = module_format(spec.meta.module_format.as_deref(), &mut binder);
    let head = |kind: ItemKind, index, token: String| {
        // The index has this text already.
        let known = package.tokens[kind as usize].get_key_value(token.as_str());
        let token = Token::new(known.map_or_else(|| token.into(), |(text, _)| text.clone()));
        let name = match token.name() {
            _ if (kind, index) == (ItemKind::Resource, 0) => "Provider",
            name if name.trim().is_empty() => "(unnamed)",
            name => name,
        };
        Head {
            name: name.into(),
            id: ItemId { package: package.id, kind, index },
            module: token.module(module_format.as_ref()).into(),
            token,
            description: ArcStr::new(),
            deprecation: None,
            overlay: None,
            language: LanguageSettings::default(),
            place: None,
            by_name: Default::default(),
        }
    };

    let config = take(&mut spec.config);
    let config = binder.properties(
        config.variables,
        &config.required,
        KeyPath::root(&["config", "variables"]),
    );
    let declares_provider = spec.provider.is_some();
    let provider = (provider_token(&spec.name), spec.provider.take().unwrap_or_default());
    let resources: Vec<_> = (0..)
        .zip(std::iter::once(provider).chain(take(&mut spec.resources)))
        .map(|(n, (token, spec))| resource(head(ItemKind::Resource, n, token), spec, &mut binder))
        .collect();
    let mut functions: Vec<_> = (0..)
        .zip(take(&mut spec.functions))
        .map(|(n, (token, spec))| function(head(ItemKind::Function, n, token), spec, &mut binder))
        .collect();
    let types = (0..)
        .zip(take(&mut spec.types))
        .map(|(n, (token, spec))| named_type(head(ItemKind::Type, n, token), spec, &mut binder))
        .collect();
    for resource in &resources {
        for method in &resource.methods {
            let function = &mut functions[method.function.index as usize];
            if function.receiver.is_none() {
                let name = function.head.token.name().rsplit('/').next().unwrap_or_default();
                function.head.name = format!("{}.{name}", resource.head.name).into();
                function.receiver = Some(resource.head.id);
            }
        }
    }

    let warnings = binder.warnings;
    let package = Package {
        id: package.id,
        name: package.name.clone(),
        version: package.version.clone(),
        file,
        facts: spec,
        module_format,
        config,
        resources,
        declares_provider,
        functions,
        types,
        tokens: package.tokens.clone(),
    };
    (package, warnings)
}

fn module_format(pattern: Option<&str>, binder: &mut Binder<'_>) -> Option<Regex> {
    let pattern = pattern.filter(|text| !text.is_empty())?;
    // Parsing comes before the limit on what is compiled, and may take kilobytes for each class.
    let compiled = if pattern.len() > MAX_NAME_BYTES {
        Err(regex::Error::CompiledTooBig(MAX_PATTERN_BYTES))
    } else {
        RegexBuilder::new(pattern).size_limit(MAX_PATTERN_BYTES).build()
    };
    let report = |error: &regex::Error| {
        let cause = error.to_string();
        let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
        let message = format!(
            "`moduleFormat` cannot be used, so modules are named as in the tokens: {cause}"
        );
        binder.warn(
            Diagnostic::warning("invalid-module-format", message),
            KeyPath::root(&["meta", "moduleFormat"]),
        );
    };
    compiled.inspect_err(report).ok()
}

fn check_token(head: &Head, at: KeyPath<'_>, binder: &mut Binder<'_>) {
    let is_malformed = head.token.parts().is_none_or(|[_, _, member]| member.is_empty());
    if is_malformed {
        let message =
            format!("`{}` is not a token of the form `package:module:Member`", head.token);
        binder.warn(Diagnostic::warning("invalid-token", message), at);
    }
}

fn object(mut spec: TypeSpec, at: KeyPath<'_>, binder: &mut Binder<'_>) -> Object {
    // `at` leads to the properties, but the other keys stand beside them.
    let own_keys = KeyPath { keys: at.keys.strip_suffix(&["properties"]).unwrap_or(at.keys), ..at };
    binder.drop_ignored_keys(&mut spec, own_keys);
    let properties =
        binder.properties(*spec.properties.unwrap_or_default(), &spec.required.names, at);
    let description = spec.description.unwrap_or_default();
    Object { description, properties }
}

fn resource(head: Head, spec: ResourceSpec, binder: &mut Binder<'_>) -> Resource {
    let head = Head {
        description: spec.description.unwrap_or_default(),
        deprecation: deprecation(spec.deprecation_message),
        overlay: spec.is_overlay.then_some(spec.overlay_supported_languages),
        language: LanguageSettings(spec.language),
        place: spec.place,
        ..head
    };
    let keys = item_keys(head.id, head.token.as_str());
    let at = KeyPath::root(&keys);
    check_token(&head, at, binder);
    let side = |side| at.then(side_keys(ItemKind::Resource, side));
    let mut methods = Vec::new();
    for (name, token) in spec.methods {
        match binder.package.tokens[ItemKind::Function as usize].get(token.as_str()) {
            Some(&index) => {
                methods.push(Method {
                    name,
                    function: ItemId { kind: ItemKind::Function, index, ..head.id },
                });
            }
            None => {
                let message = format!(
                    "the method `{name}` names the function `{token}`, which does not exist"
                );
                binder.warn(
                    Diagnostic::warning("dangling-ref", message),
                    at.then(&["methods", &name]),
                );
            }
        }
    }
    let alias = |alias: &Value| alias.get("type").unwrap_or(alias).as_str().map(str::to_owned);
    Resource {
        inputs: binder.properties(spec.input_properties, &spec.required_inputs, side(Side::Input)),
        outputs: binder.properties(spec.properties, &spec.required, side(Side::Output)),
        state: spec.state_inputs.map(|state| object(state, side(Side::State), binder)),
        list_inputs: spec.list_inputs.map(|list| object(list, side(Side::List), binder)),
        aliases: spec.aliases.iter().filter_map(alias).collect(),
        methods,
        is_provider: head.id.index == 0,
        is_component: spec.is_component,
        head,
    }
}

fn function(head: Head, spec: FunctionSpec, binder: &mut Binder<'_>) -> Function {
    let head = Head {
        description: spec.description.unwrap_or_default(),
        deprecation: deprecation(spec.deprecation_message),
        overlay: spec.is_overlay.then_some(spec.overlay_supported_languages),
        ..head
    };
    let keys = item_keys(head.id, head.token.as_str());
    let at = KeyPath::root(&keys);
    check_token(&head, at, binder);
    let side = |side| at.then(side_keys(ItemKind::Function, side));
    Function {
        inputs: spec.inputs.map(|inputs| object(inputs, side(Side::Input), binder)),
        positional: spec.multi_argument_inputs.filter(|names| !names.is_empty()),
        declares_outputs: spec.outputs.is_some(),
        returns_plain: spec.outputs.as_ref().is_some_and(|outputs| outputs.plain),
        returns: match spec.outputs {
            Some(outputs) if outputs.properties.is_some() => {
                Returns::Object(object(outputs, side(Side::Output), binder))
            }
            Some(mut outputs)
                if outputs.kind.is_some()
                    || outputs.reference.is_some()
                    || outputs.one_of.is_some() =>
            {
                let ty = binder.type_ref(&mut outputs, at.then(&["outputs"]));
                Returns::Value { ty, description: outputs.description.unwrap_or_default() }
            }
            _ => Returns::Nothing,
        },
        has_direct_form: spec.plain.unwrap_or(true),
        receiver: None,
        head,
    }
}

fn named_type(head: Head, mut spec: TypeSpec, binder: &mut Binder<'_>) -> NamedType {
    let keys = item_keys(head.id, head.token.as_str());
    let at = KeyPath::root(&keys);
    check_token(&head, at, binder);
    let body = if let Some(mut values) = spec.values.take().filter(|values| !values.is_empty()) {
        binder.check_enum_values(&values, at);
        for value in &mut values {
            value.deprecation_message.take_if(|message| message.is_empty());
        }
        TypeBody::Enum {
            underlying: primitive(spec.kind.as_deref()).unwrap_or(Primitive::String),
            values,
        }
    } else if spec.kind.as_deref() == Some("object") || spec.properties.is_some() {
        binder.drop_ignored_keys(&mut spec, at);
        let specs = *spec.properties.take().unwrap_or_default();
        TypeBody::Object(binder.properties(specs, &spec.required.names, at.then(&["properties"])))
    } else {
        let message = format!("the type `{}` is neither an object nor an enum", head.token);
        binder.warn(Diagnostic::warning("invalid-type", message), at);
        TypeBody::Alias(binder.type_ref(&mut spec, at))
    };
    let head = Head {
        description: spec.description.unwrap_or_default(),
        deprecation: deprecation(spec.deprecation_message),
        overlay: spec.is_overlay.then_some(spec.overlay_supported_languages),
        language: LanguageSettings(spec.language),
        place: spec.place,
        ..head
    };
    NamedType { head, body }
}
