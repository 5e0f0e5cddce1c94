//! A resource's or function's page in each language: its trees, its examples and how to adopt one.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::{Value, json};

use crate::site::Site;
use crate::support::{Project, assert_contains};

const LANGUAGES: [&str; 6] = ["typescript", "python", "go", "csharp", "java", "kotlin"];
const NIMBUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/schemas/nimbus-2.0.0.yaml");
const PYTHON: &str = "mill/python/pulumi_mill/Wheel/index.html";

fn mill() -> Value {
    let to = |name: &str| json!({"$ref": format!("#/types/mill:index:{name}")});
    let properties = json!({
        "riverName": {"type": "string", "willReplaceOnChanges": true},
        "apiKey": {"type": "string", "secret": true, "defaultInfo": {"environment": ["MILL_KEY"]}},
        "driveShaft": to("Shaft"),
    });
    json!({
        "name": "mill",
        "resources": {"mill:index:Wheel": {
            "description": "Turns.\n\n## Import\n\n```sh\nterraform import mill_wheel.name \"{{ river }}:{{ mile }}\"\n```",
            "inputProperties": properties,
            "requiredInputs": ["riverName"],
            "properties": properties,
            "stateInputs": {"properties": properties},
        }},
        "functions": {"mill:index:getWheel": {
            "inputs": {"properties": {"riverName": properties["riverName"]}, "required": ["riverName"]},
            "outputs": {"properties": {"driveShaft": to("Shaft")}},
        }},
        "types": {
            "mill:index:Shaft": {"type": "object", "properties": {"cogs": {"type": "array", "items": to("Cog")}}},
            "mill:index:Cog": {"type": "object", "required": ["toothCount"], "properties": {
                "toothCount": {"type": "integer", "willReplaceOnChanges": true},
                "wood": {"$ref": "#/types/mill:index:Wood", "default": "oak", "deprecationMessage": "Use iron."},
            }},
            "mill:index:Wood": {"type": "string", "enum": [{"value": "oak"}, {"value": "elm"}]},
        },
    })
}

/// A field of a tree as a page shows it.
#[derive(Debug)]
struct Shown {
    name: String,
    ty: String,
    /// Its tags, its deprecation and its facts.
    marks: Vec<String>,
}

/// Reads the inputs and outputs of pages, by their anchors.
struct TreeReader([Regex; 3]);

impl TreeReader {
    fn new() -> Self {
        let head = r#"^((?:input|output)-[^"]*)">\s*<div class="head"><b[^>]*>(.*?)</b> (?:<code[^>]*>(.*?)</code>)?"#;
        let mark = r#"<span class="(?:tag|added)[^>]*>[^<]*|<b>Deprecated|<dl class="facts">.*"#;
        Self([head, mark, "<[^>]*>"].map(|pattern| Regex::new(pattern).unwrap()))
    }

    fn fields(&self, html: &str) -> BTreeMap<String, Shown> {
        let [head, mark, tag] = &self.0;
        let text = |html: &str| {
            tag.replace_all(html, "")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&#39;", "'")
        };
        let mut fields = BTreeMap::new();
        for row in html.split(r#"<div class="property" id=""#).skip(1) {
            let row = row.split("</section>").next().unwrap();
            let Some(parts) = head.captures(row) else { continue };
            let marks = mark.find_iter(row).map(|mark| text(mark.as_str())).collect();
            let ty = text(parts.get(3).map_or("", |ty| ty.as_str()));
            fields.insert(parts[1].to_owned(), Shown { name: text(&parts[2]), ty, marks });
        }
        fields
    }
}

