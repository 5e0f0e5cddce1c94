//! Descriptions, from the schema to the pages of each view.

use serde_json::json;

use crate::support::{Project, assert_contains};

/// A built site whose one resource has this description and a property with a sound one.
fn site_describing(description: &str) -> Project {
    let project = Project::with_schema(&json!({
        "name": "shop",
        "version": "1.0.0",
        "language": {"go": {"importBasePath": "example.com/shop/sdk/go/shop"}},
        "resources": {"shop:index:Shelf": {
            "description": description,
            "inputProperties": {
                "capacity": {"type": "integer", "description": "Holds at **most** nine crates."},
            },
        }},
    }));
    project.ok(&["build"]);
    project
}

/// All the pages of a view, one after another.
fn view(project: &Project, name: &str) -> String {
    let files = project.files(&format!("site/shop/{name}"));
    let pages = files.into_iter().filter(|(path, _)| path.ends_with(".html"));
    pages.map(|(_, page)| String::from_utf8(page).unwrap()).collect()
}

#[test]
fn each_view_shows_its_own_examples_and_spellings() {
    let project = site_describing(
        "Set<span pulumi-lang-go=\" goName \" pulumi-lang-java=\" javaName \" \
         pulumi-lang-yaml=\" yamlName \"> body </span>first.\n\n## Example Usage\n\n\
         <!--Start PulumiCodeChooser -->\n```python\nin_python\n```\n```go\nin_go\n```\n\
         ```java\nin_java\n```\n<!--End PulumiCodeChooser -->",
    );
    for (name, spelling, shown) in [
        ("reference", "yamlName", [true, true, true]),
        ("go", "goName", [false, true, false]),
        ("kotlin", "javaName", [false, false, true]),
    ] {
        let pages = view(&project, name);
        assert_contains(&pages, &format!("Set {spelling} first."));
        assert_eq!(["in_python", "in_go", "in_java"].map(|code| pages.contains(code)), shown);
        assert!(!pages.contains("PulumiCodeChooser") && !pages.contains("pulumi-lang-"), "{name}");
    }
}

#[test]
fn a_mention_links_in_every_view() {
    let project = site_describing("Stands beside {{% ref #/resources/shop:index:Shelf %}}.");
    for name in ["reference", "go", "kotlin"] {
        let pages = view(&project, name);
        assert_contains(&pages, "Stands beside <a href=\"");
        assert!(!pages.contains("{{%"), "{name}");
    }
}

#[test]
fn a_broken_description_harms_no_other() {
    let project = site_describing("<table><tr><td><b>Open</table>\n\n```text\nnever closed");
    let pages = view(&project, "reference");
    assert_contains(&pages, "never closed</code></pre>");
    assert_contains(&pages, "Holds at <strong>most</strong> nine crates.");
}

#[test]
fn scripts_in_a_description_are_inert_and_placeholders_visible() {
    let project = site_describing(
        "At shelves/<shelf-id>. <script>steal()</script> <b onclick=\"steal()\">Bold</b> \
         [link](javascript:steal()) ![map](https://example.com/map.png)",
    );
    for name in ["reference", "go", "kotlin"] {
        let pages = view(&project, name);
        assert_contains(&pages, "shelves/&lt;shelf-id&gt;");
        assert_contains(&pages, "<a href=\"https://example.com/map.png\">map</a>");
        for live in ["<script>steal", "onclick=\"steal", "javascript:steal"] {
            assert!(!pages.contains(live), "{live} in {name}");
        }
    }
}
