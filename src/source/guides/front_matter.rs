//! The settings that open a Markdown page: YAML between `---` lines, or Hugo's TOML between `+++`.

use serde_json::{Map, Value};

use crate::diagnostic::SourceFile;
use crate::source::syntax::yaml;

#[derive(Debug, Clone, Default)]
pub struct FrontMatter(Map<String, Value>);

impl FrontMatter {
    /// A page's settings, and the text after them. A page without any is returned whole.
    pub fn split(page: &str) -> (Self, &str) {
        let page = page.trim_start_matches('\u{feff}');
        let found = fenced(page.trim_start()).and_then(|(fence, settings, body)| {
            let parsed = if fence == "+++" { from_toml(settings) } else { from_yaml(settings) };
            Some((Self(parsed.or_else(|| line_by_line(settings))?), body))
        });
        found.unwrap_or((Self::default(), page))
    }

    /// The first of these keys that has a text or a number, as one line.
    pub fn text(&self, keys: &[&str]) -> Option<String> {
        keys.iter().find_map(|key| {
            let text = match self.0.get(*key)? {
                Value::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
                Value::Number(number) => number.to_string(),
                _ => return None,
            };
            Some(text).filter(|text| !text.is_empty())
        })
    }

    pub fn is_true(&self, key: &str) -> bool {
        self.0.get(key).is_some_and(|value| *value == true || *value == "true")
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

fn from_yaml(settings: &str) -> Option<Map<String, Value>> {
    let file = SourceFile::new("", settings);
    match yaml::documents_despite_repeats(&file).ok()?.pop() {
        Some(Value::Object(map)) if map.keys().all(|key| is_key(key)) => Some(map),
        Some(_) => None,
        // Between two rules, a heading is a comment to YAML.
        None => settings.trim().is_empty().then(Map::new),
    }
}

fn from_toml(settings: &str) -> Option<Map<String, Value>> {
    toml::from_str(settings).ok()
}

/// Many pages are not quite YAML, as with `title: AWS: Setup`, and their authors mean no harm.
fn line_by_line(settings: &str) -> Option<Map<String, Value>> {
    let mut found: Vec<(&str, String)> = Vec::new();
    for line in settings.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        if line.starts_with([' ', '\t']) {
            found.last_mut()?.1.extend([" ", line.trim()]);
            continue;
        }
        let (key, value) = line.split_once([':', '=']).filter(|(key, _)| is_key(key.trim()))?;
        let opens_block = value.trim().chars().all(|c| "|>+-".contains(c));
        found.push((key.trim(), if opens_block { String::new() } else { value.to_owned() }));
    }
    let unquoted = |value: &str| Value::from(value.trim().trim_matches(['"', '\'']));
    let map = found.iter().map(|(key, value)| (key.to_string(), unquoted(value)));
    Some(map.collect()).filter(|_| !found.is_empty())
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-.:".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_parted_from_the_page() {
        for (page, title, body) in [
            ("---\ntitle: Setup\n---\nText", Some("Setup"), "Text"),
            ("\u{feff}\n--- \r\ntitle: \"A\"\r\n---\r\nText", Some("A"), "Text"),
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
