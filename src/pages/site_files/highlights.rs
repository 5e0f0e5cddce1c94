//! The guides that a front page lists.

use crate::pages::content::{Label, Section, TableRow};
use crate::pages::guides;
use crate::pages::scope::Scope;
use crate::pages::site::GUIDES;

const MAX_GUIDES: usize = 20;

fn row(name: impl Into<String>, href: String) -> TableRow {
    TableRow::new(Label::link(name, href), String::new())
}

pub fn guides(scope: &Scope<'_>) -> Section {
    let mut rows = guides::list(scope);
    let count = rows.len();
    if count > MAX_GUIDES {
        let folder = &scope.version.folder;
        rows.truncate(MAX_GUIDES);
        rows.push(row(
            format!("All {count} guides"),
            scope.href(&format!("{folder}{GUIDES}index.html")),
        ));
    }
    Section::table("section-guides", "Guides", rows)
}
