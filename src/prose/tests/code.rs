//! Highlighting.

use regex::Regex;

use crate::prose::{Sample, code_block, code_tabs};

/// The highlighted code, with each span as `k‹…›`.
fn tokens(code: &str, language: &str) -> String {
    let html = code_block(code, language).concat();
    let inner = html.replace("<pre class=\"code\"><code>", "").replace("</code></pre>", "");
    Regex::new("<span class=(.)>(.*?)</span>").unwrap().replace_all(&inner, "${1}‹${2}›").into()
}

/// Each case is a language, and code in it with the marks that it should get.
#[track_caller]
fn assert_highlights(cases: &[(&str, &str)]) {
    let marks = Regex::new(".‹|›").unwrap();
    for (language, wanted) in cases {
        assert_eq!(tokens(&marks.replace_all(wanted, ""), language), *wanted);
    }
}

#[test]
fn each_of_pulumis_languages_is_highlighted() {
    assert_highlights(&[
        ("typescript", "k‹export const› a = k‹new› s.t‹Box›({p‹size›: n‹2›}); c‹// if›"),
        ("python", "a = s.t‹Box›(s‹'if'›, p‹open›=n‹True›) c‹# 2›"),
        ("go", "k‹return› s.f‹New›(s.t‹Args›{p‹Name›: s‹\"a\\\"b\"›}), n‹nil›"),
        ("csharp", "p‹Rule› = k‹new› S.t‹Rule›(s‹@\"a\"\"b\"›, n‹null›)"),
        ("java", "k‹var› a = t‹Args›.f‹builder›().f‹size›(n‹2.5›);"),
        ("kotlin", "k‹val› a = f‹box›(s‹\"a\"›) { f‹args› { } }"),
        ("yaml", "p‹fn::invoke›:\n  - p‹type›: a:b:C it's c‹# x›\n    p‹size›: n‹2›"),
        ("hcl", "k‹resource› s‹\"a\"› {\n  p‹size› = f‹max›(n‹1›)\n}"),
        ("json", "{p‹\"a\"›: [s‹\"b\"›, n‹-1›]}"),
        ("sh", "$ f‹pulumi› import a#b p‹--yes› s‹'c'›"),
    ]);
}

#[test]
fn other_languages_use_a_stock_grammar_or_none() {
    assert_eq!(tokens("SELECT 'a'", "sql"), "k‹SELECT› s‹'a'›");
    assert_eq!(tokens("  if <a> & b", "unheard-of"), "  if &lt;a&gt; &amp; b");
}

#[test]
fn a_line_is_read_in_the_light_of_those_before_it() {
    let wanted = "k‹return›\nx := s‹`›\n  s‹return›\n\ns‹`›\nk‹return›";
    assert_eq!(tokens("return\nx := `\n  return\n\n`\nreturn", "go"), wanted);
    assert_eq!(tokens("/* open", "go"), "c‹/* open›");
}

#[test]
fn a_token_ends_where_its_language_says() {
    assert_highlights(&[
        ("typescript", "a.default.f‹delete›(s‹`x\\`y`›) k‹default›: n‹1›"),
        ("python", "s‹f\"\"\"a \\\"\"\" é›\ns‹b\"\"\"› k‹if›"),
        ("csharp", "s‹@\"a \"\"›\ns‹b\"›; k‹var› é"),
        ("java", "k‹import› a.B;\nt‹B›.class c‹/* é */› n‹2›"),
        ("yaml", "p‹é›: s‹'a # b'› c‹# c›"),
    ]);
    assert_eq!(
        tokens("a = <<EOT\nif 1\nEOT\nb = 1", "hcl"),
        "p‹a› = s‹&lt;&lt;EOT›\ns‹if 1›\ns‹EOT›\np‹b› = n‹1›"
    );
}

#[test]
fn highlighting_keeps_any_text() {
    let pieces = [
        "\"", "'", "`", "\\", "é", "語", " ", "\n", "#", "/*", "*/", "@", "${", "}", ":", "=", "(",
        ".", "- ", "if", "A", "1",
    ];
    let marks = Regex::new(".‹|›").unwrap();
    let mut seed = 1_u64;
    for _ in 0..400 {
        let mut code = String::from("x");
        for _ in 0..14 {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            code += pieces[(seed >> 33) as usize % pieces.len()];
        }
        for language in ["ts", "py", "go", "cs", "java", "kt", "yaml", "hcl", "json", "sh"] {
            assert_eq!(marks.replace_all(&tokens(&code, language), ""), code.trim_end());
        }
    }
}

#[test]
fn samples_become_tabs() {
    assert_eq!(
        code_tabs(&[Sample { language: "kotlin", label: "<K>", code: "val a" }]).concat(),
        "<div class=\"tabs\"><figure data-tab=\"kotlin\"><figcaption>&lt;K&gt;</figcaption>\
         <pre class=\"code\"><code><span class=k>val</span> a</code></pre></figure></div>"
    );
}

#[test]
fn a_stock_grammar_is_spared_long_lines_and_deep_nesting() {
    let long = format!("SELECT {}", "a, ".repeat(70).trim_end());
    assert_eq!(tokens(&format!("{long}\nSELECT"), "sql"), format!("{long}\nk‹SELECT›"));
    let nested = |depth: usize| tokens(&format!("{}\n1", "{".repeat(depth)), "rust");
    assert!(nested(3).ends_with("\nn‹1›") && nested(40).ends_with("\n1"));
}
