//! The size of site that GitHub Pages accepts.

use super::Summary;
use crate::diagnostic::Diagnostic;

const SITE_LIMIT: u64 = 1_000_000_000;

/// A warning if the site is too large for GitHub Pages, with the options that make it fit.
pub fn pages_limit_warning(summary: &Summary) -> Option<Diagnostic> {
    (summary.bytes > SITE_LIMIT).then(|| {
        // Rounded up, so that a site just over the limit does not read as within it.
        let gigabytes = summary.bytes.div_ceil(10_000_000) as f64 / 100.0;
        let message = format!("the site is {gigabytes:.2} GB, and GitHub Pages allows 1 GB");
        Diagnostic::warning("site-too-large", message).hint(
            "build with `--pages type`, which puts members on their type's page; if that is \
             still too large, choose one language with `--lang`, or document fewer versions",
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warns_from_the_first_byte_over_the_limit() {
        let warning = |bytes| pages_limit_warning(&Summary { bytes, ..Summary::default() });
        assert!(warning(1_000_000_000).is_none());
        let over = warning(1_000_000_001).unwrap();
        assert_eq!(over.message, "the site is 1.01 GB, and GitHub Pages allows 1 GB");
        assert!(over.hint.unwrap().contains("--pages type"));
    }
}