/// Holds each language's pages to Reference's paths and marks, and to the names and types of `provdoc api`.
fn assert_trees_agree(project: &Project, schema: &str) -> usize {
    let site = Site::build(project, &[schema, "--pages", "item"]);
    let reader = TreeReader::new();
    let to_reference =
        Regex::new(r#"<a href="[^"]*?reference/([^"]*)" data-view="reference""#).unwrap();
    let in_reference = |path: &&str| path.contains("/resource.") || path.contains("/function.");
    let mut checked = 0;
    for language in LANGUAGES {
        let listing = project.ok(&["api", "--lang", language, schema]).stdout;
        let mut signatures = BTreeMap::<_, Vec<_>>::new();
        for signature in listing.lines().filter_map(|row| row.split('\t').nth(3)) {
            let words = signature.split(|c: char| !c.is_alphanumeric() && c != '_');
            for word in words.collect::<BTreeSet<_>>() {
                signatures.entry(word).or_default().push(signature);
            }
        }
        let listed_names: BTreeSet<_> =
            listing.lines().filter_map(|row| row.split('\t').nth(1)?.rsplit('.').next()).collect();
        let mut trees = BTreeMap::new();
        for page in site.pages().filter(|page| page.split('/').nth(1) == Some(language)) {
            let html = site.html(page);
            if html.contains(r#"<div class="property" id="#) {
                trees.insert(
                    to_reference.captures(html).unwrap()[1].to_owned(),
                    reader.fields(html),
                );
            }
        }
        for page in site.pages().filter(in_reference) {
            let Some((_, file)) = page.split_once("/reference/") else { continue };
            for (path, wanted) in reader.fields(site.html(page)) {
                let place = format!("{file}#{path} in {language}");
                let Some(shown) = trees.get(file).and_then(|tree| tree.get(&path)) else {
                    // No SDK has a provider's outputs, unless they are strings.
                    assert!(
                        file == "resource.Provider.html" && path.starts_with("output-"),
                        "no {place}"
                    );
                    continue;
                };
                assert_eq!(shown.marks, wanted.marks, "{place}");
                checked += 1;
                let is_value = wanted.ty.starts_with(|c: char| c == '"' || c.is_ascii_digit());
                if is_value {
                    assert!(listed_names.contains(&*shown.name), "{place}: {shown:?}");
                } else if !wanted.ty.is_empty() && wanted.marks != ["built-in"] {
                    let mut declared = signatures.get(&*shown.name).into_iter().flatten();
                    assert!(
                        declared.any(|signature| signature.contains(&shown.ty)),
                        "{place}: {shown:?}"
                    );
                }
            }
        }
    }
    checked
}

/// `PROVDOC_SCHEMAS` may name further schemas, as `PATH` names folders.
#[test]
fn every_path_of_reference_is_in_every_language_with_its_marks() {
    let project = Project::with_schema(&mill());
    assert!(assert_trees_agree(&project, "schemas/schema.json") > 150);
    assert!(assert_trees_agree(&project, NIMBUS) > 300);
    for schema in std::env::var_os("PROVDOC_SCHEMAS").iter().flat_map(std::env::split_paths) {
        let fields = assert_trees_agree(&Project::new(), schema.to_str().unwrap());
        println!("{}: {fields} fields agree", schema.display());
    }
}

#[test]
fn a_nested_field_has_the_type_of_its_direction() {
    let site = Site::build(&Project::with_schema(&mill()), &[]);
    site.assert_sound();
    let reader = TreeReader::new();
    for (page, name, given, read) in [
        (PYTHON, "tooth_count", "pulumi.Input[int]", "int"),
        ("mill/go/Wheel.html", "ToothCount", "pulumi.IntInput", "int"),
        ("mill/typescript/mill/Wheel/index.html", "toothCount", "pulumi.Input<number>", "number"),
        ("mill/csharp/Pulumi.Mill/Wheel/index.html", "ToothCount", "Input<int>", "int"),
        ("mill/java/com.pulumi.mill/Wheel/index.html", "toothCount", "Output<Integer>", "Integer"),
        (
            "mill/kotlin/com.pulumi.mill.kotlin/-wheel/index.html",
            "toothCount",
            "Output<Int>",
            "Int",
        ),
    ] {
        let fields = reader.fields(site.html(page));
        let [input, output] =
            ["input", "output"].map(|side| &fields[&format!("{side}-driveShaft.cogs.toothCount")]);
        assert_eq!([&*input.name, &input.ty, &output.ty], [name, given, read], "{page}");
        assert_eq!(input.marks, ["required", "forces replacement"]);
    }
    // Brackets after a name make it no wrapper.
    assert_contains(site.html("mill/typescript/mill/getWheel.html"), "\">Cog</a>[]");
}

#[test]
fn a_declaration_has_the_facts_of_its_property_and_a_lookup_replaces_nothing() {
    let site = Site::build(&Project::with_schema(&mill()), &[]);
    let args = site.text("mill/typescript/mill/WheelArgs/index.html");
    for fact in ["secret", "forces replacement", "required", "MILL_KEY"] {
        assert_contains(&args, fact);
    }
    assert_contains(&site.text("mill/go/WheelArgs.html"), "// [required, forces replacement]");
    for page in [
        "mill/go/index.html",
        "mill/go/WheelState.html",
        "mill/typescript/mill/WheelState/index.html",
        "mill/python/pulumi_mill/get_wheel.html",
        "mill/reference/function.getWheel.html",
    ] {
        assert!(!site.text(page).contains("forces replacement"), "{page}");
    }
}

#[test]
fn a_page_shows_how_to_create_call_and_adopt() {
    let site = Site::build(&Project::with_schema(&mill()), &[]);
    let import = "pulumi import mill:index:Wheel example \"{{ river }}:{{ mile }}\"";
    for (page, code) in [
        ("mill/reference/resource.Wheel.html", import),
        (PYTHON, import),
        (PYTHON, "mill.Wheel.get(\"example\", \"{{ river }}:{{ mile }}\")"),
        (PYTHON, "wood=mill.Wood.OAK"),
        (
            "mill/go/Wheel.html",
            "mill.GetWheel(ctx, \"example\", pulumi.ID(\"{{ river }}:{{ mile }}\"), nil)",
        ),
        ("mill/go/LookupWheel.html", "result, err := mill.LookupWheel(ctx, &mill.LookupWheelArgs{"),
        (
            "mill/java/com.pulumi.mill/MillFunctions/getWheel.html",
            "MillFunctions.getWheel(GetWheelArgs.builder()",
        ),
        ("mill/csharp/Pulumi.Mill/GetWheel/index.html", "Mill.GetWheel.Invoke(new()"),
        (
            "mill/kotlin/com.pulumi.mill.kotlin/-mill-functions/get-wheel.html",
            "MillFunctions.getWheel {",
        ),
    ] {
        assert_contains(&site.text(page), code);
    }
    site.assert_links("mill/python/index.html", PYTHON);
    site.assert_links("mill/go/NewWheel.html", "mill/go/Wheel.html");
}

#[test]
fn a_program_is_linked_from_the_resources_that_it_creates() {
    let project = Project::with_schema(&mill());
    project.write("provdoc.toml", "[packages.mill]\nexamples = 'examples'");
    project.write("examples/ts/Pulumi.dev.yaml", "config: {mill:apiKey: hunter2}");
    for (folder, file, code) in [
        ("ts", "index.ts", "import * as m from \"@pulumi/mill\";\nnew m.Wheel(\"<a>\");"),
        ("go", "main.go", "import (\n\t\"example.com/sdk/go/mill\"\n)\nmill.NewWheel(ctx)"),
        ("deep/py", "__main__.py", "from pulumi_mill import Wheel\nWheel('a')"),
        ("cart", "index.ts", "import * as cart from \"@pulumi/cart\";\nnew cart.Wheel(\"a\");"),
        ("yaml", "Pulumi.yaml", "runtime: yaml\nresources:\n  a:\n    type: mill:Wheel"),
    ] {
        project.write(&format!("examples/{folder}/Pulumi.yaml"), "name: a\nruntime: {name: any}");
        project.write(&format!("examples/{folder}/{file}"), code);
    }
    assert_contains(&project.ok(&["build"]).stderr, "1 of the 5 programs");
    let site = Site::build(&project, &[]);
    site.assert_sound();
    for name in ["ts", "go", "deep-py", "yaml"] {
        for page in [PYTHON, "mill/reference/resource.Wheel.html"] {
            site.assert_links(page, &format!("mill/reference/example.{name}.html"));
        }
    }
    assert!(!site.has("mill/reference/example.cart.html"));
    let program = site.text("mill/reference/example.ts.html");
    assert!(program.contains("new m.Wheel(\"<a>\");") && !program.contains("hunter2"), "{program}");
}
