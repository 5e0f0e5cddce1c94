//! Names from a package that was not imported are marked as guesses.

use regex::Regex;
use serde_json::json;

use crate::site::Site;
use crate::support::{Project, assert_contains};

fn project() -> Project {
    let door = json!({"$ref": "/farm/v1.0.0/schema.json#/types/farm:barn%2FDoor:Door"});
    let inputs = json!({"door": door, "lock": {"$ref": "#/types/zoo:index:Lock"}});
    let project = Project::with_schema(&json!({
        "name": "zoo",
        "resources": {"zoo:index:Cage": {"inputProperties": inputs, "requiredInputs": ["door"]}},
        "types": {"zoo:index:Lock": {"type": "object", "properties": {"key": {"type": "string"}}}},
    }));
    project.write_json(
        "farm.json",
        &json!({
            "name": "farm",
            "version": "1.0.0",
            "meta": {"moduleFormat": "(.*)(?:/[^/]*)"},
            "types": {"farm:barn/Door:Door": {"type": "object", "properties": {"a": {"type": "string"}}}},
        }),
    );
    project
}

/// The different texts that are marked in one view.
fn marked(site: &Site, view: &str) -> Vec<String> {
    let mark = Regex::new(r#"class="guessed"[^>]* title="[^"]+"[^>]*>([^<]*)<"#).unwrap();
    let mut names = Vec::new();
    for page in site.pages().filter(|page| page.starts_with(&format!("zoo/{view}/"))) {
        names.extend(mark.captures_iter(site.html(page)).map(|name| name[1].to_owned()));
    }
    names.sort();
    names.dedup();
    names
}

#[test]
fn each_language_marks_the_absent_packages_names_and_no_others() {
    let site = Site::build(&project(), &[]);
    site.assert_sound();
    assert_eq!(marked(&site, "typescript"), ["pulumiFarm.types.input.barn.DoorArgs"]);
    assert_eq!(marked(&site, "python"), ["pulumi_farm.barn.DoorArgs"]);
    assert_eq!(marked(&site, "go"), ["DoorInput"]);
    assert_eq!(marked(&site, "csharp"), ["DoorArgs"]);
    assert_eq!(marked(&site, "java"), ["DoorArgs"]);
    // Its generator writes `String`, whatever the other schema says.
    assert_eq!(marked(&site, "kotlin"), [""; 0]);

    let all: String = site.pages().map(|page| site.text(page)).collect();
    assert_contains(&all, "door: pulumi.Input<pulumiFarm.types.input.barn.DoorArgs>");
    assert_contains(&all, "&barn.DoorArgs{ /* guessed name */ }");
    assert_contains(&all, "DoorArgs() /* guessed name */");
    assert_contains(&all, "DoorArgs.builder()/* guessed name */");
}

#[test]
fn nothing_is_a_guess_once_the_package_is_imported() {
    let site = Site::build(&project(), &["--import", "farm.json"]);
    assert_eq!(site.pages().find(|page| site.html(page).contains("guessed")), None);
}
