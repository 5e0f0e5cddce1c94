//! Parses CommonMark, and writes each of its blocks again in a dialect. A paragraph is one line.

use std::ops::Range;

use pulldown_cmark::{
    Alignment, CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};

use super::{Callouts, Dialect, inline};
use crate::prose::syntax::{self, Callout, OPTIONS};

/// What is inside a list's item. Python-Markdown needs four spaces, and the others take them.
pub const INDENT: &str = "    ";
/// Deeper lists and quotes are written as mere paragraphs, since each level lengthens every line.
const MAX_DEPTH: usize = 16;

impl Dialect {
    /// Whole blocks, whose headings get `ids` in turn. Inside a list, a heading is a bold line.
    pub fn blocks(&self, markdown: &str, is_in_list: bool, ids: &[String]) -> String {
        let mut writer = Writer {
            dialect: self,
            source: markdown,
            is_in_list,
            ids: ids.iter(),
            open: vec![Container::default()],
            line: String::new(),
            endings: Vec::new(),
            code: None,
            is_in_link: false,
            is_in_one_line: false,
            is_in_cell: false,
            too_deep: 0,
        };
        let parser = Parser::new_ext(markdown, OPTIONS | Options::ENABLE_STRIKETHROUGH);
        for (event, range) in TextMergeWithOffset::new(parser.into_offset_iter()) {
            writer.event(event, range);
        }
        writer.end_paragraph();
        let mut blocks = writer.open.swap_remove(0).blocks;
        blocks.extend(writer.ids.map(|id| self.anchor(id)));
        blocks.join("\n\n")
    }

    /// What stands within one line.
    pub fn line(&self, markdown: &str) -> String {
        self.blocks(markdown, true, &[])
    }

    /// Lines that are in this dialect already, as one paragraph.
    pub fn lines(&self, lines: &[String]) -> String {
        lines.join(self.line_break())
    }

    /// A warning with a title, around whole blocks of CommonMark.
    pub fn warning(&self, title: &str, markdown: &str, is_in_list: bool) -> String {
        let quote = prefixed(&format!("**{title}:**\n\n{markdown}"), "> ", "> ");
        self.blocks(&quote, is_in_list, &[])
    }

    fn quote(&self, mut quote: Container, callout: Option<Callout>, is_nested: bool) -> String {
        let Some(callout) = callout else {
            return prefixed(&quote.blocks.join("\n\n"), "> ", "> ");
        };
        let (word, usual_title, sign) = match callout {
            Callout::Note => ("note", "Note", "ℹ️"),
            Callout::Warning => ("warning", "Warning", "⚠️"),
            Callout::Danger => ("danger", "Caution", "🛑"),
        };
        let title = take_label(&mut quote.blocks).unwrap_or_else(|| usual_title.to_owned());
        let text = quote.blocks.join("\n\n");
        // A span holds no block, and a line of code could close a directive.
        let is_simple = !quote.has_more_than_text && !text.is_empty();
        match self.callouts {
            Callouts::Directives if is_simple => format!(":::{word}[{title}]\n\n{text}\n\n:::"),
            Callouts::Classes if is_simple => {
                let block = "style=\"display:block\"";
                let text = quote.blocks.join("<br/><br/>\n");
                format!(
                    "<span class=\"admonition {word}\" {block}>\
                     <span class=\"admonition-title\" {block}>{title}</span>\n\
                     <span style=\"display:block;margin:.6rem 0\">{text}</span></span>"
                )
            }
            _ => {
                let is_alert = self.callouts == Callouts::Alerts && !is_nested && !text.is_empty();
                let mut opening = format!("{sign} ");
                if is_alert {
                    opening = format!("[!{}]\n", usual_title.to_uppercase());
                }
                if text.is_empty() {
                    opening += &format!("**{title}**");
                } else if !is_alert || title != usual_title {
                    opening += &format!("**{title}:**{}", if is_simple { " " } else { "\n\n" });
                }
                prefixed(&(opening + &text), "> ", "> ")
            }
        }
    }
}

/// Takes off the one bold word that a callout opens with, as in `**Note:**`.
fn take_label(blocks: &mut Vec<String>) -> Option<String> {
    let (label, rest) = blocks.first()?.strip_prefix("**")?.split_once("**")?;
    let is_label = label.ends_with(':') || rest.starts_with(':') || rest.is_empty();
    let word = label.trim_end_matches(':');
    let is_known = is_label || ["note", "warning"].contains(&word.to_lowercase().as_str());
    let rest = rest.trim_start_matches([':', ' ']);
    // The rest was escaped for the middle of a line.
    let can_open_line = rest.is_empty()
        || rest.starts_with(|c: char| c.is_uppercase() || "[*".contains(c))
        || rest.starts_with('`') && !rest.starts_with("```");
    if word.is_empty() || !word.chars().all(char::is_alphabetic) || !is_known || !can_open_line {
        return None;
    }
    let mut letters = word.chars();
    let title = letters.next()?.to_uppercase().chain(letters.flat_map(char::to_lowercase));
    let title = title.collect();
    blocks[0] = rest.to_owned();
    blocks.retain(|block| !block.is_empty());
    Some(title)
}

