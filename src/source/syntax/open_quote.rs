//! Finds a YAML quote that was left open. The parser reads on to the next quote, and blames a line
//! that is sound. This runs only after a syntax error, to name the line that needs the edit.

use std::sync::LazyLock;

use regex::Regex;

/// The offset of the first such quote up to the line where a parser stopped.
pub fn find(text: &str, last_line: usize) -> Option<usize> {
    // What stands before a value: the dashes of lists, a key, and an anchor or a tag.
    static LEAD: LazyLock<Regex> = LazyLock::new(|| {
        let key = r#"(?:"[^"]*"|'[^']*'|[^\s"'#\[{](?:[^#]|\S#)*?) *:(?:\s+|$)"#;
        Regex::new(&format!(r"^( *(?:- +)*)({key})?(?:[&!]\S* +)*")).expect("the pattern is valid")
    });
    // Lines that are indented further than this go on with the value above them.
    let mut continued: Option<usize> = None;
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(last_line) {
        let start = offset;
        offset += line.len();
        if line.trim().is_empty() || continued.is_some_and(|depth| indent(line) > depth) {
            continue;
        }
        let lead = LEAD.captures(line)?;
        let has_key = lead.get(2).is_some();
        let depth = if has_key {
            lead[1].len()
        } else {
            lead[1].rfind('-').unwrap_or(lead[1].len().saturating_sub(1))
        };
        let at = start + lead[0].len();
        let value = line[lead[0].len()..].trim_end();
        continued = (!value.is_empty() && !value.starts_with('#')).then_some(depth);
        if value.starts_with(['"', '\'']) && !is_closed(&text[at..], depth) {
            return Some(at);
        }
        if value.starts_with(['[', '{']) {
            let open =
                quotes_in_brackets(value).find(|quote| !is_closed(&text[at + quote..], depth));
            if let Some(quote) = open {
                return Some(at + quote);
            }
        }
    }
    None
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The offsets of the quotes that open strings in a line such as `{ a: "b", c: ['d'] }`.
fn quotes_in_brackets(line: &str) -> impl Iterator<Item = usize> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let is_opening = |at: &usize| line[..*at].trim_end().ends_with(['[', '{', ',', ':']);
        let mut quotes = line.get(next..)?.match_indices(['"', '\'']).map(|(at, _)| next + at);
        let at = quotes.find(is_opening)?;
        next = end_of_string(&line[at..]).map_or(line.len(), |end| at + end);
        Some(at)
    })
}

/// Whether the string at the start of `text` ends on its line, or soundly on one indented under it.
fn is_closed(text: &str, depth: usize) -> bool {
    let Some(end) = end_of_string(text) else { return false };
    let mut later_lines = text[..end].lines().skip(1).peekable();
    if later_lines.peek().is_none() {
        return true;
    }
    let rest = text[end..].lines().next().unwrap_or_default().trim_start();
    later_lines.all(|line| line.trim().is_empty() || indent(line) > depth)
        && (rest.is_empty() || rest.starts_with(['#', ',', ']', '}']))
}

/// The offset after the closing quote.
fn end_of_string(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 1;
    loop {
        match (bytes[0], *bytes.get(at)?, bytes.get(at + 1)) {
            (b'"', b'\\', _) | (b'\'', b'\'', Some(b'\'')) => at += 2,
            (quote, byte, _) if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_open_quote_is_found() {
        for text in [
            "a: 1\nb: §\"open\nc: 2\nd: \"closed\"\n",
            "a:\n  - §'open\n  - 'closed'\n",
            "- a: §\"open\n  b: \"closed\"\n",
            "a: |\n  it's \"text\n  b: \"text\nc: §'it''s open\n",
            "a: \"long\n  string\"\nb: { c: \"d\", e: §\"open }\nf: \"closed\"\n",
            "a:b/c:D:\n  §\"open: 1\n  e: 2\n",
            "a: §\"open\n  b: \"closed\"\n",
        ] {
            assert_eq!(find(&text.replace('§', ""), 99), text.find('§'), "{text}");
        }
    }

    #[test]
    fn quotes_within_other_text_are_not() {
        for text in [
            "a: it's so\n  \"plain\nb: 1\n",
            "a: \"two\n\n  lines \\\" long\" # it's\n",
            "# don't\na: [it's, \"b\"]\n",
            "a:\n  \"two\n  lines\"\n",
            "- >-\n  'folded\n",
        ] {
            assert_eq!(find(text, 99), None, "{text}");
        }
    }
}
