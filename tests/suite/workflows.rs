//! The GitHub workflows that `init` writes.
