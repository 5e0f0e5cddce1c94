//! A description as the comment that an SDK has for it: its own lines, without Pulumi's markup.

use super::blocks::Block;
use super::document::{self, Grouped};
use super::{Reader, shortcodes, spans};

pub fn render(text: &str, reader: Reader<'_>) -> String {
    // Without an early exit, this loop is vectorised.
    let may_be_markup = |byte| matches!(byte, b'<' | b'{') | spans::is_control(byte);
    if !text.bytes().fold(false, |any, byte| any | may_be_markup(byte)) {
        return trimmed(text).to_owned();
    }
    let text = spans::normalize(text);
    let mut comment = String::with_capacity(text.len());
    for item in document::grouped(&text) {
        let source = match item {
            Grouped::Example(example) => {
                let absence = || document::absence(reader.language) + "\n";
                comment.push_str(&example.fenced(reader.language).unwrap_or_else(absence));
                continue;
            }
            Grouped::Block(Block::Blank) => {
                document::end_paragraph(&mut comment);
                continue;
            }
            Grouped::Block(Block::Marker(_)) => continue,
            Grouped::Block(Block::Text(source) | Block::Comment(source)) => source,
            Grouped::Block(Block::Heading(heading)) => heading.source,
            Grouped::Block(Block::Fence(fence)) => fence.source,
        };
        comment.push_str(&spans::substitute(source, reader.language));
        document::end_line(&mut comment);
    }
    let name =
        |target: &str| shortcodes::mention(target, reader).name.replace(char::is_control, " ");
    trimmed(&shortcodes::resolve(&comment, name)).to_owned()
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\n').trim_ascii_end()
}
