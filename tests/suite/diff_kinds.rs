//! `provdoc diff` on CRDs. `tests/apiserver` holds the same rules to the API server's own code.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::manifests::{kiln, object, strings, with, with_rules};
use crate::support::{Project, assert_contains};

fn changes(old: &Value, new: &Value, languages: &str) -> Vec<Value> {
    let project = Project::new();
    project.write_json("old.json", old).write_json("new.json", new);
    let run =
        project.ok(&["diff", "old.json", "new.json", "--format", "json", "--lang", languages]);
    serde_json::from_str::<Value>(&run.stdout).unwrap()["changes"].as_array().unwrap().clone()
}

/// Compares each pair as a field of its own, and tells which of them break.
fn breaks(pairs: &[[Value; 2]]) -> Vec<bool> {
    let [old, new] = [0, 1].map(|side| {
        let fields = pairs.iter().enumerate().map(|(n, pair)| (n.to_string(), pair[side].clone()));
        kiln(object(fields.collect()))
    });
    let mut found = changes(&old, &new, "none");
    found.retain(|change| change["breaking"] == true);
    let fields: BTreeSet<_> =
        found.iter().map(|it| it["path"].as_str().unwrap().split('.').nth(1)).collect();
    (0..pairs.len()).map(|n| fields.contains(&Some(&*n.to_string()))).collect()
}

fn typed(ty: &str, keywords: Value) -> Value {
    with(json!({"type": ty}), keywords)
}

fn any_of(keyword: &str, names: &[&str]) -> Value {
    let branches: Vec<_> = names.iter().map(|name| json!({"required": [name]})).collect();
    with(strings(&["a", "b", "c"]), json!({keyword: branches}))
}

fn ruled(rule: &str) -> Value {
    with_rules(strings(&["a", "b"]), &[rule])
}

#[test]
fn widening_is_harmless_and_its_reverse_breaks() {
    let both = |ty, narrow, wide| [typed(ty, narrow), typed(ty, wide)];
    let open = json!({"x-kubernetes-preserve-unknown-fields": true});
    let list = |items| json!({"type": "array", "items": items});
    let pairs = [
        both("string", json!({"enum": ["a"]}), json!({"enum": ["b", "a"]})),
        both("string", json!({"enum": ["a"]}), json!({"pattern": "^[a-z]$"})),
        both("string", json!({"pattern": "^[a-z]+$"}), json!({"pattern": r"^\w+$"})),
        both("string", json!({"format": "uuid4"}), json!({"format": "uuid"})),
        both("integer", json!({"format": "int32"}), json!({"format": "int64"})),
        both("integer", json!({"multipleOf": 4}), json!({"multipleOf": 2})),
        both("integer", json!({"maximum": i64::MAX - 1}), json!({"maximum": i64::MAX})),
        both("number", json!({"minimum": 0, "exclusiveMinimum": true}), json!({"minimum": 0})),
        both("array", json!({"x-kubernetes-list-type": "set"}), json!({})),
        [json!({"type": "integer"}), json!({"x-kubernetes-int-or-string": true, "pattern": "%$"})],
        [list(json!({"type": "integer"})), list(json!({"type": "number"}))],
        [strings(&["a"]), with(strings(&["a"]), open.clone())],
        [with(strings(&["a", "b"]), open.clone()), with(strings(&["a"]), open)],
        [with(strings(&["a"]), json!({"required": ["a"]})), strings(&["a"])],
        [any_of("anyOf", &["a", "b"]), any_of("anyOf", &["c", "b", "a"])],
        [any_of("oneOf", &["a", "b"]), any_of("anyOf", &["a", "b"])],
        [ruled("has(self.a)"), ruled("has(self.b) || has(self.a)")],
        [
            with(strings(&["a"]), json!({"required": ["a"]})),
            ruled("(has(self.a) || has(self.b)) && !(has(self.a) && has(self.b))"),
        ],
        [
            ruled("self.a in ['x'] && size(self.b) < 3"),
            ruled("self.a in ['y', 'x'] && size(self.b) <= 3"),
        ],
    ];
    assert_eq!(breaks(&pairs), vec![false; pairs.len()]);
    let reversed = pairs.map(|[narrow, wide]| [wide, narrow]);
    assert_eq!(breaks(&reversed), vec![true; reversed.len()]);
}

#[test]
fn another_order_or_spelling_is_harmless() {
    let pairs = [
        [any_of("oneOf", &["a", "b"]), any_of("oneOf", &["b", "a"])],
        [ruled("!(has(self.a) && has(self.b))"), ruled("!has(self.b)\n  || !has(self.a)")],
        [
            typed("integer", json!({"minimum": 1})),
            typed("integer", json!({"minimum": 0, "exclusiveMinimum": true})),
        ],
        [typed("number", json!({"enum": [1]})), typed("number", json!({"enum": [1.0]}))],
    ];
    assert_eq!(breaks(&pairs), [false; 4]);
}

