//! Builds of a few small files, with the accidents that can befall an output folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

use super::*;

type Files<'a> = &'a [(&'a str, &'a str)];

const OLD: Files = &[("index.html", "old"), ("a/b/one.html", "1"), ("a.css", "css"), ("x", "x")];
const NEW: Files = &[("index.html", "new"), ("c/two.html", "2"), ("a.css", "css"), ("x/y", "y")];

struct OutputFolder {
    scratch: tempfile::TempDir,
    root: PathBuf,
}

impl OutputFolder {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self { root: scratch.path().join("deep/site"), scratch }
    }

    fn built(files: Files) -> Self {
        let site = Self::new();
        site.build(files).unwrap();
        site
    }

    fn stage(&self, files: Files) -> Result<Output> {
        let output = Output::open(&self.root, super::Ownership::Manifest)?;
        files.par_iter().try_for_each(|(path, text)| output.write(path, text.as_bytes()))?;
        Ok(output)
    }

    fn build(&self, files: Files) -> Result<Summary> {
        self.stage(files)?.commit(7)
    }

    /// Leaves the folder as a build does that is killed once `moved` of its files are in place.
    fn interrupt(&self, files: Files, moved: usize) {
        let journal = fs::read(Self::built(files).root.join(".provdoc/manifest")).unwrap();
        self.put(".provdoc/journal", journal);
        for (index, (path, text)) in files.iter().enumerate() {
            let folder = if index < moved { "" } else { ".provdoc/staging/" };
            self.put(&format!("{folder}{path}"), text);
        }
    }

    fn is_current(&self) -> bool {
        Output::open(&self.root, super::Ownership::Manifest).unwrap().current(7).is_some()
    }

    fn put(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Every file, link and folder in and around the site.
    fn tree(&self) -> BTreeMap<PathBuf, Option<String>> {
        let items = walkdir::WalkDir::new(self.scratch.path()).min_depth(1).into_iter();
        let relative = |path: &Path| path.strip_prefix(self.scratch.path()).unwrap().to_owned();
        let items = items.map(|item| item.unwrap().into_path());
        items.map(|path| (relative(&path), fs::read_to_string(&path).ok())).collect()
    }

    #[track_caller]
    fn refuses(&self, files: Files) -> String {
        let before = self.tree();
        let error = self.build(files).unwrap_err();
        assert_eq!(self.tree(), before);
        error.message
    }
}

#[test]
fn a_rebuild_counts_its_changes_and_equals_a_clean_build() {
    let site = OutputFolder::built(OLD);
    let summary = site.build(NEW).unwrap();
    assert_eq!(summary, Summary { files: 4, pages: 2, bytes: 8, written: 3, removed: 2 });
    assert_eq!(site.tree(), OutputFolder::built(NEW).tree());
    site.build(OLD).unwrap();
    assert_eq!(site.tree(), OutputFolder::built(OLD).tree());
}

#[test]
fn a_site_is_current_for_its_own_fingerprint() {
    let site = OutputFolder::built(OLD);
    let output = Output::open(&site.root, super::Ownership::Manifest).unwrap();
    let summary = Summary { files: 4, pages: 2, bytes: 8, written: 0, removed: 0 };
    assert_eq!(output.current(7), Some(summary));
    assert_eq!(output.current(8), None);
}

#[test]
fn a_deleted_truncated_or_edited_page_is_restored() {
    let accidents: [fn(&Path) -> io::Result<()>; 4] = [
        |page| fs::remove_file(page),
        |page| fs::write(page, ""),
        |page| fs::write(page, "2"),
        |page| fs::remove_file(page).and_then(|()| fs::create_dir_all(page.join("empty"))),
    ];
    for accident in accidents {
        let site = OutputFolder::built(OLD);
        accident(&site.root.join("a/b/one.html")).unwrap();
        assert!(!site.is_current());
        assert_eq!(site.build(OLD).unwrap().written, 1);
        assert_eq!(site.tree(), OutputFolder::built(OLD).tree());
    }
}

#[cfg(unix)]
#[test]
fn an_edit_is_noticed_though_its_time_was_set_back() {
    let site = OutputFolder::built(OLD);
    site.put("index.html", "odd");
    let page = File::options().write(true).open(site.root.join("index.html")).unwrap();
    page.set_modified(std::time::SystemTime::now() - Duration::from_secs(3600)).unwrap();
    assert!(!site.is_current());
}

/// Lets the file system's clock move on, so that what follows is newer than what went before.
fn tick() {
    std::thread::sleep(Duration::from_millis(20));
}