/// Text with something before its first line, and before each other.
pub fn prefixed(text: &str, first: &str, others: &str) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let prefix = if lines.is_empty() { first } else { others };
        lines.push([if line.is_empty() { prefix.trim_end() } else { prefix }, line].concat());
    }
    lines.join("\n")
}

/// The whole text, or a list, item, quote, table or row that is open.
#[derive(Default)]
struct Container {
    role: Role,
    blocks: Vec<String>,
    has_more_than_text: bool,
    ends_in_text: bool,
}

#[derive(Default)]
enum Role {
    #[default]
    Item,
    Quote(Option<Callout>),
    /// With the number of its first item.
    List(Option<u64>),
    Table(Vec<Alignment>),
    Row,
}

struct Writer<'a> {
    dialect: &'a Dialect,
    source: &'a str,
    is_in_list: bool,
    ids: std::slice::Iter<'a, String>,
    open: Vec<Container>,
    /// The paragraph, heading or cell so far.
    line: String,
    /// What closes each emphasis and link that is open.
    endings: Vec<String>,
    /// The language and the lines of an open block of code.
    code: Option<(String, String)>,
    is_in_link: bool,
    is_in_one_line: bool,
    is_in_cell: bool,
    /// How many containers past the deepest are open.
    too_deep: usize,
}

