//! The repository of a Terraform provider, whose schema only the built provider can tell.

use std::path::Path;

use super::facts::{go_module, read, web_address};
use crate::sdk::install::capture;

const PUBLIC_HOSTS: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];
/// Nobody can publish under it, so no reader is sent to a stranger's provider.
const PLACEHOLDER_HOST: &str = "terraform.example.com";
/// Where authors tell their readers what to put into `required_providers`.
const INSTRUCTIONS: [&str; 3] =
    ["docs/index.md", "website/docs/index.html.markdown", "examples/provider/provider.tf"];
const HOST_PATTERN: &str = r"[a-z0-9.-]+\.[a-z]+(?::\d+)?";

/// A provider's identity, in characters that a shell and HCL take literally.
pub struct Provider {
    host: String,
    namespace: String,
    /// Such as `tls`.
    pub name: String,
    /// What says so. Nothing does if the address is a placeholder.
    pub evidence: Option<&'static str>,
}

/// The provider whose Go module is in this folder. A bridged Pulumi provider needs the same libraries.
pub fn provider(folder: &Path) -> Option<Provider> {
    let needs = read(folder, "go.mod");
    let library = r"(?m)^(?:require)?\s*(github\.com/hashicorp/terraform-plugin-(?:framework|sdk)(?:/v\d+)?) v\S+\s*$";
    if capture(library, &needs).is_none() || needs.contains("pulumi-terraform-bridge") {
        return None;
    }
    let in_main = served_under(folder);
    let Some(derived) = from_repository(folder) else {
        return in_main.map(|it| if it.is_templates() { it.into_placeholder() } else { it });
    };
    let stated = in_main.into_iter().chain(in_instructions(folder, &derived));
    let mut believed = stated.filter(|stated| !is_leftover(stated, &derived));
    Some(believed.next().unwrap_or(derived))
}

impl Provider {
    /// The address is `namespace/name`, or has a host before that.
    fn at(address: &str, evidence: Option<&'static str>) -> Option<Self> {
        let address = address.to_lowercase();
        let mut parts = address.rsplit('/');
        Some(Self {
            name: parts.next()?.trim_start_matches("terraform-provider-").to_owned(),
            namespace: parts.next()?.to_owned(),
            host: parts.next().unwrap_or(PUBLIC_HOSTS[0]).to_owned(),
            evidence,
        })
    }

    pub fn address(&self) -> String {
        format!("{}/{}/{}", self.host, self.namespace, self.name)
    }

    fn into_placeholder(self) -> Self {
        Self { host: PLACEHOLDER_HOST.into(), evidence: None, ..self }
    }

    fn is_public(&self) -> bool {
        PUBLIC_HOSTS.contains(&self.host.as_str())
    }

    fn is_hashicorps(&self) -> bool {
        self.is_public() && self.namespace == "hashicorp" || self.host == "hashicorp.com"
    }

    /// It has the name from HashiCorp's template or tutorial.
    fn is_templates(&self) -> bool {
        self.name.starts_with("scaffolding") || self.name.starts_with("hashicups")
    }
}

/// The address in `main.go`, whose imports resemble one.
fn served_under(folder: &Path) -> Option<Provider> {
    let main = read(folder, "main.go");
    let code = main.lines().filter(|line| !line.trim_start().starts_with("//"));
    let may_state =
        |line: &&str| line.to_lowercase().contains("addr") || line.contains("\"registry.");
    let pattern = format!(r#"(?i)"({HOST_PATTERN}/[a-z0-9_-]+/[a-z0-9-]+)""#);
    let mut addresses = code.filter(may_state).filter_map(|line| capture(&pattern, line));
    Provider::at(&addresses.find(|address| !address.starts_with("github.com/"))?, Some("main.go"))
}

/// A fork keeps the original's pages, so a public address there counts only if no other is known.
fn in_instructions(folder: &Path, derived: &Provider) -> Option<Provider> {
    let name = &derived.name;
    let pattern = format!(r#"(?i)\bsource\s*=\s*"((?:{HOST_PATTERN}/)?[a-z0-9_-]+/{name})""#);
    let stated = INSTRUCTIONS
        .into_iter()
        .find_map(|file| Provider::at(&capture(&pattern, &read(folder, file))?, Some(file)))?;
    (!stated.is_public() || derived.evidence.is_none()).then_some(stated)
}

/// Authors who start from HashiCorp's template often keep its address, or only change the name.
fn is_leftover(stated: &Provider, derived: &Provider) -> bool {
    stated.is_templates() && stated.name != derived.name
        || stated.is_hashicorps() && !derived.is_hashicorps()
}

/// The public registries give a namespace to the account of that name on GitHub, and to no other.
fn from_repository(folder: &Path) -> Option<Provider> {
    let real_folder = folder.canonicalize().unwrap_or_default();
    let folder_name = real_folder.file_name().unwrap_or_default().to_string_lossy();
    // A module keeps its path when its repository moves.
    let paths = [
        (web_address(folder), "the repository's name"),
        (go_module(folder), "go.mod"),
        (Some(format!("/local/{folder_name}")), ""),
    ];
    let from_path = |(path, evidence): (Option<String>, &'static str)| {
        let path = path?;
        let end = capture(r"([A-Za-z0-9-]+/terraform-provider-[A-Za-z0-9-]+)$", &path)?;
        let provider = Provider::at(&end, Some(evidence))?;
        let is_on_github = path.trim_start_matches("https://").starts_with("github.com/");
        Some(if is_on_github { provider } else { provider.into_placeholder() })
    };
    paths.into_iter().filter_map(from_path).find(|provider| !provider.is_templates())
}
