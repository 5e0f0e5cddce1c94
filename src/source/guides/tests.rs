//! The author's files read alike on disk and in a commit.

use std::os::unix::fs::symlink;
use std::path::Path;

use super::{Folder, Role, Sources};
use crate::files::{Obstacle, Project, Repository, RepositoryPath};
use crate::git::Git;
use crate::source::kubernetes::samples;
use crate::source::terraform::written;

fn write(top: &Path, path: &str, text: &str) {
    let path = top.join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// A repository whose project is in `web`, with the tag `v1`.
fn repository() -> tempfile::TempDir {
    let top = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("README.md", "Welcome."),
        ("private.md", "Private."),
        ("web/art/map.png", "a map"),
        ("web/art/live.svg", "<svg xmlns='http://www.w3.org/2000/svg' onload='a()'/>"),
        ("web/notes/faq.md", "Asked.\r\n"),
        ("web/docs/setup.md", "![](../art/map.png) ![](../art/live.svg) [a](faq) [b](/private.md)"),
        ("web/docs/later.md", "---\ndraft: yes\n---\n"),
        ("web/docs/internal.md", "Internal."),
        ("web/examples/provider/provider.tf", "# provider"),
        ("web/examples/provider/credentials.sh", "TOKEN=1"),
        (
            "web/examples/lamp.yaml",
            "apiVersion: v1\rkind: Secret\r---\rapiVersion: a/v1\rkind: Lamp",
        ),
    ] {
        write(top.path(), path, text);
    }
    symlink("../notes/faq.md", top.path().join("web/docs/faq.md")).unwrap();
    symlink("../../private.md", top.path().join("web/docs/private.md")).unwrap();
    symlink("../private.md", top.path().join("web/linked.md")).unwrap();
    let settings = "-c user.name=Test -c user.email=test@example.com -c commit.gpgSign=false \
                    -c tag.gpgSign=false -c core.autocrlf=false";
    for command in ["init", "add --all --force", "commit --no-verify --message one", "tag v1"] {
        let args: Vec<_> = settings.split_whitespace().chain(command.split(' ')).collect();
        Git::at(top.path()).run("make a repository", &args).unwrap();
    }
    top
}

/// A line for each thing that would be published, or warned of.
fn published(project: &Project, web: &Path) -> Vec<String> {
    let open = |path: &str| project.open(&web.join(path));
    assert!(matches!(open("gone"), Err(Obstacle::Missing)));
    assert!(matches!(open("linked.md"), Err(Obstacle::Forbidden("leads out of the project"))));

    let excluded = globset::GlobSet::new([globset::Glob::new("internal.md").unwrap()]).unwrap();
    let sources = Sources {
        package: "lamps".into(),
        folder: Some(Folder { reader: open("docs").unwrap(), excluded }),
        introduction: Some(open("../README.md").unwrap()),
    };
    let mut warnings = Vec::new();
    let mut guides = sources.read(|_| Role::Guide, &mut warnings).unwrap();
    sources.follow_links(&mut guides, None, &|_| None);
    let mut lines = vec![guides.introduction.unwrap().body().to_owned()];
    for page in &guides.pages {
        lines.push(format!("{}: {}", page.name, page.body().len()));
        lines.extend(page.destinations.values().map(|destination| format!("{destination:?}")));
    }
    lines.extend(
        guides.images.values().map(|image| String::from_utf8(image.bytes().unwrap()).unwrap()),
    );

    let examples = open("examples").unwrap();
    for file in written::example_files(&examples, &mut warnings).unwrap() {
        lines.push(examples.text(&file).unwrap().text.to_owned());
    }
    let manifests = samples::read(&examples, &mut warnings).unwrap();
    lines.extend(manifests.into_iter().map(|(example, _)| example.text));
    lines.extend(warnings.iter().map(|warning| warning.message.rsplit('/').next().unwrap().into()));
    lines
}

#[test]
fn a_commit_gives_what_its_checkout_gave() {
    let expected = [
        "Welcome.",
        "faq: 7",
        "setup: 66",
        "Broken(\"is left out: this SVG could run a script, through the attribute `onload`, on its line 1\")",
        "Image(\"art/map.png\")",
        "File(\"private.md\")",
        "Guide(0)",
        "a map",
        "# provider",
        "apiVersion: v1\nkind: Secret\n",
        "apiVersion: a/v1\nkind: Lamp\n",
        "private.md was skipped: it leads out of the project",
    ];
    let top = repository();
    let web = top.path().join("web");
    assert_eq!(published(&Project::on_disk(&web, None), &web), expected);

    let place = RepositoryPath::new(&web, Path::new("")).unwrap();
    let commit = Repository::open(Git::at(top.path())).unwrap().commit("v1").unwrap().unwrap();
    std::fs::remove_dir_all(&web).unwrap();
    write(top.path(), "README.md", "Unreleased.");
    assert_eq!(published(&Project::in_commit(commit, &web, &place), &web), expected);
}
