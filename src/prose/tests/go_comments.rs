//! A CRD's descriptions, which are Go comments.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::ANYONE;
use super::hostile::text_of;
use crate::prose::{from_go_comment, render};

/// The HTML without colours and line ends between tags.
fn html(comment: &str) -> String {
    let html = render(&from_go_comment(comment), ANYONE).concat();
    let colours = regex::Regex::new("</?span[^>]*>| class=\"?\\w+\"?").unwrap();
    colours.replace_all(&html, "").replace(">\n<", "><")
}

#[test]
fn patterns_globs_and_paths_stay_as_written() {
    for text in [
        r"Matches ^[a-z]+\.[a-z]+\(\d+\)$ and [a-z]([-a-z]*[a-z])? alone.",
        r"A path like \\depot\flour, or '\'.",
        "Files matching **/*.log or logs/**/old, and *.a.com or *.b.com.",
        "Labels named __meta_broom_* and __name__ are dropped.",
        "+kubebuilder:validation:Optional",
        "-> not a callout, and {{% ref x %}} is no mention",
        "[key]: value",
    ] {
        assert_eq!(html(text), format!("<p>{}</p>", text.replace('>', "&gt;")));
    }
    assert_eq!(
        html("Use <b>, &lt; or <break>."),
        "<p>Use &lt;b&gt;, &amp;lt; or &lt;break&gt;.</p>"
    );
}

#[test]
fn markup_that_is_meant_is_kept() {
    assert_eq!(
        html("It **must** be `a\\*`, see [this](https://example.com/a_b)."),
        "<p>It <strong>must</strong> be <code>a\\*</code>, see <a href=\"https://example.com/a_b\">this</a>.</p>"
    );
}

#[test]
fn yaml_and_indented_code_keep_their_layout() {
    let code = |comment: &str| {
        let html = html(comment);
        let block = html.split_once("<pre>").and_then(|(_, rest)| rest.split_once("</pre>"));
        text_of(block.unwrap_or_else(|| panic!("no code in {html}")).0)
    };
    let yaml = "limits:\n  cpu: 1\nports:\n- name: a\n  port: 80";
    assert_eq!(code(&format!("For example:\n{yaml}\nThat is all.")), yaml);
    assert_eq!(
        code("Config:\n  set:\n  - name: a\n    value: b\n\nNext."),
        "set:\n- name: a\n  value: b"
    );
    assert_eq!(code("Such as\n\n- name: a\n  value: b"), "- name: a\n  value: b");
    assert_eq!(code("Run it:\n\n\tls *\n\t  -l *"), "ls *\n  -l *");
    assert_eq!(code("Zones:\n| a | b |\n| P |   |\nSo."), "| a | b |\n| P |   |");
    assert_eq!(code("See\n```yaml\na: \\b\n```\nSo."), "a: \\b");
}

#[test]
fn lists_end_where_their_text_does() {
    let expected = "<p>Kinds:</p><ul><li>Open</li><li>Sealed</li></ul><p>Crates come last.</p>";
    assert_eq!(html("Kinds: \n * Open * Sealed \n Crates come last."), expected);
    assert_eq!(html("Kinds:\n  - Open\n  - Sealed\nCrates come last."), expected);
    assert_eq!(
        html("1. One\n   more\n   * inner\n2. Two"),
        "<ol><li>One more<ul><li>inner</li></ul></li><li>Two</li></ol>"
    );
    assert_eq!(html("The port is\n80. It is fixed."), "<p>The port is 80. It is fixed.</p>");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_word_is_lost(pieces in prop::collection::vec(prop::sample::select(&[
        "word", "Word", " ", "  ", "\t", "\n", "\n\n", " \n ", "- ", "* ", "**", "_", "\\", ":", "key: ",
        "`", "<", ">", "[", "]", "(", ")", "#", "&", "{", "é", "=", "~", "!",
    ][..]), 0..30)) {
        let comment = pieces.concat();
        let shown = text_of(&html(&comment));
        // A fence's first word is its language.
        prop_assume!(!comment.contains("```"));
        prop_assert_eq!(shown.matches("ord").count(), comment.matches("ord").count(), "{:?}", shown);
    }
}
