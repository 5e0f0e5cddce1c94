//! Rewrites a guide as plain Markdown in which comments stand for the edges of tabs and notes.
//!
//! Each line of the result knows the line that it came from, so that warnings can name it.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use regex::Regex;

use super::admonitions;
use super::shortcode::Shortcode;
use crate::prose::document::{GUARD, terraform_callout};
use crate::prose::escape::destination;
use crate::prose::syntax::{CodeRanges, OPTIONS};
use crate::prose::{blocks, languages, spans};

/// Opens the comment that holds the number of an [`Edge`].
const EDGE: &str = "<!--\u{3}";

/// What may open a shortcode, a callout, a comment or another tool's syntax.
fn may_be_markup(text: &[u8]) -> bool {
    matches!(
        text,
        [b'<', ..]
            | [b'{', b'{' | b'%', ..]
            | [b'-' | b'~' | b'!', b'>', ..]
            | [b'!', b'!', ..]
            | [b'?', b'?', ..]
            | [b':', b':', ..]
    )
}

/// How much at the start of a text can be taken as it is: at least a byte, and at most a line.
fn plain_length(text: &[u8]) -> usize {
    const MAY_END: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < table.len() {
            table[byte] =
                matches!(byte as u8, b'\n' | b'<' | b'{' | b'-' | b'~' | b'!' | b'?' | b':');
            byte += 1;
        }
        table
    };
    for (at, byte) in text.iter().enumerate().filter(|(_, byte)| MAY_END[usize::from(**byte)]) {
        if *byte == b'\n' {
            return at + 1;
        } else if at > 0 && may_be_markup(&text[at..]) {
            return at;
        }
    }
    text.len()
}

/// A stretch of a guide that is shown as a tab or a callout.
#[derive(Debug, Clone, PartialEq)]
pub enum Region {
    /// Holds choices, and only keeps them apart from those of the next.
    Chooser,
    Choice {
        /// What it is a choice of, such as `os`.
        key: String,
        id: String,
        label: String,
    },
    /// Its fences are one program in several languages.
    Example,
    /// With one of GitHub's words, such as `WARNING`.
    Note(&'static str),
}

/// The start or the end of a region.
#[derive(Debug, Clone)]
pub struct Edge {
    pub region: Region,
    pub opens: bool,
}

/// A guide's text, ready to be parsed.
#[derive(Debug, Clone, Default)]
pub struct Rewritten {
    pub(super) text: String,
    /// The code that opens an item of a list is an anchor, as in the Terraform Registry.
    pub names_entries: bool,
    edges: Vec<Edge>,
    /// The shortcodes that mean nothing here, with their lines.
    pub(super) unknown: Vec<(usize, String)>,
    /// Likewise the syntax of other site generators.
    pub(super) foreign: Vec<(usize, String)>,
    /// Where each line of `text` ends, and the guide's line that it is from.
    lines: Vec<(usize, usize)>,
    /// The guide's line that is being read, from 0.
    line: usize,
    /// The indentation of each region that is open.
    indents: Vec<usize>,
}

impl Rewritten {
    pub fn of(guide: &str) -> Self {
        let guide = spans::normalize(guide);
        let guide = spans::substitute_in_code(&guide, None);
        let (guide, foreign) = admonitions::as_callouts(&guide);
        let ranges = LazyCell::new(|| code_ranges(&guide));
        let mut new =
            Self { foreign, text: String::with_capacity(guide.len() + 64), ..Self::default() };
        let mut read = 0;
        let mut comments = Comments::default();
        while let Some(c) = guide[read..].chars().next() {
            let rest = &guide[read..];
            // Within a region, a shortcode may be indented for looks.
            let may_be_edge = c == '{' && !new.indents.is_empty();
            let is_indented = || ranges.1.contains(read);
            let is_code = || ranges.0.contains(read) || !may_be_edge && is_indented();
            if !may_be_markup(rest.as_bytes()) || is_code() {
                let length = plain_length(rest.as_bytes());
                new.text.push_str(&rest[..length]);
                if rest[..length].ends_with('\n') {
                    new.lines.push((new.text.len() - 1, new.line));
                    new.line += 1;
                }
                read += length;
                continue;
            }
            let mut length = new.markup(rest, is_indented());
            let opens_line = c == '<' && blocks::without_containers(new.last_line()).is_empty();
            if length.is_none() && rest.starts_with("<!--") {
                length = comments.length(&guide, read, opens_line);
            }
            if length.is_none() {
                new.note_foreign_syntax(rest);
                new.text.extend(opens_line.then_some(GUARD));
                new.push(&rest[..1]);
            }
            let length = length.unwrap_or(1);
            new.line += rest[..length].matches('\n').count();
            read += length;
        }
        new.push("\n");
        new.foreign.sort();
        new
    }

