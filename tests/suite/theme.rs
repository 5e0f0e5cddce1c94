//! A user's theme, laid over the default one.

use regex::Regex;

use crate::pages::farm;
use crate::site::Site;
use crate::support::{Project, assert_contains};

fn stylesheet(site: &Site) -> &str {
    site.0.keys().find(|path| path.ends_with(".css")).unwrap()
}

#[test]
fn a_theme_replaces_what_it_has_and_inherits_the_rest() {
    let project = Project::with_schema(&farm());
    let plain = Site::build(&project, &[]);
    let template = "\u{feff}{% extends \"base.html\" %}\r\n{% block content %}Welcome to {{ site.title }}{% endblock %}\r\n";
    project.write("look/templates/index.html", template);
    project
        .write("look/styles/custom.css", ":root { --bar: teal; }")
        .write("look/assets/font.woff2", "font");
    let site = Site::build(&project, &["--theme", "look"]);
    site.assert_sound();
    assert_contains(&site.text("index.html"), "Welcome to API reference");
    assert_eq!(site.text("farm/index.html"), plain.text("farm/index.html"));
    assert_eq!(
        site.html(stylesheet(&site)),
        format!("{}\n:root {{ --bar: teal; }}", plain.html(stylesheet(&plain)))
    );
    assert_ne!(stylesheet(&site), stylesheet(&plain));
    assert_eq!(site.html("_assets/font.woff2"), "font");
}

#[test]
fn the_written_out_theme_gives_the_default_site() {
    // A user's templates run for every page and the default ones fill in stencils, so this compares the two.
    let project = Project::with_schema(&farm());
    for (name, bytes) in project.files(concat!(env!("CARGO_MANIFEST_DIR"), "/schemas")) {
        project.write(&format!("schemas/{name}"), bytes);
    }
    let odd = serde_json::json!({"properties": {"<&\"'\u{0}1\u{0}>": {"type": "string"}}, "isOverlay": true});
    project.write_json(
        "schemas/odd.json",
        &serde_json::json!({"name": "odd", "resources": {"odd:index:<A&>": odd}}),
    );
    project.write("provdoc.toml", "base-url = 'https://example.com/'");
    project.ok(&["theme", "look"]);
    for (name, text) in project.files("look/templates") {
        project.write(&format!("look/templates/{name}"), [b"{# mine #}\n", &text[..]].concat());
    }
    let [mut default, mut own] =
        [&[][..], &["--theme", "look"]].map(|it| Site::build(&project, it).0);
    // It has a fingerprint of the theme.
    assert_ne!(default.remove(".provdoc/manifest"), own.remove(".provdoc/manifest"));
    assert!(default == own);
}

#[test]
fn a_faulty_template_is_named_with_its_line_and_spares_the_site() {
    let project = Project::with_schema(&farm());
    project.ok(&["build"]);
    let before = project.files("site");
    for (template, place) in
        [("<p>\n\n  {{ page.nope }}", "symbol.html:3:"), ("<p>\n{% if %}", "symbol.html:2:")]
    {
        project.write("look/templates/go/symbol.html", template);
        let message = project.fails(&["build", "--theme", "look"]).replace('\\', "/");
        assert_contains(&message, &format!("look/templates/go/{place}"));
        assert!(project.files("site") == before);
    }
}

#[test]
fn a_folder_that_is_no_theme_is_refused() {
    let project = Project::with_schema(&farm());
    assert_contains(&project.fails(&["build", "--theme", "look"]), "look");
    project.write("look/base.html", "");
    assert_contains(&project.fails(&["build", "--theme", "look"]), "has no files in templates");
}

#[test]
fn a_languages_own_template_wins_over_its_layouts() {
    let project = Project::with_schema(&farm());
    let saying = |parent: &str, words: &str| {
        format!("{{% extends \"{parent}\" %}}{{% block content %}}{words}{{% endblock %}}")
    };
    project.write("look/templates/kotlin/namespace.html", saying("base.html", "Kotlin alone"));
    project.write("look/templates/class/namespace.html", saying("base.html", "Any class layout"));
    project.write("look/templates/package/summary.html", saying("base.html", "Any package layout"));
    // The theme has no `go/symbol.html`, yet may build on it.
    project.write("look/templates/changes.html", saying("go/symbol.html", "Changes"));
    let site = Site::build(&project, &["--theme", "look"]);
    assert_contains(
        &site.text("farm/kotlin/com.pulumi.farm.barn.kotlin/index.html"),
        "Kotlin alone",
    );
    assert_contains(&site.text("farm/java/com.pulumi.farm.barn/index.html"), "Any class layout");
    assert_contains(&site.text("farm/go/barn/summary.html"), "Any package layout");
}

