//! The steps of the generated workflows, run as a runner would run them.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::cli::schema;
use crate::config::{git, release};
use crate::support::{Project, Run, assert_contains};

const RELEASE: &str = "web/tools/provdoc/releases/download/v1.0.0";

fn workflow(project: &Project, name: &str) -> Value {
    serde_saphyr::from_str(&project.read(&format!(".github/workflows/{name}.yml"))).unwrap()
}

fn script<'a>(workflow: &'a Value, job: &str, step: &str) -> &'a str {
    let mut steps = workflow["jobs"][job]["steps"].as_array().unwrap().iter();
    steps.find(|found| found["name"] == step).unwrap()["run"].as_str().unwrap()
}

/// A step, with the project's `bin` first on the path and its `home` as the home.
fn step(project: &Project, script: &str) -> Command {
    let mut command = Command::new("bash");
    command.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script]).env_clear();
    let path = format!("{}:{}", project.path("bin").display(), std::env::var("PATH").unwrap());
    command.env("PATH", path).env("HOME", project.path("home")).current_dir(project.path(""));
    command.env("RUNNER_TEMP", project.path("temp"));
    std::fs::create_dir_all(project.path("temp")).unwrap();
    command
}

fn program(project: &Project, path: &str, script: &str) {
    project.write(path, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(project.path(path), PermissionsExt::from_mode(0o755)).unwrap();
}

/// Serves a folder on loopback, and gives its address.
fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or("/");
            let (status, body) = match std::fs::read(folder.join(&path[1..])) {
                Ok(body) => ("200 OK", body),
                Err(_) => ("404 Not Found", Vec::new()),
            };
            let head = format!(
                "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                body.len()
            );
            let _ = stream.write_all(&[head.as_bytes(), &body].concat());
        }
    });
    address
}

/// A project with its workflows, and a host where provdoc's first commit is released and its second is not.
struct Host {
    project: Project,
    url: String,
    commits: Vec<String>,
}

