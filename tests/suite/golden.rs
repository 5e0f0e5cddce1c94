//! Whole outputs, held to snapshots: each language's listing of `schemas/`, and a few small pages.
//! After a deliberate change, run with `INSTA_UPDATE=always` and read the difference.

use crate::pages::farm;
use crate::site::Site;
use crate::support::Project;

const SCHEMAS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/schemas");

fn assert_listing(language: &str, file: &str) {
    let source = format!("{SCHEMAS}/{file}");
    let listing = Project::new().ok(&["api", "--lang", language, &source]).stdout;
    let package = file.split(['-', '.']).next().unwrap();
    insta::assert_snapshot!(format!("{language}-listing-of-{package}"), listing, file);
}

#[test]
fn the_example_provider_is_listed_as_before() {
    for language in ["typescript", "python", "go", "csharp", "java", "kotlin"] {
        assert_listing(language, "nimbus-2.0.0.yaml");
    }
}

#[test]
fn the_example_crd_is_listed_as_before() {
    for language in ["go", "kotlin"] {
        assert_listing(language, "backups.crd.yaml");
    }
}

/// Builds only this view, so that another's arrival changes no snapshot.
fn assert_pages(language: &str, pages: &[(&str, &str)]) {
    let site = Site::build(&Project::with_schema(&farm()), &["--lang", language]);
    for (name, path) in pages {
        let html = site.html(path);
        insta::assert_snapshot!(*name, &html[html.find("<main>").unwrap()..], path);
    }
}

#[test]
fn the_reference_view_is_drawn_as_before() {
    assert_pages(
        "none",
        &[
            ("reference-resource", "farm/reference/barn/resource.Silo.html"),
            ("reference-enum", "farm/reference/barn/type.Grain.html"),
            ("reference-module", "farm/reference/barn/index.html"),
        ],
    );
}

#[test]
fn the_go_view_is_drawn_as_before() {
    assert_pages(
        "go",
        &[
            ("go-struct-with-comments", "farm/go/barn/SiloArgs.html"),
            ("go-function-on-two-lines", "farm/go/barn/NewSilo.html"),
            ("go-method", "farm/go/barn/SiloOutput.Feeds.html"),
            ("go-package", "farm/go/config/index.html"),
        ],
    );
}

#[test]
fn the_kotlin_view_is_drawn_as_before() {
    let folder = "farm/kotlin/com.pulumi.farm.barn.kotlin";
    assert_pages(
        "kotlin",
        &[
            ("kotlin-package", &format!("{folder}/index.html")),
            ("kotlin-data-class", &format!("{folder}/-silo-args/index.html")),
            ("kotlin-overloads", &format!("{folder}/-silo-args-builder/height.html")),
            ("kotlin-overload", &format!("{folder}/-silo-args-builder/feeds~vararg-builder.html")),
        ],
    );
}

#[test]
fn the_later_views_are_drawn_as_before() {
    assert_pages(
        "typescript",
        &[
            ("typescript-resource", "farm/typescript/farm.barn/Silo/index.html"),
            ("typescript-constant-and-type", "farm/typescript/farm.barn/Grain/index.html"),
        ],
    );
    assert_pages(
        "python",
        &[
            ("python-keyword-arguments", "farm/python/pulumi_farm.barn/SiloArgs/index.html"),
            ("python-function", "farm/python/pulumi_farm.barn/get_silo.html"),
        ],
    );
    assert_pages(
        "csharp",
        &[
            ("csharp-overloads", "farm/csharp/Pulumi.Farm.Barn/GetSilo/index.html"),
            ("csharp-arguments", "farm/csharp/Pulumi.Farm.Barn/SiloArgs/index.html"),
        ],
    );
    assert_pages(
        "java",
        &[
            ("java-nested-type", "farm/java/com.pulumi.farm.barn/SiloArgs/index.html"),
            ("java-builder", "farm/java/com.pulumi.farm.barn/SiloArgs/Builder/index.html"),
        ],
    );
}
