//! Pages lead to the next thing, and say since when a thing is there.

use serde_json::{Value, json};

use crate::support::{Project, assert_contains};

const KOTLIN: &str = "kotlin/com.pulumi.farm.barn.kotlin";

fn farm(version: &str) -> Value {
    let (text, crop) = (json!({"type": "string"}), json!({"$ref": "#/types/farm:barn:Crop"}));
    let elsewhere = |path: &str| json!({"$ref": path.replace('@', "/v1.0.0/schema.json#/")});
    let mut schema = json!({
        "name": "farm",
        "version": version,
        "config": {
            "variables": {"token": text, "region": {"type": "string", "default": "north"}},
            "defaults": ["token", "region"],
        },
        "resources": {"farm:barn:Silo": {
            "description": "Holds grain.\n\n## Import\n\nBy its number.\n\n## Care\n\nKeep it dry.",
            "inputProperties": {
                "height": text,
                "colour": {"type": "string", "default": "red", "plain": true},
                "crop": {"type": "string", "oneOf": [text, crop]},
                "alarm": elsewhere("/aws@resources/aws:lambda%2Ffunction:Function"),
                "role": elsewhere("/kubernetes@types/kubernetes:rbac.authorization.k8s.io/v1:RoleRef"),
                "pump": elsewhere("/acme@resources/acme:water:Pump"),
            },
            "requiredInputs": ["height", "colour"],
            "properties": {"height": text},
            "required": ["height"],
        }},
        "types": {"farm:barn:Crop": {"type": "string", "enum": [{"value": "oats"}]}},
    });
    if version == "2.0.0" {
        schema["types"]["farm:barn:Crop"]["enum"] = json!([{"value": "oats"}, {"value": "rye"}]);
        schema["config"]["variables"]["proxy"] = text;
    }
    schema
}

/// Builds both versions, and returns what reads a page of the newer.
fn site() -> impl Fn(&str) -> String {
    let project = Project::new();
    project.write_json("1.json", &farm("1.0.0")).write_json("2.json", &farm("2.0.0"));
    project.ok(&["build", "1.json", "2.json", "-o", "site"]);
    move |page| project.read(&format!("site/farm/{page}"))
}

/// The row or property with this id, up to the next one.
#[track_caller]
fn entry<'a>(html: &'a str, id: &str) -> &'a str {
    let (_, rest) = html.split_once(&format!(" id=\"{id}\"")).unwrap_or_else(|| panic!("no {id}"));
    let ends = ["<div class=\"row", "<div class=\"property", "</section>"];
    &rest[..ends.iter().filter_map(|end| rest.find(end)).min().unwrap()]
}

