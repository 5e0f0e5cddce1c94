//! Finds the target of a `$ref` among the packages at hand.

use std::sync::Arc;

use arcstr::ArcStr;
use semver::Version;

use super::Unbound;
use super::type_refs::primitive;
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::model::TokenIndex;
use crate::schema::pulumi::{
    ItemId, Maker, PackageId, Primitive, Section, Shape, Token, Unresolved, parse_reference,
};
use crate::source::parse_version;

pub const MISSING_PACKAGE: &str = "missing-package";

/// Comparing a token with every other is slow, so a broken schema gets only this many suggestions.
pub const MAX_SUGGESTIONS: usize = 50;

/// What must be known of every package before any is bound.
#[derive(Debug, Clone)]
pub struct PackageIndex {
    pub id: PackageId,
    pub name: String,
    pub version: Option<Version>,
    pub imported: bool,
    pub released: bool,
    pub maker: Maker,
    pub tokens: Arc<TokenIndex>,
    /// For each named type, the primitive beneath it if it is an enum.
    pub primitives: Vec<Option<Primitive>>,
}

impl PackageIndex {
    pub fn new(schema: &Unbound) -> Self {
        let spec = &schema.spec;
        let provider = std::iter::once(provider_token(&spec.name).into());
        let tokens = [
            provider.chain(spec.resources.keys().map(ArcStr::from)).zip(0..).collect(),
            spec.functions.keys().map(ArcStr::from).zip(0..).collect(),
            spec.types.keys().map(ArcStr::from).zip(0..).collect(),
        ];
        Self {
            id: schema.id,
            name: spec.name.clone(),
            version: schema.version.clone(),
            imported: schema.imported,
            released: schema.released,
            maker: spec.maker,
            tokens: Arc::new(tokens),
            primitives: spec.types.values().map(|named| primitive(named.kind.as_deref())).collect(),
        }
    }
}

pub fn provider_token(package: &str) -> String {
    format!("pulumi:providers:{package}")
}

/// The shape that a `$ref` in `referrer` stands for, and a warning if it has no target.
pub fn resolve(
    written: String,
    referrer: &PackageIndex,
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
    let reference = parse_reference(&written).filter(|parsed| parsed.section != Section::Functions);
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

    let name = reference.package.map_or(referrer.name.as_str(), |(name, _)| name);
    let section = reference.section;
    let kind = section.kind();
    let token = match section {
        Section::Provider => provider_token(name).into(),
        _ => reference.token,
    };
    let candidates = match reference.package {
        None => vec![referrer],
        Some((name, version)) => candidates(name, version, referrer, indexes),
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
    referrer: &PackageIndex,
    indexes: &'a [PackageIndex],
) -> Vec<&'a PackageIndex> {
    let wanted = parse_version(version);
    // The stand-in has only the few types that CRDs need, so it answers for those alone.
    let may_answer = |package: &&PackageIndex| {
        package.maker != Maker::StandIn || referrer.maker != Maker::Author
    };
    let mut packages: Vec<_> =
        indexes.iter().filter(|package| package.name == name).filter(may_answer).collect();
    packages.sort_by_key(|package| {
        let same_major =
            package.version.as_ref().zip(wanted.as_ref()).is_some_and(|(a, b)| a.major == b.major);
        std::cmp::Reverse((
            package.version == wanted,
            package.id == referrer.id,
            same_major,
            !package.imported,
            package.id,
        ))
    });
    packages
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
