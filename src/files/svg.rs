//! Refuses an SVG that could run a script, which it would do in the site's origin if opened by itself.
//!
//! Any other is copied unchanged. Sanitisers drop `foreignObject`, which holds the labels of
//! Mermaid's and draw.io's diagrams.

use std::sync::LazyLock;

use regex::Regex;
use xml::ParserConfig;
use xml::attribute::OwnedAttribute;
use xml::common::Position as _;
use xml::name::OwnedName;
use xml::reader::{ErrorKind, XmlEvent};

use super::limits::{self, MAX_ASSET_BYTES, MAX_SVG_DEPTH};
use super::{UNSAFE, decode};
use crate::diagnostic::{Diagnostic, Place, Position, Result};

/// Elements of any other, such as an editor's own, are only data to a browser.
const BROWSER_NAMESPACES: [&str; 3] = [
    "http://www.w3.org/2000/svg",
    "http://www.w3.org/1999/xhtml",
    "http://www.w3.org/1998/Math/MathML",
];
const ACTIVE_ELEMENTS: [&str; 10] = [
    "script", "handler", "iframe", "frame", "frameset", "object", "embed", "applet", "form", "base",
];
const ADDRESS_ATTRIBUTES: [&str; 4] = ["href", "src", "formaction", "base"];
const MAX_ENTITY_BYTES: usize = 1024;

pub fn check(bytes: &[u8], name: String) -> Result<()> {
    let file = decode(bytes, name).checked()?;
    if file.text.trim().is_empty() {
        return Ok(());
    }
    if let Some(offset) = active_declaration(&file.text) {
        let place = Place::new(&file, Position::of_offset(&file.text, offset));
        return Err(refusal("a declaration in its DOCTYPE").at(place));
    }
    let config = ParserConfig::new()
        .max_data_length(MAX_ASSET_BYTES as usize)
        .max_attribute_length(MAX_ASSET_BYTES as usize);
    // The parser gets the bytes, so that it refuses an encoding that a browser would read otherwise.
    let mut parser = config.create_reader(bytes);
    let mut depth = 0;
    let error = loop {
        match parser.next() {
            Ok(XmlEvent::EndDocument) => return Ok(()),
            Ok(XmlEvent::StartElement { .. }) if depth == MAX_SVG_DEPTH => {
                break limits::too_deep_for(MAX_SVG_DEPTH);
            }
            Ok(XmlEvent::StartElement { name, attributes, .. }) => {
                depth += 1;
                if let Some(part) = active_part(&name, &attributes) {
                    break refusal(&part);
                }
            }
            Ok(XmlEvent::EndElement { .. }) => depth -= 1,
            Ok(XmlEvent::ProcessingInstruction { name, data }) => {
                if name == "xml-stylesheet" && !is_css(&data.unwrap_or_default()) {
                    break refusal("`xml-stylesheet`");
                }
            }
            Ok(_) => {}
            // A browser runs what comes before the mistake.
            Err(error) => {
                let cause = match error.kind() {
                    ErrorKind::Syntax(cause) => cause.to_string(),
                    _ => error.to_string(),
                };
                let message = format!("this SVG is not valid XML: {cause}");
                let place = Place::new(&file, position(error.position()));
                return Err(Diagnostic::error("syntax", message).at(place));
            }
        }
    };
    Err(error.at(Place::new(&file, position(parser.position()))))
}

fn position(from_zero: xml::common::TextPosition) -> Position {
    Position::Line { line: from_zero.row as usize + 1, column: from_zero.column as usize + 1 }
}

fn refusal(part: &str) -> Diagnostic {
    Diagnostic::error(UNSAFE, format!("this SVG could run a script, through {part}"))
        .hint("remove that, or export the image as a plain SVG or a PNG")
}

/// A DOCTYPE can add attributes and markup that a browser sees, and the parser here does not.
/// Entities of plain text are left, as Illustrator writes those.
fn active_declaration(text: &str) -> Option<usize> {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        let plain_entity = r#"<!ENTITY\s+([\w.-]+)\s+(?:"[^"<&%]*"|'[^'<&%]*')\s*>"#;
        Regex::new(&format!("{plain_entity}|<!ENTITY|<!ATTLIST")).expect("the pattern is valid")
    });
    let mut names = rustc_hash::FxHashSet::default();
    for declaration in DECLARATION.captures_iter(text) {
        let whole = declaration.get(0)?;
        let is_new_entity = declaration.get(1).is_some_and(|name| names.insert(name.as_str()));
        if !is_new_entity || whole.len() > MAX_ENTITY_BYTES {
            return Some(whole.start());
        }
    }
    None
}

/// Any other style sheet is XSLT, which can write a script.
fn is_css(instruction: &str) -> bool {
    let instruction = instruction.to_ascii_lowercase();
    instruction.contains("text/css")
        && !["xsl", "xml", "&"].iter().any(|word| instruction.contains(word))
}

