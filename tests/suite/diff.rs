//! `provdoc diff`: what changes between two versions, and whether it breaks.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Map, Value, json};

use crate::support::{Project, assert_contains};

fn project(old: &Value, new: &Value) -> Project {
    let project = Project::new();
    project.write_json("old.json", old).write_json("new.json", new);
    project
}

fn diff(project: &Project, old: &str, new: &str) -> Vec<Value> {
    let run = project.ok(&["diff", old, new, "--format", "json"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    report["changes"].as_array().unwrap().clone()
}

fn changes(old: &Value, new: &Value) -> Vec<Value> {
    diff(&project(old, new), "old.json", "new.json")
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap()
}

fn line(change: &Value) -> String {
    let mark = if change["breaking"] == true { "!" } else { "" };
    format!(
        "{mark}{} {}: {}",
        text(change, "kind"),
        text(change, "subject"),
        text(change, "detail")
    )
}

/// The changes to the schema itself, with a `!` before those that break.
fn lines(old: &Value, new: &Value) -> Vec<String> {
    changes(old, new).iter().filter(|change| change["language"].is_null()).map(line).collect()
}

fn string() -> Value {
    json!({"type": "string"})
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/shop:index:{name}")})
}

fn cart(resource: Value) -> Value {
    json!({"name": "shop", "resources": {"shop:index:Cart": resource}})
}

#[test]
fn direction_decides_whether_being_required_breaks() {
    let required = |names: Value| {
        let both = json!({"a": string()});
        cart(
            json!({"inputProperties": both, "requiredInputs": names, "properties": both, "required": names}),
        )
    };
    let (loose, strict) = (required(json!([])), required(json!(["a"])));
    assert_eq!(
        lines(&loose, &strict),
        ["!changed Cart.a: input now required", "changed Cart.a: output now always present"]
    );
    assert_eq!(
        lines(&strict, &loose),
        [
            "!changed Cart.a: output no longer always present",
            "changed Cart.a: input no longer required"
        ]
    );
}

#[test]
fn only_a_breaking_change_fails_the_command_and_only_on_request() {
    let old = cart(json!({"inputProperties": {"a": string()}}));
    let new = cart(
        json!({"inputProperties": {"b": string(), "a": string()}, "properties": {"b": string()}}),
    );
    let project = project(&old, &new);
    assert_eq!(
        project.ok(&["diff", "old.json", "new.json", "--fail-on-breaking"]).stdout,
        "Added\n  Cart.b: input and output of type `string`\n\nshop in old.json to shop in new.json: 1 change, 0 breaking\n"
    );
    project.ok(&["diff", "new.json", "old.json"]);
    let run = project.run(&["diff", "new.json", "old.json", "--fail-on-breaking"]);
    assert_eq!(run.status, Some(1));
    assert_contains(&run.stdout, "Breaking\n  removed Cart.b: input and output of type `string`\n");
}

#[test]
fn a_nested_type_takes_its_direction_from_its_uses() {
    let schema = |side: &str, required: Value| {
        let mut schema = cart(json!({side: {"tree": {"type": "array", "items": to("Node")}}}));
        schema["types"] = json!({
            "shop:index:Node": {"type": "object", "properties": {"child": to("Node"), "leaf": to("Leaf")}},
            "shop:index:Leaf": {"type": "object", "properties": {"a": string()}, "required": required},
        });
        schema
    };
    let tightened = |side| lines(&schema(side, json!([])), &schema(side, json!(["a"])));
    assert_eq!(tightened("inputProperties"), ["!changed Leaf.a: field now required"]);
    assert_eq!(tightened("properties"), ["changed Leaf.a: field now always present"]);
}

#[test]
fn an_input_may_widen_but_its_signatures_are_still_reported() {
    let input = |ty: Value| cart(json!({"inputProperties": {"a": ty}}));
    let (narrow, wide) = (input(json!({"type": "integer"})), input(json!({"type": "number"})));
    assert_eq!(
        lines(&wide, &narrow),
        ["!changed Cart.a: input changed type from `number` to `integer`"]
    );
    assert_eq!(
        lines(&narrow, &wide),
        ["changed Cart.a: input changed type from `integer` to `number`"]
    );
    let found = changes(&narrow, &wide);
    let kotlin = found.iter().find(|change| change["language"] == "kotlin").unwrap();
    assert_eq!(line(kotlin), "!changed Cart: `CartArgs.a` has another signature");
}

#[test]
fn secrets_defaults_replacement_and_configuration_are_compared() {
    let schema = |property: Value, config: Value| {
        let mut schema = cart(json!({"inputProperties": {"a": property}}));
        schema["config"] = json!({"variables": config, "defaults": config.as_object().unwrap().keys().collect::<Vec<_>>()});
        schema
    };
    let old = schema(
        json!({"type": "string", "default": "x", "defaultInfo": {"environment": ["A"]}}),
        json!({}),
    );
    let new = schema(
        json!({"type": "string", "default": "y", "secret": true, "replaceOnChanges": true, "deprecationMessage": "Use\nb."}),
        json!({"token": string()}),
    );
    assert_eq!(
        lines(&old, &new),
        [
            "!added config.token: required setting of type `string`",
            "!changed Cart.a: input now replaces the resource when it changes",
            "!changed Cart.a: input changed its default from `\"x\"` to `\"y\"`",
            "!changed Cart.a: input no longer reads the environment variable `A`",
            "deprecated Cart.a: input deprecated: Use b.",
            "changed Cart.a: input now secret",
        ]
    );
}

#[test]
fn a_removed_enum_value_takes_its_constants_with_it() {
    let schema = |values: [&str; 2]| {
        let mut schema = cart(json!({"inputProperties": {"tone": to("Tone")}}));
        schema["types"] = json!({"shop:index:Tone": {"type": "string", "enum": values.map(|v| json!({"value": v}))}});
        schema
    };
    let found = changes(&schema(["red", "dark-blue"]), &schema(["red", "green"]));
    assert_eq!(
        found.iter().map(line).collect::<Vec<_>>(),
        ["!removed Tone.dark-blue: value `\"dark-blue\"`", "added Tone.green: value `\"green\"`"]
    );
    let languages: Vec<_> =
        found[0]["signatures"].as_array().unwrap().iter().map(|s| text(s, "language")).collect();
    assert!(["go", "csharp", "kotlin"].iter().all(|id| languages.contains(id)), "{languages:?}");
}

#[test]
fn an_alias_turns_a_removal_into_a_rename() {
    let old = cart(json!({"inputProperties": {"a": string()}}));
    let new = json!({"name": "shop", "resources": {"shop:sales:Basket": {"aliases": [{"type": "shop:index:Cart"}]}}});
    assert_eq!(
        lines(&old, &new),
        [
            "!removed sales.Basket.a: input of type `string`",
            "!changed sales.Basket: renamed from `Cart`, with an alias that keeps existing resources",
        ]
    );
    assert_contains(&lines(&new, &old)[0], "without an alias, so existing resources are replaced");
}

#[test]
fn a_new_resource_that_renames_a_go_function_breaks() {
    let functions = json!({"shop:index:getCart": {"outputs": {"properties": {"a": string()}}}});
    let old = json!({"name": "shop", "functions": functions});
    let mut new = cart(json!({}));
    new["functions"] = functions;
    let found = changes(&old, &new);
    assert_eq!(
        found.iter().map(line).collect::<Vec<_>>(),
        ["!changed getCart: `GetCart` is now `LookupCart`", "added Cart: resource"]
    );
    assert_eq!(found[0]["language"], "go");
    assert_contains(text(&found[0]["signatures"][0], "new"), "func LookupCart(");
}

#[test]
fn a_functions_first_input_breaks_go_but_not_kotlin() {
    let schema = |inputs: Value| json!({"name": "shop", "functions": {"shop:index:now": {"inputs": inputs, "outputs": {"properties": {"a": string()}}}}});
    let found = changes(&schema(Value::Null), &schema(json!({"properties": {"zone": string()}})));
    let breaking: Vec<_> =
        found.iter().filter(|c| c["breaking"] == true).map(|c| text(c, "language")).collect();
    assert!(breaking.contains(&"go") && !breaking.contains(&"kotlin"), "{breaking:?}");
}

#[test]
fn a_method_is_named_after_its_resource() {
    let mut with = cart(json!({"isComponent": true, "methods": {"pay": "shop:index:Cart/pay"}}));
    let receiver = json!({"__self__": {"$ref": "#/resources/shop:index:Cart"}});
    with["functions"] =
        json!({"shop:index:Cart/pay": {"inputs": {"properties": receiver}, "outputs": {}}});
    assert_eq!(lines(&with, &cart(json!({"isComponent": true}))), ["!removed Cart.pay: method"]);
}

#[test]
fn packages_of_different_names_are_compared_item_by_item() {
    let renamed = json!({"name": "market", "resources": {"market:index:Cart": {"properties": {"a": string()}}}});
    assert_eq!(lines(&cart(json!({})), &renamed), ["added Cart.a: output of type `string`"]);
}

#[test]
fn words_from_a_schema_stay_inert() {
    let name = "a`\n# <b>\u{1b}[2J";
    let old = cart(json!({"inputProperties": {name: string()}}));
    let message = "`@all` [x](https://example.com) <img src=x>";
    let new =
        cart(json!({"inputProperties": {name: {"type": "string", "deprecationMessage": message}}}));
    let project = project(&old, &new);
    assert_contains(
        &project.ok(&["diff", "old.json", "new.json"]).stdout,
        r"Cart.a`\n# <b>\u{1b}[2J: input",
    );

    let markdown = project.ok(&["diff", "old.json", "new.json", "--format", "markdown"]).stdout;
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&markdown));
    let item = r"<li><code>Cart.a`\n# &lt;b&gt;\u{1b}[2J</code>: input deprecated: <code>`@all` [x](https://example.com) &lt;img src=x&gt;</code></li>";
    assert_contains(&html, item);
}