#[test]
fn an_edit_is_noticed_in_a_site_restored_from_a_cache() {
    for (keeps_times, in_place) in [(false, false), (true, false), (false, true), (true, true)] {
        let cache = OutputFolder::built(OLD);
        let other = OutputFolder::new();
        let site = if in_place { &cache } else { &other };
        OLD.iter().for_each(|(path, text)| site.put(path, text));
        site.put("index.html", "odd");
        tick();
        for path in [".provdoc/lock", ".provdoc/manifest"] {
            let time = fs::metadata(cache.root.join(path)).unwrap().modified().unwrap();
            site.put(path, cache.read(path));
            if keeps_times {
                let copy = File::options().write(true).open(site.root.join(path)).unwrap();
                copy.set_modified(time).unwrap();
            }
        }
        assert!(!site.is_current());
        assert_eq!(site.build(OLD).unwrap().written, 1);
        assert_eq!(site.read("index.html"), "old");
    }
}

#[test]
fn an_older_edit_is_noticed_when_a_folder_is_moved() {
    for moved in ["a", ".provdoc"] {
        let edited = OutputFolder::built(OLD);
        edited.put("a/b/one.html", "2");
        tick();
        let fresh = OutputFolder::built(OLD);
        let (from, to) = if moved == "a" { (&edited, &fresh) } else { (&fresh, &edited) };
        fs::remove_dir_all(to.root.join(moved)).unwrap();
        fs::rename(from.root.join(moved), to.root.join(moved)).unwrap();
        assert!(!to.is_current(), "{moved}");
    }
}

#[cfg(unix)]
#[test]
fn what_a_build_moved_in_last_needs_no_reading() {
    let site = OutputFolder::built(OLD);
    let checked = Output::open(&site.root, super::Ownership::Manifest).unwrap().previous.checked;
    assert!(checked::is_untouched(&fs::metadata(site.root.join("a")).unwrap(), checked));
}

#[cfg(unix)]
#[test]
fn a_restored_site_is_read_only_once() {
    let site = OutputFolder::built(OLD);
    let needs_reading =
        || Output::open(&site.root, super::Ownership::Manifest).unwrap().previous.checked.is_none();
    assert!(!needs_reading());
    tick();
    site.put(".provdoc/manifest", site.read(".provdoc/manifest"));
    assert!(needs_reading());
    assert!(site.is_current());
    assert!(!needs_reading());
}

#[test]
fn a_refusal_lists_twenty_more_files_and_counts_the_rest() {
    let paths: Vec<_> = (10..35).map(|number| format!("{number}.html")).collect();
    let site = OutputFolder::new();
    paths.iter().for_each(|path| site.put(path, "mine"));
    let files: Vec<_> = paths.iter().map(|path| (path.as_str(), "new")).collect();
    let said = site.build(&files).unwrap_err().to_string();
    assert!(paths[..21].iter().all(|path| said.contains(path)), "{said}");
    assert!(said.contains("for 24 more") && said.contains("and 4 that are not"), "{said}");
}

#[test]
fn the_users_files_stay_and_are_not_overwritten() {
    let site = OutputFolder::built(OLD);
    site.put("c/two.html", "mine");
    assert!(site.refuses(NEW).contains("c/two.html is in the way"));
    site.put("a/b/mine.txt", "mine");
    assert!(site.refuses(&[("a", "now a file")]).contains("a/b/mine.txt is in the way"));
    assert!(site.refuses(&[("a/b/mine.txt/page", "")]).contains("a/b/mine.txt is in the way"));

    site.put("c/two.html", "2");
    site.build(NEW).unwrap();
    assert_eq!(site.read("a/b/mine.txt"), "mine");
    assert!(!site.root.join("a/b/one.html").exists());
}

#[test]
fn a_path_given_twice_is_an_error() {
    let site = OutputFolder::built(OLD);
    for (first, second) in [("old", "old"), ("old", "new"), ("new", "newer")] {
        let message = site.refuses(&[("index.html", first), ("index.html", second)]);
        assert_eq!(message, "two files of the site claim the path index.html");
    }
    site.refuses(&[("q", ""), ("q/r", "")]);
    site.refuses(&[("x", "x"), ("x/y", "")]);
}

#[test]
fn no_path_leaves_the_site_and_a_failed_first_build_leaves_no_folder() {
    let site = OutputFolder::new();
    let paths =
        ["../a", "/a", "a//b", "a/./b", "", "a\\b", "a\nb", ".GIT/a", ".provdoc/a", "CNAME"];
    for path in paths {
        assert!(site.refuses(&[("fine.html", ""), (path, "")]).contains("cannot have a file"));
    }
    assert_eq!(site.tree(), BTreeMap::new());
}

#[test]
fn a_killed_build_is_cleared_up_by_the_next() {
    let killed = &NEW[..3];
    for moved in 0..=killed.len() {
        for next in [OLD, NEW, &[("other.html", "")]] {
            let site = OutputFolder::built(OLD);
            site.interrupt(killed, moved);
            assert!(!site.is_current());
            site.build(next).unwrap();
            assert_eq!(site.tree(), OutputFolder::built(next).tree());
        }
    }
}

#[test]
fn a_file_that_a_killed_build_only_planned_is_not_its_own() {
    let site = OutputFolder::built(OLD);
    site.interrupt(NEW, 0);
    site.put("c/two.html", "mine");
    site.build(OLD).unwrap();
    assert_eq!(site.read("c/two.html"), "mine");
}