#[test]
fn a_theme_adds_scripts_and_replaces_none() {
    let project = Project::with_schema(&farm());
    project.ok(&["theme", "look"]);
    assert!(!project.path("look/scripts").exists());
    project.write("look/scripts/50-mine.js", "first();").write("look/scripts/main.js", "second();");
    let site = Site::build(&project, &["--theme", "look", "--lang", "none"]);
    let script = site.0.keys().find(|path| path.starts_with("_assets/") && path.ends_with(".js"));
    let (default, added) = site.html(script.unwrap()).split_once("first();\n").unwrap();
    assert_contains(default, "function addSidebar");
    assert!(added.starts_with("second();"));

    project.write("look/scripts/32-jump.js", "").write("look/scripts/90-start.js", "");
    let message = project.fails(&["build", "--theme", "look"]);
    assert_contains(&message, "cannot replace: scripts/32-jump.js, scripts/90-start.js\n");
    assert_contains(&message, "delete them");
}

#[test]
fn hooks_add_to_the_head_and_the_foot_of_every_page() {
    let project = Project::with_schema(&farm());
    project.write("provdoc.toml", "title = 'A & B'").write("look/assets/print.css", "");
    let head = r#"<link rel="stylesheet" href="{{ page.root }}_assets/print.css">"#;
    let footer = r#"{{ site.title | lower }}, {{ (page.view or "home") | upper }}"#;
    project.write("look/templates/hooks/head.html", head);
    project.write("look/templates/hooks/footer.html", footer);
    let site = Site::build(&project, &["--theme", "look", "--lang", "go"]);
    site.assert_sound();
    for (page, root, view) in [
        ("index.html", "", "HOME"),
        ("farm/go/index.html", "../../", "GO"),
        ("farm/reference/index.html", "../../", "REFERENCE"),
        ("farm/go/barn/summary.html", "../../../", "GO"),
    ] {
        let (head, body) = site.html(page).split_once("<body>").unwrap();
        assert_contains(head, &format!("href=\"{root}_assets/print.css\""));
        assert_contains(body, &format!(">a &amp; b, {view}</footer>"));
    }

    project.write("look/templates/hooks/footer.html", "\n{{ page.title }}");
    let message = project.fails(&["build", "--theme", "look"]).replace('\\', "/");
    assert_contains(&message, "look/templates/hooks/footer.html:2:");
}

/// The linker refuses a circle among files, so every test that builds a site would fail with one.
#[test]
fn the_folders_of_scripts_form_no_circle_and_no_module_is_unused() {
    let order = "site ui search content views anchors finder sidebar versions keys.js main.js";
    let rank = |path: &str| {
        let folder = path.split('/').next().unwrap();
        order
            .split(' ')
            .position(|name| name == folder)
            .unwrap_or_else(|| panic!("{path} has no place"))
    };
    let site = Site::build(&Project::with_schema(&farm()), &["--lang", "none"]);
    let script = site.0.keys().find(|path| path.starts_with("_assets/") && path.ends_with(".js"));
    let script = site.html(script.unwrap());
    // This finds imports of types too.
    let import = Regex::new(r#"from "\.\./([^"]+)""#).unwrap();
    let mut modules =
        Project::new().files(std::path::absolute("themes/scripts").unwrap().to_str().unwrap());
    modules.retain(|path, _| path.ends_with(".js"));
    assert!(modules.contains_key("main.js"));
    for (path, bytes) in modules {
        assert!(script.contains(&format!("$modules[{path:?}] = ")), "nothing imports {path}");
        for imported in import.captures_iter(str::from_utf8(&bytes).unwrap()) {
            assert!(rank(&imported[1]) < rank(&path), "{path} imports {}", &imported[1]);
        }
    }
}
