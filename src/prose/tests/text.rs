//! Summaries, sentences, comments, Markdown and faults.

use super::{ANYONE, BUCKET, CHOOSER, GO, JAVA, SPAN};
use crate::prose::{comment, lint, markdown, sentence, summary};

#[test]
fn a_summary_is_the_first_paragraph_about_the_thing_itself() {
    for (text, wanted) in [
        ("One.\nTwo.\n\nThree.", "One.\nTwo."),
        (
            "# Title\n\n> **Note:** Beware.\n\n```\ncode\n```\nA `box`.\n* item",
            "A <code>box</code>.",
        ),
        ("Title\n=====\nA box.", "A box."),
        ("~> **Beta** only.\n\n## Import\n\nUse the id.", "<strong>Beta</strong> only."),
        ("{{% examples %}}\n## Example Usage\nThis makes one.\n{{% /examples %}}", ""),
        ("<p>A</p><p>box</p>", "A box"),
        ("A [box][1].\n\n[1]: https://example.com", "A <a href=\"https://example.com\">box</a>."),
    ] {
        assert_eq!(summary(text, ANYONE), wanted, "for {text:?}");
    }
}

#[test]
fn a_sentence_is_short_plain_text() {
    for (text, wanted) in [
        ("A size, e.g. 1.5 in the\nU.S. only. More.", "A size, e.g. 1.5 in the U.S. only."),
        ("A **`List<T>`** &amp; [more](https://example.com)! No.", "A List<T> & more!"),
        ("Optional. Immutable. The zone. More.", "Optional. Immutable. The zone."),
        (&"é".repeat(300), &format!("{}…", "é".repeat(200))),
        (&"word ".repeat(300), &format!("{}…", "word ".repeat(40).trim_end())),
    ] {
        assert_eq!(sentence(text, ANYONE), wanted);
    }
}

#[test]
fn a_comment_keeps_its_lines_and_its_markdown() {
    assert_eq!(comment("A `b`\n  * c\n\nd <e>\n", GO), "A `b`\n  * c\n\nd <e>");
    let text = format!("Set{SPAN}on {{{{% ref {BUCKET} %}}}}.\n\n{CHOOSER}\nDone.");
    assert_eq!(comment(&text, GO), "Set `goSize` on store.Bucket.\n\n```go\ng\n```\n\nDone.");
}

#[test]
fn markdown_has_one_version_of_each_example() {
    let text = format!("# A\nSet{SPAN}on {{{{% ref {BUCKET} %}}}}.\n{CHOOSER}~> Mind.");
    assert_eq!(
        markdown(&text, ANYONE),
        "## A\nSet `diskSize` on [`store.Bucket`](../bucket/index.html).\n\n\
         ```yaml\ny\n```\n\n> [!WARNING]\n> Mind."
    );
    assert_eq!(markdown(CHOOSER, JAVA), "*This example is not available in Java.*");
}

#[test]
fn markdown_is_inert_and_stands_alone() {
    for (text, wanted) in [
        ("<script>a</script> `<b>` 1 < 2", "&lt;script>a&lt;/script> `<b>` 1 < 2"),
        ("<em onclick=x>a</em><br>b<!-- c -->", "a<br>b"),
        ("[a](javascript:b) [*c*](../d)", "a *c*"),
        ("![a](https://example.com/a.png)", "[a](https://example.com/a.png)"),
        ("<a href=\"https://example.com\">a</a>", "a (https://example.com)"),
        ("<https://example.com>", "https://example.com"),
        ("[a][] b\n\n[a]: https://example.com\n[c]: javascript:d", "[a](https://example.com) b"),
        ("    <script>\n\nb\n\n\t<script>", "&lt;script>\n\nb\n\n    <script>"),
        // Others see a table in the first, and none in the second.
        ("a\n`b|<img>`\n-|-", "a\n`b|<img>`\n\\-|-"),
        ("|`a|`<img>`|\n|-|-|", "|`a|`&lt;img>`|\n|-|-|"),
        ("|a|`<b>`|\n|-|-|", "|a|`<b>`|\n|-|-|"),
        ("Done.\n\n```", "Done."),
        ("```go\nopen", "```go\nopen\n```"),
    ] {
        assert_eq!(markdown(text, ANYONE), wanted, "for {text:?}");
    }
}

#[test]
fn lint_names_each_flaw_once() {
    let codes = |text: &str| lint(text, ANYONE).iter().map(|it| it.code).collect::<Vec<_>>();
    let sound = format!("{{{{% ref {BUCKET} %}}}} [a-z]([a-z]*) `{{{{% ref x %}}}}`\n{CHOOSER}");
    assert_eq!(codes(&sound), [""; 0]);
    assert_eq!(
        codes("#\n#\n{{% ref x %}} [a](b) [c](data:d)\n{{% example %}}\n```"),
        [
            "empty-heading",
            "unclosed-fence",
            "unclosed-example",
            "unresolved-mention",
            "relative-link",
            "unsafe-link"
        ]
    );
}

#[test]
fn a_description_that_comes_again_is_read_for_each_reader() {
    let text = format!("Set{SPAN}now.");
    for (reader, name) in [(GO, "goSize"), (ANYONE, "diskSize"), (GO, "goSize")] {
        assert_eq!(sentence(&text, reader), format!("Set {name} now."));
    }
    let text = format!("See {{{{% ref {BUCKET} %}}}}.");
    let renamed = |_: &str| Some(crate::prose::Mention { name: "Pail".into(), href: None });
    assert_eq!(sentence(&text, ANYONE), "See store.Bucket.");
    assert_eq!(sentence(&text, crate::prose::Reader { mention: &renamed, ..ANYONE }), "See Pail.");
}
