//! Compares resources, functions and named types as wholes.

use super::direction::Direction;
use super::enums;
use super::properties;
use super::properties::List;
use super::versions::{Versions, local_token};
use crate::changes::ChangeKind::{Added, Removed};
use crate::changes::findings::{Cause, Findings, Note, code};
use crate::changes::lists::missing;
use crate::schema::pulumi::{Function, Item, Origin, Resource, Returns, Side, TypeBody};

pub fn compare<'a>(versions: &Versions<'a>, findings: &mut Findings<'a>) {
    let old = &versions.old.config;
    let new = &versions.new.config;
    let config = List { side: Side::Input, role: "setting", direction: Direction::INPUT, old, new };
    properties::compare(versions, None, &[config], findings);

    for old in versions.old.items() {
        let id = old.head().id;
        match versions.counterpart(id) {
            Some(new) => compare_item(versions, old, versions.catalog.item(new), findings),
            None => {
                let note = Note::new(Removed, true, noun(old));
                findings.add(versions.subject(id), [Some(Origin::item(id)), None], note);
                findings.explains(id, Cause::Replaced);
            }
        }
    }
    for new in versions.new.items().filter(|new| versions.counterpart(new.head().id).is_none()) {
        let id = new.head().id;
        findings.add(
            versions.subject(id),
            [None, Some(Origin::item(id))],
            Note::new(Added, false, noun(new)),
        );
    }
}

fn noun(item: Item<'_>) -> &'static str {
    match item {
        Item::Resource(Resource { is_component: true, .. }) => "component",
        Item::Resource(_) => "resource",
        Item::Function(Function { receiver: Some(_), .. }) => "method",
        Item::Function(_) => "function",
        Item::Type(named) => match named.body {
            TypeBody::Object(_) => "type",
            TypeBody::Enum { .. } => "enum",
            TypeBody::Alias(_) => "type alias",
        },
    }
}

fn compare_item<'a>(
    versions: &Versions<'a>,
    old: Item<'a>,
    new: Item<'a>,
    findings: &mut Findings<'a>,
) {
    let ids = [old, new].map(|item| item.head().id);
    let add = |findings: &mut Findings<'a>, note| {
        findings.add(versions.subject(ids[1]), ids.map(|id| Some(Origin::item(id))), note);
    };
    if let Some(text) = replacement(versions, old, new) {
        add(findings, Note::changed(true, text));
        findings.explains(ids[0], Cause::Replaced);
    }

    let [before, after] = [old, new].map(|item| item.head().deprecation.as_deref());
    let mut notes = Vec::from_iter(Note::deprecation(before, after));
    notes.iter_mut().for_each(|note| note.text = format!("{} {}", noun(new), note.text));
    let mut field_direction = Direction::NONE;
    match (old, new) {
        (Item::Resource(old), Item::Resource(new)) => resource_notes(old, new, &mut notes),
        (Item::Function(old), Item::Function(new)) => {
            function_notes(versions, old, new, &mut notes)
        }
        (Item::Type(old), Item::Type(new)) => {
            field_direction = versions.direction(ids[0], ids[1]);
            match (&old.body, &new.body) {
                (TypeBody::Object(_), TypeBody::Object(_)) => {}
                (TypeBody::Enum { values: old, .. }, TypeBody::Enum { values: new, .. }) => {
                    enums::compare(versions, ids, old, new, findings);
                }
                (TypeBody::Alias(old), TypeBody::Alias(new)) => {
                    notes.extend(versions.type_change(old, new, field_direction));
                }
                _ => return,
            }
        }
        _ => {}
    }
    for note in notes {
        let reshapes = note.reshapes;
        add(findings, note);
        if reshapes {
            findings.reshapes(ids[0]);
        }
    }

    let lists = [
        (Side::Input, "input", Direction::INPUT),
        (Side::Output, "output", Direction::OUTPUT),
        (Side::State, "state input", Direction::INPUT),
        (Side::List, "list input", Direction::INPUT),
        (Side::Field, "field", field_direction),
    ];
    let list = |(side, role, direction)| List {
        side,
        role,
        direction,
        old: old.properties(side),
        new: new.properties(side),
    };
    properties::compare(versions, Some(ids), &lists.map(list), findings);
}

