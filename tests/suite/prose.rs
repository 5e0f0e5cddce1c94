//! Tests of prose.
