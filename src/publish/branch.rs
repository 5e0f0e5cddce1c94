//! The branch on the remote: where it is, what it holds, and pushing to it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::hash::Id;
use super::record;
use crate::diagnostic::{Diagnostic, Result};
use crate::git::Git;

/// A remote and a branch whose names are safe to hand to git.
pub struct Target<'a> {
    remote: &'a str,
    /// The remote or URL to read the branch from, which is where it is pushed to.
    source: String,
    reference: String,
}

impl<'a> Target<'a> {
    pub fn new(remote: &'a str, branch: &str) -> Result<Self> {
        let refuse = |message: String| Diagnostic::error("publish-target", message);
        Git::here().run("find a git repository here", &["rev-parse", "--git-dir"])?;
        if remote.is_empty() || remote.starts_with('-') {
            return Err(refuse(format!("{remote:?} is not the name of a remote")));
        }
        let reference = format!("refs/heads/{branch}");
        if branch.starts_with('-') || Git::here().ask(&["check-ref-format", &reference]).is_none() {
            return Err(refuse(format!("{branch:?} is not the name of a branch")));
        }
        if Git::here().ask(&["symbolic-ref", "--quiet", "HEAD"]).as_ref() == Some(&reference) {
            return Err(refuse(format!("{branch} is the branch that is checked out"))
                .hint("publish to a branch of its own, such as `--branch gh-pages`"));
        }
        Ok(Self { remote, source: push_destination(remote), reference })
    }

    /// The branch's last commit on the remote, unless the branch has yet to be made.
    pub fn tip(&self) -> Result<Option<String>> {
        let action = format!("read the remote {}", remote_label(self.remote));
        let listed = Git::here()
            .run(&action, &["ls-remote", "--", &self.source, &self.reference])
            .map_err(|error| error.hint("`git remote -v` lists the names that `--remote` takes"))?;
        let mut references = listed.lines().filter_map(|line| line.split_once('\t'));
        Ok(references.find(|(_, name)| *name == self.reference).map(|(id, _)| id.to_owned()))
    }

    fn download(&self, tip: &str) -> Result<()> {
        // A commit alone may be the remains of an interrupted fetch. Without `--missing`, a partial
        // clone would fetch each object to answer.
        let missing = "--missing=allow-promisor";
        if Git::here()
            .ask(&["rev-list", "--quiet", "--objects", missing, tip, "--not", "--all"])
            .is_some()
        {
            return Ok(());
        }
        let mut args =
            vec!["fetch", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
        // No configured refspec may turn this fetch into an update of a local branch.
        args.extend(["--refmap=", "--no-auto-gc"]);
        if Git::here().is_shallow_clone() {
            args.push("--depth=1");
        }
        args.extend(["--", &self.source, &self.reference]);
        Git::here().run(&format!("fetch from {}", remote_label(self.remote)), &args).map(drop)
    }

    pub fn push(&self, commit: &str) -> Result<()> {
        let refspec = format!("{commit}:{}", self.reference);
        let mut args = vec!["push", "--no-follow-tags", "--recurse-submodules=no"];
        if Git::here().is_partial_clone() {
            // To send differences, git would first fetch the old version of each file.
            args.push("--no-thin");
        }
        args.extend(["--", self.remote, &refspec]);
        Git::here().run(&format!("push to {}", remote_label(self.remote)), &args).map(drop)
    }
}

/// The remote itself, unless its pushes go elsewhere than its fetches, as with `pushurl`.
fn push_destination(remote: &str) -> String {
    let ask = |flags: &[&str]| {
        Git::here().ask(&[&["remote", "get-url"], flags, &["--", remote]].concat())
    };
    let fetched = ask(&[]).unwrap_or_default();
    let pushed = ask(&["--push", "--all"]).unwrap_or_default();
    let is_same_place = pushed.lines().any(|url| url == fetched);
    pushed.lines().next().filter(|_| !is_same_place).unwrap_or(remote).to_owned()
}

/// A remote as it may be shown: a URL loses its credentials, which must not reach a CI log.
pub fn remote_label(remote: &str) -> String {
    let Some((scheme, rest)) = remote.split_once("://") else { return remote.to_owned() };
    let authority = rest.split('/').next().unwrap_or(rest);
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}

pub const FOLDER_MODE: u32 = 0o40000;

/// A file, link, submodule or folder of a commit. Its path need not be text.
pub struct TreeEntry {
    pub path: Vec<u8>,
    pub mode: u32,
    pub id: Id,
}

impl TreeEntry {
    /// Reads a line of `git ls-tree`.
    fn parse(line: &[u8]) -> Option<Self> {
        let tab = memchr::memchr(b'\t', line)?;
        let (mode, _kind, id) = str::from_utf8(&line[..tab]).ok()?.split(' ').collect_tuple()?;
        let mode = u32::from_str_radix(mode, 8).ok()?;
        Some(Self { path: line[tab + 1..].to_vec(), mode, id: Id::parse(id)? })
    }
}

/// What the remote's branch holds before a site is published to it.
#[derive(Default)]
pub struct Branch {
    pub tip: Option<String>,
    pub entries: Vec<TreeEntry>,
    /// The object id of each file but the record, by path.
    pub files: BTreeMap<String, Id>,
    /// The text of the last publish's record.
    pub record: String,
}

impl Branch {
    pub fn fetch(target: &Target) -> Result<Self> {
        let Some(tip) = target.tip()? else { return Ok(Self::default()) };
        target.download(&tip)?;
        let args = ["ls-tree", "-r", "-t", "-z", "--full-tree", &tip];
        let listing = Git::here().execute("list the branch", &args, |_| Ok(()))?;
        let entries: Vec<_> =
            listing.split(|&byte| byte == 0).filter_map(TreeEntry::parse).collect();
        let mut files = BTreeMap::new();
        for entry in entries.iter().filter(|entry| entry.mode != FOLDER_MODE) {
            files.insert(String::from_utf8_lossy(&entry.path).into_owned(), entry.id.clone());
        }
        let record = match files.remove(record::PATH) {
            Some(id) => {
                Git::here().run("read the branch", &["cat-file", "blob", &id.to_string()])? + "\n"
            }
            None => String::new(),
        };
        Ok(Self { tip: Some(tip), entries, files, record })
    }

    pub fn size_of(&self, paths: &[&str]) -> Result<u64> {
        let args = ["cat-file", "--batch-check=%(objectsize)"];
        let ids: Vec<_> = paths.iter().map(|path| self.files[*path].to_string()).collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        Git::here().prefetch("measure the branch", &ids)?;
        let sizes = Git::here().feed("measure the branch", &args, |out| {
            ids.iter().try_for_each(|id| writeln!(out, "{id}"))
        })?;
        Ok(sizes.lines().filter_map(|size| size.parse::<u64>().ok()).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::remote_label;

    #[test]
    fn a_label_has_no_credentials() {
        assert_eq!(remote_label("https://me:s@cret@example.com/a@b"), "https://example.com/a@b");
        assert_eq!(remote_label("git@example.com:a/b.git"), "git@example.com:a/b.git");
    }
}
