//! Turns names into file names.
//!
//! A name that cannot be used as it is gets `~` and a hash of itself. Since `~` is in no plain
//! name, it is also free to mark overloads (`name~string`) and later parts of a page (`name~2`).

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

/// Longer folders, such as a module of hundreds of levels, become one hashed name.
const MAX_FOLDER_BYTES: usize = 300;

/// The names given out in one tree of folders.
#[derive(Default)]
pub struct Names {
    /// Lower-cased, as Windows and macOS ignore case.
    taken: FxHashSet<String>,
    folders: FxHashMap<String, String>,
    /// For each hashed name that was taken, the last hash that was tried in its place.
    retries: FxHashMap<String, u32>,
}

impl Names {
    pub fn reserving(names: &[&str]) -> Self {
        Self { taken: names.iter().map(|name| (*name).to_owned()).collect(), ..Self::default() }
    }

    /// A free name that is `wanted` if it can be, and at most 9 bytes longer than `limit`.
    pub fn claim(&mut self, wanted: &str, limit: usize) -> String {
        self.claim_in("", wanted, wanted, limit)
    }

    /// Like [`Self::claim`], in a folder. `identity` tells apart all that want the same name.
    pub fn claim_in(&mut self, folder: &str, wanted: &str, identity: &str, limit: usize) -> String {
        let mut free = |name: &str| {
            let mut path = [folder, name].concat();
            path.make_ascii_lowercase();
            self.taken.insert(path)
        };
        if wanted.len() <= limit && is_portable(wanted) && free(wanted) {
            return wanted.to_owned();
        }
        let keep = |c: char| if c != '.' && is_allowed(c) { c } else { '_' };
        let base: String = wanted.chars().take(limit).map(keep).collect();
        let mut hash = xxh3_64(identity.as_bytes()) as u32;
        let mut name = format!("{base}~{hash:08x}");
        if free(&name) {
            return name;
        }
        let last =
            self.retries.entry([folder, &name].concat().to_ascii_lowercase()).or_insert(hash);
        loop {
            hash = last.wrapping_add(1);
            *last = hash;
            name = format!("{base}~{hash:08x}");
            if free(&name) {
                return name;
            }
        }
    }

    /// The folder for a name whose slashes nest.
    pub fn folder(&mut self, name: &str) -> String {
        if name.len() > MAX_FOLDER_BYTES {
            return self.claim(name, 100) + "/";
        }
        let mut folder = String::new();
        for segment in name.split('/').filter(|_| !name.is_empty()) {
            let key = format!("{folder}{segment}");
            folder = match self.folders.get(&key) {
                Some(known) => known.clone(),
                None => {
                    let slug = self.claim_in(&folder, segment, segment, 200);
                    self.folders.entry(key).or_insert(format!("{folder}{slug}/")).clone()
                }
            };
        }
        folder
    }
}

fn is_allowed(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.' | '$' | '[' | ']' | '+')
}

fn is_portable(name: &str) -> bool {
    let is_any =
        |part: &str, words: &[&str]| words.iter().any(|word| part.eq_ignore_ascii_case(word));
    if !name.chars().all(is_allowed) {
        return false;
    }
    let first = name.split('.').next().unwrap_or_default();
    let is_device = is_any(first, &["con", "prn", "aux", "nul"])
        || (first.len() == 4
            && is_any(&first[..3], &["com", "lpt"])
            && first.as_bytes()[3].is_ascii_digit());
    // A folder must not be named like one of provdoc's files.
    let is_file = |(_, last)| is_any(last, &["", "html", "js", "md", "txt", "xml"]);
    !first.is_empty() && !is_device && !name.rsplit_once('.').is_some_and(is_file)
}

/// What follows `~` in the address of the overload with these parameter types.
pub fn overload_slug(parameters: &str, names: &mut Names) -> String {
    let words =
        parameters.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    if !slug.starts_with(|c: char| c.is_ascii_alphabetic()) {
        slug.insert_str(0, "of");
    }
    names.claim_in("", &slug, parameters, 28)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_only_by_case_get_different_files() {
        let mut names = Names::reserving(&["index"]);
        assert_eq!(names.claim("Vpc", 99), "Vpc");
        assert!(names.claim("VPC", 99).starts_with("VPC~"));
        assert!(names.claim("Index", 99).starts_with("Index~"));
        assert_ne!(names.claim("Vpc", 99), names.claim("Vpc", 99));
    }

    #[test]
    fn names_that_a_file_system_refuses_are_replaced() {
        for name in ["..", "", "a/b", "con", "COM1.x", "end.", ".git", "a.html", "é", "a b", "x~2"]
        {
            let slug = Names::default().claim(name, 99);
            let (base, hash) = slug.split_once('~').unwrap();
            assert!(base.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{slug}");
            assert_eq!(hash.len(), 8);
        }
        assert_eq!(Names::default().claim(&"x".repeat(1000), 50).len(), 59);
    }

    #[test]
    fn folders_nest_and_keep_one_spelling() {
        let mut names = Names::default();
        assert_eq!(names.folder("apps/v1"), "apps/v1/");
        assert_eq!(names.folder("apps/v2"), "apps/v2/");
        assert!(names.folder("Apps/v1").starts_with("Apps~"));
        assert_eq!(names.folder(""), "");
    }
}
