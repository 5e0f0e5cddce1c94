//! Every finished Markdown file is inert, whatever the schema's names and descriptions hold.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use serde_json::{Map, Value, json};

use crate::site::Site;
use crate::support::{Project, assert_contains};

/// Parted by `¦`.
const FRAGMENTS: &str = "a¦a¦ ¦\n¦\n¦\n\n¦\r¦\t¦    ¦\u{1b}¦`¦``¦\\¦|¦[¦]¦(¦)¦!¦<¦*¦&#10;¦# ¦- ¦1. ¦> ¦~~~¦\n```\n¦\
    \n-|-\n¦\n|-|\n¦\n:-\n¦\n===\n¦\n---\n¦a\n-|-\n¦<img src=x onerror=y>¦`x|<img src=x>`¦`<b>`¦<!--¦<br>¦\
    <break>¦<javascript:x>¦[l](javascript:x)¦`x|[l](javascript:x)`¦](javascript:x)¦![i](https://example.com/i)¦\
    [r]¦\n\n[r]: javascript:x\n¦[l](https://example.com/)¦{{% ref #/resources/p:index:Plain %}}¦{{% ref a`|<b> %}}";

const RESOURCES: usize = 24;
const TEXTS_PER_RESOURCE: usize = 12;

fn text() -> impl Strategy<Value = String> {
    let fragments: Vec<_> = FRAGMENTS.split('¦').collect();
    prop::collection::vec(select(fragments), 0..10).prop_map(|fragments| fragments.concat())
}

/// A schema with the texts as its names, values and descriptions.
fn schema(texts: &[String]) -> Value {
    let (mut resources, mut types) = (Map::new(), Map::new());
    resources.insert("p:index:Plain".into(), json!({}));
    for (n, t) in texts.chunks(TEXTS_PER_RESOURCE).enumerate() {
        let union = json!([{"type": "string"}, {"$ref": format!("#/types/p:index:E{n}")}]);
        let inputs = json!({
            "u": {"oneOf": union, "description": t[0], "deprecationMessage": t[1]},
            &t[2]: {"type": "string", "default": t[3], "description": t[4], "defaultInfo": {"environment": [t[5]]}},
        });
        let resource = json!({
            "description": t[6], "deprecationMessage": t[7], "inputProperties": inputs,
            "properties": {"last": {"type": "string"}}, "required": ["last"],
        });
        resources.insert(format!("p:{}:R{n}{}", t[8].replace(':', ""), t[9]), resource);
        let values = json!([{"value": t[10], "description": t[11]}]);
        types.insert(format!("p:index:E{n}"), json!({"type": "string", "enum": values}));
    }
    json!({
        "name": "p", "version": "1.0.0", "displayName": texts[0], "description": texts[1],
        "resources": resources, "types": types,
    })
}

/// The events of a document, after checking them as renderers with and without tables read it.
#[track_caller]
fn inert_events(markdown: &str) -> Vec<Event<'_>> {
    let [with_tables, without] = [Options::ENABLE_TABLES | Options::ENABLE_GFM, Options::empty()]
        .map(|options| Parser::new_ext(markdown, options).collect::<Vec<_>>());
    for event in with_tables.iter().chain(&without) {
        match event {
            Event::Html(_) | Event::Start(Tag::Image { .. }) => panic!("{event:?} in {markdown:?}"),
            Event::InlineHtml(tag) => assert_eq!(&**tag, "<br>", "{markdown:?}"),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let is_ours =
                    [".html", ".md", "llms.txt"].iter().any(|end| dest_url.ends_with(end));
                let is_web = dest_url.starts_with("https://example.com/");
                assert!(is_web || is_ours && !dest_url.contains(':'), "{dest_url} in {markdown:?}");
            }
            _ => {}
        }
    }
    assert!(
        !markdown.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')),
        "{markdown:?}"
    );
    with_tables
}