    /// The guide's line, from 0, for a place in the new text.
    pub fn line_at(&self, offset: usize) -> usize {
        let index = self.lines.partition_point(|(end, _)| *end < offset);
        self.lines.get(index).map_or(self.line, |(_, line)| *line)
    }

    /// How many bytes of its line in the new text come before a place.
    pub(super) fn column_at(&self, offset: usize) -> usize {
        let index = self.lines.partition_point(|(end, _)| *end < offset);
        offset - self.lines[..index].last().map_or(0, |(end, _)| end + 1)
    }

    /// The edge that a line of raw HTML stands for.
    pub(super) fn edge(&self, html: &str) -> Option<&Edge> {
        let number = html.trim().strip_prefix(EDGE)?.strip_suffix("-->")?;
        self.edges.get(number.parse::<usize>().ok()?)
    }

    fn push(&mut self, text: &str) {
        let ends = text.match_indices('\n').map(|(at, _)| (self.text.len() + at, self.line));
        self.lines.extend(ends);
        self.text.push_str(text);
    }

    /// Whether it has syntax that was written for another tool.
    pub fn has_foreign_syntax(&self) -> bool {
        !self.unknown.is_empty() || !self.foreign.is_empty()
    }

    fn last_line(&self) -> &str {
        &self.text[self.lines.last().map_or(0, |(end, _)| end + 1)..]
    }

    /// The last line, if it is only indentation so far.
    fn indentation(&self) -> Option<&str> {
        Some(self.last_line()).filter(|line| line.trim_start_matches([' ', '\t']).is_empty())
    }

    /// Liquid's and Jinja's tags, MkDocs's admonitions and Docusaurus's.
    fn note_foreign_syntax(&mut self, text: &str) {
        static SYNTAX: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(
                r"^(?:\{%-? *[a-z][^\n%]{0,200}%\}|(?:!!!|\?\?\?\+?|:{3,6}) ?\{?[A-Za-z]{1,20})",
            )
            .expect("the pattern is valid")
        });
        let is_tag = text.starts_with("{%") && !self.text.ends_with('{');
        let is_admonition = text.starts_with(['!', '?', ':']) && self.indentation().is_some();
        if (is_tag || is_admonition)
            && let Some(syntax) = SYNTAX.find(text)
        {
            self.foreign.push((self.line, syntax.as_str().to_owned()));
        }
    }

    /// Rewrites the callout or shortcode that opens `text`, and returns its length.
    fn markup(&mut self, text: &str, is_indented: bool) -> Option<usize> {
        if let Some((kind, body)) = terraform_callout(text) {
            let indent = self.indentation()?.to_owned();
            let before = self.text[..self.text.len() - indent.len()].strip_suffix('\n');
            let previous = before.unwrap_or_default().rsplit('\n').next().unwrap_or_default();
            let opens_paragraph = previous.trim().is_empty() || previous.starts_with(['#', '<']);
            (opens_paragraph || body.starts_with("**")).then_some(())?;
            self.push(&format!("\n{indent}> [!{kind}]\n{indent}> "));
            return Some(text.len() - body.len());
        }
        let shortcode = Shortcode::opening(text)?;
        let written = &text[..shortcode.length];
        let last = shortcode.arguments.last().copied().unwrap_or_default();
        let region = match shortcode.name {
            "ref" if last.contains("#/") => return None,
            "ref" | "relref" => {
                self.push(&destination(last));
                return Some(shortcode.length);
            }
            "chooser" => Region::Chooser,
            "choosable" => choice(shortcode.arguments.first().unwrap_or(&""), last),
            "examples" | "example" => Region::Example,
            "notes" | "note" => Region::Note(match shortcode.arguments.first().copied() {
                Some("warning") => "WARNING",
                Some("danger" | "error" | "caution") => "CAUTION",
                _ => "NOTE",
            }),
            _ => {
                self.unknown.push((self.line, written.to_owned()));
                return None;
            }
        };
        let after = &text[shortcode.length..];
        // An edge that lay in a list item would end its region with that item.
        let outer = self.indents.last().copied().filter(|_| shortcode.closes || is_indented);
        let inner = next_indent(after).filter(|_| !shortcode.closes);
        outer.into_iter().chain(inner).for_each(|width| self.limit_indent(width));
        if shortcode.is_whole {
            self.push_edge(Edge { region: region.clone(), opens: true }, "");
        }
        let opens = !shortcode.closes && !shortcode.is_whole;
        Some(shortcode.length + self.push_edge(Edge { region, opens }, after))
    }

    fn limit_indent(&mut self, width: usize) {
        let excess = self.indentation().map_or(0, |line| line.len().saturating_sub(width));
        self.text.truncate(self.text.len() - excess);
    }

    /// Writes an edge on a line of its own, and returns how much of the space `after` it is used up.
    fn push_edge(&mut self, edge: Edge, after: &str) -> usize {
        let line = self.last_line();
        let content = blocks::without_containers(line);
        let keep_quotes = |c| if c == '>' { c } else { ' ' };
        let indent: String = line[..line.len() - content.len()].chars().map(keep_quotes).collect();
        if !content.is_empty() {
            self.push(&format!("\n{indent}"));
        }
        self.push(&format!("{EDGE}{}-->", self.edges.len()));
        if edge.opens {
            self.indents.push(indent.len());
        } else {
            self.indents.pop();
        }
        self.edges.push(edge);
        let rest = after.trim_start_matches([' ', '\t']);
        if !rest.starts_with('\n') {
            self.push(&format!("\n{indent}"));
        }
        after.len() - rest.len()
    }
}

