//! `provdoc publish`, against a bare repository beside the project.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::json;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::support::{Project, Run, assert_contains};

/// A repository at `work/` with a built site, whose `origin` is `remote.git/`.
struct Repository(Project);

impl Repository {
    fn new() -> Self {
        Self::with_object_format("sha1")
    }

    fn with_object_format(format: &str) -> Self {
        let format = &*format!("--object-format={format}");
        let repository = Self(Project::new());
        repository.0.write("gitconfig", "[user]\nname = Tester\nemail = tester@example.com\n");
        repository.git(".", &["init", format, "--bare", "remote.git"]);
        repository.git(".", &["init", format, "--initial-branch=main", "work"]);
        repository.git("work", &["remote", "add", "origin", "../remote.git"]);
        repository.0.write("work/site/.gitignore", "*\n");
        repository.build(&["Bucket", "Queue"]);
        repository.git("work", &["add", "."]);
        repository.git("work", &["commit", "-m", "Add the schema"]);
        repository
    }

    /// Runs a command in a folder, apart from the machine's git settings and repositories.
    fn isolated(&self, mut command: Command, folder: &str) -> Run {
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("GIT_")) {
            command.env_remove(name);
        }
        command.env("GIT_CONFIG_GLOBAL", self.0.path("gitconfig")).env("GIT_CONFIG_NOSYSTEM", "1");
        if self.0.path("trace").exists() {
            command.env("GIT_TRACE", self.0.path("trace"));
        }
        command.env("GIT_CEILING_DIRECTORIES", self.0.path(""));
        Run::of(command.current_dir(self.0.path(folder)))
    }

    #[track_caller]
    fn git(&self, folder: &str, args: &[&str]) -> String {
        let mut command = Command::new("git");
        command.args(args);
        let run = self.isolated(command, folder);
        assert_eq!(run.status, Some(0), "git {args:?}: {}", run.stderr);
        run.stdout.trim_end().to_owned()
    }

    fn build(&self, resources: &[&str]) {
        let resources: BTreeMap<_, _> =
            resources.iter().map(|name| (format!("demo:index:{name}"), json!({}))).collect();
        let schema = json!({"name": "demo", "version": "1.0.0", "resources": resources});
        self.0.write_json("work/schemas/schema.json", &schema);
        self.0.ok(&["build", "work/schemas", "-o", "work/site", "--pages", "type"]);
    }

    fn run(&self, folder: &str, flags: &[&str]) -> Run {
        self.isolated(self.0.command(&[&["publish"], flags].concat()), folder)
    }

    #[track_caller]
    fn publish(&self, flags: &[&str]) -> String {
        let run = self.run("work", flags);
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        run.stdout
    }

    /// Publishing must fail and leave the remote as it was. Returns what provdoc said.
    #[track_caller]
    fn refuses(&self, flags: &[&str]) -> String {
        let before = self.remote_references();
        let run = self.run("work", flags);
        assert_eq!(run.status, Some(1), "{}", run.stdout);
        assert_eq!(self.remote_references(), before);
        run.stderr
    }

    fn remote_references(&self) -> String {
        self.git("remote.git", &["for-each-ref"])
    }

    fn history(&self) -> String {
        self.git("remote.git", &["log", "--format=%s", "gh-pages"])
    }

    /// Commits files to the branch from another clone, which is left at `other/`.
    fn commit_elsewhere(&self, files: &[(&str, &str)]) {
        self.git(".", &["init", "--initial-branch=gh-pages", "other"]);
        if self.remote_references().contains("gh-pages") {
            self.git("other", &["pull", "../remote.git", "gh-pages"]);
        }
        for (path, text) in files {
            self.0.write(&format!("other/{path}"), text);
        }
        self.git("other", &["add", "."]);
        self.git("other", &["commit", "-m", "Elsewhere"]);
    }

    fn push_elsewhere(&self, files: &[(&str, &str)]) {
        self.commit_elsewhere(files);
        self.git("other", &["push", "../remote.git", "gh-pages"]);
    }

    fn content(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = self.0.files(folder);
        files.retain(|path, _| !path.starts_with(".git") && !path.starts_with(".provdoc/"));
        files
    }

    /// Checks that a fresh clone of the branch is the site, and these files besides.
    #[track_caller]
    fn assert_published(&self, besides: &[(&str, &str)]) {
        let _ = fs::remove_dir_all(self.0.path("clone"));
        self.git(".", &["clone", "--branch=gh-pages", "remote.git", "clone"]);
        let (clone, mut wanted) = (self.content("clone"), self.content("work/site"));
        assert!(wanted.contains_key("index.html"));
        wanted
            .extend(besides.iter().map(|(path, text)| (path.to_string(), text.as_bytes().into())));
        assert_eq!(clone.keys().collect::<Vec<_>>(), wanted.keys().collect::<Vec<_>>());
        assert!(clone == wanted, "a file's content differs");
    }

    #[cfg(unix)]
    fn hook(&self, path: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.0.write(path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.0.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }
}

