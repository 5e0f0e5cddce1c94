//! `check` holds a provider's pages to its schema.

use serde_json::json;

use super::{output, string, strings, with_docs};
use crate::guides::findings;
use crate::support::{Project, assert_contains};

fn project(arguments: &str) -> Project {
    let bucket = json!({
        "attributes": {"name": string("required"), "size": string("optional"), "arn": string("computed")},
        "block_types": {"rule": strings("days")},
    });
    let project = with_docs(&output(json!({
        "resource_schemas": {"pail_bucket": {"block": bucket}},
        "data_source_schemas": {"pail_bucket": {}},
    })));
    let page = format!("---\nsubcategory: Storage\n---\n## Argument Reference\n\n{arguments}");
    project.write("docs/resources/bucket.md", page);
    project
}

#[test]
fn what_the_schema_denies_is_reported_with_its_line() {
    let project = project(
        "* `name` - (Optional) A.\n* `size` - (Required) B.\n* `arn` - (Optional) C.\n* `colour` - (Optional) D.\n\n\
         The `rule` block supports:\n\n* `days` - (Optional) E.\n* `weeks` - (Required) F. [G](gone.md)",
    );
    let wanted = [
        "6 wrong-presence",
        "7 wrong-presence",
        "8 wrong-presence",
        "9 unknown-argument",
        "14 unknown-argument",
        "14 broken-link",
    ];
    assert_eq!(findings(&project), wanted.map(|it| format!("docs/resources/bucket.md:{it}")));
    let text = project.ok(&["check"]).stdout;
    assert_contains(&text, "`size` is documented as required, but is optional in the schema");
    assert_contains(&text, "`rule.weeks` is documented, but is not in the schema");
}

#[test]
fn a_claim_with_a_condition_and_a_list_of_values_pass() {
    let project = project(
        "* `name` - (Required) One of:\n  * `small` - Little.\n* `size` - (Required, if small) B.\n\
         * `colour` - (Optional, Beta) C.\n* `rule` - (Required) D.",
    );
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn an_item_lacks_a_page_only_if_its_like_have_one() {
    let schema = json!({
        "resource_schemas": {"pail_bucket": {}, "pail_lid": {}, "pail_spout": {}},
        "data_source_schemas": {"pail_bucket": {}},
    });
    let project = with_docs(&output(schema));
    project.write("docs/resources/bucket.md", "Holds.");
    project.write("docs/resources/spout.md", "---\ndraft: true\n---\n");
    let text = project.ok(&["check"]).stdout;
    assert_contains(&text, "warning[missing-page]: the resource `pail_lid` has no page");
    assert!(text.ends_with("0 errors, 1 warning\n"), "{text}");
}
