//! `pulumi-version`: the declarations of SDKs that an earlier Pulumi generated.

use serde_json::{Value, json};

use crate::support::{Project, assert_contains};

fn schema(name: &str) -> Value {
    let line = json!({"$ref": format!("#/types/{name}:index:Line")});
    json!({
        "name": name,
        "resources": {format!("{name}:index:Cart"): {
            "inputProperties": {"line": line, "kind": {"type": "string", "const": "Cart"}},
            "properties": {"line": line, "mix": {"oneOf": [{"type": "string"}, {"type": "integer"}]}},
        }},
        "types": {format!("{name}:index:Line"): {
            "properties": {"next": line, "owner": {"$ref": "#/provider"}},
        }},
    })
}

fn listing(config: &str, language: &str, package: &str) -> String {
    let project = Project::with_schema(&schema(package));
    project.write("provdoc.toml", config).ok(&["api", "--lang", language, "schemas"]).stdout
}

fn has_exists(config: &str, language: &str, package: &str) -> bool {
    listing(config, language, package).to_lowercase().contains("exists(")
}

#[test]
fn exists_comes_with_its_release_in_each_language() {
    for language in ["go", "typescript", "python"] {
        assert!(has_exists("", language, "shop"), "{language}");
        assert!(has_exists("pulumi-version = '3.269.0'", language, "shop"), "{language}");
        assert!(!has_exists("pulumi-version = 'v3.268'", language, "shop"), "{language}");
    }
}

#[test]
fn a_package_has_the_last_word_on_its_own_release() {
    let config = "pulumi-version = '3.256.0'\n[packages.shop]\npulumi-version = '3.277.0'";
    assert!(has_exists(config, "python", "shop"));
    assert!(!has_exists(config, "python", "other"));
    let config = "[packages.shop]\npulumi-version = '3.256.0'";
    assert!(!has_exists(config, "python", "shop"));
    assert!(has_exists(config, "python", "other"));
}

#[test]
fn python_annotations_change_at_their_releases() {
    for (minor, before, after) in [
        (
            233,
            "\tline: Optional[pulumi.Input[LineArgs]]",
            "\tline: pulumi.Input[Optional[LineArgs]]",
        ),
        (233, "owner: Optional[pulumi_shop.Provider]", "owner: Optional[Provider]"),
        (
            233,
            "NotRequired[pulumi.Input[LineArgsDict]]",
            "NotRequired[pulumi.Input[Optional[LineArgs]]]",
        ),
        (
            242,
            "NotRequired[pulumi.Input[Optional[LineArgs]]]",
            "NotRequired[pulumi.Input[Optional[LineArgsDict]]]",
        ),
        (259, "kind: pulumi.Input[Optional[str]]", "kind: pulumi.Input[Optional[Literal['Cart']]]"),
        (261, "Union[LineArgs, LineArgsDict]", "Union[LineArgs, LineArgsDict, outputs.Line]"),
        (261, "mix: pulumi.Output[Optional[Any]]", "mix: pulumi.Output[Optional[Union[str, int]]]"),
        (275, "owner: Optional[Provider]", "owner: Optional[_provider.Provider]"),
    ] {
        let of = |minor| listing(&format!("pulumi-version = '3.{minor}.0'"), "python", "shop");
        assert_contains(&of(minor - 1), before);
        assert_contains(&of(minor), after);
    }
}

#[test]
fn typescript_puts_undefined_inside_an_input_from_its_release() {
    let of = |version| listing(&format!("pulumi-version = '{version}'"), "typescript", "shop");
    assert_contains(&of("3.232.0"), "\tline?: pulumi.Input<inputs.LineArgs>\n");
    assert_contains(&of("3.233.0"), "\tline?: pulumi.Input<inputs.LineArgs | undefined>\n");
}

#[test]
fn a_value_that_is_no_release_is_an_error_at_its_line() {
    for (config, place) in [
        ("pulumi-version = 'latest'", "provdoc.toml:1:"),
        ("[packages.shop]\npulumi-version = '2.25.0'", "provdoc.toml:2:"),
    ] {
        let project = Project::with_schema(&schema("shop"));
        let error = project.write("provdoc.toml", config).fails(&["build"]);
        assert_contains(&error, "is not a release of Pulumi 3");
        assert_contains(&error, place);
    }
}
