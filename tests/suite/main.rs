//! Tests that run the binary as a user would, with a module per feature.

mod architecture;
mod check;
mod cli;
mod config;
mod crd;
mod csharp_sdk;
mod diff;
mod go_sdk;
mod golden;
mod growth;
mod init;
mod java_sdk;
mod kinds;
mod kotlin_sdk;
mod markdown;
mod output;
mod pages;
mod prose;
mod publish;
mod serve;
mod site;
mod sources;
mod support;
mod terminal;
mod theme;
mod versions;
