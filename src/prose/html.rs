//! Turns the parser's events into calls on the writer.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag, TagEnd};

use super::document::{self, Example, Passage};
use super::elements::{self, Element};
use super::links::{self, Target};
use super::raw_html::{Raw, RawHtml};
use super::sentence::Words;
use super::syntax::{self, Located, Syntax};
use super::writer::{Handle, Writer};
use super::{Mention, Reader, Sample, blocks, highlight, shortcodes, spans};

/// Stands on both sides of a mention's number while the text around it is parsed.
const MENTION: char = '\u{1}';
const MAX_HREF_BYTES: usize = 16 * 1024;

pub fn render(text: &str, reader: Reader<'_>) -> Vec<String> {
    let text = spans::normalize(text);
    write_parts(&text, &Syntax::new(&text), document::parts(&text, reader.language), reader)
}

pub fn render_apart(text: &str, reader: Reader<'_>) -> [Vec<String>; 2] {
    let text = spans::normalize(text);
    let syntax = Syntax::new(&text);
    let sections = document::sections(&text, reader.language, false);
    sections.map(|parts| write_parts(&text, &syntax, parts, reader))
}

fn write_parts(
    text: &str,
    syntax: &Syntax,
    parts: Vec<Passage<'_>>,
    reader: Reader<'_>,
) -> Vec<String> {
    if parts.is_empty() {
        return Vec::new();
    }
    let mut html = Html::new(RawHtml::new(text), reader, Writer::default());
    for part in parts {
        match part {
            Passage::Prose(prose) => {
                let source = html.with_mentions(prose);
                html.write(&source, syntax.events(&source));
            }
            Passage::Example(example) => html.example(&example),
        }
    }
    html.finish()
}

/// What the end of a Markdown element calls for.
enum Ending {
    Close(Option<Handle>),
    CloseText,
    Link { handle: Option<Handle>, name: String, marks_before: usize },
    Text(&'static str),
}

/// The state of turning one text's Markdown into HTML.
pub struct Html<'a> {
    reader: Reader<'a>,
    raw_html: RawHtml<'a>,
    writer: Writer,
    mentions: Vec<Mention>,
    /// Text is gathered because the parser cuts it at every character that might be markup.
    text: String,
    endings: Vec<Ending>,
    alignments: Vec<Alignment>,
    column: usize,
    in_table_head: bool,
}

impl<'a> Html<'a> {
    pub fn new(raw_html: RawHtml<'a>, reader: Reader<'a>, writer: Writer) -> Self {
        Self {
            reader,
            raw_html,
            writer,
            mentions: Vec::new(),
            text: String::new(),
            endings: Vec::new(),
            alignments: Vec::new(),
            column: 0,
            in_table_head: false,
        }
    }

    pub fn take_words(&mut self) -> Words {
        std::mem::take(&mut self.writer.words)
    }

    pub fn finish(self) -> Vec<String> {
        self.writer.finish()
    }

    /// Prose with a numbered stand-in for each mention, which [`Self::write`] will expand.
    pub fn with_mentions(&mut self, prose: String) -> String {
        let resolved = shortcodes::resolve(&prose, |target| {
            self.mentions.push(shortcodes::mention(target, self.reader));
            format!("{MENTION}{}{MENTION}", self.mentions.len() - 1)
        });
        match resolved {
            Cow::Owned(resolved) => resolved,
            Cow::Borrowed(_) => prose,
        }
    }

