use serde_json::{Value, json};

use super::{BUCKET, attribute, block, output, project, string, with_bucket};
use crate::site::Site;
use crate::support::assert_contains;

fn site(schema: &Value) -> Site {
    let site = Site::build(&project(schema), &["--strict"]);
    site.assert_sound();
    site
}

/// The first block of HCL under a heading of a page's Markdown version.
fn hcl(site: &Site, stem: &str, heading: &str) -> String {
    let text = site.html(&format!("pail/reference/{stem}.md"));
    let (_, rest) = text.split_once(&format!("## {heading}\n\n```hcl\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

#[test]
fn fields_have_terraforms_types_and_marks() {
    let owner = json!({"nesting_mode": "set", "attributes": {"id": string("required")}});
    let site = site(&with_bucket(json!({
        "attributes": {
            "id": string("optional computed"),
            "name": string("required"),
            "key": string("optional sensitive write_only"),
            "tags": attribute(json!(["map", "string"]), "optional computed deprecated"),
            "pair": attribute(json!(["tuple", ["bool", "dynamic"]]), "optional"),
            "grants": attribute(json!(["set", ["object", {"to": ["list", "number"]}]]), "computed"),
            "owners": {"nested_type": owner, "optional": true},
        },
        "block_types": {
            "access": block("list", [0, 1], json!({})),
            "zone": block("set", [2, 3], json!({})),
        },
    })));
    let text = site.text(BUCKET);
    let arguments = "Arguments name string required zone block set, 2 to 3 required \
        key string optionalsensitivewrite-only owners set(object({…})) optionalnested attribute \
        idid string required pair tuple([bool, any]) optional";
    assert_contains(&text, arguments);
    assert_contains(
        &text,
        "access block list, at most 1 optional tags map(string) optionalcomputeddeprecated",
    );
    assert_contains(
        &text,
        "Read-only attributes grants set(object({…})) read-only toto list(number) id string read-only",
    );
    assert!(
        ["owners.id", "grants.to", "pair.1"]
            .iter()
            .all(|id| site.ids(BUCKET).contains(&id.to_string()))
    );
    assert_contains(
        site.html("pail/reference/resource.pail_bucket.md"),
        "- `owners.id` (`string`, required)",
    );
}

#[test]
fn a_description_is_markdown_of_either_kind_and_plain_text_survives() {
    let plain = "Use *.example.com or *.test, projects/*/zones/*, a_b_c or _d and <name>.";
    let text = format!("{plain} See `port` and [the map](https://example.com/map).");
    for kind in ["plain", "markdown"] {
        let field = json!({"type": "string", "description": text, "description_kind": kind});
        let site = site(&with_bucket(json!({"attributes": {"a": field}})));
        assert_contains(&site.text(BUCKET), &format!("{plain} See port and the map."));
        assert_contains(site.html(BUCKET), "<code>port</code>");
        site.assert_links(BUCKET, "https://example.com/map");
    }
}

#[test]
fn the_minimal_block_has_what_is_required_and_no_more() {
    let zone = json!({"attributes": {"n": attribute(json!("number"), "required")}});
    let rule =
        json!(["list", ["object", {"on": "bool", "a b": "string", "note": "string"}, ["note"]]]);
    let site = site(&with_bucket(json!({
        "attributes": {
            "name": string("required"),
            "ids": attribute(json!(["set", "string"]), "required"),
            "rules": attribute(rule, "required"),
            "tier": string("optional"),
        },
        "block_types": {
            "labelled": block("map", [1, 0], json!({})),
            "logs": block("single", [0, 0], zone.clone()),
            "zone": block("set", [2, 0], zone),
        },
    })));
    let wanted = r#"resource "pail_bucket" "example" {
  ids  = ["..."]
  name = "..."
  rules = [{
    "a b" = "..."
    on    = true
  }]

  labelled "key1" {}

  zone {
    n = 1
  }

  zone {
    n = 2
  }
}
"#;
    assert_eq!(hcl(&site, "resource.pail_bucket", "Minimal configuration"), wanted);
}

#[test]
fn a_huge_minimum_is_counted_and_not_written_out() {
    let mut body = json!({});
    for _ in 0..20 {
        body = json!({"block_types": {"b": block("list", [u64::MAX, 0], body)}});
    }
    let text = hcl(&site(&with_bucket(body)), "resource.pail_bucket", "Minimal configuration");
    assert_contains(&text, &format!("# At least {} of these are needed.", u64::MAX));
    assert!(text.len() < 200_000, "{}", text.len());
}

#[test]
fn every_category_has_its_page_and_its_own_syntax() {
    let body = json!({"block": {"attributes": {"name": string("required")}}});
    let one = json!({"pail_bucket": body});
    let site = site(&output(json!({
        "provider": body,
        "resource_schemas": {"pail_bucket": body, "mop_head": {}},
        "data_source_schemas": one, "ephemeral_resource_schemas": one, "action_schemas": one,
        "list_resource_schemas": one, "state_store_schemas": one,
        "resource_identity_schemas": {"pail_bucket": {"attributes": {"name": string("required_for_import")}}},
        "functions": {"join": {
            "summary": "Joins", "return_type": ["object", {"path": "string"}],
            "parameters": [{"name": "to", "type": "string"}, {"name": "at", "type": "number", "is_nullable": true}],
            "variadic_parameter": {"name": "more", "type": "bool"},
        }},
    })));
    for (stem, wanted) in [
        ("provider.pail", r#"provider "pail" { name = "..." }"#),
        ("resource.mop_head", r#"resource "mop_head" "example" { provider = pail }"#),
        ("data.pail_bucket", r#"data "pail_bucket" "example" { name = "..." }"#),
        ("ephemeral.pail_bucket", r#"ephemeral "pail_bucket" "example" { name = "..." }"#),
        ("action.pail_bucket", r#"action "pail_bucket" "example" { config { name = "..." } }"#),
        (
            "list.pail_bucket",
            r#"list "pail_bucket" "example" { provider = pail config { name = "..." } }"#,
        ),
        (
            "identity.pail_bucket",
            r#"import { to = pail_bucket.example identity = { name = "..." } }"#,
        ),
        (
            "state_store.pail_bucket",
            r#"terraform { state_store "pail_bucket" { provider "pail" {} name = "..." } }"#,
        ),
        ("function.join", "provider::pail::join(to string, at number, more ...bool) object({…})"),
        ("function.join", r#"value = provider::pail::join("...", 1)"#),
        (
            "function.join",
            "Parameters to string required at number requirednullable more bool variadic",
        ),
    ] {
        let page = format!("pail/reference/{stem}.html");
        assert_contains(&site.text(&page), wanted);
        site.assert_links("pail/reference/index.html", &page);
        assert_contains(site.html("pail/llms.txt"), &format!("(reference/{stem}.md)"));
    }
    site.assert_links(BUCKET, "pail/reference/identity.pail_bucket.html");
    assert!(site.pages().all(|page| !site.text(page).contains("Pulumi")));
}

/// Blocks that hold copies of themselves, as a firewall's statements do.
fn statement(depth: u32) -> Value {
    let leaf: serde_json::Map<_, _> =
        (0..8).map(|n| (format!("f{n}"), string("optional"))).collect();
    let mut blocks = json!({"test": block("list", [0, 1], json!({"attributes": leaf}))});
    for name in ["and", "not", "or"].into_iter().filter(|_| depth > 0) {
        blocks[name] = block("list", [0, 1], statement(depth - 1));
    }
    json!({"block_types": blocks})
}

#[test]
fn a_repeated_block_is_shown_once_nearest_the_top_and_every_path_leads_there() {
    let body = statement(6);
    let site = site(&with_bucket(body.clone()));
    let (html, ids) = (site.html(BUCKET), site.ids(BUCKET));
    assert!(html.len() < 40_000, "{}", html.len());
    assert_eq!(ids.iter().filter(|id| id.ends_with("f7")).collect::<Vec<_>>(), ["test.f7"]);

    // As a reader would: down the tree, and along each "the same as".
    let shown_at = |path: &str| {
        let (_, rest) =
            html.split_once(&format!(r#" id="{path}""#)).unwrap_or_else(|| panic!("{path}"));
        let own = rest.split(r#"<div class="property""#).next().unwrap();
        let link =
            own.split_once("The same as under").and_then(|(_, it)| it.split(['#', '"']).nth(2));
        link.unwrap_or(path).to_owned()
    };
    let (mut waiting, mut reached) = (vec![(String::new(), &body)], 0);
    while let Some((at, body)) = waiting.pop() {
        for (name, field) in
            ["attributes", "block_types"].iter().filter_map(|key| body[key].as_object()).flatten()
        {
            waiting.push((shown_at(&format!("{at}{name}")) + ".", &field["block"]));
            reached += 1;
        }
    }
    assert_eq!(reached, 1093 * 10 - 1);
}
