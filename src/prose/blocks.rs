//! Cuts a description, lazily and by lines, into text, headings, fences and example markers.

use super::shortcodes::Shortcode;

/// A run of a description's lines that is read as a whole.
pub enum Block<'a> {
    /// Lines up to a blank one or another block, with their line ends.
    Text(&'a str),
    Blank,
    Heading(Heading<'a>),
    Fence(Fence<'a>),
    Marker(Marker),
    /// An HTML comment that opens a line.
    Comment(&'a str),
}

/// A heading's line.
pub struct Heading<'a> {
    pub level: usize,
    pub title: &'a str,
    pub source: &'a str,
}

impl Heading<'_> {
    pub fn is_import(&self) -> bool {
        self.title.eq_ignore_ascii_case("import")
    }
}

/// A fenced block of code.
#[derive(Clone, Copy)]
pub struct Fence<'a> {
    /// The indentation, list marker or quote marker before the opening fence.
    pub prefix: &'a str,
    pub delimiter: &'a str,
    pub language: &'a str,
    pub code: &'a str,
    pub source: &'a str,
    pub is_closed: bool,
}

/// A line with which Pulumi opens or closes a region of a description.
#[derive(Clone, Copy, PartialEq)]
pub struct Marker {
    pub opens: bool,
    pub region: Region,
}

/// What a pair of markers encloses.
#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    Examples,
    Example,
    Chooser,
    /// One language's part of a chooser.
    Choice,
}

/// An iterator over the blocks of a description.
pub struct Blocks<'a> {
    rest: &'a str,
    // These two keep a search that has failed from being made again for every line.
    has_unclosed_fence: bool,
    may_close_comment: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: without_front_matter(text),
            has_unclosed_fence: false,
            may_close_comment: true,
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Goes on after something that opened a line, with the rest of that line if it has any.
    fn resume(&mut self, after: &'a str) {
        let after = after.trim_start_matches([' ', '\t']);
        self.rest = after.strip_prefix('\n').unwrap_or(after);
    }

    fn comment(&mut self) -> Option<&'a str> {
        if !self.may_close_comment || !self.rest.starts_with("<!--") {
            return None;
        }
        let end = self.rest.find("-->");
        self.may_close_comment = end.is_some();
        let (comment, after) = self.rest.split_at(end? + 3);
        self.resume(after);
        Some(comment)
    }

    fn fence(&mut self, opening: &'a str) -> Option<Fence<'a>> {
        let (prefix, delimiter, info) = fence_opening(opening)?;
        let (length, closer) = self.code_extent(&self.rest[opening.len()..], prefix, delimiter);
        let source = self.take(opening.len() + length + closer.unwrap_or(0));
        let code = &source[opening.len()..][..length];
        let language = language_of(info);
        Some(Fence { prefix, delimiter, language, code, source, is_closed: closer.is_some() })
    }

    /// The lengths of a fence's code and of its closer. Without a closer, it ends with its example.
    fn code_extent(&mut self, text: &str, prefix: &str, delimiter: &str) -> (usize, Option<usize>) {
        let is_quoted = prefix.contains('>');
        let mut length = 0;
        let mut example_end = None;
        // Code that shows the markers of an example has them in pairs.
        let mut open_markers = 0_usize;
        while length < text.len() {
            let line = first_line(&text[length..]);
            let mut content = line.trim_ascii_start();
            if is_quoted {
                if !content.starts_with('>') {
                    return (length, None);
                }
                content = content.trim_start_matches(['>', ' ', '\t']);
            }
            if content.starts_with(delimiter) && line.len() - content.len() < prefix.len() + 4 {
                let after = content.trim_start_matches(char::from(delimiter.as_bytes()[0]));
                if after.trim_ascii().is_empty() {
                    return (length, Some(line.len()));
                } else if marker(after).is_some() {
                    return (length, Some(line.len() - after.len()));
                } else if example_end.is_some() {
                    break;
                }
            } else if let Some((marker, _)) = marker(content) {
                if marker.opens {
                    open_markers += 1;
                } else if open_markers > 0 {
                    open_markers -= 1;
                } else {
                    example_end = example_end.or(Some(length));
                    if self.has_unclosed_fence || marker.region == Region::Chooser {
                        break;
                    }
                }
            }
            length += line.len();
        }
        self.has_unclosed_fence = true;
        (example_end.unwrap_or(length), None)
    }

    fn text(&mut self, mut length: usize) -> &'a str {
        loop {
            let line = first_line(&self.rest[length..]);
            let is_other = line.trim_ascii().is_empty()
                || heading(line).is_some()
                || fence_opening(line).is_some()
                || marker(line).is_some()
                || line.starts_with("<!--");
            if is_other {
                return self.take(length);
            }
            length += line.len();
        }
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        if let Some((marker, after)) = marker(self.rest) {
            self.resume(after);
            return Some(Block::Marker(marker));
        }
        if let Some(comment) = self.comment() {
            return Some(Block::Comment(comment));
        }
        let line = Some(first_line(self.rest)).filter(|line| !line.is_empty())?;
        Some(if line.trim_ascii().is_empty() {
            self.take(line.len());
            Block::Blank
        } else if let Some(heading) = heading(line) {
            self.take(line.len());
            Block::Heading(heading)
        } else if let Some(fence) = self.fence(line) {
            Block::Fence(fence)
        } else {
            Block::Text(self.text(line.len()))
        })
    }
}

