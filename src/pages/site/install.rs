//! How to get a package: the configured lines, or else those that follow from its schema.

use super::Site;
use crate::pages::content::code_span;
use crate::schema::Package;
use crate::sdk::{LANGUAGES, Language};

/// No command is so long, whatever a schema says.
const MAX_BYTES: usize = 4096;

/// One way to get a package.
pub struct InstallLine {
    /// Its key under `install`.
    pub id: &'static str,
    pub label: &'static str,
    pub text: String,
    /// What programs import, where the line installs another name.
    pub import: Option<String>,
    /// The language to highlight it in, unless it is a command.
    pub syntax: Option<&'static str>,
}

impl InstallLine {
    /// What a reader must know beside the line, as HTML.
    pub fn remark(&self) -> Option<String> {
        Some(format!("Programs import it as {}.", code_span(self.import.as_ref()?)))
    }

    pub fn inline_html(&self) -> String {
        let remark = self.remark().map(|text| format!(" <span class=\"caution\">{text}</span>"));
        code_span(&self.text) + &remark.unwrap_or_default()
    }
}

impl Site {
    /// The line of each language that has one, and whether a language without one has generated SDKs.
    pub(in crate::pages) fn language_lines(&self, package: &Package) -> (Vec<InstallLine>, bool) {
        let views: Vec<_> = self.languages(package.id).map(|(_, language)| language.id).collect();
        let mut lines = Vec::new();
        let mut needs_general_line = false;
        for language in LANGUAGES {
            // A site that names its languages has said which SDKs there are.
            let is_offered = views.is_empty() || views.contains(&language.id);
            let is_named = |schema| self.options.generators.sdk_name(schema, language.id).is_some();
            let is_configured = self.configured_line(package, language.id).is_some()
                || package.sdk_schema().is_some_and(is_named);
            if is_offered || is_configured {
                let line = self.language_line(package, language);
                needs_general_line |= line.is_none() && !is_configured && language.is_generated();
                lines.extend(line);
            }
        }
        (lines, needs_general_line)
    }

    /// The way for one language: to its published SDK, or else to one that the user generates.
    pub(in crate::pages) fn install_line(
        &self,
        package: &Package,
        language: &Language,
    ) -> Option<InstallLine> {
        let line = self.language_line(package, language);
        let is_configured = self.configured_line(package, language.id).is_some();
        if line.is_some() || is_configured || !language.is_generated() {
            return line;
        }
        self.source(package.id).generate_line(self)
    }

    fn language_line(&self, package: &Package, language: &Language) -> Option<InstallLine> {
        let options = &self.options.generators;
        let schema = package.sdk_schema();
        let published = schema.and_then(|schema| language.install_line(schema, options));
        let mut line = self.line(package, language.id, language.title, published)?;
        let import = schema.and_then(|schema| language.other_import(&line.text, schema, options));
        line.import = import.filter(|name| name.len() <= MAX_BYTES);
        Some(line)
    }

    pub(in crate::pages) fn configured_line(&self, package: &Package, id: &str) -> Option<&String> {
        self.package_options(package.id)?.install.get(id)
    }

    /// The configured line for a key, or else the one that is `derived` from the schema.
    pub(in crate::pages) fn line(
        &self,
        package: &Package,
        id: &'static str,
        label: &'static str,
        derived: Option<String>,
    ) -> Option<InstallLine> {
        let version = package.version.as_ref().map_or("<version>".into(), ToString::to_string);
        let text = match self.configured_line(package, id) {
            Some(line) => line.replace("{version}", &version),
            None => derived.filter(|line| line.len() <= MAX_BYTES)?,
        };
        (!text.trim().is_empty()).then_some(InstallLine {
            id,
            label,
            text,
            import: None,
            syntax: None,
        })
    }
}
