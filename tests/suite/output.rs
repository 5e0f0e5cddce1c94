//! The promises about the output folder: nothing is lost, and a rebuild equals a clean build.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::SystemTime;

use serde_json::{Map, Value, json};

use crate::support::{Project, Run, assert_contains};

const BUCKET_PAGE: &str = "site/demo/reference/resource.Bucket.html";

fn schema(resources: &[&str]) -> Value {
    let resource = |name: &&str| {
        let size = json!({"type": "integer", "description": format!("The size of the {name}.")});
        (format!("demo:index:{name}"), json!({"inputProperties": {"size": size}}))
    };
    let resources: Map<_, _> = resources.iter().map(resource).collect();
    json!({"name": "demo", "version": "1.0.0", "resources": resources})
}

fn numbered(prefix: &str, count: usize) -> Value {
    let names: Vec<_> = (0..count).map(|number| format!("{prefix}{number}")).collect();
    schema(&names.iter().map(String::as_str).collect::<Vec<_>>())
}

fn built(schema: &Value) -> Project {
    let project = Project::with_schema(schema);
    project.ok(&["build"]);
    project
}

/// Every folder, link and file under a folder, with the files' bytes.
fn tree(project: &Project, folder: &str) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let root = project.path(folder);
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|item| item.unwrap().into_path());
    paths.map(|path| (path.strip_prefix(&root).unwrap().into(), fs::read(&path).ok())).collect()
}

/// Builds with these flags, and compares `site/` with a build into a new folder.
#[track_caller]
fn assert_rebuild_is_clean(project: &Project, flags: &[&str]) {
    project.ok(&[&["build"], flags].concat());
    project.ok(&[&["build", "-o", "clean"], flags].concat());
    let (site, clean) = (tree(project, "site"), tree(project, "clean"));
    fs::remove_dir_all(project.path("clean")).unwrap();
    let differing =
        site.keys().chain(clean.keys()).find(|path| site.get(*path) != clean.get(*path));
    assert_eq!(differing, None);
}

/// The build must fail and change nothing in the project. Returns what provdoc said.
#[track_caller]
fn fails_harmlessly(project: &Project, flags: &[&str]) -> String {
    let before = tree(project, "");
    let said = project.fails(&[&["build"], flags].concat());
    assert!(tree(project, "") == before, "files changed, and provdoc said: {said}");
    said
}

/// The files of the site that a build writes, provdoc's own state aside.
fn written_by_build(project: &Project) -> Vec<String> {
    let pages = || project.files("site").into_keys().filter(|path| !path.starts_with(".provdoc/"));
    let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    let open = |path: &str| fs::File::options().write(true).open(project.path("site").join(path));
    pages().for_each(|path| open(&path).unwrap().set_modified(long_ago).unwrap());
    project.ok(&["build"]);
    pages()
        .filter(|path| open(path).unwrap().metadata().unwrap().modified().unwrap() != long_ago)
        .collect()
}

#[test]
fn a_rebuild_removes_its_stale_files_and_nothing_else() {
    let project = built(&schema(&["Bucket", "Queue"]));
    let mine = ["CNAME", ".git/HEAD", ".gitignore", "demo/reference/mine.html", "notes/a.txt"];
    for path in mine {
        project.write(&format!("site/{path}"), path);
    }
    project.write_json("schemas/schema.json", &schema(&["Queue"])).ok(&["build"]);
    assert!(!project.path(BUCKET_PAGE).exists());
    for path in mine {
        assert_eq!(project.read(&format!("site/{path}")), path);
        fs::remove_file(project.path("site").join(path)).unwrap();
    }
    for folder in ["site/.git", "site/notes"] {
        fs::remove_dir(project.path(folder)).unwrap();
    }
    assert_rebuild_is_clean(&project, &[]);
}

#[test]
fn a_file_that_provdoc_did_not_write_is_not_overwritten() {
    let project = Project::with_schema(&schema(&["Bucket"]));
    project.write("site/index.html", "my home page");
    assert_contains(&fails_harmlessly(&project, &[]), "site/index.html is in the way");
}

