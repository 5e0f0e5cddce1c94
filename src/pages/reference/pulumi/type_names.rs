//! Type expressions in no language's syntax: `list<Rule>`, `map<string>`, `string | Tier`.

use super::foreign::Foreign;
use crate::pages::content::{PIECE_BYTES, escaped, linked};
use crate::pages::reference::text::{Inline, Texts};
use crate::pages::scope::{Scope, guessed};
use crate::pages::site::Home;
use crate::prose::markdown_code;
use crate::schema::pulumi::{ItemId, ItemKind, Origin, Shape, TypeRef};

/// A piece of a type expression.
enum Piece<'a> {
    Text(&'a str),
    Item(ItemId, &'a str),
    /// A name in a package that has no pages, and where it is documented.
    Foreign(&'a str, Option<String>),
    /// The same for a package that is not at hand, so the name is worked out from the token alone.
    Guessed(&'a str, Option<String>),
}

pub fn type_name(texts: Texts<'_>, ty: &TypeRef) -> Inline {
    let markdown = || {
        let mut is_guessed = false;
        write(texts.scope, ty, &mut |piece| is_guessed |= matches!(piece, Piece::Guessed(..)));
        markdown_code(&type_text(texts.scope, ty)) + if is_guessed { " (guessed)" } else { "" }
    };
    texts.inline(|| type_html(texts.scope, ty), markdown)
}

fn write(scope: &Scope<'_>, ty: &TypeRef, out: &mut dyn FnMut(Piece<'_>)) {
    let mut container = |open, element| {
        out(Piece::Text(open));
        write(scope, element, out);
        out(Piece::Text(">"));
    };
    match &ty.shape {
        Shape::Array(element) => container("list<", element),
        Shape::Map(element) => container("map<", element),
        Shape::Inline(object) => container("map<", &object.element),
        Shape::Primitive(primitive) => out(Piece::Text(primitive.name())),
        Shape::Any | Shape::Unknown => out(Piece::Text("any")),
        Shape::Json => out(Piece::Text("json")),
        Shape::Asset => out(Piece::Text("asset | archive")),
        Shape::Archive => out(Piece::Text("archive")),
        Shape::Union(union) => {
            for (position, member) in union.members.iter().enumerate() {
                out(Piece::Text(if position == 0 { "" } else { " | " }));
                write(scope, member, out);
            }
        }
        Shape::Named { item, .. } => {
            let package = &scope.site.catalog.schemas[item.package];
            let named = package.item(*item);
            if scope.site.version(item.package).home == Home::Nowhere {
                let foreign = Foreign::of_item(package, named);
                return out(Piece::Foreign(&foreign.full_name(), foreign.registry_page()));
            }
            if item.package != scope.version.package {
                out(Piece::Text(&format!("{}.", package.name)));
            }
            out(Piece::Item(*item, &named.head().name));
        }
        Shape::Unresolved(target) => {
            let foreign = Foreign::of_reference(target);
            let piece = if target.package.is_some() { Piece::Guessed } else { Piece::Foreign };
            out(piece(&foreign.full_name(), foreign.registry_page()));
        }
    }
}

/// Links to types in this site have the class `t`, by which the theme offers to expand them.
fn type_html(scope: &Scope<'_>, ty: &TypeRef) -> String {
    let mut html = String::new();
    let mut line_start = 0;
    write(scope, ty, &mut |piece| match piece {
        // A page can be split only between lines.
        Piece::Text(" | ") if html.len() - line_start > PIECE_BYTES => {
            html.push_str(" |\n");
            line_start = html.len();
        }
        Piece::Text(text) => html.push_str(&escaped(text)),
        Piece::Foreign(name, url) => html.push_str(&linked(&escaped(name), url.as_deref())),
        Piece::Guessed(name, url) => html.push_str(&linked(&guessed(name), url.as_deref())),
        Piece::Item(item, name) => match type_page(scope, item) {
            Some(href) => html.extend(["<a class=t href=\"", &href, "\">", &escaped(name), "</a>"]),
            None => {
                let href = scope.origin_href(Origin::item(item));
                html.push_str(&linked(&escaped(name), href.as_deref()));
            }
        },
    });
    html
}

/// The link to a type's own page in this site.
fn type_page(scope: &Scope<'_>, item: ItemId) -> Option<String> {
    if item.kind != ItemKind::Type || !scope.site.version(item.package).is_here() {
        return None;
    }
    let (module, stem) = scope.site.reference(item.package).page(item)?;
    Some(scope.href(&[&module.folder, stem, ".html"].concat()))
}

pub fn type_text(scope: &Scope<'_>, ty: &TypeRef) -> String {
    let mut text = String::new();
    write(scope, ty, &mut |piece| match piece {
        Piece::Text(name) | Piece::Item(_, name) => text.push_str(name),
        Piece::Foreign(name, _) | Piece::Guessed(name, _) => text.push_str(name),
    });
    text
}
