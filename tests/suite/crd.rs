//! CRDs as a source.

use serde_json::{Value, json};

use crate::site::Site;
use crate::support::{Project, assert_contains};

/// A CRD of the kind `Lamp` with this schema for its `spec`.
pub fn lamp(spec: Value) -> Value {
    let schema = json!({"type": "object", "description": "A light.", "properties": {"spec": spec}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "spec": {
            "group": "home-lights.example.com",
            "names": {"kind": "Lamp", "plural": "lamps"},
            "versions": [{"name": "v1", "served": true, "schema": {"openAPIV3Schema": schema}}],
        },
    })
}

fn object(fields: Value) -> Value {
    json!({"type": "object", "properties": fields})
}

fn small() -> Value {
    object(json!({"watts": {"type": "integer"}}))
}

fn renamed(crd: &Value, from: &str, to: &str) -> Value {
    serde_json::from_str(&crd.to_string().replace(from, to)).unwrap()
}

fn api(project: &Project) -> String {
    project.ok(&["api", "--lang", "go", "schemas"]).stdout
}

#[track_caller]
fn assert_fields(listing: &str, fields: &[(&str, &str)]) {
    for (symbol, ty) in fields {
        let row = listing.lines().find(|row| row.split('\t').nth(1) == Some(symbol));
        let signature = row.unwrap_or_else(|| panic!("no {symbol}")).split('\t').nth(3).unwrap();
        assert_eq!(signature.split(' ').nth(1), Some(*ty), "{symbol}");
    }
}

#[test]
fn a_crd_gives_three_resources_with_kubernetes_own_metadata_and_no_warning() {
    let mut crd = lamp(small());
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["status"] = small();
    let run = Project::with_schema(&crd).ok(&["api", "--lang", "go", "schemas"]);
    assert_eq!(run.stderr, "");
    assert_contains(&run.stdout, "home_lights/v1\tLamp\ttype\t");
    assert_fields(
        &run.stdout,
        &[
            ("Lamp.Metadata", "metav1.ObjectMetaOutput"),
            ("Lamp.Spec", "LampSpecOutput"),
            ("Lamp.Status", "LampStatusPtrOutput"),
            ("LampArgs.Metadata", "metav1.ObjectMetaPtrInput"),
            ("LampPatchArgs.Metadata", "metav1.ObjectMetaPatchPtrInput"),
            ("LampPatchArgs.Spec", "LampSpecPatchPtrInput"),
            ("LampListArgs.Items", "LampTypeArrayInput"),
            ("LampListArgs.Metadata", "metav1.ListMetaPtrInput"),
        ],
    );
    assert!(!run.stdout.contains("\tLampArgs.Status\t"));
}

#[test]
fn fields_get_the_types_that_crd2pulumi_gives_them() {
    let list = |items| json!({"type": "array", "items": items});
    let map = |values| json!({"type": "object", "additionalProperties": values});
    let mut spec = object(json!({
        "args": small(),
        "power-supply_unit": small(),
        "port": {"x-kubernetes-int-or-string": true, "anyOf": [{"type": "integer"}, {"type": "string"}]},
        "raw": {"type": "object", "x-kubernetes-preserve-unknown-fields": true, "properties": {"a": small()}},
        "labels": {"type": "object"},
        "open": map(json!(true)),
        "rooms": map(small()),
        "scenes": map(list(small())),
        "bulbs": list(small()),
        "name": {"type": "string", "oneOf": [{"format": "ipv4"}, {"format": "ipv6"}]},
        "pulumi": {"type": "boolean"},
        "template": {"type": "object", "x-kubernetes-embedded-resource": true},
    }));
    spec["required"] = json!(["name"]);
    assert_fields(
        &api(&Project::with_schema(&lamp(spec))),
        &[
            ("LampSpec.Args", "*LampSpecArguments"),
            ("LampSpecPowerSupplyUnit.Watts", "*int"),
            ("LampSpec.Port", "interface{}"),
            ("LampSpec.Raw", "map[string]interface{}"),
            ("LampSpec.Labels", "map[string]string"),
            ("LampSpec.Open", "map[string]interface{}"),
            ("LampSpec.Rooms", "map[string]map[string]string"),
            ("LampSpec.Scenes", "map[string][]LampSpecScenes"),
            ("LampSpecPatch.Scenes", "map[string][]LampSpecScenes"),
            ("LampSpecPatch.Bulbs", "[]LampSpecBulbsPatch"),
            ("LampSpec.Name", "*string"),
            ("LampSpec.Pulumi_", "*bool"),
            ("LampSpecTemplate.Kind", "string"),
        ],
    );
}

