//! A kind's fields as members of search records, each named by its path.

use super::records::{Member, Record, Role, summary};
use crate::pages::routes::kind_outline;
use crate::pages::scope::Scope;
use crate::schema::crd::Kind;

/// A kind may have thousands of fields, and a query loads a record whole.
const FIELDS_PER_RECORD: usize = 40;
const SUMMARY_CHARS: usize = 80;

/// Records that repeat the name and address of the kind's `own`.
pub fn records<'a>(scope: &Scope<'_>, kind: &Kind, own: &Record<'a>) -> Vec<Record<'a>> {
    let outline = kind_outline(kind);
    let branches: Vec<_> = outline.branches().collect();
    let mut records = Vec::new();
    for run in branches.chunks(FIELDS_PER_RECORD) {
        let mut record = own.continuation(Role::Fields);
        for branch in run {
            let summary = summary(scope, &branch.node.schema.description, SUMMARY_CHARS);
            record.members.push(Member(
                branch.path.clone().into(),
                "*".into(),
                summary,
                Vec::new(),
            ));
        }
        records.push(record);
    }
    records
}
