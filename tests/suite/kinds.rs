//! The Reference view of CRDs, and the page level `item`.

use regex::Regex;
use serde_json::{Map, Value, json};

use crate::crd::lamp;
use crate::support::{Project, assert_contains};

const FOLDER: &str = "site/crds/reference/home-lights.example.com/v1";

fn object(fields: Value) -> Value {
    json!({"type": "object", "properties": fields})
}

fn built(schema: &Value, flags: &[&str]) -> Project {
    let project = Project::with_schema(schema);
    project.ok(&[&["build", "-o", "site"], flags].concat());
    project
}

fn text_of(html: &str) -> String {
    let text = Regex::new("(<[^>]*>|\\s)+").unwrap().replace_all(html, " ");
    text.replace("&quot;", "\"").replace("&gt;", ">").replace("&lt;", "<")
}

/// Follows every link of the site that has an anchor.
#[track_caller]
fn assert_anchors_exist(project: &Project) {
    let (files, link) = (project.files("site"), Regex::new(r#"href="([^":]*#[^"]*)""#).unwrap());
    let id = Regex::new(r#" id="([^"]*)""#).unwrap();
    let (mut wanted, mut found) =
        (std::collections::BTreeSet::new(), std::collections::BTreeSet::new());
    for (path, bytes) in files.iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(bytes.len() <= 2 << 20, "{path} has {} bytes", bytes.len());
        let (html, base) = (
            String::from_utf8_lossy(bytes),
            url::Url::parse(&format!("http://site/{path}")).unwrap(),
        );
        wanted.extend(link.captures_iter(&html).map(|it| base.join(&it[1]).unwrap().to_string()));
        found.extend(id.captures_iter(&html).map(|it| format!("{base}#{}", &it[1])));
    }
    assert!(!wanted.is_empty());
    assert_eq!(wanted.difference(&found).next(), None);
}

#[test]
fn a_kinds_page_and_its_markdown_say_all_that_the_crd_does() {
    let slot = json!({"type": "object", "description": "One bulb.", "required": ["watts"], "properties": {
        "watts": {"type": "integer", "format": "int32", "minimum": 0, "exclusiveMinimum": true, "maximum": 60, "example": 40},
    }});
    let mut crd = lamp(object(json!({
        "slots": {"type": "object", "additionalProperties": slot},
        "tints": {"type": "array", "maxItems": 1, "default": ["warm"], "items": {"type": "string", "enum": ["warm", "no"]}},
        "port": {"x-kubernetes-int-or-string": true, "x-kubernetes-validations": [{"rule": "self == oldSelf", "message": "is fixed"}]},
    })));
    let version = &mut crd["spec"]["versions"][0];
    version["subresources"] = json!({"status": {}, "scale": {"specReplicasPath": ".spec.n", "statusReplicasPath": ".status.n"}});
    version["additionalPrinterColumns"] =
        json!([{"name": "Port", "type": "string", "jsonPath": ".spec.port", "priority": 1}]);
    version["selectableFields"] = json!([{"jsonPath": ".spec.room"}]);
    let root = &mut version["schema"]["openAPIV3Schema"];
    root["oneOf"] = json!([{"required": ["spec"]}, {"required": ["a", "b"]}]);
    root["properties"]["metadata"] =
        object(json!({"name": {"type": "string", "pattern": "^lamp-"}}));

    let project = built(&crd, &["--lang", "none"]);
    let html = project.read(&format!("{FOLDER}/resource.Lamp.html"));
    let markdown = project.read(&format!("{FOLDER}/resource.Lamp.md"));
    assert_contains(&html, "id=\"spec.slots.watts\"");
    assert_contains(&markdown, "- `spec.slots.watts` (`integer (int32)`, required)");
    for text in [text_of(&html), text_of(&markdown.replace(['`', ':', '\\'], ""))] {
        for wanted in [
            "map[string]object",
            "One bulb.",
            "Range more than 0 and at most 60",
            "Example 40",
            "Default [\"warm\"]",
            "Size at most 1 item",
            "Allowed values of items warm \"no\"",
            "integer | string",
            "immutable",
            "Rule is fixed self == oldSelf",
            "Pattern ^lamp-",
            "Exactly one of spec a + b",
            "Port (string, with -o wide) .spec.port",
            "Selectable fields .spec.room",
            "wanted replicas .spec.n",
        ] {
            assert_contains(&text, wanted);
        }
    }
}

#[test]
fn without_sdks_nothing_speaks_of_them() {
    let project = Project::with_schema(&lamp(object(json!({"a": object(json!({"untyped": {}}))}))));
    assert_contains(&project.ok(&["check", "--strict"]).stdout, "0 warnings");
    assert_contains(&project.ok(&["build", "-o", "sdk", "--lang", "go"]).stderr, "crd2pulumi");
    let run = project.ok(&["build", "-o", "site", "--strict"]);
    let files = project.files("site");
    assert!(!run.stderr.contains("ulumi"), "{}", run.stderr);
    for (path, bytes) in files
        .iter()
        .filter(|(path, _)| !path.starts_with("_assets/") && !path.starts_with(".provdoc"))
    {
        let text = format!("{path} {}", String::from_utf8_lossy(bytes));
        for word in ["ulumi", "Provider", "LampPatch", "LampList", "LampSpec"] {
            assert!(!text.contains(word), "{word} is in {text}");
        }
    }
    assert_contains(&project.read("site/index.html"), "1 group, 1 kind");
}

#[test]
fn sdk_views_link_to_paths() {
    let project = built(
        &lamp(object(json!({"a": object(json!({"b": {"type": "string"}}))}))),
        &["--lang", "go"],
    );
    let go = project.files("site/crds/go");
    let page = go.iter().find(|(path, _)| path.ends_with("/LampSpecAPatch.html")).unwrap().1;
    assert_contains(&String::from_utf8_lossy(page), "resource.Lamp.html#spec.a\"");
    assert!(!project.read(&format!("{FOLDER}/index.html")).contains("LampSpec"));
    assert_anchors_exist(&project);
}

#[test]
fn no_page_takes_a_collection_for_its_elements_or_a_map_of_objects_for_strings() {
    let choice = json!({"type": "string", "enum": ["warm"]});
    let mut spec = object(json!({
        "tints": {"type": "array", "items": choice},
        "slots": {"type": "object", "additionalProperties": object(json!({"tint": choice}))},
    }));
    spec["required"] = json!(["tints"]);
    let project = built(&lamp(spec), &["--lang", "go"]);
    assert_contains(&project.read(&format!("{FOLDER}/resource.Lamp.html")), "map[string]object");
    for (name, bytes) in project.files(FOLDER) {
        let text = text_of(&String::from_utf8_lossy(&bytes));
        assert!(!text.contains("map<map<") && !text.contains("tints : warm"), "{name}: {text}");
    }
}

#[test]
fn a_field_may_have_no_name() {
    let project = built(&lamp(object(json!({"": {"type": "string"}}))), &["--lang", "none"]);
    assert_contains(&project.read(&format!("{FOLDER}/resource.Lamp.html")), "(unnamed)");
}

#[test]
fn versions_are_in_order_of_priority_and_link_to_each_other() {
    let mut crd = lamp(object(json!({})));
    let version = |name| {
        let mut version = crd["spec"]["versions"][0].clone();
        version["name"] = json!(name);
        version["storage"] = json!(name == "v1");
        version
    };
    crd["spec"]["versions"] = json!(["v1alpha2", "v1", "v1alpha10", "v2beta1"].map(version));
    let project = built(&crd, &["--lang", "none"]);
    let page = project.read(&format!("{FOLDER}/resource.Lamp.html"));
    assert_contains(&text_of(&page), "v1 (storage), v2beta1 , v1alpha10 , v1alpha2");
    assert_contains(&page, "../v2beta1/resource.Lamp.html");
    let overview = text_of(&project.read("site/crds/reference/index.html"))
        .replace("home-lights.example.com/", "");
    assert_contains(&overview, "v1 Lamp v2beta1 Lamp v1alpha10 Lamp v1alpha2 Lamp");
}

#[test]
fn a_new_field_is_marked_but_not_those_inside_it() {
    let project = Project::new();
    let old = object(json!({"a": {"type": "string"}}));
    project.write_json("schemas/lamp-1.0.0.json", &lamp(old.clone()));
    project.write_json(
        "schemas/lamp-1.1.0.json",
        &lamp(object(json!({"a": {"type": "string"}, "b": old}))),
    );
    project.ok(&["build", "-o", "site", "--lang", "none"]);
    let text = text_of(&project.read(&format!("{FOLDER}/resource.Lamp.html")));
    assert_contains(&text, "b object added in v1.1.0");
    assert_eq!(text.matches("added in").count(), 1);
}

#[test]
fn a_huge_kind_shows_a_repeated_branch_once_and_goes_on_in_parts() {
    let fields = |count, field: &dyn Fn(usize) -> Value| {
        object((0..count).map(|n| (format!("f{n}"), field(n))).collect::<Map<_, _>>().into())
    };
    let leaf =
        |n| json!({"type": "string", "description": format!("Leaf{n}. {}", "Word ".repeat(4000))});
    let spec = object(json!({"first": fields(100, &leaf), "again": fields(100, &leaf)}));
    let project = built(&lamp(spec), &["--lang", "none"]);
    let parts = project.files(FOLDER);
    let parts = parts
        .iter()
        .filter(|(name, _)| name.starts_with("resource.Lamp~") || *name == "resource.Lamp.html");
    let html: String = parts.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    for n in 0..100 {
        assert_eq!(html.matches(&format!("Leaf{n}.")).count(), 1);
    }
    assert_contains(&text_of(&html), "The same as under spec.first");
    assert_contains(
        &project.read(&format!("{FOLDER}/resource.Lamp.html")),
        "id=\"spec.first.f99\"",
    );
    assert_anchors_exist(&project);
}

#[test]
fn at_the_level_item_types_are_inside_the_pages_that_use_them() {
    let reference = |name| json!({"$ref": format!("#/types/shop:index:{name}")});
    let rule = json!({"rule": reference("Rule")});
    let schema = json!({
        "name": "shop",
        "resources": {"shop:index:Cart": {"inputProperties": rule, "properties": rule}},
        "types": {
            "shop:index:Rule": object(json!({"not": reference("Rule"), "tier": reference("Tier")})),
            "shop:index:Tier": {"type": "string", "description": "How dear.", "enum": [{"value": "gold"}]},
            "shop:index:Spare": object(json!({"rule": reference("Rule")})),
        },
    });
    let project = built(&schema, &["--lang", "go", "--pages", "item"]);
    assert!(!project.files("site/shop/reference").keys().any(|name| name.starts_with("type.")));
    let page = project.read("site/shop/reference/resource.Cart.html");
    for wanted in ["id=\"input-rule.tier.gold\"", "id=\"output-rule.not\"", "How dear."] {
        assert_contains(&page, wanted);
    }
    assert_contains(&text_of(&page), "The same as under input-rule");
    assert_contains(&project.read("site/shop/reference/index.html"), "id=\"type.Spare.rule\"");
    assert_contains(&project.read("site/shop/go/Rule.html"), "resource.Cart.html#input-rule\"");
    assert_anchors_exist(&project);
}
