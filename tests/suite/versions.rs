//! Several versions of one package in a site.

use serde_json::{Value, json};

use crate::pages::farm;
use crate::site::Site;
use crate::support::{Project, assert_contains};

fn release(version: &str, change: impl FnOnce(&mut Value)) -> Value {
    let mut schema = farm();
    schema["version"] = version.into();
    change(&mut schema);
    schema
}

fn add_width(schema: &mut Value) {
    schema["resources"]["farm:barn:Silo"]["inputProperties"]["width"] = json!({"type": "number"});
}

/// 1.9.0, then 1.10.0 with a new property, then 2.0.0 with a new resource and a removed property.
fn project() -> Project {
    let project = Project::new();
    project.write_json("schemas/a.json", &release("1.10.0", add_width));
    project.write_json("schemas/b.json", &release("1.9.0", |_| {}));
    let newest = release("2.0.0", |schema| {
        add_width(schema);
        schema["resources"]["farm:barn:Gate"] =
            json!({"inputProperties": {"open": {"type": "boolean"}}});
        schema["resources"]["farm:barn:Silo"]["inputProperties"]
            .as_object_mut()
            .unwrap()
            .remove("lid");
    });
    project.write_json("schemas/c.json", &newest);
    project
}

#[test]
fn the_newest_stable_version_has_the_plain_address() {
    let project = project();
    let site =
        Site::build(project.write_json("schemas/d.json", &release("3.0.0-rc.1", |_| {})), &[]);
    site.assert_sound();
    assert_contains(&site.text("farm/index.html"), "Versionv2.0.0");
    site.assert_links("farm@2.0.0/index.html", "farm/index.html");
    assert!(!site.has("farm@2.0.0/go/index.html"));
    for older in ["farm@1.9.0", "farm@1.10.0", "farm@3.0.0-rc.1"] {
        assert_contains(
            &site.text(&format!("{older}/go/barn/Silo.html")),
            "not the latest version",
        );
        assert!(!site.has(&format!("{older}/go/barn/SiloOutput.Feeds.html")));
        assert!(site.has(&format!("{older}/_search/index.js")));
    }
}

#[test]
fn every_view_says_when_something_was_added() {
    let site = Site::build(&project(), &[]);
    let kotlin = "farm/kotlin/com.pulumi.farm.barn.kotlin";
    for page in [
        "farm/reference/barn/resource.Gate.html",
        "farm/go/barn/Gate.html",
        &format!("{kotlin}/-gate/index.html"),
    ] {
        assert_contains(&site.text(page), "added in v2.0.0");
    }
    let silo = site.text("farm/reference/barn/resource.Silo.html");
    assert_contains(&silo, "width number added in v1.10.0");
    assert_eq!(silo.matches("added in").count(), 1);
    assert_contains(&site.text("farm/go/barn/SiloArgs.html"), "// Added in v1.10.0. Width");
    assert_contains(&site.text(&format!("{kotlin}/-silo-args/width.html")), "added in v1.10.0");
}

#[test]
fn the_changes_page_puts_breaking_changes_first_and_links_each() {
    let site = Site::build(&project(), &[]);
    let text = site.text("farm/changes.html");
    assert_contains(&text, "Changes from v1.10.0 to v2.0.0");
    assert_contains(&text, "Breaking changes barn.Silo removed lid input of type");
    assert_contains(&text, "New barn.Gate added resource");
    site.assert_links(
        "farm/changes.html",
        "farm@1.10.0/reference/barn/resource.Silo.html#input-lid",
    );
    site.assert_links("farm/changes.html", "farm/reference/barn/resource.Gate.html");
    assert_contains(&site.text("farm@1.9.0/changes.html"), "No version of farm came before v1.9.0");
    site.assert_links("farm@2.0.0/changes.html", "farm/changes.html");
}

#[test]
fn versions_without_pages_still_count_for_added_in() {
    let project = project();
    let site = Site::build(project.write("provdoc.toml", "max-versions = 1"), &[]);
    site.assert_sound();
    assert!(!site.has("farm@1.10.0/index.html"));
    assert_contains(&site.text("farm/reference/barn/resource.Silo.html"), "added in v1.10.0");
    let site = Site::build(project.write("provdoc.toml", "max-versions = 2"), &[]);
    assert_eq!(
        [site.has("farm@1.10.0/index.html"), site.has("farm@1.9.0/index.html")],
        [true, false]
    );
}

#[test]
fn a_release_rewrites_only_the_pages_that_name_the_version() {
    let [before, after] = ["1.0.0", "1.0.1"].map(|version| {
        Site::build(&Project::with_schema(&release(version, |_| {})), &["--lang", "go,kotlin"])
    });
    let changed: Vec<_> = before
        .pages()
        .filter(|page| after.0.get(*page).is_some_and(|new| new != before.html(page)))
        .collect();
    let fronts = ["go/barn/", "go/config/", "go/", "", "kotlin/", "reference/"]
        .map(|folder| format!("farm/{folder}index.html"));
    assert_eq!(changed, [&fronts[..], &["index.html".into()]].concat());
}
