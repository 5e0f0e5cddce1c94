//! What holds for any guide, on seeded mixtures of markup.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use regex::Regex;

use super::ANYONE;
use super::hostile::{FRAGMENTS, assert_inert, assert_parsed_as_written};
use crate::prose::guide::{Document, MarkdownWriter, Outline, Resolved, Rewritten, Setting};
use crate::prose::syntax;

/// Parted by `¦`.
const OWN_FRAGMENTS: &str = "\n# T\n¦\n## A {#a}\n¦\n## \n¦\n===\n¦<a id=\"b\">¦<p id=c>¦[^n]¦\n\n[^n]: ¦~~¦\
    \n- [x] ¦[l](here)¦![m](here)¦<img src=here alt=\"<\">¦<a href=here>¦<s:t>¦{{< relref \"<div>\" >}}¦\
    {{< chooser os a / >}}¦{{< /chooser >}}¦{{% choosable os \"<i>\" %}}¦\n{{% choosable language go %}}\n¦\
    {{% /choosable %}}¦\n  {{% notes %}}\n¦{{% /notes %}}¦{{< x >}}";

fn resolve(target: &str) -> Option<Resolved> {
    let found = Resolved { href: "../bucket/a.png".into(), name: "<name>".into() };
    ["here", "s:t"].contains(&target).then_some(found)
}

fn assert_sound(text: &str, has_title: bool) -> String {
    let setting = Setting { reader: ANYONE, resolve: &resolve };
    let source = Rewritten::of(text);
    let document = Document::of(&source);
    let pieces = document.html(setting, has_title);
    let html: String = pieces.iter().map(|piece| piece.html.as_str()).collect();
    static IMAGE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"<img src="\.\./bucket/a\.png" alt="[^"<>]*">"#).unwrap());
    assert_parsed_as_written(&IMAGE.replace_all(&html, "image"));
    assert!(!html.contains("href=\"javascript"), "{html}");

    // Links are checked against the outline, so the page must have just its anchors.
    static ID: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"<\w+ id="([^"]*)""#).unwrap());
    let mut ids: Vec<_> = ID.captures_iter(&html).map(|found| found[1].to_owned()).collect();
    ids.sort();
    assert_eq!(ids, Outline::of(&document).anchors, "{html}");
    static JUMP: LazyLock<Regex> = LazyLock::new(|| Regex::new(r##"<a href="#([^"]*)""##).unwrap());
    assert!(JUMP.captures_iter(&html).all(|link| ids.iter().any(|id| *id == link[1])), "{html}");
    let markdown = MarkdownWriter::new(&document, setting).write(&[&document.whole(has_title)]);
    assert_inert(&markdown, syntax::OPTIONS);
    html
}

fn fragments() -> impl Strategy<Value = String> {
    let [shared, own] =
        [FRAGMENTS, OWN_FRAGMENTS].map(|all| select(Vec::from_iter(all.split('¦'))));
    prop::collection::vec(prop_oneof![shared, own], 0..30).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mixture_of_markup_is_a_sound_page(text in fragments(), has_title: bool) {
        assert_sound(&text, has_title);
    }
}

#[test]
fn deep_nesting_loses_nothing() {
    for opener in
        ["> ", "- ", "{{% notes %}}", "{{% choosable os a %}}{{% notes %}}\n", "{{% ", "## a\n"]
    {
        let text = format!("{}<div>kept</div>", opener.repeat(2000));
        assert!(assert_sound(&text, true).contains("kept"), "for {opener:?}");
    }
}
