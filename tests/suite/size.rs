//! What a build says of its size beforehand, and what large inputs save.

use regex::Regex;
use serde_json::{Map, Value, json};

use crate::manifests::{kiln, object, strings};
use crate::site::Site;
use crate::support::Project;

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
