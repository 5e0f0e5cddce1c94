//! Where each part of an author's page is shown.

use serde_json::{Value, json};

use super::{BUCKET, attribute, block, output, string, strings, with_bucket, with_docs};
use crate::site::Site;
use crate::support::assert_contains;

const MARKDOWN: &str = "pail/reference/resource.pail_bucket.md";

fn ferry() -> Value {
    let sailing = block("list", [0, 0], json!({"block_types": {"fare": strings("cents coin")}}));
    let lane = json!(["list", ["object", {"width": "number", "label": "string", "id": "string"}]]);
    let mut depth = string("optional");
    depth["description"] = "Metres of water. Irreversible.".into();
    with_bucket(json!({
        "attributes": {
            "depth": depth, "min": string("optional"), "max": string("optional"),
            "id": string("computed"), "lane": attribute(lane, "optional"),
        },
        "block_types": {
            "day": sailing, "night": sailing,
            "fog_horn": strings("state"), "mast_light": strings("state"),
        },
    }))
}

fn site_of(schema: &Value, page: &str) -> Site {
    let project = with_docs(schema);
    project.write("docs/resources/bucket.md", page);
    let site = Site::build(&project, &["--strict"]);
    site.assert_sound();
    site
}

fn site(arguments: &str) -> Site {
    site_of(&ferry(), &format!("# pail_bucket\n\n## Argument Reference\n\n{arguments}"))
}

