//! Where CRDs come from: a package per source, Crossplane's XRDs, and YAML as Kubernetes reads it.

use serde_json::{Value, json};

use crate::config::{git, release};
use crate::crd::lamp;
use crate::site::Site;
use crate::support::{Project, assert_contains};

pub fn crd_of(kind: &str) -> Value {
    let mut crd = lamp(json!({"type": "object", "properties": {"watts": {"type": "integer"}}}));
    crd["spec"]["names"] = json!({ "kind": kind });
    crd
}

/// The packages in the report of `provdoc check`.
pub fn packages(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| Some(line.split_once(", from ")?.0)).collect()
}

#[test]
fn two_operators_keep_their_own_versions_once_their_sources_name_packages() {
    let project = Project::new();
    git(&project, &["init"]);
    project.write_json("lamps/a.json", &crd_of("Lamp")).write_json("fans/a.json", &crd_of("Fan"));
    ["lamps/v1.0.0", "lamps/v1.1.0", "fans/v3.0.0"].iter().for_each(|tag| release(&project, tag));

    let sources =
        "sources = [{path = 'lamps', tags = 'lamps/*'}, {path = 'fans', tags = 'fans/*'}]";
    let report = project.write("provdoc.toml", sources).ok(&["check"]).stdout;
    assert_contains(&report, "two versions of `crds` share no kind: 1.1.0 and 3.0.0");
    assert_eq!(report.matches("warning[").count(), 1);

    let sources = "sources = [
        {path = 'lamps', tags = 'lamps/*', package = 'lamps'},
        {path = 'fans', tags = 'fans/*', package = 'fans'},
        {path = 'fans', version = '3.1.0', package = 'fans'},
        {path = 'lamps', version = '1.1.0'},
    ]";
    let report = project.write("provdoc.toml", sources).ok(&["check", "--strict"]).stdout;
    assert_eq!(packages(&report), ["crds@1.1.0", "fans@3.1.0"]);
    let site = Site::build(&project, &[]);
    for version in ["crds@1.1.0", "fans@3.0.0", "fans@3.1.0", "lamps@1.0.0", "lamps@1.1.0"] {
        assert!(site.has(&format!("{version}/index.html")), "{version}");
    }
    site.assert_sound();
    assert!(site.has("fans/reference/home-lights.example.com/v1/resource.Fan.html"));
    assert!(!site.has("fans/reference/home-lights.example.com/v1/resource.Lamp.html"));

    project.write("provdoc.toml", "sources = [{path = 'fans', package = '../up'}]");
    assert_contains(&project.fails(&["build"]), "a package's name starts with a letter");
}

#[test]
fn go_is_imported_from_below_the_folder_that_crd2pulumi_writes() {
    let project = Project::with_schema(&crd_of("Lamp"));
    let page =
        || Site::build(&project, &["--lang", "go"]).text("crds/go/home_lights/v1/index.html");
    assert_contains(&page(), "crds/go/kubernetes/home_lights/v1");
    project.write("provdoc.toml", "packages.crds.go-import-base = 'example.org/infra/gen/'");
    assert_contains(&page(), "example.org/infra/gen/kubernetes/home_lights/v1");
    project.write("provdoc.toml", "packages.crds.go-import-base = './gen'");
    assert_contains(&project.fails(&["build"]), "expected an import path");
}

fn xrd(version: &str, more: Value) -> Value {
    let spec = json!({"type": "object", "properties": {"size": {"type": "integer"}}});
    let schema = json!({"type": "object", "properties": {"spec": spec}});
    let mut xrd = json!({
        "apiVersion": format!("apiextensions.crossplane.io/{version}"),
        "kind": "CompositeResourceDefinition",
        "spec": {
            "group": "data.example.com",
            "names": {"kind": "XDisk", "plural": "xdisks"},
            "versions": [{"name": "v1", "served": true, "referenceable": true, "schema": {"openAPIV3Schema": schema}}],
        },
    });
    xrd["spec"].as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    xrd
}

/// The fields of a Go struct, and the warnings.
fn fields(source: &Value, name: &str) -> (String, String) {
    let run = Project::with_schema(source).ok(&["api", "--lang", "go", "schemas"]);
    let rows = run.stdout.lines().filter(|row| row.split('\t').nth(2) == Some("field"));
    let prefix = format!("{name}.");
    let names: Vec<_> =
        rows.filter_map(|row| row.split('\t').nth(1)?.strip_prefix(&prefix)).collect();
    (names.join(" "), run.stderr)
}

const SELECTION: &str = "CompositionRef CompositionRevisionRef CompositionRevisionSelector \
    CompositionSelector CompositionUpdatePolicy";

