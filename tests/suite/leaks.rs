//! What must never be published. Each test plants a marker, and searches the whole site for it.
#![cfg(unix)]

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::charts;
use crate::config::{git, release};
use crate::operators::crd_of;
use crate::support::{Project, Run, assert_contains};

const MARKER: &str = "hushmarker";
const BUILD: [&str; 3] = ["build", "--config", "in/provdoc.toml"];
const DOCS: &str = "[packages.pail]\nguides = 'docs'\nexamples = 'examples'\n";
const SAMPLES: &str = "[packages.crds]\nexamples = 'samples'\n";
const SECRET: &str = "apiVersion: v1\nkind: Secret\nstringData:\n  token: hushmarker\n";
const ACTIVE_SVG: &str =
    "<svg xmlns='http://www.w3.org/2000/svg'>\n<script>hushmarker()</script></svg>";

/// A Terraform provider's project in the folder `in`, so that there is an outside.
fn provider(config: &str) -> Project {
    let project = Project::new();
    let resources = json!({"pail_bucket": {}, "pail_lid": {}, "pail_mop": {}, "pail_tap": {}});
    let schemas = json!({"registry.terraform.io/acme/pail": {"resource_schemas": resources}});
    let schema = json!({"format_version": "1.0", "provider_schemas": schemas});
    project.write_json("in/schemas/pail.json", &schema).write("in/provdoc.toml", config);
    project.write("in/docs/guides/setup.md", "Set up.");
    project.write("in/examples/resources/pail_bucket/resource.tf", "# shownexample");
    project
}

/// The same for the kind `Lamp`.
fn operator(config: &str) -> Project {
    let project = Project::new();
    project.write_json("in/schemas/lamp.json", &crd_of("Lamp"));
    project.write("in/provdoc.toml", format!("languages = []\n{config}"));
    project
}

fn lamp(note: &str) -> String {
    let spec = &crd_of("Lamp")["spec"];
    let group = spec["group"].as_str().unwrap();
    format!("apiVersion: {group}/v1\nkind: Lamp\nmetadata:\n  name: {note}\n")
}

/// Makes `path` a link to another path of the project.
fn link(project: &Project, path: &str, target: &str) {
    std::fs::create_dir_all(project.path(path).parent().unwrap()).unwrap();
    let up = "../".repeat(path.matches('/').count());
    symlink(format!("{up}{target}"), project.path(path)).unwrap();
}

/// The files of the site that have a word in their names or their bytes, in any case.
fn files_with(project: &Project, word: &str) -> Vec<String> {
    let mut files = project.files("in/site");
    files.retain(|path, bytes| {
        format!("{path}{}", crate::site::readable(path, bytes)).to_lowercase().contains(word)
    });
    files.into_keys().collect()
}

#[track_caller]
fn assert_shown_without_marker(project: &Project, shown: &[&str]) {
    assert_eq!(files_with(project, MARKER), [""; 0]);
    for word in shown {
        assert!(!files_with(project, word).is_empty(), "{word} is not in the site");
    }
}

#[test]
fn pages_examples_and_images_are_not_read_through_links_out_of_the_project() {
    let project = provider(DOCS);
    project.write("out/secret.md", MARKER).write("out/secret.png", MARKER);
    project.write("in/docs/guides/setup.md", "![](map.png) ![](art/secret.png)");
    let paths = [
        "docs/index.md",
        "docs/guides/faq.md",
        "docs/resources/bucket.md",
        "examples/resources/pail_bucket/import.sh",
        "examples/provider/provider.tf",
    ];
    for path in paths {
        link(&project, &format!("in/{path}"), "out/secret.md");
    }
    link(&project, "in/docs/guides/map.png", "out/secret.png");
    link(&project, "in/docs/guides/art", "out");
    project.ok(&BUILD);
    assert_shown_without_marker(&project, &["shownexample"]);

    let report = project.ok(&["check", "--config", "in/provdoc.toml"]).stdout;
    for path in paths.into_iter().chain(["docs/guides/art"]) {
        let warning = format!("in/{path} was skipped: it leads out of the project");
        assert_eq!(report.matches(&warning).count(), 1, "{path}: {report}");
    }
    assert_eq!(report.matches("warning[broken-image]").count(), 2, "{report}");
}

