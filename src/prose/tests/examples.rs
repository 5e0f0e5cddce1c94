//! Examples in several languages.

use super::{ANYONE, CHOOSER, GO, JAVA, html};

fn tabs(versions: &[(&str, &str, &str)]) -> String {
    let figures = versions.iter().map(|(name, label, code)| {
        format!(
            "<figure data-tab=\"{name}\"><figcaption>{label}</figcaption>{}</figure>",
            pre(code)
        )
    });
    format!("<div class=\"tabs\">{}</div>", figures.collect::<String>())
}

fn pre(code: &str) -> String {
    format!("<pre class=\"code\"><code>{code}</code></pre>")
}

const IN_GO: (&str, &str, &str) = ("go", "Go", "g");
const IN_TYPESCRIPT: (&str, &str, &str) = ("typescript", "TypeScript", "t");

#[test]
fn a_chooser_becomes_tabs_in_one_order() {
    assert_eq!(html(CHOOSER, ANYONE), tabs(&[IN_TYPESCRIPT, IN_GO, ("yaml", "YAML", "y")]));
}

#[test]
fn a_reader_sees_their_own_language_or_a_note() {
    let text = format!("### Basic\nLike so:\n{CHOOSER}Done.");
    let around = |example: &str| format!("<h3>Basic</h3><p>Like so:</p>{example}<p>Done.</p>");
    assert_eq!(html(&text, GO), around(&tabs(&[IN_GO])));
    assert_eq!(html(&text, JAVA), around("<p><em>This example is not available in Java.</em></p>"));
}

#[test]
fn shortcodes_keep_their_prose_whatever_their_spacing_and_closers() {
    let text = "{{%examples%}}{{% example %}}\n### A\n```go\ng\n```\n\n```typescript\nt\n```\n\
        Between.\n{{%  example  %}}\n```go\ng\n```{{% /example %}} After. {{% /examples %}}";
    let both = tabs(&[IN_TYPESCRIPT, IN_GO]);
    let go = tabs(&[IN_GO]);
    assert_eq!(html(text, ANYONE), format!("<h3>A</h3>{both}<p>Between.</p>{go}<p>After.</p>"));
}

#[test]
fn site_choosers_become_tabs() {
    let text = "{{< chooser language \"go,typescript\" >}}\n\
        {{% choosable language go %}}\n```go\ng\n```\n{{% /choosable %}}\n\
        {{% choosable language typescript %}}\n```ts\nt\n```\n{{% /choosable %}}\n{{< /chooser >}}";
    assert_eq!(html(text, ANYONE), tabs(&[IN_TYPESCRIPT, IN_GO]));
}

#[test]
fn other_fences_are_for_every_reader() {
    assert_eq!(html(&format!("{CHOOSER}```python\np\n```"), GO), tabs(&[IN_GO]) + &pre("p"));
    assert_eq!(html("{{% example %}}\n```yaml\ny\n```\n```json\nj\n```", GO), pre("y") + &pre("j"));
}

#[test]
fn an_unclosed_fence_ends_with_its_example() {
    for (start, end) in [
        ("<!--Start PulumiCodeChooser -->", "<!--End PulumiCodeChooser -->"),
        ("{{% example %}}", "{{% /example %}}"),
    ] {
        let text = format!("{start}\n```go\ng\n{end}\nThen:\n```text\nx\n```");
        assert_eq!(html(&text, GO), format!("{}<p>Then:</p>{}", tabs(&[IN_GO]), pre("x")));
    }
}

#[test]
fn markers_in_a_closed_fence_are_code() {
    let code = "{{% example %}}\n{{% /example %}}";
    assert_eq!(html(&format!("{{{{% example %}}}}\n```\n{code}\n```"), GO), pre(code));
    let code = "<!--Start PulumiCodeChooser -->\n<!--End PulumiCodeChooser -->";
    let shown = code.replace('<', "&lt;").replace('>', "&gt;");
    assert_eq!(html(&format!("```\n{code}\n```"), GO), pre(&shown));
}

#[test]
fn a_link_may_be_defined_beyond_an_example() {
    let text = format!("[Docs][1]\n\n{CHOOSER}\n[1]: https://example.com");
    assert!(html(&text, GO).starts_with("<p><a href=\"https://example.com\">Docs</a></p>"));
}