fn first_line(text: &str) -> &str {
    memchr::memchr(b'\n', text.as_bytes()).map_or(text, |end| &text[..=end])
}

/// Terraform's pages open with settings for its own site, which some descriptions have kept.
fn without_front_matter(text: &str) -> &str {
    let is_setting = |line: &str| {
        let key = line.split_once(':').map(|(key, _)| key);
        line.starts_with(' ') || key.is_some_and(|key| !key.contains([' ', '*']))
    };
    match text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n")) {
        Some((settings, body)) if settings.lines().all(is_setting) => body,
        _ => text,
    }
}

fn heading(line: &str) -> Option<Heading<'_>> {
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    if !(1..=6).contains(&level) || title.starts_with(|c: char| !c.is_ascii_whitespace()) {
        return None;
    }
    let bare = title.trim_ascii_end().trim_end_matches('#');
    let title = if bare.ends_with([' ', '\t']) { bare } else { title };
    Some(Heading { level, title: title.trim_ascii(), source: line })
}

/// A line without the indentation, quote markers and list markers that open it.
pub fn without_containers(mut line: &str) -> &str {
    loop {
        line = line.trim_start_matches([' ', '\t', '>']);
        let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let bullets: &[char] =
            if after_number.len() < line.len() { &['.', ')'] } else { &['-', '*', '+'] };
        match after_number.strip_prefix(bullets) {
            Some(item) if item.starts_with([' ', '\t']) => line = item,
            _ => return line,
        }
    }
}

/// The prefix, delimiter and info string of a line that opens a fence.
pub fn fence_opening(line: &str) -> Option<(&str, &str, &str)> {
    let content = without_containers(line);
    let symbol = content.chars().next().filter(|c| matches!(c, '`' | '~'))?;
    let info = content.trim_start_matches(symbol);
    let delimiter = &content[..content.len() - info.len()];
    let is_fence = delimiter.len() >= 3 && !(symbol == '`' && info.contains('`'));
    is_fence.then(|| (&line[..line.len() - content.len()], delimiter, info))
}

pub fn language_of(info: &str) -> &str {
    info.trim_ascii().split([' ', '\t', ',', '{']).next().unwrap_or_default()
}

fn marker(text: &str) -> Option<(Marker, &str)> {
    let text = text.trim_start_matches([' ', '\t']);
    if text.starts_with('<') {
        return chooser_marker(text);
    }
    let shortcode = Shortcode::opening(text)?;
    let region = match shortcode.name {
        "examples" => Region::Examples,
        "example" => Region::Example,
        "chooser" => Region::Chooser,
        "choosable" => Region::Choice,
        _ => return None,
    };
    Some((Marker { opens: !shortcode.closes, region }, shortcode.after))
}

pub fn chooser_marker(text: &str) -> Option<(Marker, &str)> {
    let text = text.strip_prefix("<!--")?.trim_ascii_start();
    let opens = text.starts_with("Start");
    let text = text.strip_prefix(if opens { "Start" } else { "End" })?.trim_ascii_start();
    let after = text.strip_prefix("PulumiCodeChooser")?;
    let after = after.trim_ascii_start().strip_prefix("-->").unwrap_or(after);
    Some((Marker { opens, region: Region::Chooser }, after))
}
