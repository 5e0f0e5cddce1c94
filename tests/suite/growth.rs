//! Inputs that are large in one respect get the right result, at a cost that follows their size.

use serde_json::{Map, Value, json};

use crate::site::Site;
use crate::support::{Project, assert_contains};

const MANY: usize = 2000;

fn numbered<T>(numbers: std::ops::Range<usize>, make: impl Fn(usize) -> T) -> Vec<T> {
    numbers.map(make).collect()
}

fn crd(spec: Value) -> Value {
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "pumps.example.com"},
        "spec": {
            "group": "example.com", "scope": "Cluster", "names": {"kind": "Pump", "plural": "pumps"},
            "versions": [{
                "name": "v1", "served": true, "storage": true,
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}},
            }],
        },
    })
}

/// The changes between two inputs, as `subject: detail`.
fn changes(old: &Value, new: &Value) -> Vec<String> {
    let project = Project::new();
    project.write_json("old.json", old).write_json("new.json", new);
    let run = project.ok(&["diff", "old.json", "new.json", "--format", "json", "--lang", "go"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let line = |change: &Value| {
        let [subject, detail] = ["subject", "detail"].map(|key| change[key].as_str().unwrap());
        format!("{subject}: {detail}")
    };
    report["changes"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn each_of_many_retyped_fields_is_one_change() {
    let [old, new] = ["string", "boolean"].map(|ty| {
        let fields = Map::from_iter(numbered(0..MANY, |n| (format!("f{n}"), json!({"type": ty}))));
        crd(json!({"type": "object", "properties": fields}))
    });
    let changes = changes(&old, &new);
    assert_eq!(changes.len(), MANY);
    assert_contains(&changes[0], "Pump.spec.f0: changed type from `string` to `boolean`");
}

#[test]
fn of_many_rules_only_those_that_differ_are_changes() {
    let [old, new] = [0, 1].map(|first| {
        let rules = numbered(first..first + MANY, |n| json!({"rule": format!("self != {n}")}));
        crd(json!({"type": "integer", "x-kubernetes-validations": rules}))
    });
    let changes = changes(&old, &new);
    assert_eq!(changes.len(), 2, "{changes:?}");
    assert_contains(&changes[0], &format!("must now satisfy `self != {MANY}`"));
    assert_contains(&changes[1], "no longer has the rule `self != 0`");
}

#[test]
fn of_many_aliases_only_those_that_differ_are_changes() {
    let [old, new] = [0, 1].map(|first| {
        let aliases = numbered(first..first + MANY, |n| json!({"type": format!("p:index:A{n}")}));
        json!({"name": "p", "resources": {"p:index:R": {"aliases": aliases}}})
    });
    let gained = format!("R: now has the alias `p:index:A{MANY}`");
    assert_eq!(changes(&old, &new), ["R: no longer has the alias `p:index:A0`", &gained]);
}

#[test]
fn a_large_union_may_change_its_order_but_not_lose_a_member() {
    let schema = |members: Vec<usize>| {
        let object = json!({"type": "object", "properties": {"a": {"type": "string"}}});
        let types = Map::from_iter(numbered(0..200, |n| (format!("p:index:T{n}"), object.clone())));
        let members: Vec<_> =
            members.iter().map(|n| json!({"$ref": format!("#/types/p:index:T{n}")})).collect();
        let resource = json!({"inputProperties": {"u": {"oneOf": members}}});
        json!({"name": "p", "types": types, "resources": {"p:index:R": resource}})
    };
    let old = schema((0..200).collect());
    assert_eq!(changes(&old, &schema((0..200).rev().collect())), [""; 0]);
    assert_contains(&changes(&old, &schema((1..200).collect()))[0], "R.u: input changed type");
}

#[test]
fn a_fence_that_nests_without_end_is_shown_whole() {
    let code = vec!["a=(".repeat(330); 30].join("\n");
    let spans = regex::Regex::new("</?span[^>]*>").unwrap();
    for language in ["tsx", "cts"] {
        let description = format!("```{language}\n{code}\n```");
        let schema = json!({"name": "p", "resources": {"p:index:R": {"description": description}}});
        let project = Project::with_schema(&schema);
        project.ok(&["build", "--lang", "go"]);
        let page = project.read("site/p/reference/resource.R.html");
        assert_contains(&spans.replace_all(&page, ""), &code);
    }
}

#[test]
fn a_name_that_no_page_could_hold_is_refused_with_its_place() {
    let long = "<".repeat(4097);
    let inputs = |inputs: Value| json!({"name": "p", "resources": {"p:index:R": {"inputProperties": inputs}}});
    let values = |value: Value| json!({"name": "p", "types": {"p:index:E": {"type": "string", "enum": [value]}}});
    let nested =
        json!({&long[..97]: {"type": "object", "properties": {&long[97..]: {"type": "string"}}}});
    for (schema, what, line) in [
        (values(json!({"value": long})), "a value in this enum", 4),
        (values(json!({"name": long, "value": "a"})), "a name in this enum", 4),
        (inputs(json!({&long: {"type": "string"}})), "a property's name", 6),
        (inputs(nested), "a property's name", 6),
        (inputs(json!({"a": {"$ref": format!("#/types/{}", &long[8..])}})), "a reference", 6),
        (json!({"name": "p", "resources": {&long: {}}}), "this token", 4),
        (json!({"name": "p", "license": long}), "`license`", 3),
    ] {
        let said = Project::with_schema(&schema).fails(&["build"]);
        assert_contains(&said, &format!("{what} has 4097 bytes, past the limit of 4096"));
        assert_contains(&said, &format!("schema.json:{line}:"));
    }
}

#[test]
fn names_at_the_limit_fit_on_their_pages() {
    let name = |n: usize| format!("{n:02}{}", "&".repeat(4080));
    let inputs = Map::from_iter(numbered(0..120, |n| (name(n), json!({"type": "string"}))));
    let resource = json!({"requiredInputs": numbered(0..120, name), "inputProperties": inputs});
    let values = numbered(0..60, |n| json!({"value": name(n)}));
    let schema = json!({
        "name": "p", "displayName": name(0), "license": name(0),
        "resources": {format!("p:index:R{}", name(0)): resource},
        "types": {"p:index:E": {"type": "string", "enum": values}},
    });
    let site = Site::build(&Project::with_schema(&schema), &["--lang", "go", "--pages", "type"]);
    assert_pages_fit(&site);
}

#[track_caller]
fn assert_pages_fit(site: &Site) {
    for page in site.pages() {
        assert!(site.html(page).len() <= 2 << 20, "{page} has {} bytes", site.html(page).len());
    }
}

/// How often a mark is on all parts of a page together.
fn count_on_parts(site: &Site, stem: &str, mark: &str) -> usize {
    let parts = site
        .pages()
        .filter(|page| page.strip_prefix(stem).is_some_and(|rest| rest.starts_with(['.', '~'])));
    parts.map(|page| site.html(page).matches(mark).count()).sum()
}

#[test]
fn a_list_of_over_three_thousand_links_goes_on_in_parts() {
    let rows_on_parts = |count| {
        let resources = Map::from_iter(numbered(0..count, |n| (format!("p:m:R{n}"), json!({}))));
        let project = Project::with_schema(&json!({"name": "p", "resources": resources}));
        let site = Site::build(&project, &["--lang", "none"]);
        let parts = site.pages().filter(|page| page.starts_with("p/reference/m/index"));
        parts.map(|page| site.html(page).matches("href=\"resource.R").count()).collect::<Vec<_>>()
    };
    assert_eq!(rows_on_parts(3000), [3000]);
    assert_eq!(rows_on_parts(3001), [3000, 1]);
}

#[test]
fn long_values_and_messages_are_shown_whole_on_several_pages() {
    let long = "<".repeat(600_000);
    let spec = json!({
        "type": "string", "enum": [long], "pattern": long, "default": long,
        "x-kubernetes-validations": [{"rule": long, "message": long}],
    });
    let site = Site::build(&Project::with_schema(&crd(spec)), &["--lang", "none"]);
    assert_pages_fit(&site);
    let page = site.pages().find(|page| page.ends_with("/resource.Pump.html")).unwrap();
    // Five texts.
    assert_eq!(count_on_parts(&site, page.trim_end_matches(".html"), "&lt;"), 5 * 600_000);
}

#[test]
fn a_change_to_a_long_value_is_shown_whole_on_several_pages() {
    let project = Project::new();
    for (version, default) in [("1.0.0", "a".to_owned()), ("2.0.0", "<".repeat(600_000))] {
        let resource = json!({"inputProperties": {"a": {"type": "string", "default": default}}});
        let schema = json!({"name": "p", "version": version, "resources": {"p:index:R": resource}});
        project.write_json(&format!("schemas/{version}.json"), &schema);
    }
    let site = Site::build(&project, &["--lang", "none"]);
    assert_pages_fit(&site);
    assert_eq!(count_on_parts(&site, "p/changes", "&lt;"), 600_000);
}

#[test]
fn a_large_type_is_linked_from_each_markdown_version_and_a_small_one_written_out() {
    let field = json!({"type": "string", "description": "Some words. ".repeat(10)});
    let object = |fields| json!({"type": "object", "properties": Map::from_iter(numbered(0..fields, |n| (format!("f{n}"), field.clone())))});
    let resource = json!({"inputProperties": {
        "a": {"$ref": "#/types/p:index:Large"}, "b": {"$ref": "#/types/p:index:Small"},
    }});
    let schema = json!({
        "name": "p", "types": {"p:index:Large": object(400), "p:index:Small": object(1)},
        "resources": Map::from_iter(numbered(0..3, |n| (format!("p:index:R{n}"), resource.clone()))),
    });
    let site = Site::build(&Project::with_schema(&schema), &["--lang", "none"]);
    for n in 0..3 {
        let markdown = site.html(&format!("p/reference/resource.R{n}.md"));
        assert_contains(markdown, "\n### Small\n\n- `f0` (`string`): Some words.");
        assert!(
            markdown.ends_with("\n[Large](type.Large.html)\n") && markdown.len() < 600,
            "{markdown}"
        );
    }
}

#[test]
fn ten_times_the_versions_of_a_crd_make_about_ten_times_the_pages_bytes() {
    let build = |count: usize| {
        let mut crd = crd(json!({"type": "string"}));
        let first = crd["spec"]["versions"][0].take();
        let version =
            |n| json!({"name": format!("v{n}"), "storage": n == 1, "schema": first["schema"]});
        crd["spec"]["versions"] = numbered(1..count + 1, version).into();
        Site::build(&Project::with_schema(&crd), &[])
    };
    let bytes = |site: &Site| -> usize {
        site.0.iter().filter(|(path, _)| path.contains("/resource.")).map(|it| it.1.len()).sum()
    };
    let many = build(200);
    assert!(bytes(&many) < 11 * bytes(&build(20)));
    many.assert_sound();
    let page = many.text("crds/reference/example.com/v7/resource.Pump.html");
    assert_contains(&page, "v200, v199,");
    assert_contains(&page, "v182, v7, v1 (storage), 179 more");
}

#[test]
fn each_of_many_rules_is_seen_to_follow_from_its_old_form() {
    let [old, new] = [6, 5].map(|least| {
        let rules = numbered(0..3000, |n| json!({"rule": format!("self.f{n} > {least}")}));
        crd(json!({"type": "object", "x-kubernetes-validations": rules}))
    });
    let changes = changes(&old, &new);
    assert_eq!(changes.iter().filter(|it| it.contains("already satisfies")).count(), 3000);
}

#[test]
fn patterns_with_unicode_classes_are_met_and_compared() {
    let with = |pattern: &str| {
        let field = json!({"type": "string", "pattern": pattern});
        crd(json!({"type": "object", "required": ["a"], "properties": {"a": field}}))
    };
    let site =
        Site::build(&Project::with_schema(&with(r"^\p{Greek}(\pL|\w){400}$")), &["--strict"]);
    let page = site.html("crds/reference/example.com/v1/resource.Pump.md");
    assert_contains(page, &format!("\u{370}{}", "a".repeat(400)));
    assert!(!page.contains("Rule not"), "{page}");

    let is_breaking = |old: &str, new: &str| {
        let project = Project::new();
        project.write_json("old.json", &with(old)).write_json("new.json", &with(new));
        let run = project.ok(&["diff", "old.json", "new.json", "--format", "json"]);
        serde_json::from_str::<Value>(&run.stdout).unwrap()["changes"][0]["breaking"].clone()
    };
    assert_eq!(is_breaking(r"^[\pL_]{1,200}$", r"^[\pL\pN_]{1,253}$"), false);
    assert_eq!(is_breaking(r"^[\pL_]{1,200}$", r"^[\p{Lu}\p{Ll}_]{1,253}$"), true);
}

#[test]
fn a_pattern_that_is_too_large_is_shown_and_warned_of() {
    for pattern in ["((a{100}){100}){100}".to_owned(), r"\pL".repeat(201), "a?".repeat(9000)] {
        let project = Project::with_schema(&crd(json!({"type": "string", "pattern": pattern})));
        let said = project.ok(&["build"]).stderr;
        assert_contains(&said, "warning[limit]: this pattern is too large to use");
        assert_contains(&said, "schema.json:");
        let page = project.read("site/crds/reference/example.com/v1/resource.Pump.md");
        assert_contains(&page, &format!("- Pattern: `{pattern}`"));
    }
}

#[test]
fn each_of_many_faults_on_one_line_has_its_column_and_its_hint() {
    let project = Project::with_schema(&json!({"name": "p", "resources": {"p:index:R": {}}}));
    let links = numbered(1000..1500, |n| format!("[é](#part-{n}x) ")).concat();
    let headings = numbered(1000..1500, |n| format!("## Part {n}\n\n")).concat();
    project.write("docs/a.md", format!("{links}\n\n{headings}"));
    project.write("provdoc.toml", "packages.p.guides = 'docs'");
    let said = project.ok(&["check"]).stdout;
    assert_contains(&said, &format!("docs/a.md:1:{}\n", 499 * 17 + 5));
    assert_contains(&said, "did you mean `#part-1499`?");
}

#[test]
fn images_are_counted_copied_and_checked() {
    let project = Project::with_schema(&json!({"name": "p", "resources": {"p:index:R": {}}}));
    let config = "introduction = 'front.md'\nlogo = 'art/0/a.png'\ntheme = 'theme'\n\
                  packages.p.guides = 'docs'";
    project.write("provdoc.toml", config).write("front.md", "![](art/1/a.png)");
    project.write("docs/a.md", numbered(0..3, |n| format!("![](../art/{n}/a.png)")).concat());
    let image = |n: u8| vec![n; 2_000_000];
    for n in 0..3 {
        project.write(&format!("art/{n}/a.png"), image(n));
    }
    project.write("theme/assets/film.webm", image(3));
    assert_contains(&project.ok(&["build"]).stderr, " files, 12 MB\n");
    let site = project.files("site");
    let copies = |n| site.values().filter(|bytes| **bytes == image(n)).count();
    assert_eq!([0, 1, 2, 3].map(copies), [2, 2, 1, 1]);

    project.ok(&["build", "--check"]);
    project.write("art/2/a.png", image(4));
    let run = project.run(&["build", "--check"]);
    assert_eq!(run.status, Some(1));
    assert_contains(&(run.stdout + &run.stderr), "guides/_images/a~");
    assert_contains(&project.ok(&["build"]).stderr, "Wrote 1 file,");
    assert!(project.files("site").values().any(|bytes| *bytes == image(4)));
}
