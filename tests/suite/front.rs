//! Front pages, the logo and the brand colour.

use serde_json::json;

use crate::cli::schema;
use crate::operators::{crd_of, packages};
use crate::pages::farm;
use crate::site::Site;
use crate::support::{Project, assert_contains};

const NO_SDKS: [&str; 2] = ["--lang", "none"];

#[test]
fn a_site_of_one_package_opens_on_it() {
    let project = Project::with_schema(&farm());
    project.write("provdoc.toml", "packages.farm.introduction = 'a.md'").write("a.md", "Welcome.");
    let site = Site::build(&project, &NO_SDKS);
    site.assert_sound();
    assert_eq!(site.text("index.html"), site.text("farm/index.html"));
    assert_contains(
        &site.text("index.html"),
        "Welcome. Contents SiloresourceA silo.getSilofunctionFinds a silo. Modules barn1 resource",
    );
    site.assert_links("index.html", "farm/reference/index.html");

    project.write_json("schemas/shop.json", &schema("shop", "Shelf"));
    let site = Site::build(&project, &NO_SDKS);
    site.assert_links("index.html", "shop/index.html");
    let front = site.text("index.html");
    assert!(
        front.contains("Welcome.") && !front.contains("Silo"),
        "a card has one sentence: {front}"
    );
}

#[test]
fn a_module_names_all_its_items_unless_they_are_many() {
    let mut shop = schema("shop", "Warehouse");
    for (module, count) in [("few", 3), ("many", 61)] {
        for number in 0..count {
            shop["resources"][format!("shop:{module}:Aisle{number}")] = json!({});
        }
    }
    let site = Site::build(&Project::with_schema(&shop), &NO_SDKS);
    site.assert_sound();
    let front = site.text("shop/index.html");
    assert_contains(&front, "Resources WarehouseHolds things.");
    assert_contains(&front, "Modules fewAisle0, Aisle1, Aisle2many61 resources");
}

#[test]
fn a_large_root_module_has_a_row_for_each_sort_of_item() {
    let mut shop = schema("shop", "Warehouse");
    shop["functions"]["shop:index:getAisle"] = json!({});
    for number in 0..60 {
        shop["resources"][format!("shop:index:Aisle{number}")] = json!({});
    }
    let front = Site::build(&Project::with_schema(&shop), &NO_SDKS).text("shop/index.html");
    assert_contains(&front, "Contents ResourcesAll 61FunctionsgetAisle");
}

/// What `kubectl get crds -o json` prints.
fn cluster() -> Project {
    let kinds = [
        ("Shelf", "a.shop.io"),
        ("Shelf", "b.shop.io"),
        ("Till", "b.shop.io"),
        ("Barn", "4farms.io"),
    ];
    let items = kinds.map(|(kind, group)| {
        let mut crd = crd_of(kind);
        crd["spec"]["group"] = group.into();
        crd
    });
    Project::with_schema(&json!({"apiVersion": "v1", "kind": "List", "items": items}))
}

#[test]
fn each_api_version_lists_its_kinds() {
    for languages in ["none", "go"] {
        let front = Site::build(&cluster(), &["--lang", languages]).text("index.html");
        assert_contains(&front, "4farms.io/v1Barna.shop.io/v1Shelfb.shop.io/v1Shelf, Till");
    }
}

#[test]
fn a_clusters_crds_fall_into_packages_by_their_groups() {
    let project = cluster();
    let names =
        |keys: &str| packages(&project.write("provdoc.toml", keys).ok(&["check"]).stdout).join(" ");
    assert_eq!(names("crd-package = '{group}'"), "a-shop-io b-shop-io crds-4farms-io");
    let site = Site::build(&project, &NO_SDKS);
    site.assert_sound();
    assert_contains(&site.text("index.html"), "Kubernetes custom resources in b.shop.io.");

    let shop = "packages.shop.groups = ['*.shop.io']\n";
    assert_eq!(names(shop), "crds shop");
    assert_eq!(names(&format!("{shop}packages.all.groups = ['*']")), "all shop");
    assert_eq!(names(&format!("sources = [{{path = 'schemas', package = 'own'}}]\n{shop}")), "own");
}

#[test]
fn a_site_and_its_packages_are_presented_as_the_configuration_says() {
    let project = cluster();
    let keys = "introduction = 'intro.md'\nrepository = 'https://example.com/team'\n\
                [packages.shop]\ngroups = ['*.shop.io']\nguides = 'docs'\nlogo = 'shop.png'\n\
                title = 'Corner <Shop>'\ndescription = 'Sells `things`. Opens at nine.'";
    let introduction = "Our platform. ![Map](map.png) [A](docs/start.md), [B](shop/), \
                        [C](provdoc.toml), [D](gone.md).";
    project.write("provdoc.toml", keys).write("intro.md", introduction);
    project.write("shop.png", "logo").write("map.png", "map").write("docs/start.md", "# Start");
    let said = project.ok(&["check"]).stdout;
    assert_contains(&said, "the link `gone.md` names no file");
    assert_contains(&said, "0 errors, 1 warning");

    project.write("intro.md", introduction.replace("gone.md", "search.html"));
    let site = Site::build(&project, &NO_SDKS);
    site.assert_sound();
    let front = site.text("index.html");
    assert!(front.find("Our platform.").unwrap() < front.find("Corner").unwrap(), "{front}");
    site.assert_links("index.html", "shop/guides/start.html");
    for html in [
        "Corner &lt;Shop&gt;",
        "Sells <code>things</code>.</p>",
        r#"<a href="shop/index.html">B</a>"#,
        "https://example.com/team/blob/HEAD/provdoc.toml",
    ] {
        assert_contains(site.html("index.html"), html);
    }
    assert_eq!(site.html("index.html").matches(r#"src="_assets/image-"#).count(), 2);
    assert_contains(site.html("shop/index.html"), r#"src="../_assets/image-"#);
    assert_contains(&site.text("shop/index.html"), "Opens at nine.");
}

#[test]
fn what_is_new_starts_with_what_breaks() {
    let project = Project::new();
    project.write_json("schemas/shop-1.0.0.json", &schema("shop", "Shelf"));
    project.write_json("schemas/shop-2.0.0.json", &schema("shop", "Counter"));
    let site = Site::build(&project, &NO_SDKS);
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
    let site = Site::build(&project, &NO_SDKS);
    assert_contains(site.html("farm/index.html"), r#"rel="icon" href="../_assets/site-logo.png""#);
    assert_contains(site.html("404.html"), r#"data-logo="_assets/site-logo.png""#);

    project.write("theme/assets/icon.svg", "<svg/>");
    let site = Site::build(&project, &["--lang", "none", "--theme", "theme"]);
    assert_contains(site.html("farm/index.html"), r#"rel="icon" href="../_assets/icon.svg""#);
}

#[test]
fn the_brand_colour_goes_into_the_stylesheet_if_it_is_a_colour() {
    let project = Project::with_schema(&farm());
    let site = Site::build(
        project.write("provdoc.toml", "brand-colour = '#14532d'\nlogo-background = '#fff'"),
        &NO_SDKS,
    );
    let (_, styles) = site.0.iter().find(|(path, _)| path.ends_with(".css")).unwrap();
    assert_contains(styles, "--logo-background: #fff;");
    assert!(styles.ends_with("--brand: #14532d;\n}\n"));
    project.write("provdoc.toml", "\nbrand-color = 'red; }'");
    let said = project.fails(&["build"]);
    assert_contains(&said, "`red; }` is no colour such as `#14532d`");
    assert_contains(&said, "provdoc.toml:2");
}
