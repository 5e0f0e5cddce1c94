//! Faulty descriptions, as warnings with places.

use rayon::prelude::*;

use super::subjects::{Subject, inside};
use crate::diagnostic::Diagnostic;
use crate::pages::mention_target;
use crate::prose::{self, Mention, Reader};
use crate::schema::{Catalog, Package};

pub fn faults(catalog: &Catalog, package: &Package, subjects: &[Subject<'_>]) -> Vec<Diagnostic> {
    let faults_of = |subject: &Subject<'_>| {
        let mention = |target: &str| {
            mention_target(catalog, package.id, target)
                .map(|_| Mention { name: String::new(), href: None })
        };
        // The page's text is what is shown, and it is checked with the page.
        let description = if subject.has_page_text { "" } else { subject.description };
        let mut warnings = Vec::new();
        for (key, text) in [
            ("description", description),
            ("deprecationMessage", subject.deprecation.unwrap_or_default()),
        ] {
            let reader = Reader { language: None, mention: &mention };
            for fault in prose::lint(&package.markdown(text), reader) {
                let message = format!("{} (in {})", fault.message, subject.name);
                warnings.push(
                    Diagnostic::warning(fault.code, message).at(inside(&subject.place, [key])),
                );
            }
        }
        warnings
    };
    subjects.par_iter().flat_map_iter(faults_of).collect()
}