impl Writer<'_> {
    fn event(&mut self, event: Event<'_>, range: Range<usize>) {
        match event {
            Event::Start(tag) => self.start(tag, range),
            Event::End(tag) => self.end(tag),
            Event::InlineHtml(tag) if &*tag == "<br>" => self.line_break(),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.text(&text),
            Event::Code(code) => self.dialect.push_code(&mut self.line, &code, self.is_in_cell),
            Event::SoftBreak if syntax::parts_drawing(self.source, range) => self.line_break(),
            Event::SoftBreak => self.text(" "),
            Event::HardBreak => self.line_break(),
            Event::Rule => {
                self.end_paragraph();
                self.add_block("***".into(), false);
            }
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        match &mut self.code {
            Some((_, code)) => code.push_str(text),
            None if self.is_in_link => self.dialect.push_text(&mut self.line, text, true),
            None => self.dialect.push_linked_text(&mut self.line, text),
        }
    }

    fn line_break(&mut self) {
        if self.is_in_cell && self.dialect.has_html() {
            self.line.push_str("<br/>");
        } else if self.is_in_one_line {
            self.text(" ");
        } else if !self.line.is_empty() && !self.line.ends_with('\n') {
            self.line.push_str(self.dialect.line_break());
        }
    }

    fn start(&mut self, tag: Tag<'_>, range: Range<usize>) {
        match tag {
            Tag::Emphasis | Tag::Strong => {
                let is_strong = tag == Tag::Strong;
                let is_accident = syntax::is_accidental_emphasis(self.source, range, is_strong);
                self.open_span(match (is_strong, is_accident) {
                    (true, true) => "\\_\\_",
                    (true, false) => "**",
                    (false, true) => "\\*",
                    (false, false) => "*",
                });
            }
            Tag::Strikethrough if self.dialect.is_python => {
                self.line.push_str("<del>");
                self.endings.push("</del>".into());
            }
            Tag::Strikethrough => self.open_span("~~"),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                let address = self.dialect.address(&dest_url).filter(|_| !self.is_in_link);
                if address.is_some() {
                    inline::open_link(&mut self.line);
                    self.is_in_link = true;
                }
                self.endings.push(address.map(|it| format!("]({it})")).unwrap_or_default());
            }
            _ => {
                self.end_paragraph();
                self.start_block(tag, range);
            }
        }
    }

    fn open_span(&mut self, delimiter: &str) {
        self.line.push_str(delimiter);
        self.endings.push(delimiter.to_owned());
    }

    fn start_block(&mut self, tag: Tag<'_>, range: Range<usize>) {
        let role = match tag {
            Tag::Heading { .. } | Tag::TableCell => {
                self.is_in_one_line = true;
                self.is_in_cell = tag == Tag::TableCell;
                return;
            }
            Tag::CodeBlock(kind) => {
                let language = match kind {
                    CodeBlockKind::Fenced(info) => info.to_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                self.code = Some((language, String::new()));
                return;
            }
            Tag::BlockQuote(kind) => Role::Quote(syntax::callout(kind, &self.source[range])),
            Tag::List(first) => Role::List(first),
            Tag::Item => Role::Item,
            Tag::Table(alignments) => Role::Table(alignments),
            Tag::TableHead | Tag::TableRow => Role::Row,
            _ => return,
        };
        if self.open.len() > MAX_DEPTH {
            self.too_deep += 1;
        } else {
            self.open.push(Container { role, ..Container::default() });
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis
            | TagEnd::Strong
            | TagEnd::Strikethrough
            | TagEnd::Link
            | TagEnd::Image => {
                let ending = self.endings.pop().unwrap_or_default();
                self.is_in_link &= !ending.starts_with(']');
                self.line.push_str(&ending);
            }
            TagEnd::Heading(level) => {
                let line = self.take_line();
                if self.is_nested() && !line.is_empty() {
                    self.add_block(format!("**{}**", line.replace("**", "")), true);
                } else if !self.is_nested() {
                    let id = self.ids.next().map_or("", String::as_str);
                    // The page's title is the only heading of the first level.
                    self.add_block(self.dialect.heading((level as usize).max(2), &line, id), false);
                }
            }
            TagEnd::TableCell => {
                let cell = self.take_line();
                self.add_block(cell, true);
            }
            TagEnd::CodeBlock => {
                let (language, code) = self.code.take().unwrap_or_default();
                let follows_text = self.open.last().is_some_and(|it| it.ends_in_text);
                let block =
                    self.dialect.code_block(&code, &language, self.is_nested(), follows_text);
                self.add_block(block, false);
            }
            TagEnd::BlockQuote(_)
            | TagEnd::List(_)
            | TagEnd::Item
            | TagEnd::Table
            | TagEnd::TableHead
            | TagEnd::TableRow => {
                self.end_paragraph();
                self.close_container();
            }
            _ => self.end_paragraph(),
        }
    }

    fn close_container(&mut self) {
        if self.too_deep > 0 {
            self.too_deep -= 1;
            return;
        }
        let Some(mut container) = self.open.pop() else { return };
        let blocks = &mut container.blocks;
        let block = match &container.role {
            Role::Item => blocks.join("\n\n"),
            Role::List(first) => list(blocks, *first),
            Role::Row => format!("| {} |", blocks.join(" | ")),
            Role::Table(alignments) => {
                let underline = |alignment: &Alignment| match alignment {
                    Alignment::Right => "--:|",
                    Alignment::Center => ":-:|",
                    _ => "---|",
                };
                let underlines: String = alignments.iter().map(underline).collect();
                blocks.insert(blocks.len().min(1), format!("|{underlines}"));
                blocks.join("\n")
            }
            &Role::Quote(callout) => self.dialect.quote(container, callout, self.is_nested()),
        };
        self.add_block(block, false);
    }

    fn is_nested(&self) -> bool {
        self.is_in_list || self.open.len() > 1
    }

    fn take_line(&mut self) -> String {
        self.is_in_one_line = false;
        self.is_in_cell = false;
        let line = std::mem::take(&mut self.line);
        line.strip_suffix(self.dialect.line_break()).unwrap_or(&line).trim_end().to_owned()
    }

    fn end_paragraph(&mut self) {
        let line = self.take_line();
        if !line.is_empty() {
            self.add_block(line, true);
        }
    }

    fn add_block(&mut self, block: String, is_text: bool) {
        if let Some(container) = self.open.last_mut() {
            container.blocks.push(block);
            container.has_more_than_text |= !is_text;
            container.ends_in_text = is_text;
        }
    }
}

fn list(items: &[String], first: Option<u64>) -> String {
    let is_tight = items.iter().all(|item| !item.contains("\n\n"));
    let mut written = Vec::new();
    for (position, item) in (0..).zip(items) {
        // A longer number would not fit the indent.
        let marker = first.map_or("- ".into(), |first| format!("{}. ", (first + position).min(99)));
        // A block that opens an item must line up with its later lines.
        let opens_with_block = item.starts_with(['-', '>', '|', ':']) || item.starts_with("```");
        let opens_with_number = item.starts_with(|c: char| c.is_ascii_digit());
        let width = if opens_with_block || opens_with_number { INDENT.len() } else { 0 };
        written.push(prefixed(item, &format!("{marker:width$}"), INDENT));
    }
    written.join(if is_tight { "\n" } else { "\n\n" })
}
