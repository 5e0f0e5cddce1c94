//! Whether programs give a value, read it, or both. A type's direction follows from its uses.

use crate::schema::pulumi::{
    Function, Item, ItemKind, NamedType, Package, Returns, Shape, Side, TypeBody, TypeRef,
};

/// Whether programs give a value of some type, read one, or both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Direction {
    pub input: bool,
    pub output: bool,
}

impl Direction {
    pub const NONE: Self = Self { input: false, output: false };
    pub const INPUT: Self = Self { input: true, output: false };
    pub const OUTPUT: Self = Self { input: false, output: true };
    pub const BOTH: Self = Self { input: true, output: true };

    pub fn and(self, other: Self) -> Self {
        Self { input: self.input && other.input, output: self.output && other.output }
    }

    fn or(self, other: Self) -> Self {
        Self { input: self.input || other.input, output: self.output || other.output }
    }
}

/// The direction of each of a package's types.
pub fn of_types(package: &Package) -> Vec<Direction> {
    let mut uses: Vec<_> =
        package.config.iter().map(|setting| (&setting.ty, Direction::INPUT)).collect();
    let mut lookups = Vec::new();
    for item in package.items() {
        for (side, property) in item.all_properties() {
            match side {
                Side::Input | Side::List => uses.push((&property.ty, Direction::INPUT)),
                Side::Output => uses.push((&property.ty, Direction::OUTPUT)),
                Side::State => lookups.push((&property.ty, Direction::INPUT)),
                Side::Field => break,
            }
        }
        if let Item::Function(Function { returns: Returns::Value { ty, .. }, .. }) = item {
            uses.push((ty, Direction::OUTPUT));
        }
    }
    let settle = |(used, looked_up): (Direction, Direction)| match used {
        // State inputs repeat a resource's outputs, and would turn every output type into an input.
        Direction::NONE => looked_up,
        used => used,
    };
    spread(package, uses).into_iter().zip(spread(package, lookups)).map(settle).collect()
}

fn spread<'a>(package: &'a Package, mut pending: Vec<(&'a TypeRef, Direction)>) -> Vec<Direction> {
    let mut directions = vec![Direction::NONE; package.types.len()];
    while let Some((ty, direction)) = pending.pop() {
        ty.walk(&mut |ty| {
            let Shape::Named { item, .. } = ty.shape else { return };
            if item.package != package.id || item.kind != ItemKind::Type {
                return;
            }
            let known = &mut directions[item.index as usize];
            if known.or(direction) == *known {
                return;
            }
            *known = known.or(direction);
            match &package.types[item.index as usize] {
                NamedType { body: TypeBody::Object(fields), .. } => {
                    pending.extend(fields.iter().map(|field| (&field.ty, direction)));
                }
                NamedType { body: TypeBody::Alias(ty), .. } => pending.push((ty, direction)),
                _ => {}
            }
        });
    }
    directions
}
