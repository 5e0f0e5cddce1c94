//! The text of `provdoc.toml` and of guides, however an editor saved them.

use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::{Diagnostic, Result};

/// A file's text, with line feeds alone.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(|error| Diagnostic::io("read", path, &error))?;
    Ok(decode(&bytes).replace("\r\n", "\n"))
}

fn decode(bytes: &[u8]) -> String {
    // A byte-order mark overrides this.
    let encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        // A title is too little text to tell older encodings apart.
        _ => WINDOWS_1252,
    };
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_characters_of_windows_1252_are_not_taken_for_another_encoding() {
        for text in ["Café", "naïve", "£5", "10 µs", "¡Hola!", "••••", "it’s 5 €", "plain"]
        {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
            assert_eq!(decode(text.as_bytes()), text);
        }
    }
}
