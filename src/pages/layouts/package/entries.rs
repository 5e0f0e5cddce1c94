//! Declarations as entries with pkg.go.dev's headings and anchors.

use super::{addresses, declaration};
use crate::pages::content::{Anchors, Declaration, Details, IndexLine, Label};
use crate::pages::layouts::{added, badges, schema_facts};
use crate::pages::options::Level;
use crate::pages::routes::Names;
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Parameters, SymbolId};

/// The index shortens a parameter list that is longer than this.
const INDEX_PARAMETER_CHARS: usize = 80;

/// A symbol without its methods.
pub fn symbol_entry(
    scope: &Scope<'_>,
    view: View<'_>,
    id: SymbolId,
    decl: &Decl<'_>,
    anchors: &mut Anchors,
) -> Declaration {
    let origin = view.api.symbol(id).origin.map(Origin::item);
    if decl.kind.is_group() {
        return described(scope, view, decl, origin, anchors);
    }
    let anchor = anchors.claim(decl.name.to_string());
    let mut entry = described(scope, view, decl, origin, anchors);
    entry.id = anchor;
    entry.prefix = view.language.words.listed(decl.kind).into();
    entry.label.name = decl.name.to_string();
    entry.label.href = view.file(id).unwrap_or_default();
    entry.label.added = added(scope, decl, origin);
    entry
}

/// A type's methods, each with the page that it has at this level.
pub fn method_entries<'d, 'a>(
    scope: &Scope<'_>,
    view: View<'_>,
    owner: &'d Decl<'a>,
    stem: &str,
    anchors: &mut Anchors,
) -> Vec<(&'d Decl<'a>, Declaration)> {
    let has_pages = scope.site.level(view) > Level::Type;
    let keyword = view.language.words.listed(Kind::Function);
    let mut names = Names::default();
    let entry = |method: &'d Decl<'a>| {
        let is_own = |origin: &Origin<'_>| {
            origin.property.is_some() || Some(origin.item) != owner.origin.map(|owner| owner.item)
        };
        let anchor = anchors.claim([&owner.name, ".", &method.name].concat());
        let receiver = &method.signature.text[method.receiver.clone().unwrap_or_default()];
        let mut entry = described(scope, view, method, None, anchors);
        entry.id = anchor;
        entry.prefix = [keyword, " (", receiver, ")"].concat();
        entry.label.name = method.name.to_string();
        entry.label.added = scope.added(method.origin.filter(is_own));
        if has_pages {
            entry.label.href = [stem, ".", &names.claim(&method.name, 80), ".html"].concat();
        }
        (method, entry)
    };
    addresses::methods(owner).map(entry).collect()
}

/// A declaration's code and words, without its heading.
fn described(
    scope: &Scope<'_>,
    view: View<'_>,
    decl: &Decl<'_>,
    origin: Option<Origin<'_>>,
    anchors: &mut Anchors,
) -> Declaration {
    // A package's page stays as pkg.go.dev has it.
    let is_bare = scope.local.is_some() && decl.subject.property().is_some();
    Declaration {
        kind: view.language.words.label(decl.kind),
        label: Label {
            badges: if is_bare { Vec::new() } else { badges(decl) },
            deprecated: decl.deprecation.is_some(),
            ..Label::default()
        },
        details: Details {
            code: vec![declaration::block(scope, view, decl, origin, anchors)],
            deprecation: scope.deprecation(decl.deprecation.as_deref()),
            prose: scope.text(&decl.doc.text),
            facts: if is_bare { Vec::new() } else { schema_facts(scope, decl) },
        },
        ..Declaration::default()
    }
}

/// A line of the index, for a function, a method or a type.
pub fn index_line(view: View<'_>, decl: &Decl<'_>, href: String) -> IndexLine {
    let name = match &decl.parameters {
        Some(parameters) => shortened(&decl.signature.text, parameters),
        None => [view.language.words.listed(decl.kind), " ", &decl.name].concat(),
    };
    Label { deprecated: decl.deprecation.is_some(), ..Label::link(name, href) }.into()
}

/// A signature whose parameters end in `...` from the one that makes the list too long.
fn shortened(signature: &str, parameters: &Parameters<'_>) -> String {
    let limit = parameters.span.start + INDEX_PARAMETER_CHARS;
    match parameters.list.iter().find(|parameter| parameter.span.end > limit) {
        Some(cut) => {
            [&signature[..cut.span.start], "...", &signature[parameters.span.end..]].concat()
        }
        None => signature.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sdk::Code;

    fn index_form(list: &[&str]) -> String {
        let mut code = Code::from("func F".to_owned());
        let mut parameters = Parameters::open(&mut code);
        for parameter in list {
            parameters.add(&mut code).plain(parameter);
        }
        let parameters = parameters.close(&mut code);
        shortened(&code.plain(" (T, error)").text, &parameters)
    }

    #[test]
    fn the_index_shortens_only_long_parameter_lists() {
        assert_eq!(index_form(&["a A", "b map[B]C"]), "func F(a A, b map[B]C) (T, error)");
        assert_eq!(index_form(&["a A", &"b".repeat(80), "c C"]), "func F(a A, ...) (T, error)");
    }
}
