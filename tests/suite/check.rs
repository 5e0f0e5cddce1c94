//! `provdoc check`, and how diagnostics read.

use serde_json::{Value, json};

use crate::support::{Project, assert_contains};

const FLAWED: &str = r##"name: shop
version: 1.0.0
resources:
  shop:index:Cart:
    description: "See {{% ref #/types/shop:index:Item %}} and {{% ref #/types/shop:index:Gone %}}."
    inputProperties:
      item:
        $ref: "#/types/shop:index:Iten"
types:
  shop:index:Item:
    type: object
    properties:
      price:
        type: number
        description: "```go\nnever closed"
"##;

fn flawed() -> Project {
    let project = Project::new();
    project.write("schemas/shop.yaml", FLAWED);
    project
}

fn report(project: &Project) -> Value {
    serde_json::from_str(&project.run(&["check", "--format", "json"]).stdout).unwrap()
}

fn with_dangling_refs(count: usize, padding: &str) -> Value {
    let property = |n| (format!("p{n}"), json!({"$ref": format!("#/types/a:index:Gone{n}")}));
    let properties: serde_json::Map<_, _> = (0..count).map(property).collect();
    json!({"name": "a", "description": padding, "resources": {"a:index:R": {"properties": properties}}})
}

#[test]
fn a_warning_shows_its_line_and_a_hint() {
    let text = flawed().ok(&["check"]).stdout;
    assert_contains(
        &text,
        r##"warning[dangling-ref]: the package `shop` has no `shop:index:Iten`
 --> schemas/shop.yaml:8:9
  |
8 |         $ref: "#/types/shop:index:Iten"
  |         ^^^^
  |
  = help: did you mean `shop:index:Item`?
"##,
    );
    assert_contains(
        &text,
        "shop@1.0.0, from schemas/shop.yaml\n  resources  1 of 1 described 100%",
    );
    assert!(text.ends_with("0 errors, 3 warnings\n"), "{text}");
}

#[test]
fn only_strict_makes_warnings_fatal_and_nothing_is_built() {
    let project = flawed();
    project.ok(&["check"]);
    project.fails(&["check", "--strict"]);
    assert_eq!(project.files(".").len(), 1);
    project.write("schemas/shop.yaml", "name: shop\nresources: {}\n").ok(&["check", "--strict"]);
}

#[test]
fn json_has_places_and_coverage() {
    let report = report(&flawed());
    let brief = |found: &Value| json!([found["code"], found["line"], found["column"]]);
    let found: Vec<_> = report["diagnostics"].as_array().unwrap().iter().map(brief).collect();
    assert_eq!(
        json!(found),
        json!([["dangling-ref", 8, 9], ["unresolved-mention", 5, 5], ["unclosed-fence", 15, 9]])
    );
    let coverage = &report["coverage"][0];
    assert_eq!(coverage["properties"], json!({"described": 1, "total": 2}));
    assert_eq!(coverage["undescribed"], json!(["shop:index:Cart.item", "shop:index:Item"]));
}

#[test]
fn an_error_comes_in_the_format_that_was_asked_for() {
    let project = Project::new();
    project.write("schemas/schema.json", "{\n  \"name\": \"a\",,\n}");
    let found = &report(&project)["diagnostics"][0];
    assert_eq!(json!([found["severity"], found["line"], found["column"]]), json!(["error", 2, 15]));
    let run = project.run(&["check", "--format", "github"]);
    assert_eq!(run.status, Some(1));
    assert_contains(&run.stdout, "::error file=schemas/schema.json,line=2,col=15,title=syntax::");
}

#[test]
fn text_from_a_schema_commands_neither_a_terminal_nor_github() {
    let reference = "#/types/a:index:\u{1b}[2J\u{9b}\u{202e}\n::error::forged";
    let schema = json!({"name": "a", "resources": {"a:index:R": {"properties": {"p": {"$ref": reference}}}}});
    let project = Project::with_schema(&schema);
    for format in ["text", "github"] {
        let mut command = project.command(&["check", "--format", format]);
        command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
        let text = crate::support::Run::of(&mut command).stdout;
        assert_contains(&text, "forged");
        assert!(!text.contains("\u{1b}[2J") && !text.contains(['\u{9b}', '\u{202e}']), "{text:?}");
        assert!(!text.lines().any(|line| line.trim_start().starts_with("::error")), "{text}");
    }
}

#[test]
fn other_commands_group_warnings_and_check_lists_all() {
    let project = Project::with_schema(&with_dangling_refs(1000, ""));
    let grouped = project.ok(&["api", "--lang", "go", "schemas"]).stderr;
    assert_eq!(grouped.matches("warning[dangling-ref]").count(), 3);
    assert_contains(&grouped, "… and 997 more [dangling-ref]");
    assert_eq!(project.ok(&["check"]).stdout.matches("warning[dangling-ref]").count(), 1000);
}

#[test]
fn a_minified_file_shows_an_excerpt_and_the_true_column() {
    let text = with_dangling_refs(1, &"é".repeat(100_000)).to_string();
    let column = text[..text.find("\"$ref").unwrap()].chars().count() + 1;
    let project = Project::new();
    let shown = project.write("schemas/a.json", text).ok(&["check"]).stdout;
    assert_contains(&shown, &format!("--> schemas/a.json:1:{column}\n"));
    assert!(shown.len() < 1000, "{shown}");
}

#[test]
fn closed_pipes_are_no_panic() {
    let project = Project::with_schema(&with_dangling_refs(5, ""));
    for args in [&["check"][..], &["api", "--lang", "go", "schemas"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = project.command(args);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(0));
    }
}

#[test]
fn a_crd_is_counted_and_faulted_by_its_paths() {
    let spec = json!({"type": "object", "properties": {
        "size": {"type": "integer", "description": "```\nopen"},
        "shade": {"type": "string"},
    }});
    let report = report(&Project::with_schema(&crate::crd::lamp(spec)));
    assert_eq!(report["warnings"], 1);
    let pointer = report["diagnostics"][0]["pointer"].as_str().unwrap();
    assert!(pointer.ends_with("/properties/spec/properties/size/description"), "{pointer}");
    let coverage = &report["coverage"][0];
    assert_eq!(coverage["resources"]["total"], 1);
    assert_eq!(coverage["types"]["total"], 0);
    assert_eq!(coverage["properties"], json!({"described": 1, "total": 3}));
    assert_contains(&coverage["undescribed"].to_string(), ":Lamp.spec.shade");
}
