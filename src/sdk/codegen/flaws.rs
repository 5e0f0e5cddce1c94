//! Collects what is wrong with a package's SDK. Each kind of flaw earns one warning, at its first place.

use crate::diagnostic::{Diagnostic, Place, Position};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId, Side};

/// One kind of thing in a schema that a generator cannot handle.
#[derive(Debug, PartialEq, Eq)]
pub struct Flaw {
    /// What becomes of the SDK: "the C# SDK would not compile".
    pub effect: &'static str,
    /// What the item or property does: "has a value that makes no name".
    pub cause: &'static str,
    pub remedy: &'static str,
}

impl Flaw {
    pub const fn new(effect: &'static str, cause: &'static str, remedy: &'static str) -> Self {
        Self { effect, cause, remedy }
    }
}

/// The flaws of one package, each with its first place and a count.
#[derive(Default)]
pub struct Flaws(Vec<Tally>);

struct Tally {
    flaw: &'static Flaw,
    /// Without one, the package's configuration is meant.
    item: Option<ItemId>,
    property: Option<(Side, String)>,
    count: usize,
}

impl Flaws {
    pub fn note(&mut self, flaw: &'static Flaw, origin: Option<Origin<'_>>) {
        match self.0.iter_mut().find(|tally| tally.flaw == flaw) {
            Some(tally) => tally.count += 1,
            None => self.0.push(Tally {
                flaw,
                item: origin.map(|origin| origin.item),
                property: origin.and_then(|o| o.property).map(|(side, name)| (side, name.into())),
                count: 1,
            }),
        }
    }

    /// `title` is the language's.
    pub fn warnings(
        self,
        catalog: &Catalog,
        package: PackageId,
        code: &'static str,
        title: &str,
    ) -> Vec<Diagnostic> {
        let warning = |Tally { flaw, item, property, count }| {
            let property = property.as_ref().map(|(side, name)| (*side, name.as_str()));
            let token = item.map(|item| &catalog.item(item).head().token);
            let subject = match (token, property) {
                (Some(token), Some((_, name))) => format!("the property `{name}` of `{token}`"),
                (Some(token), None) => format!("`{token}`"),
                (None, _) => "the configuration".into(),
            };
            let place = match item {
                Some(item) => catalog.place(Origin { item, property }),
                None => Place {
                    file: catalog[package].file.clone(),
                    position: Position::Pointer("/config".into()),
                },
            };
            let mut message = format!("{}: {subject} {}", flaw.effect, flaw.cause);
            if count > 1 {
                message += &format!(" (and {} more like it)", count - 1);
            }
            let hint = format!("{}, or leave {title} out with `--lang`", flaw.remedy);
            Diagnostic::warning(code, message).at(place).hint(hint)
        };
        self.0.into_iter().map(warning).collect()
    }
}
