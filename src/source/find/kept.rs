//! What a preview has read, so that after an edit it reads only the files that changed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::inputs::Input;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Stamp, stamp};

/// A file that the user named is read more strictly than one that a walk found.
type Key = (PathBuf, bool);

/// The outcome of reading each file, with the stamp that the file had then.
#[derive(Debug, Default)]
pub struct Kept(Mutex<FxHashMap<Key, Outcome>>);

#[derive(Debug, Clone)]
struct Outcome {
    stamp: Stamp,
    input: Option<Arc<Input>>,
    warnings: Vec<Diagnostic>,
}

impl Kept {
    /// Comes before each load.
    pub fn forget_changed(&self) {
        self.files().retain(|(path, _), outcome| stamp(path) == Some(outcome.stamp));
    }

    pub(super) fn forget(&self, input: &Arc<Input>) {
        let is_same = |other: &Arc<Input>| Arc::ptr_eq(input, other);
        self.files().retain(|_, outcome| !outcome.input.as_ref().is_some_and(is_same));
    }

    pub(super) fn get_or_read(
        &self,
        path: &Path,
        is_named: bool,
        warnings: &mut Vec<Diagnostic>,
        read: impl FnOnce(&mut Vec<Diagnostic>) -> Result<Option<Arc<Input>>>,
    ) -> Result<Option<Arc<Input>>> {
        let key = (path.to_owned(), is_named);
        if let Some(known) = self.files().get(&key) {
            warnings.extend(known.warnings.iter().cloned());
            return Ok(known.input.clone());
        }
        // Stamped first, so that an edit made meanwhile counts as a change.
        let stamp = stamp(path);
        let start = warnings.len();
        let input = read(warnings)?;
        if let Some(stamp) = stamp {
            let outcome =
                Outcome { stamp, input: input.clone(), warnings: warnings[start..].into() };
            self.files().insert(key, outcome);
        }
        Ok(input)
    }

    fn files(&self) -> MutexGuard<'_, FxHashMap<Key, Outcome>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Location, Options, load};

    #[test]
    fn only_a_file_that_changed_is_read_again() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, version: &str| {
            let text =
                format!("name: {name}\nversion: {version}\nresources: {{'{name}:index:A': {{}}}}");
            std::fs::write(folder.path().join(format!("{name}.yaml")), text).unwrap();
        };
        let kept = Arc::new(Kept::default());
        let options = Options { kept: Some(kept.clone()), ..Options::default() };
        let read = || {
            kept.forget_changed();
            load(&[Location::Path(folder.path().into()).into()], &[], &options, &mut Vec::new())
                .unwrap()
        };
        ["a", "b"].into_iter().for_each(|name| write(name, "1.0.0"));
        let before = read();
        write("b", "1.10.0");
        let after = read();
        assert!(Arc::ptr_eq(&before[0].file, &after[0].file));
        assert_eq!(after[1].version.as_deref(), Some("1.10.0"));
    }
}
