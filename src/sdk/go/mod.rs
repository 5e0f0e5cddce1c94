//! The Go SDK of a schema.

use super::{Language, Layout};

pub static LANGUAGE: Language = Language {
    id: "go",
    title: "Go",
    prose_language: "go",
    layout: Layout::Package,
    open: |_| unimplemented!(),
};
