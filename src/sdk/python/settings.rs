//! `language.python`, and what the generator's release adds to it.

use super::names;
use crate::schema::pulumi::Package;
use crate::sdk::codegen::settings::{Compatibility, flag, text};
use crate::sdk::{Options, releases};

pub const KEY: &str = "python";

/// What a schema's `language.python` and the generator's release choose.
pub struct Settings {
    pub compatibility: Compatibility,
    /// Whether each input class has a TypedDict.
    pub has_dicts: bool,
    /// Whether other packages count on those, which they do only where it is said outright.
    pub declares_dicts: bool,
    pub lift_single_results: bool,
    pub release: Release,
}

/// What the generator's release has. See [`releases`] for each.
pub struct Release {
    pub optional_inside_input: bool,
    pub unqualified_provider: bool,
    pub dicts_in_optional_keys: bool,
    pub literal_constants: bool,
    pub output_class_as_input: bool,
    pub output_unions: bool,
    pub exists: bool,
    pub resources_by_file: bool,
}

impl Settings {
    pub fn new(package: &Package, options: &Options) -> Self {
        let input_types = text(package, KEY, "inputTypes");
        let has_dicts = input_types != Some("classes");
        let has = |release| options.has_features_of(package, release);
        Self {
            compatibility: Compatibility::of(package, KEY),
            has_dicts,
            declares_dicts: has_dicts && input_types.is_some(),
            lift_single_results: flag(package, KEY, "liftSingleValueMethodReturns"),
            release: Release {
                optional_inside_input: has(&releases::OPTIONAL_INSIDE_INPUT),
                unqualified_provider: has(&releases::UNQUALIFIED_PROVIDER),
                dicts_in_optional_keys: has(&releases::DICTS_IN_OPTIONAL_KEYS),
                literal_constants: has(&releases::LITERAL_CONSTANTS),
                output_class_as_input: has(&releases::OUTPUT_CLASS_AS_INPUT),
                output_unions: has(&releases::OUTPUT_UNIONS),
                exists: has(&releases::EXISTS),
                resources_by_file: has(&releases::RESOURCES_BY_FILE),
            },
        }
    }
}

/// What a program installs and imports.
pub fn import_name(package: &Package) -> String {
    text(package, KEY, "packageName").map_or_else(
        || names::distribution(package.facts.namespace.as_deref(), &package.name),
        str::to_owned,
    )
}

/// The dotted path of a schema's module, which is empty for the root.
pub fn module_path(package: &Package, module: &str) -> String {
    let overrides = package.setting(KEY, "moduleNameOverrides");
    match overrides.and_then(|overrides| overrides.get(module)?.as_str()) {
        Some(path) => {
            let parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
            names::dotted(&parts.join("."))
        }
        None => names::module(module),
    }
}