const PUBLISH: &str = "Publish the API reference";

#[test]
fn the_first_publish_makes_a_branch_of_the_site_alone() {
    let repository = Repository::new();
    let files = repository.content("work/site").len();
    assert_contains(&repository.publish(&[]), &format!("on origin: {files} added, 0 changed"));
    repository.assert_published(&[]);
    assert_eq!(repository.history(), PUBLISH);
    assert_eq!(repository.git("clone", &["ls-files", ".git*", ".provdoc"]), ".provdoc/published");
    assert_eq!(repository.git("clone", &["log", "--format=%an"]), "Tester");
}

#[test]
fn an_update_adds_changes_and_removes_files() {
    let repository = Repository::new();
    repository.publish(&[]);
    repository.build(&["Bucket", "Topic"]);
    repository.publish(&[]);
    repository.assert_published(&[]);
    assert_eq!(repository.history(), [PUBLISH, PUBLISH].join("\n"));
}

/// Text that does not compress.
fn noise(seed: u64, length: usize) -> String {
    let numbers = (0..).map(|count: u64| xxh3_64_with_seed(&count.to_le_bytes(), seed));
    numbers.map(|number| char::from(b'!' + (number % 90) as u8)).take(length).collect()
}

#[test]
fn git_accepts_the_pack_of_similar_equal_empty_and_large_files_with_either_hash() {
    for format in ["sha1", "sha256"] {
        let repository = Repository::with_object_format(format);
        let shared = noise(0, 200_000);
        for number in 0..120 {
            // The lengths lie on both sides of those at which git's notations take another byte.
            let length = [0, 15, 16, 127, 128, 2048, 16_511, 65_535, 65_536, 150_000][number % 10];
            let inserted = noise(number as u64, number * 3);
            let text =
                [&shared[number * 64..][..length], &inserted, &shared[..length / 2]].concat();
            repository.0.write(&format!("work/site/a/b/{number}.txt"), &text);
            repository.0.write(&format!("work/site/a/c/{}.txt", number % 7), &text);
        }
        repository.publish(&[]);
        repository.git("work", &["fsck", "--full", "--strict"]);
        repository.assert_published(&[]);
        assert_contains(&repository.publish(&[]), "Nothing to publish");
    }
}

#[test]
fn what_files_share_with_each_other_or_with_the_branch_is_sent_once() {
    let repository = Repository::new();
    repository.git("remote.git", &["config", "receive.unpackLimit", "1"]);
    let stored = || repository.0.files("remote.git/objects").values().map(Vec::len).sum::<usize>();
    repository.publish(&[]);
    let before = stored();
    for number in 0..20 {
        let text = format!("{}{number}{}", noise(1, 50_000), noise(2, 50_000));
        repository.0.write(&format!("work/site/a/b/{number}.txt"), text);
    }
    repository.publish(&[]);
    assert!(stored() - before < 100_000, "{} bytes were sent", stored() - before);

    // The remote stores a delta as it was sent.
    repository.0.write("work/site/a/b/7.txt", format!("{}!{}", noise(1, 50_000), noise(2, 50_000)));
    repository.publish(&[]);
    repository.assert_published(&[]);
    let objects = ["cat-file", "--batch-all-objects", "--batch-check=%(objectname) %(deltabase)"];
    let versions =
        repository.git("remote.git", &["rev-parse", "gh-pages:a/b/7.txt", "gh-pages~:a/b/7.txt"]);
    assert_contains(&repository.git("remote.git", &objects), &versions.replace('\n', " "));
}

