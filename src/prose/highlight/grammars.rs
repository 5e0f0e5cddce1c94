//! The grammars, each loaded when it is first needed.
//!
//! Pulumi's languages have small ones of our own, which load and run many times faster than an
//! editor's. They ignore indentation and never nest, so a line has only a few possible readings.

use std::sync::{LazyLock, OnceLock};

use syntect::parsing::{SyntaxDefinition, SyntaxReference, SyntaxSet, SyntaxSetBuilder};

/// The stock grammars are slow enough that a longer block is better left plain.
const MAX_STOCK_BYTES: usize = 32 * 1024;

macro_rules! grammar {
    ($name:literal $(| $alias:literal)*) => {
        (&[$name $(, $alias)*], include_str!(concat!("grammars/", $name, ".sublime-syntax")))
    };
}

pub const COUNT: usize = 10;

static SOURCES: [(&[&str], &str); COUNT] = [
    grammar!("typescript" | "ts" | "tsx" | "javascript" | "js" | "jsx" | "nodejs"),
    grammar!("python" | "py"),
    grammar!("go" | "golang"),
    grammar!("csharp" | "cs" | "c#" | "dotnet"),
    grammar!("java"),
    grammar!("kotlin" | "kt" | "kts"),
    grammar!("yaml" | "yml"),
    grammar!("hcl" | "terraform" | "tf" | "pcl"),
    grammar!("json" | "jsonc" | "json5" | "gojson"),
    grammar!("shell" | "sh" | "bash" | "zsh" | "console" | "shell-session"),
];

/// The rules by which one language is highlighted.
#[derive(Clone, Copy)]
pub struct Grammar {
    /// Below [`COUNT`].
    pub index: usize,
    /// A set of this grammar alone.
    pub set: &'static SyntaxSet,
}

pub fn built_in(language: &str) -> Option<Grammar> {
    static SETS: [OnceLock<SyntaxSet>; COUNT] = [const { OnceLock::new() }; COUNT];
    let is_named = |name: &&str| name.eq_ignore_ascii_case(language);
    let index = SOURCES.iter().position(|(names, _)| names.iter().any(is_named))?;
    let set = SETS[index].get_or_init(|| {
        let definition = SyntaxDefinition::load_from_str(SOURCES[index].1, true, None);
        let mut builder = SyntaxSetBuilder::new();
        builder.add(definition.expect("the built-in grammars are valid"));
        builder.build()
    });
    Some(Grammar { index, set })
}

pub fn stock(language: &str, code: &str) -> Option<(&'static SyntaxSet, &'static SyntaxReference)> {
    static SET: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);
    let is_plain = matches!(language, "" | "text" | "txt" | "plain" | "plaintext" | "none");
    if is_plain || code.len() > MAX_STOCK_BYTES {
        return None;
    }
    Some((&SET, SET.find_syntax_by_token(language)?))
}
