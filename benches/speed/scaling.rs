//! Ten times as many of one thing, in every place where it can stand, against the CPU time and output.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Map, Value, json};

use crate::report::Report;
use crate::report::Target::AtMost;
use crate::site::Listing;
use crate::{Bench, Comparison, Result, measure};

const LIMIT: f64 = 13.0;

const BUILD: &[&str] = &["build", "--quiet", "--output", "out"];
const DOCS_SITE: &[&str] = &["build", "--quiet", "--output", "out", "--format", "mkdocs"];
const CHECK: &[&str] = &["check"];

/// A project's files, as paths and texts.
type Files = Vec<(String, String)>;

/// What there are more of, how many at first, and the project with so many.
type Case = (&'static str, usize, fn(usize) -> Files);

const CASES: [Case; 8] = [
    ("broken links", 100, broken_links),
    ("anchors", 200, anchors),
    ("images", 100, images),
    ("link definitions", 400, link_definitions),
    ("lists on a page", 300, lists),
    ("required fields", 300, required_fields),
    ("CEL rules", 400, rules),
    ("versions of a CRD", 30, versions),
];

pub fn compare(bench: &Bench, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Scaling) {
        return Ok(());
    }
    for (name, count, make) in CASES {
        let few = costs(bench, make(count))?;
        let many = costs(bench, make(10 * count))?;
        for (index, what) in ["CPU time", "output"].into_iter().enumerate() {
            let ratios = many.iter().zip(&few).map(|(many, few)| many[index] / few[index]);
            let measure = format!("Ten times {count} {name}: {what} of the worst command");
            report.figure(&measure, ratios.fold(0.0, f64::max), "×", AtMost(LIMIT));
        }
    }
    Ok(())
}

/// For each command, its CPU time and the bytes that it writes and prints.
fn costs(bench: &Bench, files: Files) -> Result<Vec<[f64; 2]>> {
    let folder = bench.scratch.fresh();
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, text)?;
    }
    let mut costs = Vec::new();
    for arguments in [BUILD, DOCS_SITE, CHECK] {
        costs.push(cost(bench, &folder, arguments)?);
    }
    let names = (0..).map(|n| format!("s{n}.json"));
    for name in names.take_while(|name| folder.join("old").join(name).exists()) {
        let arguments = ["diff", &format!("old/{name}"), &format!("new/{name}")];
        costs.push(cost(bench, &folder, &arguments)?);
    }
    Ok(costs)
}

fn cost(bench: &Bench, folder: &Path, arguments: &[&str]) -> Result<[f64; 2]> {
    /// Linux counts in hundredths of a second, so a quick command is run until it has taken this long.
    const LEAST_SECONDS: f64 = 0.1;
    let output = folder.join("out");
    let mut runs = 0.0;
    let mut seconds = 0.0;
    let mut bytes = 0;
    while seconds < LEAST_SECONDS {
        let mut command = Command::new(&bench.provdoc);
        command.args(arguments).current_dir(folder);
        let run = || measure::output(&mut command).map(|printed| bytes = printed.len() as u64);
        seconds += measure::work(run)?.cpu.unwrap_or(f64::NAN);
        runs += 1.0;
        if output.exists() {
            bytes += Listing::of(&output)?.size().bytes;
            fs::rename(&output, bench.scratch.fresh())?;
        }
    }
    Ok([seconds / runs, bytes as f64])
}

fn paragraphs(count: usize, paragraph: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| paragraph(n) + "\n\n").collect()
}

fn fields(count: usize, field: &Value) -> Map<String, Value> {
    (0..count).map(|n| (format!("f{n}"), field.clone())).collect()
}

fn pulumi(resource: Value) -> String {
    json!({"name": "shop", "resources": {"shop:index:Shelf": resource}}).to_string()
}

fn terraform(block: Value) -> String {
    let provider = json!({"resource_schemas": {"pail_bucket": {"block": block}}});
    let providers = json!({"registry.terraform.io/acme/pail": provider});
    json!({"format_version": "1.0", "provider_schemas": providers}).to_string()
}

fn crd(spec: Value, versions: usize) -> String {
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
    let version = |n| json!({"name": format!("v{n}"), "storage": n == 1, "schema": schema});
    let spec = json!({
        "group": "example.com", "scope": "Cluster", "names": {"kind": "Pump", "plural": "pumps"},
        "versions": Vec::from_iter((1..=versions).map(version)),
    });
    json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "spec": spec})
        .to_string()
}

fn files<const N: usize>(files: [(&str, String); N]) -> Files {
    files.map(|(path, text)| (path.to_owned(), text)).into()
}

/// One text as both introductions, a guide, a Terraform page, and a description in each source.
fn everywhere(text: &str) -> Files {
    let config = "sources = ['new']\nlanguages = ['go']\nintroduction = 'docs/site/front.md'\n\
                  packages.pail.guides = 'docs'";
    let attribute = json!({"type": "string", "optional": true, "description": text});
    let page = format!("## Schema\n\n- `f0` (String) {text}\n\n## Notes\n\n{text}");
    files([
        ("provdoc.toml", config.into()),
        ("new/shop.json", pulumi(json!({"description": text}))),
        ("new/pail.json", terraform(json!({"attributes": {"f0": attribute}}))),
        ("new/crd.json", crd(json!({"type": "string", "description": text}), 1)),
        ("docs/site/front.md", text.into()),
        ("docs/index.md", text.into()),
        ("docs/guides/a.md", text.into()),
        ("docs/resources/bucket.md", page),
    ])
}

