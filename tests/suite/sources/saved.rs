//! Files as people and their tools save them.

use std::fs::File;

use serde_json::json;

use super::{SHOP_YAML, api, gzip, refusal, shop, shop_listing};
use crate::support::{Project, Run, assert_contains};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn each_way_of_saving_reads_as_the_clean_file() {
    let expected = shop_listing();
    let pretty = format!("{:#}\n", shop());
    let mut sparse = shop();
    sparse["types"] = json!(null);
    sparse["x-generator"] = json!({"name": [1]});
    sparse["resources"]["shop:index:Cart"]["properties"] = json!(null);
    let mut files = vec![
        ("a.json".to_owned(), sparse.to_string().into_bytes()),
        ("a.json".into(), format!("warning: a new version is out: 3.1\n{pretty}Done.\n").into()),
        ("a.json".into(), pretty.replacen("1.10.0", "1.10", 1).replace("\"1.10\"", "1.10").into()),
        ("a.yaml".into(), SHOP_YAML.replace("name: shop", "name: old\nname: shop\ntypes:").into()),
        ("a.json".into(), pretty.replacen('{', "{\"name\": \"old\",", 1).into()),
        ("a.yaml".into(), pretty.replace("\"name\"", "name").into()),
    ];
    for (end, text) in [("json", pretty.as_str()), ("yml", SHOP_YAML)] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        files.extend([
            (format!("A.{}", end.to_uppercase()), text.into()),
            (format!("a.{end}.gz"), gzip(text.as_bytes())),
            (format!("a.{end}"), utf16(&windows, u16::to_le_bytes)),
            (format!("a.{end}"), utf16(&windows, u16::to_be_bytes)),
            (format!("a.{end}"), windows.into()),
        ]);
    }
    for (name, bytes) in files {
        let project = Project::new();
        project.write(&format!("in/{name}"), &bytes);
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(project.ok(&api("in")).stdout, expected, "{shown}");
        assert_contains(&project.ok(&["check", "in"]).stdout, "shop@1.10.0, from");
    }
}

#[test]
fn standard_input_takes_any_format() {
    for bytes in [shop().to_string().into_bytes(), gzip(SHOP_YAML.as_bytes())] {
        let project = Project::new();
        let input = File::open(project.write("input", bytes).path("input")).unwrap();
        assert_eq!(Run::of(project.command(&api("-")).stdin(input)).stdout, shop_listing());
    }
}

#[test]
fn an_enum_value_is_read_as_its_enums_type() {
    let schema = "name: a
types:
  a:index:Size: {type: integer, enum: [{name: Big, value: '8'}]}
  a:index:Year: {type: string, enum: [{name: Old, value: 2019}]}
";
    let run = Project::new().write("a.yaml", schema).ok(&api("a.yaml"));
    assert_contains(&run.stdout, "SizeBig = Size(8)");
    assert_contains(&run.stdout, r#"YearOld = Year("2019")"#);
    assert_contains(&run.stderr, "a.yaml:4:51");
}

#[test]
fn a_name_that_pulumi_forbids_is_pointed_out() {
    let run = Project::new().write("a.yaml", "name: my shop\n").ok(&api("a.yaml"));
    assert_contains(&run.stderr, "Pulumi does not allow `my shop` as a package's name");
}

#[test]
fn a_missing_version_comes_from_the_files_name() {
    let mut unversioned = shop();
    unversioned["version"].take();
    let project = Project::new();
    project.write_json("schemas/shop-v2.0.1.json", &unversioned);
    project.write_json("schemas/shop-9.9.9.json", &shop());
    let report = project.ok(&["check"]).stdout;
    assert_contains(&report, "shop@2.0.1, from schemas/shop-v2.0.1.json");
    assert_contains(&report, "shop@1.10.0, from schemas/shop-9.9.9.json");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_cause() {
    let cut = gzip(SHOP_YAML.as_bytes())[..40].to_vec();
    let cases: [(&str, &[u8], &str, &str); 14] = [
        ("a.yaml", b"name:\xc2\xa0a\ntypes: {}\n", "a.yaml:2:", "line 1 has a no-break space"),
        ("a.json", b"{\n\"name\": \"caf\xe9\"}", "a.json:2:13", "save the file as UTF-8"),
        ("a.json", b"{\0\"\0n\0", "a.json:1:2", "byte-order mark"),
        ("a.json", b"{\n\"name\": \"a\",\n\n", "a.json:2:13", "ends too early"),
        ("a.json", b"{\n// c\n}", "a.json:2:1", "JSON has no comments"),
        (
            "a.json",
            b"{\"name\": \"a\"},\n\"types\": {}}",
            "a.json:1:14",
            "closing bracket too many",
        ),
        (
            "a.json",
            b"{\"name\": \"a\",\n\"types\": {\"a:b:C\": 7}}",
            "a.json:2:20",
            "expected a map with `type`",
        ),
        ("a.yaml", b"name: a\ntypes:\n\ta: b\n", "a.yaml:3:", "not valid YAML"),
        ("a.yaml", b"types:\n  a:b:C: {}\n", "a.yaml:1:1", "has no `name`"),
        ("a.yaml", b"name: a\n---\nname: b\n", "a.yaml:3:1", "alone in its file"),
        ("a.json", b"", "a.json", "is empty"),
        ("a.json", b"<!DOCTYPE html>\n<p>a: b: c", "a.json", "is a web page"),
        ("package.json", b"{\"name\": \"a\"}", "package.json", "neither a Pulumi schema"),
        ("a.gz", &cut, "a.gz", "cannot decompress"),
    ];
    for (name, content, place, cause) in cases {
        let error = refusal(name, content);
        assert_contains(&error, place);
        assert_contains(&error, cause);
    }
}
