//! The text of a new `provdoc.toml`.

use super::sources::Found;
use super::{fill, quoted};
use crate::config::Workflow;

pub fn text(found: &Found, tags: Option<&str>, install: &Workflow) -> String {
    let default = ["schemas".to_owned()];
    let sources = if found.chosen.is_empty() { &default[..] } else { &found.chosen };
    // Alone, a dash would mean standard input.
    let path = |source: &str| quoted(if source == "-" { "./-" } else { source });
    let tagged = |source, tags| format!("{{ path = {}, tags = {} }},", path(source), quoted(tags));
    let mut lines: Vec<_> = sources.iter().map(|source| path(source) + ",").collect();
    match tags {
        Some(tags) => lines.extend(sources.iter().map(|source| tagged(source, tags))),
        None => lines.push(format!("# {}", tagged(&sources[0], "v*"))),
    }
    lines.extend(found.passed_over.iter().map(|source| format!("# {},", path(source))));
    let key = |name: &str, value: &Option<String>| match value {
        Some(value) => format!("{name} = {}", quoted(value)),
        None => format!("# {name} = \"\""),
    };
    let values = [
        ("sources", lines.join("\n  ")),
        ("repository", key("provdoc-repository", &install.repository)),
        ("revision", key("provdoc-revision", &install.revision)),
    ];
    fill(include_str!("config.toml.in"), &values)
}
