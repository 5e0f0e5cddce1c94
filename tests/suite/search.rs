//! The search index and the sidebar's data, read as the theme's scripts read them.

use serde_json::{Map, Value, json};

use crate::site::Site;
use crate::support::Project;

fn data(site: &Site, path: &str) -> Value {
    let json = site.html(path).strip_prefix("provdoc(").and_then(|rest| rest.strip_suffix(")\n"));
    serde_json::from_str(json.unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn records(site: &Site) -> Vec<Value> {
    let shards = list(&data(site, "_search/index.js")["records"]).len();
    (0..shards)
        .flat_map(|n| list(&data(site, &format!("_search/records-{n}.js"))).to_vec())
        .collect()
}

fn unabbreviated(address: &str, name: &str) -> String {
    let escape =
        |c: char| format!("{}{}", if c.is_uppercase() { "-" } else { "" }, c.to_lowercase());
    address.replace('*', name).replace('^', &name.chars().map(escape).collect::<String>())
}

/// Every address that a record can lead to, but for the paths in its tree.
fn addresses(record: &Value) -> Vec<String> {
    let whole = |short: &Value| unabbreviated(text(short), text(&record["n"]));
    let in_symbol = |spelling: &Value, names: &[String]| {
        let (folder, name) = (text(&record["d"][index(&spelling[1])]), whole(&spelling[2]));
        let page = [folder, &unabbreviated(text(&spelling[3]), &name)].concat();
        match (names.join("."), folder.contains("/go/")) {
            (anchor, _) if anchor.is_empty() => page,
            (anchor, true) => format!("{page}#{name}.{anchor}"),
            (anchor, false) => format!("{page}#{}", anchor.lines().next().unwrap()),
        }
    };
    let mut found = Vec::new();
    for spelling in list(&record["w"]) {
        found.push(in_symbol(spelling, &[]));
        for run in list(&spelling[4]).chunks(2) {
            let members = &list(&record["x"])[index(&run[0])..][..index(&run[1])];
            found.extend(members.iter().map(|member| in_symbol(spelling, &[whole(member)])));
        }
    }
    let of_members = list(&record["c"]).iter().flat_map(|member| list(&member[3]));
    for place in list(&record["l"]).iter().chain(of_members).map(list) {
        let Some((spelling, names)) = place.split_first() else { continue };
        let names: Vec<_> = names.iter().map(|name| whole(&record["x"][index(name)])).collect();
        found.push(in_symbol(&record["w"][index(spelling)], &names));
    }
    if let Some(address) = record["u"].as_str() {
        let own = unabbreviated(address, text(&record["n"]));
        let ending = |member: &Value| unabbreviated(text(&member[1]), text(&member[0]));
        found.extend(list(&record["c"]).iter().map(|member| own.clone() + &ending(member)));
        found.push(own);
    }
    found
}

#[test]
fn every_address_in_the_index_exists() {
    let sources = ["nimbus-2.0.0.yaml", "backups.crd.yaml"];
    let sources = sources.map(|name| format!("{}/schemas/{name}", env!("CARGO_MANIFEST_DIR")));
    for level in ["item", "type"] {
        let site = Site::build(&Project::new(), &[&sources[0], &sources[1], "--pages", level]);
        let mut all: Vec<_> = records(&site).iter().flat_map(addresses).collect();
        all.sort();
        assert!(all.iter().any(|address| address.ends_with("#DiskOutput.ToDiskOutput")));
        assert!(all.iter().any(|address| address.ends_with("#__init__.boot_disk")));
        let page = |address: &String| address.split('#').next().unwrap().to_owned();
        for on_one_page in all.chunk_by(|a, b| page(a) == page(b)) {
            let ids = site.ids(&page(&on_one_page[0]));
            for (file, anchor) in on_one_page.iter().filter_map(|address| address.split_once('#')) {
                let anchor = percent_encoding::percent_decode_str(anchor).decode_utf8_lossy();
                assert!(ids.iter().any(|id| *id == anchor), "{file} has no {anchor}");
            }
        }
    }
}

#[test]
fn a_tree_stores_each_repeated_branch_once() {
    let object = |fields: Map<String, Value>| json!({"type": "object", "properties": fields});
    let mut spec = json!({"type": "string"});
    for level in 0..4 {
        spec = object((0..8).map(|n| (format!("f{level}x{n}"), spec.clone())).collect());
    }
    let version =
        json!({"name": "v1", "schema": {"openAPIV3Schema": {"properties": {"spec": spec}}}});
    let project = Project::with_schema(&json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "spec": {"group": "example.com", "names": {"kind": "Pump"}, "versions": [version]},
    }));
    let site = Site::build(&project, &["--lang", "none", "--pages", "item"]);
    let [pump, _] = &records(&site)[..] else { panic!("a kind and a front page") };
    let widths: Vec<_> = list(&pump["t"]["b"]).iter().map(|branch| list(branch).len()).collect();
    assert_eq!(widths, [8, 8, 8, 8, 4]);
    let of_index = site.0.iter().filter(|(path, _)| path.starts_with("_search/"));
    let bytes: usize = of_index.map(|(_, content)| content.len()).sum();
    assert!(bytes < 8000, "{bytes} bytes for 4,680 paths");
}

#[test]
fn the_sidebar_lists_resources_before_types_and_helpers() {
    let properties = json!({"door": {"$ref": "#/types/farm:index:BarnDoor"}});
    let project = Project::with_schema(&json!({
        "name": "farm",
        "resources": {"farm:index:Barn": {"inputProperties": properties}, "farm:index:Silo": {}},
        "types": {"farm:index:BarnDoor": {"type": "object", "properties": {"a": {"type": "string"}}}},
    }));
    let site = Site::build(&project, &["--lang", "go", "--pages", "type"]);
    let groups = |view: &str| -> Vec<String> {
        let rows = data(&site, &format!("farm/{view}/symbols.js"));
        let start = |row: &Value| Some(format!("{}: {}", row[4].as_str()?, text(&row[0])));
        list(&rows).iter().filter_map(start).collect()
    };
    assert_eq!(groups("reference"), ["Resources: Barn", "Types: BarnDoor"]);
    assert_eq!(groups("go")[..2], ["Resources: Barn", "Types: BarnDoor"]);
    assert_eq!(groups("go").last().unwrap(), "Supporting: BarnArgs");
}
