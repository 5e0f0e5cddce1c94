//! What `language.nodejs` and the generator's version change in one package's SDK.

use rustc_hash::FxHashMap;

use super::{LANGUAGE, identifiers};
use crate::schema::pulumi::Package;
use crate::sdk::codegen::settings::{Compatibility, flag, text};
use crate::sdk::{Options, releases};

/// Pulumi's name for the language.
pub const KEY: &str = "nodejs";

/// What a schema's `language.nodejs` and the generator's release choose.
pub struct Settings {
    pub npm_name: String,
    /// What a program calls the package once it has imported it.
    pub alias: String,
    renamed_modules: FxHashMap<String, String>,
    pub compatibility: Compatibility,
    pub has_output_unions: bool,
    pub lifts_single_results: bool,
    pub has_exists: bool,
    pub optional_inside_input: bool,
    pub qualifies_own_provider: bool,
}

impl Settings {
    pub fn new(package: &Package, options: &Options) -> Self {
        let renamed = package.setting(KEY, "moduleToPackage").and_then(|map| map.as_object());
        let renamed = renamed.into_iter().flatten();
        let since = |release| options.has_features_of(package, &release);
        Self {
            npm_name: npm_name(package, options),
            alias: identifiers::valid(&package.name),
            renamed_modules: renamed
                .filter_map(|(from, to)| Some((from.clone(), to.as_str()?.to_owned())))
                .collect(),
            compatibility: Compatibility::of(package, KEY),
            has_output_unions: !flag(package, KEY, "disableUnionOutputTypes"),
            lifts_single_results: flag(package, KEY, "liftSingleValueMethodReturns"),
            has_exists: since(releases::EXISTS),
            optional_inside_input: since(releases::OPTIONAL_INSIDE_INPUT),
            qualifies_own_provider: !since(releases::UNQUALIFIED_PROVIDER),
        }
    }

    /// A schema's module as the SDK has it, still with slashes and in its own case.
    pub fn module<'a>(&'a self, module: &'a str) -> &'a str {
        self.renamed_modules.get(module).map_or(module, String::as_str)
    }

    pub fn import_line(&self) -> String {
        format!("import * as {} from {};", self.alias, identifiers::string(&self.npm_name))
    }
}

pub fn npm_name(package: &Package, options: &Options) -> String {
    let scope = package.facts.namespace.as_deref().filter(|scope| !scope.is_empty());
    let usual = || format!("@{}/{}", scope.unwrap_or("pulumi"), package.name);
    let configured = options.sdk_name(package, LANGUAGE.id);
    configured.or(text(package, KEY, "packageName")).map_or_else(usual, str::to_owned)
}
