//! Which pages a site has, what they say and where they lead.

use serde_json::{Map, Value, json};

use crate::site::Site;
use crate::support::{Project, assert_contains};

const KOTLIN: &str = "farm/kotlin/com.pulumi.farm.barn.kotlin";

pub fn farm() -> Value {
    let feed = json!({"type": "array", "items": {"$ref": "#/types/farm:barn:Feed"}, "description": "What is stored."});
    json!({
        "name": "farm", "version": "1.0.0", "license": "MIT",
        "language": {"go": {"importBasePath": "go.example.org/farm/sdk/go/farm"}, "nodejs": {}},
        "config": {"variables": {"token": {"type": "string", "secret": true, "defaultInfo": {"environment": ["FARM_TOKEN"]}}}},
        "resources": {"farm:barn:Silo": {
            "description": "A silo. See {{% ref #/functions/farm:barn:getSilo %}}.",
            "inputProperties": {
                "height": {"type": "number", "description": "In metres.", "willReplaceOnChanges": true},
                "feeds": feed,
                "lid": {"type": "boolean", "default": false, "deprecationMessage": "Lids are fixed."}
            },
            "requiredInputs": ["height", "feeds"],
            "properties": {"feeds": feed}
        }},
        "functions": {"farm:barn:getSilo": {
            "description": "Finds a silo.",
            "inputs": {"properties": {"name": {"type": "string"}}},
            "outputs": {"properties": {"feeds": feed}}
        }},
        "types": {
            "farm:barn:Feed": {"type": "object", "required": ["grain"], "properties": {
                "grain": {"$ref": "#/types/farm:barn:Grain", "description": "The kind of grain."}
            }},
            "farm:barn:Grain": {"type": "string", "enum": [{"value": "oats", "description": "For horses."}, {"value": "rye"}]}
        }
    })
}

fn farm_site(flags: &[&str]) -> Site {
    Site::build(&Project::with_schema(&farm()), flags)
}

#[test]
fn the_example_schemas_build_a_sound_site_without_warnings() {
    let schemas = concat!(env!("CARGO_MANIFEST_DIR"), "/schemas");
    Site::build(&Project::new(), &[schemas, "--strict"]).assert_sound();
}

#[test]
fn each_page_level_has_its_pages_and_the_same_anchors() {
    let builder = format!("{KOTLIN}/-silo-args-builder");
    let optional = [
        "farm/go/barn/SiloOutput.Feeds.html",
        &format!("{builder}/height.html"),
        &format!("{builder}/height~output.html"),
    ];
    for (level, expected) in
        [("type", [false; 3]), ("member", [true, true, false]), ("overload", [true; 3])]
    {
        let site = farm_site(&["--pages", level]);
        site.assert_sound();
        assert_eq!(optional.map(|page| site.has(page)), expected, "{level}");
        assert!(site.ids("farm/go/barn/SiloOutput.html").contains(&"SiloOutput.Feeds".into()));
        assert!(site.ids(&format!("{builder}/index.html")).contains(&"height~output".into()));
        assert_contains(&site.text(&format!("{builder}/index.html")), "In metres.");
    }
}

#[test]
fn a_go_package_page_holds_its_declarations_and_links_within_itself() {
    let site = farm_site(&[]);
    let page = "farm/go/barn/index.html";
    assert_contains(&site.text(page), "go.example.org/farm/sdk/go/farm/barn");
    assert_contains(
        &site.text(page),
        "// In metres. Height pulumi.Float64Input // Deprecated: Lids are fixed. Lid pulumi.BoolPtrInput",
    );
    for anchor in [
        "pkg-index",
        "pkg-constants",
        "Silo",
        "NewSilo",
        "SiloArgs.Height",
        "SiloOutput.Feeds",
        "GrainOats",
    ] {
        assert!(site.ids(page).contains(&anchor.into()), "{anchor}");
    }
    site.assert_links(page, "farm/go/barn/index.html#FeedArrayInput");
    site.assert_links("farm/go/barn/SiloArgs.html", "farm/go/barn/FeedArrayInput.html");
    site.assert_links("farm/go/index.html", "farm/go/barn/index.html");
    assert_contains(&site.text("farm/go/barn/Grain.html"), "GrainOats");
    assert_contains(&site.text("farm/go/barn/summary.html"), "LookupSiloFinds a silo.");
}

