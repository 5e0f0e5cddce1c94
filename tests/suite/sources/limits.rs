//! Each stated limit, from both sides.

use serde_json::{Map, json};

use super::{api, gzip, refusal, shop};
use crate::support::{Project, assert_contains};

#[test]
fn an_oversized_file_is_refused_unread() {
    let project = Project::new();
    std::fs::File::create(project.path("a.json")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_contains(&project.fails(&api("a.json")), "a.json holds more than 256 MiB");
}

#[test]
fn gzip_cannot_smuggle_more() {
    let bomb = gzip(&vec![b' '; 1 << 20]).repeat(257);
    assert_contains(&refusal("a.json.gz", bomb), "more than 256 MiB");
}

/// A schema in the part of JSON that is YAML too, with maps nested to this depth.
fn nested(depth: usize) -> String {
    let lists = depth - 5;
    let ty = r#"{"type": "array", "items": "#.repeat(lists)
        + r#"{"type": "string"}"#
        + &"}".repeat(lists);
    format!(r#"{{"name": "a", "resources": {{"a:index:R": {{"properties": {{"p": {ty}}}}}}}}}"#)
}

#[test]
fn nesting_works_up_to_the_limit() {
    for (name, head) in [("in/a.json", ""), ("in/a.yaml", "---\n")] {
        let project = Project::new();
        // With a second file, the first may be read on a thread with a smaller stack.
        project.write_json("in/shop.json", &shop());
        let listing = project.write(name, head.to_owned() + &nested(127)).ok(&api("in")).stdout;
        assert_contains(&listing, "\tR.P\t");
        for depth in [128, 100_000] {
            let error = refusal(name, head.to_owned() + &nested(depth));
            assert_contains(&error, "nested more than 127 levels");
        }
    }
}

#[test]
fn a_deep_crd_works() {
    let wrap = |inner, _| json!({"type": "object", "properties": {"x": inner}});
    let crd = crate::crd::lamp((0..58).fold(json!({"type": "string"}), wrap));
    let listing = Project::new().write("a.yaml", format!("---\n{crd}")).ok(&api("a.yaml")).stdout;
    assert_contains(&listing, &format!("\tLampSpec{}.X\t", "X".repeat(57)));
}

#[test]
fn aliases_work_until_they_explode() {
    let head = "name: a\nresources:\n  a:index:R:\n    properties:\n      p: &p {type: string}\n";
    let uses: String =
        (0..500).map(|n| format!("      p{n}: {{<<: *p, secret: true}}\n")).collect();
    let listing = Project::new().write("a.yaml", format!("{head}{uses}")).ok(&api("a.yaml")).stdout;
    assert_contains(&listing, "P499 pulumi.StringPtrOutput");

    let level = |n: usize| format!("l{n}: &l{n} [{}]\n", format!("*l{},", n - 1).repeat(10));
    let many = format!("l0: &l0 x\n{}", (1..12).map(level).collect::<String>());
    let long =
        format!("l0: &l0 {}\n{}", "x".repeat(100_000), (1..5).map(level).collect::<String>());
    for bomb in [many, long] {
        assert_contains(
            &refusal("a.yaml", format!("{head}{bomb}")),
            "aliases in this file expand past",
        );
    }
}

#[test]
fn a_costly_module_format_is_not_used() {
    let mut schema = shop();
    schema["meta"] = json!({"moduleFormat": "((((a{100}){100}){100}){100})"});
    let run = Project::with_schema(&schema).ok(&api("schemas"));
    assert_contains(&run.stderr, "`moduleFormat` cannot be used");
    assert_contains(&run.stdout, "\tCart\t");
}

#[test]
fn a_chain_of_ten_thousand_types_works() {
    let link = |n: usize| json!({"next": {"$ref": format!("#/types/a:index:T{}", n % 10_000)}});
    let types: Map<_, _> = (0..10_000)
        .map(|n| (format!("a:index:T{n}"), json!({"type": "object", "properties": link(n + 1)})))
        .collect();
    let resource = json!({"inputProperties": link(0), "properties": link(0)});
    let schema = json!({"name": "a", "resources": {"a:index:R": resource}, "types": types});
    let project = Project::with_schema(&schema);
    for language in ["go", "kotlin"] {
        assert_contains(
            &project.ok(&["api", "--lang", language, "schemas"]).stdout,
            "\tT9999Args\t",
        );
    }
}

#[test]
fn names_of_a_thousand_characters_work() {
    let name = "Ab".repeat(500);
    let field = name.to_lowercase();
    let project = Project::new();
    let schema = format!(
        "name: a\nresources:\n  a:{field}:{name}:\n    properties:\n      {field}: {{type: string}}\n"
    );
    project.write("schemas/a.yaml", schema);
    let spec =
        json!({"type": "object", "properties": {&name: {"properties": {"a": {"type": "string"}}}}});
    project.write_json("schemas/crd.json", &crate::crd::lamp(spec));
    let listing = project.ok(&api("schemas")).stdout;
    assert_contains(&listing, &format!("\tNew{name}\t"));
    assert_contains(&listing, &format!("\tLampSpec{name}.A\t"));
    project.ok(&["build"]);
}

/// `a0` is a string, and each later anchor has two fields of the one before.
fn doubling_anchors(levels: usize) -> String {
    let level = |n: usize| {
        format!("x{n}: &a{n} {{type: object, properties: {{a: *a{0}, b: *a{0}}}}}\n", n - 1)
    };
    format!("x0: &a0 {{type: string}}\n{}", (1..=levels).map(level).collect::<String>())
}

#[test]
fn aliases_may_not_multiply_fields_without_end() {
    let crd = "kind: CustomResourceDefinition\nspec: {group: a.io, names: {kind: A}, \
               versions: [{name: v1, schema: {openAPIV3Schema: *TOP}}]}\n";
    let schema = "name: a\ntypes: {'a:index:A': *TOP}\n";
    for tail in [crd, schema] {
        let text = |levels| doubling_anchors(levels) + &tail.replace("TOP", &format!("a{levels}"));
        // 8,190 fields, and then 16,382.
        Project::new().write("a.yaml", text(12)).ok(&["check", "a.yaml"]);
        let limit = 10_000 + text(13).len() / 4;
        assert_contains(&refusal("a.yaml", text(13)), &format!("more than {limit} fields"));
    }
}

#[test]
fn fields_that_are_written_out_have_no_limit_but_shared_ones_do() {
    let crd = |fields: usize, versions: usize| {
        let fields: Map<_, _> =
            (0..fields).map(|n| (format!("f{n}"), json!({"type": "string"}))).collect();
        let versions: Vec<_> = (0..versions).map(|n| json!({"name": format!("v{n}")})).collect();
        let schema = json!({"type": "object", "properties": fields});
        json!({"kind": "CustomResourceDefinition", "spec": {
            "group": "a.io", "names": {"kind": "A"}, "versions": versions,
            "validation": {"openAPIV3Schema": schema},
        }})
        .to_string()
    };
    Project::new().write("a.json", crd(12_000, 1)).ok(&["check", "a.json"]);
    assert_contains(&refusal("a.json", crd(200, 200)), "fields, the limit");
}
