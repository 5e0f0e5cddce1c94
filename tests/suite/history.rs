//! Each release as it was: its line, its own docs, and the way from it to the latest.

use std::collections::BTreeSet;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use regex::Regex;
use serde_json::{Value, json};

use crate::config::git;
use crate::releases::{crd, repository, shop};
use crate::site::Site;
use crate::support::{Project, Run, assert_contains};

const TAGS: &str = "sources = [{ path = 'schema.json', tags = 'v*' }]\n";

/// Commits the project, and tags that on a day of January 2024.
fn release_on(project: &Project, tag: &str, day: usize) {
    git(project, &["add", "--all"]);
    git(project, &["commit", "--allow-empty", "--message", tag]);
    let mut command = Command::new("git");
    command.current_dir(project.path("")).env("GIT_CONFIG_NOSYSTEM", "1");
    command.env("GIT_CONFIG_GLOBAL", project.path(".git/no-global-config"));
    command.env("GIT_COMMITTER_DATE", format!("2024-01-{day:02}T12:00:00Z"));
    command.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]);
    let run = Run::of(command.args(["tag", "--annotate", "--message", tag, tag]));
    assert_eq!(run.status, Some(0), "{}", run.stderr);
}

/// A release for each day, with these resources.
fn history(releases: &[(&str, &[&str])]) -> Project {
    let project = repository();
    for (day, (tag, resources)) in (1..).zip(releases) {
        release_on(project.write_json("schema.json", &shop(resources)), tag, day);
    }
    project
}

fn build(project: &Project, keys: &str) -> Site {
    let site = Site::build(project.write("provdoc.toml", keys), &[]);
    site.assert_sound();
    site
}

#[test]
fn a_backport_is_not_taken_for_a_removal() {
    let project = history(&[
        ("v1.0.0", &["A"]),
        ("v1.1.0", &["A", "B"]),
        ("v1.0.1", &["A", "Fix"]),
        ("v1.1.1", &["A", "B", "Fix"]),
    ]);
    let site = build(&project, &format!("{TAGS}languages = []"));
    let changes = site.text("shop@1.1.0/changes.html");
    assert_contains(&changes, "Changes from v1.0.0 to v1.1.0 v1.1.0 released2024-01-02");
    assert!(!changes.contains("Fix"), "{changes}");
    assert_contains(&site.text("shop/reference/resource.Fix.html"), "added in v1.1.1");
    assert_contains(&site.text("shop@1.0.1/reference/resource.Fix.html"), "added in v1.0.1");
}

#[test]
fn a_first_release_has_its_date_and_both_its_pages() {
    let site = build(&history(&[("v1.0.0", &["A"])]), &format!("{TAGS}languages = []"));
    assert_contains(&site.text("shop/index.html"), "Released2024-01-01");
    assert_contains(&site.text("shop/changes.html"), "No version of shop came before v1.0.0.");
    assert_contains(&site.text("shop@1.0.0/upgrade.html"), "v1.0.0 is the latest version of shop.");
}

#[test]
fn a_new_resource_is_listed_with_what_it_is_for() {
    let project = history(&[("v1.0.0", &["A"])]);
    let mut schema = shop(&["A", "Till"]);
    schema["resources"]["shop:index:Till"]["description"] = "Takes <money>. It rings.".into();
    release_on(project.write_json("schema.json", &schema), "v1.1.0", 2);
    let site = build(&project, &format!("{TAGS}languages = []"));
    assert_contains(
        &site.text("shop@1.0.0/upgrade.html"),
        "New Till added resource · Takes <money>.",
    );
}

#[test]
fn the_last_release_of_each_major_gets_pages_before_any_minor() {
    let tags = ["v1.0.0", "v1.1.0", "v1.2.0-rc.1", "v2.0.0", "v2.0.1", "v2.1.0", "v2.1.1"];
    let project = history(&tags.map(|tag| (tag, &["A"][..])));
    let older = |limit: usize| {
        let site = build(&project, &format!("{TAGS}languages = []\nmax-versions = {limit}"));
        for tag in tags {
            for page in ["changes", "upgrade"] {
                assert!(site.has(&format!("shop@{}/{page}.html", &tag[1..])), "{tag} {page}");
            }
        }
        site.assert_links("shop/index.html", "shop@1.0.0/upgrade.html");
        site.assert_links("shop@1.1.0/reference/resource.A.html", "shop@1.1.0/upgrade.html");
        let has_pages = |tag: &&str| site.has(&format!("shop@{}/reference/index.html", &tag[1..]));
        tags.into_iter().filter(has_pages).collect::<Vec<_>>()
    };
    assert_eq!(older(2), ["v1.1.0"]);
    assert_eq!(older(3), ["v1.1.0", "v2.0.1"]);
}

