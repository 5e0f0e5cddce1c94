//! Releases from git tags, and which of them is the latest.