/// What the Markdown version says of a field after its path, in one line.
#[track_caller]
fn field(site: &Site, path: &str) -> String {
    let (_, rest) = site.html(MARKDOWN).split_once(&format!("\n- `{path}` ")).unwrap();
    let mut lines = rest.lines();
    let mut words = Vec::from_iter(lines.next());
    words.extend(lines.take_while(|line| line.is_empty() || line.starts_with(' ')));
    words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn blocks_of_one_name_keep_their_own_descriptions() {
    let by_path = "The `night.fare` block supports:\n\n* `cents` - Dear.\n\n\
        The `day.fare` block supports:\n\n* `cents` - Cheap.";
    let by_order = "The `night` block supports:\n\n* `fare` - Late.\n\n### fare\n\n* `cents` - Dear.\n\n\
        The `day` block supports:\n\n* `fare` - Early.\n\n### fare\n\n* `cents` - Cheap.";
    let by_anchor = "<a name=\"nested_night_fare\"></a>The `fare` block supports:\n\n* `cents` - Dear.\n\n\
        <a name=\"nested_day_fare\"></a>The `fare` block supports:\n\n* `cents` - Cheap.";
    for page in [by_path, by_order, by_anchor] {
        let site = site(page);
        assert_eq!(field(&site, "day.fare.cents"), "(`string`, optional): Cheap.");
        assert_eq!(field(&site, "night.fare.cents"), "(`string`, optional): Dear.");
        assert!(!site.text(BUCKET).contains("supports"));
    }
}

#[test]
fn one_list_serves_several_blocks_and_one_entry_several_names() {
    let site = site(
        "* `min`, `max` - The bounds.\n\n\
         The `fog_horn` and `mast_light` blocks support:\n\n* `state` - On or off.",
    );
    for path in ["min", "max"] {
        assert_eq!(field(&site, path), "(`string`, optional): The bounds.");
    }
    for path in ["fog_horn.state", "mast_light.state"] {
        assert_eq!(field(&site, path), "(`string`, optional): On or off.");
    }
}

#[test]
fn a_common_list_describes_the_blocks_that_share_its_names() {
    let schema = with_bucket(json!({
        "attributes": {"path": string("optional")},
        "block_types": {"aws": strings("key size region"), "azure": strings("key size")},
    }));
    let page = "## Argument Reference\n\n### Common to all clouds\n\n\
        * `path` - Where.\n* `key` - Which.\n* `size` - Bits.\n\n### AWS\n\n* `region` - Near.";
    let site = site_of(&schema, page);
    for path in ["aws.key", "azure.key"] {
        assert_eq!(
            field(&site, path),
            "(`string`, optional) - Listed under: Common to all clouds Which."
        );
    }
    assert_contains(&field(&site, "path"), "Where.");
    assert_eq!(field(&site, "aws.region"), "(`string`, optional): Near.");
    assert_contains(site.html(MARKDOWN), "### Common to all clouds\n\n`aws`, `azure`\n");
}

#[test]
fn a_heading_names_a_block_in_plain_words() {
    let site = site(
        "### Fog Horn Configuration\n\n* `state` - Sounds.\n\n### Mast Light\n\n* `state` - Shines.\n\n\
         ## Attribute Reference\n\n* `id` - The gate.\n\nEach lane also exports:\n\n* `id` - The letter.",
    );
    assert_eq!(field(&site, "fog_horn.state"), "(`string`, optional): Sounds.");
    assert_eq!(field(&site, "mast_light.state"), "(`string`, optional): Shines.");
    assert_eq!(field(&site, "id"), "(`string`, read-only): The gate.");
    assert_eq!(field(&site, "lane.id"), "(`string`): The letter.");
}

#[test]
fn a_blocks_list_may_be_in_parts_or_follow_its_entry_without_indentation() {
    let site = site(
        "* `fog_horn` - Loud.\n* `state` - Sounds.\n* `min` - See below.\n\nMind the tide.\n\n* `min` - Least.\n\n\
         ### `day.fare`\n\n#### Arguments\n\n* `cents` - Cheap.\n\n#### Attributes\n\n* `coin` - Copper.\n\n\
         The `light` block supports:\n\n* `state` - Shines.",
    );
    assert_eq!(field(&site, "fog_horn.state"), "(`string`, optional): Sounds.");
    assert_contains(&field(&site, "min"), "Least.");
    assert_eq!(field(&site, "day.fare.coin"), "(`string`, optional): Copper.");
    assert_eq!(field(&site, "mast_light.state"), "(`string`, optional): Shines.");
}

#[test]
fn a_list_that_could_be_either_blocks_stays_under_its_heading() {
    let site = site("* `min` - Least.\n\n### Signals\n\n* `state` - (Optional) On or off.");
    assert_eq!(field(&site, "fog_horn.state"), "(`string`, optional)");
    assert_contains(&site.text(BUCKET), "Signalsstate - (Optional) On or off.");
}

#[test]
fn what_follows_an_entry_stays_with_it() {
    let site = site(
        "* `min` - Least.\n\n~> **Note:** It grounds.\n\n| Tide |\n|---|\n| Low |\n\n* `max` - Most.",
    );
    assert_eq!(
        field(&site, "min"),
        "(`string`, optional): Least. > [!WARNING] > **Note:** It grounds. | Tide | |---| | Low |"
    );
    assert_eq!(field(&site, "max"), "(`string`, optional): Most.");
}

#[test]
fn a_heading_over_some_entries_is_kept_with_them() {
    let site = site("* `min` - Least.\n\n### Enterprise plan only\n\n* `max` - Most.");
    assert_eq!(
        field(&site, "max"),
        "(`string`, optional) - Listed under: Enterprise plan only Most."
    );
    assert_eq!(field(&site, "min"), "(`string`, optional): Least.");
    assert!(site.ids(BUCKET).contains(&"enterprise-plan-only".to_owned()));
}

#[test]
fn a_field_has_one_description() {
    let depth = |entry| field(&site(entry), "depth");
    assert_eq!(depth("* `depth` - How deep."), "(`string`, optional): How deep.");
    assert_eq!(depth("* `depth` - Metres."), "(`string`, optional): Metres.");
    assert_eq!(
        depth("* `depth` - Deep.\n## Attributes\n* `depth` - Deep"),
        "(`string`, optional): Deep."
    );
    assert_eq!(
        depth("* `depth` - Metres of water.\n## Attributes\n* `depth` - At noon."),
        "(`string`, optional): Metres of water. Irreversible. At noon."
    );
    for entry in ["* `depth` - Metres of water.", "* `depth` - (Optional)", "* `min` - Least."] {
        assert_eq!(depth(entry), "(`string`, optional): Metres of water. Irreversible.");
    }
}

#[test]
fn what_the_schema_cannot_say_becomes_a_mark() {
    let site = site(
        "* `min` - (Optional, Forces new resource) Least.\n* `max` - (Optional, unless tidal) Most.\n\n\
         ### lane\n\n* `width` - (Required) Across.\n* `label` - (Optional) Paint.",
    );
    assert_eq!(field(&site, "min"), "(`string`, optional, forces replacement): Least.");
    assert_eq!(field(&site, "max"), "(`string`, optional) (Optional, unless tidal) Most.");
    assert_eq!(field(&site, "lane.width"), "(`number`, required): Across.");
    assert_eq!(field(&site, "lane.label"), "(`string`, optional): Paint.");
}

#[test]
fn an_implicit_id_and_a_block_of_results_are_read_only_unless_listed_as_arguments() {
    let body = json!({
        "attributes": {"id": string("optional computed")},
        "block_types": {"boats": block("list", [0, 0], json!({"attributes": {"hull": string("computed")}}))},
    });
    let schema =
        json!({"data_source_schemas": {"pail_a": {"block": body}, "pail_b": {"block": body}}});
    let project = with_docs(&output(schema));
    project.write("docs/data-sources/b.md", "## Arguments\n\n* `id` - Which.\n* `boats` - Those.");
    let site = Site::build(&project, &["--strict"]);
    let unlisted = site.html("pail/reference/data.pail_a.md");
    assert_contains(unlisted, "- `id` (`string`, read-only)\n");
    assert_contains(unlisted, "- `boats` (`block list`, read-only)\n");
    let listed = site.html("pail/reference/data.pail_b.md");
    assert_contains(listed, "- `id` (`string`, optional, computed): Which.\n");
    assert_contains(listed, "- `boats` (`block list`, optional): Those.\n");
}

#[test]
fn a_page_about_several_resources_serves_each() {
    let crew = json!({"block": {"attributes": {"boat": string("required")}}});
    let project = with_docs(&output(
        json!({"resource_schemas": {"pail_crew_all": crew, "pail_crew_one": crew}}),
    ));
    let page = "# Crew\n\nNever use both.\n\n## pail_crew_all\n\nAll.\n\n## pail_crew_one\n\nOne.\n\n\
        ## Argument Reference\n\n* `boat` - (Required) The hull.";
    project.write("docs/resources/crew.md", page);
    let site = Site::build(&project, &["--strict"]);
    for name in ["all", "one"] {
        let text = site.text(&format!("pail/reference/resource.pail_crew_{name}.html"));
        assert_contains(&text, "Never use both.");
        assert_contains(&text, "boat string required The hull.");
    }
}

#[test]
fn the_registrys_links_lead_to_this_site_with_their_anchors() {
    let project = with_docs(&ferry());
    let page = "# pail_bucket\n\n![Quay](../quay.svg) [Move](../guides/up.md#moving)[^1]\n\
        [Rope](/docs/providers/pail/guides/up.html#rope) [State](/docs/state/index.html)\n\n## Schema\n\n\
        <a id=\"nestedblock--fog_horn\"></a>\n### Nested Schema for `fog_horn`\n\nOptional:\n\n\
        - `state` (String) Sounds.\n\n## Import\n\nBy name.\n\n[^1]: Untie it.";
    let registry = "https://registry.terraform.io/providers/acme/pail";
    let links = [
        ("/docs/providers/pail/r/bucket.html#import".to_owned(), "#import"),
        ("/docs/resources/bucket#nestedblock--fog_horn".to_owned(), "#fog_horn"),
        ("../resources/bucket.md#nestedblock--day--fare".to_owned(), "#day.fare"),
        (format!("{registry}/latest/docs/resources/bucket#depth-1"), "#depth"),
    ];
    let pinned = format!("{registry}/1.0.0/docs/resources/bucket");
    let guide: String = links.iter().map(|(link, _)| format!("[a]({link}) ")).collect();
    project
        .write("docs/resources/bucket.md", page)
        .write("docs/quay.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
        .write("docs/guides/up.md", format!("## Moving\n\n* `rope` - {guide}[b]({pinned})"));
    let site = Site::build(&project, &["--strict"]);
    site.assert_sound();
    for (_, anchor) in links {
        site.assert_links("pail/guides/up.html", &format!("{BUCKET}{anchor}"));
    }
    site.assert_links("pail/guides/up.html", &pinned);
    site.assert_links(BUCKET, "pail/guides/up.html#moving");
    site.assert_links(BUCKET, "pail/guides/up.html#rope");
    site.assert_links(BUCKET, "https://www.terraform.io/docs/state/index.html");
    site.assert_links(BUCKET, "pail/guides/_images/quay.svg");
    assert_contains(site.html(MARKDOWN), "[^1]: Untie it.");
}

#[test]
fn a_functions_signature_is_shown_once() {
    let function =
        json!({"return_type": "string", "parameters": [{"name": "path", "type": "string"}]});
    let project = with_docs(&output(json!({"functions": {"parse": function}})));
    let page = "# function: parse\n\n## Signature\n\n```text\nparse(path string) string\n```\n\n\
        ## Arguments\n\n1. `path` (String) What to read.";
    project.write("docs/functions/parse.md", page);
    let site = Site::build(&project, &["--strict"]);
    let markdown = site.html("pail/reference/function.parse.md");
    assert_eq!(markdown.matches("## Signature").count(), 1, "{markdown}");
    assert_contains(markdown, "- `path` (`string`, required): What to read.\n");
}

#[test]
fn a_list_block_says_which_file_it_belongs_in() {
    let project = super::project(&output(json!({"list_resource_schemas": {"pail_bucket": {}}})));
    let text = Site::build(&project, &[]).text("pail/reference/list.pail_bucket.html");
    assert_contains(&text, "belongs in a .tfquery.hcl file");
}

#[test]
fn each_of_very_many_lists_for_blocks_of_one_name_finds_its_block_or_stays() {
    const COUNT: usize = 600;
    let outer = block("list", [0, 0], json!({"block_types": {"fare": strings("cents")}}));
    let blocks: serde_json::Map<_, _> =
        (0..COUNT).map(|n| (format!("b{n}"), outer.clone())).collect();
    let mut page = "## Argument Reference\n\n".to_owned();
    for n in 0..COUNT {
        page += &match n % 4 {
            0 => format!("The `b{n}.fare` block supports:"),
            1 => format!("The `fare` block of `b{n}` supports:"),
            2 => format!("<a name=\"nested_b{n}_fare\"></a>The `fare` block supports:"),
            _ => format!("The `b{n}` block supports:\n\n* `fare` - Due.\n\n### fare"),
        };
        page += &format!("\n\n* `cents` - Costs {n}.\n\n");
    }
    page += "The `fare` block supports:\n\n* `cents` - Of no known block.";
    let site = site_of(&with_bucket(json!({"block_types": blocks})), &page);
    for n in 0..COUNT {
        let said = field(&site, &format!("b{n}.fare.cents"));
        assert_eq!(said, format!("(`string`, optional): Costs {n}."));
    }
    assert_contains(&site.text(BUCKET), "Of no known block.");
}
