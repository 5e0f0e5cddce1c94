//! Turns files into bytes, one after another on one thread.

use std::collections::VecDeque;

use tera::{Context, Value};

use super::{Theme, variables};
use crate::diagnostic::Result;
use crate::pages::{File, Link, Page};

/// Neighbouring pages mostly have the same breadcrumb and view switch, so this many are kept.
const REMEMBERED: usize = 4;

pub struct Renderer<'a> {
    theme: &'a Theme,
    buffer: Vec<u8>,
    recent_links: VecDeque<(&'static str, Vec<Link>, Value)>,
}

impl<'a> Renderer<'a> {
    pub fn new(theme: &'a Theme) -> Self {
        Self { theme, buffer: Vec::with_capacity(64 * 1024), recent_links: VecDeque::new() }
    }

    pub fn bytes<'b>(&'b mut self, file: &'b File) -> Result<&'b [u8]> {
        match file {
            File::Data { bytes, .. } => return Ok(bytes),
            File::Page(page) => self.page(page)?,
            File::Fragment(page) => {
                self.page(page)?;
                let html = serde_json::Value::from(String::from_utf8_lossy(&self.buffer));
                self.buffer = File::script_bytes(&html.to_string());
            }
        }
        Ok(&self.buffer)
    }

    fn page(&mut self, page: &Page) -> Result<()> {
        let crumbs = self.links("parts/crumbs.html", &page.crumbs)?;
        let views = self.links("parts/views.html", &page.views)?;
        let (folder, name) = page.template;
        let template = [folder, if folder.is_empty() { "" } else { "/" }, name, ".html"].concat();
        self.render(&template, "page", variables::page(page, crumbs, views))
    }

    fn links(&mut self, template: &'static str, links: &[Link]) -> Result<Option<Value>> {
        if links.is_empty() {
            return Ok(None);
        }
        if let Some((.., html)) =
            self.recent_links.iter().find(|(used, known, _)| *used == template && known == links)
        {
            return Ok(Some(html.clone()));
        }
        self.render(template, "links", variables::links(links))?;
        let html = Value::safe_string(&String::from_utf8_lossy(&self.buffer));
        self.recent_links.truncate(REMEMBERED);
        self.recent_links.push_front((template, links.to_vec(), html.clone()));
        Ok(Some(html))
    }

    fn render(&mut self, template: &str, variable: &'static str, value: Value) -> Result<()> {
        let mut context = Context::new();
        context.insert_value(variable, value);
        self.buffer.clear();
        self.theme.render(template, &context, &mut self.buffer)
    }
}
