//! Parameters on pages: a row and an anchor for each that stands for a property, and facts for the rest.

use crate::pages::content::{Anchors, Details, Fact, Label, MemberRow};
use crate::pages::reference::{declared_badges, property_facts};
use crate::pages::routes::MAX_LINKED_PROPERTIES;
use crate::pages::routes::with_anchor;
use crate::pages::scope::Scope;
use crate::schema::Side;
use crate::sdk::{Decl, Parameter, Text};

/// The page that has the rows of some overloads' parameters, and how their anchors start there.
#[derive(Clone, Copy)]
pub struct Anchored<'l> {
    pub file: &'l str,
    /// The member's name, or nothing for a function that has the page to itself.
    pub member: Option<&'l str>,
}

impl Anchored<'_> {
    fn id(self, decl: &Decl<'_>, parameter: &Parameter<'_>) -> String {
        let name = &decl.signature.text[parameter.name.clone()];
        self.member.map_or_else(|| name.to_owned(), |member| [member, ".", name].concat())
    }

    pub fn href(self, decl: &Decl<'_>, parameter: &Parameter<'_>) -> Option<String> {
        parameter.property?;
        // A resource's page may have each of them for several members.
        let linkable = decl.parameters.as_ref()?.list.len() <= MAX_LINKED_PROPERTIES / 2;
        linkable.then(|| with_anchor(self.file.to_owned(), &self.id(decl, parameter)))
    }

    /// A row for each name that no tree of the page has. Overloads that share one share its row.
    pub fn rows(
        self,
        scope: &Scope<'_>,
        decls: &[&Decl<'_>],
        anchors: &mut Anchors,
    ) -> Vec<MemberRow> {
        let mut rows = Vec::new();
        for decl in decls {
            for parameter in decl.parameters.iter().flat_map(|parameters| &parameters.list) {
                let Some((origin, property)) = parameter.property else { continue };
                let id = anchors.claim(self.id(decl, parameter));
                if id.is_empty() {
                    continue;
                }
                let mut ty = String::new();
                scope.push_code(&mut ty, &decl.signature, parameter.ty.clone(), None);
                let is_given = matches!(origin.property, Some((Side::Input | Side::Field, _)));
                rows.push(MemberRow {
                    id,
                    is_parameter: true,
                    is_signature: false,
                    label: Label {
                        badges: declared_badges(property, Some(origin), is_given),
                        added: scope.added(Some(origin)),
                        deprecated: property.deprecation.is_some(),
                        ..Label::new(&decl.signature.text[parameter.name.clone()])
                    },
                    summary: String::new(),
                    details: Details {
                        code: (!ty.is_empty()).then(|| ty.into()).into_iter().collect(),
                        deprecation: scope.deprecation(property.deprecation.as_deref()),
                        prose: scope.text(&parameter.doc),
                        facts: property_facts(scope, property),
                    },
                });
            }
        }
        rows
    }
}

/// The names and descriptions of the parameters that have no row.
pub fn noted<'d, 'a>(decl: &'d Decl<'a>) -> impl Iterator<Item = (&'d str, &'d Text<'a>)> {
    let without_row =
        decl.described_parameters().filter(|(_, parameter)| parameter.property.is_none());
    without_row.map(|(name, parameter)| (name, &parameter.doc))
}

/// The only one of them, as a setter has.
pub fn only_noted<'d, 'a>(decl: &'d Decl<'a>) -> Option<(&'d str, &'d Text<'a>)> {
    let mut all = noted(decl);
    all.next().filter(|_| all.next().is_none())
}

/// A fact for each piece of the text of those parameters, and of the result.
pub fn facts(scope: &Scope<'_>, decl: &Decl<'_>) -> Vec<Fact> {
    let mut facts = Vec::new();
    for (label, text) in noted(decl).chain([(RETURNS, &decl.doc.returns)]) {
        facts.extend(scope.text(text).into_iter().map(|html| Fact::new(label, html)));
    }
    facts
}

const RETURNS: &str = "Returns";

/// Gives the facts about a setter's one parameter another name.
pub fn relabel(facts: &mut [Fact], label: &str) {
    for fact in facts.iter_mut().filter(|fact| fact.label != RETURNS) {
        label.clone_into(&mut fact.label);
    }
}
