//! The Markdown of docs sites, `build --check`, embedded types and exclusions.
//! `tests/hosts` builds such pages in the real generators.

use serde_json::{Value, json};

use crate::config::{git, release};
use crate::releases::crd;
use crate::support::{Project, assert_contains};

const LAMP: &str = "docs/api/home.example.com-v1/resource.Lamp.md";

fn object(names: &str) -> Value {
    let mut object = json!({"type": "object", "properties": {}});
    for name in names.split(' ') {
        object["properties"][name] = json!({"type": "string"});
    }
    object
}

fn lamp(spec: &Value) -> Value {
    let mut lamp = crd("Lamp");
    lamp["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"] = json!({"spec": spec});
    lamp
}

fn project_with(spec: &Value) -> Project {
    Project::with_schema(&lamp(spec))
}

fn page(project: &Project, format: &str) -> String {
    project.ok(&["build", "--format", format, "-o", format]);
    project.read(&LAMP.replace("docs/api", format))
}

#[test]
fn each_format_has_its_titles_anchors_and_links() {
    let mut spec = object("a b c d");
    spec["properties"]["watts"] =
        json!({"type": "integer", "default": 40, "description": "Power."});
    spec["required"] = json!(["watts"]);
    let project = project_with(&spec);
    let entry = "**`watts`** `integer` · **required** · *Default:* `40`";
    let tagged = format!("- <a id=\"spec.watts\"></a>{entry}\n\n    Power.\n");
    for format in ["mkdocs", "docusaurus", "markdown"] {
        assert_contains(&page(&project, format), &tagged);
    }
    let hugo = page(&project, "hugo");
    assert_contains(&hugo, "title: \"Lamp\"\nweight: 1\n---\n");
    assert_contains(&hugo, &format!("- ###### {entry} {{#spec.watts}}\n"));
    let link = "[Lamp]({{% relref \"./home.example.com-v1/resource.Lamp.md\" %}})";
    assert_contains(&project.read("hugo/_index.md"), link);
    let files: Vec<_> = project.files("markdown").into_keys().collect();
    let in_folder = ["Lamp.schema.json", "README.md", "lamp.json", "resource.Lamp.md"];
    assert_eq!(files[0], "README.md");
    assert_eq!(files[1..], in_folder.map(|name| format!("home.example.com-v1/{name}")));
}

#[test]
fn text_stays_text() {
    let mut spec = object("a");
    spec["properties"]["a"]["description"] = json!("import {x} <b> {{ 1 }} and `{{< y >}} {{% z`");
    let project = project_with(&spec);
    let text = "&#105;mport &#123;x} &lt;b> &#123;&#123; 1 }} and ";
    for (format, code) in [
        ("docusaurus", "`{{< y >}} {{% z`"),
        ("hugo", "`{{</* y */>}} {{\u{2060}% z`"),
        ("mkdocs", "<code>&#123;&#123;&lt; y &#62;&#125;&#125; &#123;&#123;&#37; z</code>"),
    ] {
        assert_contains(&page(&project, format), &format!("{text}{code}\n"));
    }
}

#[test]
fn a_callout_is_the_sites_own() {
    let resource = json!({"description": "A shelf.\n\n> **Warning:** It tips."});
    let project =
        Project::with_schema(&json!({"name": "shop", "resources": {"shop:index:Shelf": resource}}));
    for (format, callout) in [
        ("docusaurus", ":::warning[Warning]\n\nIt tips.\n\n:::"),
        ("hugo", "> ⚠️ **Warning:** It tips."),
        ("markdown", "> [!WARNING]\n> It tips."),
        ("mkdocs", "<span class=\"admonition warning\""),
    ] {
        project.ok(&["build", "--format", format, "-o", format]);
        assert_contains(&project.read(&format!("{format}/resource.Shelf.md")), callout);
    }
}

#[test]
fn a_committed_folder_is_shared_and_checked() {
    let project = project_with(&object("a b"));
    project.write("provdoc.toml", "format = 'mkdocs'").write_json("schemas/fan.json", &crd("Fan"));
    assert_contains(&project.run(&["build", "--check"]).stdout, &format!("missing {LAMP}\n"));
    assert!(!project.path("docs").exists());
    project.ok(&["build"]);
    let built = project.read(LAMP);
    project.write("docs/api/copy.md", &built).write(LAMP, built.replace('\n', "\r\n"));
    project.ok(&["build", "--check"]);

    project.write_json("schemas/schema.json", &lamp(&object("a b c")));
    std::fs::remove_file(project.path("schemas/fan.json")).unwrap();
    let before = project.files("docs");
    let run = project.run(&["build", "--check"]);
    assert_eq!((run.status, &project.files("docs")), (Some(1), &before));
    assert_contains(&run.stdout, &format!("changed {LAMP}\n"));
    assert_contains(&run.stdout, "stale   docs/api/home.example.com-v1/resource.Fan.md\n");

    project.ok(&["build"]);
    let entry = "\n    - <a id=\"spec.c\"></a>**`c`** `string`\n";
    assert_eq!(project.read(LAMP).replacen(entry, "", 1), built);
    assert_eq!(project.read("docs/api/copy.md"), built);
    assert!(!project.files("docs").keys().any(|it| it.contains("Fan") || it.contains(".provdoc")));
    project.write(LAMP, "Mine.");
    assert_contains(&project.fails(&["build"]), "is in the way");
}

