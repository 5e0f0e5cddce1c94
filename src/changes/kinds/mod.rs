//! Compares two packages of CRDs as the API server would judge their manifests.
//!
//! [`fields`] walks both schemas of a kind. For each value, [`keywords`], [`values`], [`branches`]
//! and [`rules`] find the differences. One that is not known to accept all that it did is breaking.
//! [`subjects`] then names each by the SDK's type that has the field.

mod branches;
mod definitions;
mod fields;
mod keywords;
mod patterns;
mod rules;
mod subjects;
mod types;
mod values;
mod watchers;

use rustc_hash::FxHashMap;

use super::ChangeKind::{Added, Removed};
use super::findings::{Findings, Note};
use super::versions::Versions;
use crate::schema::crd::Kind;
use crate::schema::{ItemId, Package};
use subjects::Subjects;

pub fn compare<'a>(versions: &Versions<'a>, findings: &mut Findings<'a>) {
    let mut subjects = Subjects::new(versions, findings);
    let key = |kind: &'a Kind| (kind.api_version(), &kind.crd.kind);
    let mut unmatched: FxHashMap<_, _> =
        kinds(versions.new).map(|(id, kind)| (key(kind), (id, kind))).collect();
    for (old_id, old) in kinds(versions.old) {
        let Some((new_id, new)) = unmatched.remove(&key(old)) else {
            subjects.add([Some(old_id), None], &[], Note::new(Removed, true, "no longer served"));
            continue;
        };
        let ids = [Some(old_id), Some(new_id)];
        for note in definitions::compare(old, new) {
            subjects.add(ids, &[], note);
        }
        for (path, note) in fields::compare(old, new) {
            subjects.add(ids, &path, note);
        }
    }
    for (id, _) in kinds(versions.new).filter(|(_, kind)| unmatched.contains_key(&key(kind))) {
        subjects.add([None, Some(id)], &[], Note::new(Added, false, "now served"));
    }
}

fn kinds(package: &Package) -> impl Iterator<Item = (ItemId, &Kind)> {
    package
        .resources
        .iter()
        .filter_map(|resource| Some((resource.head.id, resource.kind.as_ref()?)))
}
