//! Tests of kotlin_sdk.
