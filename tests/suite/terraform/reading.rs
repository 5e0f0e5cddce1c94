use serde_json::json;

use super::{BUCKET, output, project, string, with_bucket};
use crate::site::Site;
use crate::support::{Project, assert_contains};

#[test]
fn each_provider_of_a_file_is_a_package() {
    let providers = ["registry.opentofu.org/acme/pail", "tf.example.com/other/pail", "a/b/mop"];
    let providers: serde_json::Map<_, _> =
        providers.iter().map(|address| (address.to_string(), json!({}))).collect();
    let project = Project::new();
    project.write_json(
        "schemas/all-2.1.0.json",
        &json!({"format_version": "1.7", "provider_schemas": providers, "later": true}),
    );
    let site = Site::build(&project, &["--strict"]);
    site.assert_sound();
    assert!(site.has("mop/reference/provider.mop.html"));
    // The file's version cannot be that of all three.
    assert_contains(
        &site.text("acme-pail/reference/index.html"),
        r#"pail = { source = "acme/pail" }"#,
    );
    assert_contains(
        &site.text("other-pail/reference/index.html"),
        r#""tf.example.com/other/pail""#,
    );
}

#[test]
fn versions_come_from_names_and_mark_what_is_new() {
    let rule = |attributes| {
        let rule = super::block("list", [0, 0], json!({"attributes": attributes}));
        with_bucket(json!({"block_types": {"rule": rule}}))
    };
    let project = Project::new();
    project.write_json("schemas/pail-1.4.2.json", &rule(json!({"days": string("optional")})));
    let newer = rule(json!({"days": string("optional"), "tier": string("optional")}));
    project.write_json("schemas/pail-1.5.0.json", &newer);
    let site = Site::build(&project, &[]);
    site.assert_sound();
    assert_contains(&site.text(BUCKET), "days string optional tier string optionaladded in v1.5.0");
    assert_contains(&site.text("pail/reference/index.html"), r#"version = "~> 1.5""#);
    site.assert_links("pail/changes.html", &format!("{BUCKET}#rule.tier"));
    assert!(site.pages().all(|page| !page.contains("/go/")));
}

#[test]
fn terraforms_other_output_is_named_as_such_and_skipped_by_a_walk() {
    let project = project(&with_bucket(json!({})));
    for (name, content, cause) in [
        ("plan", json!({"format_version": "1.2", "planned_values": {}}), "is a Terraform plan"),
        (
            "shown",
            json!({"format_version": "1.0", "terraform_version": "1.9.0", "values": {}}),
            "is a Terraform state",
        ),
        (
            "state",
            json!({"version": 4, "terraform_version": "1.9.0", "lineage": "x", "resources": []}),
            "is a Terraform state",
        ),
        ("valid", json!({"format_version": "1.0", "valid": true}), "is some other output"),
        ("empty", json!({"format_version": "1.0"}), "lists no Terraform provider"),
    ] {
        let path = format!("schemas/{name}.json");
        let error = project.write_json(&path, &content).fails(&["build", &path]);
        assert_contains(&error, &format!("{name}.json {cause}"));
        assert_contains(&error, "terraform providers schema -json");
    }
    assert!(Site::build(&project, &["--strict"]).has(BUCKET));
}

#[test]
fn a_flawed_schema_is_refused_with_its_place() {
    let good = serde_json::to_string_pretty(&with_bucket(json!({"attributes": {"a": string("")}})));
    let good = good.unwrap();
    let long = format!("\"{}\"", "a".repeat(5000));
    for (text, cause, line) in [
        (good.replace("1.0", "2.0"), "the format version `2.0` is not one", 2),
        (good.replace("\"string\"", "\"text\""), "`text` is not a type", 10),
        (good.replace("\"string\"", "[\"list\"]"), "this `list` does not say what it holds", 10),
        (good.replace("\"type\"", "\"typo\""), "has no `type` or `nested_type`", 9),
        (good.replace("pail_bucket", "../a"), "Terraform does not allow `../a` as a name", 6),
        (good.replace("\"a\"", &long), "past the limit of 4096", 9),
        (good[..good.find("\"type\"").unwrap()].to_owned(), "the JSON ends too early", 9),
    ] {
        let project = Project::new();
        project.write("out/pail.json", text);
        for source in ["out/pail.json", "out"] {
            let error = project.fails(&["build", source]);
            assert_contains(&error, cause);
            assert_contains(&error, &format!("pail.json:{line}:"));
        }
    }
}

#[test]
fn a_section_of_a_later_format_is_not_dropped_in_silence() {
    let project = project(&output(json!({"widget_schemas": {}})));
    assert_contains(&project.ok(&["build"]).stderr, "`widget_schemas` is left out");
}

#[test]
fn a_file_that_powershell_saved_is_read() {
    let text = format!("\u{feff}{}\r\n", with_bucket(json!({})));
    let project = Project::new();
    project.write(
        "schemas/out.json",
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert!(Site::build(&project, &["--strict"]).has(BUCKET));
}

#[test]
fn check_counts_descriptions_and_api_points_to_the_bridge() {
    let mut described = string("required");
    described["description"] = "The name.".into();
    let body = json!({"attributes": {"name": described, "size": string("optional")}});
    let project = project(&with_bucket(body));
    let report = project.ok(&["check", "--format", "json"]).stdout;
    let coverage = &serde_json::from_str::<serde_json::Value>(&report).unwrap()["coverage"][0];
    assert_eq!(coverage["properties"], json!({"described": 1, "total": 2}));
    assert_eq!(
        coverage["undescribed"],
        json!(["pail_bucket", "pail_bucket.size", "provider.pail"])
    );
    assert_contains(
        &project.fails(&["api", "schemas", "--lang", "go"]),
        "pulumi package get-schema terraform-provider acme/pail",
    );
}