fn broken_links(count: usize) -> Files {
    let links =
        |n| format!("[a](gone{n}.md) [b](../reference/gone{n}.html) [c](shop:index:Gone{n})");
    let one_line = (0..count).map(|n| format!("[d](/gone{n}.html) ")).collect::<String>();
    everywhere(&(paragraphs(count, links) + &one_line))
}

fn anchors(count: usize) -> Files {
    let links = |n| format!("[a](#part-{n}) [b](#prat-{n}) [c](../index.md#part-{n})");
    everywhere(&paragraphs(count, |n| format!("### Part {n}\n\n{}", links(n))))
}

fn images(count: usize) -> Files {
    let images = |n| format!("![a](/art/{n}/map.png) ![b](/art/large.png) ![c](gone{n}.png)");
    let mut files = everywhere(&paragraphs(count, images));
    files.extend((0..count).map(|n| (format!("art/{n}/map.png"), n.to_string())));
    files.push(("art/large.png".into(), "pixels".repeat(100 * count)));
    files
}

fn link_definitions(count: usize) -> Files {
    let uses = paragraphs(count, |n| format!("See [this][d{n}] and [e{n}].[^{n}]"));
    let definitions = |n| format!("[d{n}]: https://example.com/{n}\n\n[^{n}]: A note.");
    everywhere(&(uses + &paragraphs(count, definitions)))
}

/// Each list is for another block of one name, and says in one of several ways which.
fn lists(count: usize) -> Files {
    let nested = |block: Value| json!({"nesting_mode": "list", "block": block});
    let rule =
        nested(json!({"attributes": fields(2, &json!({"type": "string", "optional": true}))}));
    let blocks = fields(count, &nested(json!({"block_types": {"rule": rule}})));
    let list = |n: usize| {
        let lead = match n % 5 {
            0 => format!("### Nested Schema for `f{n}.rule`"),
            1 => format!("The `rule` block of `f{n}` supports:"),
            2 => format!("<a name=\"nested_f{n}_rule\"></a>The `rule` block supports:"),
            3 => "The `rule` block supports:".into(),
            _ => "Common arguments:".into(),
        };
        format!("{lead}\n\n* `f0` - (Optional) One of {n}.\n* `f1` - (Optional) Another.")
    };
    let plain = paragraphs(count, |n| format!("Values {n}:\n\n* one\n* two"));
    let mut files = everywhere(&plain);
    files.push(("new/pail.json".into(), terraform(json!({"block_types": blocks}))));
    let page = format!("## Argument Reference\n\n{}{plain}", paragraphs(count, list));
    files.push(("docs/resources/bucket.md".into(), page));
    files
}

/// A project of the new schemas, beside the old ones.
fn compared(old: &[String], new: &[String]) -> Files {
    let mut files = files([("provdoc.toml", "sources = ['new']\nlanguages = ['go']".into())]);
    for (folder, schemas) in [("old", old), ("new", new)] {
        let named = schemas.iter().enumerate();
        files.extend(named.map(|(n, schema)| (format!("{folder}/s{n}.json"), schema.clone())));
    }
    files
}

fn required_fields(count: usize) -> Files {
    let strings = fields(count, &json!({"type": "string"}));
    let schemas = |is_required: bool| {
        let names = Vec::from_iter(strings.keys().filter(|_| is_required));
        let each = Vec::from_iter(names.iter().map(|name| json!({"required": [name]})));
        let attribute =
            json!({"type": "string", "required": is_required, "optional": !is_required});
        [
            pulumi(json!({"inputProperties": strings, "requiredInputs": names})),
            terraform(json!({"attributes": fields(count, &attribute)})),
            crd(
                json!({"type": "object", "properties": strings, "required": names, "allOf": each}),
                1,
            ),
        ]
    };
    compared(&schemas(false), &schemas(true))
}

fn rules(count: usize) -> Files {
    let schema = |least: usize| {
        let rule = |n: usize| match n % 3 {
            0 => format!("self.f{n} > {least}"),
            1 => format!("self.f0 != {}", least * count + n),
            _ => format!("!has(self.f{n}) || string(self.f{n}).matches('^{n}|{least}')"),
        };
        let rules = Vec::from_iter((0..count).map(|n| json!({"rule": rule(n)})));
        let numbers = fields(count, &json!({"type": "integer"}));
        crd(json!({"type": "object", "properties": numbers, "x-kubernetes-validations": rules}), 1)
    };
    compared(&[schema(6)], &[schema(5)])
}

fn versions(count: usize) -> Files {
    let spec =
        |count| json!({"type": "object", "properties": fields(count, &json!({"type": "string"}))});
    compared(&[crd(spec(2), count)], &[crd(spec(3), count)])
}
