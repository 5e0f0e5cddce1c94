//! What a build says of its size beforehand, and what large inputs save.

use regex::Regex;
use serde_json::{Map, Value, json};

use crate::manifests::{kiln, object, strings};
use crate::site::Site;
use crate::support::{Project, assert_contains};

/// Resources with from 1 to 40 inputs, and `types` enums in a module of their own.
fn schema(resources: usize, types: usize) -> Value {
    let resource = |n: usize| {
        let inputs: Map<_, _> =
            (0..=n * n % 40).map(|i| (format!("p{i}"), json!({"type": "string"}))).collect();
        (format!("shop:index:R{n}"), json!({"inputProperties": inputs}))
    };
    let named =
        |n| (format!("shop:spare:T{n}"), json!({"type": "string", "enum": [{"value": "a"}]}));
    json!({
        "name": "shop",
        "resources": (0..resources).map(resource).collect::<Map<_, _>>(),
        "types": (0..types).map(named).collect::<Map<_, _>>(),
    })
}

#[test]
fn the_estimate_comes_first_and_is_near_the_size_of_each_view() {
    let project = Project::with_schema(&schema(150, 0));
    let said = project.ok(&["build", "--lang", "go,java"]).stderr;
    assert!(said.trim_start().starts_with("Expect about"), "{said}");
    for view in ["reference", "go", "java"] {
        let line = Regex::new(&format!(r"{view}: ([\d,]+) files, ([\d.]+) (kB|MB)")).unwrap();
        let found = line.captures(&said).unwrap();
        let [files, size] = [1, 2].map(|at| found[at].replace(',', "").parse::<f64>().unwrap());
        let bytes = size * if &found[3] == "kB" { 1e3 } else { 1e6 };
        let built = project.files(&format!("site/shop/{view}"));
        let real_bytes: usize = built.values().map(Vec::len).sum();
        for (expected, real) in [(files, built.len()), (bytes, real_bytes)] {
            assert!((expected / real as f64 - 1.0).abs() < 0.2, "{view}: {expected} for {real}");
        }
    }
    assert!(!project.ok(&["build", "--lang", "go,java"]).stderr.contains("Expect"));
}

#[test]
fn the_estimate_counts_guides_images_search_and_the_theme() {
    let project = Project::with_schema(&schema(10, 0));
    project.write("provdoc.toml", "packages.shop.guides = 'docs'");
    let said_and_built = || {
        let said = project.ok(&["build", "--lang", "none"]).stderr;
        let line = Regex::new(r"Expect about [\d,]+ files, ([\d.]+) (kB|MB)").unwrap();
        let parts = line.captures(&said).unwrap();
        let bytes = parts[1].parse::<f64>().unwrap() * if &parts[2] == "kB" { 1e3 } else { 1e6 };
        let built =
            project.files("site").into_iter().filter(|(path, _)| !path.contains(".provdoc"));
        bytes / built.map(|(_, bytes)| bytes.len()).sum::<usize>() as f64
    };
    for n in 0..120 {
        let words: Vec<_> = (0..n * 9).map(|word| format!("word{}", word * n % 500)).collect();
        project.write(&format!("docs/g{n}.md"), format!("# Guide {n}\n\n{}", words.join(" ")));
    }
    let with_guides = said_and_built();
    project.write("docs/map.png", [&b"\x89PNG\r\n\x1a\n"[..], &[0; 3_000_000]].concat());
    project.write("docs/map.md", "# Map\n\n![The shop](map.png)");
    for ratio in [with_guides, said_and_built()] {
        assert!((ratio - 1.0).abs() < 0.25, "{ratio}");
    }
}

#[test]
fn a_large_package_has_the_markup_of_a_small_one() {
    let page_with = |types| {
        let project = Project::with_schema(&schema(4, types));
        project.write("provdoc.toml", "pages = 'type'\npackages.shop.include-modules = ['index']");
        let site = Site::build(&project, &["--lang", "kotlin"]);
        site.assert_sound();
        let page = "shop/kotlin/com.pulumi.shop.kotlin/-r3-args-builder/index.html";
        site.html(page).to_owned()
    };
    assert_eq!(page_with(0), page_with(5000));
}

