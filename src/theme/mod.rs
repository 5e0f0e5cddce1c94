//! Templates and assets: the embedded default theme, with a user's files laid over it.

mod assets;
mod files;
mod hooks;
mod linker;
mod stencil;
mod variables;

use std::collections::BTreeMap;

use serde::Serialize;
use tera::{Context, ErrorKind, Tera};
use xxhash_rust::xxh3::Xxh3Default;

pub use files::default_files;

use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::Project;
use crate::pages::{Entry, File, Options, Page, Section, view_descriptions};
use crate::sdk::LANGUAGES;
use files::ThemeFiles;
use hooks::Hooks;
use stencil::Stencils;
use variables::Variables;

/// Turns a site's pages into bytes, and has the files that they load.
pub struct Theme {
    tera: Tera,
    files: ThemeFiles,
    stencils: Stencils,
    hooks: Hooks,
    /// The templates that get no stencils, as a user's may do anything with a text.
    interpreted: Vec<String>,
    /// The files that every site with this theme has.
    pub assets: Vec<File>,
}

/// The variable `site` of every template.
#[derive(Serialize)]
struct SiteData<'a> {
    title: &'a str,
    base_url: Option<&'a str>,
    logo: Option<String>,
    icon: String,
    stylesheet: &'a str,
    script: &'a str,
}

impl Theme {
    pub fn load(
        project: &Project,
        folder: Option<&std::path::Path>,
        options: &Options,
    ) -> Result<Self> {
        let files = ThemeFiles::read(project, folder)?;
        let stylesheet = assets::stylesheet(&files, options)?;
        let script = assets::script(&files, &view_descriptions(options.languages.all()))?;
        let mut tera = Tera::new();
        let mut templates: BTreeMap<_, _> = files
            .texts("templates/")?
            .into_iter()
            .map(|(name, text)| (name.to_owned(), unindented(&text)))
            .collect();
        add_view_templates(&mut templates);
        let is_changed = |name: &str| {
            files.differs_from_default(&format!("templates/{name}"))
                || options.title.contains(stencil::MARK)
        };
        let interpreted = with_users(&templates, is_changed);
        tera.add_raw_templates(templates).map_err(|error| template_error(&files, &error))?;
        let site = SiteData {
            title: &options.title,
            base_url: options.base_url.as_deref(),
            logo: options.logo_path(),
            icon: match options.logo_path() {
                Some(logo) if !files.differs_from_default("assets/icon.svg") => logo,
                _ => "_assets/icon.svg".into(),
            },
            stylesheet: stylesheet.path(),
            script: script.path(),
        };
        tera.global_context().insert("site", &site);
        let mut assets = vec![stylesheet, script];
        assets.extend(assets::copied(&files));
        Ok(Self {
            tera,
            files,
            stencils: Stencils::default(),
            hooks: Hooks::default(),
            interpreted,
            assets,
        })
    }

    /// Whether some template is a user's, which may print what the default ones do not. A hook cannot.
    pub fn replaces_templates(&self) -> bool {
        self.interpreted.iter().any(|name| name != hooks::HEAD && name != hooks::FOOTER)
    }

    /// Adds all that the theme is made of to a build's fingerprint.
    pub fn hash(&self, hasher: &mut Xxh3Default) {
        std::hash::Hash::hash(&self.files.contents, hasher);
        hasher.update(format!("{:?}", self.files.assets).as_bytes());
    }

    pub fn bytes(&self, file: &File) -> Result<Vec<u8>> {
        if let File::Copy { asset, .. } = file {
            return asset.bytes();
        }
        let mut bytes = Vec::new();
        self.write(file, &mut bytes).map(|()| bytes)
    }

    /// Appends a file's bytes to `out`.
    pub fn write(&self, file: &File, out: &mut Vec<u8>) -> Result<()> {
        match file {
            File::Data { bytes, .. } => out.extend_from_slice(bytes),
            File::Copy { asset, .. } => out.append(&mut asset.bytes()?),
            File::Markdown { text, .. } => out.extend_from_slice(text.as_bytes()),
            File::Failure(error) => return Err((**error).clone()),
            File::Page(page) => self.render(page, out)?,
            File::Fragment(page) => {
                let mut html = Vec::new();
                self.render(page, &mut html)?;
                let json = serde_json::to_string(&String::from_utf8_lossy(&html));
                out.extend(File::script_bytes(&json.unwrap_or_default()));
            }
        }
        Ok(())
    }

    fn render(&self, page: &Page, out: &mut Vec<u8>) -> Result<()> {
        let rendered =
            |section: &Section| self.entries(section.style.name(), &section.entries, false);
        let entries = page.sections.iter().map(rendered).collect::<Result<Vec<_>>>()?;
        let hooks = self
            .hooks
            .output(&self.tera, page)
            .map_err(|error| template_error(&self.files, &error))?;
        self.run(page.template, "page", &Variables::of_page(page, &entries, &hooks), out)
    }

