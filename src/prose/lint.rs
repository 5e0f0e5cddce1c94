//! The flaws in a description that its author would want to know about.

use pulldown_cmark::{Event, Tag};

use super::blocks::{Block, Blocks, Region};
use super::document::{self, Passage};
use super::links::{self, Target};
use super::syntax::Syntax;
use super::{Fault, Reader, shortcodes, spans};

/// More than this of one description help nobody.
const MAX_FAULTS: usize = 20;
const MAX_QUOTED_CHARS: usize = 120;

pub fn faults(text: &str, reader: Reader<'_>) -> Vec<Fault> {
    let text = spans::normalize(text);
    let mut faults = Vec::<Fault>::new();
    let mut report = |code, message: String| {
        if faults.len() < MAX_FAULTS && faults.iter().all(|known| known.message != message) {
            faults.push(Fault { code, message });
        }
    };
    check_blocks(&text, &mut report);
    if text.contains(['[', '{']) {
        check_links(&text, reader, &mut report);
    }
    faults
}

fn check_blocks(text: &str, report: &mut impl FnMut(&'static str, String)) {
    let mut open = Vec::<Region>::new();
    let mut is_unbalanced = false;
    for block in Blocks::new(text) {
        match block {
            Block::Fence(fence) if !fence.is_closed => {
                report("unclosed-fence", "a code fence is never closed".into());
            }
            Block::Heading(heading) if heading.title.is_empty() => {
                report("empty-heading", "a heading has no title, so it is left out".into());
            }
            Block::Marker(marker) if marker.opens => open.push(marker.region),
            Block::Marker(marker) => is_unbalanced |= open.pop() != Some(marker.region),
            _ => {}
        }
    }
    if is_unbalanced || !open.is_empty() {
        report("unclosed-example", "the markers around an example do not pair up".into());
    }
}

fn check_links(text: &str, reader: Reader<'_>, report: &mut impl FnMut(&'static str, String)) {
    let syntax = Syntax::new(text);
    let quoted = |text: &str| text.chars().take(MAX_QUOTED_CHARS).collect::<String>();
    for part in document::parts(text, reader.language) {
        let Passage::Prose(prose) = part else { continue };
        shortcodes::resolve(&prose, |target| {
            if (reader.mention)(target).is_none() {
                report("unresolved-mention", format!("`{}` names nothing", quoted(target)));
            }
            String::new()
        });
        for (event, range) in syntax.events(&prose) {
            if let Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) = event
                && let Target::Nowhere = links::target(link_type, &dest_url, &prose[range])
            {
                let (code, cause) = match links::scheme(&dest_url) {
                    Some(_) => ("unsafe-link", "is not a web or mail address"),
                    None => ("relative-link", "is relative to another site"),
                };
                let link = quoted(&dest_url);
                report(code, format!("the link `{link}` {cause}, so only its text is shown"));
            }
        }
    }
}
