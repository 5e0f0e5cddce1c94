//! The default theme is embedded, so a file added to it must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=themes");
}