/// What a message calls the first part of a tag that is active.
fn active_part(element: &OwnedName, attributes: &[OwnedAttribute]) -> Option<String> {
    if !BROWSER_NAMESPACES.contains(&element.namespace.as_deref()?) {
        return None;
    }
    let tag = element.local_name.to_ascii_lowercase();
    if ACTIVE_ELEMENTS.contains(&tag.as_str()) {
        return Some(format!("`<{tag}>`"));
    }
    let attribute = attributes.iter().find(|attribute| is_active(&tag, attribute))?;
    Some(format!("the attribute `{}`", attribute.name.local_name))
}

fn is_active(tag: &str, attribute: &OwnedAttribute) -> bool {
    // A browser skips spaces and control codes in an address.
    let value = || {
        let visible = attribute.value.chars().filter(|character| *character > ' ');
        visible.collect::<String>().to_ascii_lowercase()
    };
    match attribute.name.local_name.to_ascii_lowercase().as_str() {
        "http-equiv" => true,
        // An animation can give a link another address.
        "attributename" => value().ends_with("href") || value().starts_with("on"),
        name if ADDRESS_ATTRIBUTES.contains(&name) => {
            let address = value();
            // No script runs in what is shown as an image.
            let is_image = ["image", "img", "feimage"].contains(&tag);
            address.starts_with("javascript:") || address.starts_with("data:") && !is_image
        }
        name => attribute.name.namespace.is_none() && name.starts_with("on"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(prolog: &str, body: &str) -> Result<()> {
        let text = format!(
            "{prolog}<svg xmlns='http://www.w3.org/2000/svg' xmlns:h='http://www.w3.org/1999/xhtml' \
             xmlns:x='http://www.w3.org/1999/xlink' xmlns:editor='urn:editor'>\n{body}</svg>"
        );
        check(text.as_bytes(), "a.svg".into())
    }

    #[test]
    fn what_could_run_is_refused() {
        for (prolog, body, part) in [
            ("", "<script>a()</script>", "`<script>`"),
            ("", "<editor:a><h:script src='a.js'/></editor:a>", "`<script>`"),
            ("", "<rect onLoad='a()'/>", "`onLoad`"),
            ("", "<a x:href=' java&#9;Script:a()'/>", "`href`"),
            ("", "<use href='data:image/svg+xml,a'/>", "`href`"),
            ("", "<a><set attributeName='x:href' to='javascript:a()'/></a>", "`attributeName`"),
            ("", "<foreignObject><h:iframe srcdoc='a'/></foreignObject>", "`<iframe>`"),
            ("", "<h:meta http-equiv='refresh'/>", "`http-equiv`"),
            ("<?xml-stylesheet type='text/xsl' href='#a'?>", "", "`xml-stylesheet`"),
            ("<!DOCTYPE svg [<!ATTLIST svg onload CDATA 'a()'>]>", "", "DOCTYPE"),
            ("<!DOCTYPE svg [<!ENTITY a '&#60;script/>'>]>", "&a;", "DOCTYPE"),
            ("<!DOCTYPE svg [<!ENTITY a 'script:'>]>", "<a href='java&a;a()'/>", "`href`"),
            ("<?xml version='1.0' encoding='Shift_JIS'?>", "", "not valid XML"),
            ("", "<g>", "not valid XML"),
            ("", &"<g>".repeat(MAX_SVG_DEPTH), "nested more than"),
        ] {
            let error = verdict(prolog, body).expect_err(body);
            assert!(error.message.contains(part), "{body}: {error}");
        }
    }

    #[test]
    fn what_editors_write_is_kept() {
        for (prolog, body) in [
            (
                "",
                "<foreignObject><h:div style='color: red'>A <h:b>label</h:b></h:div></foreignObject>",
            ),
            ("", "<a x:href='https://example.com'><text>JavaScript: onload='a'</text></a>"),
            ("", "<style><![CDATA[@font-face { src: url(data:font/woff2;base64,AA) }]]></style>"),
            (
                "",
                "<image x:href='data:image/svg+xml;base64,AA'/><editor:effect only_selected='0'/>",
            ),
            ("", "<animate attributeName='opacity' to='0'/><!-- <script> -->"),
            ("<?xml-stylesheet href='a.css' type='text/css'?>", ""),
            ("<?xml version='1.0' encoding='iso-8859-1'?><!DOCTYPE svg PUBLIC 'a' 'b.dtd'>", ""),
            ("\u{feff}<!DOCTYPE svg [<!ENTITY ns 'urn:a'>]>", "<g xmlns:a='&ns;'/>"),
        ] {
            verdict(prolog, body).expect(body);
        }
    }
}
