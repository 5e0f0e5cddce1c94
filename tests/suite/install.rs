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

/// The front page's tabs, with `!` after each that has a remark.
fn lines(schema: &Value, config: &str) -> Vec<String> {
    let tab = Regex::new("</figcaption><pre[^>]*><code>(.*?)</code></pre>(<p)?").unwrap();
    let line = |found: regex::Captures<'_>| {
        found[1].replace("&lt;", "<").replace("&gt;", ">") + found.get(2).map_or("", |_| " !")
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

const FROM_DISK: &str = "pulumi package add <folder>/pulumi-resource-pipes";

fn with_every_language(mut schema: Value) -> Value {
    schema["language"] = json!({"nodejs": {}, "python": {}, "go": {}, "csharp": {}, "java": {}});
    schema
}

#[test]
fn a_name_that_nobody_stated_is_never_installed() {
    let theirs = "https://github.com/pulumi/pulumi-pipes";
    for facts in [
        json!({}),
        json!({"namespace": "acme"}),
        json!({"repository": "https://github.com/acme/pulumi-pipes"}),
        json!({"repository": "https://github.com/pulumiverse/pulumi-pipes"}),
        json!({"repository": "https://github.com/pulumi/pulumi-xyz"}),
        json!({"repository": "https://github.com/pulumi/../acme/pulumi-pipes"}),
        json!({"repository": "https://github.com@example.com/pulumi/pulumi-pipes"}),
        json!({"repository": "https://example.com/github.com/pulumi/pulumi-pipes"}),
        json!({"repository": theirs, "publisher": "Acme"}),
        json!({"repository": theirs, "namespace": "acme"}),
    ] {
        let schema = with_every_language(pipes(facts.clone()));
        assert_eq!(lines(&schema, "languages = []"), [FROM_DISK], "{facts}");
    }
    let defaults =
        json!({"csharp": {"rootNamespace": "Pulumi"}, "java": {"basePackage": "com.pulumi"}});
    assert_eq!(lines(&pipes(json!({"language": defaults})), "languages = []"), [FROM_DISK]);
}

#[test]
fn a_language_without_a_name_gets_its_sdk_from_the_plugin() {
    let schema = with_every_language(pipes(json!({
        "repository": "https://github.com/pulumi/pulumi-pipes",
        "pluginDownloadURL": "github://api.github.com/acme",
    })));
    let add = "pulumi package add pipes@1.2.0 --server github://api.github.com/acme";
    assert_eq!(lines(&schema, "packages.pipes.install.plugin = ''"), [add]);
    let site = site(&schema, "");
    for language in ["typescript", "python", "go", "csharp", "java"] {
        assert_contains(&site.text(&format!("pipes/{language}/index.html")), add);
    }
    assert!(!site.text("pipes/kotlin/index.html").contains(add));
}

#[test]
fn pulumi_publishes_its_own_packages_under_the_default_names() {
    let schema = pipes(json!({"repository": "https://github.com/pulumi/pulumi-pipes"}));
    assert_eq!(
        lines(&with_every_language(schema), ""),
        [
            "npm install @pulumi/pipes@1.2.0",
            "pip install pulumi_pipes==1.2.0",
            "go get github.com/pulumi/pulumi-pipes/sdk/go/pipes@v1.2.0",
            "dotnet add package Pulumi.Pipes --version 1.2.0",
            "implementation(\"com.pulumi:pipes:1.2.0\")",
            "pulumi package add pipes@1.2.0",
        ]
    );
}

#[test]
fn configured_names_are_installed_and_a_different_import_is_said() {
    let config = "[packages.pipes.sdk-names]\ntypescript = '@acme/pipes'\npython = 'acme-pipes'\n\
                  go = 'go.example.com/pipes/sdk/v3'\ncsharp = 'Pulumi.Pipes'\n\
                  java = 'com.acme:pipes'\nkotlin = 'com.acme:pipes-kotlin'";
    let schema = pipes(json!({"version": "2.0.0"}));
    assert_eq!(
        lines(&schema, config),
        [
            "npm install @acme/pipes@2.0.0",
            "pip install acme-pipes==2.0.0 !",
            "go get go.example.com/pipes/sdk/v2/go/pipes@v2.0.0",
            "dotnet add package Pulumi.Pipes --version 2.0.0",
            "implementation(\"com.acme:pipes:2.0.0\")",
            "implementation(\"com.acme:pipes-kotlin:2.0.0\")",
            FROM_DISK,
        ]
    );
    let page = site(&schema, config).text("pipes/python/index.html");
    assert_contains(&page, "Programs import it as pulumi_pipes.");
}

#[test]
fn typescript_and_go_import_what_the_configuration_installs() {
    for config in [
        "sdk-names = { typescript = '@acme/tubes', go = 'go.example.com/tubes/sdk' }",
        "install.typescript = 'npm install @acme/tubes@{version}'\n\
         install.go = 'go get go.example.com/tubes/sdk@v{version}'",
        "install.typescript = 'pnpm add -E @acme/tubes --registry https://example.com'\n\
         install.go = 'go get -u go.example.com/tubes/sdk/go/pipes'",
    ] {
        let site = site(&pipes(json!({})), &format!("[packages.pipes]\n{config}"));
        let all: String = site.pages().map(|page| site.text(page)).collect();
        assert_contains(&all, "import * as pipes from \"@acme/tubes\"");
        assert_contains(&all, "go.example.com/tubes/sdk/go/pipes");
        assert!(!all.contains("@pulumi/pipes") && !all.contains("pulumi-pipes/sdk"), "{config}");
    }
}

#[test]
fn a_name_must_be_one_and_agree_with_its_line() {
    for (config, error) in [
        ("sdk-names.java = 'pipes'", "write it like `com.acme:pipes`"),
        ("sdk-names.typescript = 'pipes; rm x'", "not the name of a package for TypeScript"),
        ("sdk-names.pyton = 'pipes'", "did you mean `python`?"),
        ("sdk-names.typescript = 'a'\ninstall.typescript = 'npm i b'", "installs `b`, but"),
    ] {
        let project = Project::with_schema(&pipes(json!({})));
        project.write("provdoc.toml", format!("[packages.pipes]\n{config}"));
        assert_contains(&project.fails(&["build"]), error);
    }
}

#[test]
fn any_line_can_be_replaced_or_hidden() {
    let schema =
        pipes(json!({"pluginDownloadURL": "https://example.com", "language": {"python": {}}}));
    let config = "[packages.pipes.install]\nany = 'make'\npython = 'uv add p=={version}'\n\
                  java = ''\nyaml = ''\nplugin = ''";
    assert_eq!(lines(&schema, config), ["make", "uv add p==1.2.0 !"]);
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
    assert_eq!(lines(&schema, ""), ["pulumi package add https://github.com/acme/pipes@v1.2.0"]);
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
