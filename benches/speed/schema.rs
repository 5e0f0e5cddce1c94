//! A working copy of a schema, in which one description can be edited.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{PrettyFormatter, Serializer};

use crate::Result;
use crate::scratch::Scratch;

pub struct Schema {
    /// What the tables call it.
    pub label: String,
    pub package: String,
    pub path: PathBuf,
    /// The token of the resource that [`Schema::edited`] changes.
    pub resource: String,
    property: String,
    pub original: Vec<u8>,
}

impl Schema {
    pub fn load(source: &Path, scratch: &Scratch) -> Result<Self> {
        let failed = |cause: &dyn std::fmt::Display| format!("{}: {cause}", source.display());
        let original = fs::read(source).map_err(|error| failed(&error))?;
        let value: Value = serde_json::from_slice(&original).map_err(|error| failed(&error))?;
        let package = value["name"].as_str().ok_or_else(|| failed(&"it has no name"))?.to_owned();

        let resources = value["resources"].as_object().into_iter().flatten();
        let described = resources.filter_map(|(token, resource)| {
            let mut inputs = resource["inputProperties"].as_object()?.iter();
            let (name, _) = inputs
                .find(|(_, input)| input["description"].is_string() && input["const"].is_null())?;
            Some((token.clone(), name.clone()))
        });
        let described: Vec<_> = described.collect();
        let middle = described.get(described.len() / 2).cloned();
        let (resource, property) = middle.ok_or_else(|| failed(&"no input has a description"))?;

        let folder = scratch.fresh();
        let path = folder.join("schema.json");
        fs::create_dir(folder)?;
        fs::write(&path, &original)?;
        Ok(Self { label: crate::label(source), package, path, resource, property, original })
    }

    /// The schema with a word put before one input's description, indented as the original is.
    pub fn edited(&self, word: &str) -> Result<Vec<u8>> {
        let mut value: Value = serde_json::from_slice(&self.original)?;
        let input = &mut value["resources"][&self.resource]["inputProperties"][&self.property];
        let description = input["description"].as_str().unwrap_or_default();
        input["description"] = format!("{word} {description}").into();

        let second_line = self.original.trim_ascii().split(|&byte| byte == b'\n').nth(1);
        let Some(line) = second_line else { return Ok(serde_json::to_vec(&value)?) };
        let indent = &line[..line.len() - line.trim_ascii_start().len()];
        let mut text = Vec::new();
        let formatter = PrettyFormatter::with_indent(indent);
        value.serialize(&mut Serializer::with_formatter(&mut text, formatter))?;
        Ok(text)
    }

    /// Saves by renaming, as editors do.
    pub fn save(&self, text: &[u8]) -> Result<()> {
        let draft = self.path.with_extension("draft");
        fs::write(&draft, text)?;
        Ok(fs::rename(draft, &self.path)?)
    }
}
