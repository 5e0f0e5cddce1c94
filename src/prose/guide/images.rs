//! A guide's images: those for one colour scheme, and those on the web, which a site never loads.

use pulldown_cmark_escape::{escape_href, escape_html};

use crate::prose::writer::Writer;
use crate::prose::{elements, links, raw_html};

const MAX_DESCRIPTION_CHARS: usize = 1000;

/// What came before an image and has a say in it.
#[derive(Default)]
pub struct Images {
    /// The sources of the `<picture>` that is open.
    dark: Option<String>,
    light: Option<String>,
    /// The host of the last link.
    link_host: String,
}

impl Images {
    pub fn open_link(&mut self, href: &str) {
        self.link_host = links::host(href).to_owned();
    }

    pub fn add_source(&mut self, tag: &str, href: String) {
        let media = raw_html::attribute(tag, "media").unwrap_or_default();
        if links::is_external(&href) || !media.contains("prefers-color-scheme") {
            return;
        }
        let source = if media.contains("dark") { &mut self.dark } else { &mut self.light };
        *source = Some(href);
    }

    /// `written` is the destination that led to `href`. A raw `tag` may give a size.
    pub fn write(
        &mut self,
        writer: &mut Writer,
        written: &str,
        href: &str,
        description: &str,
        tag: &str,
    ) {
        let description: String = description.chars().take(MAX_DESCRIPTION_CHARS).collect();
        let dark = self.dark.take();
        let light = self.light.take();
        if links::is_external(href) {
            return self.write_label(writer, href, &description);
        }
        let mut write = |href, class| writer.markup(&image(href, &description, class, tag));
        if dark.is_some() || light.is_some() {
            // The reader may choose a scheme in the site, which a media query would not know.
            write(light.as_deref().unwrap_or(href), "only-light");
            write(dark.as_deref().unwrap_or(href), "only-dark");
            return;
        }
        match written.rsplit_once('#') {
            Some((_, "gh-dark-mode-only" | "only-dark")) => write(href, "only-dark"),
            Some((_, "gh-light-mode-only" | "only-light")) => write(href, "only-light"),
            _ => write(href, ""),
        }
    }

    /// An image on the web is a small label, so that a row of badges is still one.
    fn write_label(&self, writer: &mut Writer, href: &str, description: &str) {
        let link = writer.open(&elements::LINK, Some(links::anchor(href)));
        let label = match description.trim() {
            "" if link.is_none() && !self.link_host.is_empty() => &self.link_host,
            "" => "Image",
            description => description,
        };
        let mut html = String::from("<span class=\"web-image\">");
        crate::prose::writer::escape(&mut html, label);
        writer.markup(&(html + "</span>"));
        writer.close(link);
    }
}

fn image(source: &str, description: &str, class: &str, tag: &str) -> String {
    let mut html = String::from("<img src=\"");
    // Writing to a string cannot fail.
    let _ = escape_href(&mut html, source);
    html.extend(["\"", &attribute("alt", description)]);
    for name in ["width", "height"] {
        let size = raw_html::attribute(tag, name).map(|size| size.trim_end_matches("px"));
        let size = size.filter(|size| size.trim_end_matches('%').parse::<u16>().is_ok());
        html.extend(size.map(|size| attribute(name, size)));
    }
    if !class.is_empty() {
        html.push_str(&attribute("class", class));
    }
    html + ">"
}

pub fn attribute(name: &str, value: &str) -> String {
    let mut html = format!(" {name}=\"");
    // Writing to a string cannot fail.
    let _ = escape_html(&mut html, value);
    html + "\""
}
