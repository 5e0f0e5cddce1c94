//! Reads the Pulumi programs in a folder of examples: each folder that has a `Pulumi.yaml`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::Reader;
use crate::source::syntax::yaml;

const PROJECT_FILES: [&str; 2] = ["Pulumi.yaml", "Pulumi.yml"];
/// A stack's own `Pulumi.<stack>.yaml` may hold secrets, so no other data file is read.
const SOURCE_ENDINGS: [&str; 9] =
    [".ts", ".js", ".mjs", ".py", ".go", ".cs", ".fs", ".java", ".kt"];
/// What package managers and compilers leave in a program's folder.
const GENERATED_FOLDERS: [&str; 8] =
    ["node_modules", "venv", "vendor", "sdks", "bin", "obj", "target", "__pycache__"];
const MAX_DESCRIPTION_CHARS: usize = 400;

/// One example project.
#[derive(Debug, Clone, Default)]
pub struct Program {
    /// The path of its folder among the examples, or else the project's name.
    pub name: String,
    pub description: String,
    pub runtime: String,
    /// The path and text of each source file.
    pub files: Vec<(String, String)>,
    /// The tokens of the package's resources that it creates.
    pub resources: BTreeSet<String>,
}

pub fn is_program_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_source = SOURCE_ENDINGS.iter().any(|ending| name.ends_with(ending));
    // A repository's examples often lie beside the tests that run them.
    PROJECT_FILES.contains(&&*name) || (is_source && !name.ends_with("_test.go"))
}

/// Every program in the order of their folders, as yet without its resources.
pub fn read(reader: &Reader, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Program>> {
    let mut programs = BTreeMap::new();
    let mut sources = Vec::new();
    for entry in reader.list_unignored(is_program_file)?.reported(warnings) {
        let path = reader.name_within(&entry.path);
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        if !PROJECT_FILES.contains(&name) {
            sources.push((path, entry));
            continue;
        }
        let file = reader.text(&entry)?;
        let project: Value =
            yaml::documents_despite_repeats(&file)?.into_iter().next().unwrap_or_default();
        let text = |value: &Value| -> String {
            value.as_str().unwrap_or_default().trim().chars().take(MAX_DESCRIPTION_CHARS).collect()
        };
        let runtime = &project["runtime"];
        let mut program = Program {
            name: if folder.is_empty() { text(&project["name"]) } else { folder.to_owned() },
            description: text(&project["description"]),
            runtime: text(runtime.get("name").unwrap_or(runtime)),
            ..Program::default()
        };
        if program.runtime == "yaml" {
            program.files.push((name.to_owned(), file.text.to_string()));
        }
        programs.insert(folder.to_owned(), program);
    }
    for (path, entry) in sources {
        // A file belongs to the innermost program around it.
        let mut ends = path.rmatch_indices('/').map(|(at, _)| at).chain([0]);
        let Some(end) = ends.find(|end| programs.contains_key(&path[..*end])) else { continue };
        let name = path[end..].trim_start_matches('/');
        if let Some(program) = programs.get_mut(&path[..end])
            && !name.split('/').any(|folder| GENERATED_FOLDERS.contains(&folder))
        {
            program.files.push((name.to_owned(), reader.text(&entry)?.text.to_string()));
        }
    }
    Ok(programs.into_values().collect())
}
