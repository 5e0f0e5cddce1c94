//! `provdoc init`.

use serde_json::{Value, json};

use crate::cli::schema;
use crate::config::{git, release};
use crate::releases::crd;
use crate::support::{Project, assert_contains};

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

fn keys(project: &Project) -> Value {
    toml::from_str(&project.read("provdoc.toml")).unwrap()
}

fn sources(project: &Project) -> Value {
    keys(project)["sources"].clone()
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
fn the_names_of_sdks_come_from_their_manifests() {
    let project = provider();
    project
        .write("sdk/nodejs/package.json", r#"{ "name": "@acme/shop" }"#)
        .write("sdk/python/pyproject.toml", "[project]\nname = 'acme-shop'")
        .write("sdk/go.mod", "module example.com/shop/sdk/v2\n")
        .write("sdk/go/shop/init.go", "package shop")
        .write("sdk/dotnet/Acme.Shop.csproj", "<Project></Project>")
        .write("sdk/java/build.gradle", "group = 'com.acme'\n  artifactId = \"shop\"\n");
    assert_contains(&project.ok(&["init"]).stderr, "the name acme-shop in sdk");
    let names = json!({
        "typescript": "@acme/shop",
        "python": "acme-shop",
        "go": "example.com/shop/sdk/v2",
        "csharp": "Acme.Shop",
        "java": "com.acme:shop",
    });
    assert_eq!(keys(&project)["packages"]["shop"]["sdk-names"], names);
    project.ok(&["build"]);
    assert_contains(&project.read("site/shop/index.html"), "npm install @acme/shop");
}

#[test]
fn other_manifests_are_read_and_names_that_cannot_be_published_are_left_out() {
    let project = provider();
    let pom = "<project><parent><groupId>org.acme</groupId><artifactId>all</artifactId></parent>\
               <dependencies><groupId>com.pulumi</groupId></dependencies>\
               <artifactId>shop</artifactId></project>";
    project
        .write("sdk/nodejs/package.json", r#"{ "name": "@pulumi/shop" }"#)
        .write("sdk/python/setup.py", "name = 'no'\nsetup(name='acme_shop',\n  version=VERSION)")
        .write("sdk/dotnet/Shop.csproj", "<PackageId>Acme.Store</PackageId>")
        .write("sdk/dotnet/Tests.csproj", "<IsPackable>false</IsPackable>")
        .write("sdk/java/pom.xml", pom)
        .write("sdk/kotlin/build.gradle.kts", "groupId = \"a\"\nartifactId = \"$name\"");
    assert_contains(&project.ok(&["init"]).stderr, "which only Pulumi can publish");
    let names = json!({ "python": "acme_shop", "csharp": "Acme.Store", "java": "org.acme:shop" });
    assert_eq!(keys(&project)["packages"]["shop"]["sdk-names"], names);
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
    project.ok(&["init", "--tags", "v1.*"]);
    let tagged = json!({ "path": SCHEMA, "tags": "v1.*", "prereleases": false });
    assert_eq!(sources(&project), json!([SCHEMA, tagged]));
    assert_eq!(step(&workflow(&project), "actions/checkout")["with"]["fetch-depth"], 0);
    assert_contains(&project.ok(&["build"]).stderr, "shop@1.0.0 (a page per");
}

#[test]
fn a_providers_settings_are_read_from_its_repository() {
    let project = provider();
    project.write("sdk/dotnet/Shop.csproj", "").write("sdk/go/shop/doc.go", "");
    project
        .write("provider/go.mod", "require (\r\n\tgithub.com/pulumi/pulumi/sdk/v3 v3.150.0\r\n)");
    project.write("sdk/java/pom.xml", "").write(".ci-mgmt.yaml", "publish:\n  sdk: all,!java");
    project.write("docs/_index.md", "Welcome.").write("README.md", "How to build this.");
    for copy in ["sdk/schema.json", "schema.json"] {
        let mut stamped = schema("shop", "Copy");
        stamped["version"] = "1.0.0-alpha.0+dev".into();
        project.write_json(copy, &stamped);
    }
    for tag in ["v1.0.0", "sdk/v1.0.0", "v1.1.0", "sdk/v1.1.0", "sdk/v1.1.1", "v2.0.0-rc.1"] {
        release(&project, tag);
    }
    assert_contains(&project.ok(&["init"]).stderr, "Found 2 releases in the tags v*");
    let keys = keys(&project);
    assert_eq!(
        keys["sources"],
        json!([SCHEMA, { "path": SCHEMA, "tags": "v*", "prereleases": false }])
    );
    assert_eq!(keys["languages"], json!(["typescript", "go", "csharp"]));
    assert_eq!([&keys["latest"], &keys["pulumi-version"]], ["release", "3.150.0"]);
    let names = json!({"typescript": "shop", "csharp": "Shop"});
    assert_eq!(keys["packages"], json!({"shop": {"guides": "docs", "sdk-names": names}}));
    assert_contains(&project.ok(&["build", "--strict"]).stderr, "1 package in 3 versions");
    assert!(project.path("site/shop@unreleased/csharp").exists());

    std::fs::remove_file(project.path("provdoc.toml")).unwrap();
    project.write(".pulumi.version", "v3.200.1\n").ok(&["init"]);
    assert_eq!(self::keys(&project)["pulumi-version"], "3.200.1");
}

#[test]
fn an_operator_gets_its_own_crds_once_and_no_sdks() {
    let project = Project::new();
    git(&project, &["init"]);
    git(&project, &["remote", "add", "origin", "git@example.com:home/lights.git"]);
    let mut foreign = crd("Issuer");
    foreign["spec"]["group"] = "other.example.com".into();
    project.write("install.yaml", format!("---\n{}\n---\n{foreign}\n", crd("Lamp")));
    for folder in ["charts/lights/crds", "config/crd/bases", "releases/v0.1.0"] {
        project.write_json(&format!("{folder}/lamp.yaml"), &crd("Lamp"));
    }
    project
        .write("config/samples/lamp.yaml", "apiVersion: home.example.com/v1\nkind: Lamp\nsize: 77");
    project.write("docs/use.md", "# API Reference\n\nSwitch it on.");
    project.write("docs/api/[v1].md", "# API Reference\n\nPackages:\n\n- [home](#home)\n");
    project.write("README.md", "# Lights\n\nFor the home.").write("site/index.md", "Another site.");
    release(&project, "0.2.0");
    project.ok(&["init"]);
    let keys = keys(&project);
    let tagged = json!({ "path": "config/crd/bases", "tags": "[0-9]*", "prereleases": false });
    assert_eq!(keys["sources"], json!(["config/crd/bases", tagged]));
    assert_eq!([&keys["languages"], &keys["pages"]], [&json!([]), &json!("item")]);
    assert_eq!(keys["title"], "Lights");
    assert_eq!(keys["repository"], "https://example.com/home/lights");
    assert_eq!(
        keys["packages"],
        json!({"lights": {
            "title": "Lights", "introduction": "README.md", "examples": "config/samples",
            "guides": "docs", "exclude-guides": ["api/[[]v1[]].md"],
        }})
    );
    project.ok(&["build", "--strict"]);
    for version in ["lights", "lights@unreleased"] {
        let page =
            format!("provdoc-site/{version}/reference/home.example.com/v1/resource.Lamp.html");
        assert_contains(&project.read(&page), "77");
    }
}

fn repository(remote: &str) -> Project {
    let project = Project::new();
    git(&project, &["init"]);
    git(&project, &["remote", "add", "origin", remote]);
    project
}

fn with_field(kind: &str, field: &str) -> Value {
    let mut crd = crd(kind);
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"] =
        json!({"type": "object", "properties": {field: {"type": "string"}}});
    crd
}

#[test]
fn another_channel_is_a_package_of_its_own() {
    for (stable, other) in [("standard", "experimental"), ("basic", "extended")] {
        let project = repository("https://example.com/home/lights");
        project.write_json(&format!("config/crd/{stable}/lamp.yaml"), &with_field("Lamp", "watts"));
        project.write_json(&format!("config/crd/{other}/lamp.yaml"), &with_field("Lamp", "hue"));
        project.write_json(&format!("config/crd/{other}/fan.yaml"), &crd("Fan"));
        project.write_json("config/crd/same/lamp.yaml", &with_field("Lamp", "watts"));
        project.write("README.md", "# Lights\n\nFor the home.");
        release(&project, "v1.0.0");
        assert_contains(&project.ok(&["init"]).stderr, "Left out config/crd/same");
        assert_eq!(keys(&project)["introduction"], "README.md");
        project.ok(&["build", "--strict"]);
        let page = |package: &str, kind: &str| {
            format!("site/{package}/reference/home.example.com/v1/resource.{kind}.html")
        };
        assert_contains(&project.read(&page("lights", "Lamp")), "watts");
        assert!(!project.path(&page("lights", "Fan")).exists());
        for package in [format!("lights-{other}"), format!("lights-{other}@unreleased")] {
            assert_contains(&project.read(&page(&package, "Lamp")), "hue");
            let front = project.read(&format!("site/{package}/index.html"));
            assert_contains(&front, &format!("The {other} channel"));
        }
    }
}

#[test]
fn a_copy_that_differs_is_not_left_out_in_silence() {
    let project = Project::new();
    project.write_json("config/crd/bases/lamp.yaml", &with_field("Lamp", "watts"));
    project.write_json("charts/lights/crds/lamp.yaml", &with_field("Lamp", "hue"));
    let said = project.ok(&["init"]).stderr;
    assert_contains(&said, "charts/lights/crds/lamp.yaml is left out as a copy, though its `Lamp`");
}

#[test]
fn what_scaffolding_left_and_what_is_for_contributors_are_passed_over() {
    let project = repository("https://example.com/home/smart-lights");
    let sample = "apiVersion: home.example.com/v1\nkind: Lamp\n";
    project
        .write_json("apis/lamps/definition.yaml", &crd("Lamp"))
        .write("PROJECT", "projectName: smart-lights-kubebuilderv4\n")
        .write("README.md", "# Welcome to the SmartLights project!")
        .write("docs/README.md", "How to build the docs.")
        .write("docs/src/index.md", "For the home.")
        .write("docs/src/internal/release.md", "Push a tag.")
        .write("docs/src/samples/lamp.yaml", sample)
        .write("docs/adopters/logo.png", "another's")
        .write("site/static/images/logo/logo.png", "ours")
        .write("config/samples/lamp.yaml", format!("{sample}# TODO(user): Add fields here"))
        .ok(&["init"]);
    let keys = keys(&project);
    assert_eq!(keys["sources"], json!(["apis"]));
    assert_eq!(
        [&keys["title"], &keys["logo"]],
        ["SmartLights", "site/static/images/logo/logo.png"]
    );
    assert_eq!(
        keys["packages"],
        json!({"smart-lights": {
            "title": "SmartLights", "guides": "docs/src", "examples": "docs/src/samples",
            "exclude-guides": ["internal/*"],
        }})
    );
}

#[test]
fn the_logo_is_the_file_that_the_schema_names_if_it_can_be_published() {
    let unsafe_image = r#"<svg xmlns="http://www.w3.org/2000/svg"><script>a()</script></svg>"#;
    for (name, expected) in [("my%20shop.png", "art/my shop.png"), ("shop.svg", "logo.png")] {
        let project = provider();
        let mut shop = schema("shop", "Shelf");
        shop["logoUrl"] = format!("https://example.com/acme/shop/main/art/{name}?raw=true").into();
        project.write_json(SCHEMA, &shop).write("logo.png", "other");
        project.write("art/my shop.png", "image").write("art/shop.svg", unsafe_image).ok(&["init"]);
        assert_eq!(keys(&project)["logo"], expected);
    }
}

#[test]
fn a_logo_is_found_by_its_name_or_at_the_top_of_the_readme() {
    let wrapper = r#"<svg xmlns="http://www.w3.org/2000/svg"><image href="/logo.png"/></svg>"#;
    for (path, background) in [
        ("site/themes/ours/smartlights-logo.png", json!("#fff")),
        ("art/logo/smart-lights-white.png", Value::Null),
        ("assets/sl-logo-large.png", json!("#fff")),
    ] {
        let project = repository("https://example.com/home/smart-lights");
        project.write_json("crds/lamp.yaml", &crd("Lamp")).write(path, "ours");
        project.write("logo.svg", wrapper).write("assets/sponsor-logo.png", "another's");
        project.write("docs/smart-lights-design.png", "a diagram");
        let badge = "![CI](https://example.com/icon.svg)";
        project.write("README.md", format!("{badge}\n<img src='./assets/sl-logo-large.png'>"));
        project.ok(&["init"]);
        let keys = keys(&project);
        assert_eq!([&keys["logo"], &keys["logo-background"]], [&json!(path), &background]);
    }
}

#[test]
fn another_projects_crds_and_another_generators_pages_are_left_out() {
    let project = Project::new();
    let in_group = |group: &str| {
        let mut crd = crd("Probe");
        crd["spec"]["group"] = group.into();
        crd
    };
    project
        .write_json("config/crd/bases/lamp.yaml", &crd("Lamp"))
        .write_json("addon/crds/probe.yaml", &in_group("garden.example.com"))
        .write_json("local/monitoring/probe.yaml", &in_group("monitoring.example.org"))
        .write("upbound.yaml", "metadata:\n  name: lights")
        .write("README.md", "For the home.")
        .write("docs/index.md", "Welcome.")
        .write("docs/use.md", "{% include 'lamp.yaml' %}")
        .write("docs/fix.md", ":::note\nUnplug it.\n:::")
        .write("docs/buy.md", "{{< readfile file=\"shops.md\" >}}")
        .write("configsamples/lamp.yaml", "apiVersion: home.example.com/v1\nkind: Lamp");
    let said = project.ok(&["init"]).stderr;
    assert_contains(&said, "Left out local/monitoring/probe.yaml");
    assert_contains(&said, "Left out docs, whose pages need another site generator");
    assert_eq!(sources(&project), json!(["addon/crds", "config/crd/bases"]));
    assert_eq!(
        keys(&project)["packages"],
        json!({"lights": {"introduction": "docs/index.md", "examples": "configsamples"}})
    );
    project.ok(&["build", "--strict"]);
    assert!(!project.read("site/index.html").contains("Kubernetes custom resources"));
}

#[test]
fn a_providers_address_is_its_own() {
    let public = "registry.terraform.io/acme/shop";
    let github = "github.com/acme/terraform-provider-shop";
    let template = "github.com/hashicorp/terraform-provider-scaffolding-framework";
    let hashicorps = "registry.terraform.io/hashicorp/shop";
    for (stated, module, expected) in [
        ("tf.example.com/tools/shop", github, "tf.example.com/tools/shop"),
        ("registry.terraform.io/hashicorp/scaffolding", github, public),
        ("registry.terraform.io/hashicorp/scaffolding", template, public),
        (hashicorps, github, public),
        ("hashicorp.com/edu/hashicups", github, public),
        ("", github, public),
        ("", "github.com/former-owner/terraform-provider-shop", public),
    ] {
        let project = repository(&format!("https://{github}"));
        assert_contains(&init_provider(&project, stated, module), &format!("address {expected},"));
        assert_contains(&project.read("provider-schema.sh"), &format!("\naddress={expected}\n"));
    }
    let said = init_provider(&Project::new(), hashicorps, &github.replace("acme", "hashicorp"));
    assert_contains(&said, &format!("address {hashicorps}, from main.go"));
    let said = init_provider(&Project::new(), "", "git.example.com/acme/terraform-provider-shop");
    assert_contains(&said, "address, so it is terraform.example.com/acme/shop");

    for (in_docs, expected) in
        [("tf.example.com/tools/shop", None), ("original/shop", Some(public))]
    {
        let project = Project::new();
        let text = format!("source = \"hashicorp/random\"\nsource  = \"{in_docs}\"");
        let said = init_provider(project.write("docs/index.md", text), "", github);
        assert_contains(&said, &format!("address {},", expected.unwrap_or(in_docs)));
    }
}

fn init_provider(project: &Project, address: &str, module: &str) -> String {
    let needs = "require github.com/hashicorp/terraform-plugin-framework v1.15.0";
    let main = format!("// Address: \"registry.terraform.io/old/name\"\nAddress: \"{address}\",");
    project.write("go.mod", format!("module {module}\n{needs}\n")).write("main.go", main);
    project.ok(&["init"]).stderr
}

#[test]
fn a_branchs_name_starts_no_expression() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    git(&project, &["init", "--initial-branch=!a'${{b}}"]);
    project.ok(&["init", "--tags", "v*"]);
    let workflow = workflow(&project);
    assert_eq!(workflow["on"]["push"]["branches"], json!([r"\!a'$+{{b}}"]));
    assert_eq!(workflow["jobs"]["release"]["steps"][0]["env"]["BRANCH"], "!a'${{ '$' }}{{b}}");
}

#[test]
fn saved_versions_of_a_schema_are_not_copies() {
    let project = Project::new();
    git(&project, &["init"]);
    project.write_json("api/shop-1.0.0.json", &schema("shop", "Shelf"));
    project.write_json("api/shop-2.0.0.json", &schema("shop", "Counter"));
    release(&project, "v2.0.0");
    project.ok(&["init"]);
    assert_eq!(sources(&project), json!(["api"]));
    assert_contains(&project.ok(&["build"]).stderr, "1 package in 2 versions");
}

#[test]
fn the_output_is_ignored_once() {
    for (before, after) in
        [("", "/site/\n"), ("a\r\nb", "a\r\nb\r\n/site/\r\n"), ("s*e/\n", "s*e/\n")]
    {
        let project = provider();
        project.write(".gitignore", before).ok(&["init"]);
        project.ok(&["init"]);
        assert_eq!(project.read(".gitignore"), after);
    }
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
    assert_contains(
        &project.ok(&["init"]).stderr,
        "found no Pulumi schema, CRD or Terraform schema",
    );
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
    let run = crate::support::Run::of(project.command(&["init"]).current_dir(project.path(folder)));
    assert_eq!(run.status, Some(0), "{}", run.stderr);

    let config = format!("{folder}/provdoc.toml");
    assert_eq!(toml::from_str::<Value>(&project.read(&config)).unwrap()["sources"], json!([file]));
    let workflow = workflow(&project);
    assert_eq!(workflow["on"]["push"]["branches"], json!([r"c\+\+"]));
    let expected = "a \"b\" $(c) ${{ '$' }}{{ d }} @config@/provdoc.toml";
    assert_eq!(step(&workflow, "Build")["env"]["CONFIG"], expected);
    project.ok(&["build", "--config", &config]);
}
