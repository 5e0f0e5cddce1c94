//! A kind's manifests, its JSON Schema and the user's examples.

use serde_json::{Value, json};

use crate::support::{Project, assert_contains};

const FOLDER: &str = "site/crds/reference/example.com/v1";
const HEAD: &str = "apiVersion: example.com/v1\nkind: Kiln\nmetadata:\n  name: example\n";

fn kiln_with_root(root: Value) -> Value {
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "spec": {
            "group": "example.com", "scope": "Cluster", "names": {"kind": "Kiln", "plural": "kilns"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": root}}],
        },
    })
}

pub fn kiln(spec: Value) -> Value {
    kiln_with_root(object(json!({"spec": spec})))
}

pub fn object(fields: Value) -> Value {
    json!({"type": "object", "properties": fields})
}

pub fn with(mut schema: Value, keywords: Value) -> Value {
    schema.as_object_mut().unwrap().extend(keywords.as_object().unwrap().clone());
    schema
}

pub fn with_rules(schema: Value, rules: &[&str]) -> Value {
    let rules: Vec<_> = rules.iter().map(|rule| json!({"rule": rule})).collect();
    with(schema, json!({"x-kubernetes-validations": rules}))
}

pub fn strings(names: &[&str]) -> Value {
    object(names.iter().map(|name| (*name, json!({"type": "string"}))).collect())
}

fn built(crd: &Value) -> Project {
    let project = Project::with_schema(crd);
    project.ok(&["build", "--lang", "none", "--pages", "item"]);
    project
}

