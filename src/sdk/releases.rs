//! The Pulumi releases in which the generators began to declare something.

use semver::Version;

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
