//! Reads many stored objects through one process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Git;
use crate::diagnostic::{Diagnostic, Result};

/// What a name in a stored folder stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    File,
    Folder,
    Link,
    Submodule,
}

/// A name in a stored folder.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub mode: Mode,
    pub id: String,
}

/// One running `git cat-file`.
pub struct Objects {
    process: Child,
    answers: BufReader<ChildStdout>,
    /// By id, since most commits share most folders.
    folders: FxHashMap<String, Arc<[Entry]>>,
}

impl Objects {
    pub fn open(git: Git<'_>) -> Result<Self> {
        let mut process =
            git.start("read the repository", &["cat-file", "--batch"], Stdio::null())?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Self { process, answers, folders: FxHashMap::default() })
    }

    /// The id of a revision's top folder, if there is such a revision.
    pub fn root(&mut self, revision: &str) -> Result<Option<String>> {
        if revision.contains(char::is_control) {
            return Ok(None);
        }
        let answer = self.ask(&format!("{revision}^{{tree}}"), 0);
        Ok(answer.map_err(|error| failed(revision, error))?.map(|answer| answer.id))
    }

    /// The content of an object. `name` is what a message calls it.
    pub fn read(&mut self, id: &str, name: &str) -> Result<Vec<u8>> {
        Ok(self.read_at_most(id, name, u64::MAX)?.unwrap_or_default())
    }

    /// The same, unless it has more than `limit` bytes.
    pub fn read_at_most(&mut self, id: &str, name: &str, limit: u64) -> Result<Option<Vec<u8>>> {
        match self.ask(id, limit) {
            Ok(Some(answer)) => Ok(answer.content),
            Ok(None) => Err(failed(name, format!("this clone lacks the object {id}"))),
            Err(error) => Err(failed(name, error)),
        }
    }

    /// A folder's entries, in the order of their names.
    pub fn folder(&mut self, id: &str) -> Result<Arc<[Entry]>> {
        if let Some(entries) = self.folders.get(id) {
            return Ok(entries.clone());
        }
        let bytes = self.read(id, "a folder")?;
        let mut entries = entries(&bytes, id.len() / 2)
            .ok_or_else(|| failed("a folder", format!("the object {id} is damaged")))?;
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(self.folders.entry(id.to_owned()).or_insert(entries.into()).clone())
    }

    fn ask(&mut self, name: &str, limit: u64) -> io::Result<Option<Answer>> {
        let questions = self.process.stdin.as_mut().expect("it is piped");
        questions.write_all(format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        if self.answers.read_line(&mut header)? == 0 {
            return Err(io::Error::other("git stopped"));
        }
        let fields: Vec<_> = header.split_whitespace().collect();
        let [id, _, size] = fields[..] else { return Ok(None) };
        let Ok(size) = size.parse::<u64>() else { return Ok(None) };
        let id = id.to_owned();
        // A line feed follows the content.
        if size > limit {
            io::copy(&mut self.answers.by_ref().take(size + 1), &mut io::sink())?;
            return Ok(Some(Answer { id, content: None }));
        }
        let mut bytes = vec![0; size as usize + 1];
        self.answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Some(Answer { id, content: Some(bytes) }))
    }
}

struct Answer {
    id: String,
    /// Unless it is past the limit that was asked for.
    content: Option<Vec<u8>>,
}

impl Drop for Objects {
    fn drop(&mut self) {
        // This closes git's input, which ends it.
        let _ = self.process.wait();
    }
}

/// Each entry is a mode, a space, a name, a zero and the bytes of an id.
fn entries(mut bytes: &[u8], id_bytes: usize) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    while !bytes.is_empty() {
        let end = memchr::memchr(0, bytes)?;
        let head = String::from_utf8_lossy(&bytes[..end]);
        let (mode, name) = head.split_once(' ')?;
        let (id, rest) = bytes[end + 1..].split_at_checked(id_bytes)?;
        let mode = match mode.trim_start_matches('0') {
            "40000" => Mode::Folder,
            "120000" => Mode::Link,
            "160000" => Mode::Submodule,
            _ => Mode::File,
        };
        let digits = id.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let id = digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect();
        entries.push(Entry { name: name.to_owned(), mode, id });
        bytes = rest;
    }
    Some(entries)
}

fn failed(name: &str, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("git", format!("cannot read {name} from git: {cause}"))
}
