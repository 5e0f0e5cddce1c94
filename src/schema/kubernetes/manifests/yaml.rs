//! Writes a manifest as YAML, with a comment above each value that fails a condition.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::check::Fault;
use crate::schema::yaml::{is_printable, literal, scalar};

pub(super) fn document(value: &Value, faults: &[Fault]) -> String {
    let mut comments: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for fault in faults {
        let label = if fault.is_certain { "Rule not met" } else { "Rule not checked" };
        let words = fault.condition.text.split(|c: char| c.is_whitespace() || !is_printable(c));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        comments.entry(&fault.path[..]).or_default().push(format!("{label}: {}", words.join(" ")));
    }
    let mut writer = Writer { text: String::new(), path: Vec::new(), comments };
    writer.write_comments("");
    writer.write_members(value, "", "");
    writer.text
}

struct Writer<'a> {
    text: String,
    path: Vec<Value>,
    comments: FxHashMap<&'a [Value], Vec<String>>,
}

impl Writer<'_> {
    /// The first line starts with `lead`, which may hold the dashes of lists around it.
    fn write_members<'l>(&mut self, value: &Value, mut lead: &'l str, indent: &'l str) {
        let items = value.as_array().into_iter().flatten().enumerate();
        let entries = value.as_object().into_iter().flatten();
        let members = items
            .map(|(index, item)| (Value::from(index), item))
            .chain(entries.map(|(key, entry)| (key.as_str().into(), entry)));
        let inner = format!("{indent}  ");
        for (key, member) in members {
            let start = match key.as_str() {
                Some(name) => format!("{lead}{}:", scalar(name)),
                None => format!("{lead}-"),
            };
            let is_item = key.is_number();
            self.path.push(key);
            self.write_comments(indent);
            let is_nested = member.as_array().is_some_and(|items| !items.is_empty())
                || member.as_object().is_some_and(|entries| !entries.is_empty());
            if !is_nested {
                _ = writeln!(self.text, "{start} {}", literal(member));
            } else if is_item {
                self.write_members(member, &format!("{start} "), &inner);
            } else {
                _ = writeln!(self.text, "{start}");
                self.write_members(member, &inner, &inner);
            }
            self.path.pop();
            lead = indent;
        }
    }

    fn write_comments(&mut self, indent: &str) {
        for comment in self.comments.get(&self.path[..]).into_iter().flatten() {
            _ = writeln!(self.text, "{indent}# {comment}");
        }
    }
}
