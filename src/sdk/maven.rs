//! Maven's coordinates, under which the SDKs for the JVM are published.

use std::path::Path;

use regex::Regex;

use super::install::{Registry, capture};
use crate::schema::pulumi::Package;

/// Each language adds its manifests, and what its schema vouches for.
pub const REGISTRY: Registry = Registry {
    name_pattern: "[A-Za-z0-9_.-]+:[A-Za-z0-9_.-]+",
    example: "com.acme:pipes",
    pulumis_prefix: Some("com.pulumi:"),
    vouched_name: |_| None,
    line,
    import_name: |_, _| None,
    command_pattern: None,
    manifests: &[],
};

/// A line for Gradle, which reads the same in Groovy and in Kotlin.
fn line(name: &str, package: &Package) -> Option<String> {
    let version = package.version.as_ref().map_or("<version>".into(), ToString::to_string);
    let coordinates = serde_json::Value::from(format!("{name}:{version}"));
    Some(format!("implementation({})", coordinates.to_string().replace('$', "\\$")))
}

pub fn name_in_gradle(_: &Path, script: &str) -> Option<String> {
    let value = |key| capture(&format!(r#"(?m)^\s*{key}[ \t=]+["']([^"']*)["'];?\s*$"#), script);
    let group = value("groupId").or_else(|| value("group"))?;
    Some(format!("{group}:{}", value("artifactId")?))
}

pub fn name_in_pom(_: &Path, pom: &str) -> Option<String> {
    // These hold the coordinates of other projects.
    let others = ["parent", "dependencies", "build", "profiles", "reporting"];
    let others = others.map(|tag| format!("<{tag}>.*?</{tag}>")).join("|");
    let others = Regex::new(&format!("(?s)<!--.*?-->|{others}")).expect("the pattern is valid");
    let project = others.replace_all(pom, "");
    let value = |tag, xml| capture(&format!(r"<{tag}>\s*([^<\s]*)\s*</{tag}>"), xml);
    let parent = capture("(?s)<parent>(.*?)</parent>", pom).unwrap_or_default();
    let group = value("groupId", &project).or_else(|| value("groupId", &parent))?;
    Some(format!("{group}:{}", value("artifactId", &project)?))
}
