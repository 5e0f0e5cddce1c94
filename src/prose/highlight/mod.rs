//! Highlighted code, alone or as tabs.

mod grammars;
mod lexer;
mod line;
mod stock;

use super::writer::{self, Handle, Writer};
use super::{Sample, elements};
use lexer::Lexer;

pub fn write_tabs(writer: &mut Writer, samples: &[Sample<'_>]) {
    let tabs = writer.open(&elements::TABS, None);
    for sample in samples {
        let figure = open_tab(writer, sample.language, sample.label);
        write_block(writer, sample.code, sample.language);
        writer.close(figure);
    }
    writer.close(tabs);
}

pub fn open_tab(writer: &mut Writer, id: &str, label: &str) -> Option<Handle> {
    let mut markup = String::from("<figure data-tab=\"");
    markup.extend(id.chars().filter(char::is_ascii_alphanumeric));
    markup.push_str("\"><figcaption>");
    writer::escape(&mut markup, label);
    writer.open(&elements::FIGURE, Some(markup + "</figcaption>"))
}

pub fn write_block(writer: &mut Writer, code: &str, language: &str) {
    let code = code.trim_start_matches('\n').trim_ascii_end();
    let block = writer.open(&elements::CODE_BLOCK, None);
    if let Some(lexer) = Lexer::of(language) {
        lexer.write(writer, code);
    } else if let Some(grammar) = stock::grammar(language, code) {
        stock::write(writer, code, grammar);
    } else {
        writer.text(code);
    }
    writer.close(block);
}
