//! `provdoc init`.

use serde_json::{Value, json};

use crate::cli::schema;
use crate::config::{git, release};
use crate::support::{Project, Run, assert_contains};

const WORKFLOW: &str = ".github/workflows/provdoc.yml";
const SCHEMA: &str = "provider/cmd/pulumi-resource-shop/schema.json";
const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

fn provider() -> Project {
    let project = Project::new();
    git(&project, &["init", "--initial-branch=trunk"]);
    project.write_json(SCHEMA, &schema("shop", "Shelf"));
    project.write("sdk/nodejs/package.json", r#"{ "name": "shop", "version": "1.0.0" }"#);
    project
}

fn workflow(project: &Project) -> Value {
    serde_saphyr::from_str(&project.read(WORKFLOW)).unwrap()
}

fn step<'a>(workflow: &'a Value, name: &str) -> &'a Value {
    let mut steps = workflow["jobs"]["build"]["steps"].as_array().unwrap().iter();
    let is_named = |text: &Value| text.as_str().is_some_and(|text| text.starts_with(name));
    steps.find(|step| is_named(&step["name"]) || is_named(&step["uses"])).unwrap()
}

fn sources(project: &Project) -> Value {
    toml::from_str::<Value>(&project.read("provdoc.toml")).unwrap()["sources"].clone()
}

#[test]
fn a_provider_is_ready_to_build_and_deploy() {
    let project = provider();
    let url = "https://example.com/tools/provdoc.git";
    let run = project.ok(&["init", "--provdoc-repository", url, "--provdoc-revision", COMMIT]);
    assert!(!run.stderr.contains("variable"), "{}", run.stderr);
    assert_eq!(sources(&project), json!([SCHEMA]));
    let workflow = workflow(&project);
    assert_eq!(workflow["on"]["push"]["branches"], json!(["trunk"]));
    assert_eq!(workflow["env"], json!({ "PROVDOC_REPOSITORY": url, "PROVDOC_REVISION": COMMIT }));
    assert_eq!(step(&workflow, "actions/checkout")["with"]["fetch-depth"], 1);
    let install = r#"cargo install --locked --git "$PROVDOC_REPOSITORY" --rev "$PROVDOC_REVISION""#;
    assert_contains(step(&workflow, "Install")["run"].as_str().unwrap(), install);
    assert_contains(&project.ok(&["build"]).stderr, "shop (a page per");
}

#[test]
fn an_unset_repository_comes_from_variables_and_the_user_is_told() {
    let project = provider();
    let said = project.ok(&["init"]).stderr;
    for variable in ["PROVDOC_REPOSITORY", "PROVDOC_REVISION"] {
        assert_contains(&said, &format!("set the Actions variable {variable}"));
        assert_eq!(workflow(&project)["env"][variable], format!("${{{{ vars.{variable} }}}}"));
    }
}

#[test]
fn test_data_and_copies_are_left_out_and_a_folder_of_schemas_is_named_once() {
    let project = provider();
    project.write(".gitignore", "/bin\n");
    for copy in
        ["bin/schema.json", "provider/testdata/schema.json", &SCHEMA.replace(".", "-embed.")]
    {
        project.write_json(copy, &schema("shop", "Copy"));
    }
    project.write_json("more/farm.json", &schema("farm", "Barn"));
    project.write_json("more/mill.json", &schema("mill", "Wheel"));
    assert_contains(&project.ok(&["init"]).stderr, "Left out provider/testdata/schema.json");
    assert_eq!(sources(&project), json!(["more", SCHEMA]));
    assert_contains(&project.ok(&["build"]).stderr, "Found 3 packages");
}

#[test]
fn tags_bring_the_whole_history() {
    let project = provider();
    release(&project, "v1.0.0");
    project.ok(&["init", "--tags", "v*"]);
    assert_eq!(sources(&project), json!([SCHEMA, { "path": SCHEMA, "tags": "v*" }]));
    assert_eq!(step(&workflow(&project), "actions/checkout")["with"]["fetch-depth"], 0);
    assert_contains(&project.ok(&["build"]).stderr, "shop@1.0.0 (a page per");
}

#[test]
fn nothing_is_overwritten_and_a_kept_configuration_is_followed() {
    let project = provider();
    let keys = format!(
        "sources = [{{ path = 'a.json', tags = 'v*' }}]\nworkflow.provdoc-revision = '{COMMIT}'"
    );
    project.write("provdoc.toml", &keys);
    assert_contains(&project.ok(&["init"]).stderr, "Kept provdoc.toml");
    let written = workflow(&project);
    assert_eq!(written["env"]["PROVDOC_REVISION"], COMMIT);
    assert_eq!(step(&written, "actions/checkout")["with"]["fetch-depth"], 0);
    project.write(WORKFLOW, "mine");
    project.ok(&["init"]);
    assert_eq!((project.read("provdoc.toml"), project.read(WORKFLOW)), (keys, "mine".into()));
}

#[test]
fn every_commented_key_is_a_real_one() {
    let project = Project::new();
    assert_contains(&project.ok(&["init"]).stderr, "found no Pulumi schema or CRD");
    let text = project.read("provdoc.toml");
    let commented = regex::Regex::new(r#"(?m)^# (\[|[a-z.-]+ = (?:[^"]|"[^"]))"#).unwrap();
    let enabled = commented.replace_all(&text, "$1");
    assert_contains(&enabled, "\nmax-versions = ");
    project
        .write("provdoc.toml", &*enabled)
        .write("logo.svg", "")
        .write("docs/introduction.md", "");
    project.ok(&["init"]);
}

#[cfg(unix)]
#[test]
fn odd_names_stay_text() {
    let project = Project::new();
    git(&project, &["init", "--initial-branch=c++"]);
    let folder = "a \"b\" $(c) ${{ d }} @config@";
    let file = "it's\n\"x\" = 1 \\ @sources@/schema.json";
    project.write_json(&format!("{folder}/{file}"), &schema("shop", "Shelf"));
    let run = Run::of(project.command(&["init"]).current_dir(project.path(folder)));
    assert_eq!(run.status, Some(0), "{}", run.stderr);

    let config = format!("{folder}/provdoc.toml");
    assert_eq!(toml::from_str::<Value>(&project.read(&config)).unwrap()["sources"], json!([file]));
    let workflow = workflow(&project);
    assert_eq!(workflow["on"]["push"]["branches"], json!([r"c\+\+"]));
    let expected = "a \"b\" $(c) ${{ '$' }}{{ d }} @config@/provdoc.toml";
    assert_eq!(step(&workflow, "Build")["env"]["CONFIG"], expected);
    project.ok(&["build", "--config", &config]);
}
