//! The comment that the generator makes of a description, by reading it as Markdown, dropping other
//! languages' examples and writing it out again. Only what can reach a synopsis is mirrored.

use std::mem::take;
use std::sync::LazyLock;

use regex::{Captures, Regex};

pub fn of(description: &str) -> String {
    let description = in_go(description);
    let mut lines = description.lines();
    let mut comment = Comment::default();
    while let Some(line) = lines.next().filter(|_| !comment.has_first_paragraph()) {
        // A blank line belongs to the block below it, and goes if that block does.
        let after_blank = take(&mut comment.after_blank);
        if line.trim().is_empty() {
            (comment.after_blank, comment.open) = (true, None);
        } else if let Some((fence, language)) = opening_fence(line) {
            let code: Vec<_> = lines.by_ref().take_while(|line| !closes(fence, line)).collect();
            if is_kept(language) {
                comment.start(Block::Closed, after_blank, &format!("{fence}{language}"));
                comment.lines.extend(code.into_iter().chain([fence]).map(String::from));
            }
            comment.open = None;
        } else if let Some(marker) = shortcode(line).filter(|name| is_example_marker(name)) {
            let mut example = lines.clone().take_while(|line| shortcode(line) != Some("/example"));
            let has_code = |line| opening_fence(line).is_some_and(|(_, tag)| is_kept(tag));
            if marker == "example" && !example.any(has_code) {
                lines.find(|line| shortcode(line) == Some("/example"));
            }
            match marker {
                "examples" => comment.blank_for_next = Some(after_blank),
                "/examples" => comment.blank_for_next = None,
                _ => {}
            }
            comment.open = None;
        } else {
            comment.text(line, after_blank);
        }
    }
    comment.lines.join("\n")
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Paragraph,
    ListItem,
    Quote,
    /// One that no further line continues.
    Closed,
}

#[derive(Default)]
struct Comment {
    lines: Vec<String>,
    last: Option<Block>,
    /// The block that the next line may continue.
    open: Option<Block>,
    after_blank: bool,
    /// The first block inside `{{% examples %}}` takes over what stood above that.
    blank_for_next: Option<bool>,
    has_blank: bool,
}

impl Comment {
    /// What follows an indented start still matters, since it sets the margin.
    fn has_first_paragraph(&self) -> bool {
        self.has_blank && !self.lines[0].starts_with([' ', '\t']) && !is_list_item(&self.lines[0])
    }

    fn start(&mut self, block: Block, after_blank: bool, line: &str) {
        let follows_text = matches!(self.last, Some(Block::Paragraph | Block::Quote));
        let after_blank = self.blank_for_next.take().unwrap_or(after_blank);
        if self.last.is_some() && (after_blank || (block == Block::Paragraph && follows_text)) {
            self.lines.push(String::new());
            self.has_blank = true;
        }
        self.lines.push(line.into());
        (self.last, self.open) = (Some(block), Some(block).filter(|block| *block != Block::Closed));
    }

    fn text(&mut self, line: &str, after_blank: bool) {
        let words = line.trim();
        let only = |sign| words.chars().all(|c| c == sign || c == ' ');
        let is_rule = ['-', '*', '_'].iter().any(|&s| only(s) && words.matches(s).count() >= 3);
        let is_heading = words.trim_start_matches('#').starts_with(' ');
        let is_underline = !words.contains(' ') && (only('=') || only('-'));
        let starts_block = !line.starts_with("    ");
        match self.open {
            Some(Block::Paragraph) if is_underline => {
                self.lines.push(words[..1].repeat(3));
                (self.last, self.open) = (Some(Block::Closed), None);
            }
            _ if starts_block && is_rule => self.start(Block::Closed, after_blank, "***"),
            _ if starts_block && (is_heading || words.starts_with("<!--")) => {
                self.start(Block::Closed, after_blank, line);
            }
            _ if starts_block && is_list_item(words) => {
                self.start(Block::ListItem, after_blank, line)
            }
            Some(Block::Paragraph | Block::ListItem) | None if words.starts_with('>') => {
                self.start(
                    Block::Quote,
                    after_blank,
                    &format!("> {}", line.trim_start()[1..].trim_start()),
                );
            }
            None => self.start(Block::Paragraph, after_blank, line),
            Some(block) => {
                if let Some(last) = self.lines.last_mut().filter(|last| last.ends_with("  ")) {
                    *last = format!("{}\\", last.trim_end());
                }
                // Only the first line of a quoted paragraph keeps its sign.
                let continues = self.lines.last().is_some_and(|last| last.trim() != ">");
                self.lines.push(match (block, words.strip_prefix('>').map(str::trim_start)) {
                    (Block::ListItem, _) => format!("  {line}"),
                    (Block::Quote, Some(rest))
                        if continues && !rest.is_empty() && !is_list_item(rest) =>
                    {
                        rest.into()
                    }
                    _ => line.into(),
                });
            }
        }
    }
}

pub fn is_list_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < line.len() {
        after_number.strip_prefix(['.', ')'])
    } else {
        line.strip_prefix(['-', '*', '+'])
    };
    rest.is_some_and(|rest| rest.starts_with([' ', '\t']))
}

fn is_kept(language: &str) -> bool {
    matches!(language, "go" | "sh")
}

fn opening_fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(' ');
    let sign = line.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
    let (fence, info) = line.split_at(line.len() - line.trim_start_matches(sign).len());
    let language = info.split_whitespace().next().unwrap_or_default();
    (fence.len() >= 3 && !info.contains('`')).then_some((fence, language))
}

fn closes(fence: &str, line: &str) -> bool {
    opening_fence(line).is_some_and(|(closing, info)| closing.starts_with(fence) && info.is_empty())
}

fn shortcode(line: &str) -> Option<&str> {
    Some(line.trim().strip_prefix("{{%")?.strip_suffix("%}}")?.trim())
}

fn is_example_marker(name: &str) -> bool {
    matches!(name.trim_start_matches('/'), "examples" | "example")
}

/// Replaces each `<span pulumi-lang-go="…">` by its Go spelling, as bridged providers do first.
fn in_go(description: &str) -> std::borrow::Cow<'_, str> {
    static SPAN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?s)<span( pulumi-lang-.*?")>(.*?)</span>"#).expect("a valid pattern")
    });
    SPAN.replace_all(description, |span: &Captures<'_>| {
        let mut spellings = span[1].split(" pulumi-lang-");
        let go = spellings.find_map(|spelling| spelling.strip_prefix("go=\"")?.strip_suffix('"'));
        go.unwrap_or(&span[2]).to_owned()
    })
}
