//! Commits a built site to a branch and pushes it.
