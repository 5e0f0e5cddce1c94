//! Large files in a walk: unrelated ones are passed over, and inputs never are.

use serde_json::{Value, json};

use super::{SHOP_YAML, api, gzip, shop, shop_listing};
use crate::crd::lamp;
use crate::support::{Project, assert_contains};

const MIB: usize = 1 << 20;

fn small_lamp() -> Value {
    lamp(json!({"type": "object", "properties": {"watts": {"type": "integer"}}}))
}

/// Past the limit for an input, so a walk that tried to hold one of these would stop.
#[test]
fn an_unrelated_file_of_any_size_is_passed_over() {
    let project = Project::with_schema(&shop());
    let rows = gzip("- {resources: [1, 2], kind: Row}\n".repeat(MIB / 32).as_bytes());
    project.write("schemas/rows.yaml.gz", rows.repeat(257));
    let run = project.ok(&api("schemas"));
    assert_eq!((run.stdout, run.stderr), (shop_listing(), String::new()));
}

/// Nested past the limit, so parsing it would give a warning or an error.
#[test]
fn large_json_that_only_mentions_inputs_is_not_parsed() {
    let deep = "[".repeat(200) + &"]".repeat(200);
    let state =
        json!({"deployment": {"resources": [small_lamp(), shop()], "log": "x".repeat(MIB)}});
    let project = Project::with_schema(&shop());
    project.write("schemas/state.json", format!(r#"{{"deep": {deep}, "state": {state}}}"#));
    let run = project.ok(&api("schemas"));
    assert_eq!((run.stdout, run.stderr), (shop_listing(), String::new()));
}

#[test]
fn an_input_is_found_however_late_it_shows_itself() {
    let padded = |document: Value| {
        format!(r#"{{"x": "{}", {}"#, "x".repeat(MIB), &document.to_string()[1..])
    };
    let comment = |bytes: usize| format!("#{}\n", "x".repeat(bytes - 2));
    let bare = "name: a\nresources:\n  # The only one.\n  'a:index:Cart': {}\n";
    let settings = json!({"name": "a", "config": {"variables": {"cart": {"type": "string"}}}});
    let utf16 =
        format!("\u{feff}{}", padded(shop())).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&str, Vec<u8>, &str); 8] = [
        ("a.json", padded(shop()).into(), "\tCart\t"),
        ("a.json", utf16, "\tCart\t"),
        ("a.json", padded(settings).into(), "\tGetCart\t"),
        ("a.json.gz", gzip(padded(small_lamp()).as_bytes()), "\tLamp\t"),
        ("a.json", padded(json!({"kind": "List", "items": [{}, small_lamp()]})).into(), "\tLamp\t"),
        ("a.yaml", (comment(MIB) + SHOP_YAML).into(), "\tCart\t"),
        ("a.yaml", format!("{}---\n{}", comment(MIB), small_lamp()).into(), "\tLamp\t"),
        // Its one telling word lies across the end of the first MiB.
        ("a.yaml", (comment(MIB - 12) + bare).into(), "\tCart\t"),
    ];
    for (name, bytes, wanted) in files {
        let project = Project::new();
        assert_contains(&project.write(&format!("in/{name}"), bytes).ok(&api("in")).stdout, wanted);
    }
}

#[test]
fn a_large_input_that_is_cut_short_stops_the_walk() {
    let mut schema = shop();
    schema["description"] = "x".repeat(2 * MIB).into();
    let project = Project::new();
    project.write("in/a.json", &schema.to_string()[..MIB + 100]);
    assert_contains(&project.fails(&api("in")), "the JSON ends too early");
}
