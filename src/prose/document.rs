//! A description arranged for its reader: standard Markdown between examples, with Import last.

use std::borrow::Cow;

use super::blocks::{Block, Blocks, Fence, Marker, Region, without_containers};
use super::escape::markdown_block;
use super::languages::{self, Language, YAML};
use super::spans::{substitute, substitute_in_code};

/// Stands before a `<` that opens a line. An HTML block would swallow the Markdown after a mere
/// `<placeholder>`; this way all tags reach us one by one, as inline HTML.
pub const GUARD: char = '\u{2}';

/// A stretch of a description: Markdown, or an example in several languages.
pub enum Passage<'a> {
    Prose(String),
    Example(Example<'a>),
}

/// One program in one or more languages.
#[derive(Default)]
pub struct Example<'a> {
    versions: Vec<(&'static Language, Fence<'a>)>,
}

impl<'a> Example<'a> {
    fn version(&self, wanted: &Language) -> Option<(&'static Language, Fence<'a>)> {
        self.versions.iter().copied().find(|(language, _)| language.name == wanted.name)
    }

    /// The reader's version, or with no language all of them, in the order of their tabs.
    pub fn shown(&self, language: Option<&str>) -> Vec<(&'static Language, Cow<'a, str>)> {
        let chosen = language.map(languages::named);
        let wanted =
            languages::ALL.iter().filter(|known| chosen.is_none_or(|chosen| chosen == Some(known)));
        let code = |fence: Fence<'a>| match fence.prefix {
            "" => substitute_in_code(fence.code, language),
            indent => {
                let code = substitute_in_code(fence.code, language);
                let lines = code.split_inclusive('\n');
                Cow::Owned(lines.map(|line| line.strip_prefix(indent).unwrap_or(line)).collect())
            }
        };
        let versions = wanted.filter_map(|known| self.version(known));
        versions.map(|(known, fence)| (known, code(fence))).collect()
    }

    /// A single version as a Markdown fence: the reader's, or else preferably YAML.
    pub fn fenced(&self, language: Option<&str>) -> Option<String> {
        let shown = self.shown(language);
        let (language, code) = shown.iter().find(|(it, _)| **it == YAML).or(shown.first())?;
        Some(markdown_block(code, language.name))
    }
}

/// What stands in for an example that is not in the reader's language.
pub fn absence(language: Option<&str>) -> String {
    let label = language.and_then(languages::named).map_or("this language", |it| it.label);
    format!("This example is not available in {label}.")
}

/// A block, or an example that several fences make up.
pub enum Grouped<'a> {
    Block(Block<'a>),
    Example(Example<'a>),
}

/// The blocks of a text, with each run of fences between example markers as one example.
pub fn grouped(text: &str) -> Vec<Grouped<'_>> {
    let mut grouped = Vec::new();
    let mut regions: Vec<Region> = Vec::new();
    let mut blocks = Blocks::new(text).peekable();
    let language_of = |fence: &Fence<'_>| {
        let is_contained = !fence.prefix.trim_ascii().is_empty();
        languages::named(fence.language).filter(|_| !is_contained && !fence.code.trim().is_empty())
    };
    while let Some(block) = blocks.next() {
        match &block {
            Block::Marker(marker) => {
                let position = regions.iter().position(|&open| open == marker.region);
                regions.truncate(position.unwrap_or(regions.len()));
                regions.extend(marker.opens.then_some(marker.region));
            }
            Block::Heading(heading) if heading.is_import() => regions.clear(),
            Block::Fence(first) if !regions.is_empty() => {
                if let Some(language) = language_of(first) {
                    let mut example = Example { versions: vec![(language, *first)] };
                    let mut is_spaced = false;
                    loop {
                        match blocks.peek() {
                            Some(Block::Blank) => is_spaced = true,
                            Some(Block::Marker(Marker { region: Region::Choice, .. })) => {}
                            Some(Block::Fence(fence)) => match language_of(fence) {
                                Some(next) if example.version(next).is_none() => {
                                    example.versions.push((next, *fence));
                                    is_spaced = false;
                                }
                                _ => break,
                            },
                            _ => break,
                        }
                        blocks.next();
                    }
                    // Lone YAML outside a chooser is as likely a manifest that every reader needs.
                    let is_data = example.versions.len() == 1
                        && *language == YAML
                        && !regions.contains(&Region::Chooser);
                    grouped.push(if is_data {
                        Grouped::Block(block)
                    } else {
                        Grouped::Example(example)
                    });
                    grouped.extend(is_spaced.then_some(Grouped::Block(Block::Blank)));
                    continue;
                }
            }
            _ => {}
        }
        grouped.push(Grouped::Block(block));
    }
    grouped
}

pub fn parts<'a>(text: &'a str, language: Option<&str>) -> Vec<Passage<'a>> {
    sections(text, language, true).into_iter().flatten().collect()
}

