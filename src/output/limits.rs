//! The size of site that GitHub Pages accepts.

pub const PAGES_LIMIT: u64 = 1_000_000_000;

/// The end of a sentence on a site of so many bytes.
pub fn over_pages_limit(bytes: u64) -> String {
    // Rounded up, so that a site just over the limit does not read as within it.
    let gigabytes = bytes.div_ceil(10_000_000) as f64 / 100.0;
    format!("{gigabytes:.2} GB, and GitHub Pages allows 1 GB")
}
