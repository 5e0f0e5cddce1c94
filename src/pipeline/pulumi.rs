//! Gives a Pulumi package its author's programs, each with the resources that it creates.
//!
//! No program is compiled or run. A resource counts as used where a file calls its constructor
//! through a name that an import of the package brings in, or has its token after `type:`.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::guides;
use crate::config::ExampleFolder;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Project, slashed};
use crate::schema::Package;
use crate::schema::pulumi::Resource;
use crate::source::pulumi::programs::{self, Program};

static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"([A-Za-z_][A-Za-z0-9_.]*) ?\("));
static TYPE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?m)^\s*type: *["']?([^\s"']+)"#));
/// The last form is a line in one of Go's blocks of imports.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"(?m)^\s*(?:import \{[^}]*\}.*|from \S+ import \([^)]*\)|(?:import|from|using|open) .*"#,
        r#"|.*\brequire\(.*|(?:\S+ )?"[^" ]+/[^" ]+"\s*$)"#,
    ))
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub fn programs(
    project: &Project,
    ExampleFolder { package, path, place }: &ExampleFolder,
    versions: &[Package],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Program>> {
    let mut by_name = FxHashMap::<_, Vec<_>>::default();
    for schema in versions.iter().filter_map(Package::sdk_schema) {
        for resource in &schema.resources {
            by_name.entry(letters(&resource.head.name)).or_default().push(resource);
        }
    }
    let finder = Finder { package: letters(package), by_name };
    let mut all = programs::read(&guides::open(project, path, place)?, warnings)?;
    for program in &mut all {
        for (_, text) in &program.files {
            let used = finder.in_calls(text).into_iter().chain(finder.in_tokens(text));
            program.resources.extend(used.map(|resource| resource.head.token.to_string()));
        }
    }
    let count = all.len();
    all.retain(|program| !program.resources.is_empty());
    if all.len() < count || count == 0 {
        let message = match count {
            0 => format!("{} has no folder with a Pulumi.yaml", slashed(path)),
            _ => format!(
                "{} of the {count} programs in {} are left out, as they create no resource of `{package}`",
                count - all.len(),
                slashed(path)
            ),
        };
        warnings.push(Diagnostic::warning("unmatched-example", message).at(place.clone()));
    }
    Ok(all)
}

/// A name without case and word breaks, in which all languages agree.
fn letters(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// Finds one package's resources in source text.
struct Finder<'a> {
    package: String,
    by_name: FxHashMap<String, Vec<&'a Resource>>,
}

impl<'a> Finder<'a> {
    fn in_calls(&self, text: &str) -> Vec<&'a Resource> {
        let imports = IMPORT.find_iter(text).map(|import| import.as_str());
        let imports: Vec<_> =
            imports.filter(|line| letters(line).contains(&self.package)).collect();
        let mut used = Vec::new();
        for call in CALL.captures_iter(text) {
            let path = &call[1];
            let first = path.split('.').next().unwrap_or_default();
            let last = path.rsplit('.').next().unwrap_or_default();
            // Go has `NewBucket`, and Kotlin `bucket` or `bucketResource`.
            let names = [Some(last), last.strip_prefix("New"), last.strip_suffix("Resource")];
            let mut names = names.into_iter().flatten().map(letters);
            let Some(name) = names.find(|name| self.by_name.contains_key(name)) else { continue };
            if first != last && !last.starts_with(char::is_uppercase) {
                continue;
            }
            let brings_it_in = |line: &&&str| {
                let is_wildcard =
                    line.contains(".*") || (line.contains("using ") && !line.contains('='));
                (first == last && is_wildcard)
                    || line
                        .split(|c: char| !c.is_alphanumeric() && c != '_')
                        .any(|word| word == first)
            };
            let ways = imports.iter().filter(brings_it_in).map(|line| format!("{line} {path}"));
            let resources = ways.filter_map(|way| self.resource(&name, &way));
            used.extend(resources.max_by_key(|resource| resource.head.module.len()));
        }
        used
    }

    fn in_tokens(&self, text: &str) -> Vec<&'a Resource> {
        let mut used = Vec::new();
        for line in TYPE.captures_iter(text) {
            let token = &line[1];
            if token.strip_prefix("pulumi:providers:").is_some_and(|it| letters(it) == self.package)
            {
                used.extend(self.resource("provider", ""));
            } else if let Some((start, name)) = token.rsplit_once(':')
                && letters(start.split(':').next().unwrap_or_default()) == self.package
            {
                used.extend(self.resource(&letters(name), start));
            }
        }
        used
    }

    /// The resource of this name in the innermost module that the way to it names.
    fn resource(&self, name: &str, way: &str) -> Option<&'a Resource> {
        let words: Vec<_> =
            way.split(|c: char| !c.is_alphanumeric() && c != '_').map(letters).collect();
        let is_on_the_way = |resource: &&Resource| {
            let folders = resource.head.module.split('/').filter(|folder| !folder.is_empty());
            // SDKs call `storage.k8s.io` just `storage`.
            let mut names =
                folders.map(|folder| letters(folder.split('.').next().unwrap_or(folder)));
            names.all(|name| words.contains(&name))
        };
        let candidates = self.by_name.get(name)?.iter().copied().filter(is_on_the_way);
        candidates.max_by_key(|resource| resource.head.module.len())
    }
}