#[test]
fn changes_are_grouped_by_resource_and_link_to_a_version_that_has_them() {
    let project = repository();
    for (day, (tag, fields, tones, setting)) in (1..).zip([
        ("v1.0.0", ["kept", "old"], ["red", "blue"], "zone"),
        ("v1.0.1", ["kept", "old"], ["red", "blue"], "zone"),
        ("v2.0.0", ["kept", "new"], ["red", "green"], "region"),
    ]) {
        let string = json!({"type": "string"});
        let inputs = json!({"lid": {"$ref": "#/types/shop:index:Lid"}, "tone": {"$ref": "#/types/shop:index:Tone"}});
        let schema = json!({
            "name": "shop", "config": {"variables": {setting: string}},
            "resources": {"shop:index:Cart": {"inputProperties": inputs}},
            "types": {
                "shop:index:Lid": {"type": "object", "properties": {fields[0]: string, fields[1]: string}},
                "shop:index:Tone": {"type": "string", "enum": tones.map(|tone| json!({"value": tone}))},
            },
        });
        release_on(project.write_json("schema.json", &schema), tag, day);
    }
    let keys = format!("{TAGS}languages = []\nmax-versions = 2\n");
    let site = build(&project, &keys);
    let page = "shop@1.0.0/upgrade.html";
    assert_contains(
        &site.text(page),
        "Breaking changes config removed zone setting of type string \
         Cart removed Lid.old field of type string removed Tone.blue value",
    );
    assert_contains(site.html(page), "Lid.<wbr>old");
    for target in [
        "shop@1.0.1/reference/index.html#config-zone",
        "shop@1.0.1/reference/type.Lid.html#field-old",
        "shop@1.0.1/reference/type.Tone.html#value-blue",
        "shop/reference/type.Lid.html#field-new",
        "shop/reference/type.Tone.html#value-green",
    ] {
        site.assert_links(page, target);
    }
    let site = build(&project, &format!("{keys}pages = 'item'"));
    site.assert_links(page, "shop@1.0.1/reference/resource.Cart.html#input-lid.old");
}

#[test]
fn a_release_has_its_own_guides_and_the_working_copy_stands_in() {
    let project = repository();
    release_on(project.write_json("schema.json", &shop(&["A"])), "v1.0.0", 1);
    project.write("README.md", "First words.").write("docs/a.png", "first");
    project.write(
        "docs/start.md",
        "# Start\n\nAs released. ![](a.png) [Code](../schema.json) [?](gone.md)",
    );
    release_on(&project, "v2.0.0", 2);
    project.write("README.md", "Later words.").write("docs/a.png", "later");
    project.write("docs/start.md", "# Start\n\nUnreleased. ![](a.png)");

    let keys = "sources = ['schema.json', { path = 'schema.json', tags = 'v*' }]
        languages = []
        latest = 'release'
        strict = true
        repository = 'https://example.com/shop'
        packages.shop = { guides = 'docs', introduction = 'README.md' }\n";
    let site = build(&project, keys);
    assert_contains(&site.text("shop/index.html"), "First words.");
    assert_contains(&site.text("shop/guides/start.html"), "As released.");
    site.assert_links("shop/guides/start.html", "https://example.com/shop/blob/v2.0.0/schema.json");
    assert_eq!(site.html("shop/guides/_images/a.png"), "first");
    for folder in ["shop@1.0.0", "shop@unreleased"] {
        assert_contains(&site.text(&format!("{folder}/guides/start.html")), "Unreleased.");
        assert_eq!(site.html(&format!("{folder}/guides/_images/a.png")), "later");
    }
    let site = build(&project, &format!("{keys}guides-from = 'working-copy'"));
    assert_contains(&site.text("shop/guides/start.html"), "Unreleased.");
}

#[test]
fn a_release_has_its_own_examples() {
    let project = repository();
    project.write_json("schema.json", &crd("Lamp"));
    for (day, name) in [(1, "dim"), (2, "bright")] {
        let sample =
            format!("apiVersion: home.example.com/v1\nkind: Lamp\nmetadata:\n  name: {name}\n");
        release_on(project.write("samples/lamp.yaml", sample), &format!("v{day}.0.0"), day);
    }
    let site = build(&project, &format!("{TAGS}packages.crds.examples = 'samples'"));
    let old = site.text("crds@1.0.0/reference/home.example.com/v1/resource.Lamp.html");
    assert!(old.contains("name: dim") && !old.contains("bright"), "{old}");
}

fn pail() -> Value {
    json!({"format_version": "1.0", "provider_schemas": {"registry.terraform.io/acme/pail": {
        "resource_schemas": {"pail_bucket": {"block": {"attributes": {"size": {"type": "number", "optional": true}}}}},
    }}})
}