#[test]
fn a_site_of_html_is_checked_too() {
    let project = project_with(&object("a"));
    project.ok(&["build", "--base-url", "https://example.com"]);
    project.ok(&["build", "--check", "--base-url", "https://example.com"]);
    assert_contains(&project.run(&["build", "--check"]).stdout, "stale   site/sitemap.xml\n");
}

#[test]
fn changes_and_added_in_come_along() {
    let project = project_with(&object("a"));
    git(&project, &["init"]);
    release(&project, "v1.0.0");
    project.write_json("schemas/schema.json", &lamp(&object("a b")));
    release(&project, "v1.1.0");
    project.write(
        "provdoc.toml",
        "format = 'markdown'\nsources = [{ path = 'schemas', tags = 'v*' }]",
    );
    project.ok(&["build"]);
    assert_contains(&project.read(LAMP), "**`b`** `string` · *added in v1.1.0*");
    let link = "[`spec.b`](./home.example.com-v1/resource.Lamp.md#spec.b)";
    assert_contains(&project.read("docs/api/changes.md"), link);
}

#[test]
fn a_new_tag_waits_for_the_next_build_and_a_missing_one_is_an_error() {
    let project = project_with(&object("a"));
    git(&project, &["init"]);
    release(&project, "v1.0.0");
    let config = "format = 'mkdocs'\nsources = ['schemas', { path = 'schemas', tags = 'v*' }]";
    project.write("provdoc.toml", config);
    project.write_json("schemas/schema.json", &lamp(&object("a b")));
    project.ok(&["build"]);
    release(&project, "v1.1.0");
    let run = project.run(&["build", "--check"]);
    assert_eq!(run.status, Some(0));
    assert_contains(&run.stderr, "v1.1.0, which the next build will add");
    project.ok(&["build"]);
    assert_contains(&project.read(LAMP), "*added in v1.1.0*");

    git(&project, &["tag", "--delete", "v1.0.0", "v1.1.0"]);
    for command in [&["build"][..], &["build", "--check"]] {
        assert_contains(&project.fails(command), "the sources lack here: v1.0.0, v1.1.0");
    }
    assert_contains(&project.read(LAMP), "*added in v1.1.0*");
    std::fs::remove_file(project.path("docs/api/releases.json")).unwrap();
    project.run(&["build"]);
    assert!(!project.read(LAMP).contains("added in"));
}

#[test]
fn the_working_copy_is_shown_whatever_version_it_states() {
    let shop = |names: &str| {
        let shelf = json!({"inputProperties": object(names)["properties"]});
        json!({"name": "shop", "version": "0.0.1", "resources": {"shop:index:Shelf": shelf}})
    };
    let project = Project::with_schema(&shop("a"));
    git(&project, &["init"]);
    release(&project, "v1.0.0");
    (1..=11).for_each(|minor| git(&project, &["tag", &format!("v1.{minor}.0")]));
    let config = "format = 'mkdocs'\nsources = ['schemas', { path = 'schemas', tags = 'v*' }]";
    project.write("provdoc.toml", config).write_json("schemas/schema.json", &shop("a b"));
    project.ok(&["build"]);
    let page = project.read("docs/api/resource.Shelf.md");
    assert_contains(&page, "**`b`** `string` · *added in unreleased*");
    assert_contains(&page, "```sh\npulumi import shop:index:Shelf example <id>\n```");
    let changes = project.read("docs/api/changes.md");
    assert_contains(&changes, "## v1.3.0\n");
    assert_contains(&changes, "The changes in v1.2.0 and before it are not listed.");
}

