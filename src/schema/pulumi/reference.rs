//! The syntax of `$ref`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::ItemKind;

/// The part of a schema that a reference points into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Types,
    Resources,
    Functions,
    Provider,
}

impl Section {
    pub fn kind(self) -> ItemKind {
        match self {
            Self::Types => ItemKind::Type,
            Self::Resources | Self::Provider => ItemKind::Resource,
            Self::Functions => ItemKind::Function,
        }
    }
}

/// A parsed `$ref`: a token, and the package to look for it in.
#[derive(Debug, PartialEq, Eq)]
pub struct Reference<'a> {
    /// The other package's name and version, which may be partial, without its `v`.
    pub package: Option<(&'a str, &'a str)>,
    pub section: Section,
    /// Percent-decoded, and empty for the provider.
    pub token: Cow<'a, str>,
}

/// Reads `[[host]/<package>/v<version>/schema.json]#[/]<section>[/<token>]`.
pub fn parse_reference(text: &str) -> Option<Reference<'_>> {
    let (path, fragment) = text.split_once('#')?;
    let package = match path {
        "" => None,
        _ => {
            let mut segments = path.strip_suffix("/schema.json")?.rsplit('/');
            let version = segments.next()?;
            let name = segments.next().filter(|name| !name.is_empty())?;
            Some((name, version.strip_prefix('v').unwrap_or(version)))
        }
    };
    let fragment = fragment.strip_prefix('/').unwrap_or(fragment);
    let (section, token) = fragment.split_once('/').unwrap_or((fragment, ""));
    let token = percent_decode_str(token).decode_utf8_lossy();
    let section = match section {
        "provider" if token.is_empty() => Section::Provider,
        _ if token.is_empty() => return None,
        "types" => Section::Types,
        "resources" => Section::Resources,
        "functions" => Section::Functions,
        _ => return None,
    };
    Some(Reference { package, section, token })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_reference_is_read() {
        for (text, package, section, token) in [
            ("#/types/a:b/c:D", None, Section::Types, "a:b/c:D"),
            ("#types/a:b%2Fc:D", None, Section::Types, "a:b/c:D"),
            ("#/provider", None, Section::Provider, ""),
            (
                "/x/v1.2/schema.json#/resources/x:m:R",
                Some(("x", "1.2")),
                Section::Resources,
                "x:m:R",
            ),
            ("x/v1/schema.json#/provider", Some(("x", "1")), Section::Provider, ""),
            (
                "https://example.com/x/v1.0.0/schema.json#/types/x::T",
                Some(("x", "1.0.0")),
                Section::Types,
                "x::T",
            ),
        ] {
            let expected = Reference { package, section, token: token.into() };
            assert_eq!(parse_reference(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn other_text_is_no_reference() {
        for text in ["", "a:b:C", "#/types/", "#/things/a:b:C", "schema.json#/types/a:b:C"] {
            assert_eq!(parse_reference(text), None, "{text}");
        }
    }
}
