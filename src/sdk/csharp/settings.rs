//! A package's `language.csharp`, and the namespaces that follow from it.

use std::borrow::Cow;

use serde_json::Value;

use super::KEY;
use crate::schema::pulumi::{Package, Token};
use crate::sdk::codegen::case;
use crate::sdk::codegen::settings::{self, Compatibility};

pub const DEFAULT_ROOT: &str = "Pulumi";

/// What a schema's `language.csharp` chooses.
pub struct Settings<'a> {
    pub package: &'a Package,
    pub root: Cow<'a, str>,
    pub compatibility: Compatibility,
    namespaces: Option<&'a Value>,
    /// `Pulumi.Config` is a class of the core SDK, so no package can have that namespace.
    avoids_config: bool,
}

impl<'a> Settings<'a> {
    pub fn of(package: &'a Package) -> Self {
        let mut this = Self::of_dependency(package);
        let owner = package.facts.namespace.as_deref().filter(|owner| !owner.is_empty());
        if let (Some(owner), None) = (owner, settings::text(package, KEY, "rootNamespace")) {
            this.root = dotted(owner).into();
        }
        this.avoids_config = this.root == DEFAULT_ROOT && package.name == "config";
        this
    }

    /// The settings as another package's SDK reads them, which overlooks the schema's `namespace`.
    pub fn of_dependency(package: &'a Package) -> Self {
        Self {
            package,
            root: settings::text(package, KEY, "rootNamespace").unwrap_or(DEFAULT_ROOT).into(),
            compatibility: Compatibility::of(package, KEY),
            namespaces: package.setting(KEY, "namespaces"),
            avoids_config: false,
        }
    }

    pub fn is_kubernetes(&self) -> bool {
        self.compatibility == Compatibility::Kubernetes
    }

    /// The part of a namespace that stands for a package or module.
    fn segment(&self, name: &str) -> Cow<'a, str> {
        match self.namespaces.and_then(|namespaces| namespaces.get(name)?.as_str()) {
            Some(given) => given.into(),
            None if self.avoids_config && name == "config" => "Config_".into(),
            None => dotted(name).into(),
        }
    }

    /// The namespace that these settings give a package of this name.
    pub fn package_namespace(&self, name: &str) -> String {
        [&self.root, ".", &self.segment(name)].concat()
    }

    /// The package's own namespace, and its name on NuGet.
    pub fn assembly(&self) -> String {
        self.package_namespace(&self.package.name)
    }

    pub fn module_namespace(&self, module: &str) -> String {
        let mut namespace = self.assembly();
        if !module.is_empty() {
            namespace.extend([".", &self.segment(module)]);
        }
        namespace
    }

    /// The namespace that follows from a token, whose first part need not be the package's name.
    /// `folder` is `Inputs`, `Outputs`, `Types` or empty.
    pub fn token_namespace(&self, token: &Token, module: &str, folder: &str) -> String {
        let extended = self.package.facts.extension_parameterization.as_ref();
        let owner = token.parts().map(|[owner, ..]| owner);
        let owner = owner.filter(|owner| extended.is_none_or(|e| e.base_provider.name != *owner));
        let mut namespace = self.package_namespace(owner.unwrap_or(&self.package.name));
        let segment = self.segment(module);
        let rest: &[&str] = match (self.is_kubernetes() && !folder.is_empty(), module) {
            (true, _) => &["Types", folder, &segment],
            (false, "") => &[folder],
            (false, _) => &[&segment, folder],
        };
        for part in rest.iter().filter(|part| !part.is_empty()) {
            namespace.extend([".", part]);
        }
        namespace
    }

    /// Whether the generator would end the namespaces of a module's types with a dot.
    pub fn lacks_types_namespace(&self, module: &str) -> bool {
        self.is_kubernetes() && self.segment(module).is_empty()
    }
}

/// `apps/v1-beta` is `Apps.V1Beta`.
pub fn dotted(name: &str) -> String {
    if name.contains('/') {
        name.split('/').map(case::pascal).collect::<Vec<_>>().join(".")
    } else {
        case::pascal(name)
    }
}
