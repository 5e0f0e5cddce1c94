//! No text from a schema commands a terminal, or a CI runner that reads a command's output.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Project, assert_contains};

const TEXT: &str =
    "::error::a\n::error::b\r::error::c\u{2028} ##[error]d \u{1b}[2J\u{9b}\u{202e}\u{7}";
const SHOWN: &str =
    r"::error::a\n::error::b\r::error::c\u{2028} ##\[error]d \u{1b}[2J\u{9b}\u{202e}\u{7}";

/// A schema with the text wherever a command could repeat it.
fn schema() -> Value {
    let property = json!({
        "$ref": format!("#/types/{TEXT}"), "default": TEXT, "deprecationMessage": TEXT,
        "description": format!("{TEXT} [a](<{TEXT}>) {{{{% ref {TEXT} %}}}}"),
    });
    let resource = json!({
        "description": TEXT, "deprecationMessage": TEXT, "aliases": [{"type": TEXT}],
        "inputProperties": {TEXT: property}, "requiredInputs": [format!("{TEXT}!")],
    });
    json!({
        "name": TEXT, "version": TEXT, "config": {"variables": {TEXT: {"type": TEXT}}},
        "language": {"java": {"basePackage": TEXT}, "go": {"importBasePath": TEXT}},
        "resources": {TEXT: resource, "p:index:Plain": resource},
        "types": {"p:index:Mode": {"type": "string", "enum": [{"value": TEXT}]}},
    })
}

fn project() -> Project {
    let project = Project::with_schema(&schema());
    project.write_json("old.json", &json!({"name": TEXT, "resources": {"p:index:Plain": {}}}));
    project
}

#[track_caller]
fn assert_commands_nothing(output: &str) {
    for line in output.split('\n') {
        let is_ours = line.starts_with("::warning ") || line.starts_with("::notice title=");
        assert!(is_ours || !line.trim_start().starts_with("::"), "{line:?}");
        assert!(!line.contains("##[") && !line.contains(['\u{2028}', '\u{202e}']), "{line:?}");
        assert!(!line.contains(|c: char| c.is_control() && c != '\t'), "{line:?}");
    }
}

#[test]
fn every_command_shows_the_text_escaped_on_one_line() {
    let project = project();
    for command in [
        "build",
        "check",
        "check --format github",
        "api schemas --lang go",
        "api schemas --lang kotlin",
        "diff old.json schemas --signatures",
        "diff schemas old.json --signatures",
        "diff schemas old.json --signatures --format markdown",
    ] {
        let run = project.ok(&command.split(' ').collect::<Vec<_>>());
        let output = run.stdout + &run.stderr;
        assert_contains(&output, SHOWN);
        assert_commands_nothing(&output);
    }
}

#[test]
fn json_is_as_harmless_and_has_the_text_unchanged() {
    let project = project();
    for (command, pointer) in [
        (&["check", "--format", "json"][..], "/coverage/0/package"),
        (&["diff", "schemas", "old.json", "--format", "json"], "/old/name"),
    ] {
        let json = project.ok(command).stdout;
        assert_commands_nothing(&json);
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap().pointer(pointer).unwrap(), TEXT);
    }
}

#[test]
fn an_error_escapes_its_excerpt() {
    let project = Project::new();
    project
        .write("schemas/schema.json", "{\"name\": \"p\", \"resources\": ##[error]\u{1b}[2J\u{7}");
    let said = project.fails(&["build", "schemas/schema.json"]);
    assert_contains(&said, r"##\[error]\u{1b}[2J\u{7}");
    assert_commands_nothing(&said);
}

#[test]
fn the_preview_escapes_its_warnings() {
    let project = project();
    let mut command = project.command(&["serve", "--port", "0"]);
    let mut server = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    let said: Vec<_> = lines.take_while(|line| !line.contains("Loaded in")).collect();
    server.kill().unwrap();
    server.wait().unwrap();
    assert_contains(&said.join("\n"), SHOWN);
    assert_commands_nothing(&said.join("\n"));
}
