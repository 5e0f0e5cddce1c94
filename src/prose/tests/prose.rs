//! Markdown, raw HTML, links and Pulumi's inline markup, as HTML.

use super::{ANYONE, BUCKET, GO, JAVA, SPAN, assert_renders, html};
use crate::prose::render;

#[test]
fn a_description_with_nothing_to_show_has_no_pieces() {
    for text in ["", " \n", "#", "<!-- draft -->", "{{% examples %}}\n{{% /examples %}}", "---"] {
        assert_eq!(render(text, ANYONE), Vec::<String>::new(), "for {text:?}");
    }
}

#[test]
fn plain_text_is_shown_as_written() {
    assert_renders(&[
        ("It's \"so\" -- or... a > b.\n", "<p>It's \"so\" -- or... a &gt; b.</p>"),
        ("One.\r\n\r\nTwo.", "<p>One.</p><p>Two.</p>"),
        ("red | green, x{2,4}, a*b*c", "<p>red | green, x{2,4}, a*b*c</p>"),
        ("projects/*/zones/* or '__name__'", "<p>projects/*/zones/* or '__name__'</p>"),
        ("[a-z]([-a-z0-9]*[a-z0-9])?", "<p>[a-z]([-a-z0-9]*[a-z0-9])?</p>"),
        ("*not* **ever** ~1~", "<p><em>not</em> <strong>ever</strong> ~1~</p>"),
        ("Spread:\n| a | b |\n| P | P |\nSo.", "<p>Spread:<br>| a | b |<br>| P | P |<br>So.</p>"),
        ("The kind.\n---\nMore.", "<p>The kind.</p><hr><p>More.</p>"),
        ("-\nThe port.\n\n- - -\n", "<p>The port.</p>"),
        ("---\nlayout: x\n---\n\nA table.", "<p>A table.</p>"),
    ]);
}

#[test]
fn headings_stay_between_two_and_five_and_empty_ones_vanish() {
    assert_renders(&[
        ("# A\n### B\n###### C", "<h2>A</h2><h3>B</h3><h5>C</h5>"),
        ("a\n#\nb\n\n## <b></b>\n\nc", "<p>a</p><p>b</p><p>c</p>"),
    ]);
}

#[test]
fn the_import_section_goes_last() {
    assert_renders(&[
        (
            "## Import\ni\n### By id\nj\n## Important\nk",
            "<h2>Important</h2><p>k</p><h2>Import</h2><p>i</p><h3>By id</h3><p>j</p>",
        ),
        (
            "```text<break>\nadopt {{id}}\n<break>```\nThen.",
            "<pre class=\"code\"><code>adopt {{id}}</code></pre><p>Then.</p>",
        ),
    ]);
}

#[test]
fn callouts_take_their_kind_from_a_marker_or_their_first_word() {
    for (text, kind, body) in [
        ("> **NOTE:** a", "note", "<strong>NOTE:</strong> a"),
        ("> **warning**: a", "warning", "<strong>warning</strong>: a"),
        ("> Caution: a", "danger", "Caution: a"),
        ("> [!WARNING]\n> a", "warning", "a"),
        ("-> a\nb", "note", "a\nb"),
        ("~>**Note** a", "warning", "<strong>Note</strong> a"),
        ("!> a", "danger", "a"),
    ] {
        assert_eq!(
            html(text, ANYONE),
            format!("<div class=\"callout {kind}\"><p>{body}</p></div>")
        );
    }
    assert_renders(&[
        ("> Note that a", "<blockquote><p>Note that a</p></blockquote>"),
        ("Use version\n~> 1.2", "<p>Use version\n~&gt; 1.2</p>"),
        ("A. ~> **B**", "<p>A.</p><div class=\"callout warning\"><p><strong>B</strong></p></div>"),
    ]);
}

#[test]
fn tables_scroll_and_lists_keep_their_numbers() {
    assert_renders(&[
        (
            "| a | b |\n| --- | --: |\n| 1 | |",
            "<div class=\"scroll\"><table><thead><tr><th>a</th><th align=\"right\">b</th></tr></thead>\
             <tbody><tr><td>1</td><td align=\"right\"></td></tr></tbody></table></div>",
        ),
        ("3. a\n   - b", "<ol start=\"3\"><li>a<ul><li>b</li></ul></li></ol>"),
    ]);
}

#[test]
fn placeholders_stay_visible() {
    assert_renders(&[
        ("a/<depot-id>/<table>/<b>", "<p>a/&lt;depot-id&gt;/&lt;table&gt;/&lt;b&gt;</p>"),
        ("<host:port> <a unique name>", "<p>&lt;host:port&gt; &lt;a unique name&gt;</p>"),
        ("<address>\nis **set**", "<p>&lt;address&gt;\nis <strong>set</strong></p>"),
        ("<script>go()</script>", "<p>&lt;script&gt;go()&lt;/script&gt;</p>"),
        ("<!-- open\n\n*a*", "<p>&lt;!-- open</p><p><em>a</em></p>"),
    ]);
}

