//! The settings that open a Markdown page: YAML between `---` lines, or Hugo's TOML between `+++`.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use crate::diagnostic::SourceFile;
use crate::prose::one_line;
use crate::source::syntax::yaml;

/// A page's settings, by their keys.
#[derive(Debug, Clone, Default)]
pub struct FrontMatter {
    values: Map<String, Value>,
    /// They are valid YAML or TOML, and were not just read line by line.
    is_valid: bool,
}

impl FrontMatter {
    /// A page's settings, and the text after them. A page without any is returned whole.
    pub fn split(page: &str) -> (Self, &str) {
        if let Some((fence, settings, body)) = fenced(page.trim_start()) {
            let parsed = parse(fence, settings);
            let is_valid = parsed.is_some();
            if let Some(values) = parsed.or_else(|| line_by_line(settings)) {
                return (Self { values, is_valid }, body);
            }
        }
        (Self::default(), page)
    }

    /// The first of these keys that has a text or a number, as one line.
    pub fn text(&self, keys: &[&str]) -> Option<String> {
        keys.iter().find_map(|key| {
            let text = match self.values.get(*key)? {
                Value::String(text) => one_line(text),
                Value::Number(number) => number.to_string(),
                _ => return None,
            };
            Some(text).filter(|text| !text.is_empty())
        })
    }
}

/// Whether a page is a draft. Only a plain "no" publishes a page that has the key.
#[derive(Debug, PartialEq)]
pub enum Draft {
    No,
    Yes,
    /// The value, or the front matter that it is in, cannot be read.
    Perhaps {
        offset: usize,
    },
}

impl Draft {
    pub fn of(page: &str, front_matter: &FrontMatter) -> Self {
        static KEY: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"(?im)(?:^|[{,])[^\S\n]*["']?(draft)["']?[^\S\n]*[:=]([^\n#,}]*)"#)
                .expect("the pattern is valid")
        });
        let text = page.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let start = page.len() - text.len();
        if !text.starts_with("---") && !text.starts_with("+++") {
            return Self::No;
        } else if front_matter.is_valid {
            return Self::of_settings(&front_matter.values, start);
        }
        let (length, is_readable) = match fenced(text) {
            Some((fence, settings, body)) => {
                if let Some(map) = parse(fence, settings) {
                    return Self::of_settings(&map, start);
                }
                (text.len() - body.len(), line_by_line(settings).is_some())
            }
            // With no closer it may end anywhere, but code that shows a `draft` key is not part of it.
            None => (text.find("\n```").unwrap_or(text.len()), false),
        };
        for setting in KEY.captures_iter(&text[..length]) {
            let offset = start + setting.get(1).map_or(0, |key| key.start());
            match Self::of_word(&setting[2], offset) {
                Self::No => {}
                Self::Yes if is_readable => return Self::Yes,
                _ => return Self::Perhaps { offset },
            }
        }
        Self::No
    }

    fn of_settings(settings: &Map<String, Value>, offset: usize) -> Self {
        // Hugo takes its keys in any case.
        match settings.iter().find(|(key, _)| key.eq_ignore_ascii_case("draft")) {
            Some((_, value)) => Self::of_word(&value.to_string(), offset),
            None => Self::No,
        }
    }

    fn of_word(word: &str, offset: usize) -> Self {
        match word.trim().trim_matches(['"', '\'']).to_lowercase().as_str() {
            "false" | "no" | "n" | "off" | "0" | "null" => Self::No,
            "true" | "yes" | "y" | "on" | "1" => Self::Yes,
            _ => Self::Perhaps { offset },
        }
    }
}

/// The fence that opens a page, the lines up to its closer, and the rest.
fn fenced(page: &str) -> Option<(&str, &str, &str)> {
    let mut lines = page.split_inclusive('\n');
    let opening = lines.next()?;
    let fence = Some(opening.trim_end()).filter(|fence| ["---", "+++"].contains(fence))?;
    let mut end = opening.len();
    for line in lines {
        if line.trim_end() == fence {
            return Some((fence, &page[opening.len()..end], &page[end + line.len()..]));
        }
        end += line.len();
    }
    None
}

