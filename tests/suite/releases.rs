//! Releases at git tags, the working copy beside them, and `diff` against a revision.

use std::io::Write;

use regex::Regex;
use serde_json::{Value, json};

use crate::cli::schema;
use crate::config::{git, release};
use crate::site::Site;
use crate::support::{Project, assert_contains};

const BOTH: &str = "sources = ['api', { path = 'api', tags = 'v*' }]\nlanguages = []\n";

pub fn repository() -> Project {
    let project = Project::new();
    git(&project, &["init", "--initial-branch=main"]);
    project
}

pub fn crd(kind: &str) -> Value {
    let schema = json!({"type": "object", "properties": {"size": {"type": "integer"}}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "spec": {
            "group": "home.example.com", "names": {"kind": kind},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}}],
        },
    })
}

/// A shop with a resource for each name.
pub fn shop(names: &[&str]) -> Value {
    let mut shop = json!({"name": "shop", "version": "1.0.0"});
    for name in names {
        shop["resources"][format!("shop:index:{name}")] =
            json!({"inputProperties": {"a": {"type": "string"}}});
    }
    shop
}

/// Releases a shop under each tag, with one more resource each time, and adds `Next` on disk.
fn growing_shop(tags: &[&str]) -> Project {
    let (project, mut names) = (repository(), Vec::new());
    for (tag, name) in tags.iter().zip(["A", "B", "C", "D", "E", "F"]) {
        names.push(name);
        project.write_json("api/schema.json", &shop(&names));
        release(&project, tag);
    }
    names.push("Next");
    project.write_json("api/schema.json", &shop(&names));
    project
}

#[test]
fn one_commit_gives_the_same_site_from_disk_and_from_its_tag() {
    let project = repository();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(crd("Packed").to_string().as_bytes()).unwrap();
    project.write("api/packed.yaml.gz", packed.finish().unwrap());
    project.write_json("api/LOUD.YAML", &crd("Loud"));
    project.write_json("api/shop/schema.json", &schema("shop", "Shelf"));
    project.write_json("api/other.json", &json!({"name": "other", "private": true}));
    for passed_over in [".hidden/a.yaml", ".b.yaml", "node_modules/c.yaml", "cache/d.yaml", "e.txt"]
    {
        project.write_json(&format!("api/{passed_over}"), &crd("Unwanted"));
    }
    project.write("api/cache/CACHEDIR.TAG", "");
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut kinds = vec!["Packed", "Loud"];
    #[cfg(unix)]
    {
        project.write_json("far/file.txt", &crd("Linked"));
        project.write_json("far/folder/inner.yaml", &crd("Inner"));
        for (target, link) in [
            ("../far/file.txt", "api/linked.yaml"),
            ("../hop", "api/folder"),
            ("far/./folder", "hop"),
            ("../../api", "far/folder/back"),
            ("circle", "api/circle"),
        ] {
            std::os::unix::fs::symlink(target, project.path(link)).unwrap();
        }
        kinds.extend(["Linked", "Inner"]);
    }
    release(&project, "v1.0.0");

    let [from_disk, from_tag] = ["version = '1.0.0'", "tags = 'v*'"].map(|key| {
        project.write(
            "provdoc.toml",
            format!("sources = [{{ path = 'api', {key} }}]\npages = 'type'"),
        );
        // Only a tag has a history, which the front pages lead to.
        let of_history =
            Regex::new(r"^[^/]+/((index|changes|upgrade)\.html|history\.js)$").unwrap();
        let mut files = Site::build(&project, &[]).0;
        files.retain(|path, _| !of_history.is_match(path));
        files
    });
    let has =
        |kind: &str| from_disk.keys().any(|path| path.ends_with(&format!("resource.{kind}.html")));
    assert!(kinds.into_iter().all(has) && has("Shelf") && !has("Unwanted"));
    assert_eq!(from_disk.keys().collect::<Vec<_>>(), from_tag.keys().collect::<Vec<_>>());
    for (path, content) in from_disk.iter().filter(|(path, _)| !path.starts_with(".provdoc")) {
        assert_eq!(content, &from_tag[path], "{path}");
    }
    assert_eq!(
        project.ok(&["diff", "v1.0.0:api/shop", "api/shop"]).stdout,
        "shop at v1.0.0 to shop in api/shop: no changes\n"
    );
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_repository_is_not_followed_at_a_tag() {
    let (project, outside) = (growing_shop(&[]), Project::new());
    outside.write_json("secret.json", &schema("secret", "Key"));
    std::os::unix::fs::symlink(outside.path("secret.json"), project.path("api/far.json")).unwrap();
    release(&project, "v1.0.0");
    project.write("provdoc.toml", "sources = [{ path = 'api', tags = 'v*' }]\nlanguages = []");
    let said = project.ok(&["build"]).stderr;
    assert_contains(&said, "v1.0.0:api/far.json was skipped: it leads out of the repository");
    assert!(!project.path("site/secret").exists());
}

#[test]
fn the_newest_release_can_be_the_latest_with_the_working_copy_as_a_preview() {
    let project = growing_shop(&["v1.0.0", "v1.1.0", "v2.0.0-rc.1"]);
    project.write("provdoc.toml", format!("{BOTH}latest = 'release'"));
    let site = Site::build(&project, &[]);
    site.assert_sound();
    assert!(
        site.has("shop/reference/resource.B.html") && !site.has("shop/reference/resource.C.html")
    );
    assert!(!site.text("shop/reference/resource.B.html").contains("not the latest"));
    let preview = site.text("shop@unreleased/reference/resource.Next.html");
    assert_contains(&preview, "This is a preview of the next version");
    assert_contains(&site.text("shop@1.0.0/index.html"), "You are reading v1.0.0, which is not");
    assert_contains(&site.text("shop@unreleased/changes.html"), "from v2.0.0-rc.1 to unreleased");

    let keys = BOTH.replace("'v*'", "'v*', prereleases = false");
    let site = Site::build(project.write("provdoc.toml", keys + "latest = 'release'"), &[]);
    assert!(!site.has("shop@2.0.0-rc.1/index.html"));
    assert_contains(&site.text("shop@unreleased/changes.html"), "from v1.1.0 to unreleased");
    assert_contains(&project.ok(&["build"]).stderr, "Found 1 package in 3 versions");
}

#[test]
fn without_a_release_the_working_copy_is_the_latest() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    let site =
        Site::build(project.write("provdoc.toml", "latest = 'release'\nlanguages = []"), &[]);
    assert!(
        site.has("shop/reference/resource.Shelf.html") && !site.has("shop@unreleased/index.html")
    );
}

