//! Leaves the address out of each link in a page's code that an earlier one has. Script puts it back.
//!
//! Such addresses are a seventh of a site, as `String` or `Output` stands in nearly every signature.

use memchr::memmem;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::{Block, Entry, Page};

/// How `Scope::push_code` writes a link. Text in code is escaped, so nothing else looks like this.
const OPENING: &str = "<a href=\"";
const CLOSING: &str = "</a>";

/// For the hash of each link's text, that of the first address that it had.
type Seen = FxHashMap<u64, u64>;

pub fn shorten(page: &mut Page) {
    let (mut seen, finder) = (Seen::default(), memmem::Finder::new(OPENING));
    let mut waiting: Vec<&mut Entry> =
        page.sections.iter_mut().flat_map(|section| &mut section.entries).rev().collect();
    while let Some(entry) = waiting.pop() {
        entry.code.iter_mut().for_each(|block| shorten_block(block, &finder, &mut seen));
        waiting.extend(entry.children.iter_mut().rev());
    }
}

fn shorten_block(block: &mut Block, finder: &memmem::Finder<'_>, seen: &mut Seen) {
    let (mut html, mut copied) = (String::new(), 0);
    for start in finder.find_iter(block.html.as_bytes()) {
        let rest = &block.html[start + OPENING.len()..];
        let Some((address, rest)) = rest.split_once('"') else { break };
        let Some(end) = rest.find('<').filter(|end| rest[*end..].starts_with(CLOSING)) else {
            continue;
        };
        let (text, own) = (xxh3_64(&rest.as_bytes()[..end]), xxh3_64(address.as_bytes()));
        match seen.get(&text) {
            None => _ = seen.insert(text, own),
            Some(first) if *first == own => {
                html.extend([&block.html[copied..start], "<a"]);
                copied = block.html.len() - rest.len();
            }
            Some(_) => {}
        }
    }
    if copied > 0 {
        block.html = html + &block.html[copied..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::content::Section;

    #[test]
    fn a_link_keeps_its_address_unless_the_first_of_its_name_has_the_same() {
        let entry = |html: &str| Entry { code: vec![html.to_owned().into()], ..Entry::default() };
        let (a, b) = (r#"<a href="a.html">Context</a>"#, r#"<a href="b.html">Context</a>"#);
        let first = Entry { children: vec![entry(&format!("{a} {b}"))], ..entry(a) };
        let mut page = Page::default();
        page.add(Section::new("", "", "", vec![first, entry(&format!("{b}, {a}."))]));
        shorten(&mut page);
        let [first, second] = &page.sections[0].entries[..] else { panic!() };
        assert_eq!(first.code[0].html, a);
        assert_eq!(first.children[0].code[0].html, format!("<a>Context</a> {b}"));
        assert_eq!(second.code[0].html, format!("{b}, <a>Context</a>."));
    }
}
