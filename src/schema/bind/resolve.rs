//! Finds the target of a `$ref` among the packages at hand.

use std::sync::Arc;

use arcstr::ArcStr;
use semver::Version;

use crate::diagnostic::Diagnostic;
use crate::schema::model::TokenIndex;
use crate::schema::{
    ItemId, PackageId, Primitive, Section, Shape, Token, Unresolved, parse_reference,
};
use crate::source::parse_version;
use crate::source::pulumi::spec::PackageSpec;

pub const MISSING_PACKAGE: &str = "missing-package";

/// Comparing a token with every other is slow, so a broken schema gets only this many suggestions.
pub const MAX_SUGGESTIONS: usize = 50;

/// What must be known of every package before any is bound.
pub struct PackageIndex {
    pub id: PackageId,
    pub name: String,
    pub version: Option<Version>,
    pub imported: bool,
    pub from_crds: bool,
    /// It has only the few Kubernetes types that CRDs need, so it answers for them alone.
    pub stand_in: bool,
    pub tokens: Arc<TokenIndex>,
    /// For each named type, the primitive beneath it if it is an enum.
    pub primitives: Vec<Option<Primitive>>,
}

/// The token of a package's first resource.
pub fn first_token(spec: &PackageSpec) -> String {
    let terraform = spec.provider.as_ref().and_then(|provider| provider.terraform.as_ref());
    terraform.map_or_else(|| provider_token(&spec.name), |definition| definition.token())
}

fn provider_token(package: &str) -> String {
    format!("pulumi:providers:{package}")
}

pub fn index_tokens(spec: &PackageSpec) -> TokenIndex {
    let provider = std::iter::once(first_token(spec).into());
    [
        provider.chain(spec.resources.keys().map(ArcStr::from)).zip(0..).collect(),
        spec.functions.keys().map(ArcStr::from).zip(0..).collect(),
        spec.types.keys().map(ArcStr::from).zip(0..).collect(),
    ]
}

/// The shape that a `$ref` in `own` stands for, and a warning if it has no target.
pub fn resolve(
    written: String,
    own: &PackageIndex,
    indexes: &[PackageIndex],
    suggest: bool,
) -> (Shape, Option<Diagnostic>) {
    match written.strip_prefix("pulumi.json#").map(|name| name.trim_start_matches('/')) {
        Some("Any") => return (Shape::Any, None),
        Some("Json") => return (Shape::Json, None),
        Some("Asset") => return (Shape::Asset, None),
        Some("Archive") => return (Shape::Archive, None),
        _ => {}
    }
    let reference = parse_reference(&written).filter(|found| found.section != Section::Functions);
    let Some(reference) = reference else {
        let warning = Diagnostic::warning(
            "invalid-ref",
            format!("`{written}` is not a reference to a type"),
        )
        .hint("write `#/types/<token>`, `#/resources/<token>`, `#/provider` or `pulumi.json#/Any`");
        let token = Token::new(written.rsplit('/').next().unwrap_or_default());
        let unresolved = Unresolved { written, package: None, section: Section::Types, token };
        return (Shape::Unresolved(Box::new(unresolved)), Some(warning));
    };

    let name = reference.package.map_or(own.name.as_str(), |(name, _)| name);
    let (section, kind) = (reference.section, reference.section.kind());
    let token = match section {
        Section::Provider => provider_token(name).into(),
        _ => reference.token,
    };
    let candidates = match reference.package {
        None => vec![own],
        Some((name, version)) => candidates(name, version, own, indexes),
    };
    for package in &candidates {
        if let Some(&index) = package.tokens[kind as usize].get(token.as_ref()) {
            let item = ItemId { package: package.id, kind, index };
            return (Shape::Named { item, written: written.into() }, None);
        }
    }

    let warning = match candidates.first() {
        None => Diagnostic::warning(MISSING_PACKAGE, format!("the schema of the package `{name}` is not at hand, so its types are not linked and their names are guessed"))
            .hint(format!("save it with `pulumi package get-schema {name} > {name}.json`, and add `--import {name}.json`")),
        Some(package) => {
            let warning = Diagnostic::warning("dangling-ref", format!("the package `{name}` has no `{token}`"));
            match suggest.then(|| nearest(&token, package.tokens[kind as usize].keys())).flatten() {
                Some(nearest) => warning.hint(format!("did you mean `{nearest}`?")),
                None => warning,
            }
        }
    };
    let package = reference.package.map(|(name, version)| (name.to_owned(), version.to_owned()));
    let token = Token::new(token);
    (Shape::Unresolved(Box::new(Unresolved { written, package, section, token })), Some(warning))
}

/// The packages that may answer for `name` at `version`, the best first.
fn candidates<'a>(
    name: &str,
    version: &str,
    own: &PackageIndex,
    indexes: &'a [PackageIndex],
) -> Vec<&'a PackageIndex> {
    let wanted = parse_version(version);
    let mut found: Vec<_> = indexes
        .iter()
        .filter(|package| {
            package.name == name && (!package.stand_in || own.from_crds || own.stand_in)
        })
        .collect();
    found.sort_by_key(|package| {
        let same_major =
            package.version.as_ref().zip(wanted.as_ref()).is_some_and(|(a, b)| a.major == b.major);
        std::cmp::Reverse((
            package.version == wanted,
            package.id == own.id,
            same_major,
            !package.imported,
            package.id,
        ))
    });
    found
}

fn nearest<'a>(token: &str, known: impl Iterator<Item = &'a ArcStr>) -> Option<&'a ArcStr> {
    let reach = (token.len() / 3).min(12);
    let wanted = token.to_lowercase();
    known
        .filter(|other| other.len() <= 300 && other.len().abs_diff(token.len()) <= reach)
        .map(|other| (strsim::levenshtein(&wanted, &other.to_lowercase()), other))
        .filter(|(distance, _)| *distance <= reach)
        .min()
        .map(|(_, other)| other)
}