#[test]
fn releases_without_pages_count_as_if_they_were_in_memory() {
    let project = growing_shop(&["v1.0.0", "v1.1.0", "v1.2.0", "v1.3.0", "v1.4.0", "v1.5.0"]);
    git(&project, &["tag", "v1.1.1", "v1.1.0"]);
    let keys = "languages = ['go']\npages = 'type'\nlatest = 'release'\nmax-versions = 3\n";
    project
        .write("provdoc.toml", format!("{keys}sources = ['api', {{ path = 'api', tags = 'v*' }}]"));
    let from_tags = Site::build(&project, &[]);
    assert_contains(&from_tags.text("shop/reference/resource.B.html"), "added in v1.1.0");
    assert_contains(&from_tags.text("shop@1.4.0/changes.html"), "from v1.3.0 to v1.4.0");

    let (files, all) = (Project::new(), ["A", "B", "C", "D", "E", "F", "Next"]);
    let versions = ["1.0.0", "1.1.0", "1.1.1", "1.2.0", "1.3.0", "1.4.0", "1.5.0", ""];
    for (index, (version, count)) in versions.into_iter().zip([1, 2, 2, 3, 4, 5, 6, 7]).enumerate()
    {
        let mut schema = shop(&all[..count]);
        schema["version"] = version.into();
        files.write_json(&format!("schemas/{index}.json"), &schema);
    }
    let from_files = Site::build(files.write("provdoc.toml", keys), &[]);
    assert_eq!(from_files.pages().collect::<Vec<_>>(), from_tags.pages().collect::<Vec<_>>());
    // Only tags have dates.
    let date =
        Regex::new(r"<div><dt>[^<]*eleased</dt><dd><time>.*\n|<time>[^<]*</time> · |</?dl[^>]*>\n")
            .unwrap();
    for page in from_files.pages() {
        let [files, tags] = [&from_files, &from_tags].map(|it| date.replace_all(it.html(page), ""));
        assert_eq!(files, tags, "{page}");
    }
}

#[test]
fn only_what_can_still_change_is_reported_on() {
    let project = repository();
    let mut flawed = schema("shop", "Shelf");
    flawed["resources"]["shop:index:Shelf"]["inputProperties"]["lid"] =
        json!({"$ref": "#/types/shop:index:Gone"});
    project.write_json("api/schema.json", &flawed).write("provdoc.toml", BOTH);
    release(&project, "v1.0.0");
    let report = project.ok(&["check"]).stdout;
    assert_eq!(report.matches("warning[dangling-ref]").count(), 1, "{report}");
    assert!(!report.contains("1.0.0"), "{report}");
    project.write_json("api/schema.json", &schema("shop", "Shelf"));
    project.ok(&["check", "--strict"]);
    project.ok(&["build", "--strict"]);

    project.write("api/schema.json", "{");
    release(&project, "v1.1.0");
    project.write_json("api/schema.json", &schema("shop", "Shelf"));
    project.ok(&["check", "--strict"]);
    let said = project.ok(&["build"]).stderr;
    assert_contains(&said, "this file was skipped");
    assert_contains(&said, "v1.1.0:api/schema.json:1");
}

#[test]
fn a_shallow_clone_warns_until_it_has_the_tags() {
    let project = growing_shop(&["v1.0.0"]);
    project.write("provdoc.toml", format!("{BOTH}latest = 'release'"));
    release(&project, "v1.1.0");
    git(&project, &["clone", "--depth=1", "--no-local", ".", "shallow"]);
    let build = || project.ok(&["build", "--config", "shallow/provdoc.toml"]).stderr;
    assert_contains(&build(), "may lack some of the tags that match `v*`");
    git(&project, &["-C", "shallow", "fetch", "--depth=1", "--tags"]);
    assert_contains(&build(), "with 0 warnings");
}

