//! The lines that install a package.

use regex::Regex;
use serde_json::{Value, json};

use crate::site::Site;
use crate::support::{Project, assert_contains};

fn pipes(more: Value) -> Value {
    let mut schema =
        json!({"name": "pipes", "version": "1.2.0", "resources": {"pipes:index:Valve": {}}});
    schema.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    schema
}

fn site(schema: &Value, config: &str) -> Site {
    Site::build(Project::with_schema(schema).write("provdoc.toml", config), &[])
}

/// The front page's tabs, with `?` after each guess.
fn lines(schema: &Value, config: &str) -> Vec<String> {
    let tab = Regex::new("</figcaption><pre[^>]*><code>(.*?)</code></pre>(<p)?").unwrap();
    let line = |found: regex::Captures<'_>| {
        found[1].replace("&lt;", "<").replace("&gt;", ">") + found.get(2).map_or("", |_| " ?")
    };
    tab.captures_iter(site(schema, config).html("pipes/index.html")).map(line).collect()
}

#[test]
fn stated_names_get_the_version_and_the_server() {
    let schema = pipes(json!({
        "version": "1.2.0-rc.1",
        "pluginDownloadURL": "https://example.com/v${VERSION}",
        "language": {
            "nodejs": {"packageName": "@acme/pipes"},
            "python": {"packageName": "acme_pipes"},
            "go": {"importBasePath": "github.com/acme/pipes/sdk/go/pipes"},
            "csharp": {"rootNamespace": "Acme"},
            "java": {"basePackage": "com.acme"},
        },
    }));
    assert_eq!(
        lines(&schema, "languages = []"),
        [
            "npm install @acme/pipes@1.2.0-rc.1",
            "pip install acme_pipes==1.2.0rc1",
            "go get github.com/acme/pipes/sdk/go/pipes@v1.2.0-rc.1",
            "dotnet add package Acme.Pipes --version 1.2.0-rc.1",
            "implementation(\"com.acme:pipes:1.2.0-rc.1\")",
            "pulumi package add pipes@1.2.0-rc.1 --server 'https://example.com/v${VERSION}'",
            "pulumi plugin install resource pipes 1.2.0-rc.1 --server 'https://example.com/v${VERSION}'",
        ]
    );
}

#[test]
fn default_names_are_guesses_unless_pulumi_publishes_them() {
    let mut schema = pipes(json!({"language": {"nodejs": {}, "python": {}}}));
    let wanted = [
        "npm install @pulumi/pipes@1.2.0",
        "pip install pulumi_pipes==1.2.0",
        "implementation(\"com.pulumi:pipes:1.2.0\")",
        "pulumi package add pipes@1.2.0",
    ];
    assert_eq!(lines(&schema, ""), wanted.map(|line| format!("{line} ?")));
    assert_eq!(
        lines(&schema, "languages = ['python']"),
        [1, 3].map(|at| format!("{} ?", wanted[at]))
    );
    assert_contains(&site(&schema, "").text("pipes/python/index.html"), "pulumi_pipes==1.2.0guess");

    schema["repository"] = "https://github.com/pulumi/pulumi-pipes".into();
    assert_eq!(lines(&schema, "packages.pipes.install.go = ''"), wanted);
    schema["pluginDownloadURL"] = "github://api.github.com/pulumiverse".into();
    assert_eq!(lines(&schema, "")[0], format!("{} ?", wanted[0]));
}

#[test]
fn javas_group_drops_the_hyphens_of_a_namespace_but_not_of_a_stated_name() {
    let mut schema = pipes(json!({"namespace": "acme-corp"}));
    let line = |schema: &Value| lines(schema, "languages = ['java']").remove(0);
    assert_eq!(line(&schema), "implementation(\"com.acmecorp:pipes:1.2.0\") ?");
    schema["language"] = json!({"java": {"basePackage": "io.acme-corp"}});
    assert_eq!(line(&schema), "implementation(\"io.acme-corp:pipes:1.2.0\")");
}

#[test]
fn any_line_can_be_replaced_or_hidden() {
    let schema =
        pipes(json!({"pluginDownloadURL": "https://example.com", "language": {"python": {}}}));
    let config = "[packages.pipes.install]\nany = 'make'\npython = 'uv add p=={version}'\n\
                  java = ''\nyaml = ''\nplugin = ''";
    assert_eq!(lines(&schema, config), ["make", "uv add p==1.2.0"]);
    let project = Project::with_schema(&schema);
    project.write("provdoc.toml", "packages.pipes.install.plugins = ''");
    assert_contains(&project.fails(&["build"]), "did you mean `plugin`?");
}

#[test]
fn components_are_added_from_git() {
    let mut schema = pipes(json!({
        "repository": "https://github.com/acme/pipes",
        "resources": {"pipes:index:Plant": {"isComponent": true}},
        "language": {"nodejs": {"respectSchemaVersion": true}},
    }));
    assert_eq!(lines(&schema, ""), ["pulumi package add https://github.com/acme/pipes@v1.2.0 ?"]);
    schema["pluginDownloadURL"] = "git://example.com/all.git/pipes".into();
    let line = "pulumi package add https://example.com/all.git/pipes@v1.2.0";
    assert_eq!(lines(&schema, ""), [line]);
    assert_contains(&site(&schema, "").text("pipes/typescript/index.html"), line);
}

#[test]
fn parameterized_packages_are_added_through_their_base() {
    let base = json!({"baseProvider": {"name": "kubernetes", "version": "4.30.0"}});
    assert_eq!(
        lines(&pipes(json!({"parameterization": base})), ""),
        ["pulumi package add kubernetes@4.30.0 <parameters>"]
    );
    let bridged = json!({
        "baseProvider": {"name": "terraform-provider"},
        "parameter": "eyJyZW1vdGUiOnsidXJsIjoiZXhhbXBsZS5jb20vYWNtZS9waXBlcyIsInZlcnNpb24iOiIxLjIuMCJ9fQ==",
    });
    assert_eq!(
        lines(&pipes(json!({"parameterization": bridged})), ""),
        ["pulumi package add terraform-provider example.com/acme/pipes 1.2.0"]
    );
    let extension = pipes(json!({"extensionParameterization": base}));
    let line = "pulumi package add kubernetes@4.30.0 --extension \"<parameters>\"";
    assert_eq!(lines(&extension, ""), [line]);
    let site = site(&extension, "");
    site.assert_sound();
    assert_eq!(site.pages().find(|page| page.to_lowercase().contains("provider")), None);
    for language in ["typescript", "python", "csharp", "java"] {
        assert_contains(&site.text(&format!("pipes/{language}/index.html")), line);
    }
}

#[test]
fn a_schemas_text_stays_one_word_of_a_command() {
    let schema = pipes(json!({
        "pluginDownloadURL": "https://example.com/a; touch b",
        "language": {"nodejs": {"packageName": "--global"}},
    }));
    let found = lines(&schema, "languages = ['typescript']");
    assert_eq!(found[0], "npm install -- --global@1.2.0");
    assert_eq!(
        found[1],
        "pulumi package add pipes@1.2.0 --server 'https://example.com/a; touch b'"
    );
}
