//! A declaration's first sentence, as `go/doc` finds it in the comment that the generator writes.

mod comment;
mod mentions;
mod sentence;

use super::Go;
use crate::schema::pulumi::Item;
use crate::sdk::{Decl, Kind, Text};

pub fn of(go: &Go, decl: &Decl<'_>) -> String {
    if !has_comment(go, decl) {
        return String::new();
    }
    let mut comment = match &decl.doc.text {
        Text::None => String::new(),
        Text::Schema(description) => comment::of(description),
        Text::Generated { sentence, .. } => sentence.text.clone(),
    };
    if let Some(message) = &decl.deprecation {
        comment = format!("{comment}\n\n{}", comment::of(&format!("Deprecated: {message}")));
    }
    let home = comment.contains(['{', '[']).then(|| mentions::Home::of(go, decl)).flatten();
    if let Some(home) = &home {
        comment = home.resolve(&comment);
    }
    sentence::first(&comment, |name| home.as_ref().is_some_and(|home| home.declares(name)))
}

/// A function without a direct form shows its description, although the generator drops that.
fn has_comment(go: &Go, decl: &Decl<'_>) -> bool {
    match (decl.kind, decl.origin.map(|origin| go.catalog.item(origin.item))) {
        (Kind::Function, Some(Item::Function(function))) => function.has_direct_form,
        (kind, _) => matches!(kind, Kind::Struct | Kind::Interface | Kind::Type | Kind::Function),
    }
}
