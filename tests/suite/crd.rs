//! Tests of crd.