#[test]
fn links_do_not_reach_the_projects_own_secrets() {
    let project = provider(DOCS);
    project.write("in/.git/config", MARKER).write("in/.env", MARKER);
    link(&project, "in/docs/guides/a.md", "in/.git/config");
    link(&project, "in/docs/guides/b.md", "in/.env");
    let said = project.ok(&BUILD).stderr;
    assert_contains(&said, "a.md was skipped: it leads into `.git`");
    assert_contains(&said, "b.md was skipped: it leads to a hidden file");
    assert_shown_without_marker(&project, &["set up."]);
}

#[test]
fn links_within_the_project_and_paths_named_outside_it_are_read() {
    let keys = "logo = '../brand/logo.png'\ntheme = '../brand'\n[packages.pail]\nguides = '../manual'\n\
                introduction = 'intro.md'\nexamples = 'examples'";
    let project = provider(keys);
    project.write("brand/logo.png", "shownlogo").write("brand/assets/a.txt", "shownasset");
    project.write("manual/old/a.txt", "shownguide").write("in/.github/a.md", "shownintro");
    project.write("in/scripts/a.sh", "shownimport");
    link(&project, "manual/guides/a.md", "manual/old/a.txt");
    link(&project, "in/intro.md", "in/.github/a.md");
    link(&project, "in/examples/resources/pail_bucket/import.sh", "in/scripts/a.sh");
    assert_contains(&project.ok(&BUILD).stderr, "with 0 warnings");
    let shown = ["shownlogo", "shownasset", "shownguide", "shownintro", "shownimport"];
    assert_shown_without_marker(&project, &shown);
}

#[test]
fn a_named_path_that_is_a_link_out_of_the_project_is_refused() {
    for (keys, path, target) in [
        ("logo = 'logo.png'", "in/logo.png", "out/assets/a.png"),
        ("logo = 'art/a.png'", "in/art", "out/assets"),
        ("logo = '../beside/logo.png'", "beside/logo.png", "out/assets/a.png"),
        ("theme = 'theme'", "in/theme", "out"),
        ("theme = 'theme'", "in/theme/assets", "out/assets"),
        ("theme = 'theme'", "in/theme/assets/a.png", "out/assets/a.png"),
        ("packages.pail.introduction = 'intro.md'", "in/intro.md", "out/index.md"),
        ("packages.pail.guides = 'manual'", "in/manual", "out"),
        ("packages.pail.examples = 'code'", "in/code", "out"),
    ] {
        let project = provider(keys);
        for secret in ["assets/a.png", "index.md", "provider/provider.tf"] {
            project.write(&format!("out/{secret}"), MARKER);
        }
        link(&project, path, target);
        assert_contains(&project.fails(&BUILD), "it leads out of the project");
        assert_shown_without_marker(&project, &[]);
    }
}

#[test]
fn samples_and_crds_are_not_read_through_links_out_of_the_project() {
    let project = operator(SAMPLES);
    project.write("in/samples/a.yaml", lamp("shownsample")).write("out/b.yaml", lamp(MARKER));
    project.write_json("out/crd.json", &crd_of("Hushmarker"));
    link(&project, "in/samples/b.yaml", "out/b.yaml");
    link(&project, "in/schemas/more.json", "out/crd.json");
    assert_contains(&project.ok(&BUILD).stderr, "with 2 warnings");
    assert_shown_without_marker(&project, &["shownsample"]);
}

#[test]
fn helm_is_given_no_file_from_outside_the_project() {
    let project = charts::project("in/chart");
    project.write("in/provdoc.toml", "sources = ['chart']\nlanguages = []");
    project.write_json("in/chart/crds/fan.json", &crd_of("Fan")).write("out/kind", "Hushmarker");
    std::fs::remove_file(project.path("in/chart/values.txt")).unwrap();
    link(&project, "in/chart/values.txt", "out/kind");
    let said = Run::of(&mut charts::with_helm(&project, &BUILD)).stderr;
    assert_contains(&said, "in/chart/values.txt was skipped: it leads out of the project");
    assert_shown_without_marker(&project, &["fan"]);
}

