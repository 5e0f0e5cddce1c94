//! What stands before the dot when one Go package names an item of another.

use crate::schema::pulumi::Package;
use crate::sdk::go::exceptions::DROPPED_FROM_QUALIFIERS;
use crate::sdk::go::identifiers::{self, is_identifier};
use crate::sdk::go::settings::Settings;

/// The import path of a Go package, and the word by which code names it.
pub struct Qualifier {
    /// The key under which `packageImportAliases` may give another.
    pub path: String,
    pub text: String,
    /// What the generator has in place of `text`, if that is no Go identifier.
    pub unwritable: Option<String>,
}

/// Which of the generator's three rules gives a qualifier.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Naming<'a> {
    Provider,
    Object,
    /// An enum or resource, with the first part of its token.
    Other(&'a str),
}

impl Naming<'_> {
    pub fn qualifier(self, package: &Package, settings: &Settings, directory: &str) -> Qualifier {
        let stem = match (self, directory) {
            (Self::Provider, _) => {
                let text = package.name.replace('-', "");
                let unwritable = (text != package.name).then(|| package.name.clone());
                return Qualifier { path: String::new(), text, unwritable };
            }
            (Self::Object, "") => &settings.root_directory,
            (Self::Other(owner), "") => owner,
            _ => directory,
        };
        let path = settings.import_path(stem);
        let text = match (settings.aliases.get(&path), self) {
            (Some(alias), Self::Object) => alias.replace(DROPPED_FROM_QUALIFIERS, ""),
            (Some(alias), _) => alias.clone(),
            (None, Self::Object) => {
                stem.split_once('/').map_or(stem, |(_, rest)| rest).replace('-', "")
            }
            (None, _) => stem.replace('/', ""),
        };
        // Where the generator would write no valid Go, the package's own name serves a reader best.
        let unwritable = (!is_identifier(&text)).then(|| text.clone());
        let text = match directory {
            _ if unwritable.is_none() => text,
            "" => settings.root_name.clone(),
            _ => identifiers::package(directory),
        };
        Qualifier { path, text, unwritable }
    }
}