#[test]
fn each_side_must_be_one_package() {
    let project = project(&cart(json!({})), &json!({"name": "other", "resources": {}}));
    assert_contains(&project.fails(&["diff", ".", "new.json"]), "holds 2 packages");
    assert_contains(&project.fails(&["diff", "old.json", "gone.json"]), "gone.json");
}

/// Small schemas over few names, so that two of them have much in common.
fn schemas() -> impl Strategy<Value = Value> {
    let pick = |names: &'static [&'static str]| prop::sample::select(names);
    let leaf = prop_oneof![
        pick(&["string", "integer", "number"]).prop_map(|kind| json!({"type": kind})),
        pick(&["Line", "Note", "Tone"]).prop_map(to),
    ];
    let ty = (leaf, 0..6).prop_map(|(leaf, form)| match form {
        0 => json!({"type": "array", "items": leaf}),
        1 => json!({"type": "object", "additionalProperties": leaf}),
        2 => json!({"oneOf": [{"type": "boolean"}, leaf]}),
        _ => leaf,
    });
    let object = prop::collection::btree_map(pick(&["a", "b", "c"]), (ty, any::<bool>()), 0..4)
        .prop_map(|fields| {
            let required: Vec<_> =
                fields.iter().filter(|(_, field)| field.1).map(|(name, _)| name).collect();
            let properties: Map<_, _> =
                fields.iter().map(|(name, field)| (name.to_string(), field.0.clone())).collect();
            json!({"type": "object", "properties": properties, "required": required})
        });
    let items =
        |names| prop::collection::btree_map(pick(names), (object.clone(), object.clone()), 0..3);
    let tones = prop::collection::btree_set(pick(&["red", "green", "blue"]), 1..4);
    let all = (
        items(&["shop:index:Cart", "shop:pay:Card"]),
        items(&["shop:index:getCart", "shop:pay:check"]),
        (object.clone(), object.clone(), tones),
    );
    all.prop_map(|(resources, functions, (line, note, tones))| {
        let tones: Vec<_> = tones.iter().map(|value| json!({"value": value})).collect();
        let mut schema = json!({"name": "shop", "types": {
            "shop:index:Line": line, "shop:index:Note": note, "shop:index:Tone": {"type": "string", "enum": tones},
        }});
        for (token, (inputs, mut outputs)) in resources {
            outputs["inputProperties"] = inputs["properties"].clone();
            outputs["requiredInputs"] = inputs["required"].clone();
            schema["resources"][token] = outputs;
        }
        for (token, (inputs, outputs)) in functions {
            schema["functions"][token] = json!({"inputs": inputs, "outputs": outputs});
        }
        schema
    })
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_schema_has_no_changes_against_itself(schema in schemas()) {
        prop_assert_eq!(changes(&schema, &schema), Vec::<Value>::new());
    }

    #[test]
    fn additions_one_way_are_removals_the_other_way(old in schemas(), new in schemas()) {
        let subjects = |changes: &[Value], kind: &str| -> BTreeSet<String> {
            let of_kind = changes.iter().filter(|change| change["kind"] == kind && change["language"].is_null());
            of_kind.map(|change| text(change, "subject").to_owned()).collect()
        };
        let (forth, back) = (changes(&old, &new), changes(&new, &old));
        prop_assert_eq!(subjects(&forth, "added"), subjects(&back, "removed"));
        prop_assert_eq!(subjects(&forth, "removed"), subjects(&back, "added"));
    }

    #[test]
    fn exactly_the_rows_that_leave_the_listing_are_reported(old in schemas(), new in schemas()) {
        let project = project(&old, &new);
        let found = diff(&project, "old.json", "new.json");
        for language in ["go", "kotlin"] {
            let rows = |file: &str| -> BTreeSet<String> {
                let listing = project.ok(&["api", "--lang", language, file]).stdout;
                listing.lines().map(|row| row.split('\t').take(4).collect::<Vec<_>>().join("\t")).collect()
            };
            let reported: BTreeSet<_> = (found.iter().flat_map(|change| change["signatures"].as_array().unwrap()))
                .filter(|signature| signature["language"] == language)
                .map(|signature| ["package", "symbol", "kind", "old"].map(|key| text(signature, key)).join("\t"))
                .collect();
            prop_assert_eq!(reported, &rows("old.json") - &rows("new.json"));
        }
    }
}

