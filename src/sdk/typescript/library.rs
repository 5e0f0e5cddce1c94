//! The types of `@pulumi/pulumi` and of JavaScript that an SDK names, with their documentation.

use crate::sdk::{Code, Link};

/// A type that the SDK uses but does not declare.
pub struct Library {
    qualifier: &'static str,
    name: &'static str,
    address: &'static str,
}

impl Library {
    pub fn write(&self, code: &mut Code<'_>) {
        code.plain(self.qualifier).link(self.name, Link::Url(self.address.into()));
    }
}

macro_rules! pulumi {
    ($folder:literal, $module:literal, $name:literal) => {
        &Library {
            qualifier: concat!("pulumi.", $module),
            name: $name,
            address: concat!(
                "https://www.pulumi.com/docs/reference/pkg/nodejs/pulumi/pulumi/",
                concat!($folder, "/", $module, $name, ".html")
            ),
        }
    };
}

pub const INPUT: &Library = pulumi!("types", "", "Input");
pub const OUTPUT: &Library = pulumi!("types", "", "Output");
pub const ID: &Library = pulumi!("types", "", "ID");
pub const URN: &Library = pulumi!("types", "", "URN");
pub const ASSET: &Library = pulumi!("classes", "asset.", "Asset");
pub const ARCHIVE: &Library = pulumi!("classes", "asset.", "Archive");
pub const CUSTOM: &Library = pulumi!("classes", "", "CustomResource");
pub const COMPONENT: &Library = pulumi!("classes", "", "ComponentResource");
pub const PROVIDER: &Library = pulumi!("classes", "", "ProviderResource");
pub const CUSTOM_OPTIONS: &Library = pulumi!("interfaces", "", "CustomResourceOptions");
pub const COMPONENT_OPTIONS: &Library = pulumi!("interfaces", "", "ComponentResourceOptions");
pub const RESOURCE_OPTIONS: &Library = pulumi!("interfaces", "", "ResourceOptions");
pub const INVOKE_OPTIONS: &Library = pulumi!("interfaces", "", "InvokeOptions");
pub const INVOKE_OUTPUT_OPTIONS: &Library = pulumi!("interfaces", "", "InvokeOutputOptions");
pub const PROMISE: &Library = &Library {
    qualifier: "",
    name: "Promise",
    address: "https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Promise",
};

/// Where Pulumi documents one of its own providers.
pub fn provider_address(name: &str) -> Option<String> {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    is_plain.then(|| format!("https://www.pulumi.com/registry/packages/{name}/api-docs/"))
}