#[test]
fn an_examples_folder_yields_only_examples() {
    let project = provider(DOCS);
    for path in [
        "provider/credentials.sh",
        "provider/backend.hcl",
        "provider/import-token.sh",
        "provider/terraform.tfvars",
        "resources/pail_bucket/run.sh",
        "resources/pail_bucket/import.hcl",
    ] {
        project.write(&format!("in/examples/{path}"), MARKER);
    }
    project.write("in/examples/resources/pail_bucket/import.sh", "shownscript");
    project.write("in/examples/resources/pail_bucket/import-by-identity.tf", "# shownblock");
    project.ok(&BUILD);
    assert_shown_without_marker(&project, &["shownexample", "shownscript", "shownblock"]);
}

#[test]
fn what_git_ignores_in_an_examples_folder_is_left_out() {
    let project = provider(DOCS);
    git(&project, &["init"]);
    project.write("in/examples/provider/added.local.tf", "# shownadded");
    release(&project, "v1.0.0");
    // That the folder itself is ignored hides nothing in it.
    project.write(".gitignore", "examples/\n*.local.tf\n!kept.local.tf\n");
    project.write(".git/info/exclude", "mine.tf\n");
    project.write("in/examples/.gitignore", "/resources/pail_lid/\r\n");
    project.write("in/examples/provider/kept.local.tf", "# shownkept");
    for path in ["provider/a.local.tf", "provider/mine.tf", "resources/pail_lid/resource.tf"] {
        project.write(&format!("in/examples/{path}"), format!("# {MARKER} {path}"));
    }
    link(&project, "in/examples/provider/linked.tf", "in/examples/provider/a.local.tf");
    project.ok(&BUILD);
    assert_shown_without_marker(&project, &["shownexample", "shownadded", "shownkept"]);

    let project = operator(SAMPLES);
    project.write("in/.gitignore", "*.local.yaml").write("in/samples/a.local.yaml", lamp(MARKER));
    project.write("in/samples/a.yaml", lamp("shownsample")).ok(&BUILD);
    assert_shown_without_marker(&project, &["shownsample"]);
}

#[test]
fn excluded_pages_and_drafts_stay_out_of_guides_and_of_the_reference() {
    for settings in [
        "---\ndraft: true\n---",
        "---\ndraft: yes\n---",
        "---\ntitle: Pail: later\ndraft: true # later\n---",
        "---\ntitle: [broken\nand more\ndraft: true\n---",
        "---\rdraft: true\r---",
        "---\ndraft: true",
    ] {
        let keys = "exclude-guides = ['resources/lid.md']\nintroduction = 'intro.md'";
        let project = provider(&format!("{DOCS}{keys}"));
        for path in ["intro.md", "docs/index.md", "docs/guides/a.md", "docs/resources/bucket.md"] {
            project.write(&format!("in/{path}"), format!("{settings}\n\n{MARKER}\n"));
        }
        project.write("in/docs/resources/lid.md", MARKER);
        project.write("in/docs/resources/mop.md", "---\ndraft: no\n---\nshownpage").ok(&BUILD);
        assert_shown_without_marker(&project, &["shownpage", "pail_lid"]);
    }
    let project = provider(&format!("{DOCS}exclude-guides = ['index.md']"));
    project.write("in/docs/index.md", MARKER).ok(&BUILD);
    assert_shown_without_marker(&project, &["set up."]);
}