#[test]
fn a_new_major_version_of_a_referenced_package_breaks() {
    let schema = |version: &str| {
        let jar =
            json!({"$ref": format!("/glass/{version}/schema.json#/resources/glass:index:Jar")});
        cart(json!({"inputProperties": {"jar": jar, "spares": {"type": "array", "items": jar}}}))
    };
    assert_eq!(lines(&schema("v2.0.0"), &schema("v2.4.0")), [""; 0]);
    assert_eq!(
        lines(&schema("v2.4.0"), &schema("v3.0.0")),
        [
            "!changed shop: takes its types from `glass` v3 in the place of v2: `Cart.jar`, `Cart.spares`"
        ]
    );
}

#[test]
fn a_new_import_name_breaks() {
    let schema = |key: &str, value: Value| {
        let mut schema = cart(json!({}));
        schema[key] = value;
        schema
    };
    let all = |old: &Value, new: &Value| changes(old, new).iter().map(line).collect::<Vec<_>>();
    let renamed = schema("language", json!({"python": {"packageName": "market"}}));
    assert_eq!(
        all(&cart(json!({})), &renamed),
        ["!changed shop: programs import `market` in the place of `pulumi_shop`"]
    );
    let second = schema("version", "2.0.0".into());
    assert_eq!(
        all(&schema("version", "1.0.0".into()), &second),
        ["!changed shop: programs import `example.com/pulumi-shop/sdk/v2/go/shop` \
          in the place of `example.com/pulumi-shop/sdk/go/shop`"]
    );
    assert_eq!(all(&second, &cart(json!({}))), [""; 0]);
}

#[test]
fn an_output_that_typescript_now_always_has_does_not_break() {
    let schema = |required: Value| {
        let mut schema = cart(json!({"properties": {"lid": to("Lid")}}));
        schema["types"] = json!({"shop:index:Lid": {
            "type": "object", "properties": {"a": string()},
            "language": {"nodejs": {"requiredOutputs": required}},
        }});
        schema
    };
    let breaks = |old, new| changes(&schema(old), &schema(new))[0]["breaking"].clone();
    assert_eq!(breaks(json!([]), json!(["a"])), false);
    assert_eq!(breaks(json!(["a"]), json!([])), true);
}