#[test]
fn an_overloads_page_has_its_parameter_and_a_call() {
    let site = farm_site(&[]);
    let text = site.text(&format!("{KOTLIN}/-silo-args-builder/height~output.html"));
    assert_contains(&text, "suspend fun height(value: Output<Double>) valueIn metres.Usage");
    assert!(!text.contains("Double?"), "{text}");
    assert_contains(
        site.html("farm/kotlin/package-list"),
        "\u{1f}com.pulumi.farm.barn.kotlin/-silo-args/height.html\n",
    );
}

#[test]
fn the_reference_view_shows_what_the_schema_knows() {
    let site = farm_site(&[]);
    let silo = site.text("farm/reference/barn/resource.Silo.html");
    for wanted in [
        "feeds list<Feed> required",
        "height number requiredforces replacement",
        "Deprecated. Lids are fixed.",
        "Defaultfalse",
    ] {
        assert_contains(&silo, wanted);
    }
    assert_contains(&silo, "type: farm:barn:Silo properties: height: 0 feeds: - grain: oats");
    let overview = site.text("farm/reference/index.html");
    for wanted in [
        "pulumi package add <folder>/pulumi-resource-farm",
        "go get go.example.org/farm",
        "token string secret",
        "FARM_TOKEN",
    ] {
        assert_contains(&overview, wanted);
    }
    site.assert_links(
        "farm/reference/barn/type.Feed.html",
        "farm/reference/barn/resource.Silo.html#input-feeds",
    );
    site.assert_links(
        "farm/reference/barn/type.Feed.html",
        "farm/reference/barn/function.getSilo.html#output-feeds",
    );
}

#[test]
fn a_property_is_one_click_from_itself_in_the_other_views() {
    let site = farm_site(&["--lang", "go,kotlin"]);
    let reference = "farm/reference/barn/resource.Silo.html";
    let kotlin = format!("{KOTLIN}/-silo-args/height.html");
    site.assert_links(reference, "farm/go/barn/SiloArgs.html#SiloArgs.Height");
    site.assert_links(reference, &format!("{KOTLIN}/-silo-args/index.html#height"));
    site.assert_links(&kotlin, &format!("{reference}#input-height"));
    site.assert_links(&kotlin, "farm/go/barn/SiloArgs.html#SiloArgs.Height");
}

#[test]
fn a_mention_has_the_name_of_the_readers_language() {
    let site = farm_site(&[]);
    assert_contains(&site.text("farm/reference/barn/resource.Silo.html"), "See getSilo.");
    assert_contains(&site.text("farm/go/barn/Silo.html"), "See LookupSilo.");
    site.assert_links("farm/go/barn/Silo.html", "farm/go/barn/LookupSilo.html");
}

fn mill() -> Value {
    json!({"name": "mill", "resources": {"mill:index:Mill": {"inputProperties": {
        "feed": {"$ref": "/farm/v1.0.0/schema.json#/types/farm:barn:Feed"}
    }}}})
}

#[test]
fn packages_of_one_site_link_to_each_other_both_ways() {
    let project = Project::with_schema(&farm());
    let site = Site::build(project.write_json("schemas/mill.json", &mill()), &[]);
    site.assert_sound();
    site.assert_links("mill/reference/resource.Mill.html", "farm/reference/barn/type.Feed.html");
    site.assert_links(
        "farm/reference/barn/type.Feed.html",
        "mill/reference/resource.Mill.html#input-feed",
    );
    assert!(
        site.links("mill/go/MillArgs.html")
            .iter()
            .any(|link| link.starts_with("farm/go/barn/Feed"))
    );
}

#[test]
fn an_import_gets_no_pages_and_is_linked_where_it_is_published() {
    let project = Project::with_schema(&mill());
    project.write_json("farm.json", &farm());
    let site = Site::build(&project, &["--import", "farm.json"]);
    site.assert_sound();
    assert!(!site.has("farm/index.html"));
    site.assert_links(
        "mill/go/MillArgs.html",
        "https://pkg.go.dev/go.example.org/farm/sdk/go/farm/barn#FeedInput",
    );

    project.write(
        "provdoc.toml",
        "imports = ['farm.json']\n[packages.farm]\nsite = 'https://example.com/docs/'",
    );
    let site = Site::build(&project, &[]);
    site.assert_links(
        "mill/reference/resource.Mill.html",
        "https://example.com/docs/farm/reference/barn/type.Feed.html",
    );
    site.assert_links(
        "mill/go/MillArgs.html",
        "https://example.com/docs/farm/go/barn/FeedInput.html",
    );
}

