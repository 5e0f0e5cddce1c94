//! Versions as schemas, settings and tags spell them.

use semver::Version;

/// Reads a version as Pulumi does: a leading `v` is dropped, and missing numbers are 0.
pub fn parse_version(text: &str) -> Option<Version> {
    let text = text.trim();
    let text = text.strip_prefix('v').unwrap_or(text);
    ["", ".0", ".0.0"].iter().find_map(|rest| Version::parse(&format!("{text}{rest}")).ok())
}

/// A tag's prefix, and the version that follows it. That needs all three numbers, since `v1` and
/// `v1.2` often move.
pub fn of_tag(tag: &str) -> Option<(&str, Version)> {
    let starts = tag.match_indices(|c: char| c.is_ascii_digit()).map(|(start, _)| start);
    let continues_a_number = |c: char| c.is_ascii_digit() || c == '.';
    starts
        .filter(|&start| !tag[..start].ends_with(continues_a_number))
        .find_map(|start| Some((&tag[..start], Version::parse(&tag[start..]).ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_may_have_a_v_and_lack_numbers() {
        for (text, version) in [("v2", "2.0.0"), (" 1.10 ", "1.10.0"), ("1.2.3-rc.1", "1.2.3-rc.1")]
        {
            assert_eq!(parse_version(text).unwrap().to_string(), version);
        }
        assert_eq!(parse_version("next"), None);
    }

    #[test]
    fn a_tag_ends_in_its_version() {
        let version = |tag| of_tag(tag).map(|(_, version)| version.to_string());
        assert_eq!(version("v10.2.3").as_deref(), Some("10.2.3"));
        assert_eq!(version("sdk/v3/v3.1.0-rc.1").as_deref(), Some("3.1.0-rc.1"));
        assert_eq!(version("k8s-1.30.2").as_deref(), Some("1.30.2"));
        for tag in ["v1", "v1.2", "latest", "v1.2.3.4", "v01.2.3"] {
            assert_eq!(version(tag), None, "{tag}");
        }
    }
}
