//! Reads the head of a list's entry, as in ``* `name` - (Required, Forces new resource) The name.``

use std::sync::LazyLock;

use regex::Regex;

use crate::prose::guide::{Block, BlockKind, Document, Excerpt};

/// What an entry states in a fixed form.
#[derive(Debug, Clone, Copy, Default, PartialEq, Hash)]
pub struct Marks {
    pub required: bool,
    pub optional: bool,
    pub read_only: bool,
    pub sensitive: bool,
    pub write_only: bool,
    pub deprecated: bool,
    pub forces_replacement: bool,
    /// Its parentheses also hold a condition, as in "(Required, unless …)" or "(Optional, Beta)".
    pub is_qualified: bool,
}

/// An item of a list that opens with one or more names.
pub struct Entry<'a> {
    /// Each name with the names before it, if it is a path such as `rule.0.id`.
    pub paths: Vec<Vec<&'a str>>,
    pub marks: Marks,
    /// Its first paragraph without the head, if there is more to it.
    pub text: Option<Excerpt>,
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static ANCHOR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\x02?<a [^<>]*>\s*</a>\s*"));
static NAMES: LazyLock<Regex> = LazyLock::new(|| {
    let code = r"`[\w.#*/\[\], -]+`";
    let name = format!(r"(?:\*\*{code}\*\*|\[{code}\]\(#[^)\s]*\)|{code}|\*\*[a-z]\w*\*\*)");
    let more = format!(r"(?:\s*(?:,\s*(?:and|or)|[,/&]|and|or)\s*{name})*");
    pattern(&format!(r"^(?:{name}{more}|[a-z][a-z0-9_]*\s+-\s+\()"))
});
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"`[^`]+`|\*\*\w+\*\*|^\w+$"));
static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\s|[:–—]|-+(?:\s|$|\b)|-\()*"));
/// One mark or type between the parentheses, with what ends it.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    let simple = "(?:string|number|boolean|bool|integer|int|dynamic|object|tuple)s?";
    let types = format!(
        r"(?:(?:list|set|map) of )*(?:{simple}|list|set|map)|(?:block|attributes)(?: list| set| map)?|(?:min|max): \d+"
    );
    let words = "required|optional|computed|output(?:[ -]only)?|read[ -]only|sensitive|deprecated\
                 |write-only|forces? ?new(?: resource)?";
    let linked = r"\[write-only\]\([^)\s]*\)";
    pattern(&format!(r"(?i)^\s*(?:\**(?:{words}|{types})\**|{linked})\s*(?:[,;/]\s*|\))"))
});
static FORCES_REPLACEMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)[(,;]\s*forces new resource\s*[),;]|(?:^|\.\s+)changing this forces a new [\w ]+ to be created\.",
    )
});
/// What tfplugindocs adds to the entry of a block.
static POINTER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s*\(see \[below for nested schema\]\(#[^)\s]*\)\)\s*$"));

impl<'a> Entry<'a> {
    pub fn of(document: &Document<'a>, item: &Block) -> Option<Self> {
        let paragraph = item.children.first().filter(|it| it.kind == BlockKind::Paragraph)?;
        let source = document.source(&paragraph.excerpt);
        let start = ANCHOR.find(source).map_or(0, |anchor| anchor.end());
        let head = NAMES.find(&source[start..])?.as_str();
        // A bare name is one only before "- (".
        let names =
            head.strip_suffix('(').map_or(head, |it| it.trim_end_matches([' ', '\t', '\n', '-']));
        let mut entry = Self { paths: paths(names)?, marks: Marks::default(), text: None };
        let after_names = &source[start + names.len()..];
        // tfplugindocs puts the type right after the name.
        let first_mark = after_names.strip_prefix(" (").and_then(|inside| MARK.find(inside));
        let is_generated = first_mark.is_some_and(|mark| !Marks::default().add(mark.as_str()));
        let (opening, mut rest) = entry.read_marks(after_names, is_generated);
        let is_sentence = rest.len() == after_names.trim_start().len()
            && rest.starts_with(|c: char| c.is_lowercase() || c == '\'');
        if is_sentence {
            rest = source;
        }
        entry.marks.forces_replacement |= FORCES_REPLACEMENT.is_match(rest);
        entry.marks.is_qualified |= rest.trim_start_matches(['(', '[', '*']).starts_with("Beta");

        let mut text = paragraph.excerpt.clone();
        text.bytes.start = text.bytes.end - rest.len();
        if is_generated && let Some(pointer) = POINTER.find(rest) {
            text.bytes.end -= pointer.len();
        }
        text.opening = opening;
        entry.text = Some(text).filter(|text| !document.source(text).trim().is_empty());
        Some(entry)
    }

    /// Whether it says "(Required)" or the like, which a list of values would not.
    pub fn states_presence(&self) -> bool {
        self.marks.required || self.marks.optional || self.marks.read_only
    }

    /// Returns the text to show, and before that the parenthesis that it may have lost.
    fn read_marks(&mut self, mut text: &'a str, is_generated: bool) -> (&'static str, &'a str) {
        // A type that an author wrote may say more than the schema's.
        let mut from_type = None;
        loop {
            let separator = SEPARATOR.find(text).map_or("", |separator| separator.as_str());
            text = &text[separator.trim_end_matches('(').len()..];
            let Some(mut inside) = text.strip_prefix('(').filter(|it| MARK.is_match(it)) else {
                return ("", from_type.unwrap_or(text));
            };
            let mut is_first = true;
            loop {
                let Some(mark) = MARK.find(inside) else {
                    self.marks.is_qualified = true;
                    // "Beta" stands by itself, and "unless …" does not.
                    let stands_alone = inside.starts_with(|c: char| c.is_uppercase() || c == '[');
                    if stands_alone && !self.marks.required && from_type.is_none() {
                        return ("(", inside);
                    }
                    return ("", from_type.unwrap_or(text));
                };
                let is_type = !self.marks.add(mark.as_str());
                if is_type && is_first && !is_generated {
                    from_type.get_or_insert(text);
                }
                is_first = false;
                inside = &inside[mark.end()..];
                if mark.as_str().ends_with(')') {
                    break;
                }
            }
            let after_stop = inside.strip_prefix(['.', ',']);
            text = after_stop.filter(|it| !it.starts_with(char::is_alphanumeric)).unwrap_or(inside);
        }
    }
}

impl Marks {
    /// Returns whether it is a mark, and not a type.
    fn add(&mut self, written: &str) -> bool {
        let mut words = written.split(|c: char| !c.is_ascii_alphabetic());
        let word = words.find(|word| !word.is_empty()).unwrap_or_default();
        match word.to_ascii_lowercase().as_str() {
            "required" => self.required = true,
            "optional" => self.optional = true,
            "computed" | "output" | "read" => self.read_only = true,
            "sensitive" => self.sensitive = true,
            "write" => self.write_only = true,
            "deprecated" => self.deprecated = true,
            "force" | "forces" | "forcenew" | "forcesnew" => self.forces_replacement = true,
            _ => return false,
        }
        true
    }
}

fn paths(names: &str) -> Option<Vec<Vec<&str>>> {
    let mut paths = Vec::new();
    for name in NAME.find_iter(names) {
        let written = name
            .as_str()
            .strip_prefix('`')
            .map_or(name.as_str().trim_matches('*'), |it| it.trim_end_matches('`'));
        paths.extend(written.split(['/', ',']).map(|path| path_names(path.trim())));
    }
    Some(paths).filter(|paths| !paths.is_empty() && paths.iter().all(|path| !path.is_empty()))
}

/// The names in `rule.0.id`, `rule[*].id` or `rule.#.id`.
pub fn path_names(path: &str) -> Vec<&str> {
    let is_index = |part: &str| part.chars().all(|c| c.is_ascii_digit() || "#*".contains(c));
    path.split(['.', '[', ']']).filter(|part| !is_index(part)).collect()
}