#[test]
fn a_terraform_release_has_the_pages_and_examples_of_its_tag() {
    let project = repository();
    release_on(project.write_json("schema.json", &pail()), "v1.0.0", 1);
    let write_docs = |word: &str| {
        let page = format!(
            "# pail_bucket\n\nA {word} bucket. [Setup](../guides/setup.md)\n\n\
             ## Argument Reference\n\n* `size` - (Optional) In {word} litres.\n"
        );
        project.write("docs/resources/bucket.md", page);
        project.write("docs/guides/setup.md", format!("# Setup\n\nThe {word} way."));
        let example = format!("resource \"pail_bucket\" \"{word}_one\" {{}}\n");
        project.write("examples/resources/pail_bucket/resource.tf", example);
    };
    for (day, word) in [(2, "tin"), (3, "steel")] {
        write_docs(word);
        release_on(&project, &format!("v{day}.0.0"), day);
    }
    write_docs("plastic");

    let keys = format!("{TAGS}packages.pail = {{ guides = 'docs', examples = 'examples' }}\n");
    let site = build(&project, &keys);
    for (folder, word) in [("pail@1.0.0", "plastic"), ("pail@2.0.0", "tin"), ("pail", "steel")] {
        let page = format!("{folder}/reference/resource.pail_bucket.html");
        for text in
            [format!("A {word} bucket."), format!("In {word} litres"), format!("{word}_one")]
        {
            assert_contains(&site.text(&page), &text);
        }
        let guide = format!("{folder}/guides/setup.html");
        site.assert_links(&page, &guide);
        assert_contains(&site.text(&guide), &format!("The {word} way."));
    }
    let site = build(&project, &format!("{keys}guides-from = 'working-copy'"));
    assert_contains(&site.text("pail@2.0.0/reference/resource.pail_bucket.html"), "plastic_one");
}

#[test]
fn a_saved_schema_is_a_release_with_the_pages_of_its_tag() {
    let project = repository();
    project.write(".gitignore", "*.json");
    for (day, version) in [(1, "0.9.0"), (2, "1.0.0"), (3, "1.1.0")] {
        project.write("docs/resources/bucket.md", format!("# pail_bucket\n\nAs of day {day}.\n"));
        release_on(&project, &format!("v{version}"), day);
    }
    for file in ["schema.json", "saved/1.0.0.json", "saved/1.1.0.json", "saved/7.0.0.json"] {
        project.write_json(file, &pail());
    }
    let site = build(
        &project,
        "sources = ['schema.json', { path = 'saved/{version}.json', tags = 'v*' }]
         latest = 'release'
         packages.pail.guides = 'docs'",
    );
    assert_contains(&site.text("pail@1.0.0/reference/resource.pail_bucket.html"), "As of day 2.");
    assert_contains(&site.text("pail/index.html"), "Versionv1.1.0 Released2024-01-03");
    assert!(site.has("pail@unreleased/index.html") && !site.has("pail@0.9.0/changes.html"));
}

#[test]
fn a_folder_without_pages_is_none_and_the_introduction_is_read_apart_from_it() {
    let project = repository();
    project.write("README.md", "First words.").write("docs/logo.png", "");
    release_on(project.write_json("schema.json", &shop(&["A"])), "v1.0.0", 1);
    project.write("README.md", "Later words.").write("docs/start.md", "# Start\n\nUnreleased.");
    // The working copy's schema is that of the release, and states its version.
    let site = build(
        &project,
        "sources = ['schema.json', { path = 'schema.json', tags = 'v*' }]
         languages = []
         packages.shop = { guides = 'docs', introduction = 'README.md' }",
    );
    assert_contains(&site.text("shop/index.html"), "First words.");
    assert_contains(&site.text("shop/guides/start.html"), "Unreleased.");
}

#[test]
fn a_release_has_the_signatures_of_its_own_pulumi_which_are_no_change() {
    let project = repository();
    project.write_json("schema.json", &shop(&["A"]));
    release_on(project.write(".pulumi.version", "3.192.0\n"), "v0.1.0", 1);
    release_on(project.write(".pulumi.version", "3.270.0\n"), "v0.2.0", 2);
    let keys = "languages = ['go', 'python']\npulumi-version = '3.275.0'";
    let site = build(&project, &format!("{TAGS}{keys}"));
    assert!(!site.text("shop@0.1.0/go/index.html").contains("AExists"));
    assert_contains(&site.text("shop/go/index.html"), "AExists");
    assert_contains(&site.text("shop@0.1.0/upgrade.html"), "The API is the same in both versions.");
}

const RESOURCES: [&str; 2] = ["A", "B"];
const INPUTS: [&str; 3] = ["x", "y", "z"];

