//! A whole declaration as HTML, with its members' descriptions as comments and an anchor for each.

use linkify::{LinkFinder, LinkKind};

use crate::pages::content::{Anchors, Block, escaped, linked, push_escaped, split_within};
use crate::pages::layouts::added;
use crate::pages::reference::{declared_badges, property_lines};
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::prose;
use crate::schema::pulumi::{Item, NamedType, Origin, TypeBody};
use crate::sdk::{Code, Decl, Format, Kind, Link, Mark, Style, Subject, Target, Text};

/// Longer comment lines are broken, so that a page can always be cut between lines.
const MAX_COMMENT_BYTES: usize = 20_000;

/// `origin` is that of the declaration's symbol.
pub fn block(
    scope: &Scope<'_>,
    view: View<'_>,
    decl: &Decl<'_>,
    origin: Option<Origin<'_>>,
    anchors: &mut Anchors,
) -> Block {
    let format = &view.language.format;
    if decl.lines.is_empty() {
        return scope.code(&decl.signature).into();
    }
    let mut block = Block::from(String::with_capacity(256 * decl.lines.len()));
    for line in &decl.lines {
        let html = &mut block.html;
        let mut id = String::new();
        if let Some(member) = line.member.and_then(|index| decl.members.get(index)) {
            // A declaration on one line has no room for a comment.
            if decl.lines.len() > 1 {
                push_comment(html, format, &comment(scope, member, origin));
                push_enum_links(html, scope, view, member);
            }
            id = anchors.claim(match decl.kind {
                Kind::ConstGroup => member.name.to_string(),
                Kind::Interface if member.kind == Kind::Field => String::new(),
                _ => [&decl.name, ".", &member.name].concat(),
            });
        }
        let start = html.len();
        if !id.is_empty() {
            html.push_str("<span id=\"");
            push_escaped(html, &id);
            html.push_str("\">");
        }
        scope.push_code(html, &line.code, 0..line.code.text.len(), None);
        html.push_str(if id.is_empty() { "\n" } else { "</span>\n" });
        block.inner_ids.extend((!id.is_empty()).then_some((start, id)));
    }
    block.html.pop();
    block
}

/// Points from a field to the values of its enums, where its type is a mere input or primitive.
fn push_enum_links(html: &mut String, scope: &Scope<'_>, view: View<'_>, field: &Decl<'_>) {
    let Some(property) = field.subject.property() else { return };
    for item in property.ty.named() {
        let Item::Type(NamedType { body: TypeBody::Enum { .. }, .. }) =
            scope.site.catalog.schemas.item(item)
        else {
            continue;
        };
        let Some(Target { symbol, .. }) = view.sdk.locate(Origin::item(item)) else { continue };
        let name = view.sdk.api(symbol.package).symbol(symbol).name.as_str();
        let code = &field.signature;
        let names_it = |mark: &Mark<'_>| {
            matches!(mark.style, Style::Link(_)) && code.text[mark.range.clone()] == *name
        };
        if !code.marks.iter().any(names_it) {
            let format = &view.language.format;
            let mut words = Code::new();
            words
                .plain(format.comment)
                .plain(" See ")
                .link(name, Link::Id(symbol))
                .plain(" for its values.");
            html.extend([format.indent, "<span class=c>", &scope.code(&words), "</span>\n"]);
        }
    }
}

fn comment(scope: &Scope<'_>, member: &Decl<'_>, owner: Option<Origin<'_>>) -> String {
    let mut comment = match &member.doc.text {
        Text::None => String::new(),
        Text::Schema(description) => scope.read(description, prose::comment),
        Text::Generated { sentence, .. } => sentence.text.clone(),
    };
    let deprecation = member
        .deprecation
        .as_ref()
        .map(|message| format!("Deprecated: {}", scope.read(message, prose::comment)));
    let added = match member.subject {
        Subject::Value(_) => added(scope, member, owner),
        _ => scope.added(member.origin.filter(|origin| origin.property.is_some())),
    };
    let added = (!added.is_empty()).then(|| format!("Added in {added}."));
    for paragraph in deprecation.into_iter().chain(added).chain(marks(scope, member)) {
        comment = if comment.is_empty() {
            paragraph
        } else {
            format!("{}\n\n{paragraph}", comment.trim_end())
        };
    }
    comment
}

/// What else the schema says of a field. A package's page stays as pkg.go.dev has it.
fn marks(scope: &Scope<'_>, field: &Decl<'_>) -> Option<String> {
    let property = field.subject.property().filter(|_| scope.local.is_none())?;
    let is_given = matches!(field.subject, Subject::Input(_));
    let badges = declared_badges(property, field.origin, is_given);
    let mut lines =
        Vec::from_iter((!badges.is_empty()).then(|| format!("[{}]", badges.join(", "))));
    lines.extend(property_lines(scope, property));
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn push_comment(html: &mut String, format: &Format, comment: &str) {
    for mut line in comment.lines() {
        loop {
            let (shown, rest) = split_within(line, MAX_COMMENT_BYTES);
            html.extend([format.indent, "<span class=c>"]);
            push_escaped(html, format.comment);
            html.push_str(if shown.is_empty() { "" } else { " " });
            push_with_links(html, shown);
            html.push_str("</span>\n");
            line = rest;
            if line.is_empty() {
                break;
            }
        }
    }
}

/// A comment's text, in which web addresses are links.
fn push_with_links(html: &mut String, text: &str) {
    if !text.contains("://") {
        return push_escaped(html, text);
    }
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        let escaped = escaped(span.as_str());
        let is_web = span.kind().is_some()
            && ["https://", "http://"].iter().any(|scheme| escaped.starts_with(scheme));
        html.push_str(&linked(&escaped, is_web.then_some(&escaped)));
    }
}
