//! What holds for any input, on seeded mixtures of markup and on text of absurd shape.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Options, Parser, Tag};
use regex::Regex;

use super::{ANYONE, CHOOSER, GO, SPAN};
use crate::prose::{self, MAX_PIECE_BYTES, Reader, html, plain, summary, syntax};

const TAGS: &str = "a b blockquote br code dd del details div dl dt em figcaption figure h2 h3 h4 \
    h5 hr i ins kbd li mark ol p pre s samp small span strong sub summary sup table tbody td th \
    thead tr u ul var";

/// Parted by `¦`.
pub const FRAGMENTS: &str = "word¦ ¦\n¦\n\n¦\r¦\t¦    ¦é¦\0¦\u{1}0\u{1}¦&#1;¦*¦**¦_¦`¦``¦\\¦[¦]¦](¦)¦![¦|¦<¦>¦\"¦&¦\
    # ¦## Import\n¦- ¦1. ¦> ¦~> ¦. -> **¦\n---\n¦\n```¦\n```go\n¦\n~~~\n¦\n|a|b|\n|-|-|\n¦\n-|-\n¦`a|<b>`¦\
    https://example.com/a¦[a](https://example.com)¦[](//example.com)¦[a](javascript:x)¦[r]¦[r][]¦\
    \n\n[r]: javascript:x\n¦\n\n[r]: https://example.com\n¦![i](https://example.com/i)¦<https://a.example>¦\
    <a href=\"https://example.com\" id=x>¦<a href=`>¦</a>¦<img src=https://example.com onerror=x>¦\
    <b>¦</b>¦<code>¦</code>¦<pre>¦</pre>¦<p>¦</p>¦</div>¦<h1>¦</h1>¦<br>¦<hr>¦<ul>¦</ul>¦<li>¦</li>¦\
    <dl>¦</dl>¦<dt>¦<dd>¦<table>¦</table>¦<tr>¦<td>¦</td>¦<details>¦</details>¦<summary>¦</summary>¦\
    <script>¦</script>¦<!--¦-->¦<break>¦&lt;break&gt;¦<span pulumi-lang-go=\"¦\">¦</span>¦pulumi-¦lang-¦\
    Pulumi¦CodeChooser¦<!--Start PulumiCodeChooser -->¦<!--End PulumiCodeChooser -->¦{{¦% ¦{{% ref ¦ %}}¦\
    {{% ref #/resources/shop:store%2Fbucket:Bucket %}}¦{{% example %}}¦{{% /example %}}";

const LIKE_MARKUP: &[&str] = &[
    " ",
    "<break>",
    "&lt;break&gt;",
    "pulumi-lang-tools",
    "<span pulumi-lang-go=\"x\">",
    "<!--Start PulumiCodeChooser -->",
    "<!--End PulumiCodeChooser -->",
    "{{% ref x %}}",
    "{{% example %}}",
];

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).unwrap()
}

static TAG: LazyLock<Regex> = LazyLock::new(|| regex("<(/?)([a-z0-9]*)([^<>]*)>"));
static ATTRIBUTE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"^(| href="((?i:https?://|mailto:)[^"]+|\.\./bucket/index\.html)"| class=[kscntfp]| class="(code|tabs|scroll|callout (note|warning|danger))"| (data-tab|align|start)="[a-z0-9]+")$"#,
    )
});

fn assert_sound(html: &str) {
    assert!(html.len() <= MAX_PIECE_BYTES);
    let mut open = Vec::<(&str, usize)>::new();
    let mut seen = 0;
    let mut text_length = 0;
    for tag in TAG.captures_iter(html) {
        let (_, [slash, name, attributes]) = tag.extract();
        let text = &html[seen..tag.get_match().start()];
        seen = tag.get_match().end();
        text_length += text.trim().len();
        assert!(!text.contains(['<', '>']), "{html}");
        assert!(TAGS.split(' ').any(|it| it == name) && ATTRIBUTE.is_match(attributes), "{html}");
        if slash == "/" {
            let (opened, text_before) = open.pop().expect(html);
            assert_eq!(opened, name, "{html}");
            let needs_text = matches!(name, "a" | "h2" | "h3" | "h4" | "h5");
            assert!(!needs_text || text_length > text_before, "{html}");
        } else if !matches!(name, "br" | "hr") {
            open.push((name, text_length));
        }
    }
    assert!(open.is_empty() && !html[seen..].contains('<'), "{html}");
}

/// A parser that follows the HTML standard must find nothing to mend, even within a list.
pub fn assert_parsed_as_written(html: &str) {
    let names = |html: &str| -> Vec<String> {
        let tags = TAG.captures_iter(html).filter(|tag| &tag[2] != "tbody");
        tags.map(|tag| format!("{}{}", &tag[1], &tag[2])).collect()
    };
    let page = format!("<ul><li><dl><dd>{html}</dd></dl></li></ul>");
    let parsed = ammonia::Builder::empty().add_tags(TAGS.split(' ')).clean(&page).to_string();
    assert_eq!(names(&parsed), names(&page), "{html}");
}

