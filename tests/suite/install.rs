//! The lines that install a package's SDKs.
