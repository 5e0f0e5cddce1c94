//! The languages in which Pulumi examples come.

/// A language in which an example can be written.
#[derive(PartialEq)]
pub struct Language {
    /// As in a fence and a tab.
    pub name: &'static str,
    pub label: &'static str,
    /// As in a `pulumi-lang-…` attribute.
    pub runtime: &'static str,
    aliases: &'static [&'static str],
}

/// For a reader with no language of their own. Its programs spell names as schemas do.
pub const YAML: Language = language("yaml", "YAML", "yaml", &["yml"]);

/// In the order of their tabs.
pub static ALL: [Language; 8] = [
    language("typescript", "TypeScript", "nodejs", &["ts", "nodejs"]),
    language("javascript", "JavaScript", "nodejs", &["js"]),
    language("python", "Python", "python", &["py"]),
    language("go", "Go", "go", &["golang"]),
    language("csharp", "C#", "dotnet", &["cs", "c#", "dotnet"]),
    language("java", "Java", "java", &[]),
    YAML,
    language("hcl", "HCL", "hcl", &[]),
];

const fn language(
    name: &'static str,
    label: &'static str,
    runtime: &'static str,
    aliases: &'static [&'static str],
) -> Language {
    Language { name, label, runtime, aliases }
}

pub fn named(name: &str) -> Option<&'static Language> {
    let is_named = |known: &&str| known.eq_ignore_ascii_case(name);
    ALL.iter().find(|language| is_named(&language.name) || language.aliases.iter().any(is_named))
}
