//! A package's install lines, as a list and as tabs.

use super::terraform::required_providers;
use crate::pages::content::Fact;
use crate::pages::site::{InstallLine, Site};
use crate::prose::{code_block, plain_block};
use crate::schema::Package;

fn html(line: &InstallLine) -> String {
    let remark = line.remark().map(|text| format!("<p class=\"caution\">{text}</p>"));
    plain_block(&line.text).concat() + &remark.unwrap_or_default()
}

pub fn install_facts(site: &Site, package: &Package) -> Vec<Fact> {
    if let Some(hcl) = required_providers(package) {
        return vec![Fact::new("Terraform", code_block(&hcl, "hcl").concat())];
    }
    site.install_lines(package).iter().map(|line| Fact::new(line.label, html(line))).collect()
}

/// In the markup of an example's tabs, so that they follow the reader's language.
pub fn install_tabs(site: &Site, package: &Package) -> Vec<String> {
    if let Some(hcl) = required_providers(package) {
        return code_block(&hcl, "hcl");
    }
    let tab = |line: &InstallLine| {
        let InstallLine { id, label, .. } = line;
        format!("<figure data-tab=\"{id}\"><figcaption>{label}</figcaption>{}</figure>", html(line))
    };
    let tabs: String = site.install_lines(package).iter().map(tab).collect();
    Vec::from_iter((!tabs.is_empty()).then(|| format!("<div class=\"tabs\">{tabs}</div>")))
}
