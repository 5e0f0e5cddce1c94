//! Tests of go_sdk.
