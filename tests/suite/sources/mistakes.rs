//! What Pulumi ignores or rejects, and provdoc reads with a warning.

use serde_json::{Value, json};

use super::{api, refusal};
use crate::releases::crd;
use crate::support::{Project, assert_contains};

/// The pointer of each diagnostic with this code.
fn pointers(project: &Project, code: &str) -> Vec<String> {
    let report: Value =
        serde_json::from_str(&project.ok(&["check", "--format", "json"]).stdout).unwrap();
    let found = report["diagnostics"].as_array().unwrap().iter().filter(|d| d["code"] == code);
    found.map(|found| found["pointer"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn json_schemas_spellings_change_no_sdk() {
    let schema = |loose: bool| {
        let with = |mut spec: Value, key: &str, value: Value| {
            if loose {
                spec[key] = value;
            }
            spec
        };
        let text = || json!({"type": "string"});
        let inputs = json!({
            "size": with(text(), "required", true.into()),
            "tags": {"type": "array", "items": with(text(), "enum", json!(["a", 1, null]))},
            "lid": {"$ref": "#/types/a:index:Lid"},
        });
        let object = json!({"type": "object", "properties": {"a": text()}});
        json!({
            "name": "a",
            "resources": {"a:index:Jar": {"inputProperties": inputs}},
            "functions": {"a:index:get": {"inputs": with(object.clone(), "required", false.into())}},
            "types": {"a:index:Lid": with(object, "additionalProperties", false.into())},
        })
    };
    let expected = Project::with_schema(&schema(false)).ok(&api("schemas")).stdout;
    for (name, head) in [("a.json", ""), ("a.yaml", "---\n")] {
        let project = Project::new();
        project.write(&format!("schemas/{name}"), format!("{head}{:#}", schema(true)));
        assert_eq!(project.ok(&api("schemas")).stdout, expected);
        assert_eq!(
            pointers(&project, "ignored-key"),
            [
                "/resources/a:index:Jar/inputProperties/size/required",
                "/resources/a:index:Jar/inputProperties/tags/items/enum",
                "/functions/a:index:get/inputs/required",
                "/types/a:index:Lid/additionalProperties",
            ]
        );
    }
}

#[test]
fn a_named_enum_may_list_bare_values() {
    let schema = "name: a\ntypes:\n  a:index:Metal: {type: string, enum: [brass, steel]}\n";
    let run = Project::new().write("a.yaml", schema).ok(&api("a.yaml"));
    assert_contains(&run.stdout, r#"MetalSteel = Metal("steel")"#);
    assert_contains(&run.stderr, r#"write `{"value": "brass"}`"#);
}

#[test]
fn a_name_in_place_of_the_required_list_is_an_error() {
    let error = refusal("a.yaml", "name: a\ntypes:\n  a:index:Lid:\n    required: size\n");
    assert_contains(&error, "a.yaml:4:");
    assert_contains(&error, "expected a list of names");
}

#[test]
fn a_default_must_be_of_its_type() {
    let size = "#/types/a:index:Size";
    let either = json!([{"type": "boolean"}, {"$ref": size}]);
    let inputs = json!({
        "whole": {"type": "integer", "default": 3.0},
        "real": {"type": "number", "default": 3},
        "named": {"$ref": size, "default": 8},
        "member": {"oneOf": either, "default": 8},
        "foreign": {"$ref": "/b/v1.0.0/schema.json#/types/b:index:B", "default": "b"},
        "quoted": {"type": "number", "default": "1.5"},
        "fraction": {"type": "integer", "default": 1.5},
        "huge": {"type": "integer", "default": 3_000_000_000_u64},
        "word": {"$ref": size, "default": "big"},
        "neither": {"oneOf": either, "default": "big"},
        "list": {"type": "array", "items": {"type": "string"}, "default": []},
        "fixed": {"type": "string", "const": true},
    });
    let project = Project::with_schema(&json!({
        "name": "a",
        "resources": {"a:index:Jar": {"inputProperties": inputs}},
        "types": {"a:index:Size": {"type": "integer", "enum": [{"name": "Big", "value": 8}]}},
    }));
    let wrong = ["quoted", "fraction", "huge", "word", "neither", "list"]
        .map(|name| format!("{name}/default"));
    let wrong = wrong.iter().map(String::as_str).chain(["fixed/const"]);
    let wanted: Vec<_> =
        wrong.map(|at| format!("/resources/a:index:Jar/inputProperties/{at}")).collect();
    assert_eq!(pointers(&project, "invalid-default"), wanted);
    assert_contains(&project.run(&["check"]).stdout, "it is text, but the type is `number`");
}

#[test]
fn a_crds_default_must_be_of_its_type() {
    let project = Project::with_schema(&crate::crd::lamp(json!({"type": "object", "properties": {
        "colours": {"type": "array", "items": {"type": "string"}, "default": ["red"]},
        "watts": {"type": "integer", "default": "40"},
    }})));
    let found = pointers(&project, "invalid-default");
    assert!(matches!(&found[..], [only] if only.ends_with("/watts/default")), "{found:?}");
}

#[test]
fn a_character_that_only_looks_like_json_is_named() {
    let error = refusal("a.json", "{\"description\": \"a\u{a0}b\", \"name\":\u{a0}\"a\"}");
    assert_contains(&error, "this is a no-break space (U+00A0)");
    assert_contains(&error, "a.json:1:31");
}

#[test]
fn a_misspelt_key_is_named_with_the_key_that_was_meant() {
    let project = Project::with_schema(&json!({
        "name": "a",
        "resouces": {"a:index:Jar": {}},
        "x-notes": "not a slip",
        "functions": {"a:index:get": {"inputs": {"properties": {
            "typ": {"type": "array", "items": {"Type": "string"}, "descripton": "A name."},
        }}}},
    }));
    let property = "/functions/a:index:get/inputs/properties/typ";
    let expected =
        ["/resouces".into(), format!("{property}/descripton"), format!("{property}/items/Type")];
    assert_eq!(pointers(&project, "misspelt"), expected);
    assert_contains(&project.ok(&["check"]).stdout, "did you mean `resources`?");
}

#[test]
fn an_open_quote_is_shown_where_it_opens() {
    let lines = "    b: c\n".repeat(18);
    let said = refusal(
        "a.yaml",
        format!("name: a\nmeta:\n  a:\n    note: \"open\n{lines}last: \"word\"\n"),
    );
    assert_contains(&said, "this quote is not closed");
    assert_contains(&said, "a.yaml:4:11");
}

#[test]
fn a_file_that_just_misses_being_an_input_is_named() {
    let project = Project::new();
    project.write_json("api/lamp.json", &crd("Lamp"));
    for (name, key, value) in [
        ("Fan", "kind", json!("CustomResourceDefintion")),
        ("Oven", "apiVersion", json!("apiextension.k8s.io/v1")),
        ("Tap", "kind", Value::Null),
    ] {
        let mut mistyped = crd(name);
        mistyped[key] = value;
        project.write(&format!("api/{name}.yaml"), format!("---\n{mistyped}"));
    }
    project.write("api/shop.yaml", "name: shop\nresouces:\n  shop:index:Cart: {}\n");
    let report = project.ok(&["check", "api"]).stdout;
    for wanted in [
        "`Fan` is left out, as its object's `kind` is `CustomResourceDefintion`",
        "did you mean `apiextensions.k8s.io/v1`?",
        "`Tap` is left out, as its object has no `kind`",
        "api/shop.yaml:2:1",
        "4 warnings",
    ] {
        assert_contains(&report, wanted);
    }
}
