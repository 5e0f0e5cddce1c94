//! How to get a package's SDK, in each language and for Pulumi YAML.

use crate::pages::site::Site;
use crate::schema::Package;
use crate::sdk::LANGUAGES;
use crate::sdk::shell::word;

/// A label and a command for each language, whether or not the site has a view in it.
pub fn install_lines(site: &Site, package: &Package) -> Vec<(&'static str, String)> {
    let facts = &package.facts;
    let mut lines = Vec::new();
    if facts.from_crds && site.languages(package.id).next().is_none() {
        return lines;
    } else if facts.from_crds {
        lines.push(("Any language", "crd2pulumi --<language> <CRD files>".into()));
    } else if let Some(found) =
        facts.parameterization.as_ref().or(facts.extension_parameterization.as_ref())
    {
        let line = format!("pulumi package add {} <parameters>", word(&found.base_provider.name));
        lines.push(("Any language", line));
    }
    for language in LANGUAGES {
        lines.extend(site.install_line(package.id, language).map(|line| (language.title, line)));
    }
    if package.has_published_sdks() {
        lines.push(("YAML", format!("pulumi package add {}", word(&package.name))));
    }
    lines
}
