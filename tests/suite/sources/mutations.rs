//! Valid inputs, damaged at random, end in a result or a diagnostic: never in a panic or a hang.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another search.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::Project;

const HANG: Duration = Duration::from_secs(120);

fn schema() -> Value {
    let fields = json!({
        "name": {"type": "string", "default": "x", "description": "See {{% ref #/types/a:m:Kind %}}."},
        "kind": {"oneOf": [{"type": "string"}, {"$ref": "#/types/a:m:Kind"}]},
        "parts": {"type": "array", "plain": true, "items": {"$ref": "#/types/a:m:Part"}},
        "peers": {"type": "object", "additionalProperties": {"$ref": "#/resources/a:m:Box"}},
    });
    let receiver = json!({"properties": {"__self__": {"$ref": "#/resources/a:m:Box"}}});
    json!({
        "name": "a",
        "version": "1.0.0",
        "meta": {"moduleFormat": "(.*)"},
        "language": {"go": {"importBasePath": "example.com/a"}, "java": {"packages": {"m": "n"}}},
        "config": {"variables": {"region": {"type": "string"}}},
        "resources": {"a:m:Box": {
            "description": "A box.\n\n{{% examples %}}\n```go\nx\n```\n{{% /examples %}}",
            "inputProperties": fields, "requiredInputs": ["name"], "properties": fields,
            "methods": {"open": "a:m:Box/open"},
        }},
        "functions": {
            "a:m:Box/open": {"inputs": receiver},
            "a:m:getBox": {"inputs": {"properties": fields}, "outputs": {"properties": fields}},
        },
        "types": {
            "a:m:Kind": {"type": "string", "enum": [{"value": "x"}, {"name": "Y", "value": "y"}]},
            "a:m:Part": {"type": "object", "properties": fields, "required": ["parts"]},
        },
    })
}

fn crd() -> Value {
    let part = json!({"type": "object", "required": ["port"], "properties": {
        "port": {"x-kubernetes-int-or-string": true, "description": "A | port."},
        "mode": {"type": "string", "enum": ["a"], "default": "a", "pattern": "^a$"},
    }});
    crate::crd::lamp(json!({"type": "object", "oneOf": [{"required": ["patch"]}], "properties": {
        "patch": part,
        "list": {"type": "array", "items": part, "x-kubernetes-validations": [{"rule": "true"}]},
        "map": {"type": "object", "additionalProperties": part},
    }}))
}

const WORDS: [&str; 16] = [
    "",
    ":",
    "a::",
    "a:index:Box",
    "a:m:Part",
    "a:../..:É",
    "#/types/a:m:Part",
    "#/provider",
    "object",
    "array",
    "type",
    "properties",
    "9 -",
    "</script>\0",
    "{{% ref",
    "```",
];

/// Which node to change, how, and with what.
type Edit = (Index, u8, Index);

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    let children: Vec<_> = match value {
        Value::Object(map) => map.iter().map(|(k, v)| (k.replace('/', "~1"), v)).collect(),
        Value::Array(list) => list.iter().enumerate().map(|(n, v)| (n.to_string(), v)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().for_each(|(key, child)| pointers(child, format!("{at}/{key}"), all));
    all.push(at);
}

fn mutate(document: &mut Value, (target, action, material): &Edit) {
    let mut all = Vec::new();
    pointers(document, String::new(), &mut all);
    let donor = document.pointer(material.get::<String>(&all)).cloned().unwrap();
    let word = *material.get(&WORDS);
    let node = document.pointer_mut(target.get::<String>(&all)).unwrap();
    match (action, node) {
        (0, node) => *node = donor,
        (1, node) => {
            *node = material.get(&[json!(null), json!({}), json!([]), json!(-1.5)]).clone()
        }
        (_, Value::Object(map)) if !map.is_empty() => {
            let key = map.keys().nth(target.index(map.len())).cloned().unwrap();
            let value = map.shift_remove(&key).unwrap();
            map.extend((action % 2 == 0).then(|| (word.to_owned(), value)));
        }
        (_, Value::String(text)) if action % 2 == 0 => text.push_str(word),
        (_, Value::String(text)) => *text = word.into(),
        (_, node) => *node = Value::Null,
    }
}

fn survives(name: &str, bytes: &[u8]) -> Result<(), TestCaseError> {
    let project = Project::new();
    project.write(name, bytes);
    for args in [
        &["api", "--lang", "go"][..],
        &["api", "--lang", "kotlin"],
        &["build", "--pages", "type"],
        &["check"],
    ] {
        let mut command = assert_cmd::Command::from_std(project.command(args));
        let output = command.arg(name).timeout(HANG).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        let input = String::from_utf8_lossy(bytes);
        match output.status.code() {
            Some(0) => {}
            Some(1) if said.contains("error[") && said.contains(name) => break,
            status => prop_assert!(false, "{args:?} ended with {status:?}: {said}\non {input}"),
        }
    }
    Ok(())
}

fn config() -> ProptestConfig {
    let is_set = |name| std::env::var_os(name).is_some();
    let given = ProptestConfig::default();
    ProptestConfig {
        cases: if is_set("PROPTEST_CASES") { given.cases } else { 16 },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { given.rng_seed } else { RngSeed::Fixed(1) },
        max_shrink_iters: 32,
        failure_persistence: None,
        ..given
    }
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec((any::<Index>(), 0..16u8, any::<Index>()), 1..8)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_mutated_schema_is_survived(edits in edits()) {
        let mut document = schema();
        edits.iter().for_each(|edit| mutate(&mut document, edit));
        survives("input.json", document.to_string().as_bytes())?;
    }

    #[test]
    fn a_mutated_crd_is_survived(edits in edits()) {
        let mut document = crd();
        edits.iter().for_each(|edit| mutate(&mut document, edit));
        survives("input.yaml", format!("---\n{document:#}").as_bytes())?;
    }

    #[test]
    fn damaged_bytes_are_survived(is_yaml: bool, at: Index, cut in 0..40usize, bytes: [u8; 2]) {
        let mut text = if is_yaml { super::SHOP_YAML.into() } else { format!("{:#}", schema()) }.into_bytes();
        let at = at.index(text.len());
        text.splice(at..text.len().min(at + cut), bytes.map(|byte| byte % 132));
        survives("input", &text)?;
    }
}
