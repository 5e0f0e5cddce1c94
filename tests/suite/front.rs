//! Front pages, the logo and the brand colour.

use serde_json::{Map, json};

use crate::cli::schema;
use crate::operators::crd_of;
use crate::pages::farm;
use crate::site::Site;
use crate::support::{Project, assert_contains};

const NEUTRAL: [&str; 2] = ["--lang", "none"];

#[test]
fn a_site_of_one_package_opens_on_it() {
    let project = Project::with_schema(&farm());
    project.write("provdoc.toml", "packages.farm.introduction = 'a.md'").write("a.md", "Welcome.");
    let site = Site::build(&project, &NEUTRAL);
    site.assert_sound();
    assert_eq!(site.text("index.html"), site.text("farm/index.html"));
    assert_contains(
        &site.text("index.html"),
        "Welcome. Resources barn.SiloA silo. Modules barn1 resource",
    );
    site.assert_links("index.html", "farm/reference/index.html");

    project.write_json("schemas/shop.json", &schema("shop", "Shelf"));
    let site = Site::build(&project, &NEUTRAL);
    site.assert_links("index.html", "shop/index.html");
    assert!(!site.text("index.html").contains("Welcome."));
}

#[test]
fn the_main_resources_are_those_that_others_name() {
    let mut shop = schema("shop", "Warehouse");
    for number in 10..30 {
        let inputs = json!({"warehouseId": {"type": "string"}, "size": {"type": "string"}});
        shop["resources"][format!("shop:index:Aisle{number}")] = json!({"inputProperties": inputs});
    }
    shop["resources"]["shop:index:Aisle10"]["deprecationMessage"] = "Closed.".into();
    let front = Site::build(&Project::with_schema(&shop), &NEUTRAL).text("shop/index.html");
    assert_contains(&front, "Main resources Aisle11");
    assert_contains(&front, "Aisle21WarehouseHolds things.All 21 resources");
}

fn add_kind(project: &Project, kind: &str, group: &str, spec: &[&str]) {
    let mut crd = crd_of(kind);
    crd["spec"]["group"] = group.into();
    let fields: Map<_, _> =
        spec.iter().map(|name| (name.to_string(), json!({"type": "string"}))).collect();
    let spec = json!({"type": "object", "properties": fields});
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"] =
        json!({"type": "object", "properties": {"spec": spec}});
    project.write_json(&format!("schemas/{kind}.{group}.json"), &crd);
}

#[test]
fn kinds_of_one_name_are_told_apart_by_their_groups() {
    let project = Project::new();
    add_kind(&project, "Shelf", "a.shop.io", &[]);
    add_kind(&project, "Shelf", "b.shop.io", &[]);
    add_kind(&project, "Till", "b.shop.io", &[]);
    let front = Site::build(&project, &NEUTRAL).text("index.html");
    assert_contains(&front, "Kinds Shelf.a.shop.ioShelf.b.shop.ioTill ");
}

#[test]
fn the_main_kinds_are_those_that_others_name_and_each_comes_once() {
    let project = Project::new();
    for group in ["a.shop.io", "b.shop.io"] {
        add_kind(&project, "Warehouse", group, &[]);
    }
    for number in 10..30 {
        add_kind(&project, &format!("Aisle{number}"), "a.shop.io", &["warehouseRef"]);
    }
    for languages in ["none", "go"] {
        let front = Site::build(&project, &["--lang", languages]).text("index.html");
        assert_contains(&front, "Main kinds Aisle10");
        assert_contains(&front, "Aisle20Warehouse.a.shop.ioAll 22 kinds");
    }
}

#[test]
fn what_is_new_starts_with_what_breaks() {
    let project = Project::new();
    project.write_json("schemas/shop-1.0.0.json", &schema("shop", "Shelf"));
    project.write_json("schemas/shop-2.0.0.json", &schema("shop", "Counter"));
    let site = Site::build(&project, &NEUTRAL);
    site.assert_sound();
    let front = site.text("shop/index.html");
    let news = front.split_once("What is new").unwrap().1;
    assert!(
        news.find("Shelfremovedbreaking").unwrap() < news.find("Counteradded").unwrap(),
        "{news}"
    );
    assert_contains(news, "All changesSince v1.0.0.");
    assert!(!site.text("shop@1.0.0/index.html").contains("What is new"));
}

#[test]
fn the_logo_is_the_favicon_unless_the_theme_has_its_own() {
    let project = Project::with_schema(&farm());
    project.write("provdoc.toml", "logo = 'logo.png'").write("logo.png", "image");
    let site = Site::build(&project, &NEUTRAL);
    assert_contains(site.html("farm/index.html"), r#"rel="icon" href="../_assets/site-logo.png""#);
    assert_contains(site.html("404.html"), r#"data-logo="_assets/site-logo.png""#);

    project.write("theme/assets/icon.svg", "<svg/>");
    let site = Site::build(&project, &["--lang", "none", "--theme", "theme"]);
    assert_contains(site.html("farm/index.html"), r#"rel="icon" href="../_assets/icon.svg""#);
}

#[test]
fn the_brand_colour_goes_into_the_stylesheet_if_it_is_a_colour() {
    let project = Project::with_schema(&farm());
    let site = Site::build(project.write("provdoc.toml", "brand-colour = '#14532d'"), &NEUTRAL);
    let (_, styles) = site.0.iter().find(|(path, _)| path.ends_with(".css")).unwrap();
    assert!(styles.ends_with("--brand: #14532d;\n}\n"));
    project.write("provdoc.toml", "\nbrand-color = 'red; }'");
    let said = project.fails(&["build"]);
    assert_contains(&said, "`red; }` is no colour such as `#14532d`");
    assert_contains(&said, "provdoc.toml:2");
}
