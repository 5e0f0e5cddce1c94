//! A guide's events in a quarter of their room, so that a page is parsed once however often it is used.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::prose::syntax::Located;

/// An event that borrows nothing.
pub struct Packed {
    /// No page is larger than 16 MiB.
    bytes: Range<u32>,
    event: Compact,
}

/// The commonest events need no more than the bytes that they were read from.
enum Compact {
    Text,
    /// It stands between single backticks.
    Code,
    InlineHtml,
    SoftBreak,
    Paragraph,
    Item,
    End(TagEnd),
    Other(Box<Event<'static>>),
}

impl Packed {
    pub fn new((event, range): &Located<'_>, source: &str) -> Self {
        let written = source.get(range.clone()).unwrap_or_default();
        let event = match event {
            Event::Text(text) if **text == *written => Compact::Text,
            Event::Code(code) if between_backticks(written) == Some(code) => Compact::Code,
            Event::InlineHtml(tag) if **tag == *written => Compact::InlineHtml,
            Event::SoftBreak => Compact::SoftBreak,
            Event::Start(Tag::Paragraph) => Compact::Paragraph,
            Event::Start(Tag::Item) => Compact::Item,
            Event::End(tag) => Compact::End(*tag),
            other => Compact::Other(Box::new(other.clone().into_static())),
        };
        Self { bytes: range.start as u32..range.end as u32, event }
    }

    pub fn unpack<'a>(&self, source: &'a str) -> Located<'a> {
        let range = self.bytes.start as usize..self.bytes.end as usize;
        let written = || source.get(range.clone()).unwrap_or_default();
        let event = match &self.event {
            Compact::Text => Event::Text(written().into()),
            Compact::Code => Event::Code(between_backticks(written()).unwrap_or_default().into()),
            Compact::InlineHtml => Event::InlineHtml(written().into()),
            Compact::SoftBreak => Event::SoftBreak,
            Compact::Paragraph => Event::Start(Tag::Paragraph),
            Compact::Item => Event::Start(Tag::Item),
            Compact::End(tag) => Event::End(*tag),
            Compact::Other(event) => Event::clone(event),
        };
        (event, range)
    }
}

fn between_backticks(written: &str) -> Option<&str> {
    written.strip_prefix('`')?.strip_suffix('`')
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Options, Parser};

    use super::*;

    #[test]
    fn unpacking_gives_back_every_event() {
        let text = "# A &amp; é\n\n> - `a` ``b`c`` ` d ` <i\n>   x> \\* [l](u 't')\n\n| a |\n|--|\n| `\\|` |\n\n    code\n";
        let events: Vec<_> = Parser::new_ext(text, Options::all()).into_offset_iter().collect();
        let packed: Vec<_> = events.iter().map(|event| Packed::new(event, text)).collect();
        assert_eq!(Vec::from_iter(packed.iter().map(|event| event.unpack(text))), events);
    }
}
