//! `provdoc.toml`, and versions from git tags.

use std::process::Command;

use crate::cli::schema;
use crate::support::{Project, Run, assert_contains};

/// Runs git in the project, whatever the user's own settings are.
#[track_caller]
pub fn git(project: &Project, args: &[&str]) {
    let mut command = Command::new("git");
    command.current_dir(project.path("")).env("GIT_CONFIG_NOSYSTEM", "1");
    command.env("GIT_CONFIG_GLOBAL", project.path(".git/no-global-config"));
    command.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args);
    let run = Run::of(&mut command);
    assert_eq!(run.status, Some(0), "git {args:?}: {}", run.stderr);
}

pub fn release(project: &Project, tag: &str) {
    git(project, &["add", "--all"]);
    git(project, &["commit", "--allow-empty", "--message", tag]);
    git(project, &["tag", "--annotate", "--message", tag, tag]);
}

/// The packages that a build's summary lists.
fn packages(run: &Run) -> Vec<&str> {
    let listed = run.stderr.lines().filter_map(|line| line.split_once(" (a page per"));
    let mut packages: Vec<_> = listed.map(|(package, _)| package.trim()).collect();
    packages.sort_unstable();
    packages
}

fn site_has(project: &Project, folder: &str, wanted: &str) -> bool {
    project.files(folder).values().any(|bytes| String::from_utf8_lossy(bytes).contains(wanted))
}

#[test]
fn keys_shape_the_site_and_paths_start_at_the_file() {
    let project = Project::new();
    let logo = "<svg xmlns='http://www.w3.org/2000/svg'><title>Corner</title></svg>";
    project.write_json("docs/api/shop.json", &schema("shop", "Shelf"));
    project.write("docs/intro.md", "Welcome to *the shop*.").write("docs/logo.svg", logo);
    project.write(
        "docs/site.toml",
        r#"
        title = "Corner Shop"
        logo = "logo.svg"
        base-url = "https://example.com/shop"
        sources = [{ path = "api/shop.json", version = "v2.1" }]
        output = "public"
        languages = ["kotlin"]
        pages = "type"
        markdown = false
        jobs = 1

        [packages.shop]
        introduction = "intro.md"
        install.kotlin = "fetch-the-shop"
        "#,
    );
    let run = project.ok(&["build", "--config", "docs/site.toml"]);
    assert_contains(&run.stderr, "shop@2.1.0 (a page per type)");
    assert_contains(&project.read("docs/public/index.html"), "Corner Shop");
    assert_contains(&project.read("docs/public/shop/index.html"), "<em>the shop</em>");
    for wanted in [logo, "fetch-the-shop", "https://example.com/shop/shop/"] {
        assert!(site_has(&project, "docs/public", wanted), "{wanted}");
    }
    assert!(project.path("docs/public/shop/kotlin").exists());
    assert!(!project.path("docs/public/shop/go").exists());
    assert!(!project.path("docs/public/llms.txt").exists());
}

#[test]
fn flags_win_over_keys() {
    let project = Project::new();
    project.write_json("shop.json", &schema("shop", "Shelf"));
    let keys = "sources = ['gone']\noutput = 'keyed'\nlanguages = ['kotlin']\npages = 'type'";
    project.write("provdoc.toml", keys);
    let run =
        project.ok(&["build", "shop.json", "-o", "flagged", "--lang", "go", "--pages", "auto"]);
    assert_contains(&run.stderr, "shop (a page per overload)");
    assert!(project.path("flagged/shop/go").exists());
    assert!(!project.path("flagged/shop/kotlin").exists() && !project.path("keyed").exists());
}