/// The blocks of YAML on the kind's page.
fn blocks(project: &Project) -> Vec<String> {
    let page = project.read(&format!("{FOLDER}/resource.Kiln.md"));
    page.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

fn minimal(spec: Value) -> String {
    blocks(&built(&kiln(spec)))[0].strip_prefix(HEAD).unwrap().to_owned()
}

#[test]
fn required_values_meet_their_keywords() {
    let cases = [
        (json!({"type": "string", "enum": ["", "on"]}), json!("on")),
        (json!({"type": "string", "example": "x", "minLength": 2}), json!("example")),
        (json!({"type": "string", "pattern": r"^[A-F]{2}-\d+$", "minLength": 6}), json!("AA-111")),
        (json!({"type": "string", "pattern": r"^oci://[\w-.]*$"}), json!("oci://example")),
        (json!({"type": "string", "pattern": r"^arn:[\p{L}\p{N}]{1,256}$"}), json!("arn:a")),
        (json!({"type": "string", "format": "date-time"}), json!("2030-01-01T00:00:00Z")),
        (json!({"type": "string", "maxLength": 3}), json!("aaa")),
        (
            json!({"type": "integer", "minimum": 10, "exclusiveMinimum": true, "multipleOf": 5}),
            json!(15),
        ),
        (
            json!({"type": "number", "minimum": 0, "exclusiveMinimum": true, "maximum": 0.5}),
            json!(0.5),
        ),
        (
            json!({"type": "array", "minItems": 2, "x-kubernetes-list-type": "set", "items": {"type": "string", "enum": ["a", "b"]}}),
            json!(["a", "b"]),
        ),
        (
            json!({"type": "array", "items": {"type": "array", "items": {"type": "boolean"}}}),
            json!([[false]]),
        ),
        (
            json!({"type": "object", "additionalProperties": {"type": "string", "enum": ["Tin"]}}),
            json!({"key": "Tin"}),
        ),
        (
            json!({"type": "object", "x-kubernetes-embedded-resource": true}),
            json!({"apiVersion": "v1", "kind": "ConfigMap"}),
        ),
        (with(strings(&["a", "b"]), json!({"minProperties": 1})), json!({"a": "example"})),
        (with_rules(json!({"type": "string"}), &["self.startsWith('v-')"]), json!("v-")),
    ];
    let names: Vec<_> = (0..cases.len()).map(|n| format!("f{n}")).collect();
    let fields =
        names.iter().zip(&cases).map(|(name, (schema, _))| (name, schema.clone())).collect();
    let text = minimal(with(object(fields), json!({"required": names})));
    let manifest: Value = serde_saphyr::from_str(&text).unwrap();
    for (name, (schema, wanted)) in names.iter().zip(&cases) {
        assert_eq!(manifest["spec"][name], *wanted, "{schema}");
    }
    assert!(!text.contains('#'), "{text}");
}

#[test]
fn exactly_one_field_is_chosen_however_the_rule_is_written() {
    let fields = || strings(&["gas", "wood"]);
    let branches = json!({"oneOf": [{"required": ["gas"]}, {"required": ["wood"]}]});
    let rules = [
        "has(self.gas) != has(self.wood)",
        "(has(self.gas) ? 1 : 0) + (has(self.wood) ? 1 : 0) == 1",
        "[has(self.gas), has(self.wood)].exists_one(x, x)",
        "[has(self.gas), has(self.wood)].filter(x, x == true).size() == 1",
    ];
    for spec in rules
        .map(|rule| with_rules(fields(), &[rule]))
        .into_iter()
        .chain([with(fields(), branches)])
    {
        assert_eq!(minimal(spec.clone()), "spec:\n  gas: example\n", "{spec}");
    }
}

#[test]
fn a_parameter_that_a_default_makes_necessary_is_added() {
    let policies = json!({"type": "array", "default": ["*"], "items": {"type": "string", "enum": ["Observe", "*"]}});
    let spec =
        object(json!({"policies": policies, "forProvider": strings(&["heat-source", "other"])}));
    let rule = "!('*' in self.policies) || has(self.forProvider.heat__dash__source)";
    assert_eq!(
        minimal(with_rules(spec, &[rule])),
        "spec:\n  forProvider:\n    heat-source: example\n"
    );
}

#[test]
fn a_repair_that_breaks_another_rule_is_repaired_in_turn() {
    let rules = ["!has(self.gas) || self.mode == 'Hot'", "has(self.gas)", "self == oldSelf"];
    assert_eq!(
        minimal(with_rules(strings(&["gas", "mode"]), &rules)),
        "spec:\n  gas: example\n  mode: Hot\n"
    );
}

#[test]
fn a_rule_that_is_not_met_or_not_understood_gets_a_comment() {
    let rules = json!([{"rule": "has(self.a) && !has(self.a)", "message": "never\nkind: Oven"}, {"rule": "isFancy(self)"}]);
    assert_eq!(
        minimal(with(strings(&["a"]), json!({"x-kubernetes-validations": rules}))),
        "# Rule not met: never kind: Oven\n# Rule not checked: isFancy(self)\nspec: {}\n"
    );
}

#[test]
fn rules_and_bounds_without_end_cost_little() {
    let nested =
        (0..12).fold("false".to_owned(), |body, n| format!("[1,2,3,4,5,6].exists(x{n}, {body})"));
    let rules = ["(".repeat(5000), "!".repeat(5000) + "true", vec!["1"; 5000].join("+"), nested];
    let text =
        json!({"type": "string", "pattern": "^((a{900}){900}){900}$", "minLength": u64::MAX});
    let lists =
        (0..12).fold(text, |items, _| json!({"type": "array", "minItems": 1000, "items": items}));
    let spec = with(object(json!({"lists": lists})), json!({"required": ["lists"]}));
    let project = built(&kiln(with_rules(spec, &rules.each_ref().map(String::as_str))));
    let manifest = project.read(&format!("{FOLDER}/Kiln.minimal.yaml"));
    assert_contains(&manifest, "# Rule not met: minItems: 1000");
    assert_contains(&manifest, "# Rule not checked: [1,2,3,4,5,6].exists(x11");
}

#[test]
fn the_name_meets_the_crds_rule() {
    let root = with_rules(object(json!({})), &["self.metadata.name == 'cluster'"]);
    assert_eq!(
        blocks(&built(&kiln_with_root(root)))[0],
        HEAD.replace("name: example", "name: cluster")
    );
}

#[test]
fn the_full_manifest_has_every_field_and_is_a_file_if_it_is_long() {
    let spec = object(json!({"shelves": {"type": "array", "items": strings(&["a", "y"])}}));
    let wanted = "spec:\n  shelves:\n    - a: example\n      \"y\": example\n";
    assert_eq!(blocks(&built(&kiln(spec)))[1], [HEAD, wanted].concat());

    let names: Vec<_> = (0..2500).map(|n| format!("f{n}")).collect();
    let project = built(&kiln(strings(&names.iter().map(String::as_str).collect::<Vec<_>>())));
    assert_contains(
        &project.read(&format!("{FOLDER}/resource.Kiln.html")),
        "href=\"Kiln.full.yaml\"",
    );
    assert!(project.read(&format!("{FOLDER}/Kiln.full.yaml")).ends_with("  f2499: example\n"));
}

#[test]
fn the_json_schema_is_strict_where_the_api_server_prunes() {
    let fields = json!({
        "heat": {"type": "number", "nullable": true, "minimum": 0, "exclusiveMinimum": true},
        "port": {"x-kubernetes-int-or-string": true},
        "wait": {"type": "string", "format": "duration", "default": "1m"},
        "open": {"type": "array", "x-kubernetes-preserve-unknown-fields": true, "items": {"type": "object"}},
    });
    let project =
        Project::with_schema(&kiln(with(object(fields), json!({"required": ["port", "wait"]}))));
    project.ok(&["build", "--lang", "none", "--base-url", "https://docs.example.com/"]);
    let read =
        |file| serde_json::from_str::<Value>(&project.read(&format!("{FOLDER}/{file}"))).unwrap();
    let schema = read("Kiln.schema.json");
    let spec = json!({
        "type": "object", "required": ["port"], "additionalProperties": false,
        "properties": {
            "heat": {"type": ["number", "null"], "exclusiveMinimum": 0},
            "port": {"type": ["integer", "string"]},
            "wait": {"type": "string", "default": "1m"},
            "open": {"type": "array", "items": {"type": "object"}},
        },
    });
    assert_eq!(schema["properties"]["spec"], spec);
    assert_eq!(schema["properties"]["kind"]["enum"], json!(["Kiln"]));
    assert_eq!(schema["properties"]["metadata"].get("additionalProperties"), None);
    assert_eq!(read("kiln.json"), json!({"$ref": "Kiln.schema.json"}));
    let address = "https://docs.example.com/crds/reference/example.com/v1/Kiln.schema.json";
    assert_eq!(blocks(&project)[2], format!("# yaml-language-server: $schema={address}\n"));
}

pub fn project_with_examples() -> Project {
    let project = Project::with_schema(&kiln(strings(&["fuel"])));
    project.write("provdoc.toml", "languages = []\n[packages.crds]\nexamples = \"samples\"");
    project
}

#[test]
fn examples_are_matched_by_kind_and_shown_as_written() {
    let project = project_with_examples();
    let sample = format!("# <b>Hot</b>\n{HEAD}");
    let others = "apiVersion: v1\nkind: Secret\n---\napiVersion: example.com/v9\nkind: Kiln\n";
    project.write("samples/deep/a.yaml", format!("{others}---\n{sample}").replace('\n', "\r\n"));
    let warnings = project.ok(&["build"]).stderr;
    assert_contains(&warnings, "no CRD serves `Kiln` in `example.com/v9`");
    assert_contains(&warnings, "a.yaml:4:1");
    assert!(!warnings.contains("serves `Secret`"), "{warnings}");
    assert_eq!(blocks(&project)[2], sample);
    let page = project.read(&format!("{FOLDER}/resource.Kiln.html"));
    assert_contains(&page, "<summary>deep/a.yaml</summary>");
    assert_contains(&page, "&lt;b&gt;Hot");

    project.write("samples/deep/a.yaml", HEAD).ok(&["build"]);
    assert_eq!(blocks(&project)[2], HEAD);
}

#[test]
fn examples_that_are_missing_or_broken_are_reported_with_their_place() {
    let project = project_with_examples();
    assert_contains(&project.fails(&["build"]), "provdoc.toml:3:12");
    project.write("samples/a.yaml", "resources: []\n");
    assert_contains(&project.ok(&["build"]).stderr, "has no manifest of a kind in `crds`");
    project.write("samples/b.yaml", format!("{HEAD}---\nspec: a: b\n"));
    assert_contains(&project.fails(&["build"]), "b.yaml:6:");
}

#[test]
fn required_keys_and_defaults_that_multiply_give_a_small_manifest() {
    let (mut keys, mut defaults) = (json!({"type": "string"}), strings(&[]));
    for _ in 0..24 {
        keys = json!({"type": "object", "required": ["a", "b"], "additionalProperties": keys});
    }
    for _ in 0..18 {
        defaults =
            object(json!({"a": {"type": "array", "default": [{}, {}, {}], "items": defaults}}));
    }
    let manifest = built(&kiln(keys)).read(&format!("{FOLDER}/Kiln.minimal.yaml"));
    assert!(manifest.len() < 100_000 && manifest.contains("# Rule not met: required: b"));
    let manifest = &blocks(&built(&kiln(defaults)))[0];
    assert!(manifest.len() < 10_000 && manifest.contains("# Rule not checked: "), "{manifest}");
}

#[test]
fn a_percent_sign_inside_an_example_is_no_directive() {
    let project = project_with_examples();
    let example = "%YAML 1.1\n---\napiVersion: example.com/v1\nkind: Kiln\nnote: \"one\n%two\"\n";
    project.write("samples/percent.yaml", example).ok(&["build"]);
    assert_contains(&project.read(&format!("{FOLDER}/resource.Kiln.md")), "note: \"one\n%two\"");
}

#[test]
fn an_endless_format_is_shown_whole_on_pages_of_the_usual_size() {
    let project = built(&kiln(json!({"type": "string", "format": "<".repeat(600_000)})));
    let mut pages = project.files("site");
    pages.retain(|path, _| path.ends_with(".html"));
    assert!(pages.values().all(|page| page.len() <= 2 << 20));
    let count = |page: &Vec<u8>| String::from_utf8_lossy(page).matches("&lt;").count();
    assert!(pages.values().map(count).sum::<usize>() >= 600_000);
}

#[test]
fn the_items_of_a_list_are_examples_and_its_other_objects_stay_private() {
    let project = project_with_examples();
    let list = "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Secret, data: {key: hush}}\n\
        - {apiVersion: example.com/v1, kind: Kiln, metadata: {name: listed}}\n";
    project.write("samples/list.yaml", list).ok(&["build", "--strict"]);
    assert_eq!(
        blocks(&project)[2],
        "apiVersion: example.com/v1\nkind: Kiln\nmetadata:\n  name: listed\n"
    );
}

#[test]
fn check_validates_examples_against_their_crd() {
    let mut spec = object(json!({
        "heat": {"type": "integer", "maximum": 1300},
        "fuel": {"type": "string", "default": "wood"},
        "note": {"type": "string"},
    }));
    spec["required"] = json!(["heat", "fuel"]);
    spec["x-kubernetes-validations"] = json!([{"rule": "self.fuel != 'ice'"}]);
    let project = project_with_examples();
    project.write_json("schemas/schema.json", &kiln(spec));
    let sample = |spec| {
        format!("apiVersion: example.com/v1\nkind: Kiln\nmetadata: {{name: a}}\nspec:\n  {spec}\n")
    };
    let specs = [
        "heat: 900\n  note: null",
        "heat: 2000",
        "heat: 1\n  haet: 1",
        "heat: 1\n  fuel: ice",
        "fuel: gas",
    ];
    project.write("samples/a.yaml", specs.map(sample).join("---\n"));
    let wanted = [12, 19, 24, 31].map(|line| format!("samples/a.yaml:{line} invalid-sample"));
    assert_eq!(crate::guides::findings(&project), wanted);
    assert_contains(&project.ok(&["check"]).stdout, "`spec.haet` is not a field in the CRD");
}