#[test]
fn every_wrapping_of_a_crd_gives_the_same_api() {
    let crd = lamp(small());
    let expected = api(&Project::with_schema(&crd));
    let mut old = crd.clone();
    old["apiVersion"] = json!("apiextensions.k8s.io/v1beta1");
    old["spec"]["validation"] = old["spec"]["versions"][0]["schema"].take();
    let mut older = old.clone();
    older["spec"]["version"] = older["spec"]["versions"].take()[0]["name"].take();
    let other = json!({"apiVersion": "v1", "kind": "Service"});
    for text in [
        old.to_string(),
        older.to_string(),
        json!({"apiVersion": "v1", "kind": "List", "items": [other, crd]}).to_string(),
        json!({"kind": "CustomResourceDefinitionList", "items": [{"spec": crd["spec"]}]})
            .to_string(),
        json!([crd]).to_string(),
        format!("{other}\n{crd}\n"),
        format!("{other}\n---\n{crd}\n"),
        format!("---\n# Source: chart\n---\nkind: Service\n---\n{crd}\n---\n{crd}\n"),
    ] {
        assert_eq!(api(Project::new().write("schemas/a.yaml", &text)), expected, "{text}");
    }
}

#[test]
fn only_served_versions_are_documented() {
    let mut crd = lamp(small());
    let first = crd["spec"]["versions"][0].clone();
    let retired = renamed(&renamed(&first, "v1", "v0"), "true", "false");
    crd["spec"]["versions"] = json!([retired, renamed(&first, "v1", "v2beta1"), first]);
    let listing = api(&Project::with_schema(&crd));
    assert_contains(&listing, "home_lights/v1\tLampSpec.Watts\t");
    assert_contains(&listing, "home_lights/v2beta1\tLampSpec.Watts\t");
    assert!(!listing.contains("/v0\t"));
}

#[test]
fn files_join_one_package_unless_their_names_are_versions_of_it() {
    let packages = |files: &[(&str, &Value)]| {
        let project = Project::new();
        files
            .iter()
            .for_each(|(name, crd)| _ = project.write_json(&format!("schemas/{name}"), crd));
        let report = project.ok(&["check", "--strict"]).stdout;
        let headings = report.lines().filter_map(|line| line.split_once(", from "));
        headings.map(|(name, _)| name.to_owned()).collect::<Vec<_>>()
    };
    let lamp = lamp(small());
    let fan = renamed(&lamp, "Lamp", "Fan");
    assert_eq!(packages(&[("a.json", &lamp), ("b.json", &fan), ("copy.json", &lamp)]), ["crds"]);
    assert_eq!(packages(&[("lamp-1.0.0.json", &lamp), ("fan-2.0.0.json", &fan)]), ["crds"]);
    assert_eq!(packages(&[("lamp-1.0.0.json", &lamp), ("fan-v1.0.0.json", &fan)]), ["crds@1.0.0"]);
    assert_eq!(
        packages(&[("a-1.0.0.json", &lamp), ("a-1.1.0.json", &lamp)]),
        ["crds@1.0.0", "crds@1.1.0"]
    );
}

#[test]
fn clashes_are_reported_and_lose_no_field() {
    let other = object(json!({"volts": {"type": "integer"}}));
    let crd = lamp(object(json!({"aB": small(), "a": object(json!({"b": other}))})));
    let project = Project::with_schema(&crd);
    project.write_json("schemas/twin.json", &renamed(&lamp(small()), "example.com", "example.org"));
    project.write_json("schemas/updated.json", &lamp(small()));
    let run = project.ok(&["api", "--lang", "go", "schemas"]);
    assert_contains(&run.stdout, "\tLampSpecAB.Watts\t");
    assert_contains(&run.stdout, ".Volts\t");
    assert_contains(&run.stdout, "home_lights_example_org/v1\tLamp\t");
    assert_contains(&run.stderr, "another object the name `LampSpecAB`");
    assert_contains(&run.stderr, "is defined differently in schemas/schema.json");
}

#[test]
fn a_flawed_crd_is_an_error_at_its_place_in_the_bundle() {
    let project = Project::new();
    let crd = "kind: CustomResourceDefinition\nspec:\n  group: ../up\n  names: {kind: A}\n";
    let error = project
        .write("schemas/all.yaml", format!("kind: Service\n---\n---\n{crd}"))
        .fails(&["api", "--lang", "go", "schemas"]);
    assert_contains(&error, "Kubernetes does not allow `../up` as `spec.group`");
    assert_contains(&error, "schemas/all.yaml:6:3");
}

