//! The Pulumi releases in which the generators began to declare something.

use semver::Version;

use super::install::capture;

/// TypeScript and Python put the absence of an optional input inside `Input`, not around it.
pub const OPTIONAL_INSIDE_INPUT: Version = Version::new(3, 233, 0);

/// TypeScript and Python call a package's own provider `Provider`, without the package's name.
pub const UNQUALIFIED_PROVIDER: Version = Version::new(3, 233, 0);

/// The optional keys of Python's TypedDicts name TypedDicts again, which they had not since
/// [`OPTIONAL_INSIDE_INPUT`].
pub const DICTS_IN_OPTIONAL_KEYS: Version = Version::new(3, 242, 0);

/// Java takes `multiArgumentInputs` as parameters. This release brought pulumi-java 1.32.0.
pub const POSITIONAL_INPUTS_IN_JAVA: Version = Version::new(3, 249, 0);

/// Go stops declaring collections of collections a second time, with `Args` in their names.
pub const PLAIN_NESTED_NAMES: Version = Version::new(3, 257, 0);

/// Python gives a constant the type `Literal[…]`.
pub const LITERAL_CONSTANTS: Version = Version::new(3, 259, 0);

/// Python takes an object's output class as an input.
pub const OUTPUT_CLASS_AS_INPUT: Version = Version::new(3, 261, 0);

/// Python keeps the members of an output's union, where a value tells them apart.
pub const OUTPUT_UNIONS: Version = Version::new(3, 261, 0);

/// `exists`, beside a resource's `get`, in Go, TypeScript and Python.
pub const EXISTS: Version = Version::new(3, 269, 0);

/// The classes of Python's object types name a nearby resource through its file.
pub const RESOURCES_BY_FILE: Version = Version::new(3, 275, 0);

pub const ALL: [Version; 10] = [
    OPTIONAL_INSIDE_INPUT,
    UNQUALIFIED_PROVIDER,
    DICTS_IN_OPTIONAL_KEYS,
    POSITIONAL_INPUTS_IN_JAVA,
    PLAIN_NESTED_NAMES,
    LITERAL_CONSTANTS,
    OUTPUT_CLASS_AS_INPUT,
    OUTPUT_UNIONS,
    EXISTS,
    RESOURCES_BY_FILE,
];

/// The release of Pulumi that generates a repository's SDKs, and the file that names it.
/// `read` gives a file's text, or nothing.
pub fn stated_pulumi_version(read: impl Fn(&str) -> String) -> Option<(Version, &'static str)> {
    let stated = |file: &'static str, pattern: &str| {
        let text = Some(read(file)).filter(|text| !text.is_empty())?;
        let version = Version::parse(&capture(pattern, &text)?).ok()?;
        (version.major >= 3).then_some((version, file))
    };
    let required = |file, module| {
        let start = r"(?m)^(?:require)?\s*github\.com/pulumi/pulumi";
        stated(file, &format!(r"{start}/{module}/v3 v(\d+\.\d+\.\d+)"))
    };
    let of_module = |file| required(file, "pkg").or_else(|| required(file, "sdk"));
    stated(".pulumi.version", r"^\s*v?(\d+\.\d+\.\d+)")
        .or_else(|| of_module("provider/go.mod"))
        .or_else(|| of_module("go.mod"))
}
