//! The type and the marks of one attribute or block.

use super::fields::TerraformField;
use crate::schema::terraform::{Field, Nesting, Presence, Shape};

/// `set(string)`, or `block list, at most 1`.
pub fn type_and_count(field: &Field) -> String {
    let name = field.type_name();
    let (Shape::Block(nested) | Shape::Nested(nested)) = &field.shape else { return name };
    match (nested.nesting.collection(), nested.min_items, nested.max_items) {
        _ if nested.nesting == Nesting::Group => format!("{name}, never null"),
        (None, ..) | (_, 0, 0) => name,
        (_, least, 0) => format!("{name}, at least {least}"),
        (_, 0, most) => format!("{name}, at most {most}"),
        (_, least, most) if least == most => format!("{name}, exactly {least}"),
        (_, least, most) => format!("{name}, {least} to {most}"),
    }
}

pub fn badges(node: &TerraformField<'_>) -> Vec<&'static str> {
    let field = node.field;
    let marks = node.written.map(|written| written.marks).unwrap_or_default();
    // The schema cannot mark the members of an object.
    let is_member = field.presence == Presence::Member;
    let mut badges = match node.presence {
        _ if node.in_read_only => vec![],
        Presence::Required => vec!["required"],
        Presence::Member => vec![],
        Presence::Optional => vec!["optional"],
        Presence::OptionalComputed => vec!["optional", "computed"],
        Presence::Variadic => vec!["variadic"],
        Presence::ReadOnly => vec!["read-only"],
    };
    let others = [
        ("nested attribute", matches!(field.shape, Shape::Nested(_))),
        ("nullable", field.nullable),
        ("sensitive", field.sensitive || is_member && marks.sensitive),
        ("write-only", field.write_only || is_member && marks.write_only),
        ("forces replacement", marks.forces_replacement),
        ("deprecated", field.deprecation.is_some() || marks.deprecated),
    ];
    badges.extend(others.into_iter().filter(|(_, applies)| *applies).map(|(badge, _)| badge));
    badges
}
