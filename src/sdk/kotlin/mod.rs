//! The Kotlin SDK of a schema.

use super::{Language, Layout};

pub static LANGUAGE: Language = Language {
    id: "kotlin",
    title: "Kotlin",
    prose_language: "java",
    layout: Layout::Class,
    open: |_| unimplemented!(),
};
