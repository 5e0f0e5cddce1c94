//! Inputs that are large in one respect get the right result, at a cost that follows their size.

use serde_json::{Map, Value, json};

use crate::support::{Project, assert_contains};

const MANY: usize = 2000;

fn numbered<T>(numbers: std::ops::Range<usize>, make: impl Fn(usize) -> T) -> Vec<T> {
    numbers.map(make).collect()
}

fn crd(spec: Value) -> Value {
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "pumps.example.com"},
        "spec": {
            "group": "example.com", "scope": "Cluster", "names": {"kind": "Pump", "plural": "pumps"},
            "versions": [{
                "name": "v1", "served": true, "storage": true,
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}},
            }],
        },
    })
}

/// The changes between two inputs, as `subject: detail`.
fn changes(old: &Value, new: &Value) -> Vec<String> {
    let project = Project::new();
    project.write_json("old.json", old).write_json("new.json", new);
    let run = project.ok(&["diff", "old.json", "new.json", "--format", "json", "--lang", "go"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let line = |change: &Value| {
        let [subject, detail] = ["subject", "detail"].map(|key| change[key].as_str().unwrap());
        format!("{subject}: {detail}")
    };
    report["changes"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn each_of_many_retyped_fields_is_one_change() {
    let [old, new] = ["string", "boolean"].map(|ty| {
        let fields = Map::from_iter(numbered(0..MANY, |n| (format!("f{n}"), json!({"type": ty}))));
        crd(json!({"type": "object", "properties": fields}))
    });
    let changes = changes(&old, &new);
    assert_eq!(changes.len(), MANY);
    assert_contains(&changes[0], "PumpSpec.f0: field changed type from `string` to `boolean`");
}

#[test]
fn of_many_rules_only_those_that_differ_are_changes() {
    let [old, new] = [0, 1].map(|first| {
        let rules = numbered(first..first + MANY, |n| json!({"rule": format!("self != {n}")}));
        crd(json!({"type": "integer", "x-kubernetes-validations": rules}))
    });
    let changes = changes(&old, &new);
    assert_eq!(changes.len(), 2, "{changes:?}");
    assert_contains(&changes[0], &format!("must now satisfy `self != {MANY}`"));
    assert_contains(&changes[1], "need no longer satisfy `self != 0`");
}

#[test]
fn of_many_aliases_only_those_that_differ_are_changes() {
    let [old, new] = [0, 1].map(|first| {
        let aliases = numbered(first..first + MANY, |n| json!({"type": format!("p:index:A{n}")}));
        json!({"name": "p", "resources": {"p:index:R": {"aliases": aliases}}})
    });
    let gained = format!("R: now has the alias `p:index:A{MANY}`");
    assert_eq!(changes(&old, &new), ["R: no longer has the alias `p:index:A0`", &gained]);
}

#[test]
fn a_large_union_may_change_its_order_but_not_lose_a_member() {
    let schema = |members: Vec<usize>| {
        let object = json!({"type": "object", "properties": {"a": {"type": "string"}}});
        let types = Map::from_iter(numbered(0..200, |n| (format!("p:index:T{n}"), object.clone())));
        let members: Vec<_> =
            members.iter().map(|n| json!({"$ref": format!("#/types/p:index:T{n}")})).collect();
        let resource = json!({"inputProperties": {"u": {"oneOf": members}}});
        json!({"name": "p", "types": types, "resources": {"p:index:R": resource}})
    };
    let old = schema((0..200).collect());
    assert_eq!(changes(&old, &schema((0..200).rev().collect())), [""; 0]);
    assert_contains(&changes(&old, &schema((1..200).collect()))[0], "R.u: input changed type");
}

#[test]
fn a_fence_that_nests_without_end_is_shown_whole() {
    let code = vec!["a=(".repeat(330); 30].join("\n");
    for language in ["tsx", "cts"] {
        let description = format!("```{language}\n{code}\n```");
        let schema = json!({"name": "p", "resources": {"p:index:R": {"description": description}}});
        let project = Project::with_schema(&schema);
        project.ok(&["build", "--lang", "go"]);
        let page = project.read("site/p/reference/resource.R.html");
        assert_contains(&regex::Regex::new("</?span[^>]*>").unwrap().replace_all(&page, ""), &code);
    }
}
