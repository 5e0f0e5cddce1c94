//! The front pages of a site and of a package.