#[test]
fn a_filtered_module_is_in_no_view() {
    let project = Project::with_schema(&farm());
    let site = Site::build(
        project.write("provdoc.toml", "[packages.farm]\nexclude-modules = ['b*']"),
        &[],
    );
    site.assert_sound();
    assert!(site.has("farm/reference/resource.Provider.html"));
    assert_eq!(
        site.0
            .iter()
            .find(|(path, text)| path.starts_with(['f', '_']) && text.contains("Silo"))
            .map(|(path, _)| path),
        None
    );
}

#[test]
fn no_name_collides_with_another_or_with_provdocs_own_files() {
    let long = "Long".repeat(250);
    let modules = ["index", "Barn", "barn", "con", "..", "index.html", "symbols.js", "a b", &long];
    let names = ["Index", "Summary", "Vpc", "VPC", "Aux", &long];
    let properties = json!({"index": {"type": "string"}, "_": {"type": "string"}, "section-properties": {"type": "string"}, "a#b?": {"type": "string"}});
    let resource = |(module, name)| {
        (
            format!("_assets:{module}:{name}"),
            json!({"inputProperties": properties, "properties": properties}),
        )
    };
    let pairs = modules
        .map(|module| (module, "Thing"))
        .into_iter()
        .chain(names.map(|name| ("index", name)));
    let resources: Map<_, _> = pairs.map(resource).collect();
    let site = Site::build(
        &Project::with_schema(&json!({"name": "_assets", "resources": resources})),
        &[],
    );
    site.assert_sound();
    assert_eq!(
        site.pages()
            .filter(|page| page.contains("/reference/") && page.contains("/resource"))
            .count(),
        resources.len() + 1
    );
}

#[test]
fn huge_lists_and_descriptions_are_split_and_nothing_is_cut() {
    let words = "A sentence that takes up room. ".repeat(60);
    let property = |n| {
        (format!("field{n}"), json!({"type": "string", "description": format!("{words}Mark{n}.")}))
    };
    let description: String = (0..1300).map(|n| format!("{words}Paragraph{n}.\n\n")).collect();
    let resource = json!({"description": description, "inputProperties": (0..1300).map(property).collect::<Map<_, _>>()});
    let schema = json!({"name": "big", "resources": {"big:index:Thing": resource}});
    let site = Site::build(&Project::with_schema(&schema), &["--pages", "type"]);
    site.assert_sound();
    for (stem, mark) in [
        ("big/reference/resource.Thing", "Mark"),
        ("big/reference/resource.Thing", "Paragraph"),
        ("big/go/ThingArgs", "Mark"),
        ("big/kotlin/com.pulumi.big.kotlin/-thing-args/index", "Mark"),
        ("big/kotlin/com.pulumi.big.kotlin/-thing-args/index", "Paragraph"),
    ] {
        let parts: Vec<_> = site
            .pages()
            .filter(|page| page.strip_prefix(stem).is_some_and(|rest| rest.starts_with(['.', '~'])))
            .collect();
        assert!(parts.len() > 1, "{stem}");
        assert_eq!(
            parts
                .iter()
                .map(|part| site.html(part).matches(&format!(" {mark}")).count()
                    - site.html(part).matches(" Markdown").count())
                .sum::<usize>(),
            1300,
            "{stem}"
        );
    }
    assert_contains(site.html("big/go/index.html"), "data-forwards");
    site.assert_links("big/go/index.html", "big/go/ThingArgs.html");
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    assert!(farm_site(&["-j", "1"]).0 == farm_site(&["-j", "4"]).0);
}

#[test]
fn a_base_url_adds_canonical_links_and_a_sitemap() {
    assert!(!farm_site(&[]).has("sitemap.xml"));
    let site = farm_site(&["--base-url", "https://example.com/docs"]);
    site.assert_links("farm/go/index.html", "https://example.com/docs/farm/go/index.html");
    assert_eq!(
        site.html("sitemap.xml").matches("<loc>https://example.com/docs/").count(),
        site.pages().count() - 2
    );
}

