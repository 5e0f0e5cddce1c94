//! The Pulumi releases in which the generators began to declare something.

use semver::Version;

/// `exists`, beside a resource's `get`.
pub const EXISTS: Version = Version::new(3, 257, 0);
