//! `<break>`, which Pulumi's Terraform bridge leaves for a line end, and which in code is just code.

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use regex::{Captures, Regex};

use super::syntax::CodeRanges;

const BREAK: &str = "<break>";

static FINDER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(BREAK));
/// The bridge puts breaks right after an opening fence and right before a closing one.
static AT_FENCE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(\n?<break>)+ *```+(\w*(<break>\n?)+)?|```+\w*(<break>\n?)+"));
static WITH_LINE_END: LazyLock<Regex> = LazyLock::new(|| regex(r"\n?<break>\n?"));
static RAW_CODE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?s)<(code|pre|tt)>.*?</(code|pre|tt)>"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

pub fn as_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if FINDER.find(text.as_bytes()).is_none() {
        return text;
    }
    // Only with its fences on lines of their own can the parser tell what is code.
    let text = AT_FENCE.replace_all(&text, |captures: &Captures<'_>| line_ends(&captures[0]));
    let code = CodeRanges::despite_tags(&text);
    let raw_code: CodeRanges = RAW_CODE.find_iter(&text).map(|code| code.range()).collect();
    let outside_code = |captures: &Captures<'_>| {
        let written = &captures[0];
        let at = captures.get_match().start();
        let at = at + usize::from(written.starts_with('\n'));
        if code.contains(at) || raw_code.contains(at) {
            written.to_owned()
        } else {
            line_ends(written)
        }
    };
    WITH_LINE_END.replace_all(&text, outside_code).into_owned().into()
}

fn line_ends(text: &str) -> String {
    text.replace("<break>\n", "\n").replace("\n<break>", "\n").replace(BREAK, "\n")
}