    fn entries(&self, style: &'static str, entries: &[Entry], nested: bool) -> Result<String> {
        if entries.is_empty() {
            return Ok(String::new());
        }
        let mut html = Vec::with_capacity(512 * entries.len());
        for entry in entries {
            let children = self.entries(style, entry.children(), true)?;
            self.run(
                ("entries", style),
                "entry",
                &Variables::of_entry(entry, &children, nested),
                &mut html,
            )?;
        }
        Ok(String::from_utf8(html)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    fn run(
        &self,
        (folder, name): (&'static str, &'static str),
        variable: &'static str,
        variables: &Variables<'_>,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        let template =
            || [folder, if folder.is_empty() { "" } else { "/" }, name, ".html"].concat();
        let interpret = |value, out: &mut Vec<u8>| {
            let mut context = Context::new();
            context.insert_value(variable, value);
            self.tera
                .render_to(&template(), &context, out)
                .map_err(|error| template_error(&self.files, &error))
        };
        if !self.interpreted.is_empty() && self.interpreted.binary_search(&template()).is_ok() {
            return interpret(variables.value(|_| None), out);
        }
        self.stencils.render([folder, name], variables, out, interpret)
    }
}

/// Gives every language its layout's templates under its own name, where the theme has none for it.
fn add_view_templates(templates: &mut BTreeMap<String, String>) {
    let names: Vec<_> = templates.keys().cloned().collect();
    for view in view_descriptions(LANGUAGES) {
        for name in &names {
            if let Some((_, file)) =
                name.split_once('/').filter(|(folder, _)| *folder == view.layout)
            {
                let inherited = || format!("{{% extends {name:?} %}}");
                templates.entry(format!("{}/{file}", view.id)).or_insert_with(inherited);
            }
        }
    }
}

/// The sorted names of the templates that `is_changed` picks, and of those that extend or include one.
fn with_users(
    templates: &BTreeMap<String, String>,
    is_changed: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut names: Vec<_> = templates.keys().filter(|name| is_changed(name)).cloned().collect();
    let mut next = 0;
    // All others are the default theme's, which name a template in just this way.
    while let Some(quoted) = names.get(next).map(|name| format!("{name:?}")) {
        for (name, text) in templates {
            if text.contains(&quoted) && !names.contains(name) {
                names.push(name.clone());
            }
        }
        next += 1;
    }
    names.sort();
    names
}

/// A template that leaves its indentation, and the line breaks after its tags, out of every page.
/// Its lines keep their numbers.
fn unindented(template: &str) -> String {
    let mut text = String::with_capacity(template.len());
    for line in template.lines().map(str::trim) {
        match ["%}", "#}"].into_iter().find_map(|end| Some((line.strip_suffix(end)?, end))) {
            Some((start, end)) if !start.ends_with('-') => text.extend([start, "-", end]),
            _ => text.push_str(line),
        }
        text.push('\n');
    }
    text
}

fn template_error(files: &ThemeFiles, error: &tera::Error) -> Diagnostic {
    let (ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report)) = error.kind() else {
        return Diagnostic::error(
            "template",
            format!(
                "the theme's templates cannot be used: {}",
                files.with_real_names(&error.to_string())
            ),
        );
    };
    let path = format!("templates/{}", report.filename());
    let text = files.text(&path).unwrap_or_default();
    let line = report.span().start_line;
    let indent = text
        .lines()
        .nth(line.saturating_sub(1))
        .map_or(0, |line| line.len() - line.trim_start().len());
    let position = Position::Line { line, column: indent + report.span().start_col + 1 };
    let file = SourceFile::new(files.name(&path), text);
    Diagnostic::error("template", report.message()).at(Place { file, position })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_templates_that_use_a_replaced_one_are_interpreted() {
        let interpreted = |path: &str, added: &str| {
            let folder = tempfile::tempdir().unwrap();
            let (_, default) = default_files().into_iter().find(|(name, _)| name == path).unwrap();
            let file = folder.path().join(path);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, [default, added.as_bytes()].concat()).unwrap();
            Theme::load(
                &Project::on_disk(folder.path(), None),
                Some(folder.path()),
                &Options::default(),
            )
            .unwrap()
            .interpreted
        };
        assert_eq!(
            interpreted("templates/entries/properties.html", "!"),
            ["entries/fields.html", "entries/properties.html"]
        );
        let with_frame = interpreted("templates/base.html", "{# mine #}");
        assert!(with_frame.contains(&"kotlin/member.html".to_owned()));
        assert!(!with_frame.iter().any(|name| name.starts_with("entries/")));
        assert!(interpreted("templates/base.html", "").is_empty());
        assert_eq!(interpreted("templates/hooks/footer.html", "Ours"), [hooks::FOOTER]);
        assert_eq!(interpreted("templates/hooks/head.html", "<meta>"), [hooks::HEAD]);
    }
}
