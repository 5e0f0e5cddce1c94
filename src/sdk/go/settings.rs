//! `language.go`, and the paths that follow from it.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::identifiers;
use crate::schema::pulumi::Package;
use crate::sdk::{Options, releases};

pub const DOCS: &str = "https://pkg.go.dev/";

/// Whether the SDK has the generic API, the classic one or both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Generics {
    None,
    SideBySide,
    Only,
    /// A value that the generator does not know. It adds the package `x`, but no `ToOutput` methods.
    Other,
}

/// What a schema's `language.go` and the generator's release choose.
pub struct Settings {
    pub module_path: String,
    /// The import path of the root package.
    pub base_path: String,
    /// The root package's directory, which is empty in a flat layout.
    pub root_directory: String,
    pub root_name: String,
    pub module_to_package: FxHashMap<String, String>,
    /// From an import path to its qualifier.
    pub aliases: FxHashMap<String, String>,
    /// The documentation of the core SDK's package `pulumi`, up to the name of a symbol.
    pub core_docs: String,
    pub generics: Generics,
    pub resource_containers: bool,
    pub extra_input_types: bool,
    pub lift_single_results: bool,
    pub object_defaults: bool,
    /// Whether the types that functions use get inputs and outputs.
    pub function_variants: bool,
    /// Whether a resource has `XExists`.
    pub exists_functions: bool,
    /// Whether `XArrayMapArray` has an `XArgsArrayMapArray` beside it, as in crd2pulumi's SDKs.
    pub nested_args: bool,
    /// An extension and CRDs use another package's provider, and have none of their own.
    pub has_provider: bool,
}

impl Settings {
    pub fn new(package: &Package, options: &Options) -> Self {
        let setting = |key| package.setting("go", key);
        let text = |key| setting(key).and_then(Value::as_str).filter(|text| !text.is_empty());
        let flag = |key| setting(key).and_then(Value::as_bool).unwrap_or(false);
        let table = |key| {
            let entries = setting(key).and_then(Value::as_object).into_iter().flatten();
            entries.filter_map(|(key, value)| Some((key.clone(), value.as_str()?.into()))).collect()
        };

        let facts = &package.facts;
        let is_extension = facts.extension_parameterization.is_some();
        let packed = facts.meta.support_pack || facts.parameterization.is_some() || is_extension;
        let given_base = text("importBasePath");
        let given_root = text("rootPackageName");
        let default_module = default_module_path(package, packed);
        let default_root = identifiers::package(&package.name);
        let root_directory = match given_base {
            _ if given_root.is_some() && !packed => "",
            Some(path) => path.trim_end_matches('/').rsplit('/').next().unwrap_or_default(),
            None => &default_root,
        };
        let core_version = match setting("pulumiSDKVersion").and_then(Value::as_u64) {
            Some(1) => String::new(),
            Some(major @ 2..) => format!("/v{major}"),
            _ => "/v3".into(),
        };
        let mut settings = Self {
            base_path: match given_base {
                Some(path) => path.trim_end_matches('/').into(),
                None if packed => format!("{default_module}/{default_root}"),
                None => format!("{default_module}/go/{}", package.name),
            },
            module_path: match (text("modulePath"), given_base) {
                _ if is_extension => package.name.clone(),
                (Some(path), _) => path.into(),
                (None, Some(base)) => enclosing_module(base, packed).into(),
                (None, None) => default_module,
            },
            root_name: identifiers::package(given_root.unwrap_or(root_directory)),
            root_directory: root_directory.into(),
            module_to_package: table("moduleToPackage"),
            aliases: table("packageImportAliases"),
            core_docs: format!("{DOCS}github.com/pulumi/pulumi/sdk{core_version}/go/pulumi#"),
            generics: match text("generics") {
                None | Some("none") => Generics::None,
                Some("side-by-side") => Generics::SideBySide,
                Some("generics-only") => Generics::Only,
                Some(_) => Generics::Other,
            },
            resource_containers: flag("generateResourceContainerTypes"),
            extra_input_types: flag("generateExtraInputTypes"),
            lift_single_results: flag("liftSingleValueMethodReturns"),
            object_defaults: !flag("disableObjectDefaults"),
            function_variants: !flag("disableFunctionOutputVersions")
                || flag("generateExtraInputTypes"),
            exists_functions: options.has_features_of(package, &releases::EXISTS),
            nested_args: package.is_by_crd2pulumi()
                && !options.has_features_of(package, &releases::PLAIN_NESTED_NAMES),
            has_provider: !is_extension && !package.is_by_crd2pulumi(),
        };
        if let Some(name) = options.sdk_name(package, "go") {
            settings.move_to(name, package);
        }
        settings
    }

    /// Makes the paths agree with the module or root package under which the SDK is published.
    pub fn move_to(&mut self, published: &str, package: &Package) {
        // One name serves all of a package's major versions.
        let stated = without_major(published);
        let base = without_major(&self.base_path);
        if base.starts_with(&stated) || stated.starts_with(&base) {
            return;
        }
        let root = format!("/{}", self.root_directory);
        let inner = self.base_path.strip_prefix(&self.module_path).unwrap_or(&root);
        let published = published.strip_suffix(inner).unwrap_or(published);
        let unversioned = without_major(published);
        let inner = if unversioned.ends_with("/go/") { &root } else { inner };
        let module = match package.version {
            Some(_) => unversioned.trim_end_matches('/').to_owned() + &major_suffix(package),
            None => published.to_owned(),
        };
        self.base_path = [&module, inner.trim_end_matches('/')].concat();
        self.module_path = module;
    }

    /// The directory of a schema's module, which is empty for the root.
    pub fn directory(&self, module: &str) -> String {
        self.module_to_package.get(module).map_or(module, String::as_str).to_lowercase()
    }

    pub fn import_path(&self, directory: &str) -> String {
        match directory {
            "" | "." => self.base_path.clone(),
            _ => format!("{}/{directory}", self.base_path),
        }
    }
}

fn default_module_path(package: &Package, packed: bool) -> String {
    let given = |text: &Option<String>| text.clone().filter(|text| !text.is_empty());
    let root = match (given(&package.facts.repository), given(&package.facts.namespace)) {
        (Some(url), _) => url.split_once("://").map_or(url.as_str(), |(_, rest)| rest).to_owned(),
        (None, Some(owner)) => format!("github.com/{owner}/pulumi-{}", package.name),
        (None, None) => format!("example.com/pulumi-{}", package.name),
    };
    format!("{root}/sdk{}{}", if packed { "/go" } else { "" }, major_suffix(package))
}

/// What ends the path of a module from its second major version on, such as `/v2`.
fn major_suffix(package: &Package) -> String {
    let major = package.version.as_ref().map_or(0, |version| version.major);
    if major > 1 { format!("/v{major}") } else { String::new() }
}

/// The path without an element such as `v2`, and with a closing slash.
fn without_major(path: &str) -> String {
    let is_major =
        |element: &str| element.strip_prefix('v').is_some_and(|n| n.parse::<u64>().is_ok());
    path.split('/')
        .filter(|element| !is_major(element))
        .flat_map(|element| [element, "/"])
        .collect()
}

/// A packed SDK has its `go.mod` just above the root package; by custom, others have it above `go/`.
fn enclosing_module(base: &str, packed: bool) -> &str {
    base.rsplit_once(if packed { "/" } else { "/go/" }).map_or(base, |(module, _)| module)
}