#[test]
fn only_changed_files_are_written() {
    let mut schema = schema(&["Bucket", "Queue"]);
    let project = built(&schema);
    assert_eq!(written_by_build(&project), [""; 0]);

    let size = &mut schema["resources"]["demo:index:Bucket"]["inputProperties"]["size"];
    size["description"] = "How much it holds.".into();
    project.write_json("schemas/schema.json", &schema);
    let written = written_by_build(&project);
    assert!(written.iter().any(|path| BUCKET_PAGE.ends_with(path)), "{written:?}");
    assert!(!written.iter().any(|path| path.to_lowercase().contains("queue")), "{written:?}");
    assert_rebuild_is_clean(&project, &[]);
}

#[test]
fn a_deleted_truncated_or_edited_page_is_restored() {
    let project = built(&schema(&["Bucket"]));
    let page = project.read(BUCKET_PAGE);
    fs::remove_dir_all(project.path("site/demo/reference")).unwrap();
    assert_rebuild_is_clean(&project, &[]);
    for damaged in ["", &page.replace("Bucket", "Basket")] {
        project.write(BUCKET_PAGE, damaged).ok(&["build"]);
        assert_eq!(project.read(BUCKET_PAGE), page);
    }
}

#[test]
fn a_changed_option_theme_or_import_gives_the_clean_result() {
    let mut schema = schema(&["Bucket"]);
    let owner = json!({"$ref": "/other/v1.0.0/schema.json#/types/other:index:Owner"});
    schema["resources"]["demo:index:Bucket"]["inputProperties"]["owner"] = owner;
    let project = built(&schema);
    let changes_the_site = |flags: &[&str]| {
        let before = project.files("site/demo");
        assert_rebuild_is_clean(&project, flags);
        assert!(project.files("site/demo") != before, "{flags:?} changed nothing");
    };
    changes_the_site(&["--pages", "type"]);
    changes_the_site(&["--pages", "type", "--lang", "go"]);
    for style in ["a { color: red }", "a { color: tan }"] {
        project.write("theme/styles/99-mine.css", style);
        changes_the_site(&["--pages", "type", "--theme", "theme"]);
    }
    for owner in [json!({"type": "object"}), json!({"type": "string", "enum": [{"value": "a"}]})] {
        let types = json!({"other:index:Owner": owner});
        project.write_json(
            "other.json",
            &json!({"name": "other", "version": "1.0.0", "types": types}),
        );
        changes_the_site(&["--pages", "type", "--import", "other.json"]);
    }
}

