//! The command line itself: usage, help, the summary, and its streams.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Project, Run, assert_contains};

const COMMANDS: [&str; 9] =
    ["build", "serve", "publish", "init", "api", "check", "diff", "theme", "completions"];

/// A package with one resource, in the root module.
pub fn schema(name: &str, resource: &str) -> Value {
    json!({
        "name": name,
        "resources": {
            format!("{name}:index:{resource}"): {
                "description": "Holds things.",
                "inputProperties": { "size": { "type": "integer" } },
                "properties": { "size": { "type": "integer" } },
            },
        },
    })
}

#[test]
fn wrong_usage_exits_2_and_names_the_mistake() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    for (args, said) in [
        (&[][..], "Usage: provdoc"),
        (&["biuld"], "'build'"),
        (&["build", "--lang", "go,kotln"], "similar value exists: 'kotlin'"),
        (&["build", "--pages", "all"], "auto, item, type, member, overload"),
        (&["build", "--base-url", "example.com/docs"], "http:// or https://"),
        (&["build", "--base-url", "javascript:alert(1)"], "http:// or https://"),
        (&["build", "--base-url", "https://example.com/?a=b"], "query"),
        (&["build", "--base-url", "https://me:secret@example.com/"], "credentials"),
        (&["build", "-j", "0"], "--jobs"),
        (&["serve", "--port", "70000"], "--port"),
        (&["api", "--lang", "go"], "<SOURCE>"),
        (&["init", "--provdoc-revision", "main"], "hash of a commit"),
        (&["init", "--provdoc-repository", "provdoc"], "https://"),
    ] {
        let run = project.run(args);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args:?}");
        assert_contains(&run.stderr, said);
    }
    assert_eq!(project.files("").len(), 1);
}

#[test]
fn every_command_has_help_with_examples_and_is_completed() {
    let project = Project::new();
    let overview = project.ok(&["--help"]).stdout;
    let completions = project.ok(&["completions", "fish"]).stdout;
    for command in COMMANDS {
        assert_contains(&overview, &format!("\n  {command} "));
        assert_contains(&completions, &format!("-a \"{command}\""));
        let help = project.ok(&[command, "--help"]).stdout;
        assert_contains(help.split_once("Examples:").unwrap().1, &format!("provdoc {command}"));
    }
    let version = format!("provdoc {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(project.ok(&["--version"]).stdout, version);
}

#[test]
fn a_build_ends_with_a_summary_on_standard_error() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    let run = project.ok(&["build", "--pages", "member", "-o", "public"]);
    let pages = project.files("public").keys().filter(|name| name.ends_with(".html")).count();
    assert_eq!(run.stdout, "");
    assert_contains(&run.stderr, "Found 1 package\n");
    assert_contains(&run.stderr, "shop (a page per member)");
    assert_contains(&run.stderr, &format!("Built {pages} pages"));
    assert_contains(&run.stderr, "with 0 warnings");
    assert_contains(&run.stderr, "Open public/index.html");
    let again = project.ok(&["build", "--pages", "member", "-o", "public"]);
    assert_contains(&again.stderr, "Wrote 0 files, removed 0");
}

#[test]
fn quiet_leaves_only_warnings_and_errors() {
    let mut schema = schema("shop", "Shelf");
    let project = Project::with_schema(&schema);
    assert_eq!(project.ok(&["build", "--quiet"]).stderr, "");
    schema["version"] = json!("soon");
    project.write_json("schemas/schema.json", &schema);
    let said = project.ok(&["-q", "build"]).stderr;
    assert_contains(&said, "`soon` is not a semantic version");
    assert!(!said.contains("Built"), "{said}");
}

#[test]
fn no_color_wins_over_a_terminal_with_colours() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    let forced =
        Run::of(project.command(&["build"]).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"));
    assert_contains(&forced.stderr, "\x1b[");
    let plain = Run::of(project.command(&["build"]).env("CLICOLOR_FORCE", "1"));
    assert!(!plain.stderr.contains('\x1b'), "{}", plain.stderr);
}

#[test]
fn closed_streams_change_no_exit_status() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (args, status) in [
        (&["build"][..], 0),
        (&["api", "--lang", "go", "schemas"], 0),
        (&["completions", "zsh"], 0),
        (&["--help"], 0),
        (&["init"], 0),
        (&["build", "missing.json"], 1),
        (&["build", "--nonsense"], 2),
    ] {
        let ended = project.command(args).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{args:?}");
    }
}

#[test]
fn api_reads_its_source_and_not_the_configured_ones() {
    let project = Project::new();
    project.write_json("shop.json", &schema("shop", "Shelf"));
    project.write("provdoc.toml", "sources = [{ path = 'gone.json', tags = 'v*' }]");
    let run = project.ok(&["api", "--lang", "go", "shop.json"]);
    assert_contains(&run.stdout, "NewShelf");
    assert_eq!(run.stderr, "");
}

#[test]
fn the_default_theme_is_written_out_without_overwriting() {
    let project = Project::new();
    project.ok(&["theme", "whole"]);
    let mut expected = project.files("whole");
    let edited = "templates/404.html".to_owned();
    assert!(expected.contains_key(&edited));
    project.write(&format!("mine/{edited}"), "Lost?");
    assert_contains(&project.ok(&["theme", "mine"]).stderr, "which exists");
    expected.insert(edited, b"Lost?".into());
    assert_eq!(project.files("mine"), expected);
}