/// Why the SDKs declare the new item quite differently, if they do.
fn replacement(versions: &Versions<'_>, old: Item<'_>, new: Item<'_>) -> Option<String> {
    let before = old.head();
    let after = new.head();
    let former = || code(versions.subject(before.id));
    let method = |id| versions.method(id).map(|(_, name)| name);
    match new {
        _ if noun(old) != noun(new) => Some(format!("changed from {} to {}", noun(old), noun(new))),
        Item::Function(_) if method(before.id) != method(after.id) => {
            Some(format!("renamed from {}", former()))
        }
        Item::Resource(Resource { is_provider: false, aliases, .. })
            if before.token != after.token
                && local_token(versions.old, before.token.as_str())
                    != local_token(versions.new, after.token.as_str()) =>
        {
            let effect = if aliases.iter().any(|alias| alias == before.token.as_str()) {
                "with an alias that keeps existing resources"
            } else {
                "without an alias, so existing resources are replaced"
            };
            Some(format!("renamed from {}, {effect}", former()))
        }
        _ => None,
    }
}

fn resource_notes(old: &Resource, new: &Resource, notes: &mut Vec<Note>) {
    for (from, to, breaking, verb) in
        [(old, new, true, "no longer has"), (new, old, false, "now has")]
    {
        // An alias for the other version's token is part of the rename.
        let changed = |alias: &&String| *alias != to.head.token.as_str();
        for alias in missing(&from.aliases, &to.aliases).filter(changed) {
            notes.push(Note::changed(breaking, format!("{verb} the alias {}", code(alias))));
        }
    }
    if old.list_inputs.is_some() != new.list_inputs.is_some() {
        let lost = new.list_inputs.is_none();
        notes.push(Note::changed(
            lost,
            if lost { "can no longer be listed" } else { "can now be listed" },
        ));
    }
}

fn function_notes(versions: &Versions<'_>, old: &Function, new: &Function, notes: &mut Vec<Note>) {
    let result = |function: &Function| match &function.returns {
        Returns::Nothing => "nothing".into(),
        Returns::Object(_) => "an object".into(),
        Returns::Value { ty, .. } => code(versions.describe(ty)),
    };
    let mut reshape = |breaking, text: String| {
        notes.push(Note { reshapes: breaking, ..Note::changed(breaking, text) })
    };
    match (&old.returns, &new.returns) {
        (Returns::Nothing, Returns::Nothing) | (Returns::Object(_), Returns::Object(_)) => {}
        (Returns::Value { ty: old, .. }, Returns::Value { ty: new, .. }) => {
            if let Some(note) = versions.type_change(old, new, Direction::OUTPUT) {
                reshape(note.breaking, format!("result {}", note.text));
            }
        }
        (before, _) => reshape(
            !matches!(before, Returns::Nothing),
            format!("now returns {} instead of {}", result(new), result(old)),
        ),
    }
    match (&old.positional, &new.positional) {
        (Some(old), Some(new)) if new.starts_with(old) => {}
        (None, None) => {}
        (_, Some(names)) => {
            reshape(true, format!("now takes its inputs in the order {}", code(names.join(", "))))
        }
        (_, None) => reshape(true, "now takes its inputs as one object".into()),
    }
    if old.returns_plain != new.returns_plain {
        reshape(
            true,
            format!(
                "{} returns a plain value",
                if new.returns_plain { "now" } else { "no longer" }
            ),
        );
    }
    if old.has_direct_form != new.has_direct_form {
        let lost = old.has_direct_form;
        reshape(lost, format!("{} has a direct form", if lost { "no longer" } else { "now" }));
    }
}
