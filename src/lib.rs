//! provdoc turns Pulumi schemas, Kubernetes CRDs and Terraform schemas into a static API reference.
//!
//! The product is the command line; `docs/architecture.md` describes the stages behind it.

mod changes;
mod cli;
mod config;
mod diagnostic;
mod files;
mod git;
mod output;
mod pages;
mod pipeline;
mod prose;
mod publish;
mod schema;
mod sdk;
mod serve;
mod source;
mod theme;

pub use cli::run;