#[test]
fn a_crd_gets_a_page_for_its_kind_and_no_sdk_unless_one_is_named() {
    let crd = kiln(object(json!({"shelf": strings(&["a", "b"]), "args": strings(&["c"])})));
    let project = Project::with_schema(&crd);
    let in_reference = |site: &Site| -> Vec<String> {
        let pages = site.pages().filter(|page| page.contains("/reference/"));
        pages.map(|page| page.rsplit('/').next().unwrap().to_owned()).collect()
    };
    let plain = Site::build(&project, &[]);
    assert_eq!(plain.pages().count(), 7);
    assert_eq!(in_reference(&plain), ["index.html", "resource.Kiln.html", "index.html"]);

    let with_go = Site::build(&project, &["--lang", "go", "--pages", "overload"]);
    with_go.assert_sound();
    assert_eq!(in_reference(&with_go), in_reference(&plain));
    assert!(with_go.pages().any(|page| page.ends_with("/KilnSpecShelfPatch.html")));
}

#[test]
fn auto_gives_members_pages_up_to_a_number_of_shown_properties() {
    let inputs: Map<_, _> =
        (0..250).map(|n| (format!("p{n}"), json!({"type": "string"}))).collect();
    let mut schema =
        json!({"name": "shop", "resources": {"shop:index:Till": {"inputProperties": inputs}}});
    for n in 0..99 {
        schema["resources"][format!("shop:stock:R{n}")] = json!({"inputProperties": inputs});
    }
    schema["resources"]["shop:more:Last"] = json!({"inputProperties": {"a": inputs["p0"]}});
    let project = Project::with_schema(&schema);
    let said = |setting: &str| {
        project.write("provdoc.toml", format!("markdown = false\n{setting}"));
        project.ok(&["build", "--lang", "go"]).stderr
    };
    assert_contains(&said(""), "shop (a page per type)");
    assert_contains(
        &said("packages.shop.exclude-modules = ['more']"),
        "shop (a page per overload)",
    );
}

#[test]
fn a_page_with_all_its_members_links_an_outside_type_once_and_never_itself() {
    let project = Project::with_schema(&schema(4, 0));
    let builder = "shop/java/com.pulumi.shop/R3Args/Builder/index.html";
    let count = |site: &Site, page: &str, address: &str| site.html(page).matches(address).count();
    let whole = Site::build(&project, &["--lang", "java,go", "--pages", "type"]);
    whole.assert_sound();
    assert_eq!(count(&whole, builder, "java/lang/String.html"), 1);
    assert_eq!(count(&whole, builder, "Builder/index.html"), 0);
    assert_contains(&whole.text(builder), "public Builder p9(String p9)");
    assert_eq!(count(&whole, "shop/go/R3Output.html", "href=\"R3Output.html"), 0);

    let apart = Site::build(&project, &["--lang", "java", "--pages", "member"]);
    assert_eq!(count(&apart, &builder.replace("index", "p9"), "java/lang/String.html"), 2);
}

#[test]
fn a_languages_large_tree_has_a_repeated_branch_once() {
    let page_with = |fields: usize| {
        let names = (0..fields).map(|n| (format!("f{n}"), json!({"type": "string"})));
        let pod = json!({"$ref": "#/types/shop:index:Pod"});
        let project = Project::with_schema(&json!({
            "name": "shop",
            "resources": {"shop:index:Job": {"inputProperties": {"first": pod, "second": pod}}},
            "types": {"shop:index:Pod": {"type": "object", "properties": names.collect::<Map<_, _>>()}},
        }));
        let site = Site::build(&project, &["--lang", "typescript"]);
        site.assert_sound();
        site.html("shop/typescript/shop/Job/index.html").to_owned()
    };
    assert_contains(&page_with(299), r#"id="input-second.f0""#);
    let shared = page_with(300);
    assert_contains(&shared, r#"The same as under <a href="index.html#input-first">"#);
    assert!(shared.contains(r#"id="input-first.f0""#) && !shared.contains("input-second.f0"));
}
