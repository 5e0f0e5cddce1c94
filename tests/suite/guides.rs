//! Hand-written pages: their addresses, markup, links and images.

use serde_json::Value;

use crate::pages::farm;
use crate::site::Site;
use crate::support::{Project, assert_contains};

const SILO: &str = "farm/reference/barn/resource.Silo.html";
const SETUP: &str = "farm/guides/setup.html";

fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::with_schema(&farm());
    project.write("provdoc.toml", "languages = ['go']\n[packages.farm]\nguides = 'docs'\n");
    for (path, text) in files {
        project.write(path, text);
    }
    project
}

/// A sound site, built without a warning.
#[track_caller]
fn site(files: &[(&str, &str)]) -> Site {
    let site = Site::build(&project(files), &["--strict"]);
    site.assert_sound();
    site
}

/// The HTML of a guide's text.
#[track_caller]
fn html(markdown: &str) -> String {
    let site = site(&[("docs/setup.md", markdown)]);
    let (_, text) = site.html(SETUP).split_once("<div class=\"text\">").unwrap();
    text[..text.rfind("</div>").unwrap()].to_owned()
}

/// What `check` finds, as `file:line code`.
pub fn findings(project: &Project) -> Vec<String> {
    let report: Value =
        serde_json::from_str(&project.ok(&["check", "--format", "json"]).stdout).unwrap();
    let line = |it: &Value| {
        let file = it["file"].as_str().unwrap_or("").replace('\\', "/");
        format!("{file}:{} {}", it["line"], it["code"].as_str().unwrap())
    };
    report["diagnostics"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_folder_becomes_pages_in_reading_order() {
    let project = project(&[
        ("docs/_index.md", "---\ntitle: Farm\n---\nWelcome to the farm."),
        ("docs/animals.md", "# Keeping animals\n\nFeed them. Daily."),
        ("docs/installation-configuration.md", "---\ntitle: Set up\nmeta_desc: Tokens.\n---\nHi."),
        ("docs/zebras.html.markdown", "+++\nweight = 1\n+++\nStripes."),
        ("docs/how-to/02-mend_a fence.md", "Nails."),
        ("docs/how-to/README.md", "Jobs."),
        ("docs/guides/v2.md", "---\npage_title: Version 2\nsubcategory: Upgrades\n---\n# To v2"),
        ("docs/later.md", "---\ndraft: true\n---\n"),
        ("docs/.notes.md", ""),
    ]);
    let site = Site::build(&project, &["--strict", "--base-url", "https://example.com/"]);
    site.assert_sound();
    assert_contains(
        &site.text("farm/guides/index.html"),
        "ZebrasStripes.Set upTokens.Keeping animalsFeed them.How toJobs.\
         How to: Mend a fenceNails.Upgrades: Version 2",
    );
    assert_contains(&site.text("farm/index.html"), "Welcome to the farm.");
    assert_contains(site.html("farm/guides/guides/v2.html"), "<h1>To v2</h1>");
    assert_eq!(site.pages().filter(|page| page.starts_with("farm/guides/")).count(), 7);
    site.assert_links("farm/guides/animals.html", "farm/guides/how-to/index.html");
    site.assert_links("farm/index.html", "farm/guides/how-to/02-mend_a-fence.html");
    assert_contains(site.html("sitemap.xml"), "https://example.com/farm/guides/animals.html");
    assert_contains(
        site.html("farm/guides.js"),
        r#"["Set up","farm/guides/installation-configuration.html",""]"#,
    );
    assert_contains(
        site.html("farm/llms.txt"),
        "- [Keeping animals](https://example.com/farm/guides/animals.md): Feed them.",
    );
    assert!(
        site.0
            .iter()
            .any(|(path, text)| path.starts_with("_search/") && text.contains("Keeping animals"))
    );
    assert_eq!(site.html("farm/index.md"), "# Farm\n\nWelcome to the farm.\n");
    assert_eq!(site.html("farm/guides/animals.md"), "# Keeping animals\n\nFeed them. Daily.\n");
}

#[test]
fn a_second_index_heads_the_list_and_equal_titles_are_told_apart() {
    let site = site(&[
        ("docs/README.md", "For contributors."),
        ("docs/_index.md", "For readers."),
        ("docs/cows.md", "# API"),
        ("docs/hens.md", "# API"),
    ]);
    assert_contains(&site.text("farm/index.html"), "For readers.");
    let list = site.text("farm/guides/index.html");
    assert_contains(
        &list,
        "For contributors. Guides OverviewFor contributors.API (cows)API (hens)",
    );
}

#[test]
fn choosers_become_tabs_with_any_content() {
    let tab = |id: &str, label: &str, inner: &str| {
        format!("<figure data-tab=\"{id}\"><figcaption>{label}</figcaption>{inner}</figure>")
    };
    let row = |tabs: &[String]| format!("<div class=\"tabs\">{}</div>", tabs.concat());
    let text = "{{< chooser language \"typescript,go\" >}}\n\
        {{% choosable language \"javascript,typescript\" %}}\nUse *npm*.\n{{% /choosable %}}\n\n\
        {{% choosable language go %}}\n\
        {{< chooser os \"macos,linux\" / >}}\n\
        {{% choosable os macos %}}Brew.{{% /choosable %}} {{% choosable os linux %}}Apt.{{% /choosable %}}\n\
        {{% /choosable %}}\n{{< /chooser >}}\nAfter.";
    let systems =
        row(&[tab("macos", "macOS", "<p>Brew.</p>"), tab("linux", "Linux", "<p>Apt.</p>")]);
    let languages =
        [tab("typescript", "TypeScript", "<p>Use <em>npm</em>.</p>"), tab("go", "Go", &systems)];
    assert_eq!(html(text), row(&languages) + "<p>After.</p>");

    let code = |text: &str| format!("<pre class=\"code\"><code>{text}</code></pre>");
    let both = row(&[tab("go", "Go", &code("a")), tab("python", "Python", &code("b"))]);
    let example = "<!--Start PulumiCodeChooser -->\n```go\na\n```\n\n```python\nb\n```\n<!--End PulumiCodeChooser -->";
    assert_eq!(html(example), both);
    let stray = "- Run:\n  {{< chooser language \"go,python\" >}}\n  {{% choosable language go %}}\n\
        ```\na\n```\n\n    {{% /choosable %}}\n\n    {{% choosable language python %}}\n\n    b\n{{% /choosable %}}";
    assert_eq!(html(stray), format!("<ul><li>Run:</li></ul>{both}"));
    let unclosed = "1. Run:\n\n   {{% choosable language go %}}\n   ```\n   a\n   ```\n   \
        {{% choosable language python %}}\n   ```\n   b\n   ```\n2. Rest.";
    assert_eq!(html(unclosed), format!("<ol><li><p>Run:</p>{both}</li><li><p>Rest.</p></li></ol>"));
}

#[test]
fn notes_and_githubs_markdown_are_understood() {
    for (markdown, wanted) in [
        (
            "{{% notes type=\"warning\" %}}\nHot.\n{{% /notes %}}",
            "<div class=\"callout warning\"><p>Hot.</p></div>",
        ),
        ("-> One\ntwo.", "<div class=\"callout note\"><p>One\ntwo.</p></div>"),
        ("!> No.", "<div class=\"callout danger\"><p>No.</p></div>"),
        ("a\n-> b", "<p>a\n-&gt; b</p>"),
        ("~~old~~ <!-- a\nb --> new", "<p><del>old</del>  new</p>"),
        ("- [x] Done", "<ul><li>☑ Done</li></ul>"),
        ("`{{% notes %}}`", "<p><code>{{% notes %}}</code></p>"),
        (
            "## Import\n## A `b`! {#own}\n## Import",
            "<h2 id=\"import\">Import</h2><h2 id=\"own\">A <code>b</code>!</h2><h2 id=\"import-1\">Import</h2>",
        ),
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
    ] {
        assert_eq!(html(markdown), wanted);
    }
    assert_contains(&html("Hay[^1].\n\n[^1]: Dry grass."), "<sup><a href=\"#note-1\">1</a></sup>");
}

#[test]
fn links_lead_to_guides_headings_pages_tokens_and_the_repository() {
    let cases = [
        ("../_index.md#größe", "farm/index.html#größe"),
        ("../setup.md#Get-a-token", "farm/guides/setup.html#get-a-token"),
        ("../setup.html#old", "farm/guides/setup.html#old"),
        ("../setup", SETUP),
        ("/docs/setup.md", SETUP),
        ("../../setup/", SETUP),
        ("{{< relref \"../setup.md\" >}}", SETUP),
        ("#here", "farm/guides/more/links.html#here"),
        ("farm:barn:Silo", SILO),
        ("farm:Silo#input-height", &format!("{SILO}#input-height")),
        ("#/resources/farm:barn:Silo/inputProperties/lid", &format!("{SILO}#input-lid")),
        ("../../reference/index.html#config-token", "farm/reference/index.html#config-token"),
        ("reference/barn/resource.Silo.html", SILO),
        ("/farm/go/", "farm/go/index.html"),
        ("/registry/packages/farm/setup/", SETUP),
        ("/registry/packages/farm/api-docs/barn/silo/", SILO),
        ("/docs/concepts/stack#a", "https://www.pulumi.com/docs/concepts/stack#a"),
        ("/registry/packages/aws/setup/", "https://www.pulumi.com/registry/packages/aws/setup/"),
        ("../../examples/a%20b.yaml#L2", "https://example.com/r/blob/HEAD/examples/a%20b.yaml#L2"),
    ];
    let links: String = cases.iter().map(|(link, _)| format!("[x]({link})\n")).collect();
    let site = site(&[
        ("provdoc.toml", "repository = 'https://example.com/r.git'\npackages.farm.guides = 'docs'"),
        ("examples/a b.yaml", ""),
        (
            "docs/_index.md",
            "## Größe\nSee <farm:barn:getSilo>, [](setup.md) and {{% ref #/types/farm:barn:Feed %}}.",
        ),
        ("docs/setup.md", "## Get a token\n<a name=\"old\"></a>"),
        ("docs/more/links.md", &format!("## Here\n{links}")),
    ]);
    let found = site.links("farm/guides/more/links.html");
    let start = found.iter().position(|link| link == cases[0].1).unwrap();
    assert_eq!(found[start..][..cases.len()], cases.map(|(_, address)| address));
    assert_contains(&site.text("farm/index.html"), "See getSilo, Setup and Feed.");
    assert_contains(
        site.html("farm/guides/more/links.md"),
        "[x](../../reference/barn/resource.Silo.html)",
    );
}

#[test]
fn what_is_broken_is_a_warning_with_its_line() {
    let guide = "---\r\ntitle: A\r\n---\r\n-> [a](gone.md)\r\n\r\n{{% notes %}}[b](#nowhere){{% /notes %}}\r\n\
        ![c](gone.png)\r\n[d](farm:barn:Sile)\r\n[e](farm:Silo#input-width)\r\n{{< video x >}}\r\n\
        <a href=\"javascript:alert(1)\">f</a>\r\n[g](../provdoc.toml)\r\n```\r\n[code](gone.md)";
    let project = project(&[("docs/setup.md", guide), ("docs/README.md", "\n[a](setup.md#b)")]);
    let mut found = findings(&project);
    found.sort_by_key(|line| (line.split(' ').next().unwrap().len(), line.clone()));
    assert_eq!(
        found,
        [
            "docs/setup.md:4 broken-link",
            "docs/setup.md:6 broken-link",
            "docs/setup.md:7 broken-image",
            "docs/setup.md:8 broken-link",
            "docs/setup.md:9 broken-link",
            "docs/README.md:2 broken-link",
            "docs/setup.md:10 unknown-shortcode",
            "docs/setup.md:11 broken-link",
            "docs/setup.md:12 broken-link",
            "docs/setup.md:13 unclosed-fence",
        ]
    );
    assert_contains(&project.fails(&["build", "--strict"]), "the image `gone.png` is not there");
    let site = Site::build(&project, &[]);
    site.assert_sound();
    assert_contains(&site.text(SETUP), "c d e {{< video x >}} f g");
}

#[test]
fn images_are_copied_and_a_changed_one_is_built_again() {
    let project = project(&[
        (
            "provdoc.toml",
            "languages = []\n[packages.farm]\nguides = 'docs'\nintroduction = 'README.md'",
        ),
        (
            "README.md",
            "# The farm\n<img src=\"art/Map.PNG\" width=\"90\" onerror=\"x\" alt='\"A\"'>",
        ),
        ("art/Map.PNG", "one"),
        ("docs/map.png", "two"),
        ("docs/unused.png", ""),
        (
            "docs/setup.md",
            "[![The *map*](map.png?raw=true)](map.png) ![Web](https://example.com/a.png)",
        ),
    ]);
    let site = Site::build(&project, &["--strict"]);
    site.assert_sound();
    let images = |site: &Site| -> Vec<_> {
        site.0
            .iter()
            .filter(|(path, _)| path.contains("/_images/"))
            .map(|(_, it)| it.clone())
            .collect()
    };
    assert_eq!(images(&site), ["one", "two"]);
    assert_contains(
        site.html("farm/index.html"),
        r#"<img src="guides/_images/Map.png" alt="&quot;A&quot;" width="90">"#,
    );
    assert_contains(
        site.html(SETUP),
        r#".png" alt="The map"></a> <a href="https://example.com/a.png"><span class="web-image">Web</span></a>"#,
    );
    project.write("docs/map.png", "three");
    assert_eq!(images(&Site::build(&project, &[])), ["one", "three"]);
}

#[cfg(unix)]
#[test]
fn nothing_comes_from_outside_the_project() {
    let outer = Project::new();
    outer
        .write("private.png", "private")
        .write("private.md", "private")
        .write("in/.env", "private");
    outer.write_json("in/schemas/farm.json", &farm());
    outer.write("in/provdoc.toml", "languages = []\npackages.farm.guides = 'docs'");
    let absolute = outer.path("private.png");
    let guide = format!(
        "![](../../private.png) ![](link.png) ![](env.png) ![](../.env) ![]({})",
        absolute.display()
    );
    outer.write("in/docs/setup.md", guide);
    for (link, file) in
        [("link.png", "private.png"), ("link.md", "private.md"), ("env.png", "in/.env")]
    {
        std::os::unix::fs::symlink(outer.path(file), outer.path("in/docs").join(link)).unwrap();
    }
    let report = outer.ok(&["check", "--config", "in/provdoc.toml"]).stdout;
    assert_eq!(report.matches("warning[broken-image]").count(), 5, "{report}");
    assert_contains(&report, "link.md was skipped: it leads out of the project");
    outer.ok(&["build", "--config", "in/provdoc.toml"]);
    assert!(
        !outer.files("in/site").values().any(|bytes| String::from_utf8_lossy(bytes)
            .contains("private\n")
            || bytes == b"private")
    );
    assert!(!outer.files("in/site").contains_key("farm/guides/link.html"));
}

#[test]
fn a_wrong_folder_is_reported_at_its_key() {
    let project = project(&[]);
    assert_contains(&project.fails(&["build"]), "provdoc.toml:3");
    project.write("docs/generated/a.md", "[a](gone.md)");
    project.write(
        "provdoc.toml",
        "[packages.farm]\nguides = 'docs'\nexclude-guides = ['generated/*']",
    );
    assert_eq!(findings(&project), ["provdoc.toml:2 no-guides"]);
}

#[test]
fn every_version_has_guides_that_link_within_it() {
    let project = project(&[
        ("provdoc.toml", "languages = []\nlatest = 'release'\npackages.farm.guides = 'docs'"),
        ("docs/index.md", "[Set up](setup.md) ![](a.svg)"),
        ("docs/a.svg", "<svg/>"),
        ("docs/setup.md", "<farm:Silo> <farm:Pen> ![](a.svg)"),
    ]);
    let mut schema = farm();
    schema["version"] = "0.9.0".into();
    project.write_json("schemas/old.json", &schema);
    schema["version"] = Value::Null;
    schema["resources"]["farm:index:Pen"] = serde_json::json!({});
    project.write_json("schemas/next.json", &schema);
    let site = Site::build(&project, &["--strict"]);
    site.assert_sound();
    site.assert_links(SETUP, SILO);
    site.assert_links(SETUP, "farm@unreleased/reference/resource.Pen.html");
    site.assert_links(
        "farm@unreleased/guides/setup.html",
        "farm@unreleased/reference/barn/resource.Silo.html",
    );
    let old = "farm@0.9.0/guides/setup.html";
    site.assert_links("farm@0.9.0/index.html", old);
    site.assert_links(old, "farm@0.9.0/reference/barn/resource.Silo.html");
}

#[test]
fn a_huge_guide_is_split_and_keeps_its_anchors() {
    let section = |n| format!("## Part {n}\n\n{}\n\n", "Words and words. ".repeat(600));
    let huge: String = (0..250).map(section).collect();
    let site = site(&[("docs/setup.md", &huge), ("docs/index.md", "[End](setup.md#part-249)")]);
    assert!(site.has("farm/guides/setup~2.html"));
    site.assert_links("farm/index.html", "farm/guides/setup.html#part-249");
}

#[test]
fn the_example_site_has_guides_and_no_warnings() {
    let (project, config) = (Project::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/provdoc.toml"));
    let site = Site::build(&project, &["--config", config, "-o", "site", "--strict"]);
    site.assert_sound();
    site.assert_links(
        "nimbus/guides/how-to/static-site.html",
        "nimbus/guides/_images/static-site.svg",
    );
}

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg'/>";

#[test]
fn an_image_may_be_for_one_colour_scheme() {
    let guide = "<picture>\n  <source media=\"(prefers-color-scheme: dark)\" srcset=\"d.svg\">\n  \
        <img alt=\"A\" src=\"l.svg\">\n</picture>\n\n![B](d.svg#gh-dark-mode-only) ![C](l.svg#gh-light-mode-only)\n\n\
        <figure><img alt=\"D\" src=\"l.svg\"><figcaption>Plan</figcaption></figure>";
    let site = site(&[("docs/setup.md", guide), ("docs/d.svg", SVG), ("docs/l.svg", SVG)]);
    for wanted in [
        r#"<img src="_images/l.svg" alt="A" class="only-light"><img src="_images/d.svg" alt="A" class="only-dark">"#,
        r#"<img src="_images/d.svg" alt="B" class="only-dark">"#,
        r#"<img src="_images/l.svg" alt="C" class="only-light">"#,
        r#"<figure><img src="_images/l.svg" alt="D"><figcaption>Plan</figcaption></figure>"#,
    ] {
        assert_contains(site.html(SETUP), wanted);
    }
    assert!(!site.text(SETUP).contains('<'));
}

#[test]
fn a_badge_is_a_label_that_leads_where_the_badge_did() {
    let html = html(
        "[![Build](https://img.example/b.svg)](https://ci.example/runs) \
         [![](https://img.example/c.svg)](https://chat.example/join)",
    );
    assert_contains(
        &html,
        r#"<a href="https://ci.example/runs"><span class="web-image">Build</span></a>"#,
    );
    assert_contains(
        &html,
        r#"<a href="https://chat.example/join"><span class="web-image">chat.example</span></a>"#,
    );
    assert!(!html.contains("img.example"), "{html}");

    let guide = "[![](https://img.example/c.svg)](https://chat.example/join) \
        <a href=\"https://ci.example/runs\"><img src=\"https://img.example/b.svg\" alt=\"Build\"></a>";
    assert_contains(
        site(&[("docs/setup.md", guide)]).html("farm/guides/setup.md"),
        "\n[chat.example](https://chat.example/join) [Build](https://ci.example/runs)\n",
    );
}

#[test]
fn a_guide_is_read_as_github_reads_it() {
    let guide = "Open with <!-- first.\n\n## Kept\n\nThen A --> B[^1], in [c](c++.md).\n\n\
        | n |\n|--:|\n| 1 |\n\n[^1]: https://example.com/fridays";
    let site = site(&[("docs/setup.md", guide), ("docs/c++.md", "C.")]);
    assert_contains(&site.text(SETUP), "Open with <!-- first.KeptThen A --> B");
    assert_contains(site.html(SETUP), "<td align=\"right\">1</td>");
    assert_contains(site.html(SETUP), "\">c</a>");
    let markdown = site.html("farm/guides/setup.md");
    assert_contains(markdown, "B[^1]");
    assert_contains(markdown, "\n[^1]: https://example.com/fridays");
}

#[test]
fn numbered_guides_are_in_the_order_of_their_numbers() {
    let site = site(&[("docs/10-step.md", "# Tenth"), ("docs/2-step.md", "# Second")]);
    let list = site.html("farm/guides/index.html");
    assert!(list.find("Second").unwrap() < list.find("Tenth").unwrap());
}

#[test]
fn another_generators_syntax_gets_a_warning() {
    let guide = "{% include a.md %}\n\n!!! note\n\n:::tip\nA\n:::\n\n`{% raw %}` a ::: b\n\n```\n!!! note\n```";
    let wanted = [1, 3, 5].map(|line| format!("docs/setup.md:{line} foreign-syntax"));
    assert_eq!(findings(&project(&[("docs/setup.md", guide)])), wanted);
}

#[test]
fn an_admonition_between_colons_is_a_callout() {
    let guide = ":::warning[Mind]\n    Hot.\n\n    Very.\n:::\n\nAfter.\n\n```\n:::tip\nA\n:::\n```\n\n:::note\nOpen.";
    let site = Site::build(&project(&[("docs/setup.md", guide)]), &[]);
    let html = site.html("farm/guides/setup.html").replace('\n', " ");
    let callout = html.split_once("callout warning").unwrap().1.split_once("</div>").unwrap().0;
    assert_contains(callout, "<p><strong>Mind</strong> Hot.</p>");
    assert_contains(callout, "<p>Very.</p>");
    assert!(!callout.contains("After."));
    assert_contains(&site.text("farm/guides/setup.html"), ":::tip A :::");
    assert_contains(&html, "<p>:::note Open.</p>");
}
