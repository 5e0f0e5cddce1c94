//! `Config`, with a getter for each configuration variable.

use super::File;
use super::members::{of_property, says};
use crate::sdk::java::source::Variant;
use crate::sdk::java::{library, names};
use crate::sdk::{Decl, Subject};

pub fn class(mut file: File<'_>) -> Decl<'_> {
    let header = file.header("public final class", None);
    let mut decl = says(header, "Reads the provider's settings from the stack's configuration.");
    let mut variables: Vec<_> = file.scope.package.config.iter().collect();
    variables.sort_unstable_by_key(|variable| &variable.name);
    for variable in variables {
        let mut ty = file.types(Variant::Config).property(&variable.ty);
        // The getter's body comes first. Of an `Either` it reads the left side.
        let read = ty.inside(&library::EITHER).and_then(<[_]>::first).unwrap_or(&ty);
        file.imports.reserve(&["Codegen"]);
        if !read.arguments.is_empty() {
            file.imports.reserve(&["TypeShape"]);
        }
        if !variable.required {
            ty = library::OPTIONAL.of(ty);
        }
        file.imports.add_all(&ty);
        let getter = file.method(&ty, names::accessor(names::chosen(variable)), &[]);
        decl.members.push(Decl {
            subject: Subject::Setting(variable),
            ..of_property(getter, None, variable)
        });
    }
    decl
}
