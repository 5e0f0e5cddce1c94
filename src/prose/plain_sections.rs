//! A description's words without markup and examples, section by section, for search.

use pulldown_cmark::{Event, TagEnd};

use super::blocks::{Block, Blocks};
use super::syntax::Syntax;
use super::{Reader, plain, shortcodes, spans};

/// A heading and the text under it. A description's first section has no heading.
#[derive(Default)]
pub struct PlainSection {
    pub heading: String,
    pub text: String,
}

pub fn plain_sections(description: &str, reader: Reader<'_>) -> Vec<PlainSection> {
    if let Some(text) = plain::paragraph(description) {
        return vec![PlainSection { heading: String::new(), text: text.replace('\n', " ") }];
    }
    let description = spans::normalize(description);
    let syntax = Syntax::new(&description);
    let mut sections = Vec::new();
    let mut section = PlainSection::default();
    for block in Blocks::new(&description) {
        match block {
            Block::Text(run) => push_words(&mut section.text, run, &syntax, reader),
            Block::Heading(heading) => {
                sections.push(std::mem::take(&mut section));
                push_words(&mut section.heading, heading.title, &syntax, reader);
            }
            _ => {}
        }
    }
    sections.push(section);
    sections
}

fn push_words(line: &mut String, markdown: &str, syntax: &Syntax<'_>, reader: Reader<'_>) {
    let spelled = spans::substitute(markdown, reader.language);
    let source = shortcodes::resolve(&spelled, |target| shortcodes::mention(target, reader).name);
    let mut text = String::new();
    for (event, _) in syntax.events(&source) {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::Start(_) | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            _ => text.push(' '),
        }
    }
    for word in text.split_whitespace() {
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
}
