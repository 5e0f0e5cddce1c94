//! Which views a package gets, at which page level, and how they lead to each other.

use crate::pages::farm;
use crate::site::Site;
use crate::support::{Project, assert_contains};

const ALL: [&str; 6] = ["typescript", "python", "go", "csharp", "java", "kotlin"];
const CRD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/schemas/backups.crd.yaml");
const JAVA: &str = "farm/java/com.pulumi.farm.barn";

fn views(site: &Site, package: &str) -> Vec<&'static str> {
    ALL.into_iter().filter(|id| site.has(&format!("{package}/{id}/index.html"))).collect()
}

#[test]
fn a_schema_gets_every_language_and_crds_get_those_that_are_named() {
    let project = Project::with_schema(&farm());
    let site = Site::build(&project, &["schemas", CRD]);
    site.assert_sound();
    assert_eq!((views(&site, "farm"), views(&site, "crds")), (ALL.into(), vec![]));

    let site = Site::build(&project, &["schemas", CRD, "--lang", "java,python", "--strict"]);
    site.assert_sound();
    assert_eq!(views(&site, "farm"), ["python", "java"]);
    assert_eq!(views(&site, "crds"), ["python", "java"]);

    assert_eq!(views(&Site::build(&project, &["--lang", "none"]), "farm"), [""; 0]);
}

#[test]
fn auto_gives_members_pages_in_go_and_kotlin_alone() {
    let project = Project::with_schema(&farm());
    let overload = format!("{JAVA}/SiloArgs/Builder/height~output.html");
    let auto = Site::build(&project, &[]);
    assert!(auto.has("farm/go/barn/SiloOutput.Feeds.html"));
    assert!(!auto.has(&format!("{JAVA}/SiloArgs/Builder/height.html")) && !auto.has(&overload));

    let finest = Site::build(&project, &["--pages", "overload"]);
    finest.assert_sound();
    assert_contains(&finest.text(&overload), "public Builder height(Output<Double> height)");
    let builder = format!("{JAVA}/SiloArgs/Builder/index.html");
    assert_eq!(finest.ids(&builder), auto.ids(&builder));
}

#[test]
fn an_input_links_to_itself_in_any_lone_language() {
    let project = Project::with_schema(&farm());
    for target in [
        "farm/typescript/farm.barn/SiloArgs/index.html#height",
        "farm/python/pulumi_farm.barn/Silo/index.html#__init__.height",
        "farm/csharp/Pulumi.Farm.Barn/SiloArgs/index.html#Height",
        &format!("{JAVA}/SiloArgs/Builder/index.html#height"),
    ] {
        // With many languages script makes these links, which the browser tests follow.
        let site = Site::build(&project, &["--lang", target.split('/').nth(1).unwrap()]);
        site.assert_links("farm/reference/barn/resource.Silo.html", target);
    }
}

#[test]
fn a_resource_leads_to_its_arguments_and_their_builder() {
    let site = Site::build(&Project::with_schema(&farm()), &[]);
    let kotlin = "farm/kotlin/com.pulumi.farm.barn.kotlin";
    for (folder, resource, others) in [
        (JAVA, "Silo", ["SiloArgs/index.html", "SiloArgs/Builder/index.html"]),
        (kotlin, "-silo", ["silo.html", "-silo-args-builder/index.html"]),
    ] {
        for other in others {
            site.assert_links(
                &format!("{folder}/{resource}/index.html"),
                &format!("{folder}/{other}"),
            );
        }
    }
}

#[test]
fn any_install_line_can_be_replaced_or_hidden() {
    let project = Project::with_schema(&farm());
    project
        .write("provdoc.toml", "[packages.farm]\ninstall.python = 'uv add farm'\ninstall.go = ''");
    let site = Site::build(&project, &[]);
    assert_contains(&site.text("farm/python/index.html"), "Installuv add farm");
    let overview = site.text("farm/reference/index.html");
    assert_contains(&overview, "Pythonuv add farmPrograms import it as pulumi_farm. Configuration");
}

#[test]
fn a_package_name_from_the_settings_adds_no_line_to_a_skeleton() {
    let mut schema = farm();
    let name = "os\nevil()\nimport farm";
    schema["language"] = serde_json::json!({
        "nodejs": {"packageName": name},
        "python": {"packageName": name, "moduleNameOverrides": {"barn": name}},
        "csharp": {"rootNamespace": name},
        "java": {"basePackage": name},
    });
    let site =
        Site::build(&Project::with_schema(&schema), &["--lang", "typescript,python,csharp,java"]);
    let page = site.html("farm/reference/barn/resource.Silo.html");
    let code = regex::Regex::new("<[^<>]*>").unwrap().replace_all(page, "");
    assert!(!code.contains("\nevil"), "{code}");
}