#[test]
fn a_repeated_object_is_described_once_and_keeps_its_anchors() {
    let mut secret = object("key name");
    secret["properties"]["key"]["description"] = json!("Picks an entry. ".repeat(20));
    let mut other = secret.clone();
    other["properties"]["name"]["maxLength"] = json!(9);
    let auth = json!({"type": "object", "properties": {"other": other, "token": secret}});
    let project =
        project_with(&json!({"type": "object", "properties": {"auth": auth, "secret": secret}}));
    let page = page(&project, "mkdocs");
    assert_eq!(page.matches(&"Picks an entry. ".repeat(19)).count(), 2);
    assert_contains(
        &page,
        "    *Same fields as* [`spec.secret`](#spec.secret)\n\n    \
         - <a id=\"spec.auth.token.key\"></a>[`key`](#spec.secret.key) `string`\n    \
         - <a id=\"spec.auth.token.name\"></a>[`name`](#spec.secret.name) `string`\n",
    );
    assert_contains(&page, "<a id=\"spec.auth.other.key\"></a>**`key`**");
}

#[test]
fn a_deep_object_names_its_parent_and_has_its_rules_after_its_fields() {
    let mut spec = object("v w x y z");
    spec["x-kubernetes-validations"] = json!([{"rule": "has(self.v)", "message": "Set v"}]);
    for name in ["c", "b", "a"] {
        spec = json!({"type": "object", "properties": {name: spec}});
    }
    let project = project_with(&spec);
    let mkdocs = page(&project, "mkdocs");
    assert_contains(&mkdocs, "[API reference](../index.md) › [home.example.com/v1](./index.md)");
    assert_contains(&mkdocs, "\n#### spec.a.b\n");
    let heading =
        "<h4 id=\"spec.a.b.c\">spec.a.b.c</h4>\n\n`object` · in [`spec.a.b`](#spec.a.b)\n";
    assert_contains(&mkdocs, heading);
    let rules = "**Rules of `spec.a.b.c`:**\n\n- *Rule:* Set v<br/>\n    `has(self.v)`\n";
    assert_contains(&mkdocs, &format!("**`z`** `string`\n\n{rules}"));
    assert_contains(&page(&project, "hugo"), "\n##### spec.a.b.c {#spec.a.b.c}\n");
    let index = project.read("hugo/home.example.com-v1/_index.md");
    assert_contains(&index, "linkTitle: \"v1 (home.example.com)\"\n---\n");
}

#[test]
fn only_the_first_example_stands_before_the_fields() {
    let project = project_with(&object("a"));
    for name in ["desk", "floor"] {
        let sample =
            format!("apiVersion: home.example.com/v1\nkind: Lamp\nmetadata: {{name: {name}}}");
        project.write(&format!("samples/{name}.yaml"), sample);
    }
    project.write("provdoc.toml", "[packages.crds]\nexamples = 'samples'");
    let page = page(&project, "hugo");
    let (before, after) = page.split_once("## Fields").unwrap();
    assert_contains(before, "**desk.yaml**");
    assert_contains(after, "## More examples {#section-more-examples}\n\n**floor.yaml**");
}

#[test]
fn a_field_that_another_channel_lacks_says_so() {
    let project = project_with(&object("a"));
    let mut spec = object("a");
    spec["properties"]["retry"] = object("times");
    project.write_json("next/lamp.json", &lamp(&spec)).write(
        "provdoc.toml",
        "sources = ['schemas', { path = 'next', package = 'next' }]\n[packages.crds]\ntitle = 'Stable'",
    );
    project.ok(&["build", "--format", "mkdocs"]);
    let lamp = "home.example.com-v1/resource.Lamp.md";
    let next = project.read(&format!("docs/api/next/{lamp}"));
    assert_contains(
        &next,
        &format!("**`retry`** `object` · *Not in:* [Stable](../../crds/{lamp})"),
    );
    assert_eq!(next.matches("Not in").count(), 1);
    assert!(!project.read(&format!("docs/api/crds/{lamp}")).contains("Not in"));
}