pub fn assert_inert(markdown: &str, options: Options) {
    let followed = format!("{markdown}\n\n[r]");
    let events: Vec<_> = Parser::new_ext(&followed, options).collect();
    for event in &events {
        match event {
            Event::Html(_) | Event::Start(Tag::Image { .. }) => panic!("{event:?} in {markdown:?}"),
            Event::InlineHtml(tag) => assert_eq!(&**tag, "<br>", "{markdown:?}"),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let starts = ["http", "mailto:", "../bucket/"];
                assert!(starts.iter().any(|it| dest_url.starts_with(it)), "{markdown:?}");
            }
            _ => {}
        }
    }
    assert_eq!(events[events.len() - 2], Event::Text("]".into()), "{markdown:?}");
}

fn assert_all_sound(text: &str, reader: Reader<'_>) -> Vec<String> {
    let pieces = prose::render(text, reader);
    pieces.iter().for_each(|piece| assert_sound(piece));
    assert_sound(&prose::summary(text, reader));
    for options in [syntax::OPTIONS, Options::empty()] {
        assert_inert(&prose::markdown(text, reader), options);
    }
    let sentence = prose::sentence(text, reader);
    assert!(sentence.chars().count() <= 201);
    // Nothing is hidden from a reader, or from a search, by a character that cannot be seen.
    for output in [pieces.concat(), sentence, prose::comment(text, reader)] {
        assert!(!output.contains(['\u{200b}', '\u{2060}', '\u{feff}']), "{output:?}");
    }
    assert!(prose::lint(text, reader).len() <= 20);
    pieces
}

fn fragments() -> impl Strategy<Value = String> {
    let all: Vec<_> = FRAGMENTS.split('¦').chain([SPAN, CHOOSER]).collect();
    prop::collection::vec(select(all), 0..30).prop_map(|fragments| fragments.concat())
}

/// The text of HTML from our own writer.
pub fn text_of(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    for run in html.split('<').enumerate() {
        match run {
            (0, run) => text.push_str(run),
            (_, run) => {
                let (tag, run) = run.split_once('>').unwrap_or_default();
                text.extend([if tag == "br" { " " } else { "" }, run]);
            }
        }
    }
    if text.contains('&') {
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mixture_of_markup_is_safe(text in fragments(), reader in select(vec![0, 1])) {
        for piece in assert_all_sound(&text, [ANYONE, GO][reader]) {
            assert_parsed_as_written(&piece);
        }
    }

    #[test]
    fn a_damaged_description_is_safe(at: Index, cut in 0..40_usize, insert in fragments()) {
        let mut text = format!(
            "A box with{SPAN}, see [docs](https://example.com).\n\n> **Note:** a\n\n\
             ## Example Usage\n\n{CHOOSER}\n## Import\n\n```sh\n$ pulumi import <id>\n```\n"
        );
        let at = at.index(text.len());
        text.replace_range(at..text.len().min(at + cut), &insert);
        for piece in assert_all_sound(&text, GO) {
            assert_parsed_as_written(&piece);
        }
    }

    #[test]
    fn code_is_shown_as_written(parts in prop::collection::vec(select(LIKE_MARKUP), 1..6)) {
        let code = format!("a {} b", parts.concat());
        for text in [format!("See `{code}`."), format!("See:\n\n```\n{code}\n```")] {
            assert!(text_of(&prose::render(&text, GO).concat()).contains(&code), "{text}");
            assert_eq!(prose::markdown(&text, GO), text);
            assert_eq!(prose::comment(&text, GO), text);
        }
    }

    #[test]
    fn the_fast_path_changes_nothing(
        text in "[ab]([ab1]{1,3}|[ -/:-@^_|~]|\n|\n\n| |. |https://example.com/){0,12}"
    ) {
        if plain::paragraph(&text).is_some() {
            assert_eq!(prose::render(&text, GO), html::render(&text, GO));
        }
        assert_eq!(prose::summary(&text, GO), summary::paragraph(&text, GO).0);
    }
}

#[test]
fn deep_nesting_and_unclosed_markers_are_safe() {
    let openers =
        ["> ", "- ", "[", "![", "*a ", "<b>", "<ul><li>", "<table>", "<!--\n", "{{% ref "];
    for opener in openers.into_iter().chain(["<span pulumi-lang-go=\"", "{{% example %}}\n```go\n"])
    {
        let text = format!("{}kept\n</b></ul></table>", opener.repeat(3000));
        assert!(assert_all_sound(&text, ANYONE).concat().contains("kept"), "for {opener:?}");
    }
}

#[test]
fn a_huge_description_is_split_and_nothing_is_cut() {
    for text in [
        format!("> - **{}**", "&".repeat(100_000)),
        format!("{{{{% example %}}}}\n```go\n{}```", "a(\"&&&&&&&&&&\")\n".repeat(10_000)),
        format!("|a|\n|-|\n{}", format!("|{}|\n", "&".repeat(100)).repeat(1000)),
    ] {
        let pieces = prose::render(&text, GO);
        pieces.iter().for_each(|piece| assert_sound(piece));
        assert!(pieces.len() > 1);
        assert_eq!(pieces.concat().matches("&amp;").count(), 100_000);
    }
}