/// All but what is under the heading Import, and then that, with or without the heading.
pub fn sections<'a>(text: &'a str, language: Option<&str>, titled: bool) -> [Vec<Passage<'a>>; 2] {
    let mut body = Vec::new();
    let mut import = Vec::new();
    let mut import_level = None;
    for item in grouped(text) {
        if let Grouped::Block(Block::Heading(heading)) = &item
            && !heading.title.is_empty()
        {
            import_level = import_level.filter(|&level| heading.level > level);
            if import_level.is_none() && heading.is_import() {
                import_level = Some(heading.level);
                if !titled && import.is_empty() {
                    continue;
                }
            }
        }
        let parts = if import_level.is_some() { &mut import } else { &mut body };
        match (item, parts.last_mut()) {
            (Grouped::Example(example), _) => parts.push(Passage::Example(example)),
            (Grouped::Block(block), Some(Passage::Prose(prose))) => {
                push_block(prose, block, language)
            }
            (Grouped::Block(block), _) => {
                let mut prose = String::new();
                push_block(&mut prose, block, language);
                parts.push(Passage::Prose(prose));
            }
        }
    }
    [body, import]
}

fn push_block(prose: &mut String, block: Block<'_>, language: Option<&str>) {
    match block {
        Block::Text(text) => push_text(prose, &substitute(text, language)),
        Block::Heading(heading) if !heading.title.is_empty() => {
            prose.push_str(if heading.level == 1 { "#" } else { "" });
            prose.push_str(&substitute(heading.source, language));
        }
        Block::Fence(fence) if fence.code.trim().is_empty() => end_paragraph(prose),
        Block::Fence(fence) => {
            prose.push_str(&substitute_in_code(fence.source, language));
            if !fence.is_closed && fence.prefix.trim_ascii().is_empty() {
                end_line(prose);
                prose.extend([fence.prefix, fence.delimiter]);
            }
        }
        Block::Comment(_) => return,
        Block::Heading(_) | Block::Blank | Block::Marker(_) => end_paragraph(prose),
    }
    end_line(prose);
}

pub fn end_line(text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}

pub fn end_paragraph(text: &mut String) {
    end_line(text);
    if !text.is_empty() && !text.ends_with("\n\n") {
        text.push('\n');
    }
}

/// Appends lines of prose, with Terraform's callouts rewritten as GitHub's.
pub fn push_text(prose: &mut String, text: &str) {
    let mut previous = "";
    // A lone dash is what remains of the list item from which a Terraform argument was cut.
    for mut line in text.strip_prefix("-\n").unwrap_or(text).split_inclusive('\n') {
        if line.trim_ascii_end() == "* * * * *" {
            line = "`* * * * *`\n"; // A cron schedule, not a rule.
        }
        // Kubernetes API comments part their sections with this, and mean no heading by it.
        if line.trim_ascii_end() == "---" && (previous.ends_with('.') || previous.len() > 60) {
            end_paragraph(prose);
        }
        let content = line.trim_ascii_start();
        if let Some((kind, body)) = terraform_callout(content)
            && (previous.is_empty() || body.starts_with("**"))
        {
            let indent = &line[..line.len() - content.len()];
            end_paragraph(prose);
            prose.extend([indent, "> [!", kind, "]\n", indent, "> "]);
            line = body;
        }
        previous = line.trim_ascii_end();
        if let Some((before, kind, body)) = callout_within(line) {
            push_line(prose, before);
            prose.extend(["\n\n> [!", kind, "]\n> "]);
            line = body;
        }
        push_line(prose, line);
    }
}

fn push_line(prose: &mut String, line: &str) {
    let content = without_containers(line);
    prose.push_str(&line[..line.len() - content.len()]);
    prose.extend(content.starts_with('<').then_some(GUARD));
    prose.push_str(content);
}

pub fn terraform_callout(text: &str) -> Option<(&'static str, &str)> {
    let kind = match text.get(..2)? {
        "->" => "NOTE",
        "~>" => "WARNING",
        "!>" => "CAUTION",
        _ => return None,
    };
    Some((kind, text[2..].trim_start_matches([' ', '\t'])))
}

/// A callout whose line was joined to the sentence before it.
fn callout_within(line: &str) -> Option<(&str, &'static str, &str)> {
    let at = memchr::memchr_iter(b'>', line.as_bytes()).find(|&at| {
        let opens = matches!(line.as_bytes()[..at], [.., b'.', b' ', b'-' | b'~' | b'!']);
        opens && line[at + 1..].trim_ascii_start().starts_with("**")
    })?;
    let (before, callout) = line.split_at(at - 1);
    let (kind, body) = terraform_callout(callout)?;
    let is_in_code = line.starts_with([' ', '\t']) || before.matches('`').count() % 2 == 1;
    (!is_in_code).then_some((before.trim_ascii_end(), kind, body))
}
