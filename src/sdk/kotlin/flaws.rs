//! Where pulumi-kotlin aborts or loses a class. Each kind of flaw earns one warning per package.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::reach::Author;
use super::{enums, exceptions};
use crate::diagnostic::Diagnostic;
use crate::schema::{Catalog, Item, ItemId, NamedType, Origin, Package, Side, TypeBody};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    SlashInModule,
    DotInProperty,
    NoOutputs,
    UnnamedEnumValue,
    CaseClash,
    PercentInDeprecation,
    LostClass,
}

impl Flaw {
    /// What is wrong with the subject, and what to do about it.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::SlashInModule => (
                "has a `/` in its module, which is shown as a dot",
                "name the module's package in `language.java.packages`",
            ),
            Self::DotInProperty => ("has a `.` in its name", "rename the property"),
            Self::NoOutputs => {
                ("has no `outputs`, and is shown without a result", "add `\"outputs\": {}`")
            }
            Self::UnnamedEnumValue => (
                "has a value that makes no identifier, so the entry's name is guessed",
                "give the value a `name`",
            ),
            Self::CaseClash => ("differs from another type only in case", "rename one of them"),
            Self::PercentInDeprecation => {
                ("has a `%` in its deprecation message", "write the word `percent`")
            }
            Self::LostClass => ("loses a class to another of the same name", "rename one of them"),
        }
    }
}

/// For each kind of flaw, where it first occurs and how often.
#[derive(Default)]
pub struct Flaws(BTreeMap<Flaw, (Occurrence, usize)>);

struct Occurrence {
    item: ItemId,
    property: Option<(Side, String)>,
}

impl Flaws {
    pub fn note(&mut self, flaw: Flaw, origin: Origin<'_>) {
        let property = || origin.property.map(|(side, name)| (side, name.to_owned()));
        let first = || (Occurrence { item: origin.item, property: property() }, 0);
        self.0.entry(flaw).or_insert_with(first).1 += 1;
    }

    /// Notes the flaws that need no plan to be seen. `reached` tells the types that are generated.
    pub fn inspect(&mut self, package: &Package, reached: &[[bool; 3]]) {
        let mut tokens = FxHashSet::default();
        for item in package.items().filter(|item| Author::Generator.writes(item.head())) {
            let head = item.head();
            let origin = Origin::item(head.id);
            if let Item::Type(_) = item {
                let token = head.token.as_str();
                if exceptions::replacement(token).is_none() && !tokens.insert(token.to_lowercase())
                {
                    self.note(Flaw::CaseClash, origin);
                }
                if !reached[head.id.index as usize].contains(&true) {
                    continue;
                }
            }
            match item {
                Item::Function(function) if !function.declares_outputs => {
                    self.note(Flaw::NoOutputs, origin);
                }
                Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => {
                    if !values.iter().all(enums::has_usable_name) {
                        self.note(Flaw::UnnamedEnumValue, origin);
                    }
                    continue;
                }
                _ => {}
            }
            if head.token.name().contains('/') {
                continue;
            }
            self.deprecation(head.deprecation.as_deref(), origin);
            for side in [Side::Input, Side::Output, Side::Field] {
                for property in item.properties(side) {
                    let origin = Origin::property(head.id, side, &property.name);
                    if property.name.contains('.') {
                        self.note(Flaw::DotInProperty, origin);
                    }
                    self.deprecation(property.deprecation.as_deref(), origin);
                }
            }
        }
    }

    fn deprecation(&mut self, message: Option<&str>, origin: Origin<'_>) {
        if message.is_some_and(|message| message.contains('%')) {
            self.note(Flaw::PercentInDeprecation, origin);
        }
    }

    pub fn warnings(self, catalog: &Catalog) -> Vec<Diagnostic> {
        let warning = |(flaw, (first, count)): (Flaw, (Occurrence, usize))| {
            let property = first.property.as_ref().map(|(side, name)| (*side, name.as_str()));
            let token = &catalog.item(first.item).head().token;
            let subject = match property {
                Some((_, name)) => format!("the property `{name}` of `{token}`"),
                None => format!("`{token}`"),
            };
            let (cause, remedy) = flaw.words();
            let (code, effect) = match flaw {
                Flaw::LostClass => ("kotlin-name-clash", "in the Kotlin SDK,"),
                _ => ("kotlin-unsupported", "pulumi-kotlin cannot generate this package:"),
            };
            let others = if count > 1 {
                format!(" (and {} more like it)", count - 1)
            } else {
                String::new()
            };
            Diagnostic::warning(code, format!("{effect} {subject} {cause}{others}"))
                .at(catalog.place(Origin { item: first.item, property }))
                .hint(format!("{remedy}, or leave Kotlin out with `--lang`"))
        };
        self.0.into_iter().map(warning).collect()
    }
}