/// Each resource has a bit for itself, and one for each input.
fn schema_of(version: &str, bits: u8) -> Value {
    let mut schema = json!({"name": "shop", "version": version});
    schema["resources"]["shop:index:Always"] = json!({});
    for (resource, bits) in RESOURCES.into_iter().zip([bits & 15, bits >> 4]) {
        let inputs = INPUTS.into_iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        let inputs = inputs.map(|(_, name)| (name.to_owned(), json!({"type": "string"})));
        if bits != 0 {
            schema["resources"][format!("shop:index:{resource}")] =
                json!({"inputProperties": Value::Object(inputs.collect())});
        }
    }
    schema
}

/// The lowest of the versions from which all the rest have what a pointer names.
fn since<'a>(schemas: &'a [Value], pointer: &str) -> Option<&'a str> {
    let having = schemas.iter().rev().take_while(|schema| schema.pointer(pointer).is_some());
    having.last()?["version"].as_str()
}

/// Whether each change on a page breaks, with its kind, its subject and its language.
fn listed(html: &str) -> Vec<(bool, String, String, String)> {
    let pattern = r#"<section id="([^"]*)"|<h3 id="\w+-([^"]*)"|class="change"(?: data-language="(\w+)")?><span[^>]*>(\w+)</span>\s*<p>(?:<[ab] class="path"[^>]*>(\w+))?"#;
    let mut changes = Vec::new();
    let mut section = "";
    let mut group = "";
    for groups in Regex::new(pattern).unwrap().captures_iter(html) {
        let text = |number| groups.get(number).map(|it| it.as_str());
        section = text(1).unwrap_or(section);
        group = text(2).unwrap_or(group);
        if let Some(kind) = text(4) {
            let subject = text(5).map_or(group.to_owned(), |name| format!("{group}.{name}"));
            let language = text(3).unwrap_or_default().into();
            changes.push((section == "section-breaking", kind.into(), subject, language));
        }
    }
    changes.sort();
    changes
}

fn reported(project: &Project, old: &str, new: &str) -> Vec<(bool, String, String, String)> {
    let [old, new] = [old, new].map(|version| format!("v{version}:schema.json"));
    let report = project.ok(&["diff", &old, &new, "--format", "json"]).stdout;
    let report: Value = serde_json::from_str(&report).unwrap();
    let mut changes = Vec::new();
    for change in report["changes"].as_array().unwrap() {
        let text = |key: &str| change[key].as_str().unwrap_or_default().to_owned();
        changes.push((change["breaking"] == true, text("kind"), text("subject"), text("language")));
    }
    changes.sort();
    changes
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() })]

    /// Each release is the next patch of any of four lines, so most histories have backports.
    #[test]
    fn added_in_holds_for_every_later_release_and_an_upgrade_is_the_diff(
        releases in prop::collection::vec((0..4_usize, any::<u8>()), 4..8),
        max_versions in 1..5_usize,
    ) {
        let project = repository();
        let mut patches = [0; 4];
        let mut tagged = BTreeSet::new();
        for (day, (line, bits)) in (1..).zip(releases) {
            let version = format!("{}.{}.{}", 1 + line / 2, line % 2, patches[line]);
            patches[line] += 1;
            project.write_json("schema.json", &schema_of(&version, bits));
            release_on(&project, &format!("v{version}"), day);
            tagged.insert((version, day, bits));
        }
        let tagged = Vec::from_iter(tagged);
        let schemas: Vec<_> = tagged.iter().map(|(version, _, bits)| schema_of(version, *bits)).collect();
        let latest = &tagged[tagged.len() - 1].0;
        let site = build(&project, &format!("{TAGS}languages = ['go']\npages = 'type'\nmax-versions = {max_versions}"));

        for (position, (version, day, _)) in tagged.iter().enumerate() {
            let upgrade = site.html(&format!("shop@{version}/upgrade.html"));
            prop_assert_eq!(listed(upgrade), reported(&project, version, latest));
            let folder = if version == latest { "shop".into() } else { format!("shop@{version}") };
            if let Some((previous, ..)) = tagged[..position].iter().rfind(|(_, other, _)| other < day) {
                let changes = site.html(&format!("{folder}/changes.html"));
                prop_assert_eq!(listed(changes), reported(&project, previous, version));
            }

            for resource in RESOURCES {
                let page = format!("{folder}/reference/resource.{resource}.html");
                if !site.has(&page) {
                    continue;
                }
                let pointer = format!("/resources/shop:index:{resource}");
                let of_resource = since(&schemas[..=position], &pointer);
                let mut expected = Vec::from_iter(of_resource.filter(|it| *it != tagged[0].0));
                for input in INPUTS {
                    let added = since(&schemas[..=position], &format!("{pointer}/inputProperties/{input}"));
                    expected.extend(added.filter(|_| added != of_resource));
                }
                let text = site.text(&page);
                let shown: Vec<_> = text.split("added in v").skip(1).map(|rest| &rest[..5]).collect();
                prop_assert_eq!(shown, expected, "{}", page);
            }
        }
    }
}
