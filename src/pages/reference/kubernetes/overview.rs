//! A package of CRDs as a whole: its API versions, and what a front page says of it.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::pages::content::Section;
use crate::pages::options::{ANY_LANGUAGE, PLUGIN, YAML};
use crate::pages::reference::lists::{counts_line, module_table};
use crate::pages::reference::text::Texts;
use crate::pages::scope::Scope;
use crate::pages::site::{InstallLine, Module, ResourceFacts, Site};
use crate::schema;
use crate::schema::kubernetes::{Kind, Package};

/// The overview names this many kinds of each API version, and counts the rest.
const MAX_NAMED_KINDS: usize = 100;

pub fn api_versions(scope: &Scope<'_>) -> Section {
    let texts = Texts::new(scope).html_only();
    module_table(scope, |module| {
        let mut links = Vec::new();
        for id in module.items.iter().copied().take(MAX_NAMED_KINDS) {
            links.push(texts.item_link(scope.site.catalog.item(id).name, Some(id)).html);
        }
        match module.items.len() - links.len() {
            0 => links.join(", "),
            rest => format!("{} and {rest} more", links.join(", ")),
        }
    })
}

/// The lines that the configuration gives, and with SDKs the command that generates them.
pub fn install_lines(site: &Site, package: &schema::Package) -> Vec<InstallLine> {
    let (mut lines, _) = site.language_lines(package);
    let generate = package.sdk_schema().map(|_| "crd2pulumi --<language> <CRD files>".to_owned());
    lines.splice(0..0, site.line(package, ANY_LANGUAGE, "Any language", generate));
    lines.extend(site.line(package, YAML, "YAML", None));
    lines.extend(site.line(package, PLUGIN, "Plugin", None));
    lines
}

/// The group and name of each CRD that is shown.
fn crd_names<'a>(package: &'a Package, modules: &[Module]) -> BTreeSet<(&'a str, &'a str)> {
    let kinds = modules.iter().flat_map(|module| &module.items).map(|id| package.kind(*id));
    kinds.map(|kind| (kind.crd.group.as_str(), kind.crd.kind.as_str())).collect()
}

/// `2 groups, 7 kinds`.
pub fn contents(package: &Package, modules: &[Module]) -> String {
    let crds = crd_names(package, modules);
    let groups = crds.iter().map(|(group, _)| group).dedup().count();
    counts_line([(groups, "group"), (crds.len(), "kind")])
}

pub fn resources<'a>(package: &'a Package, modules: &[Module]) -> Vec<Vec<ResourceFacts<'a>>> {
    let mut unlabelled = crd_names(package, modules);
    let groups_with = unlabelled.iter().counts_by(|(_, name)| *name);
    let mut by_module = Vec::new();
    for module in modules {
        let mut resources = Vec::new();
        for id in module.items.iter().copied() {
            let kind = package.kind(id);
            let name = kind.crd.kind.as_str();
            // As kubectl tells them apart.
            let label = if groups_with[name] > 1 {
                format!("{name}.{}", kind.crd.group)
            } else {
                name.into()
            };
            // The API version that Kubernetes prefers comes first, and stands for the others.
            let label = unlabelled.remove(&(kind.crd.group.as_str(), name)).then_some(label);
            // Crossplane has each kind in two groups, which would fill a short list with pairs.
            resources.push(ResourceFacts {
                id,
                label,
                name,
                inputs: spec_names(kind),
                has_twins: true,
            });
        }
        by_module.push(resources);
    }
    by_module
}

/// The fields of `spec` and of the objects in it, such as Crossplane's `forProvider`.
fn spec_names(kind: &Kind) -> Vec<&str> {
    let spec = kind.schema().and_then(|root| root.field("spec"));
    let mut names = Vec::new();
    for field in spec.iter().flat_map(|spec| &spec.fields) {
        names.push(field.name.as_str());
        names.extend(field.schema.fields.iter().map(|inner| inner.name.as_str()));
    }
    names
}