fn count(events: &[Event<'_>], is_wanted: impl Fn(&Tag<'_>) -> bool) -> usize {
    events.iter().filter(|event| matches!(event, Event::Start(tag) if is_wanted(tag))).count()
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_terraform_page_is_inert_too(texts in prop::collection::vec(text(), RESOURCES * 7)) {
        let project = Project::new();
        let mut resources = Map::new();
        for (n, t) in texts.chunks(7).enumerate() {
            let described = |text: &str, kind| json!({"type": "bool", "description": text, "description_kind": kind});
            let attributes = json!({
                "a": described(&t[0], "markdown"), "b": described(&t[1], "plain"), "c": {"type": "bool"},
                "last": {"type": ["object", {&t[2]: "string"}], "required": true},
            });
            let block = json!({"attributes": attributes, "description": t[3], "description_kind": "markdown"});
            resources.insert(format!("p_r{n}"), json!({"block": block}));
            let page = format!("{}\n\n## Arguments\n\n* `c` - {}\n\n## Import\n\n{}", t[4], t[5], t[6]);
            project.write(&format!("docs/r/r{n}.md"), page);
        }
        let schema = json!({"provider_schemas": {"p": {"resource_schemas": resources}}});
        project.write_json("schemas/p.json", &schema).write("provdoc.toml", "packages.p.guides = 'docs'");
        let site = Site::build(&project, &[]);
        site.assert_sound();
        for n in 0..RESOURCES {
            let stem = format!("p/reference/resource.p_r{n}");
            let markdown = site.html(&format!("{stem}.md"));
            let events = inert_events(markdown);
            for name in ["a", "b", "c", "last"] {
                assert!(events.contains(&Event::Code(name.into())), "{name} in {markdown:?}");
            }
            let html = site.html(&format!("{stem}.html"));
            assert!(!html.contains("<img src=x") && !html.contains("=\"javascript:"), "{html}");
        }
    }

    #[test]
    fn finished_files_are_inert_and_keep_their_structure(
        old in prop::collection::vec(text(), RESOURCES * TEXTS_PER_RESOURCE),
        shift in 1..TEXTS_PER_RESOURCE,
    ) {
        let project = Project::with_schema(&schema(&old));
        let site = Site::build(&project, &["--lang", "none"]);
        let pages: Vec<_> = site.0.iter().filter(|(path, _)| path.ends_with(".md")).collect();
        assert_eq!(pages.len(), RESOURCES + 2);
        for (_, markdown) in pages.iter().filter(|(path, _)| path.contains("/resource.R")) {
            // No description has swallowed what follows it.
            let events = inert_events(markdown);
            for name in ["u", "last"] {
                assert!(events.contains(&Event::Code(name.into())), "{name} in {markdown:?}");
            }
            assert!(events.contains(&Event::Text("Types".into())), "{markdown:?}");
        }
        for (path, items) in [("llms.txt", 1), ("p/llms.txt", RESOURCES + 2)] {
            let events = inert_events(site.html(path));
            assert_eq!(count(&events, |tag| *tag == Tag::Item), items, "{}", site.html(path));
            assert_eq!(count(&events, |tag| matches!(tag, Tag::Link { .. })), items);
            assert_eq!(count(&events, |tag| matches!(tag, Tag::CodeBlock(_) | Tag::Table(_))), 0);
        }

        // The resources keep their tokens, and trade all their other texts.
        let mut new = old.clone();
        new.rotate_left(shift);
        for at in (0..old.len()).filter(|at| matches!(at % TEXTS_PER_RESOURCE, 8 | 9)) {
            new[at].clone_from(&old[at]);
        }
        project.write_json("new.json", &schema(&new));
        project.write_json("empty.json", &json!({"name": "p", "resources": {"p:index:Plain": {}}}));
        for other in ["new.json", "empty.json"] {
            let flags = ["--format", "markdown", "--signatures", "--lang", "go"];
            let report = project.ok(&[&["diff", "schemas", other][..], &flags].concat()).stdout;
            let events = inert_events(&report);
            let changes = count(&events, |tag| *tag == Tag::Item);
            assert_contains(report.lines().next().unwrap(), &format!(": {changes} changes"));
            assert_eq!(count(&events, |tag| matches!(tag, Tag::Link { .. } | Tag::Table(_))), 0);
            assert_eq!(count(&events, |tag| matches!(tag, Tag::Heading { level: HeadingLevel::H2, .. })), 1);
        }
    }
}

#[test]
fn a_description_makes_no_table_of_its_propertys_line() {
    let description = "a\n-|-\n`x|<img src=x onerror=y>`";
    let union =
        json!({"oneOf": [{"type": "string"}, {"type": "integer"}], "description": description});
    let table = json!({"type": "string", "description": "a | b\n-|-\n1 | 2"});
    let resource = json!({"inputProperties": {"u": union, "v": table}});
    let project = Project::with_schema(&json!({"name": "p", "resources": {"p:index:R": resource}}));
    let site = Site::build(&project, &["--lang", "none"]);
    let markdown = site.html("p/reference/resource.R.md");
    assert_contains(
        markdown,
        "- `u` (`string | integer`): a\n  \\-|-\n  `x|<img src=x onerror=y>`\n",
    );
    assert_contains(markdown, "- `v` (`string`)\n\n  a | b\n  -|-\n  1 | 2\n");
    assert_eq!(count(&inert_events(markdown), |tag| matches!(tag, Tag::Table(_))), 1);
}