#[test]
fn an_unknown_scope_is_an_error() {
    let mut crd = lamp(small());
    crd["spec"]["scope"] = json!("Namespace");
    let error = Project::with_schema(&crd).fails(&["api", "--lang", "go", "schemas"]);
    assert_contains(&error, "the scope is `Namespaced` or `Cluster`, not `Namespace`");
}

#[test]
fn a_real_kubernetes_schema_takes_the_place_of_the_built_in_one() {
    let types: serde_json::Map<_, _> = ["ObjectMeta", "ObjectMetaPatch", "ListMeta"]
        .map(|name| (format!("kubernetes:meta/v1:{name}"), small()))
        .into_iter()
        .collect();
    let go = json!({"importBasePath": "example.com/k", "packageImportAliases": {"example.com/k/meta/v1": "mine"}});
    let real =
        json!({"name": "kubernetes", "version": "4.1.0", "types": types, "language": {"go": go}});
    let project = Project::with_schema(&lamp(small()));
    let run = project
        .write_json("k.json", &real)
        .ok(&["api", "--lang", "go", "schemas", "--import", "k.json"]);
    assert_fields(&run.stdout, &[("Lamp.Metadata", "mine.ObjectMetaOutput")]);
}

#[test]
fn each_language_has_crd2pulumis_namespaces_and_no_provider() {
    let project = Project::with_schema(&lamp(small()));
    for (language, wanted) in [
        ("go", "home_lights/v1\tLamp\t"),
        ("kotlin", "com.pulumi.crds.homelights.v1.kotlin\tLamp\t"),
        ("typescript", "watts: number"),
        ("python", "home_lights.v1\tLamp\t"),
        ("csharp", "Pulumi.Crds.Home-lights.V1\tLamp\t"),
        ("java", "com.pulumi.crds.homelights.example.com_v1\tLamp\t"),
    ] {
        let listing = project.ok(&["api", "--lang", language, "schemas"]).stdout;
        assert_contains(&listing, wanted);
        assert!(!listing.contains("\tProvider"), "{language}");
    }
}

#[test]
fn a_list_of_another_name_has_a_patch_and_a_lone_hyphen_makes_no_type() {
    let mut crd = lamp(object(json!({"hidden": object(json!({"-": small()}))})));
    crd["spec"]["names"]["listKind"] = json!("Chandelier");
    assert_fields(
        &api(&Project::with_schema(&crd)),
        &[
            ("ChandelierPatchArgs.Items", "LampPatchTypeArrayInput"),
            ("ChandelierPatchArgs.Metadata", "metav1.ListMetaPatchPtrInput"),
            ("LampSpec.Hidden", "map[string]string"),
        ],
    );
}

#[test]
fn the_names_that_stop_crd2pulumi_get_a_warning() {
    let text = || json!({"type": "string"});
    for (name, field, stops) in [
        ("config.yaml", text(), true),
        ("@type", text(), true),
        ("$ref2", small(), true),
        ("$ref2", text(), false),
        ("größe", small(), false),
    ] {
        let project = Project::with_schema(&lamp(object(json!({ name: field }))));
        let said = project.ok(&["api", "--lang", "go", "schemas"]).stderr;
        let warning = format!("crd2pulumi cannot convert the field name `{name}`");
        assert_eq!(said.contains(&warning), stops, "{name}: {said}");
    }
}

#[test]
fn collections_three_deep_have_the_go_types_of_crd2pulumis_generator() {
    let list = |items| json!({"type": "array", "items": items});
    let map = json!({"type": "object", "additionalProperties": list(small())});
    let project = Project::with_schema(&lamp(object(json!({"wings": list(map)}))));
    let run = project.ok(&["api", "--lang", "go", "schemas"]);
    assert_contains(&run.stdout, "type LampSpecWingsArrayMapArray []LampSpecWingsArrayMapInput");
    assert_contains(&run.stdout, "WingsArgsArrayMapArray []LampSpecWingsArgsArrayMapInput");
    assert_contains(&run.stderr, "would not compile, since this is in three lists or maps");
    Site::build(&project, &[]).assert_sound();
}

#[test]
fn a_field_that_passes_for_a_list_of_resources_gets_a_warning() {
    let items = json!({"type": "array", "items": {"type": "string"}});
    let crd = lamp(object(json!({"allowList": object(json!({ "items": items }))})));
    let run = Project::with_schema(&crd).ok(&["api", "--lang", "go", "schemas"]);
    assert_contains(&run.stderr, "crd2pulumi cannot convert a field called `…List`");
}
