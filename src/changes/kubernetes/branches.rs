//! Compares `allOf`, `anyOf`, `oneOf` and `not`, where the order of branches means nothing.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

use super::{keywords, types};
use crate::changes::findings::{Note, code};
use crate::changes::lists::missing;
use crate::schema::kubernetes::Schema;

/// A changed branch is compared with no more of the other version's than this.
const MAX_TRIED: usize = 16;

/// `was_closed` says that the old object could have only the fields that it names.
pub fn compare(old: &Schema, new: &Schema, was_closed: bool) -> Vec<Note> {
    let mut notes = Vec::new();
    let [before, after] = [old, new].map(lists);
    for ((keyword, before), (_, after)) in before.into_iter().zip(after) {
        let [old_texts, new_texts] = [before, after].map(texts);
        if sorted(&old_texts) == sorted(&new_texts) {
            continue;
        }
        let is_wider = after.is_empty()
            || match keyword {
                "allOf" => all_follow(old, before, after),
                "anyOf" => covers_types(old, after) || has_a_way(old, after),
                "oneOf" => was_closed && gains_only_new_fields(old, new),
                _ => before.len() == 1 && Narrow::new(&after[0]).is_within(&before[0]),
            };
        let mut parts = Vec::new();
        for (from, to, verb) in
            [(&new_texts, &old_texts, "gains"), (&old_texts, &new_texts, "loses")]
        {
            let branches: Vec<_> = missing(from, to).map(code).collect();
            parts.extend((!branches.is_empty()).then(|| format!("{verb} {}", branches.join(", "))));
        }
        let text = match (before, after) {
            ([], _) => format!("now has {}", code(format!("{keyword}: {}", new_texts.join(", ")))),
            (_, []) => format!("no longer has {}", code(keyword)),
            _ if parts.is_empty() => format!("repeats other branches of {}", code(keyword)),
            _ => format!("has {} that {}", code(keyword), parts.join(" and ")),
        };
        notes.push(Note::changed(!is_wider, text));
    }
    notes
}

fn lists(schema: &Schema) -> [(&'static str, &[Arc<Schema>]); 4] {
    let Schema { all_of, any_of, one_of, not, .. } = schema;
    [("allOf", all_of), ("anyOf", any_of), ("oneOf", one_of), ("not", not.as_slice())]
}

/// Each branch as JSON that is the same for any order of its keys and lists.
fn texts(branches: &[Arc<Schema>]) -> Vec<String> {
    fn sort(schema: &mut Value) {
        let Value::Object(keywords) = schema else { return };
        keywords.retain(|keyword, _| keyword != "description");
        for (keyword, value) in keywords {
            match value {
                Value::Array(members) => {
                    members.iter_mut().filter(|_| keyword != "enum").for_each(sort);
                    members.sort_by_cached_key(Value::to_string);
                }
                Value::Object(fields) if keyword == "properties" => {
                    fields.values_mut().for_each(sort);
                    fields.sort_keys();
                }
                _ => sort(value),
            }
        }
    }
    let text = |branch| {
        let mut value = json!(branch);
        sort(&mut value);
        value.to_string()
    };
    branches.iter().map(text).collect()
}

fn sorted(texts: &[String]) -> Vec<&String> {
    let mut texts = Vec::from_iter(texts);
    texts.sort();
    texts
}

/// The branches of `from` that `to` lacks.
fn changed<'s>(from: &'s [Arc<Schema>], to: &[Arc<Schema>]) -> impl Iterator<Item = &'s Schema> {
    let kept = FxHashSet::from_iter(texts(to));
    let pairs = from.iter().zip(texts(from));
    pairs.filter(move |(_, text)| !kept.contains(text)).map(|(branch, _)| &**branch)
}

/// Whether each new branch asks no more than the old schema, or than one of its `allOf`, did.
fn all_follow(old: &Schema, before: &[Arc<Schema>], after: &[Arc<Schema>]) -> bool {
    let mut premises: Vec<_> = before.iter().take(MAX_TRIED).map(|it| Narrow::new(it)).collect();
    premises.extend((before.len() <= MAX_TRIED).then(|| Narrow::new(old)));
    changed(after, before).all(|branch| premises.iter().any(|premise| premise.is_within(branch)))
}

/// The `anyOf` that only restates "an integer or a string".
fn covers_types(old: &Schema, branches: &[Arc<Schema>]) -> bool {
    let is_type = |branch: &Schema, ty| *branch == Schema { ty: Some(ty), ..Schema::default() };
    let mut admitted = types::ALL.into_iter().filter(|&ty| types::admits(old, ty));
    admitted.all(|ty| branches.iter().any(|branch| is_type(branch, ty)))
}

/// Whether every old value passes one of these branches.
fn has_a_way(old: &Schema, branches: &[Arc<Schema>]) -> bool {
    let passes = |case: &Schema| {
        let case = Narrow::new(case);
        branches.iter().take(MAX_TRIED).any(|branch| case.is_within(branch))
    };
    let cases = [&old.any_of, &old.one_of];
    cases.iter().any(|cases| !cases.is_empty() && changed(cases, branches).all(passes))
        || passes(old)
}

/// A new branch of `oneOf` might match beside an old one, unless it needs a field that was unknown.
fn gains_only_new_fields(old: &Schema, new: &Schema) -> bool {
    let defaulted = new.fields.iter().filter(|field| field.schema.default.is_some());
    let possible: FxHashSet<_> = old.fields.iter().chain(defaulted).map(|it| &it.name).collect();
    let gained: Vec<_> = changed(&new.one_of, &old.one_of).collect();
    !old.one_of.is_empty()
        && !old.embedded_resource
        && old.one_of.len() + gained.len() == new.one_of.len()
        && changed(&old.one_of, &new.one_of).next().is_none()
        && gained.iter().all(|branch| branch.required.iter().any(|name| !possible.contains(name)))
}

/// A schema that may be held against many branches.
struct Narrow<'s> {
    schema: &'s Schema,
    fields: FxHashMap<&'s String, &'s Schema>,
    required: FxHashSet<&'s String>,
}

impl<'s> Narrow<'s> {
    fn new(schema: &'s Schema) -> Self {
        let fields = schema.fields.iter().map(|field| (&field.name, &*field.schema)).collect();
        Self { schema, fields, required: schema.required.iter().collect() }
    }

    /// Whether every value that passes it is known to pass the branch `wide`.
    fn is_within(&self, wide: &Schema) -> bool {
        let narrow = self.schema;
        let anything = Schema::default();
        let inner = |narrow: Option<&Schema>, wide: &Schema| {
            Narrow::new(narrow.unwrap_or(&anything)).is_within(wide)
        };
        let are_kept = |((_, narrow), (_, wide)): ((_, &[_]), (_, &[_]))| {
            wide.is_empty()
                || narrow.len() == wide.len() && sorted(&texts(narrow)) == sorted(&texts(wide))
        };
        types::is_within(narrow, wide)
            && wide.required.iter().all(|name| self.required.contains(name))
            && keywords::compare(narrow, wide).iter().all(|note| !note.breaking)
            && wide.fields.iter().all(|it| inner(self.fields.get(&it.name).copied(), &it.schema))
            && wide.items.iter().all(|items| inner(narrow.items.as_deref(), items))
            && (wide.values.is_none() && wide.allows_other_keys != Some(false))
            && lists(narrow).into_iter().zip(lists(wide)).all(are_kept)
    }
}
