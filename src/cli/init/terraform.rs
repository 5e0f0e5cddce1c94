//! The repository of a Terraform provider, whose schema only the built provider can tell.

use std::path::Path;

use tera::context;

use super::facts::{go_module, read};
use super::templates;
use crate::sdk::install::capture;

/// Where the script saves the schema, unless the repository has a saved one.
pub const SCHEMA: &str = "provider-schema.json";
pub const SCRIPT: &str = "provider-schema.sh";

/// A provider's address, in characters that a shell and HCL take literally.
pub struct Provider {
    pub namespace: String,
    /// Such as `tls`.
    pub name: String,
}

/// The provider whose Go module is in this folder. A bridged Pulumi provider needs the same libraries.
pub fn provider(folder: &Path) -> Option<Provider> {
    let needs = read(folder, "go.mod");
    let library = r"(?m)^(?:require)?\s*(github\.com/hashicorp/terraform-plugin-(?:framework|sdk)(?:/v\d+)?) v\S+\s*$";
    if capture(library, &needs).is_none() || needs.contains("pulumi-terraform-bridge") {
        return None;
    }
    let served = capture(r#""[a-z0-9.-]+\.[a-z]+/([A-Za-z0-9-]+/[a-z0-9-]+)""#, &addresses(folder));
    let from_module =
        || capture(r"([A-Za-z0-9-]+/terraform-provider-[a-z0-9-]+)$", &go_module(folder)?);
    let from_folder = || {
        let path = folder.canonicalize().ok()?;
        let name = capture("^terraform-provider-([a-z0-9-]+)$", path.file_name()?.to_str()?)?;
        Some(format!("local/{name}"))
    };
    let address = served.or_else(from_module).or_else(from_folder)?;
    let (namespace, name) = address.split_once('/')?;
    Some(Provider {
        namespace: namespace.to_lowercase(),
        name: name.replace("terraform-provider-", ""),
    })
}

/// The lines of `main.go` that may state the provider's address, which its imports resemble.
fn addresses(folder: &Path) -> String {
    let main = read(folder, "main.go");
    main.lines().filter(|line| line.contains("Addr") || line.contains("\"registry.")).collect()
}

pub fn script(provider: &Provider, schema: &str) -> String {
    let schema = format!("'{}'", schema.replace('\'', r"'\''"));
    let values =
        context! { namespace => &provider.namespace, name => &provider.name, schema => &schema };
    templates::render("provider-schema.sh", &values)
}