#[test]
fn no_neighbour_of_a_sample_comes_with_it() {
    let sample = lamp("shownsample");
    let both = format!("{SECRET}---\n{sample}---\n{SECRET}");
    for text in [
        both.replace('\n', "\r"),
        both.replace('\n', "\r\n"),
        both.replace("\n---\n", "\r---\r"),
        both.replace('\n', "\u{85}"),
        format!("{sample}# next\u{2028}---\u{2028}{}", SECRET.replace('\n', "\u{2028}")),
        format!("\u{feff}{SECRET}\u{feff}---\n{sample}\u{feff}---\n{SECRET}"),
        format!("{SECRET}...\n{sample}--- # next\n{SECRET}"),
    ] {
        let project = operator(SAMPLES);
        project.write("in/samples/a.yaml", text).ok(&BUILD);
        assert_shown_without_marker(&project, &["shownsample"]);
    }
    for separator in ["", "\n", "# ---\n", "    ---\n"] {
        let project = operator(SAMPLES);
        project.write("in/samples/a.yaml", format!("{SECRET}{separator}{sample}"));
        assert_contains(&project.ok(&BUILD).stderr, "it holds objects of two kinds");
        assert_shown_without_marker(&project, &["lamp"]);
    }
}

#[test]
fn an_svg_that_could_run_a_script_is_refused_and_others_are_copied_unchanged() {
    let diagram = "<svg xmlns='http://www.w3.org/2000/svg'><foreignObject>\r\n\
                   <p xmlns='http://www.w3.org/1999/xhtml'>A  label</p></foreignObject></svg>";
    let project = provider(DOCS);
    project.write("in/docs/guides/setup.md", "![](a.svg) [b](b.SVG) ![](c.png) ![](flow.svg)");
    project.write("in/docs/guides/a.svg", ACTIVE_SVG).write("in/docs/guides/b.SVG", ACTIVE_SVG);
    link(&project, "in/docs/guides/c.png", "in/docs/guides/a.svg");
    let said = project.write("in/docs/guides/flow.svg", diagram).ok(&BUILD).stderr;
    assert_contains(&said, "could run a script, through `<script>`, on its line 2");
    assert_shown_without_marker(&project, &[]);
    assert_eq!(project.read("in/site/pail/guides/_images/flow.svg"), diagram);

    for (keys, path) in [("logo = 'a.svg'", "in/a.svg"), ("theme = 't'", "in/t/assets/a.svg")] {
        let project = provider(keys);
        assert_contains(&project.write(path, ACTIVE_SVG).fails(&BUILD), &format!("{path}:2:"));
        assert_shown_without_marker(&project, &[]);
    }
}

#[test]
fn text_that_would_be_garbled_is_refused_at_its_place() {
    for path in
        ["provdoc.toml", "docs/guides/a.md", "docs/resources/lid.md", "examples/provider/a.tf"]
    {
        // A stray byte, Windows-1251, Shift JIS, and UTF-16 without its mark.
        for bytes in [&b"\x92"[..], b"\xcf\xf0\xe8", b"\x93\xfa\x96\x7b", b"\0a\0b"] {
            let project = provider(DOCS);
            project.write(&format!("in/{path}"), [b"# One\r\n# ", bytes].concat());
            let error = project.fails(&BUILD);
            assert_contains(&error, &format!("in/{path}:2:3"));
            assert_contains(&error, "iconv");
        }
    }
}

#[test]
fn a_page_past_a_limit_is_refused() {
    let list = |depth| (0..depth).map(|level| "  ".repeat(level) + "- a\n").collect::<String>();
    for path in ["in/docs/guides/a.md", "in/docs/resources/lid.md"] {
        let project = provider(DOCS);
        project.write(path, list(127)).ok(&BUILD);
        let error = project.write(path, format!("<div>\n{}", list(200))).fails(&BUILD);
        assert_contains(&error, "nested more than 127 levels deep");
        assert_contains(&error, &format!("{path}:129:"));
        let commented: String =
            list(200).lines().map(|line| format!("<!-- c -->{line}\n")).collect();
        assert_contains(&project.write(path, commented).fails(&BUILD), &format!("{path}:128:"));
        assert_contains(&project.write(path, ">".repeat(2000)).fails(&BUILD), "127 levels");

        std::fs::File::create(project.path(path)).unwrap().set_len(300 << 20).unwrap();
        assert_contains(&project.fails(&BUILD), &format!("{path} holds more than 16 MiB"));
    }
}
