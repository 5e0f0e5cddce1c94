//! A declaration's first sentence, as `go/doc` finds it in the comment that the generator writes.

mod comment;
mod mentions;
mod sentence;

use super::Go;
use crate::sdk::{Decl, Kind, Text};

pub fn of(go: &Go, decl: &Decl<'_>) -> String {
    if !matches!(decl.kind, Kind::Struct | Kind::Interface | Kind::Type | Kind::Func) {
        return String::new();
    }
    let mut comment = match &decl.doc.text {
        Text::None => String::new(),
        Text::Schema(description) => comment::of(description),
        Text::Generated { sentence, .. } => sentence.text.clone(),
    };
    if let Some(message) = decl.deprecation.as_ref().filter(|_| comment.trim().is_empty()) {
        comment = comment::of(&format!("Deprecated: {message}"));
    }
    let home = mentions::Home::of(go, decl);
    if let Some(home) = &home {
        comment = home.resolve(&comment);
    }
    sentence::first(&comment, |name| home.as_ref().is_some_and(|home| home.declares(name)))
}
