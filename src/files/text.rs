//! From bytes to text, for every input.

use std::path::Path;
use std::sync::Arc;

use super::bytes::Contents;
use super::limits::MAX_TEXT_BYTES;
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile, slashed};

/// A file's text, and why it cannot be trusted if its encoding is wrong.
#[derive(Clone)]
pub struct Text {
    pub file: Arc<SourceFile>,
    pub fault: Option<Diagnostic>,
}

impl Text {
    /// The text, unless it has a fault.
    pub fn checked(self) -> Result<Arc<SourceFile>> {
        self.fault.map_or(Ok(self.file), Err)
    }
}

/// Reads UTF-8, or what a byte-order mark says. Every line then ends in a line feed alone.
pub fn decode(bytes: &[u8], name: String) -> Text {
    let (mut text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // No text has a zero, but UTF-16 without its mark may be valid UTF-8 with zeros in it.
    let offset =
        if is_malformed { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') };
    let file = SourceFile::new(name, text);
    let fault = offset.map(|offset| {
        Diagnostic::error("encoding", "this is neither UTF-8 nor UTF-16 with a byte-order mark")
            .at(Place::new(&file, Position::of_offset(&file.text, offset)))
            .hint(
                "save the file as UTF-8, or convert it with `iconv -f WINDOWS-1252 -t UTF-8`, \
                 naming the encoding that it has",
            )
    });
    Text { file, fault }
}

/// The text of a file that is not published, such as `provdoc.toml`.
pub fn read_text(path: &Path) -> Result<String> {
    let name = slashed(path);
    let bytes = Contents::open(path, &name)?.into_bytes(MAX_TEXT_BYTES, &name)?;
    Ok(decode(&bytes, name).checked()?.text.to_owned())
}
