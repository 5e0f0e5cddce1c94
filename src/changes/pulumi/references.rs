//! Finds the referenced packages that have another major version. To an SDK that is another
//! package, so the values that a program has no longer fit.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::versions::Versions;
use crate::changes::findings::{Findings, Note, code};
use crate::schema::pulumi::{
    Function, Item, NamedType, Property, Returns, Shape, Side, TypeBody, TypeRef, parse_reference,
};
use crate::source::parse_version;

/// How many of the properties that have such a package's types are named.
const NAMED_USES: usize = 3;

/// For each package with its old and new major version, the properties that went from one to the other.
type Moves = BTreeMap<(String, u64, u64), BTreeSet<String>>;

pub fn compare(versions: &Versions<'_>, findings: &mut Findings<'_>) {
    let mut moves = Moves::new();
    in_lists(&versions.old.config, &versions.new.config, &|| "config".into(), &mut moves);
    for old in versions.old.items() {
        let Some(id) = versions.counterpart(old.head().id) else { continue };
        let new = versions.catalog.item(id);
        let subject = || versions.subject(id);
        for side in Side::ALL {
            in_lists(old.properties(side), new.properties(side), &subject, &mut moves);
        }
        if let Some((old, new)) = whole_type(old).zip(whole_type(new)) {
            in_types(old, new, &subject, &mut moves);
        }
    }
    moves.retain(|(package, ..), _| *package != versions.new.name);
    for ((package, from, to), uses) in moves {
        let mut named = uses.iter().take(NAMED_USES).map(code).join(", ");
        if uses.len() > NAMED_USES {
            named += &format!(" and {} more", uses.len() - NAMED_USES);
        }
        let package = code(package);
        let text = format!("takes its types from {package} v{to} in the place of v{from}: {named}");
        findings.add(versions.new.name.clone(), [None, None], Note::changed(true, text));
    }
}

fn whole_type(item: Item<'_>) -> Option<&TypeRef> {
    match item {
        Item::Function(Function { returns: Returns::Value { ty, .. }, .. })
        | Item::Type(NamedType { body: TypeBody::Alias(ty), .. }) => Some(ty),
        _ => None,
    }
}

fn in_lists(old: &[Property], new: &[Property], owner: &dyn Fn() -> String, moves: &mut Moves) {
    let referring = old.iter().filter(|property| !majors(&property.ty).is_empty());
    let referring: FxHashMap<_, _> = referring.map(|property| (property.name, property)).collect();
    for after in new {
        if let Some(before) = referring.get(&after.name) {
            in_types(&before.ty, &after.ty, &|| format!("{}.{}", owner(), after.name), moves);
        }
    }
}

fn in_types(old: &TypeRef, new: &TypeRef, subject: &dyn Fn() -> String, moves: &mut Moves) {
    let now = majors(new);
    for (package, from) in majors(old).difference(&now) {
        if let Some((_, to)) = now.iter().rfind(|(other, _)| other == package) {
            moves.entry(((*package).to_owned(), *from, *to)).or_default().insert(subject());
        }
    }
}

/// The other packages that a type names, each with its major version.
fn majors(ty: &TypeRef) -> BTreeSet<(&str, u64)> {
    let mut majors = BTreeSet::new();
    ty.walk(&mut |ty| {
        let written: &str = match &ty.shape {
            Shape::Named { written, .. } => written,
            Shape::Unresolved(unresolved) => &unresolved.written,
            _ => return,
        };
        if !written.starts_with('#')
            && let Some((name, version)) = parse_reference(written).and_then(|to| to.package)
            && let Some(version) = parse_version(version)
        {
            majors.insert((name, version.major));
        }
    });
    majors
}
