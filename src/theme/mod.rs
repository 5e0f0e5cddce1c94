//! Templates and assets: the embedded default theme, with a user's files laid over it.

mod assets;
mod files;
mod renderer;
mod variables;

use std::sync::Arc;

use serde::Serialize;
use tera::{Context, ErrorKind, Tera};
use xxhash_rust::xxh3::Xxh3Default;

pub use files::default_files;
pub use renderer::Renderer;

use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::pages::Options;
use files::ThemeFiles;

pub struct Theme {
    tera: Tera,
    files: ThemeFiles,
    /// The files that every site with this theme has, by address.
    pub assets: Vec<(String, Vec<u8>)>,
}

/// The variable `site` of every template.
#[derive(Serialize)]
struct SiteData<'a> {
    title: &'a str,
    base_url: Option<&'a str>,
    logo: Option<String>,
    stylesheet: &'a str,
    script: &'a str,
}

impl Theme {
    pub fn load(folder: Option<&std::path::Path>, options: &Options) -> Result<Self> {
        let files = ThemeFiles::read(folder)?;
        let assets = assets::assets(&files)?;
        let mut tera = Tera::new();
        let templates: Vec<_> = files
            .texts("templates/")?
            .into_iter()
            .map(|(name, text)| (name, unindented(&text)))
            .collect();
        tera.add_raw_templates(templates).map_err(|error| template_error(&files, &error))?;
        let site = SiteData {
            title: &options.title,
            base_url: options.base_url.as_deref(),
            logo: options.logo.as_ref().map(|logo| logo.path()),
            stylesheet: &assets[0].0,
            script: &assets[1].0,
        };
        tera.global_context().insert("site", &site);
        Ok(Self { tera, files, assets })
    }

    /// Adds all that the theme is made of to a build's fingerprint.
    pub fn hash(&self, hasher: &mut Xxh3Default) {
        std::hash::Hash::hash(&self.files.contents, hasher);
    }

    fn render(&self, template: &str, context: &Context, buffer: &mut Vec<u8>) -> Result<()> {
        self.tera
            .render_to(template, context, buffer)
            .map_err(|error| template_error(&self.files, &error))
    }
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
    let file = Arc::new(SourceFile { name: files.name(&path), text });
    Diagnostic::error("template", report.message()).at(Place { file, position })
}