impl Host {
    fn new() -> Self {
        let project = Project::with_schema(&schema("shop", "Shelf"));
        git(&project, &["init"]);
        project.ok(&["init"]);
        release(&project, "v1.0.0");
        git(&project, &["commit", "--allow-empty", "--message", "More"]);
        git(&project, &["clone", "--bare", ".", "web/tools/provdoc.git"]);
        git(&project, &["--git-dir=web/tools/provdoc.git", "update-server-info"]);
        program(&project, "bin/cargo", r#"echo "$@" > "$HOME.cargo""#);
        program(&project, "provdoc", "echo released");
        // The repository's own release workflow must pack what the step expects.
        let root = env!("CARGO_MANIFEST_DIR");
        let pack = format!(
            r#"mkdir -p {RELEASE} && (cd '{root}' && .github/pack "$OLDPWD/provdoc" "$(uname -m)-unknown-linux-musl" "$OLDPWD/{RELEASE}")
            (cd {RELEASE} && sha256sum provdoc-* > SHA256SUMS) && git rev-list --reverse HEAD"#
        );
        let packed = Run::of(&mut step(&project, &pack));
        assert_eq!(packed.status, Some(0), "{}", packed.stderr);
        let url = serve(project.path("web")) + "/tools/provdoc.git";
        Self { project, url, commits: packed.stdout.lines().map(str::to_owned).collect() }
    }

    fn install(&self, revision: &str) -> Run {
        let (deploy, check) =
            (workflow(&self.project, "provdoc"), workflow(&self.project, "provdoc-check"));
        let install = script(&deploy, "build", "Install provdoc");
        assert_eq!(install, script(&check, "check", "Install provdoc"));
        let mut command = step(&self.project, install);
        command.env("PROVDOC_REPOSITORY", &self.url).env("PROVDOC_REVISION", revision);
        Run::of(command.current_dir(self.project.path("temp")))
    }

    fn has_binary(&self) -> bool {
        self.project.path("home/.provdoc/bin/provdoc").exists()
    }

    fn has_built(&self) -> bool {
        self.project.path("home.cargo").exists()
    }
}

#[test]
fn a_released_commit_is_downloaded_and_not_built() {
    let host = Host::new();
    let run = host.install(&host.commits[0][..10].to_uppercase());
    assert_eq!(run.status, Some(0), "{run:?}");
    let installed = Run::of(&mut step(&host.project, "~/.provdoc/bin/provdoc"));
    assert_eq!((&*installed.stdout, host.has_built()), ("released\n", false));
}

#[test]
fn a_wrong_or_missing_checksum_stops_the_job() {
    let host = Host::new();
    let path = format!("{RELEASE}/SHA256SUMS");
    let sums = host.project.read(&path);
    for wrong in ["0".repeat(64) + &sums[64..], String::new()] {
        host.project.write(&path, wrong);
        let run = host.install(&host.commits[0]);
        assert_contains(&run.stdout, "does not match its checksum");
        assert_eq!((run.status, host.has_binary(), host.has_built()), (Some(1), false, false));
    }
    std::fs::remove_file(host.project.path(&path)).unwrap();
    assert_ne!(host.install(&host.commits[0]).status, Some(0));
    assert!(!host.has_binary());
}

#[test]
fn a_commit_without_a_binary_is_built() {
    let host = Host::new();
    for commit in host.commits.iter().rev() {
        assert_eq!(host.install(commit).status, Some(0));
        let expected = format!("install --locked --git {} --rev {commit}", host.url);
        assert_contains(&host.project.read("home.cargo"), &expected);
        assert!(!host.has_binary());
        // The next commit has a tag, but then no release.
        let _ = std::fs::remove_dir_all(host.project.path(RELEASE));
    }
}

/// Runs the last step of the pull requests' workflow, and gives the job's summary.
fn summary(project: &Project) -> String {
    program(
        project,
        "home/.provdoc/bin/provdoc",
        &format!(r#"exec '{}' "$@""#, env!("CARGO_BIN_EXE_provdoc")),
    );
    let check = workflow(project, "provdoc-check");
    assert_eq!(check["permissions"], json!({"contents": "read"}));
    let mut report = step(project, script(&check, "check", "Report the changes"));
    report.env("CONFIG", "provdoc.toml").env("GITHUB_STEP_SUMMARY", project.path("summary.md"));
    let run = Run::of(report.env("SCHEMA", "provider-schema.json"));
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    project.read("summary.md")
}

#[test]
fn a_pull_requests_breaking_changes_go_into_the_summary() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    git(&project, &["init"]);
    project.ok(&["init"]);
    release(&project, "base");
    release(project.write_json("schemas/schema.json", &schema("shop", "Counter")), "merge");
    assert_contains(&summary(&project), "### Breaking\n\n- **removed** `Shelf`");
}

#[test]
fn a_terraform_providers_schema_is_made_for_the_site_and_for_both_sides_of_a_report() {
    let project = Project::new();
    git(&project, &["init"]);
    let needs = "require github.com/hashicorp/terraform-plugin-framework v1.15.0\n";
    project.write("go.mod", format!("module github.com/acme/terraform-provider-shop/v2\n{needs}"));
    project.write("website/docs/r/cart.html.markdown", "# shop_cart\n\nIt has four wheels.");
    project.write("examples/resources/shop_cart/resource.tf", "resource \"shop_cart\" \"mine\" {}");
    // The stand-in for Go builds a provider that is its own schema, and that for Terraform prints it.
    program(&project, "bin/go", r#"[ "$1" = env ] || install -D main.go "$3""#);
    let plugin = "plugins/registry.terraform.io/acme/shop/*/*/terraform-provider-shop";
    let overrides = r#"! grep -q dev_overrides "${TF_CLI_CONFIG_FILE:-$HOME/.terraformrc}""#;
    program(&project, "bin/terraform", &format!(r#"{overrides} && cat "${{1#*=}}"/{plugin}"#));
    project.write("home/.terraformrc", "provider_installation { dev_overrides {} }");
    let source = |resource: &str| {
        let provider = json!({"resource_schemas": {resource: {"block": {}}}});
        json!({"format_version": "1.0", "provider_schemas": {"registry.terraform.io/acme/shop": provider}})
    };
    let said = project.write_json("main.go", &source("shop_till")).ok(&["init"]).stderr;
    assert_contains(&said, "run `sh provider-schema.sh` to save provider-schema.json");
    release(&project, "base");
    release(project.write_json("main.go", &source("shop_cart")), "merge");

    let deploy = workflow(&project, "provdoc");
    let saved =
        Run::of(&mut step(&project, script(&deploy, "build", "Save the provider's schema")));
    assert_eq!(saved.status, Some(0), "{}", saved.stderr);
    project.ok(&["build"]);
    let page = project.read("site/shop/reference/resource.shop_cart.html");
    assert_contains(&page, "four wheels");
    assert_contains(&page, "mine");
    assert_contains(&summary(&project), "**removed** `shop_till`");

    project.write(
        "go.mod",
        format!("{needs}require github.com/pulumi/pulumi-terraform-bridge/v3 v3.1.0"),
    );
    std::fs::remove_dir_all(project.path("temp")).unwrap();
    for file in ["provdoc.toml", "provider-schema.json"] {
        std::fs::remove_file(project.path(file)).unwrap();
    }
    assert!(!project.ok(&["init"]).stderr.contains("provider-schema"));
}

#[test]
fn a_components_schema_is_made_for_the_working_copy_and_once_for_each_release() {
    let project = Project::new();
    git(&project, &["init"]);
    git(&project, &["remote", "add", "origin", "https://example.com/acme/shop.git"]);
    project.write("PulumiPlugin.yaml", "runtime: yaml\nname: shop").write(".gitignore", "/home*\n");
    // The stand-in for Pulumi prints the component's code, which is its schema.
    let pulumi = r#"[ "$1" = install ] || { echo >> "$HOME.runs"; cat "$4/code.txt"; }"#;
    program(&project, "bin/pulumi", pulumi);
    release(&project, "v0.1.0");
    release(project.write_json("code.txt", &schema("shop", "Shelf")), "v1.0.0");
    release(project.write_json("code.txt", &schema("shop", "Counter")), "v1.1.0");
    let unversioned =
        json!({"name": "shop", "version": "0.0.0", "resources": {"shop:index:Till": {}}});
    release(project.write_json("code.txt", &unversioned), "v2.0.0-rc.1");
    assert_contains(&project.ok(&["init"]).stderr, "run `sh component-schema.sh 'v*'`");
    assert_contains(&project.fails(&["build"]), "run `sh component-schema.sh` to save it");

    let deploy = workflow(&project, "provdoc");
    let run = |name| {
        let run = Run::of(step(&project, script(&deploy, "build", name)).env("TAGS", "v*"));
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        run.stderr
    };
    run("Save the component's schema");
    assert!(!project.read("component-schema.json").contains("0.0.0"));
    assert_contains(&run("Save the schemas of the releases"), "v0.1.0 is left out");
    let saved = project.files(".provdoc-releases");
    assert_eq!(Vec::from_iter(saved.keys()), ["1.0.0.json", "1.1.0.json"]);
    assert_contains(&project.read(".provdoc-releases/1.0.0.json"), "Shelf");
    run("Save the schemas of the releases");
    assert_eq!(project.read("home.runs").len(), 5, "only the tag that failed is tried again");

    project.ok(&["build", "--lang", "none"]);
    let front = project.read("site/shop/index.html");
    assert_contains(&front, "add https://example.com/acme/shop@v1.1.0");
    assert!(!front.contains("pulumi-resource-shop"), "a component is no binary");
    for page in ["shop@1.0.0/reference/resource.Shelf", "shop@unreleased/reference/resource.Till"] {
        assert!(project.path(&format!("site/{page}.html")).is_file(), "{page}");
    }
}
