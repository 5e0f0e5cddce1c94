//! A package of CRDs as a whole: its API versions, and what a front page says of it.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::pages::content::Section;
use crate::pages::options::{ANY_LANGUAGE, PLUGIN, YAML};
use crate::pages::reference::lists::{counts_line, module_table};
use crate::pages::reference::text::Texts;
use crate::pages::scope::Scope;
use crate::pages::site::{InstallLine, Module, Site};
use crate::schema;
use crate::schema::kubernetes::Package;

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

/// `2 groups, 7 kinds`.
pub fn contents(package: &Package, modules: &[Module]) -> String {
    let kinds = modules.iter().flat_map(|module| &module.items).map(|id| package.kind(*id));
    let crds: BTreeSet<_> = kinds.map(|kind| (&kind.crd.group, &kind.crd.kind)).collect();
    let groups = crds.iter().map(|(group, _)| group).dedup().count();
    counts_line([(groups, "group"), (crds.len(), "kind")])
}
