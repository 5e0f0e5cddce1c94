//! Compares two packages of CRDs as the API server would judge their manifests.
//!
//! [`fields`] walks both schemas of a kind. For each value, [`keywords`], [`values`], [`branches`]
//! and [`rules`] find the differences. One that is not known to accept all that it did is breaking.
//! If SDKs are compared too, [`causes`] says which of their declarations each change accounts for.

mod branches;
mod causes;
mod definitions;
mod fields;
mod keywords;
mod patterns;
mod rules;
mod types;
mod values;
mod variants;
mod watchers;

use super::ChangeKind::{Added, Removed};
use super::findings::{Findings, Note};
use super::pulumi::{Versions, signatures};
use super::{FieldPlace, Sdks};
use crate::schema::kubernetes::{Kind, Package};
use crate::schema::{ItemId, Origin, pulumi};
use causes::Causes;

pub fn compare<'a>(
    schemas: &'a pulumi::Catalog,
    old: &Package,
    new: &Package,
    sdks: &Sdks<'_>,
    findings: &mut Findings<'a>,
) {
    let sdk_versions = (!sdks.is_empty()).then(|| {
        let mut versions = Versions::new(schemas, old.id, new.id);
        versions.principals.extend([old, new].into_iter().flat_map(variants::principals));
        versions
    });
    let mut causes = sdk_versions.as_ref().map(Causes::new);
    let mut add = |kind: &Kind, ids: [Option<ItemId>; 2], path: &[String], note: Note| {
        findings.add_to_field(place(kind, path.join(".")), ids, note.clone());
        let resource = ids[0].and_then(|id| old.sdk_resource(id));
        match (&mut causes, resource, ids[1]) {
            (Some(causes), Some(resource), None) => causes.of_kind(findings, resource, kind),
            (Some(causes), Some(resource), _) => causes.of_field(findings, resource, path, &note),
            _ => {}
        }
    };
    for (old_id, before) in old.kinds() {
        let Some(new_id) = new.find(&before.token()) else {
            add(before, [Some(old_id), None], &[], Note::new(Removed, true, "no longer served"));
            continue;
        };
        let after = new.kind(new_id);
        let ids = [Some(old_id), Some(new_id)];
        for note in definitions::compare(before, after) {
            add(after, ids, &[], note);
        }
        for (path, note) in fields::compare(before, after) {
            add(after, ids, &path, note);
        }
    }
    for (id, kind) in new.kinds().filter(|(_, kind)| old.find(&kind.token()).is_none()) {
        add(kind, [None, Some(id)], &[], Note::new(Added, false, "now served"));
    }
    if let Some(versions) = &sdk_versions {
        compare_sdks(versions, [old, new], sdks, findings);
    }
}

/// A change that only an SDK shows goes by the field that its declaration is made from.
fn compare_sdks(
    versions: &Versions<'_>,
    [old, new]: [&Package; 2],
    sdks: &Sdks<'_>,
    findings: &mut Findings<'_>,
) {
    let start = findings.changes.len();
    for (language, sdk) in sdks {
        signatures::compare(versions, language, *sdk, findings);
    }
    let place_of = |package: &Package, origin: Option<Origin<'_>>| {
        let (kind, path) = package.field_behind(origin?)?;
        Some(place(package.kind(kind), path))
    };
    for change in &mut findings.changes[start..] {
        if let Some(place) = place_of(new, change.new).or_else(|| place_of(old, change.old)) {
            change.subject = place.subject();
            // Reference shows the field, and not the SDK's type.
            for (package, origin) in [(old, &mut change.old), (new, &mut change.new)] {
                let field = origin.and_then(|origin| package.field_behind(origin));
                *origin = field.map(|(kind, _)| Origin::item(kind));
            }
            change.group = place.group(change.new.or(change.old).map(|origin| origin.item));
            change.place = Some(place);
        }
    }
}

fn place(kind: &Kind, path: String) -> FieldPlace {
    FieldPlace { kind: format!("{}.{}", kind.api_version(), kind.crd.kind), path }
}
