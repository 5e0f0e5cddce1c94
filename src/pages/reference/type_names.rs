//! Type expressions in no language's syntax: `list<Rule>`, `map<string>`, `string | Tier`.

mod foreign;

use crate::pages::content::{PIECE_BYTES, escaped, linked};
use crate::pages::routes::item_name;
use crate::pages::scope::Scope;
use crate::pages::site::Home;
use crate::schema::{ItemId, ItemKind, Origin, Shape, TypeRef};
use foreign::Foreign;

/// A piece of a type expression.
enum Piece<'a> {
    Text(&'a str),
    Item(ItemId, &'a str),
    /// A name in a package that has no pages, and where it is documented.
    Foreign(&'a str, Option<String>),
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
            let catalog = &scope.site.catalog;
            let (package, found) = (&catalog[item.package], catalog.item(*item));
            if scope.site.version(item.package).home == Home::Nowhere {
                let foreign = Foreign::of_item(package, found);
                return out(Piece::Foreign(&foreign.full_name(), foreign.registry_page()));
            }
            if item.package != scope.version.package {
                out(Piece::Text(&format!("{}.", package.name)));
            }
            out(Piece::Item(*item, &item_name(catalog, found)));
        }
        Shape::Unresolved(target) => {
            let foreign = Foreign::of_reference(target);
            out(Piece::Foreign(&foreign.full_name(), foreign.registry_page()));
        }
    }
}

/// Links to types in this site have the class `t`, by which the theme offers to expand them.
pub fn type_html(scope: &Scope<'_>, ty: &TypeRef) -> String {
    let (mut html, mut line_start) = (String::new(), 0);
    write(scope, ty, &mut |piece| match piece {
        // A page can be split only between lines.
        Piece::Text(" | ") if html.len() - line_start > PIECE_BYTES => {
            html.push_str(" |\n");
            line_start = html.len();
        }
        Piece::Text(text) => html.push_str(&escaped(text)),
        Piece::Foreign(name, url) => html.push_str(&linked(&escaped(name), url.as_deref())),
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
    write(scope, ty, &mut |(Piece::Text(piece)
                           | Piece::Item(_, piece)
                           | Piece::Foreign(piece, _))| {
        text.push_str(piece)
    });
    text
}
