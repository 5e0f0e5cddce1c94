//! Characters that pass for JSON's or TOML's syntax, as text copied from a web page often has them.

use std::sync::LazyLock;

use regex::Regex;

/// A character that passes for syntax, and what to tell the author about it.
pub struct Lookalike {
    pub offset: usize,
    pub message: String,
    pub hint: &'static str,
}

/// The first one outside strings and comments, on the line where a parser stopped.
pub fn near(text: &str, offset: usize) -> Option<Lookalike> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        // A string that is left open lasts to the line's end, or to a curly quote.
        let skipped = r#""(?:[^"\\]|\\.)*"|'[^']*'|"[^“”]*|'[^‘’]*|#.*"#;
        let pattern = format!(r"{skipped}|([\p{{Z}}\p{{Cf}}‘’“”„--\x20])");
        Regex::new(&pattern).expect("the pattern is valid")
    });
    let before = &text.as_bytes()[..offset.min(text.len())];
    let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
    let suspect =
        TOKEN.captures_iter(text[start..].lines().next()?).find_map(|token| token.get(1))?;
    let character = suspect.as_str().chars().next()?;
    let (name, hint) = match character {
        '\u{a0}' | '\u{202f}' => ("a no-break space", "replace it with a plain space"),
        _ if character.is_whitespace() => ("an unusual space", "replace it with a plain space"),
        '‘' | '’' | '“' | '”' | '„' => ("a curly quote", "replace it with `\"`"),
        _ => ("an invisible character", "remove it"),
    };
    let message = format!("this is {name} (U+{:04X})", u32::from(character));
    Some(Lookalike { offset: start + suspect.start(), message, hint })
}