#[test]
fn a_damaged_manifest_is_believed_only_where_the_content_agrees() {
    let site = OutputFolder::built(OLD);
    site.put("notes.txt", "mine");
    let manifest = site.read(".provdoc/manifest");
    site.put(".provdoc/manifest", format!("<<<<<<<\n{manifest}0 4 notes.txt\n{manifest}"));
    assert!(!site.is_current());
    site.build(NEW).unwrap();
    assert_eq!(site.read("notes.txt"), "mine");
    fs::remove_file(site.root.join("notes.txt")).unwrap();
    assert_eq!(site.tree(), OutputFolder::built(NEW).tree());

    site.put(".provdoc/manifest", b"\xff\x00");
    assert!(site.refuses(OLD).contains("index.html is in the way"));
    site.build(NEW).unwrap();
    assert_eq!(site.tree(), OutputFolder::built(NEW).tree());
}

#[test]
fn a_forged_manifest_removes_nothing_outside_or_reserved() {
    let site = OutputFolder::built(OLD);
    let outside = site.scratch.path().join("outside");
    let mut targets = ["../up", ".git/HEAD", ".gitignore", "CNAME", outside.to_str().unwrap()];
    targets.sort_unstable();
    targets.iter().for_each(|path| site.put(path, "mine"));
    let mut forged = Vec::new();
    manifest::write(&mut forged, None, targets.map(|path| ListedFile::new(path, b"mine"))).unwrap();
    site.put(".provdoc/manifest", forged);
    assert_eq!(site.build(OLD).unwrap().removed, 0);
    targets.iter().for_each(|path| assert_eq!(site.read(path), "mine"));
}

#[test]
fn a_manifest_may_have_windows_line_ends_but_not_a_later_version() {
    let site = OutputFolder::built(OLD);
    site.put(".provdoc/manifest", site.read(".provdoc/manifest").replace('\n', "\r\n"));
    assert!(site.is_current());
    site.put(".provdoc/manifest", "provdoc manifest 2\n");
    assert!(site.refuses(OLD).contains("written by a newer provdoc"));
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    for linked in ["a", "a/b", "a/b/one.html", ".provdoc", ".provdoc/lock", ".provdoc/manifest"] {
        let site = OutputFolder::built(OLD);
        let outside = site.scratch.path().join("outside");
        fs::rename(site.root.join(linked), &outside).unwrap();
        std::os::unix::fs::symlink(&outside, site.root.join(linked)).unwrap();
        assert!(site.refuses(OLD).contains(&format!("site/{linked} is")));
        if linked.starts_with('a') {
            site.build(NEW).unwrap();
            assert_eq!(site.read("a/b/one.html"), "1");
        }
    }
}

#[test]
fn a_name_may_change_its_case() {
    let (upper, lower): (Files, Files) = (&[("A/Page.html", "old")], &[("a/page.html", "new")]);
    let site = OutputFolder::built(upper);
    site.build(lower).unwrap();
    assert_eq!(site.tree(), OutputFolder::built(lower).tree());

    // A hard link gives one file two spellings, as a file system that ignores case does.
    let site = OutputFolder::built(&[("Page.html", "old")]);
    let _ = fs::hard_link(site.root.join("Page.html"), site.root.join("page.html"));
    site.build(&[("page.html", "new")]).unwrap();
    assert_eq!(site.tree(), OutputFolder::built(&[("page.html", "new")]).tree());
}

#[test]
fn a_build_waits_for_another_even_if_that_one_fails() {
    for first_succeeds in [true, false] {
        let site = OutputFolder::new();
        let first = site.stage(OLD).unwrap();
        std::thread::scope(|scope| {
            let second = scope.spawn(|| site.build(NEW).unwrap());
            std::thread::sleep(Duration::from_millis(50));
            assert!(!second.is_finished());
            if first_succeeds {
                first.commit(1).unwrap();
            } else {
                drop(first);
            }
        });
        // On Windows the lock file that the first removed may last only until the second closes it.
        let [mut waited, mut alone] = [site, OutputFolder::built(NEW)].map(|site| site.tree());
        for tree in [&mut waited, &mut alone] {
            tree.retain(|path, _| !(cfg!(windows) && Path::new(path).ends_with("lock")));
        }
        assert_eq!(waited, alone);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_series_of_builds_ends_as_a_clean_one(
        builds in prop::collection::vec(
            prop::collection::btree_map("(a|a-|b)(/(a|a-|b)){0,2}", "[xy]{0,2}", 0..8), 2..5)
    ) {
        let site = OutputFolder::new();
        for build in &builds {
            let is_folder = |path| build.keys().any(|other| other.starts_with(&format!("{path}/")));
            let files = build.iter().filter(|(path, _)| !is_folder(*path));
            let files: Vec<_> = files.map(|(path, text)| (&**path, &**text)).collect();
            site.build(&files).unwrap();
            prop_assert_eq!(site.tree(), OutputFolder::built(&files).tree());
        }
    }
}
