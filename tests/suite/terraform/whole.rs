//! Every word of a page reaches the site, whatever the page's structure.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use regex::Regex;
use serde_json::{Map, Value, json};

use super::{block, output, string, strings, with_docs};
use crate::site::Site;

/// Parted by `¦`. Each `@` becomes a word that the page has just once, and each `%` a field's name.
const PIECES: &str = "* `%` - (Optional) @¦* `%` - (Required) @\n  @¦* `%` - @¦- `%` (String) @¦* `%`¦\
    * `%`, `%` - @¦* `%.%` - (Optional, @) @¦* `%` (@) @¦* `%` @¦* **%** - @¦* `%` - @: `@`¦* @¦1. `%` @¦\
    * `%` - @\n  * `%` - (Optional) @¦* `%` - @\n\n  The `%` block supports:\n\n  * `%` - @\n  * @¦\
    * `%` - @\nThe `%` block supports:¦* `%` - @\n\n  ```\n  @\n  ```¦* `@` - (Optional) @¦* `%` - [@](#%)¦\
    The `%` block supports:¦The `%` and `%` blocks support:¦The `@` block supports:¦The `%` block has @:¦\
    <a name=\"nested_%\"></a>The `%` block supports:¦<a id=\"%\"></a>¦Optional:¦Read-Only:¦@ @:¦@ `%` @.¦\
    ## Argument Reference¦## Argument Reference¦## Attributes Reference¦## Schema¦## Import¦## Example Usage¦\
    ## Arguments @¦# @¦## @¦### Common @¦### @¦#### @¦### %¦### `%` @¦### Nested Schema for `%.%`¦## % block¦\
    ~> **Note:** @¦-> @¦> @¦| @ |\n|---|\n| @ |¦```hcl\n@\n```¦---¦<div>@</div>¦</div>¦<@>¦@[^n]¦[^n]: @";
const NAMES: [&str; 7] = ["name", "size", "rule", "day", "night", "fare", "cents"];
const PAGES: usize = 500;

fn page() -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('¦').collect::<Vec<_>>());
    let names = prop::collection::vec(select(&NAMES[..]), 3);
    let gap = select(&["\n", "\n\n", "\n\n"][..]);
    prop::collection::vec((piece, names, gap), 1..30).prop_map(|pieces| {
        let mut page = String::from("## Argument Reference\n\n");
        for (piece, names, gap) in pieces {
            let mut names = names.into_iter();
            for c in piece.chars() {
                match c {
                    '@' => page += &format!("w{}w", page.len()),
                    '%' => page.extend(names.next()),
                    _ => page.push(c),
                }
            }
            page += gap;
        }
        page
    })
}

fn resource() -> Value {
    let sailing = json!({"attributes": {"name": string("optional")}, "block_types": {"fare": strings("cents size")}});
    let sailing = block("list", [0, 0], sailing);
    json!({"block": {
        "attributes": {"name": string("required"), "size": string("computed")},
        "block_types": {"rule": strings("name cents"), "day": sailing, "night": sailing},
    }})
}

#[test]
fn every_word_of_a_page_reaches_the_site() {
    let mut runner = TestRunner::deterministic();
    let strategy = page();
    let pages: Vec<_> =
        (0..PAGES).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect();
    let resources: Map<_, _> = (0..PAGES).map(|n| (format!("pail_r{n}"), resource())).collect();
    let project = with_docs(&output(json!({"resource_schemas": resources})));
    for (n, page) in pages.iter().enumerate() {
        project.write(&format!("docs/resources/r{n}.md"), page);
    }
    let site = Site::build(&project, &[]);
    site.assert_sound();
    let words = Regex::new(r"w\d+w").unwrap();
    for (n, page) in pages.iter().enumerate() {
        let text = site.text(&format!("pail/reference/resource.pail_r{n}.html"));
        let markdown = site.html(&format!("pail/reference/resource.pail_r{n}.md"));
        for word in words.find_iter(page).map(|word| word.as_str()) {
            assert!(text.contains(word), "{word} is not on the page of:\n{page}");
            assert!(markdown.contains(word), "{word} is not in the Markdown of:\n{page}");
        }
    }
}