#[test]
fn an_xrd_of_v1_gives_a_composite_and_a_claim_with_crossplanes_fields() {
    let xrd = xrd("v1", json!({"claimNames": {"kind": "Disk", "plural": "disks"}}));
    let composite = format!("ClaimRef {SELECTION} ResourceRefs Size WriteConnectionSecretToRef");
    assert_eq!(fields(&xrd, "XDiskSpec"), (composite, String::new()));
    let claim =
        format!("CompositeDeletePolicy {SELECTION} ResourceRef Size WriteConnectionSecretToRef");
    assert_eq!(fields(&xrd, "DiskSpec").0, claim);
    assert_eq!(fields(&xrd, "DiskStatus").0, "ClaimConditionTypes Conditions ConnectionDetails");

    let site = Site::build(&Project::with_schema(&xrd), &["--lang", "none"]);
    let page =
        |kind| site.text(&format!("crds/reference/data.example.com/v1/resource.{kind}.html"));
    assert_contains(&page("Disk"), "Namespaced");
    assert!(!page("XDisk").contains("Namespaced"));
}

#[test]
fn an_xrd_of_v2_keeps_crossplanes_fields_apart_and_has_no_claim() {
    let namespaced = xrd("v2", json!({"claimNames": {"kind": "Disk"}}));
    let (spec, warnings) = fields(&namespaced, "XDiskSpec");
    assert_eq!(spec, "Crossplane Size");
    assert_contains(&warnings, "only an XRD of the scope `LegacyCluster` has a claim");
    assert_eq!(fields(&namespaced, "DiskSpec").0, "");
    assert_eq!(fields(&namespaced, "XDiskStatus").0, "Conditions");
    let references = "XDiskSpecCrossplaneResourceRefs";
    assert_eq!(fields(&namespaced, references).0, "ApiVersion Kind Name");
    let listed = json!({"kind": "List", "items": [xrd("v2", json!({"scope": "Cluster"}))]});
    assert_eq!(fields(&listed, references).0, "ApiVersion Kind Name Namespace");
}

#[test]
fn the_flaws_of_an_xrd_are_named_at_their_places() {
    let mut extra = xrd("v2", json!({}));
    let schema = &mut extra["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    schema["properties"]["data"] = json!({"type": "string"});
    let (root, warnings) = fields(&extra, "XDiskType");
    assert_eq!(root, "ApiVersion Kind Metadata Spec Status");
    assert_contains(&warnings, "Crossplane leaves this `data` out");
    assert_contains(&warnings, "\"data\": {");
    for (more, cause) in [
        (json!({"scope": "Global"}), "or `LegacyCluster`, not `Global`"),
        (json!({"claimNames": {"kind": "XDisk"}}), "a claim cannot have the kind"),
        (json!({"claimNames": []}), "has no `spec.claimNames.kind`"),
        (json!({"versions": [3]}), "has no `spec.versions.0.name`"),
    ] {
        assert_contains(&Project::with_schema(&xrd("v1", more)).fails(&["build"]), cause);
    }
}

#[test]
fn yaml_1_1_holds_for_crds_and_not_for_pulumi_schemas() {
    let crd = |mode: &str, lit: &str| {
        let fields = json!({
            "mode": {"type": "integer", "default": "MODE", "maximum": "MODE"},
            "lit": {"type": "boolean", "default": "LIT"},
        });
        let text = lamp(json!({"type": "object", "properties": fields})).to_string();
        format!("---\n{}", text.replace("\"MODE\"", mode).replace("\"LIT\"", lit))
    };
    let page = |text: &str, path: &str| {
        Site::build(Project::new().write("schemas/a.yaml", text), &["--strict"]).text(path)
    };
    let path = "crds/reference/home-lights.example.com/v1/resource.Lamp.html";
    assert_eq!(page(&crd("0644", "yes"), path), page(&crd("420", "true"), path));
    assert_contains(&page(&crd("0644", "yes"), path), "420");

    let schema = "name: shop\ndescription: No CustomResourceDefinition.\ntypes:\n  shop:index:Mode:\n    type: string\n    enum: [{value: off}]\n";
    assert_contains(&page(schema, "shop/go/Mode.html"), "Mode(\"off\")");
}

#[test]
fn an_incomplete_xrd_stops_only_a_build_that_names_it() {
    let project = Project::with_schema(&crd_of("Lamp"));
    let patch = json!({
        "apiVersion": "apiextensions.crossplane.io/v1", "kind": "CompositeResourceDefinition",
        "spec": {"group": "b.example.com"},
    });
    project.write_json("schemas/patch.json", &patch);
    assert_eq!(packages(&project.ok(&["check"]).stdout), ["crds"]);
    assert_contains(&project.fails(&["build", "schemas/patch.json"]), "`spec.names.kind`");
}
