//! Faulty descriptions, as warnings with places.

use rayon::prelude::*;

use super::subjects::{Part, Subject};
use crate::diagnostic::{Diagnostic, Place, Position, pointer};
use crate::pages::mention_target;
use crate::prose::{self, Mention, Reader};
use crate::schema::terraform::Shape;
use crate::schema::{Catalog, Origin, Package};

pub fn faults(catalog: &Catalog, package: &Package, subjects: &[Subject<'_>]) -> Vec<Diagnostic> {
    let faults_of = |subject: &Subject<'_>| {
        let mention = |target: &str| {
            mention_target(catalog, package.id, target)
                .map(|_| Mention { name: String::new(), href: None })
        };
        let mut warnings = Vec::new();
        for (key, text) in [
            ("description", subject.description),
            ("deprecationMessage", subject.deprecation.unwrap_or_default()),
        ] {
            let text =
                if package.facts.from_crds { prose::from_go_comment(text) } else { text.into() };
            for fault in prose::lint(&text, Reader { language: None, mention: &mention }) {
                let message = format!("{} (in {})", fault.message, subject.name());
                let place = place(catalog, package, &subject.part, key);
                warnings.push(Diagnostic::warning(fault.code, message).at(place));
            }
        }
        warnings
    };
    subjects.par_iter().flat_map_iter(faults_of).collect()
}

fn place(catalog: &Catalog, package: &Package, part: &Part<'_>, key: &str) -> Place {
    let top = || Place::new(&package.file, Position::Pointer(String::new()));
    let (mut place, rest) = match part {
        Part::Package => (top(), pointer([key])),
        Part::Setting(name) => (top(), pointer(["config", "variables", name, key])),
        Part::Item(head) => (catalog.place(Origin::item(head.id)), pointer([key])),
        Part::EnumValue(head, index) => {
            (catalog.place(Origin::item(head.id)), pointer(["enum", &index.to_string(), key]))
        }
        Part::Field(head, fields) => {
            let mut keys = vec!["block"];
            for field in fields {
                let name = field.name.as_str();
                match field.shape {
                    Shape::Value(_) => keys.extend(["attributes", name]),
                    Shape::Nested(_) => keys.extend(["attributes", name, "nested_type"]),
                    Shape::Block(_) => keys.extend(["block_types", name, "block"]),
                }
            }
            (catalog.place(Origin::item(head.id)), pointer(keys.into_iter().chain([key])))
        }
        Part::Property(head, side, names) => {
            // The place of a CRD's property is that of its object.
            let inner = &names[usize::from(!package.facts.from_crds)..];
            let keys = inner.iter().flat_map(|name| ["properties", name]).chain([key]);
            (catalog.place(Origin::property(head.id, *side, names[0])), pointer(keys))
        }
    };
    if let Position::Pointer(pointer) | Position::PointerIn { pointer, .. } = &mut place.position {
        pointer.push_str(&rest);
    }
    place
}