#[test]
fn a_kotlin_resource_leads_to_its_builders() {
    let read = site();
    let resource = read(&format!("{KOTLIN}/-silo/index.html"));
    assert_contains(&resource, r#"<a href="../silo.html">silo</a>"#);
    assert_contains(&resource, r#"<a href="../-silo-args/index.html">SiloArgs</a>"#);
    assert_contains(&read(&format!("{KOTLIN}/-silo-args/index.html")), "../-silo-args-builder/");
    let package = read(&format!("{KOTLIN}/index.html"));
    assert_contains(entry(&package, "silo"), "Silo</a>.</p>");
    assert_contains(
        &read(&format!("{KOTLIN}/silo.html")),
        r#"content="Creates the resource Silo.""#,
    );
}

#[test]
fn a_go_symbol_has_its_import_path_and_leads_to_its_enums() {
    let page = site()("go/barn/SiloArgs.html");
    assert_contains(&page, "<dt>Import</dt><dd><code>");
    assert_contains(&page, "/barn</code>");
    assert_contains(
        &page,
        "// See <a href=\"Crop.html\">Crop</a> for its values.</span>\n<span id=\"SiloArgs.Crop\">",
    );
}

#[test]
fn import_follows_the_members() {
    let read = site();
    for (page, members) in [
        ("reference/barn/resource.Silo.html", "section-outputs"),
        ("reference/barn/resource.Silo.md", "## Outputs"),
        ("go/barn/Silo.html", "ToSiloOutput"),
        ("python/pulumi_farm.barn/Silo/index.html", "id=\"height\""),
    ] {
        let text = read(page);
        let at = |wanted| text.find(wanted).unwrap_or_else(|| panic!("{page} lacks {wanted}"));
        assert!(at("Keep it dry") < at(members) && at(members) < at("By its number"), "{page}");
        assert_eq!(text.matches(">Import</h").count() + text.matches("# Import").count(), 1);
    }
}

#[test]
fn only_what_must_be_given_is_marked_as_required() {
    let read = site();
    for (page, required, other) in [
        ("reference/index.html", "config-token", "config-region"),
        ("reference/barn/resource.Silo.html", "input-height", "input-colour"),
        ("csharp/Pulumi.Farm.Barn/SiloArgs/index.html", "Height", "Colour"),
        ("java/com.pulumi.farm.barn/SiloArgs/Builder/index.html", "height", "colour"),
        (&format!("{KOTLIN}/-silo-args-builder/index.html"), "height", "colour"),
    ] {
        let html = read(page);
        assert_contains(entry(&html, required), "tag required");
        assert!(!entry(&html, other).contains("tag required"), "{page}");
    }
    let resource = read("csharp/Pulumi.Farm.Barn/Silo/index.html");
    let (_, members) = resource.split_once("class=\"members\"").unwrap();
    assert!(!members.contains("tag required"));
}

#[test]
fn a_type_of_an_absent_package_is_named_in_full() {
    let page = site()("reference/barn/resource.Silo.html");
    let registry = "https://www.pulumi.com/registry/packages";
    let guess = "<span class=\"guessed\" title=\"A guess: this package was not imported\">";
    for (id, start, name) in [
        (
            "input-alarm",
            format!("{registry}/aws/api-docs/lambda/function/\">"),
            "aws.lambda.Function",
        ),
        (
            "input-role",
            format!("{registry}/kubernetes/api-docs/rbac/v1/\">"),
            "kubernetes.rbac.authorization.k8s.io/v1.RoleRef",
        ),
        ("input-pump", "<code>".into(), "acme.water.Pump"),
    ] {
        assert_contains(entry(&page, id), &format!("{start}{guess}{name}</span>"));
    }
    assert_contains(&site()("reference/barn/resource.Silo.md"), "(`acme.water.Pump` (guessed)");
}

#[test]
fn values_and_settings_say_which_version_added_them() {
    let read = site();
    for (page, new, old) in [
        ("reference/index.html", "config-proxy", "config-token"),
        ("reference/barn/type.Crop.html", "value-rye", "value-oats"),
        ("python/pulumi_farm.barn/Crop/index.html", "RYE", "OATS"),
        ("csharp/Pulumi.Farm.Barn/Crop/index.html", "Rye", "Oats"),
        ("csharp/Pulumi.Farm/Config/index.html", "Proxy", "Token"),
        ("java/com.pulumi.farm/Config/index.html", "proxy", "token"),
        ("typescript/farm.config/index.html", "proxy", "token"),
        (&format!("{KOTLIN}.enums/-crop/index.html"), "Rye", "Oats"),
    ] {
        let html = read(page);
        assert_contains(entry(&html, new), "added in v2.0.0");
        assert!(!entry(&html, old).contains("added in"), "{page}");
    }
    let go = read("go/barn/Crop.html");
    assert_contains(&go, "// Added in v2.0.0.</span>\n<span id=\"CropRye\">");
    assert_eq!(go.matches("Added in").count(), 1);
    assert_contains(&read("go/config/GetProxy.html"), "added in v2.0.0");
}

#[test]
fn a_namespace_links_to_the_same_module_without_script() {
    let read = site();
    let module = read("reference/barn/index.html");
    assert_contains(&module, r#"<a href="../../go/barn/index.html" data-view="go">"#);
    assert_contains(
        &module,
        &format!(r#"<a href="../../{KOTLIN}/index.html" data-view="kotlin">"#),
    );
    let package = read(&format!("{KOTLIN}.enums/index.html"));
    assert_contains(
        &package,
        r#"<a href="../../reference/barn/index.html" data-view="reference">"#,
    );
}
