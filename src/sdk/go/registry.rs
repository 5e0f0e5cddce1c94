//! The path of the SDK's module, with which every import path starts.

use std::path::Path;

use super::LANGUAGE;
use super::settings::Settings;
use crate::schema::pulumi::Package;
use crate::sdk::Options;
use crate::sdk::install::{Manifest, Registry, capture, is_vouched};

pub const REGISTRY: Registry = Registry {
    name_pattern: r"[a-z0-9][a-z0-9-]*(\.[a-z0-9-]+)+(/[A-Za-z0-9_~-][A-Za-z0-9_.~-]*)*",
    example: "github.com/acme/pulumi-pipes/sdk",
    pulumis_prefix: Some("github.com/pulumi/"),
    vouched_name,
    line,
    import_name: |package, options| Some(Settings::new(package, options).module_path),
    command_pattern: Some(r"^go\s+get(?:\s+-\S+)*\s+([^\s@]+?)(?:/\.\.\.)?(?:@\S+)?$"),
    manifests: &[
        Manifest { glob: "go/*/go.mod", name: name_in_go_mod },
        Manifest { glob: "go/go.mod", name: name_in_go_mod },
        Manifest { glob: "go.mod", name: name_in_go_mod },
    ],
};

/// A `repository` alone does not say that an SDK is there.
fn vouched_name(package: &Package) -> Option<String> {
    is_vouched(package, LANGUAGE.id, "importBasePath", "")
        .then(|| Settings::new(package, &Options::default()).base_path)
}

/// It names the root package, so that Go also fetches what that needs.
fn line(name: &str, package: &Package) -> Option<String> {
    let mut settings = Settings::new(package, &Options::default());
    settings.move_to(name, package);
    let path = settings.base_path;
    let version = package.version.as_ref().map(|version| format!("@v{version}"));
    REGISTRY.is_name(&path).then(|| format!("go get {path}{}", version.unwrap_or_default()))
}

fn name_in_go_mod(_: &Path, text: &str) -> Option<String> {
    capture(r#"(?m)^module\s+"?([^\s"]+)"#, text)
}
