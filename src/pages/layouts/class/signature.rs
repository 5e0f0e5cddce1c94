//! A signature as HTML, with its parameters wrapped as its language's formatter would.

use super::parameters::Anchored;
use crate::pages::scope::Scope;
use crate::sdk::{Decl, Format, Parameters};

/// A namespace's table shortens a type's header that is longer than this; its own page has it whole.
const MAX_HEADER_BYTES: usize = 100;

/// Where the parts of a signature lead.
#[derive(Clone, Copy, Default)]
pub struct Links<'l> {
    /// For the declared name.
    pub own_page: Option<&'l str>,
    pub parameters: Option<Anchored<'l>>,
}

#[derive(PartialEq)]
enum Wrap {
    None,
    SharedLine,
    LineEach,
}

pub fn html(scope: &Scope<'_>, format: &Format, decl: &Decl<'_>, links: Links<'_>) -> String {
    let code = &decl.signature;
    let mut html = String::with_capacity(code.text.len() + 80 * code.marks.len());
    if !decl.lines.is_empty() {
        for line in &decl.lines {
            scope.push_code(&mut html, &line.code, 0..line.code.text.len(), links.own_page);
            html.push('\n');
        }
        html.pop();
        return html;
    }
    let Some(parameters) = &decl.parameters else {
        scope.push_code(&mut html, code, 0..code.text.len(), links.own_page);
        return html;
    };
    let wrap = wrap(format, &code.text, parameters);
    scope.push_code(&mut html, code, 0..parameters.span.start, links.own_page);
    for (position, parameter) in parameters.list.iter().enumerate() {
        html.push_str(if position == 0 { "" } else { "," });
        if wrap == Wrap::LineEach || (wrap == Wrap::SharedLine && position == 0) {
            html.extend(["\n", format.indent]);
        } else if position > 0 {
            html.push(' ');
        }
        let span = parameter.span.clone();
        let name = parameter.name.clone();
        match links.parameters.and_then(|anchored| anchored.href(decl, parameter)) {
            Some(href) => {
                scope.push_code(&mut html, code, span.start..name.start, None);
                html.extend(["<a class=p href=\"", &href, "\">"]);
                scope.push_code(&mut html, code, name.clone(), None);
                html.push_str("</a>");
                scope.push_code(&mut html, code, name.end..span.end, None);
            }
            None => scope.push_code(&mut html, code, span, None),
        }
    }
    html.push_str(if wrap == Wrap::LineEach && format.trailing_comma { "," } else { "" });
    html.push_str(if wrap != Wrap::None && format.closing_line { "\n" } else { "" });
    scope.push_code(&mut html, code, parameters.span.end..code.text.len(), None);
    html
}

fn wrap(format: &Format, text: &str, parameters: &Parameters<'_>) -> Wrap {
    let fits = |indent: &str, text: &str| indent.len() + text.chars().count() <= format.width;
    if parameters.list.len() < format.fewest_to_wrap || fits("", text) {
        Wrap::None
    } else if format.shared_line && fits(format.indent, &text[parameters.span.clone()]) {
        Wrap::SharedLine
    } else {
        Wrap::LineEach
    }
}

/// Like [`html`], but a long list of parameters that a table has no room for becomes `(…)`.
pub fn brief_html(scope: &Scope<'_>, format: &Format, decl: &Decl<'_>) -> String {
    let code = &decl.signature;
    let is_long = |parameters: &&Parameters<'_>| {
        let have_rows = parameters.list.iter().any(|parameter| parameter.property.is_some());
        code.text.len() > MAX_HEADER_BYTES && (decl.kind.is_type() || have_rows)
    };
    let Some(parameters) = decl.parameters.as_ref().filter(is_long) else {
        return html(scope, format, decl, Links::default());
    };
    let mut html = String::new();
    scope.push_code(&mut html, code, 0..parameters.span.start, None);
    html.push('…');
    // A function's result is worth its room, and a type's supertypes are not.
    let end = if decl.kind.is_type() { parameters.span.end + 1 } else { code.text.len() };
    scope.push_code(&mut html, code, parameters.span.end..end, None);
    html
}
