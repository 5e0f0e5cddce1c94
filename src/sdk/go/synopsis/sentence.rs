//! How `go/doc` cuts a comment down to one sentence of plain text.

use super::comment::is_list_item;

/// A comment that starts so is taken for a licence.
const NOT_DOCUMENTATION: [&str; 3] = ["copyright", "all rights", "author"];

/// `declares` tells whether `[Name]` is a link, which loses its brackets.
pub fn first(comment: &str, declares: impl Fn(&str) -> bool) -> String {
    let formatted = formatted_start(&unindented(comment));
    let sentence = up_to_full_stop(&formatted);
    let lower = sentence.to_lowercase();
    if NOT_DOCUMENTATION.iter().any(|start| lower.starts_with(start)) {
        return String::new();
    }
    let lines = unindented(sentence);
    let paragraph = &lines[..paragraph_length(&lines)];
    if matches!(paragraph, [only] if only.starts_with("# ")) {
        return String::new();
    }
    let words: Vec<_> = paragraph.iter().flat_map(|line| line.split_whitespace()).collect();
    without_links(&with_curly_quotes(&words.join(" ")), declares)
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

/// The lines without their common margin, from the first that has text.
fn unindented(text: &str) -> Vec<&str> {
    let lines = text.lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = lines.clone().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    lines.map(|line| line.get(margin..).unwrap_or_default()).collect()
}

/// An indented line ends a paragraph, and takes with it the list or the opening brace just above.
fn paragraph_length(lines: &[&str]) -> usize {
    let end = lines.iter().take_while(|line| !line.is_empty() && !is_indented(line)).count();
    match lines.get(end) {
        Some(next) if end > 0 && is_indented(next) && !is_list_item(next.trim_start()) => {
            let items = lines[..end].iter().rev().take_while(|line| is_list_item(line)).count();
            end - items.max(lines[end - 1].ends_with(['{', '\\']).into())
        }
        _ => end,
    }
}

/// As much of a comment as matters, once gofmt has indented the list or code that it may start with.
fn formatted_start(lines: &[&str]) -> String {
    let length = paragraph_length(lines);
    if length > 0 || lines.is_empty() {
        return lines[..length].join("\n");
    }
    let is_list = is_list_item(lines[0].trim_start());
    let mut text = String::new();
    let mut after_blank = false;
    for (index, line) in lines.iter().enumerate() {
        let words = line.trim_start();
        let is_item = is_list && is_list_item(words) && (is_indented(line) || !after_blank);
        after_blank |= line.is_empty();
        text += &match words.strip_prefix(['-', '*', '+']) {
            Some(item) if is_item => format!("  -{item}\n"),
            _ if is_item => format!(" {}\n", words.replacen(") ", ". ", 1)),
            _ if index > 0 && !line.is_empty() && !is_indented(line) => return text + "\n" + line,
            _ if is_list => format!("    {words}\n"),
            _ => format!("\t{line}\n"),
        };
    }
    text
}

/// A full stop after a single capital is an initial.
fn up_to_full_stop(text: &str) -> &str {
    let mut before = ['\0'; 3];
    for (at, c) in text.char_indices() {
        let is_initial = before[1].is_uppercase() && !before[0].is_uppercase();
        let ends = matches!(c, ' ' | '\n' | '\r' | '\t') && before[2] == '.' && !is_initial;
        if ends || matches!(before[2], '。' | '．') {
            return &text[..at];
        }
        before = [before[1], before[2], c];
    }
    text
}

/// Two backticks open a quotation and two apostrophes close it. Longer runs of backticks stay.
fn with_curly_quotes(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let runs = letters.chunk_by(|a, b| (*a, *b) == ('`', '`'));
    let opened: String = runs.flat_map(|run| if run.len() == 2 { &['“'] } else { run }).collect();
    opened.replace("''", "”")
}

fn without_links(text: &str, declares: impl Fn(&str) -> bool) -> String {
    let is_boundary = |c: Option<char>| c.is_none_or(|c| c == ' ' || is_punctuation(c));
    let mut plain = String::new();
    let mut open = None;
    for (at, c) in text.char_indices() {
        match (c, open) {
            ('[', _) => open = Some(plain.len()),
            (']', Some(start)) => {
                open = None;
                let name = plain[start + 1..].trim_start_matches('*');
                if is_boundary(plain[..start].chars().next_back())
                    && is_boundary(text[at + 1..].chars().next())
                    && (declares(name) || is_package_link(name))
                {
                    plain.remove(start);
                    continue;
                }
            }
            _ => {}
        }
        plain.push(c);
    }
    plain
}

/// Go counts the other ASCII signs as symbols.
fn is_punctuation(c: char) -> bool {
    (c.is_ascii_punctuation() && !"$+<=>^`|~".contains(c)) || "“”‘’–—…".contains(c)
}

/// The packages of the standard library that have a one-word path.
const STANDARD_PACKAGES: &str = "bufio bytes cmp context crypto embed encoding errors expvar flag \
    fmt hash html image io iter log maps math mime net os path plugin reflect regexp runtime \
    slices sort strconv strings structs sync syscall testing time unicode unique unsafe weak";

/// `[time]`, `[time.Duration]`, `[pulumi.Context]` or `[any/import/path]`.
fn is_package_link(name: &str) -> bool {
    let mut package = name;
    for _ in 0..2 {
        if let Some((rest, symbol)) = package.rsplit_once('.')
            && symbol.starts_with(char::is_uppercase)
            && symbol.chars().all(|c| c == '_' || c.is_alphanumeric())
        {
            package = rest;
        }
    }
    let is_element = |element: &str| {
        !element.is_empty()
            && !element.starts_with('.')
            && !element.ends_with('.')
            && element.chars().all(|c| c.is_ascii_alphanumeric() || "-._~+".contains(c))
    };
    if package.contains('/') {
        !package.starts_with('-') && package.split('/').all(is_element)
    } else {
        package == "pulumi" || STANDARD_PACKAGES.split(' ').any(|known| known == package)
    }
}