#[test]
fn a_mistake_gets_its_line_and_a_way_out() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    for (text, line, said) in [
        ("titel = 'A'", 2, "did you mean `title`?"),
        ("base_url = 'https://example.com'", 2, "did you mean `base-url`?"),
        ("lang = ['go']", 2, "did you mean `languages`?"),
        ("zzz = 1", 2, "expected one of `title`, `logo`"),
        ("[packages.shop]\nintro = 'a.md'", 3, "did you mean `introduction`?"),
        ("[serve]\nprot = 1", 3, "did you mean `port`?"),
        ("sources = [\n{ path = 'a', verison = '1' }]", 3, "did you mean `version`?"),
        ("sources = [\n{ version = '1' }]", 3, "missing key `path`"),
        ("sources = [{ path = 'a', version = 'next' }]", 2, "not a semantic version"),
        ("sources = [{ path = 'a', version = '1', tags = 'v*' }]", 2, "takes its versions"),
        ("sources = ['ftp://example.com/a.json']", 2, "http:// or https://"),
        ("sources = 'schemas'", 2, "expected a list"),
        ("sources = []", 2, "is empty"),
        ("pages = 'members'", 2, "did you mean `member`?"),
        ("languages = [\n'go',\n'Kotlin']", 4, "did you mean `kotlin`?"),
        ("[packages.shop.install]\nkotln = 'a'", 3, "did you mean `kotlin`?"),
        ("strict = 'yes'", 2, "`true` or `false`"),
        ("max-versions = 0", 2, "1 or more"),
        ("output = ''", 2, "this path is empty"),
        ("crd-package = '../up'", 2, "starts with a letter"),
        ("logo = 'gone.svg'", 2, "cannot read gone.svg"),
        ("logo = 'page.html'", 2, "must be an image"),
        ("[packages.shop]\nintroduction = 'gone.md'", 3, "cannot read gone.md"),
        ("[packages.shop]\nexclude-modules = ['a[']", 3, "unclosed character class"),
        ("[packages.aws]\nsite = 'javascript:alert(1)'", 3, "http:// or https://"),
        ("title = 'é", 2, "string"),
        ("title =\u{a0}'A'", 2, "this is a no-break space (U+00A0)"),
        ("title = 'A\u{a0}B'\u{2003}# C", 2, "an unusual space (U+2003)"),
        ("sources = [\n\u{a0} 'a']", 3, "no-break space"),
        ("\u{200b}title = 'A'", 2, "an invisible character (U+200B)"),
        ("title = “A”", 2, "a curly quote (U+201C)"),
        ("title = \"A”", 2, "a curly quote (U+201D)"),
        ("title = 'A\u{a0}B", 2, "string"),
    ] {
        project.write("provdoc.toml", format!("# Réglages\n{text}\n"));
        let error = project.fails(&["build"]);
        assert_contains(&error, said);
        assert_contains(&error, &format!("provdoc.toml:{line}:"));
    }
    assert_contains(&project.fails(&["build", "--config", "gone.toml"]), "cannot read gone.toml");
    assert!(!project.path("site").exists());
}

#[test]
fn a_mistyped_package_gets_a_warning() {
    let project = Project::with_schema(&schema("shop", "Shelf"));
    project.write("provdoc.toml", "[packages.aws]\nsite = 'https://example.com'\n[packages.shoop]");
    let said = project.ok(&["build"]).stderr;
    for wanted in ["provdoc.toml:3:", "did you mean `shop`?", "with 1 warning"] {
        assert_contains(&said, wanted);
    }
    assert_contains(&project.ok(&["build", "schemas"]).stderr, "with 0 warnings");
}

#[test]
fn files_work_however_they_were_saved() {
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.replace("\r\n", "\r").into(),
    ];
    let project = Project::with_schema(&schema("shop", "Shelf"));
    for (number, save) in savers.into_iter().enumerate() {
        let keys =
            format!("title = 'Café {number}'\r\npackages.shop.introduction = 'intro.md'\r\n");
        project.write("provdoc.toml", save(&keys));
        project.write("intro.md", save(&format!("*Entrée* {number}\r\n")));
        project.ok(&["build", "--pages", "type"]);
        assert_contains(&project.read("site/index.html"), &format!("Café {number}"));
        assert_contains(
            &project.read("site/shop/index.html"),
            &format!("<em>Entrée</em> {number}"),
        );
    }
}