/// Finds the ends of comments. It remembers each search, so that no text is searched twice.
#[derive(Default)]
struct Comments {
    next_closer: usize,
    paragraph_end: usize,
}

impl Comments {
    /// The length of the comment at `start`. One that opens within a line ends in its paragraph.
    fn length(&mut self, text: &str, start: usize, opens_line: bool) -> Option<usize> {
        static PARAGRAPH_END: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"\n[ \t>]*(?:\n|#{1,6} |```|[-*+] )").expect("the pattern is valid")
        });
        if self.next_closer < start + 2 {
            let closer = text[start + 2..].find("-->");
            self.next_closer = closer.map_or(text.len(), |at| start + 2 + at);
        }
        if self.paragraph_end <= start {
            let end = PARAGRAPH_END.find_at(text, start);
            self.paragraph_end = end.map_or(text.len(), |end| end.start());
        }
        let limit = if opens_line { text.len() } else { self.paragraph_end };
        (self.next_closer < limit).then(|| self.next_closer + 3 - start)
    }
}

/// The indentation of the content on the lines after a shortcode, if it has none on its own.
fn next_indent(after: &str) -> Option<usize> {
    const MAX_LINES: usize = 8;
    let lines = after.trim_start_matches([' ', '\t']).strip_prefix('\n')?.lines().take(MAX_LINES);
    let mut content =
        lines.filter(|it| !it.trim().is_empty() && !it.trim_start().starts_with("{{"));
    content.next().map(|line| line.len() - line.trim_ascii_start().len())
}

/// Fences and code spans; and apart from them, code that is only indented.
fn code_ranges(text: &str) -> (CodeRanges, CodeRanges) {
    let mut marked = Vec::<Range<usize>>::new();
    let mut indented = Vec::new();
    // A tag would hide the code after it from the parser.
    for (event, range) in Parser::new_ext(&text.replace('<', ","), OPTIONS).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => indented.push(range),
            Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => marked.push(range),
            _ => {}
        }
    }
    (marked.into_iter().collect(), indented.into_iter().collect())
}

/// The tab for values such as `go`, `macos` or `javascript,typescript`.
fn choice(key: &str, values: &str) -> Region {
    let mut values: Vec<_> = values.split(',').map(str::trim).collect();
    // Languages that share a runtime share a tab, named for the first of them.
    values.sort_by_key(|it| {
        languages::ALL.iter().position(|known| languages::named(it) == Some(known))
    });
    values.dedup_by_key(|value| languages::named(value).map_or(*value, |known| known.runtime));
    let label = |value: &&str| match languages::named(value) {
        Some(language) => language.label.to_owned(),
        None => match *value {
            "macos" => "macOS".to_owned(),
            "aws" | "gcp" => value.to_uppercase(),
            _ => value
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(value.chars().skip(1))
                .collect(),
        },
    };
    let id = languages::named(values[0]).map_or(values[0], |language| language.name).to_owned();
    Region::Choice {
        key: key.to_owned(),
        id,
        label: values.iter().map(label).collect::<Vec<_>>().join(", "),
    }
}