#[test]
fn machines_get_markdown_unless_it_is_switched_off() {
    let project = Project::with_schema(&farm());
    let site = Site::build(&project, &[]);
    assert_contains(site.html("llms.txt"), "(farm/llms.txt)");
    assert_contains(
        site.html("farm/llms.txt"),
        "- [barn.getSilo](reference/barn/function.getSilo.md): Finds a silo.",
    );
    site.assert_links(
        "farm/reference/barn/resource.Silo.html",
        "farm/reference/barn/resource.Silo.md",
    );
    let markdown = site.html("farm/reference/barn/resource.Silo.md");
    for wanted in [
        "- `height` (`number`, required, forces replacement): In metres.",
        "### Feed",
        "(`\"oats\"`): For horses.",
    ] {
        assert_contains(markdown, wanted);
    }
    assert!(!markdown.contains("{{%"), "{markdown}");

    let site = Site::build(project.write("provdoc.toml", "markdown = false"), &[]);
    site.assert_sound();
    assert_eq!(
        site.0.keys().find(|path| path.ends_with(".md") || path.ends_with("llms.txt")),
        None
    );
}

#[test]
fn a_member_pages_frame_is_small() {
    let site = farm_site(&[]);
    for page in [
        "farm/go/barn/SiloOutput.Feeds.html",
        &format!("{KOTLIN}/-silo-args-builder/feeds~vararg-builder.html"),
    ] {
        let frame = site.html(page).find("<section").unwrap();
        assert!(frame <= 1500, "{page}: {frame}");
    }
}

#[test]
fn a_crd_shows_the_fields_of_its_maps_and_names_kubernetes_types() {
    let tier = json!({"type": "object", "properties": {"weight": {"type": "integer", "description": "In grams."}}});
    let spec = json!({"type": "object", "properties": {"tiers": {"type": "object", "additionalProperties": tier}}});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
    let crd = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "spec": {
            "group": "food.example.com", "scope": "Namespaced", "names": {"kind": "Hamper", "plural": "hampers"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}]
        }
    });
    let project = Project::with_schema(&crd);
    let pod = json!({"$ref": "/kubernetes/v4.0.0/schema.json#/types/kubernetes:core/v1:Pod"});
    project.write_json(
        "schemas/chart.json",
        &json!({"name": "chart", "resources": {"chart:index:Chart": {"properties": {"pod": pod}}}}),
    );
    assert_contains(&project.ok(&["build", "--lang", "kotlin"]).stderr, "missing-package");
    let site = Site::build(&project, &["--lang", "kotlin"]);
    site.assert_sound();
    let page = |end: &str| site.text(site.pages().find(|page| page.ends_with(end)).unwrap());
    assert_contains(&page("/resource.Hamper.html"), "weight integer In grams.");
    assert_contains(
        &page("/resource.Hamper.html"),
        "apiVersion: food.example.com/v1 kind: Hamper metadata: name: example",
    );
    assert_contains(
        &page("/-hamper-args/metadata.html"),
        "val metadata: Output<ObjectMetaArgs>? = null",
    );
}

#[test]
fn only_the_bridges_own_formula_is_left_off_a_functions_page() {
    let mut schema = farm();
    let function = &mut schema["functions"]["farm:barn:getSilo"];
    function["inputs"]["description"] = "A collection of arguments for invoking getSilo.\n".into();
    function["outputs"]["description"] = "A collection of feeds, oldest first.".into();
    let site = Site::build(&Project::with_schema(&schema), &["--lang", "none"]);
    let text = site.text("farm/reference/barn/function.getSilo.html");
    assert_contains(&text, "A collection of feeds, oldest first.");
    assert!(!text.contains("for invoking"), "{text}");
}

#[test]
fn code_in_a_first_sentence_is_still_code_in_a_table() {
    let mut schema = farm();
    schema["resources"]["farm:barn:Silo"]["description"] =
        "Holds  `<grain>` from *the* [field](https://example.com). It is `tall`.".into();
    let site = Site::build(&Project::with_schema(&schema), &["--lang", "go"]);
    for page in ["farm/reference/barn/index.html", "farm/go/barn/summary.html"] {
        assert_contains(site.html(page), "<dd>Holds <code>&lt;grain&gt;</code> from the field.");
        assert!(!site.html(page).contains("tall"));
    }
}
