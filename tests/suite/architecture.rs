//! What `docs/architecture.md` says of the source: who may use whom, and who knows a language
//! or a source.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::Project;

/// Each file under a folder of this repository, without its tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let files = Project::new().files(std::path::absolute(folder).unwrap().to_str().unwrap());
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
    let stages = "diagnostic git files prose source schema sdk changes pages theme output \
                  publish config pipeline serve cli";
    let order: Vec<_> = stages.split_whitespace().collect();
    assert_eq!(backward_uses("src", "crate", &order), [""; 0]);
}

#[test]
fn the_folders_of_pages_form_no_circle() {
    let folders = "options routes content site navigation scope guides reference layouts search switch \
                   site_files tasks linked";
    let order: Vec<_> = folders.split_whitespace().collect();
    assert_eq!(backward_uses("src/pages", "crate::pages", &order), [""; 0]);
}

#[test]
fn the_files_of_reference_form_no_circle() {
    let files = "text article lists tree html markdown repeats docs_fields docs_site write pulumi \
         kubernetes terraform install package module docs_index";
    let order: Vec<_> = files.split_whitespace().collect();
    assert_eq!(backward_uses("src/pages/reference", "crate::pages::reference", &order), [""; 0]);
}

const SOURCES: [&str; 3] = ["pulumi", "kubernetes", "terraform"];

/// The source that a file belongs to by its own name or that of a folder, and the path to that name.
fn source_of(path: &str) -> Option<(&'static str, String)> {
    let names: Vec<_> = path.trim_end_matches(".rs").split('/').collect();
    let depth = names.iter().position(|name| SOURCES.contains(name))?;
    let source = SOURCES.into_iter().find(|source| *source == names[depth])?;
    Some((source, names[..=depth].join("/")))
}

#[test]
fn a_source_has_at_most_one_place_in_each_stage() {
    let places: BTreeSet<_> =
        sources("src").iter().filter_map(|(path, _)| source_of(path)).collect();
    assert!(places.contains(&("kubernetes", "pages/reference/kubernetes".to_owned())));
    let mut stages = BTreeSet::new();
    for (source, place) in &places {
        // Each command is a stage of its own.
        let depth = if place.starts_with("cli/") { 2 } else { 1 };
        let stage: Vec<_> = place.split('/').take(depth).collect();
        assert!(stages.insert((source, stage)), "{place} is a second place for {source}");
    }
}

#[test]
fn shared_code_tells_the_sources_apart_only_where_they_meet() {
    let meeting_places = [
        "changes/mod.rs",
        "cli/api.rs",
        "cli/check/subjects/mod.rs",
        "cli/init/inputs.rs",
        "pages/site/source.rs",
        "pipeline/authored.rs",
        "pipeline/estimate.rs",
        "schema/bind.rs",
        "schema/history.rs",
        "schema/package.rs",
        "source/document.rs",
    ];
    let variant = Regex::new(
        r"\b(Model|ItemModel|Contents)::(Pulumi|Kubernetes|Terraform)\b|ItemKind::(Kind|Definition)\b",
    )
    .unwrap();
    let mut files = sources("src");
    files.retain(|(path, text)| source_of(path).is_none() && variant.is_match(text));
    assert_eq!(files.iter().map(|(path, _)| path).collect::<Vec<_>>(), meeting_places);
}

/// The one exception is that SDKs for CRDs are made from a Pulumi schema.
#[test]
fn no_source_knows_another() {
    let mut uses = Vec::new();
    for (path, text) in sources("src") {
        let Some((own, _)) = source_of(&path) else { continue };
        for other in SOURCES {
            let is_allowed = other == own || (own, other) == ("kubernetes", "pulumi");
            if !is_allowed && Regex::new(&format!(r"\b{other}::")).unwrap().is_match(&text) {
                uses.push(format!("{path} uses {other}"));
            }
        }
    }
    assert_eq!(uses, [""; 0]);
}

#[test]
fn only_its_own_folder_and_data_tables_name_a_language() {
    let tables = [
        "prose/languages.rs",
        "prose/highlight/grammars.rs",
        "schema/kubernetes/crd2pulumi/layout.rs",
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

/// `Path::display` would have backslashes on Windows.
#[test]
fn every_message_writes_a_path_with_forward_slashes() {
    let mut files = sources("src");
    files.retain(|(_, text)| text.contains(".display()"));
    assert_eq!(files.iter().map(|(path, _)| path).collect::<Vec<_>>(), [""; 0], "use `slashed`");
}
