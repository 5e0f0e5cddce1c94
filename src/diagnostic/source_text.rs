//! The text of an input, which may be packed until a diagnostic needs it.

use std::ops::Deref;
use std::sync::OnceLock;

/// The text of an input, held plain or compressed.
#[derive(Debug, Default)]
pub struct SourceText {
    plain: OnceLock<String>,
    packed: Box<[u8]>,
    length: usize,
}

impl SourceText {
    /// A copy that takes a fraction of the memory until it is read.
    pub fn packed(&self) -> Self {
        let packed = lz4_flex::compress(self.as_bytes()).as_slice().into();
        Self { plain: OnceLock::new(), packed, length: self.length }
    }

    /// In bytes. This unpacks nothing.
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn as_str(&self) -> &str {
        self.plain.get_or_init(|| {
            let bytes = lz4_flex::decompress(&self.packed, self.length).unwrap_or_default();
            String::from_utf8(bytes).unwrap_or_default()
        })
    }
}

impl<T: Into<String>> From<T> for SourceText {
    fn from(text: T) -> Self {
        let text: String = text.into();
        Self { length: text.len(), plain: text.into(), packed: Box::default() }
    }
}

impl Deref for SourceText {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_text_is_small_and_reads_as_before() {
        let text = "  description: Größe\n".repeat(500);
        let packed = SourceText::from(&text).packed();
        assert_eq!(packed.len(), text.len());
        assert!(packed.plain.get().is_none() && packed.packed.len() < text.len() / 10);
        assert_eq!(&*packed, text);
    }
}
