//! Pulumi's markup words where they were not markup: quoted, spelled with entities or cut short.
//!
//! They stay readable, but an invisible joiner keeps other tools from taking them for markup.

use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

const JOINER: char = '\u{2060}';

static WORDS: LazyLock<[Finder<'static>; 2]> =
    LazyLock::new(|| ["PulumiCodeChooser", "pulumi-lang-"].map(Finder::new));
static BREAK: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("break"));
static SHORTCODE: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("{{%"));

pub fn has_word(text: &str) -> bool {
    WORDS.iter().any(|word| word.find(text.as_bytes()).is_some())
}

pub fn defuse_words(mut text: String) -> String {
    if has_word(&text) {
        text = text.replace("PulumiCodeChooser", "Pulumi\u{2060}CodeChooser");
        text = text.replace("pulumi-lang-", "pulumi\u{2060}-lang-");
    }
    if BREAK.find(text.as_bytes()).is_some() {
        for tag in ["<break>", "&lt;break>", "&lt;break&gt;"] {
            text = text.replace(tag, &tag.replace("break", "\u{2060}break"));
        }
    }
    text
}

/// The same address, in a spelling that [`defuse_words`] leaves working.
pub fn spare_url(url: String) -> String {
    if !has_word(&url) {
        return url;
    }
    url.replace("PulumiCodeChooser", "Pulumi%43odeChooser")
        .replace("pulumi-lang-", "pulumi%2Dlang-")
}

pub fn has_shortcode(text: &str) -> bool {
    SHORTCODE.find(text.as_bytes()).is_some()
}

/// Defuses the shortcodes that are not in code. `in_code` is asked about rising offsets.
pub fn defuse_shortcodes(text: &str, mut in_code: impl FnMut(usize) -> bool) -> String {
    let mut defused = String::with_capacity(text.len());
    let mut written = 0;
    for at in SHORTCODE.find_iter(text.as_bytes()) {
        let name = text[at + 3..].trim_start().trim_start_matches('/');
        if ["ref", "example", "<"].iter().any(|start| name.starts_with(start)) && !in_code(at) {
            defused.push_str(&text[written..at + 2]);
            defused.push(JOINER);
            written = at + 2;
        }
    }
    defused + &text[written..]
}

pub fn defuse_html(html: String) -> String {
    if !has_shortcode(&html) {
        return defuse_words(html);
    }
    let (mut seen, mut in_code) = (0, false);
    defuse_words(defuse_shortcodes(&html, |at| {
        if let Some(tag) = memmem::rfind(&html.as_bytes()[seen..at], b"code>") {
            in_code = html[..seen + tag].ends_with('<');
        }
        seen = at;
        in_code
    }))
}
