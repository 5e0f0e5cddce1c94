//! How much of a package has a description.

use serde::Serialize;

use super::subjects::{Subject, Topic};
use crate::schema::Package;

/// What `check` reports of one package.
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

/// How many things of one sort have a description.
#[derive(Default, Clone, Copy, Serialize)]
pub struct Tally {
    pub described: usize,
    pub total: usize,
}

impl Coverage {
    pub fn new(package: &Package) -> Self {
        Self {
            package: package.name.clone(),
            version: package.version.as_ref().map(ToString::to_string),
            files: package.file_names.clone(),
            ..Self::default()
        }
    }

    pub fn add(&mut self, subjects: Vec<Subject<'_>>) {
        for subject in subjects {
            let tally = match subject.topic {
                Topic::Resource => &mut self.resources,
                Topic::Function => &mut self.functions,
                Topic::Type => &mut self.types,
                Topic::Property => &mut self.properties,
                Topic::Other => continue,
            };
            tally.total += 1;
            if subject.description.trim().is_empty() && !subject.has_page_text {
                self.undescribed.push(subject.name);
            } else {
                tally.described += 1;
            }
        }
    }

    pub fn sorted(mut self) -> Self {
        self.undescribed.sort_unstable();
        self.undescribed.dedup();
        self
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
