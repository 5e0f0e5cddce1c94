//! Items of packages that have no pages: their whole names, and their pages in Pulumi's Registry.

use crate::pages::routes::url_part;
use crate::schema::pulumi::{Item, Package, Resource, Section, Unresolved};

/// Packages that Pulumi publishes. Any other name may be that of a private package.
const PUBLISHED: &str = "aiven akamai alicloud artifactory auth0 aws aws-apigateway aws-native awsx \
    azure azure-native azuread azuredevops cloudamqp cloudflare cloudinit command confluentcloud \
    consul databricks datadog digitalocean dnsimple docker docker-build ec eks fastly gcp github \
    gitlab google-native hcloud kafka keycloak kong kubernetes kubernetes-cert-manager linode \
    mailgun minio mongodbatlas mysql newrelic nomad ns1 oci okta openstack opsgenie pagerduty \
    postgresql pulumiservice rabbitmq rancher2 random signalfx slack snowflake splunk spotinst \
    tailscale tls vault vsphere";

/// An item of a package that has no pages.
pub struct Foreign<'a> {
    /// Empty for a reference into its own package that names nothing.
    package: &'a str,
    module: &'a str,
    name: &'a str,
    is_type: bool,
}

impl<'a> Foreign<'a> {
    pub fn of_item(package: &'a Package, item: Item<'a>) -> Self {
        let head = item.head();
        let is_provider = matches!(item, Item::Resource(Resource { is_provider: true, .. }));
        Self {
            package: &package.name,
            module: &head.module,
            name: if is_provider { "Provider" } else { head.token.name() },
            is_type: matches!(item, Item::Type(_)),
        }
    }

    pub fn of_reference(target: &'a Unresolved) -> Self {
        let package = target.package.as_ref().map_or("", |(name, _)| name);
        let name =
            if target.section == Section::Provider { "Provider" } else { target.token.name() };
        // Without the schema its `moduleFormat` is unknown, but a bridged module ends in the name.
        let module = target.token.module(None);
        let module = match module.rsplit_once('/') {
            Some((module, last)) if last.eq_ignore_ascii_case(name) => module,
            _ => module,
        };
        let module = if module == "index" || package.is_empty() { "" } else { module };
        Self { package, module, name, is_type: target.section == Section::Types }
    }

    /// `aws.lambda.Function`.
    pub fn full_name(&self) -> String {
        let mut parts = vec![self.package, self.module, self.name];
        parts.retain(|part| !part.is_empty());
        parts.join(".")
    }

    /// The Registry has no page for a type, so that of its module stands in.
    pub fn registry_page(&self) -> Option<String> {
        PUBLISHED.split_whitespace().find(|name| *name == self.package)?;
        let mut url =
            format!("https://www.pulumi.com/registry/packages/{}/api-docs/", self.package);
        // An API group goes by its first word: `rbac.authorization.k8s.io/v1` is `rbac/v1`.
        let folders = self.module.split('/').filter_map(|part| part.split('.').next());
        let page = (!self.is_type).then_some(self.name);
        for part in folders.chain(page).filter(|part| !part.is_empty()) {
            url.extend([&url_part(&part.to_lowercase()), "/"]);
        }
        Some(url)
    }
}