#[test]
fn bad_input_a_failing_template_or_strict_leaves_the_old_site() {
    let project = built(&schema(&["Bucket"]));
    project.write("schemas/schema.json", r#"{"name": "demo", "resources": {"#);
    assert_contains(&fails_harmlessly(&project, &[]), "schema.json");

    let mut flawed = schema(&["Queue"]);
    let dangling = json!({"$ref": "#/types/demo:index:Absent"});
    flawed["resources"]["demo:index:Queue"]["inputProperties"]["size"] = dangling;
    project.write_json("schemas/schema.json", &flawed);
    assert_contains(&fails_harmlessly(&project, &["--strict"]), "Absent");

    // This template is sound until it is rendered, by when other pages are staged.
    project.write("theme/templates/404.html", "{{ no_such_variable.field }}");
    assert_contains(&fails_harmlessly(&project, &["--theme", "theme"]), "no_such_variable");
    fails_harmlessly(&project, &["--theme", "theme", "-o", "new/site"]);
}

#[test]
fn no_name_in_a_schema_leads_out_of_the_output_folder() {
    let names = ["..", "../../out", "/out", "..\\..\\out", ".git", ".provdoc"];
    let mut schema = schema(&names);
    for name in names {
        let resource = json!({"inputProperties": {name: {"type": "string"}}});
        schema["resources"][format!("demo:{name}:Thing")] = resource;
    }
    schema["language"] = json!({"go": {"rootPackageName": "../../../out"}});
    for package in names.into_iter().chain(["demo"]) {
        let text = schema.to_string().replace("demo", &package.replace('\\', "\\\\"));
        let project = Project::new();
        project.write("schemas/schema.json", text);
        let run = project.run(&["build", "-o", "a/b/c/d/site"]);
        assert!(run.status == Some(0) || package != "demo" && run.status == Some(1), "{run:?}");
        let outside = |path: &String| !path.starts_with("a/b/c/d/site/");
        let files: Vec<_> = project.files("").into_keys().filter(outside).collect();
        assert_eq!(files, ["schemas/schema.json"]);
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_output_folder() {
    for linked in ["site/demo", "site/demo/reference", BUCKET_PAGE, "site/.provdoc"] {
        let project = built(&schema(&["Bucket"]));
        fs::rename(project.path(linked), project.path("outside")).unwrap();
        std::os::unix::fs::symlink(project.path("outside"), project.path(linked)).unwrap();
        project.write_json("schemas/schema.json", &schema(&["Bucket", "Queue"]));
        assert_contains(&fails_harmlessly(&project, &[]), &format!("{linked} is"));
    }
}

#[cfg(unix)]
#[test]
fn the_output_folder_itself_may_be_a_link() {
    let project = Project::with_schema(&schema(&["Bucket"]));
    fs::create_dir(project.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink("elsewhere", project.path("site")).unwrap();
    project.ok(&["build"]);
    assert!(project.path("elsewhere/index.html").is_file());
}

#[test]
fn after_a_kill_the_next_build_gives_the_clean_result() {
    for sign_of_progress in ["site/.provdoc/staging/demo", "site/.provdoc/journal"] {
        let project = built(&numbered("Old", 12));
        project.write_json("schemas/schema.json", &numbered("Killed", 12));
        let mut build = project.command(&["build"]).stderr(Stdio::null()).spawn().unwrap();
        while !project.path(sign_of_progress).exists() && build.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        build.kill().unwrap();
        build.wait().unwrap();
        project.write_json("schemas/schema.json", &schema(&["Bucket"]));
        assert_rebuild_is_clean(&project, &[]);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_leave_nothing_behind() {
    use std::os::unix::process::ExitStatusExt;
    let projects = [built(&schema(&["Bucket"])), Project::new()];
    for (project, (name, number)) in projects.iter().zip([("INT", 2), ("TERM", 15)]) {
        project.write_json("schemas/schema.json", &numbered("New", 1000));
        let before = tree(project, "");
        let mut build = project.command(&["build"]).stderr(Stdio::null()).spawn().unwrap();
        while !project.path("site/.provdoc/staging/demo").exists() {
            assert_eq!(build.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        let kill = format!("kill -s {name} {}", build.id());
        Run::of(std::process::Command::new("sh").args(["-c", &kill]));
        assert_eq!(build.wait().unwrap().signal(), Some(number));
        assert!(tree(project, "") == before);
    }
}

/// A limit on file size makes writes fail part way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_site_and_the_next_build_is_clean() {
    let project = built(&schema(&["Bucket"]));
    project.write_json("schemas/schema.json", &schema(&["Queue"]));
    let before = tree(&project, "site");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 4; exec \"$0\" build",
        env!("CARGO_BIN_EXE_provdoc"),
    ]);
    let run = Run::of(shell.current_dir(project.path("")));
    assert_eq!(run.status, Some(1));
    assert_contains(&run.stderr, "cannot write site/");
    assert!(tree(&project, "site") == before);
    assert_rebuild_is_clean(&project, &[]);
}

#[test]
fn two_builds_into_one_folder_do_not_interleave() {
    let project = Project::new();
    let sources = ["first.json", "second.json"];
    project.write_json(sources[0], &numbered("First", 6));
    project.write_json(sources[1], &numbered("Second", 6));
    std::thread::scope(|scope| {
        for source in &sources {
            scope.spawn(|| project.ok(&["build", source]));
        }
    });
    let clean = sources.map(|source| {
        let folder = format!("from-{source}");
        project.ok(&["build", source, "-o", &folder]);
        tree(&project, &folder)
    });
    assert!(clean.contains(&tree(&project, "site")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let project = Project::with_schema(&schema(&["Bucket"]));
    let closed = || std::io::pipe().unwrap().1;
    let run = Run::of(project.command(&["api", "--lang", "go", "schemas"]).stdout(closed()));
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    let run = Run::of(project.command(&["build"]).stdout(closed()).stderr(closed()));
    assert_eq!(run.status, Some(0));
}