    pub fn write<'b>(&mut self, source: &str, mut events: impl Iterator<Item = Located<'b>>) {
        while let Some(event) = events.next() {
            self.event(source, event, &mut events);
        }
        self.flushed();
    }

    /// Writes one event, and perhaps all of the element that it starts.
    pub fn event<'b>(
        &mut self,
        source: &str,
        (event, range): Located<'b>,
        events: &mut impl Iterator<Item = Located<'b>>,
    ) {
        match event {
            Event::Text(text) | Event::Html(text) => self.text.push_str(&text),
            Event::SoftBreak if syntax::parts_drawing(source, range.clone()) => {
                self.flushed().line_break();
            }
            Event::SoftBreak => self.text.push('\n'),
            Event::HardBreak => self.flushed().line_break(),
            Event::Rule => self.flushed().rule(),
            Event::Code(code) => self.code(&code),
            Event::InlineHtml(tag) => self.raw_tag(&tag),
            Event::Start(Tag::CodeBlock(kind)) => self.code_block(&kind, events),
            Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) => match links::target(link_type, &dest_url, &source[range.clone()]) {
                Target::Url(url) => self.start_link(&url, url.clone()),
                Target::Nowhere => self.endings.push(Ending::Text("")),
                Target::Accident => {
                    self.text.push_str(&source[range]);
                    skip_element(events);
                }
            },
            Event::Start(tag) => {
                let ending = self.start(tag, source, range);
                self.endings.push(ending);
            }
            Event::End(tag) => {
                if let Some(ending) = self.endings.pop() {
                    self.end(ending);
                }
                if tag == TagEnd::TableHead {
                    self.in_table_head = false;
                    self.writer.open(&elements::TABLE_BODY, None);
                }
            }
            _ => {}
        }
    }

    pub fn text_with_mentions(&mut self, text: &str) {
        let text = self.with_mentions(text.to_owned());
        self.text.push_str(&text);
    }

    /// Opens an element, which the event for its end will close.
    pub fn start_element(&mut self, element: &'static Element, markup: Option<String>) {
        let handle = self.flushed().open(element, markup);
        self.endings.push(Ending::Close(handle));
    }

    /// The same for a link, which shows `name` if it has no text.
    pub fn start_link(&mut self, href: &str, name: String) {
        let ending = self.open_link(href, name);
        self.endings.push(ending);
    }

    fn start(&mut self, tag: Tag<'_>, source: &str, range: Range<usize>) -> Ending {
        let (element, markup): (&Element, _) = match tag {
            Tag::Emphasis | Tag::Strong => {
                let is_strong = tag == Tag::Strong;
                if syntax::is_accidental_emphasis(source, range, is_strong) {
                    let delimiter = if is_strong { "__" } else { "*" };
                    self.text.push_str(delimiter);
                    return Ending::Text(delimiter);
                }
                (if is_strong { &elements::STRONG } else { &elements::EMPHASIS }, None)
            }
            Tag::Heading { level, .. } => (elements::heading(level as usize), None),
            Tag::BlockQuote(kind) => (syntax::quote_element(kind, &source[range]), None),
            Tag::List(None) => (&elements::BULLETS, None),
            Tag::List(Some(first)) => {
                (&elements::NUMBERS, (first != 1).then(|| format!("<ol start=\"{first}\">")))
            }
            Tag::Item => (&elements::ITEM, None),
            Tag::Table(alignments) => {
                self.alignments = alignments;
                (&elements::TABLE, None)
            }
            Tag::TableHead => {
                (self.column, self.in_table_head) = (0, true);
                let head = self.writer.open(&elements::TABLE_HEAD, None);
                self.writer.open(&elements::ROW, None);
                return Ending::Close(head);
            }
            Tag::TableRow => {
                self.column = 0;
                (&elements::ROW, None)
            }
            Tag::TableCell => self.cell(),
            _ => {
                if !self.flushed().is_between_rows() {
                    self.writer.open_raw(&elements::PARAGRAPH, None);
                }
                return Ending::CloseText;
            }
        };
        Ending::Close(self.flushed().open(element, markup))
    }

    fn end(&mut self, ending: Ending) {
        match ending {
            Ending::Text(text) => self.text.push_str(text),
            Ending::Close(handle) => self.flushed().close(handle),
            Ending::CloseText => self.flushed().close_text(),
            Ending::Link { handle, name, marks_before } => {
                if self.flushed().marks() == marks_before {
                    self.writer.text(&name);
                }
                self.writer.close(handle);
            }
        }
    }

    fn cell(&mut self) -> (&'static Element, Option<String>) {
        let cell = if self.in_table_head { &elements::HEAD_CELL } else { &elements::CELL };
        let side = match self.alignments.get(self.column) {
            Some(Alignment::Center) => Some("center"),
            Some(Alignment::Right) => Some("right"),
            _ => None,
        };
        self.column += 1;
        (cell, side.map(|side| format!("<{} align=\"{side}\">", cell.name)))
    }

    fn open_link(&mut self, href: &str, name: String) -> Ending {
        let handle = self.flushed().open(&elements::LINK, Some(links::anchor(href)));
        Ending::Link { handle, name, marks_before: self.writer.marks() }
    }

    fn code(&mut self, code: &str) {
        let handle = self.flushed().open(&elements::CODE, None);
        self.writer.text(code);
        self.writer.close(handle);
    }

    fn code_block<'b>(
        &mut self,
        kind: &CodeBlockKind<'_>,
        events: &mut impl Iterator<Item = Located<'b>>,
    ) {
        let mut code = String::new();
        while let Some((Event::Text(text), _)) = events.next() {
            code.push_str(&text);
        }
        code.retain(|c| c != document::GUARD);
        let language = match kind {
            CodeBlockKind::Fenced(info) => blocks::language_of(info),
            CodeBlockKind::Indented => "",
        };
        highlight::write_block(self.flushed(), &code, language);
    }

    fn raw_tag(&mut self, tag: &str) {
        match self.raw_html.read(tag) {
            Raw::Text => self.text.push_str(tag),
            Raw::Nothing | Raw::Link(None) => {}
            Raw::LineBreak => self.flushed().line_break(),
            Raw::Rule => self.flushed().rule(),
            Raw::Image { url: None, description } => self.text.push_str(&description),
            Raw::Image { url: Some(url), description } => {
                let link = self.open_link(&url, url.clone());
                self.text.push_str(&description);
                self.end(link);
            }
            Raw::Link(Some(url)) => {
                self.flushed().open_raw(&elements::LINK, Some(links::anchor(&url)));
            }
            Raw::Open(element, markup) => self.flushed().open_raw(element, markup),
            Raw::Close(element) => self.flushed().close_raw(element),
        }
    }

    fn example(&mut self, example: &Example<'_>) {
        let shown = example.shown(self.reader.language);
        let samples: Vec<_> = shown
            .iter()
            .map(|(language, code)| Sample { language: language.name, label: language.label, code })
            .collect();
        if samples.is_empty() {
            let note = self.writer.open(&elements::PARAGRAPH, None);
            self.writer.open(&elements::EMPHASIS, None);
            self.writer.text(&document::absence(self.reader.language));
            self.writer.close(note);
        } else {
            highlight::write_tabs(&mut self.writer, &samples);
        }
    }

    /// The writer, once it has the text that was gathered.
    pub fn flushed(&mut self) -> &mut Writer {
        if !self.text.is_empty() {
            for (index, run) in self.text.split(MENTION).enumerate() {
                let number = (index % 2 == 1).then(|| run.parse::<usize>().ok()).flatten();
                match number.and_then(|number| self.mentions.get(number)) {
                    Some(mention) => write_mention(&mut self.writer, mention),
                    None => write_linked(&mut self.writer, run),
                }
            }
            self.text.clear();
        }
        &mut self.writer
    }
}

fn write_mention(writer: &mut Writer, mention: &Mention) {
    let href = mention.href.as_ref().filter(|href| href.len() <= MAX_HREF_BYTES);
    let link = href.and_then(|it| writer.open(&elements::LINK, Some(format!("<a href=\"{it}\">"))));
    let code = writer.open(&elements::CODE, None);
    writer.text(&mention.name);
    writer.close(code);
    writer.close(link);
}

fn write_linked(writer: &mut Writer, text: &str) {
    let mut written = 0;
    if !writer.is_in_code() {
        for url in links::bare_urls(text) {
            writer.text(&text[written..url.start]);
            let link = writer.open(&elements::LINK, Some(links::anchor(&text[url.clone()])));
            writer.text(&text[url.clone()]);
            writer.close(link);
            written = url.end;
        }
    }
    writer.text(&text[written..]);
}

/// Passes over what is left of the element that has just started.
pub fn skip_element<'a>(events: &mut impl Iterator<Item = Located<'a>>) {
    let mut depth = 1_usize;
    for (event, _) in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 1 => return,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
}
