//! What the name of a file says about its content.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// The syntax that a file's extension promises.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Yaml,
}

/// A path, split into the parts that may tell a format or a version.
pub struct FileName<'a> {
    /// The name of the folder that the file is in.
    folder: &'a str,
    stem: &'a str,
    pub format: Option<Format>,
}

impl<'a> FileName<'a> {
    /// Takes apart a path, a URL or git's `REV:PATH`.
    pub fn of(path: &'a str) -> Self {
        let mut segments = path.rsplit(['/', '\\', ':']);
        let name = segments.next().unwrap_or_default();
        let name = without_extension(name, "gz").unwrap_or(name);
        let (stem, format) =
            [("json", Format::Json), ("yaml", Format::Yaml), ("yml", Format::Yaml)]
                .into_iter()
                .find_map(|(end, format)| Some((without_extension(name, end)?, Some(format))))
                .unwrap_or((name, None));
        Self { folder: segments.next().unwrap_or_default(), stem, format }
    }

    /// The version in `random-4.11.2.json`, `schema-v1.2.0-rc.1.json` or `v1.2.0/schema.json`.
    pub fn version(&self) -> Option<&'a str> {
        static VERSION: LazyLock<Regex> = LazyLock::new(|| {
            let prerelease = r"-(?:alpha|beta|rc|dev|pre|[0-9])[0-9A-Za-z.]*";
            let pattern = format!(
                r"(?:^|[-_@. ])[vV]?([0-9]+\.[0-9]+\.[0-9]+(?:{prerelease})?)(?:$|[-_+. ])"
            );
            Regex::new(&pattern).expect("the pattern is valid")
        });
        let find = |text| VERSION.captures(text).and_then(|version| version.get(1));
        let whole_folder = |version: &regex::Match<'_>| version.len() + 1 >= self.folder.len();
        let version = find(self.stem).or_else(|| find(self.folder).filter(whole_folder))?.as_str();
        crate::source::parse_version(version).is_some().then_some(version)
    }

    /// It is called `schema.json` or `schema-1.0.0.yaml`, unlike Helm's `values.schema.json`.
    pub fn says_schema(&self) -> bool {
        let stem = self.stem.to_ascii_lowercase();
        stem == "schema" || stem.starts_with("schema") && self.version().is_some()
    }

    /// It is in a folder that is meant for inputs.
    pub fn is_among_inputs(&self) -> bool {
        ["schemas", "crds"].iter().any(|name| self.folder.eq_ignore_ascii_case(name))
    }

    /// It is another tool's file, though its keys may all be a schema's.
    pub fn is_package_manifest(&self) -> bool {
        ["package", "composer", "chart", "values"].iter().any(|n| self.stem.eq_ignore_ascii_case(n))
    }
}

/// Whether a file is called JSON or YAML.
pub fn has_data_extension(path: &Path) -> bool {
    FileName::of(&path.to_string_lossy()).format.is_some()
}

fn without_extension<'a>(name: &'a str, extension: &str) -> Option<&'a str> {
    name.rsplit_once('.')
        .filter(|(_, end)| end.eq_ignore_ascii_case(extension))
        .map(|(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_from_names() {
        for (path, version) in [
            ("a/random-4.11.2.json", Some("4.11.2")),
            ("schema-v1.2.0-rc.1.JSON.gz", Some("1.2.0-rc.1")),
            ("cert-manager-v1.14.0-crds.yaml", Some("1.14.0")),
            ("schemas/v2.0.1/schema.yml", Some("2.0.1")),
            ("checkout-2.0.1/schema.json", None),
            ("route53.1.2.json", None),
            ("backup-2024.01.05.json", None),
            ("widgets_v1beta1.yaml", None),
        ] {
            assert_eq!(FileName::of(path).version(), version, "{path}");
        }
    }
}
