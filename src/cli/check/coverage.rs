//! How much of a package has a description.

use serde::Serialize;

use super::subjects::{Part, Subject};
use crate::schema::{ItemKind, Package};

#[derive(Default, Serialize)]
pub struct Coverage {
    pub package: String,
    pub version: Option<String>,
    pub files: Vec<String>,
    pub resources: Tally,
    pub functions: Tally,
    pub types: Tally,
    pub properties: Tally,
    /// Sorted. A name stands once, even if it is both an input and an output.
    pub undescribed: Vec<String>,
}

#[derive(Default, Clone, Copy, Serialize)]
pub struct Tally {
    pub described: usize,
    pub total: usize,
}

impl Coverage {
    pub fn of(package: &Package, subjects: &[Subject<'_>]) -> Self {
        let mut coverage = Self {
            package: package.name.clone(),
            version: package.version.as_ref().map(ToString::to_string),
            files: package.facts.files.clone(),
            ..Self::default()
        };
        for subject in subjects {
            let tally = match subject.part {
                Part::Package | Part::EnumValue(..) => continue,
                Part::Setting(_) | Part::Property(..) | Part::Field(..) => &mut coverage.properties,
                Part::Item(head) => match head.id.kind {
                    ItemKind::Resource => &mut coverage.resources,
                    ItemKind::Function => &mut coverage.functions,
                    ItemKind::Type => &mut coverage.types,
                },
            };
            tally.total += 1;
            if subject.description.trim().is_empty() && !subject.has_page_text {
                coverage.undescribed.push(subject.name());
            } else {
                tally.described += 1;
            }
        }
        coverage.undescribed.sort_unstable();
        coverage.undescribed.dedup();
        coverage
    }

    /// The tallies that count anything, with their names.
    pub fn rows(&self) -> impl Iterator<Item = (&'static str, Tally)> {
        [
            ("resources", self.resources),
            ("functions", self.functions),
            ("types", self.types),
            ("properties", self.properties),
        ]
        .into_iter()
        .filter(|(_, tally)| tally.total > 0)
    }
}
