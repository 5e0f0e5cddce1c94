//! Compares the name under which programs import an SDK.

use super::versions::Versions;
use crate::changes::findings::{Findings, Note, code};
use crate::schema::pulumi::Package;
use crate::sdk::{Language, Sdk};

/// Where a namespace's name is all of its import path, it is its declarations that have moved.
pub fn compare(
    versions: &Versions<'_>,
    language: &'static Language,
    [old_sdk, new_sdk]: [&dyn Sdk; 2],
    findings: &mut Findings<'_>,
) {
    let Versions { old, new, .. } = versions;
    // A package that came or went is compared with an empty one, which nobody imports.
    if is_empty(old) || is_empty(new) {
        return;
    }
    let new_api = new_sdk.api(new.id);
    let paths = old_sdk.api(old.id).namespaces.iter().find_map(|before| {
        let after = &new_api.namespaces[new_api.namespace(&before.name)? as usize];
        Some((&before.import_path, &after.import_path))
    });
    let Some((before, after)) = paths else { return };
    let is_same = before == after
        || new.version.is_none() && without_major(before, old) == *after
        || old.version.is_none() && without_major(after, new) == *before;
    if !is_same {
        let text = format!("programs import {} in the place of {}", code(after), code(before));
        let change = findings.add(new.name.clone(), [None, None], Note::changed(true, text));
        change.language = Some(language);
    }
}

fn is_empty(package: &Package) -> bool {
    !package.declares_provider && package.config.is_empty() && package.items().count() == 1
}

/// A path may have the major version in it, which a working copy does not know.
fn without_major(path: &str, package: &Package) -> String {
    let major = package.version.as_ref().map(|version| format!("v{}", version.major));
    let elements = path.split('/').filter(|element| Some(*element) != major.as_deref());
    elements.collect::<Vec<_>>().join("/")
}
