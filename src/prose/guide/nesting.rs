//! How deeply a page nests its lists, quotes and images, which is asked before anything is made of it.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::prose::syntax::OPTIONS;

/// The offset of the first list, quote or image that lies in `limit` others.
pub fn nested_past(page: &str, limit: usize) -> Option<usize> {
    // A tag would hide the lines after it from the parser, as it will not when the page is shown.
    let page = page.replace('<', ",");
    let mut depth = 0;
    for (event, range) in Parser::new_ext(&page, OPTIONS).into_offset_iter() {
        match event {
            Event::Start(Tag::List(_) | Tag::BlockQuote(_) | Tag::Image { .. })
                if depth == limit =>
            {
                return Some(range.start);
            }
            Event::Start(Tag::List(_) | Tag::BlockQuote(_) | Tag::Image { .. }) => depth += 1,
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_) | TagEnd::Image) => depth -= 1,
            _ => {}
        }
    }
    None
}
