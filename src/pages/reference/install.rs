//! A package's install lines, as a list and as tabs.

use crate::pages::content::Fact;
use crate::pages::site::{InstallLine, Site};
use crate::prose::{code_block, plain_block};
use crate::schema::Package;

fn html(line: &InstallLine) -> String {
    let remark = line.remark().map(|text| format!("<p class=\"caution\">{text}</p>"));
    let code = match line.syntax {
        Some(syntax) => code_block(&line.text, syntax),
        None => plain_block(&line.text),
    };
    code.concat() + &remark.unwrap_or_default()
}

pub fn install_facts(site: &Site, package: &Package) -> Vec<Fact> {
    site.source(package.id)
        .install_lines(site)
        .iter()
        .map(|line| Fact::new(line.label, html(line)))
        .collect()
}

/// In the markup of an example's tabs, so that they follow the reader's language.
pub fn install_tabs(site: &Site, package: &Package) -> Vec<String> {
    let lines = site.source(package.id).install_lines(site);
    if let [only @ InstallLine { syntax: Some(_), .. }] = &lines[..] {
        return vec![html(only)];
    }
    let tab = |line: &InstallLine| {
        let InstallLine { id, label, .. } = line;
        format!("<figure data-tab=\"{id}\"><figcaption>{label}</figcaption>{}</figure>", html(line))
    };
    let tabs: String = lines.iter().map(tab).collect();
    Vec::from_iter((!tabs.is_empty()).then(|| format!("<div class=\"tabs\">{tabs}</div>")))
}
