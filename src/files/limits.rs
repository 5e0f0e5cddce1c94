//! The most that an input may ask for. `docs/sources.md` states these.

use crate::diagnostic::Diagnostic;

/// Of one input, before and after gzip is undone.
pub const MAX_BYTES: u64 = 256 << 20;
/// Of `provdoc.toml`, and of a page, an example or a sample that an author wrote.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;
/// Of an image, or a file of a theme.
pub const MAX_ASSET_BYTES: u64 = 50 << 20;
/// Elements inside one another. Converters from PDF nest their groups deeply.
pub const MAX_SVG_DEPTH: usize = 256;
/// Maps, lists, quotes or folders inside one another. `serde_json` has the same limit built in.
pub const MAX_DEPTH: usize = 127;
/// Keys, values and brackets that the aliases of a YAML file stand for.
pub const MAX_ALIASED_EVENTS: usize = 1_000_000;
/// Text that the aliases of a YAML file add to it.
pub const MAX_ALIASED_BYTES: usize = 64 << 20;
/// A package may have this many fields, and one more for every [`BYTES_PER_FIELD`] of its text.
pub const FREE_FIELDS: usize = 10_000;
/// Less than it takes to write a field out, so only repetition can pass the limit.
pub const BYTES_PER_FIELD: usize = 4;
/// Of a token, a property's name, an enum's value or a fact about the package.
pub const MAX_NAME_BYTES: usize = 4096;
pub const MAX_PATTERN_BYTES: usize = 16 << 10;
/// Unicode classes, such as `\pL`, that a pattern names.
pub const MAX_PATTERN_CLASSES: usize = 200;
/// Characters and classes of a pattern whose repetitions are written out.
pub const MAX_PATTERN_STEPS: usize = 20_000;
pub const MAX_REDIRECTS: usize = 10;

pub const CODE: &str = "limit";

pub fn too_large(name: &str, limit: u64) -> Diagnostic {
    let limit = limit >> 20;
    Diagnostic::error(
        CODE,
        format!("{name} holds more than {limit} MiB, the limit for such a file"),
    )
}

pub fn too_deep() -> Diagnostic {
    too_deep_for(MAX_DEPTH)
}

pub fn too_deep_for(limit: usize) -> Diagnostic {
    Diagnostic::error(CODE, format!("this is nested more than {limit} levels deep, the limit"))
}

pub fn too_many_aliases() -> Diagnostic {
    let message = format!(
        "the aliases in this file expand past the limit of {MAX_ALIASED_EVENTS} nodes or {} MiB",
        MAX_ALIASED_BYTES >> 20
    );
    Diagnostic::error(CODE, message)
}

pub fn too_many_fields(limit: usize, bytes: usize) -> Diagnostic {
    let message =
        format!("this expands to more than {limit} fields, the limit for {bytes} bytes of input");
    Diagnostic::error(CODE, message).hint(
        "aliases, or versions that share a schema, repeat fields, and each copy gets pages; \
         if that is meant, write the copies out",
    )
}
