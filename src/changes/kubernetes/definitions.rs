//! Compares what a CRD says of a kind outside its schema.

use crate::changes::findings::{Note, code};
use crate::changes::lists::missing;
use crate::schema::kubernetes::{Kind, Scale};

pub fn compare(old: &Kind, new: &Kind) -> Vec<Note> {
    let before = old.version();
    let after = new.version();
    let mut notes = Vec::from_iter(Note::deprecation(
        before.deprecation.as_deref(),
        after.deprecation.as_deref(),
    ));
    let mut note = |breaking, text| notes.push(Note::changed(breaking, text));
    for (label, old, new) in
        [("scope", &old.crd.scope, &new.crd.scope), ("plural", &old.crd.plural, &new.crd.plural)]
    {
        if old != new {
            note(true, format!("changed its {label} from {} to {}", code(old), code(new)));
        }
    }
    match [old, new].map(|kind| kind.crd.preserves_unknown_fields) {
        [true, false] => note(true, "now prunes unknown fields".into()),
        [false, true] => note(false, "now keeps all unknown fields".into()),
        _ => {}
    }
    if before.storage != after.storage {
        note(
            false,
            format!("{} the storage version", if after.storage { "now" } else { "no longer" }),
        );
    }

    for (from, to, verb, is_loss) in
        [(old, new, "no longer has", true), (new, old, "now has", false)]
    {
        let [from_columns, to_columns] = [from, to].map(|kind| {
            kind.version().columns.iter().map(|it| it.name.clone()).collect::<Vec<_>>()
        });
        let [from_selectable, to_selectable] = [from, to].map(|it| &it.version().selectable_fields);
        for (label, from, to, is_needed) in [
            ("short name", &from.crd.short_names, &to.crd.short_names, false),
            ("category", &from.crd.categories, &to.crd.categories, false),
            ("column", &from_columns, &to_columns, false),
            ("selectable field", from_selectable, to_selectable, true),
        ] {
            for name in missing(from, to) {
                note(is_loss && is_needed, format!("{verb} the {label} {}", code(name)));
            }
        }
    }

    match (before.has_status_subresource, after.has_status_subresource) {
        (false, true) => note(
            true,
            "now has the `status` subresource, so a manifest's `status` is ignored".into(),
        ),
        (true, false) => note(true, "no longer has the `status` subresource".into()),
        _ => {}
    }
    match (&before.scale, &after.scale) {
        (None, Some(scale)) if is_always_a_count(new, scale) => {
            note(false, "now has the `scale` subresource".into())
        }
        (None, Some(Scale { spec_replicas, .. })) => note(
            true,
            format!("now has the `scale` subresource, so {} must be a count", code(spec_replicas)),
        ),
        (Some(_), None) => note(true, "no longer has the `scale` subresource".into()),
        (Some(old), Some(new)) if old != new => {
            let kept = Scale { label_selector: old.label_selector.clone(), ..new.clone() };
            let only_gains = old.label_selector.is_none() && kept == *old;
            note(!only_gains, "changed the paths of the `scale` subresource".into())
        }
        _ => {}
    }
    notes
}

/// The subresource refuses replicas that are negative or exceed 32 bits.
fn is_always_a_count(kind: &Kind, scale: &Scale) -> bool {
    let mut names = scale.spec_replicas.split('.').skip(1);
    let field =
        kind.schema().and_then(|root| names.try_fold(root, |owner, name| owner.field(name)));
    field.is_some_and(|field| {
        let [least, most] = [&field.minimum, &field.maximum].map(|it| it.as_ref()?.as_f64());
        let fits = field.format.as_deref() == Some("int32")
            || most.is_some_and(|most| most <= f64::from(i32::MAX));
        fits && least.is_some_and(|least| least >= 0.0)
    })
}
