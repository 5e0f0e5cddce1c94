//! What `docs/architecture.md` says of the source: who may use whom, and who knows a language.

use regex::Regex;

use crate::support::Project;

/// Each file under a folder of this repository, without its tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let files = Project::new().files(&format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    let without_tests = |(path, bytes): (String, Vec<u8>)| {
        let text = String::from_utf8(bytes).unwrap();
        (path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    files.into_iter().filter(|(path, _)| !path.contains("tests")).map(without_tests).collect()
}

/// The uses, by paths that start with `prefix`, of a module that is not before the user's own.
fn backward_uses(folder: &str, prefix: &str, order: &[&str]) -> Vec<String> {
    let rank = |name: &str| order.iter().position(|known| *known == name);
    let mut found = Vec::new();
    for (path, text) in sources(folder) {
        let own = path.split(['/', '.']).next().unwrap();
        if ["lib", "main", "mod"].contains(&own) {
            continue;
        }
        let own_rank =
            rank(own).unwrap_or_else(|| panic!("{folder}/{own} has no place in the order"));
        let is_top = path.matches('/').count() == usize::from(path.ends_with("/mod.rs"));
        let start = if is_top { format!("(?:{prefix}|super)") } else { prefix.to_owned() };
        for used in Regex::new(&format!(r"{start}::(\w+|\{{[^;]*)")).unwrap().captures_iter(&text) {
            let names = used[1].split(|c: char| !c.is_alphanumeric() && c != '_');
            let later = names.filter(|name| rank(name).is_some_and(|rank| rank > own_rank));
            found.extend(later.map(|name| format!("{path} uses {name}")));
        }
    }
    found
}

#[test]
fn each_stage_uses_only_those_before_it() {
    let stages = "diagnostic git files prose source schema sdk manifests changes pages theme output \
                  publish config pipeline serve cli";
    let order: Vec<_> = stages.split_whitespace().collect();
    assert_eq!(backward_uses("src", "crate", &order), [""; 0]);
}

#[test]
fn the_folders_of_pages_form_no_circle() {
    let folders = "options routes content site navigation scope guides layouts reference search switch \
                   site_files tasks";
    let order: Vec<_> = folders.split_whitespace().collect();
    assert_eq!(backward_uses("src/pages", "crate::pages", &order), [""; 0]);
}

#[test]
fn only_its_own_folder_and_data_tables_name_a_language() {
    let tables = [
        "prose/languages.rs",
        "prose/highlight/grammars.rs",
        "source/kubernetes/layout.rs",
        "default/styles/00-colours.css",
        "scripts/content/examples.js",
    ];
    let languages = ["typescript", "python", "go", "csharp", "java", "kotlin"];
    let quoted = Regex::new(&format!(r#"(?i)"({}|nodejs|c#)""#, languages.join("|"))).unwrap();
    let mut found = Vec::new();
    for (path, text) in [sources("src"), sources("themes")].concat() {
        let is_own = languages.iter().any(|id| path.starts_with(&format!("sdk/{id}/")));
        let is_code = [".rs", ".js", ".css", ".html"].iter().any(|end| path.ends_with(end));
        if is_code && !is_own && !tables.contains(&path.as_str()) {
            found.extend(quoted.find(&text).map(|name| format!("{path} names {}", name.as_str())));
        }
    }
    assert_eq!(found, [""; 0]);
}