#[test]
fn a_link_to_a_guide_or_an_image_leads_to_the_repository_or_gets_a_warning() {
    let berth = json!({"block": {"attributes": {"name": {"type": "string", "required": true}}}});
    let ferry = json!({"provider": {"block": {}}, "resource_schemas": {"ferry_berth": berth}});
    let project = Project::with_schema(
        &json!({"format_version": "1.0", "provider_schemas": {"example.com/a/ferry": ferry}}),
    );
    let text = "See [how](../guides/up.md#steps), [setup](../index.md) and ![a plan](../quay.svg).";
    project.write("pages/resources/berth.md", format!("# ferry_berth\n\n{text}"));
    project
        .write("pages/guides/up.md", "# Up\n\n## Steps")
        .write("pages/index.md", "# Ferry\n\nHi.");
    project.write("pages/quay.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    let config = "format = 'mkdocs'\n[packages.ferry]\nguides = 'pages'";
    let warnings = project.write("provdoc.toml", config).run(&["build"]).stderr;
    assert_contains(&warnings, "the link `../guides/up.md#steps` names a file that is no part");
    assert_contains(&warnings, "the image `../quay.svg` names a file that is no part");

    project.write("provdoc.toml", format!("repository = 'https://example.com/r'\n{config}"));
    project.ok(&["build", "--strict"]);
    let page = project.read("docs/api/resource.ferry_berth.md");
    assert_contains(&page, "[how](https://example.com/r/blob/HEAD/pages/guides/up.md#steps)");
    assert_contains(&page, "[a plan](https://example.com/r/blob/HEAD/pages/quay.svg)");
    assert_contains(&page, "[setup](./provider.");
}

#[test]
fn an_embedded_type_is_named_unless_the_operator_changed_it() {
    let toleration = "effect key operator tolerationSeconds value";
    let mut spec = object("a");
    spec["properties"]["plain"] = json!({"type": "array", "items": object(toleration)});
    spec["properties"]["wider"] = object(&format!("{toleration} zone"));
    spec["properties"]["narrower"] = object("effect key operator value");
    spec["properties"]["ruled"] = object(toleration);
    spec["properties"]["ruled"]["properties"]["key"]["x-kubernetes-validations"] =
        json!([{"rule": "self != ''"}]);
    let project = project_with(&spec);
    let page = page(&project, "markdown");
    assert_contains(&page, "**`plain`** [\\[\\]Toleration](https://kubernetes.io/");
    assert_contains(&page, "/kubernetes-api/latest/#toleration-v1-core)");
    let has = |path: &str| page.contains(&format!("id=\"spec.{path}\""));
    assert!(has("wider.zone") && has("narrower.key") && has("ruled.key"));
    assert!(!has("plain.key") && !has("wider.key"));

    project.ok(&["build"]);
    let html = project.read("site/crds/reference/home.example.com/v1/resource.Lamp.html");
    let branch = html.split_once("id=\"spec.plain\"").unwrap().1;
    assert_contains(branch, "id=\"spec.plain.key\"");
    assert!(branch.split_once("<details").unwrap().1.starts_with(" class=\"branch\">"));
}

#[test]
fn what_is_excluded_is_only_in_the_json_schema() {
    let mut spec = object("shown legacy");
    spec["properties"]["inner"] = object("kept legacy");
    let project = project_with(&spec);
    let shelf = json!({"inputProperties": object("kept legacy")["properties"]});
    let shop = json!({"name": "shop", "resources": {"shop:index:Shelf": shelf}});
    project.write_json("schemas/fan.json", &crd("Fan")).write_json("schemas/shop.json", &shop);
    let config = "languages = []\n[packages.shop]\nexclude-fields = ['Shelf.legacy']\n\
                  [packages.crds]\nexclude-items = ['F*']\nexclude-fields = ['*.spec.**.legacy']";
    project.write("provdoc.toml", config);
    for format in ["html", "hugo"] {
        project.ok(&["build", "--format", format, "-o", format]);
        let mut with_kept = 0;
        for (path, bytes) in project.files(format) {
            let text = String::from_utf8_lossy(&bytes);
            assert!(!path.contains("Fan"), "{path}");
            if !path.starts_with("_assets") {
                assert_eq!(text.contains("legacy"), path.ends_with(".schema.json"), "{path}");
            }
            with_kept += usize::from(path.ends_with(".md") && text.contains("kept`"));
        }
        assert_eq!(with_kept, 2);
    }
}

#[test]
fn init_joins_a_site_and_does_not_deploy() {
    for (config, text, pages, format, output) in [
        (
            "hack/docs/mkdocs.yml",
            "docs_dir: ../../docs",
            "docs/api",
            "mkdocs",
            "docs/api-reference",
        ),
        ("site/hugo.toml", "", "site/content/en/docs", "hugo", "site/content/en/docs/api"),
        ("website/docusaurus.config.ts", "", "website/docs", "docusaurus", "website/docs/api"),
    ] {
        let project = project_with(&object("a"));
        git(&project, &["init"]);
        project.write(config, text).write(&format!("{pages}/start.md"), "# Start");
        project.ok(&["init"]);
        let keys: Value = toml::from_str(&project.read("provdoc.toml")).unwrap();
        assert_eq!([&keys["format"], &keys["output"]], [format, output]);
        assert_eq!(keys["packages"], Value::Null);
        let workflows = project.files(".github/workflows");
        assert_eq!(workflows.keys().collect::<Vec<_>>(), ["provdoc-check.yml"]);
        assert_contains(
            &project.read(".github/workflows/provdoc-check.yml"),
            "\"$CONFIG\" --check",
        );
        assert!(!project.path(".gitignore").exists());
        project.ok(&["build"]);
        project.ok(&["build", "--check"]);
    }
}