/// A repository whose schema is first released in 1.0.0, and gains a resource in each later state.
fn released_shop() -> Project {
    let project = Project::new();
    git(&project, &["init"]);
    release(&project, "v0.1.0");
    project.write_json("provider/schema.json", &schema("shop", "Shelf"));
    release(&project, "v1.0.0");
    project.write_json("provider/schema.json", &schema("shop", "Counter"));
    for tag in ["v1.1.0", "v1", "other/v7.0.0"] {
        release(&project, tag);
    }
    project.write_json("provider/schema.json", &schema("shop", "Trolley"));
    project
}

#[test]
fn tags_give_versions_beside_the_working_copy() {
    let project = released_shop();
    let path = "'../provider/schema.json'";
    project.write(
        "docs/provdoc.toml",
        format!("sources = [{path}, {{ path = {path}, tags = 'v*' }}]"),
    );
    let run = project.ok(&["build", "--config", "docs/provdoc.toml"]);
    assert_eq!(packages(&run), ["shop", "shop@1.0.0", "shop@1.1.0"]);
    for (folder, name) in [("shop", "Trolley"), ("shop@1.1.0", "Counter"), ("shop@1.0.0", "Shelf")]
    {
        assert!(site_has(&project, &format!("docs/site/{folder}/go"), &format!("New{name}")));
    }
}

#[test]
fn a_working_copy_with_a_version_stands_in_for_that_tag() {
    let project = released_shop();
    project.write(
        "provdoc.toml",
        "[[sources]]\npath = 'provider'\ntags = 'v*'\n[[sources]]\npath = 'provider'\nversion = '1.1.0'",
    );
    assert_eq!(packages(&project.ok(&["build"])), ["shop@1.0.0", "shop@1.1.0"]);
    assert!(site_has(&project, "site/shop/go", "NewTrolley"));
}

#[test]
fn a_folder_at_a_tag_is_searched_like_one_on_disk() {
    let project = Project::new();
    git(&project, &["init"]);
    project.write_json("api/shop.json", &schema("shop", "Shelf"));
    project.write_json("api/more/farm.json", &schema("farm", "Barn"));
    project.write("api/README.md", "# Schemas").write("api/kustomization.yaml", "resources: []");
    release(&project, "v1.0.0");
    project.write("provdoc.toml", "sources = [{ path = 'api', tags = 'v*' }]");
    assert_eq!(packages(&project.ok(&["build"])), ["farm@1.0.0", "shop@1.0.0"]);
}

#[test]
fn missing_tags_are_explained() {
    let project = released_shop();
    let keys = "sources = ['provider',\n{ path = 'provider/schema.json', tags = 'v1.0.*' }]";
    project.write("provdoc.toml", keys);
    release(&project, "unrelated");
    git(&project, &["clone", "--depth=1", "--no-local", ".", "shallow"]);
    let run = project.ok(&["build", "--config", "shallow/provdoc.toml"]);
    assert_contains(&run.stderr, "no tag that matches `v1.0.*` has provider/schema.json");
    assert_contains(&run.stderr, "fetch-depth: 0");
    project.fails(&["build", "--strict", "--config", "shallow/provdoc.toml"]);

    project.write("provdoc.toml", "\nsources = [{ path = 'a', tags = '*', repository = 'gone' }]");
    let error = project.fails(&["build"]);
    assert_contains(&error, "cannot list the tags");
    assert_contains(&error, "provdoc.toml:2:");
}

#[test]
fn a_partial_clone_fetches_all_tagged_files_at_once() {
    let project = released_shop();
    project.write("provdoc.toml", "sources = [{ path = 'provider/schema.json', tags = 'v*' }]");
    release(&project, "unrelated");
    git(&project, &["config", "uploadpack.allowFilter", "true"]);
    git(&project, &["clone", "--filter=blob:none", "--no-local", ".", "partial"]);
    let mut command = project.command(&["build", "--config", "partial/provdoc.toml"]);
    command.env_remove("GIT_NO_LAZY_FETCH").env("GIT_TRACE", project.path("trace"));
    let report = Run::of(&mut command).stderr;
    assert_contains(&report, "shop@1.0.0");
    assert_contains(&report, "shop@1.1.0");
    assert_eq!(project.read("trace").matches("built-in: git fetch").count(), 1);
}
