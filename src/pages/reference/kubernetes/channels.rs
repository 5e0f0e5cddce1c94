//! The fields that a kind lacks in another of the site's packages, as in a channel of stable CRDs.

use rustc_hash::FxHashMap;

use crate::pages::routes::{Branch, Outline};
use crate::pages::scope::Scope;
use crate::pages::site::Home;
use crate::schema::kubernetes::Kind;
use crate::schema::kubernetes::fields::{KindField, fields_of, root_fields};
use crate::schema::{Contents, ItemId};

/// By a field's path, the kind in each package that has the field's parent but not the field.
pub type Absences<'a> = FxHashMap<&'a str, Vec<ItemId>>;

pub fn absences<'a>(
    scope: &Scope<'_>,
    kind: &Kind,
    outline: &'a Outline<KindField<'_>>,
) -> Absences<'a> {
    let mut absences = Absences::default();
    if scope.version.home != Home::Newest {
        return absences;
    }
    let token = kind.token();
    for other in scope.site.newest_versions().filter(|it| it.package != scope.version.package) {
        if let Contents::Kubernetes(crds) = &scope.site.catalog[other.package].contents
            && let Some(id) = crds.find(&token)
        {
            compare(&outline.roots, root_fields(crds.kind(id)), id, &mut absences);
        }
    }
    absences
}

fn compare<'a>(
    branches: &'a [Branch<KindField<'_>>],
    others: Vec<KindField<'_>>,
    other_kind: ItemId,
    absences: &mut Absences<'a>,
) {
    let by_name: FxHashMap<_, _> = others.iter().map(|field| (field.name, field.schema)).collect();
    for branch in branches {
        match by_name.get(branch.node.name) {
            Some(other) => compare(&branch.children, fields_of(other), other_kind, absences),
            None => absences.entry(&branch.path).or_default().push(other_kind),
        }
    }
}
