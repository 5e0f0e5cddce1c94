//! Walks the old and the new schema of a resource together, field by field.

use rustc_hash::FxHashMap;

use super::deprecation;
use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::findings::{Note, code};
use crate::schema::terraform::{Block, Definition, Field, Nested, Nesting, Presence, Shape, Type};

/// A repeated block with more changes than this has them listed at its first place alone.
const FEW: usize = 3;

/// Each difference, with the path of its field.
pub fn compare(old: &Definition, new: &Definition) -> Vec<(String, Note)> {
    let mut walk = Walk::default();
    walk.block(&old.body, &new.body, "", Flow { written: true, read: new.category.is_readable() });
    walk.notes
}

/// What a configuration does with a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Flow {
    pub written: bool,
    pub read: bool,
}

/// One comparison of two blocks, with the changes that it has met so far.
#[derive(Default)]
pub struct Walk {
    pub notes: Vec<(String, Note)>,
    /// For pairs of blocks with many changes, where those are listed and whether one breaks.
    listed: FxHashMap<(u128, u128, Flow), (String, bool)>,
}

impl Walk {
    fn block(&mut self, old: &Block, new: &Block, path: &str, flow: Flow) {
        let pair = (old.digest, new.digest, flow);
        if old.digest == new.digest {
            return;
        } else if let Some((first, breaking)) = self.listed.get(&pair) {
            let note = Note::changed(*breaking, format!("changed just as {} did", code(first)));
            return self.notes.push((path.into(), note));
        }
        let start = self.notes.len();
        let inside = |field: &Field| match path {
            "" => field.name.clone(),
            _ => format!("{path}.{}", field.name),
        };
        let mut gone: FxHashMap<_, _> = old.fields.iter().map(|it| (&it.name, it)).collect();
        for after in &new.fields {
            match gone.remove(&after.name) {
                Some(before) => self.field(before, after, &inside(after), flow),
                None => {
                    let breaking = flow.written && must_be_given(after);
                    let adjective = if breaking { "required " } else { "" };
                    let note = Note::new(Added, breaking, format!("{adjective}{}", noun(after)));
                    self.notes.push((inside(after), note));
                }
            }
        }
        for before in old.fields.iter().filter(|field| gone.contains_key(&field.name)) {
            self.notes.push((inside(before), Note::new(Removed, true, noun(before))));
        }
        if let inside = &self.notes[start..]
            && inside.len() > FEW
        {
            let breaking = inside.iter().any(|(_, note)| note.breaking);
            self.listed.insert(pair, (path.into(), breaking));
        }
    }

    pub fn field(&mut self, old: &Field, new: &Field, path: &str, outer: Flow) {
        let flow = Flow { written: outer.written && !is_read_only(old), ..outer };
        let mut notes = Vec::from_iter(deprecation(&old.deprecation, &new.deprecation));
        if !(path == "id" && is_plugin_sdks_id(old, new)) {
            notes.extend(presence(old, new, outer));
        }
        let mut flag = |was, is, word: &str, gain_breaks: bool, loss_breaks: bool| match (was, is) {
            (false, true) => notes.push(Note::changed(gain_breaks, format!("now {word}"))),
            (true, false) => notes.push(Note::changed(loss_breaks, format!("no longer {word}"))),
            _ => {}
        };
        // An output or a `for_each` that uses a sensitive value is refused.
        flag(old.sensitive, new.sensitive, "sensitive", flow.read, false);
        // A write-only attribute reads as null, and is the only kind that takes ephemeral values.
        flag(old.write_only, new.write_only, "write-only", flow.read, flow.written);
        flag(old.nullable, new.nullable, "nullable", false, true);

        let is_same_type = old.type_name() == new.type_name();
        if !is_same_type {
            let keeps_syntax = is_block(old) == is_block(new) || !flow.written;
            let before = form(old);
            let after = form(new);
            let reads_alike = !flow.read || before == after || takes_anything(new);
            let is_accepted = !flow.written || takes_anything(new) || converts(&before, &after);
            let text =
                format!("changed from {} to {}", code(old.type_name()), code(new.type_name()));
            notes.push(Note::changed(!(keeps_syntax && reads_alike && is_accepted), text));
        }
        if let (Some(before), Some(after)) = (nested(old), nested(new)) {
            notes.extend(counts(before, after, flow));
        }
        self.notes.extend(notes.into_iter().map(|note| (path.to_owned(), note)));
        if let (Some(before), Some(after)) = (old.inner(), new.inner()) {
            self.block(before, after, path, flow);
        }
    }
}

