//! Whether programs survive a change of a declaration. They pass inputs by keyword.

use crate::schema::pulumi::Side;
use crate::sdk::{Kind, Row, calls};

pub fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    let in_outputs = old.namespace.rsplit('.').next() == Some("outputs");
    let side = old.origin.and_then(|origin| origin.property).map(|(side, _)| side);
    let is_input = !in_outputs && matches!(side, Some(Side::Input | Side::Field));
    match old.kind {
        // Only the SDK itself makes outputs.
        Kind::Constructor if in_outputs => true,
        Kind::Constructor | Kind::Method | Kind::StaticMethod | Kind::Function => {
            calls::named_calls_survive_widening(old, new, widens)
        }
        Kind::Field | Kind::Property if is_input => widens(&old.signature, &new.signature),
        Kind::Property | Kind::Variable => widens(&new.signature, &old.signature),
        _ => false,
    }
}

/// Whether the second annotation only adds to the first: a union's member, `Optional` or `Input`.
fn widens(narrow: &str, wide: &str) -> bool {
    let names = |text| str::split(text, ['[', ']', ',', ' ']).filter(|name| !name.is_empty());
    let collections = |text| names(text).filter(|name| matches!(*name, "Sequence" | "Mapping"));
    let mut rest = names(wide);
    collections(narrow).eq(collections(wide))
        && names(narrow).all(|name| rest.any(|other| other == name))
}

#[cfg(test)]
mod tests {
    use super::widens;

    #[test]
    fn an_annotation_widens_only_by_what_it_adds_around_its_values() {
        assert!(widens("pulumi.Input[str]", "pulumi.Input[Optional[str]]"));
        assert!(widens("Union[AArgs, AArgsDict]", "Union[AArgs, AArgsDict, outputs.A]"));
        assert!(!widens("Optional[str]", "str"));
        assert!(!widens("str", "Sequence[str]"));
        assert!(!widens("Literal['a']", "Literal['b']"));
    }
}