#[test]
fn what_only_seems_harmless_breaks() {
    let defaulted =
        json!({"properties": {"a": {"type": "string", "default": "x"}, "b": {"type": "string"}}});
    let exclusive = ruled("!has(self.a) || !has(self.b)");
    let allowed = typed("string", json!({"enum": ["a"]}));
    let pairs = [
        [any_of("oneOf", &["a", "b"]), any_of("oneOf", &["a", "b", "c"])],
        [ruled("self.a != 'x y'"), ruled("self.a != 'x  y'")],
        [ruled("has(self.a) && self.b == oldSelf.b"), ruled("has(self.a)")],
        [exclusive.clone(), with(exclusive, defaulted.clone())],
        [allowed.clone(), with(allowed.clone(), json!({"default": "b"}))],
        [allowed.clone(), with(allowed, json!({"nullable": true}))],
        [strings(&["a", "b"]), with(strings(&[]), defaulted)],
    ];
    assert_eq!(breaks(&pairs), [true, true, true, true, true, true, false]);
}

#[test]
fn a_change_has_its_path_its_subject_and_its_rules_message() {
    let crd = |leaf| {
        kiln(object(json!({"shelves": {"type": "array", "items": object(json!({"load": leaf}))}})))
    };
    let rules = json!({"x-kubernetes-validations": [{"rule": "self < 9", "message": "too heavy"}]});
    let change = json!({
        "kind": "changed", "breaking": true, "language": null, "subject": "example.com/v1.Kiln.spec.shelves.load",
        "resource": "example.com/v1.Kiln", "path": "spec.shelves.load",
        "detail": "must now satisfy `self < 9`, with the message `too heavy`", "message": "too heavy", "signatures": [],
        "package": "crds",
    });
    assert_eq!(
        changes(&crd(json!({"type": "integer"})), &crd(typed("integer", rules)), "go"),
        [change]
    );
}

#[test]
fn a_removed_version_or_object_is_one_change_with_all_its_declarations() {
    let spec =
        object(json!({"door": object(json!({"latch": strings(&["a"])})), "b": {"type": "string"}}));
    let mut two_versions = kiln(spec.clone());
    let second =
        with(two_versions["spec"]["versions"][0].clone(), json!({"name": "v2", "storage": false}));
    two_versions["spec"]["versions"].as_array_mut().unwrap().push(second);
    for (old, new, subject) in [
        (two_versions, kiln(spec.clone()), "example.com/v2.Kiln"),
        (kiln(spec), kiln(strings(&["b"])), "example.com/v1.Kiln.spec.door"),
    ] {
        let found = changes(&old, &new, "go,kotlin");
        assert_eq!(found.iter().map(|change| &change["subject"]).collect::<Vec<_>>(), [subject]);
        assert_contains(&found[0]["signatures"].to_string(), "KilnSpecDoorLatchPatch");
    }
}

#[test]
fn subresources_count() {
    let old = kiln(object(json!({"count": {"type": "integer", "format": "int32", "minimum": 0}})));
    let scale =
        |path| json!({"scale": {"specReplicasPath": path, "statusReplicasPath": ".status.count"}});
    for (subresources, gain_breaks) in
        [(json!({"status": {}}), true), (scale(".spec.count"), false), (scale(".spec.other"), true)]
    {
        let mut new = old.clone();
        new["spec"]["versions"][0]["subresources"] = subresources;
        assert_eq!(changes(&old, &new, "none")[0]["breaking"], gain_breaks);
        assert_eq!(changes(&new, &old, "none")[0]["breaking"], true);
    }
}

#[test]
fn the_changes_page_links_to_a_field_in_the_version_that_has_it() {
    let project = Project::new();
    project.write_json("schemas/crds-1.0.0.json", &kiln(strings(&["gas"])));
    project.write_json("schemas/crds-2.0.0.json", &kiln(strings(&["wood"])));
    project.ok(&["build", "--lang", "none"]);
    let page = project.read("site/crds/changes.html");
    assert_contains(&page, "\"reference/example.com/v1/resource.Kiln.html#spec.wood\"");
    assert_contains(&page, "1.0.0/reference/example.com/v1/resource.Kiln.html#spec.gas\"");
}

#[test]
fn a_new_default_breaks_under_a_rule_that_compares_whole_items() {
    let ports = |rule: &str, protocol: Value| {
        let port = object(json!({"port": {"type": "integer"}, "protocol": protocol}));
        with_rules(typed("array", json!({"items": port})), &[rule])
    };
    let pair =
        |rule| [json!({}), json!({"default": "TCP"})].map(|it| ports(rule, typed("string", it)));
    let rules = [
        "self.all(x, self.exists_one(y, x == y))",
        "self.all(x, x.port != 0 && x.port in [80, 443])",
        "self == oldSelf",
    ];
    assert_eq!(breaks(&rules.map(pair)), [true, false, false]);
}

#[test]
fn a_first_field_is_harmless_to_manifests_and_breaks_programs_that_passed_a_map() {
    let [old, new] = [json!({"type": "object"}), strings(&["a"])]
        .map(|extra| kiln(object(json!({"extra": extra}))));
    let is_breaking =
        |languages| changes(&old, &new, languages).iter().any(|it| it["breaking"] == true);
    assert_eq!(["none", "go", "kotlin"].map(is_breaking), [false, true, true]);
}

#[test]
fn packages_of_two_sources_are_not_compared() {
    let project = Project::new();
    project.write_json("old.json", &json!({"name": "crds", "resources": {"crds:index:Kiln": {}}}));
    project.write_json("new.json", &kiln(strings(&["a"])));
    assert_contains(
        &project.fails(&["diff", "old.json", "new.json"]),
        "old.json is a Pulumi package and new.json is a package of CRDs, so they cannot be compared",
    );
}
