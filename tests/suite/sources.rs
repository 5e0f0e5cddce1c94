//! Finding and reading inputs.

mod large;
mod limits;
mod mistakes;
mod mutations;
mod network;
mod saved;
mod urls;
mod walks;

use std::io::Write;

use serde_json::{Value, json};

use crate::support::Project;

fn shop() -> Value {
    json!({
        "name": "shop",
        "version": "1.10.0",
        "resources": {"shop:index:Cart": {
            "description": "A café’s cart.",
            "inputProperties": {"on": {"type": "string", "secret": true}},
        }},
    })
}

const SHOP_YAML: &str = "\
name: shop
version: 1.10
resources:
  shop:index:Cart:
    description: |-
      A café’s cart.
    inputProperties:
      on: {type: string, secret: yes}
";

fn api(source: &str) -> [&str; 4] {
    ["api", "--lang", "go", source]
}

fn shop_listing() -> String {
    let listing = Project::with_schema(&shop()).ok(&api("schemas")).stdout;
    assert!(listing.contains("A café’s cart."));
    listing
}

/// What is said of a named file that must be refused.
#[track_caller]
fn refusal(name: &str, content: impl AsRef<[u8]>) -> String {
    Project::new().write(name, content).fails(&api(name))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
