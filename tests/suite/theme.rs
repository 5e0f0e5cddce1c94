//! A user's theme, laid over the default one.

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
fn an_unchanged_script_of_an_earlier_release_yields_to_the_current_one() {
    let project = Project::with_schema(&farm());
    let former = include_str!("former-jump.js.txt");
    let script = |site: Site| site.0.into_iter().find(|(path, _)| path.ends_with(".js")).unwrap().1;
    let themed = |text: &str| {
        project.write("look/scripts/32-jump.js", text);
        script(Site::build(&project, &["--theme", "look", "--lang", "none"]))
    };
    let current = script(Site::build(&project, &["--lang", "none"]));
    assert_contains(&current, "function openJump");
    assert!(themed(former) == current);
    assert!(themed(&former.replace('\n', "\r\n")) == current);
    assert_contains(&themed(&former.replace("= 60", "= 99")), "JUMP_HITS = 99");
}
