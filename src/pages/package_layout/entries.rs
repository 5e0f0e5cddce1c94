//! Declarations as entries with pkg.go.dev's headings and anchors.

use crate::pages::Level;
use crate::pages::content::{Anchors, Entry, Scope};
use crate::pages::routes::Names;
use crate::pages::view::View;
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Provenance, SymbolId};

/// The index shortens a parameter list that is longer than this.
const INDEX_PARAMETER_CHARS: usize = 80;

/// A symbol without its methods.
pub fn symbol_entry(
    scope: &Scope<'_>,
    view: View<'_>,
    id: SymbolId,
    decl: &Decl<'_>,
    anchors: &mut Anchors,
) -> Entry {
    let mut entry = Entry::default();
    if decl.kind != Kind::ConstGroup {
        entry.id = anchors.claim(decl.name.to_string());
        entry.prefix = if decl.kind == Kind::Function { "func" } else { "type" }.into();
        entry.name = decl.name.to_string();
        entry.href = view.file(id).unwrap_or_default();
        entry.added = scope.added(view.api.symbol(id).origin.map(Origin::item));
    }
    described(scope, decl, entry, anchors)
}

/// A type's methods, each with the page that it has at this level.
pub fn method_entries<'d, 'a>(
    scope: &Scope<'_>,
    owner: &'d Decl<'a>,
    stem: &str,
    anchors: &mut Anchors,
) -> Vec<(&'d Decl<'a>, Entry)> {
    let has_pages = scope.site.level(scope.edition) > Level::Type;
    let mut names = Names::default();
    let entry = |method: &'d Decl<'a>| {
        let is_own = |origin: &Origin<'_>| {
            origin.property.is_some() || Some(origin.item) != owner.origin.map(|owner| owner.item)
        };
        let entry = Entry {
            id: anchors.claim([&owner.name, ".", &method.name].concat()),
            prefix: ["func (", receiver(&method.signature.text), ")"].concat(),
            name: method.name.to_string(),
            href: if has_pages {
                [stem, ".", &names.claim(&method.name, 80), ".html"].concat()
            } else {
                String::new()
            },
            added: scope.added(method.origin.filter(is_own)),
            ..Entry::default()
        };
        (method, described(scope, method, entry, anchors))
    };
    owner.members.iter().filter(|member| member.kind == Kind::Method).map(entry).collect()
}

fn described(scope: &Scope<'_>, decl: &Decl<'_>, entry: Entry, anchors: &mut Anchors) -> Entry {
    Entry {
        kind: scope.view.map_or("", |view| view.language.words.label(decl.kind)),
        badges: if decl.provenance == Provenance::HandWritten {
            vec!["hand-written"]
        } else {
            Vec::new()
        },
        deprecated: decl.deprecation.is_some(),
        code: vec![scope.declaration(decl, anchors).into()],
        deprecation: scope.deprecation(decl.deprecation.as_deref()),
        prose: scope.text(&decl.doc.text),
        ..entry
    }
}

/// `*Bucket`, from `func (i *Bucket) …`.
fn receiver(signature: &str) -> &str {
    let inside = signature
        .split_once('(')
        .and_then(|(_, rest)| rest.split_once(')'))
        .map_or("", |(inside, _)| inside);
    inside.split_once(' ').map_or(inside, |(_, ty)| ty)
}

/// A line of the index, for a function, a method or a type.
pub fn index_line(decl: &Decl<'_>, href: String) -> Entry {
    let name = match decl.kind {
        Kind::Function | Kind::Method => shortened(&decl.signature.text, &decl.name),
        _ => format!("type {}", decl.name),
    };
    Entry { name, href, deprecated: decl.deprecation.is_some(), ..Entry::default() }
}

/// A signature whose parameters end in `...` from the one that makes the list too long.
fn shortened(signature: &str, name: &str) -> String {
    let follows_name = |at: &usize| {
        signature[..*at].strip_suffix(name).is_some_and(|before| before.ends_with(' '))
    };
    let Some(open) =
        signature.match_indices('(').map(|(at, _)| at).find(follows_name).map(|at| at + 1)
    else {
        return signature.to_owned();
    };
    let (mut depth, mut kept) = (0, open);
    for (at, c) in signature[open..].char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ',' if depth == 0 && at <= INDEX_PARAMETER_CHARS => kept = open + at + 2,
            ')' if depth == 0 && at > INDEX_PARAMETER_CHARS => {
                return format!(
                    "{}...{}",
                    signature.get(..kept).unwrap_or_default(),
                    &signature[open + at..]
                );
            }
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    signature.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_shortens_only_long_parameter_lists() {
        let short = "func (o AOutput) Index(i pulumi.IntInput) BOutput";
        assert_eq!(shortened(short, "Index"), short);
        assert_eq!(
            shortened(
                "func GetPet(ctx *pulumi.Context, name string, id pulumi.IDInput, state *PetState, opts ...pulumi.ResourceOption) (*Pet, error)",
                "GetPet"
            ),
            "func GetPet(ctx *pulumi.Context, name string, id pulumi.IDInput, state *PetState, ...) (*Pet, error)"
        );
    }

    #[test]
    fn a_heading_names_the_receiver_without_its_variable() {
        assert_eq!(receiver("func (i *Pet) ToPetOutput() PetOutput"), "*Pet");
        assert_eq!(receiver("func (PetArgs) ElementType() reflect.Type"), "PetArgs");
    }
}