fn parse(fence: &str, settings: &str) -> Option<Map<String, Value>> {
    if fence == "+++" {
        return toml::from_str(settings).ok();
    }
    let file = SourceFile::new("", settings);
    match yaml::documents_despite_repeats(&file).ok()?.pop() {
        Some(Value::Object(map)) if map.keys().all(|key| is_key(key)) => Some(map),
        Some(_) => None,
        // Between two rules, a heading is a comment to YAML.
        None => settings.trim().is_empty().then(Map::new),
    }
}

/// Many pages are not quite YAML, as with `title: AWS: Setup`, and their authors mean no harm.
fn line_by_line(settings: &str) -> Option<Map<String, Value>> {
    let mut pairs: Vec<(&str, String)> = Vec::new();
    for line in settings.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        if line.starts_with([' ', '\t']) {
            pairs.last_mut()?.1.extend([" ", line.trim()]);
            continue;
        }
        let (key, value) = line.split_once([':', '=']).filter(|(key, _)| is_key(key.trim()))?;
        let opens_block = value.trim().chars().all(|c| "|>+-".contains(c));
        pairs.push((key.trim(), if opens_block { String::new() } else { value.to_owned() }));
    }
    let unquoted = |value: &str| Value::from(value.trim().trim_matches(['"', '\'']));
    let map = pairs.iter().map(|(key, value)| (key.to_string(), unquoted(value)));
    Some(map.collect()).filter(|_| !pairs.is_empty())
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-.:".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(page: &str) -> Draft {
        Draft::of(page, &FrontMatter::split(page).0)
    }

    #[test]
    fn settings_are_parted_from_the_page() {
        for (page, title, body) in [
            ("---\ntitle: Setup\n---\nText", Some("Setup"), "Text"),
            ("\n--- \ntitle: \"A\"\n---\nText", Some("A"), "Text"),
            ("---\n# generated\npage_title: |-\n  A\n  B\n---\n", Some("A B"), ""),
            ("+++\ntitle = 'Setup'\n+++\nText", Some("Setup"), "Text"),
            ("---\ntitle: AWS: Setup\nmore: |-\n\tx\n---\nText", Some("AWS: Setup"), "Text"),
            ("---\ntitle: 2024\n---", Some("2024"), ""),
            ("---\n---\nText", None, "Text"),
        ] {
            let (settings, rest) = FrontMatter::split(page);
            assert_eq!((settings.text(&["title", "page_title"]).as_deref(), rest), (title, body));
        }
    }

    #[test]
    fn only_a_plain_no_publishes_a_page_that_says_draft() {
        for page in [
            "---\ndraft: yes\n---\n",
            "---\nDraft: 'True'\n---\n",
            "---\ntitle: AWS: Setup\ndraft: true # later\n---\n",
            "---\ntitle: A\n draft: on\n---\n",
            "+++\ntitle = Setup\ndraft = true\n+++\n",
        ] {
            assert_eq!(draft(page), Draft::Yes, "{page}");
        }
        for page in [
            "---\ntitle: [A\nnot a setting\ndraft: true\n---\n",
            "---\ntitle: never closed\n\ndraft: true\n",
            "----\ndraft: true\n----\n",
            "---\ntitle: A: B\ndraft: until May\n---\n",
        ] {
            assert_eq!(draft(page), Draft::Perhaps { offset: page.find("draft").unwrap() });
        }
        for page in [
            "draft: true",
            "---\ndraft: no\n---\ndraft: true",
            "---\ntitle: A: B\ndraft: false # done\n---\n",
            "---\n# draft: true\nnote: |\n  draft: true\n---\n",
            "---\nA rule above.\n```yaml\ndraft: true\n```\n",
        ] {
            assert_eq!(draft(page), Draft::No, "{page}");
        }
    }

    #[test]
    fn text_between_rules_is_no_setting() {
        for page in [
            "---\nJust a line.\n---\n",
            "---\n# Title\n---\n",
            "---\nPlease note: this.\n---\n",
            "---\ntitle: never closed\n",
        ] {
            assert_eq!(FrontMatter::split(page).1, page);
        }
    }
}