#[test]
fn no_change_makes_no_commit() {
    let repository = Repository::new();
    repository.publish(&[]);
    repository.build(&["Bucket", "Queue"]);
    assert_eq!(repository.publish(&[]), "Nothing to publish: gh-pages on origin is up to date\n");
    assert_eq!(repository.history(), PUBLISH);
}

#[test]
fn a_remote_that_has_moved_on_keeps_its_commits_and_files() {
    let repository = Repository::new();
    let theirs = [("CNAME", "docs.example.com"), ("demo/notes.txt", "theirs"), (".nojekyll", "\n")];
    repository.push_elsewhere(&theirs[2..]);
    repository.publish(&[]);
    repository.push_elsewhere(&theirs[..2]);
    repository.build(&["Bucket"]);
    assert_contains(&repository.publish(&[]), "3 of the branch's own kept");
    repository.assert_published(&theirs);
    assert_eq!(repository.history(), [PUBLISH, "Elsewhere", PUBLISH, "Elsewhere"].join("\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_branchs_own_links_programs_submodules_and_names_that_are_not_text_stay_as_they_are() {
    use std::os::unix::ffi::OsStrExt;
    let repository = Repository::new();
    // A folder sorts between `demo.txt` and `demo0`, as if its name ended in a slash.
    repository.commit_elsewhere(&[("demo.txt", "a"), ("demo0", "b"), ("demo/run", "c")]);
    let other = repository.0.path("other");
    fs::write(other.join(std::ffi::OsStr::from_bytes(b"caf\xe9")), "d").unwrap();
    std::os::unix::fs::symlink("demo.txt", other.join("link")).unwrap();
    repository.git("other", &["add", "."]);
    repository.git("other", &["update-index", "--chmod=+x", "demo/run"]);
    let submodule = format!("160000,{},demo-module", "1".repeat(40));
    repository.git("other", &["update-index", "--add", "--cacheinfo", &submodule]);
    repository.git("other", &["commit", "-m", "More"]);
    repository.git("other", &["push", "../remote.git", "gh-pages"]);

    assert_contains(&repository.publish(&[]), "6 of the branch's own kept");
    let all_but_added = ["diff", "--no-renames", "--diff-filter=a", "gh-pages~", "gh-pages"];
    assert_eq!(repository.git("remote.git", &all_but_added), "");
    repository.git("remote.git", &["fsck", "--strict"]);
}

#[test]
fn a_shallow_clone_publishes_on_top_of_the_branch() {
    let repository = Repository::new();
    repository.publish(&[]);
    repository.push_elsewhere(&[("CNAME", "docs.example.com")]);
    repository.git("work", &["push", "origin", "main"]);
    let remote = repository.0.path("remote.git");
    let clone = ["clone", "--no-local", "--depth=1", "-b", "main", remote.to_str().unwrap(), "ci"];
    repository.git(".", &clone);
    repository.build(&["Topic"]);
    let run = repository.run("ci/schemas", &["--site", "../../work/site"]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    repository.assert_published(&[("CNAME", "docs.example.com")]);
    assert_eq!(repository.history(), [PUBLISH, "Elsewhere", PUBLISH].join("\n"));
}

#[test]
fn a_partial_clone_fetches_a_few_times_however_many_files_there_are() {
    // The fetches are for the commit, its trees, the record and the branch's own files.
    for (filter, flag, most) in [
        ("--filter=blob:none", "--single-branch", 3),
        ("--filter=blob:none", "--no-single-branch", 2),
        ("--filter=tree:0", "--single-branch", 4),
    ] {
        let repository = Repository::new();
        let theirs = [("CNAME", "a"), ("b.txt", "b"), ("c/d.txt", "d"), ("e.txt", "e")];
        repository.publish(&[]);
        repository.push_elsewhere(&theirs);
        repository.git("work", &["push", "origin", "main"]);
        repository.git("remote.git", &["config", "uploadpack.allowFilter", "true"]);
        repository
            .git(".", &["clone", "--no-local", filter, flag, "-b", "main", "remote.git", "ci"]);
        repository.build(&["Bucket", "Topic"]);
        repository.0.write("trace", "");
        let run = repository.run("ci", &["--site", "../work/site"]);
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        let fetches = repository.0.read("trace").matches("built-in: git fetch").count();
        assert!((1..=most).contains(&fetches), "{fetches} fetches with {filter} {flag}");
        repository.assert_published(&theirs);
    }
}

#[test]
fn the_branch_is_read_from_where_it_is_pushed() {
    for (key, value) in [
        ("remote.origin.pushurl", "../remote.git"),
        ("url.../remote.git.pushInsteadOf", "../mirror.git"),
    ] {
        let repository = Repository::new();
        repository.git(".", &["init", "--bare", "mirror.git"]);
        repository.git("work", &["remote", "set-url", "origin", "../mirror.git"]);
        repository.git("work", &["config", key, value]);
        repository.publish(&[]);
        repository.push_elsewhere(&[("CNAME", "docs.example.com")]);
        repository.build(&["Topic"]);
        repository.publish(&[]);
        repository.assert_published(&[("CNAME", "docs.example.com")]);
        assert_contains(&repository.publish(&[]), "Nothing to publish");
    }
}

#[test]
fn a_refusal_names_each_file() {
    let repository = Repository::new();
    let paths = ["404.html", "demo/index.html", "index.html"];
    repository.push_elsewhere(&paths.map(|path| (path, "theirs")));
    let in_the_way = repository.refuses(&[]);
    for path in paths {
        fs::remove_file(repository.0.path("work/site").join(path)).unwrap();
    }
    for said in [in_the_way, repository.refuses(&[]).replace("site/", "")] {
        paths.iter().for_each(|path| assert_contains(&said, &format!(" {path}")));
    }
}

#[cfg(unix)]
#[test]
fn a_push_that_loses_a_race_is_made_again() {
    let repository = Repository::new();
    repository.commit_elsewhere(&[("CNAME", "docs.example.com")]);
    let rival = "rm \"$0\"; git -C ../other push ../remote.git gh-pages";
    repository.hook("work/.git/hooks/pre-push", rival);
    repository.publish(&[]);
    repository.assert_published(&[("CNAME", "docs.example.com")]);
    assert_eq!(repository.history(), [PUBLISH, "Elsewhere"].join("\n"));
}

#[test]
fn a_dirty_working_tree_its_index_and_its_branches_are_untouched() {
    let repository = Repository::new();
    repository.push_elsewhere(&[("CNAME", "docs.example.com")]);
    repository.git("work", &["branch", "gh-pages"]);
    repository.0.write("work/staged.txt", "staged");
    repository.git("work", &["add", "staged.txt"]);
    repository.0.write("work/staged.txt", "edited since").write("work/untracked.txt", "new");
    let snapshot = || {
        let mut files = repository.0.files("work");
        files.retain(|path, _| !path.starts_with(".git/objects/") && !path.contains("/remotes/"));
        files
    };
    let before = snapshot();
    repository.publish(&[]);
    assert!(snapshot() == before);
    repository.assert_published(&[("CNAME", "docs.example.com")]);
}

#[cfg(unix)]
#[test]
fn a_rejected_push_reports_the_remotes_reason() {
    let repository = Repository::new();
    repository.hook("remote.git/hooks/pre-receive", "echo the branch is frozen; exit 1");
    let said = repository.refuses(&[]);
    assert_contains(&said, "cannot push to origin");
    assert_contains(&said, "the branch is frozen");
}

#[test]
fn a_dry_run_counts_the_changes_and_writes_nothing() {
    let repository = Repository::new();
    repository.publish(&[]);
    repository.0.write("work/site/new.txt", "new").write("work/site/index.html", "edited");
    let before = repository.0.files("");
    let said = repository.publish(&["--dry-run"]);
    assert_contains(&said, "Would publish to gh-pages on origin: 1 added, 1 changed, 0 removed");
    assert!(repository.0.files("") == before);
}

#[test]
fn a_site_over_githubs_limits_is_refused() {
    let repository = Repository::new();
    let sparse = fs::File::create(repository.0.path("work/site/video.bin")).unwrap();
    sparse.set_len(1_000_000_000).unwrap();
    let said = repository.refuses(&[]);
    assert_contains(&said, "GitHub Pages allows 1 GB");
    assert_contains(&said, "--pages type");
    sparse.set_len((100 << 20) + 1).unwrap();
    assert_contains(&repository.refuses(&[]), "video.bin is over the 100 MiB");
}

#[test]
fn ignore_rules_attributes_and_line_end_settings_change_nothing() {
    let repository = Repository::new();
    repository.git("work", &["config", "core.autocrlf", "true"]);
    repository.0.write("work/.gitattributes", "* text ident\n").write("work/.gitignore", "*.txt\n");
    repository.0.write("work/site/sp ace é.txt", "$Id: kept $\r\n");
    #[cfg(unix)]
    repository.0.write("work/site/\"quoted\".txt", "");
    repository.publish(&[]);
    repository.assert_published(&[]);
    assert_contains(&repository.publish(&[]), "Nothing to publish");
}

#[test]
fn the_users_files_are_published_but_not_hidden_ones_or_links() {
    let repository = Repository::new();
    let added = ["CNAME", "extra.txt", ".well-known/security.txt"];
    for path in added.iter().chain(&[".env"]) {
        repository.0.write(&format!("work/site/{path}"), "mine");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../../gitconfig", repository.0.path("work/site/link")).unwrap();
    repository.publish(&[]);
    fs::remove_file(repository.0.path("work/site/.env")).unwrap();
    repository.assert_published(&[]);
    assert!(!repository.0.path("clone/link").is_symlink());

    for path in added {
        fs::remove_file(repository.0.path("work/site").join(path)).unwrap();
    }
    repository.publish(&[]);
    repository.assert_published(&[("CNAME", "mine")]);
}

#[test]
fn a_file_on_the_branch_that_provdoc_did_not_publish_is_never_replaced() {
    for theirs in ["index.html", "demo", "index.html/inside.txt", ".provdoc"] {
        let repository = Repository::new();
        repository.push_elsewhere(&[(theirs, "theirs")]);
        assert_contains(&repository.refuses(&[]), &format!("{theirs} on the branch is in the way"));
    }
}

#[test]
fn another_remote_and_branch_work_and_so_does_having_no_identity() {
    let repository = Repository::new();
    repository.0.write("gitconfig", "[user]\nuseConfigOnly = true\n");
    repository.publish(&["--remote", "../remote.git", "--branch", "docs/api"]);
    assert_eq!(repository.git("remote.git", &["log", "--format=%an", "docs/api"]), "provdoc");
}

#[test]
fn wrong_names_and_unfinished_sites_are_refused() {
    let repository = Repository::new();
    for (flag, cause) in [
        ("--remote=--upload-pack=false", "is not the name of a remote"),
        ("--remote=nowhere", "cannot read the remote nowhere"),
        ("--branch=--force", "is not the name of a branch"),
        ("--branch=a:b", "is not the name of a branch"),
        ("--branch=main", "main is the branch that is checked out"),
        ("--site=schemas", "holds no site that provdoc built"),
    ] {
        assert_contains(&repository.refuses(&[flag]), cause);
    }
    assert_contains(&repository.run("work", &["--site=absent"]).stderr, "run `provdoc build`");
    fs::remove_file(repository.0.path("work/site/index.html")).unwrap();
    assert_contains(&repository.refuses(&[]), "index.html is missing from the site");
    repository.0.write("work/site/.provdoc/journal", "");
    assert_contains(&repository.refuses(&[]), "a build that was interrupted");
    repository.0.ok(&["build", "work/schemas", "-o", "work", "--pages", "type"]);
    assert_contains(&repository.refuses(&["--site=."]), "holds the whole repository");
    fs::remove_dir_all(repository.0.path("work/.git")).unwrap();
    assert_contains(&repository.refuses(&[]), "cannot find a git repository");
}

#[test]
fn the_configuration_names_the_branch_unless_a_flag_does() {
    let repository = Repository::new();
    repository.0.write("work/provdoc.toml", "[publish]\nremote = '../remote.git'\nbranch = 'docs'");
    repository.git("work", &["remote", "remove", "origin"]);
    repository.publish(&[]);
    repository.publish(&["--branch", "preview"]);
    let branches = repository.git("remote.git", &["for-each-ref", "--format=%(refname:short)"]);
    assert_eq!(branches, "docs\npreview");
}