#[test]
fn a_side_of_a_diff_can_be_a_revision() {
    let project = growing_shop(&["v1.0.0", "v1.1.0"]);
    let report =
        project.ok(&["diff", "v1.1.0:api/schema.json", "HEAD~1:./api", "--lang", "none"]).stdout;
    assert_contains(&report, "removed B");
    assert_contains(&report, "shop 1.0.0 at v1.1.0 to shop 1.0.0 at HEAD~1: 1 change, 1 breaking");
    assert_contains(&project.fails(&["diff", "v9:api", "api"]), "git has no revision `v9`");
    assert_contains(
        &project.fails(&["diff", "HEAD:gone", "api"]),
        "HEAD has no schema or CRD at `gone`",
    );
    assert_contains(&project.fails(&["diff", "--", "--help:api", "api"]), "no revision `--help`");
}

#[test]
fn since_compares_every_configured_package() {
    let project = growing_shop(&["v1.0.0"]);
    project.write_json("api/farm.json", &schema("farm", "Barn")).write("provdoc.toml", BOTH);
    release(&project, "v1.1.0");
    assert_contains(
        &project.ok(&["diff", "--since", "HEAD", "--fail-on-breaking"]).stdout,
        "no changes",
    );

    std::fs::remove_file(project.path("api/farm.json")).unwrap();
    project.write_json("api/lamp.json", &crd("Lamp"));
    let run = project.run(&["diff", "--since", "HEAD", "--format", "json", "--fail-on-breaking"]);
    assert_eq!(run.status, Some(1), "{}", run.stderr);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let changes = report["changes"].as_array().unwrap().iter();
    let changes: Vec<_> =
        changes.map(|it| json!([it["package"], it["kind"], it["breaking"]])).collect();
    assert_eq!(changes, [json!(["crds", "added", false]), json!(["farm", "removed", true])]);
    assert_eq!(
        report["packages"][2]["old"],
        json!({"name": "shop", "version": "1.0.0", "revision": "HEAD"})
    );
    let markdown = project.ok(&["diff", "--since", "v1.0.0", "--format", "markdown"]).stdout;
    assert_contains(
        &markdown,
        "## `shop 1.0.0 at v1.0.0` to `shop 1.0.0 in the working copy`: 1 change",
    );
    assert_eq!(project.run(&["diff", "--since", "HEAD", "api"]).status, Some(2));
}

/// The packages in which something breaks since `HEAD`.
fn broken_since_head(project: &Project) -> Vec<String> {
    let report = project.ok(&["diff", "--since", "HEAD", "--format", "json"]).stdout;
    let report: Value = serde_json::from_str(&report).unwrap();
    let broken = report["packages"].as_array().unwrap().iter().filter(|it| it["breaking"] != 0);
    broken.map(|package| package["old"]["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn since_reads_the_sources_that_the_revision_had() {
    let project = repository();
    project.write_json("a.json", &shop(&["A", "B"])).write_json("b.json", &schema("farm", "Barn"));
    project.write("provdoc.toml", "sources = ['a.json', 'b.json']\nformer-key = true");
    release(&project, "v1.0.0");
    project.write("provdoc.toml", "sources = ['a.json']");
    assert_eq!(broken_since_head(&project), ["farm"]);
    project.write_json("c.json", &shop(&["A"]));
    project.write("provdoc.toml", "sources = ['c.json', 'b.json']");
    assert_eq!(broken_since_head(&project), ["shop"]);
}

#[test]
fn since_finds_a_moved_file_where_the_revision_has_no_configuration() {
    let project = repository();
    let mut foreign = crd("Gadget");
    foreign["spec"]["group"] = "other.example.com".into();
    project.write_json("lamp.json", &crd("Lamp")).write_json("vendor/gadget.json", &foreign);
    release(&project, "v1.0.0");
    git(&project, &["rm", "lamp.json", "vendor/gadget.json"]);
    project.write("provdoc.toml", "sources = ['api/new.json']");
    assert_eq!(broken_since_head(project.write_json("api/new.json", &crd("Lamp"))), [""; 0]);
    assert_eq!(broken_since_head(project.write_json("api/new.json", &crd("Light"))), ["crds"]);
}

#[test]
fn since_refuses_a_source_that_git_ignores() {
    let project = repository();
    project.write(".gitignore", "made.json").write_json("api/made.json", &shop(&["A"]));
    project.write_json("api/farm.json", &schema("farm", "Barn"));
    release(&project, "v1.0.0");
    for source in ["api", "api/made.json"] {
        project.write("provdoc.toml", format!("sources = ['{source}']"));
        let said = project.fails(&["diff", "--since", "HEAD"]);
        assert_contains(&said, "made.json, so HEAD has nothing to compare it with");
        assert_contains(&said, "provdoc diff THAT-FILE");
    }
}