#[test]
fn harmless_tags_are_markup_without_their_attributes() {
    assert_renders(&[
        ("a<br> &#8226; <EM id=x onclick='y'>b</EM>", "<p>a<br> • <em>b</em></p>"),
        ("<b>a<i>b</b>c</i></div></li>", "<p><b>a<i>b</i></b>c</p>"),
        ("a<ul><li>b<li>c</ul>d", "<p>a</p><ul><li>b</li><li>c</li></ul><p>d</p>"),
        (
            "<details>\n<summary>a</summary>\n\n*b*\n</details>",
            "<details><summary>a</summary><p><em>b</em></p></details>",
        ),
        ("<!--\n    a\n\n    b\n-->\nc", "<p>c</p>"),
    ]);
}

#[test]
fn links_lead_to_the_web_or_become_text() {
    let link = |url: &str, text: &str| format!("<p><a href=\"{url}\">{text}</a></p>");
    let site = "https://example.com/a_b?c=1&amp;d";
    assert_renders(&[
        ("https://example.com/a_b?c=1&d", &link(site, site)),
        ("[](https://example.com/a_b?c=1&d)", &link(site, site)),
        ("<a target=_top href='https://example.com/a_b?c=1&amp;d'>a</a>", &link(site, "a")),
        ("![map](https://example.com/m.png)", &link("https://example.com/m.png", "map")),
        ("<img src=//example.com/m.png alt=map>", &link("https://example.com/m.png", "map")),
        (
            "[![ok](https://example.com/b.svg)](https://example.com)",
            &link("https://example.com", "ok"),
        ),
        ("[a](/registry/packages/x/)", &link("https://www.pulumi.com/registry/packages/x/", "a")),
        ("[a](/docs/providers/x)", &link("https://www.terraform.io/docs/providers/x", "a")),
        ("[a](../docs#x) [b](#top) [c](JavaScript:go()) <a href='data:x'>d</a>", "<p>a b c d</p>"),
        (
            "https://example.com/{id} https://<host>",
            "<p>https://example.com/{id} https://&lt;host&gt;</p>",
        ),
        (
            "See (https://example.com).",
            "<p>See (<a href=\"https://example.com\">https://example.com</a>).</p>",
        ),
    ]);
}

#[test]
fn spans_are_spelled_for_the_reader_with_their_spaces() {
    let text = format!("Set{SPAN}first.");
    assert_eq!(html(&text, GO), "<p>Set <code>goSize</code> first.</p>");
    assert_eq!(html(&text, ANYONE), "<p>Set <code>diskSize</code> first.</p>");
    assert_eq!(html(&text, JAVA), "<p>Set <code>disk_size</code> first.</p>");
}

#[test]
fn spans_resolve_in_code_with_nested_quotes_and_without_their_end() {
    let span = r#"<span pulumi-lang-go=""usEast"" pulumi-lang-hcl=""us_east"">"body"</span>"#;
    assert_eq!(html(&format!("`{span}`"), GO), "<p><code>\"usEast\"</code></p>");
    assert!(html(&format!("```\n{span}\n```"), GO).contains("<code>\"usEast\"</code>"));
    assert_eq!(html("a <span pulumi-lang-go=\"x\">b c", GO), "<p>a b c</p>");
}

#[test]
fn mentions_link_or_fall_back_to_the_name_in_the_target() {
    assert_renders(&[
        (
            &format!("See {{{{% ref {BUCKET} %}}}}."),
            "<p>See <a href=\"../bucket/index.html\"><code>store.Bucket</code></a>.</p>",
        ),
        ("{{%ref #/types/a:b%2Fc:D%}}", "<p><code>a:b/c:D</code></p>"),
        ("{{% ref #/types/a:b:C/properties/__p__ %}}", "<p><code>__p__</code></p>"),
        (
            "`{{% ref x %}}` {{%s}} {{< hi >}}",
            "<p><code>{{% ref x %}}</code> {{%s}} {{&lt; hi &gt;}}</p>",
        ),
    ]);
}

#[test]
fn a_break_ends_a_line_except_in_code() {
    let pre = |code: &str| format!("<pre class=\"code\"><code>{code}</code></pre>");
    assert_renders(&[
        ("a<break>b<break><break>c", "<p>a\nb</p><p>c</p>"),
        (
            "a <break><break>```text<break>$ b <break>```<break>c",
            &format!("<p>a</p>{}<p>c</p>", pre("$ b")),
        ),
        (
            "`<break>` <code><break></code>",
            "<p><code>&lt;break&gt;</code> <code>&lt;break&gt;</code></p>",
        ),
        ("```\n<break>\na<break>\n```", &pre("&lt;break&gt;\na&lt;break&gt;")),
        ("npm i pulumi-lang-tools", "<p>npm i pulumi-lang-tools</p>"),
    ]);
}