fn is_block(field: &Field) -> bool {
    matches!(field.shape, Shape::Block(_))
}

/// A block has no flags, so it is read-only if all in it is.
fn is_read_only(field: &Field) -> bool {
    match &field.shape {
        Shape::Block(Nested { min_items: 0, body, .. }) if !body.fields.is_empty() => {
            body.fields.iter().all(is_read_only)
        }
        _ => field.presence == Presence::ReadOnly,
    }
}

/// The plugin SDK adds an `id` that seems settable and has no description. Nothing reads what is set.
fn is_plugin_sdks_id(old: &Field, new: &Field) -> bool {
    let is_computed =
        |field: &Field| matches!(field.presence, Presence::OptionalComputed | Presence::ReadOnly);
    is_computed(old)
        && is_computed(new)
        && (old.description.is_empty() || new.description.is_empty())
}

fn must_be_given(field: &Field) -> bool {
    matches!(field.presence, Presence::Required | Presence::Member)
}

fn noun(field: &Field) -> String {
    match field.shape {
        Shape::Block(_) => "block".into(),
        _ => format!("attribute of type {}", code(field.type_name())),
    }
}

fn presence(old: &Field, new: &Field, flow: Flow) -> Option<Note> {
    let of = |field: &Field| if is_read_only(field) { Presence::ReadOnly } else { field.presence };
    let (breaking, text) = match (of(old), of(new)) {
        // Inside a read-only value, all is read-only whatever it says of itself.
        (before, after) if before == after || !flow.written => return None,
        _ if must_be_given(old) && must_be_given(new) => return None,
        _ if must_be_given(new) => (true, "now required"),
        (_, Presence::ReadOnly) => (true, "now read-only"),
        (Presence::ReadOnly, _) if is_block(new) => (false, "can now be set"),
        (Presence::OptionalComputed | Presence::ReadOnly, Presence::Optional) => {
            (flow.read, "no longer computed, so it is null unless it is set")
        }
        (Presence::ReadOnly, _) => (false, "can now be set"),
        (Presence::Optional, _) => (false, "now computed unless it is set"),
        _ => (false, "no longer required"),
    };
    Some(Note::changed(breaking, text))
}

fn nested(field: &Field) -> Option<&Nested> {
    match &field.shape {
        Shape::Nested(nested) | Shape::Block(nested) => Some(nested),
        Shape::Value(_) => None,
    }
}

fn counts(old: &Nested, new: &Nested, flow: Flow) -> Vec<Note> {
    let mut notes = Vec::new();
    // Between none and one, it is a matter of being required.
    if old.min_items.max(1) != new.min_items.max(1) {
        let text = format!("changed its minimum from {} to {}", old.min_items, new.min_items);
        notes.push(Note::changed(flow.written && new.min_items > old.min_items, text));
    }
    let most = |nested: &Nested| match (nested.nesting.collection(), nested.max_items) {
        (None, _) => 1,
        (_, 0) => u64::MAX,
        (_, most) => most,
    };
    let from = most(old);
    let to = most(new);
    if from != to {
        let word = |most: u64| if most == u64::MAX { "none".into() } else { most.to_string() };
        let text = format!("changed its maximum from {} to {}", word(from), word(to));
        notes.push(Note::changed(flow.written && to < from, text));
    }
    notes
}

/// A value's collections from the outside in, and the name of what is innermost.
type Form = (Vec<Nesting>, String);

fn form(field: &Field) -> Form {
    let mut ty = match &field.shape {
        Shape::Value(ty) => ty,
        Shape::Nested(nested) | Shape::Block(nested) => {
            let outer = nested.nesting.collection().map(|_| nested.nesting);
            return (Vec::from_iter(outer), "object".into());
        }
    };
    let mut collections = Vec::new();
    while let Type::Collection(nesting, element) = ty {
        collections.push(*nesting);
        ty = element;
    }
    (collections, if let Type::Object(_) = ty { "object".into() } else { ty.name() })
}

fn takes_anything(field: &Field) -> bool {
    matches!(field.shape, Shape::Value(Type::Any))
}

/// Whether Terraform converts every value of the one to the other without loss.
fn converts((old_levels, old): &Form, (new_levels, new): &Form) -> bool {
    let level = |(old, new): (&Nesting, &Nesting)| {
        old == new || (old, new) == (&Nesting::Set, &Nesting::List)
    };
    let is_wider =
        old == new || new == "any" || new == "string" && (old == "number" || old == "bool");
    is_wider && old_levels.len() == new_levels.len() && old_levels.iter().zip(new_levels).all(level)
}
