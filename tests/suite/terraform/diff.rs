use serde_json::{Value, json};

use super::{attribute, block, output, string, with_bucket};
use crate::support::Project;

/// Each change as a line, with `!` before one that breaks.
fn changes(old: &Value, new: &Value) -> Vec<String> {
    let project = Project::new();
    project.write_json("old.json", old).write_json("new.json", new);
    let report = project.ok(&["diff", "old.json", "new.json", "--format", "json"]).stdout;
    let line = |change: &Value| {
        let [kind, subject, detail] =
            ["kind", "subject", "detail"].map(|key| change[key].as_str().unwrap());
        format!("{}{kind} {subject}: {detail}", if change["breaking"] == true { "!" } else { "" })
    };
    let report: Value = serde_json::from_str(&report).unwrap();
    report["changes"].as_array().unwrap().iter().map(line).collect()
}

fn body_with(field: &Value) -> Value {
    match field {
        Value::Null => json!({}),
        _ if field["block"].is_object() => json!({"block_types": {"a": field}}),
        _ => json!({"attributes": {"a": field}}),
    }
}

#[test]
fn a_change_breaks_when_a_working_configuration_stops_working() {
    let list = |bounds| block("list", bounds, json!({}));
    let typed = |ty| attribute(ty, "optional");
    let object = |members, flags| attribute(json!(["object", members]), flags);
    let nested = json!({"optional": true, "nested_type": {"nesting_mode": "list"}});
    let (one, two) = (json!({"x": "bool"}), json!({"x": "bool", "y": "bool"}));
    for (old, new, wanted) in [
        (Value::Null, string("optional"), "added pail_bucket.a: attribute of type `string`"),
        (
            Value::Null,
            string("required"),
            "!added pail_bucket.a: required attribute of type `string`",
        ),
        (Value::Null, list([1, 0]), "!added pail_bucket.a: required block"),
        (string("computed"), Value::Null, "!removed pail_bucket.a: attribute of type `string`"),
        (string("optional"), string("required"), "!changed pail_bucket.a: now required"),
        (string("required"), string("optional"), "changed pail_bucket.a: no longer required"),
        (string("optional"), string("computed"), "!changed pail_bucket.a: now read-only"),
        (string("computed"), string("optional computed"), "changed pail_bucket.a: can now be set"),
        (
            string("optional computed"),
            string("optional"),
            "!changed pail_bucket.a: no longer computed, so it is null unless it is set",
        ),
        (string("computed"), string("computed sensitive"), "!changed pail_bucket.a: now sensitive"),
        (
            string("optional sensitive"),
            string("optional"),
            "changed pail_bucket.a: no longer sensitive",
        ),
        (
            string("optional"),
            string("optional write_only"),
            "!changed pail_bucket.a: now write-only",
        ),
        (string("optional"), string("optional deprecated"), "deprecated pail_bucket.a: deprecated"),
        (
            typed(json!(["set", "bool"])),
            typed(json!(["list", "bool"])),
            "!changed pail_bucket.a: changed from `set(bool)` to `list(bool)`",
        ),
        (
            string("optional"),
            typed(json!("dynamic")),
            "changed pail_bucket.a: changed from `string` to `any`",
        ),
        (
            list([0, 0]),
            nested,
            "!changed pail_bucket.a: changed from `block list` to `list(object({…}))`",
        ),
        (list([0, 0]), list([0, 5]), "!changed pail_bucket.a: changed its maximum from none to 5"),
        (list([0, 1]), list([0, 0]), "changed pail_bucket.a: changed its maximum from 1 to none"),
        (list([1, 0]), list([2, 0]), "!changed pail_bucket.a: changed its minimum from 1 to 2"),
        (
            object(&one, "optional"),
            object(&two, "optional"),
            "!added pail_bucket.a.y: required attribute of type `bool`",
        ),
        (
            object(&one, "computed"),
            object(&two, "computed"),
            "added pail_bucket.a.y: attribute of type `bool`",
        ),
    ] {
        let [old, new] = [old, new].map(|field| with_bucket(body_with(&field)));
        assert_eq!(changes(&old, &new), [wanted]);
    }
}

#[test]
fn a_providers_settings_are_never_read_so_they_may_widen() {
    let [old, new] =
        [("number", "optional"), ("string", "optional sensitive")].map(|(ty, flags)| {
            output(json!({"provider": {"block": body_with(&attribute(json!(ty), flags))}}))
        });
    assert_eq!(
        changes(&old, &new),
        [
            "changed provider.pail.a: now sensitive",
            "changed provider.pail.a: changed from `number` to `string`"
        ]
    );
    assert_eq!(
        changes(&new, &old)[0],
        "!changed provider.pail.a: changed from `string` to `number`"
    );
}

#[test]
fn items_come_and_go_and_parameters_go_by_position() {
    let function = |name, more: Value| json!({"f": {"return_type": "string", "parameters": [{"name": name, "type": "string"}], "variadic_parameter": more}});
    let old = output(json!({
        "resource_schemas": {"pail_a": {"version": 1}}, "data_source_schemas": {"pail_a": {}},
        "functions": function("text", Value::Null),
    }));
    let new = output(json!({
        "resource_schemas": {"pail_a": {"version": 2}}, "ephemeral_resource_schemas": {"pail_a": {}},
        "functions": function("input", json!({"name": "rest", "type": "bool"})),
    }));
    assert_eq!(
        changes(&old, &new),
        [
            "!removed data.pail_a: data source",
            "added ephemeral.pail_a: ephemeral resource",
            "added function.f.rest: variadic parameter",
            "changed function.f.input: renamed from `text`",
            "changed pail_a: changed its schema version from 1 to 2",
        ]
    );
    assert!(
        changes(&new, &old)
            .contains(&"!changed pail_a: changed its schema version from 2 to 1".into())
    );
}

#[test]
fn the_changes_of_a_repeated_block_are_listed_once() {
    let [old, new] = [0, 4].map(|count| {
        let fields: serde_json::Map<_, _> =
            (0..count).map(|n| (format!("f{n}"), string("required"))).collect();
        let rule = block("set", [0, 0], json!({"attributes": fields}));
        with_bucket(json!({"block_types": {"egress": rule, "ingress": rule}}))
    });
    let found = changes(&old, &new);
    assert_eq!(found.len(), 5);
    assert_eq!(found[4], "!changed pail_bucket.ingress: changed just as `egress` did");
}

#[test]
fn a_move_to_the_framework_does_not_break() {
    let breaks = |old: Value, new: Value| {
        let lines = changes(&with_bucket(old), &with_bucket(new));
        lines.iter().any(|line| line.starts_with('!'))
    };
    let with_block =
        |flags| body_with(&block("list", [0, 0], json!({"attributes": {"x": string(flags)}})));
    let computed = body_with(&attribute(json!(["list", ["object", {"x": "string"}]]), "computed"));
    assert!(!breaks(with_block("computed"), computed.clone()));
    assert!(!breaks(with_block("computed"), with_block("optional computed")));
    assert!(breaks(with_block("optional"), computed));

    let with_id = |flags, description: Value| {
        let mut id = string(flags);
        id["description"] = description;
        json!({"attributes": {"id": id}})
    };
    let described = with_id("optional computed", "The id.".into());
    assert!(!breaks(described.clone(), with_id("optional computed", Value::Null)));
    assert!(!breaks(with_id("optional computed", Value::Null), with_id("computed", "Id.".into())));
    assert!(breaks(described, with_id("computed", "The id.".into())));
}
