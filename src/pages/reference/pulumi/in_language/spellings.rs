//! What an SDK calls the properties in a tree, and their types there, as its own declarations say.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::pages::content::push_escaped;
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::schema::pulumi::{ItemId, Origin, Side};
use crate::sdk::{Code, Decl, Link, Style, Subject, SymbolId};

/// One property or enum value, as a symbol declares it.
#[derive(Default)]
pub struct Spelling {
    pub name: String,
    pub type_html: String,
    /// The package's own symbols that its type names.
    pub named: Vec<SymbolId>,
    is_given: bool,
}

/// The members and parameters of a symbol, by where their properties or values are in memory.
#[derive(Default)]
pub struct Members(FxHashMap<usize, Spelling>);

impl Members {
    pub fn get<T>(&self, subject: &T) -> Option<&Spelling> {
        self.0.get(&key(subject))
    }
}

fn key<T>(subject: &T) -> usize {
    std::ptr::from_ref(subject).addr()
}

/// Declares each symbol that one page needs, once.
pub struct Spellings<'a> {
    scope: &'a Scope<'a>,
    view: View<'a>,
    of_symbols: FxHashMap<SymbolId, Rc<Members>>,
    of_enums: FxHashMap<ItemId, Rc<Members>>,
}

impl<'a> Spellings<'a> {
    pub fn new(scope: &'a Scope<'a>, view: View<'a>) -> Self {
        Self { scope, view, of_symbols: FxHashMap::default(), of_enums: FxHashMap::default() }
    }

    pub fn members(&mut self, symbol: SymbolId) -> Rc<Members> {
        if let Some(members) = self.of_symbols.get(&symbol) {
            return members.clone();
        }
        let decl = self.view.sdk.declare(symbol);
        let mut members = Members::default();
        for member in &decl.members {
            if let (Some(property), Some(ty)) = (member.subject.property(), &member.ty) {
                members.0.entry(key(property)).or_insert_with(|| Spelling {
                    is_given: matches!(member.subject, Subject::Input(_)),
                    ..self.spelling(&member.name, &member.signature, ty.clone())
                });
            }
        }
        for callable in std::iter::once(&decl).chain(&decl.members) {
            self.add_parameters(&mut members, callable);
        }
        self.of_symbols.entry(symbol).or_insert(Rc::new(members)).clone()
    }

    pub fn values(&mut self, item: ItemId) -> Rc<Members> {
        let view = self.view;
        let declare = || {
            let mut values = Members::default();
            for symbol in view.api.symbols_of(view.package, item) {
                for member in view.sdk.declare(*symbol).members {
                    if let Subject::Value(value) = member.subject {
                        let name = member.name.into_owned();
                        values
                            .0
                            .entry(key(value))
                            .or_insert(Spelling { name, ..Spelling::default() });
                    }
                }
            }
            Rc::new(values)
        };
        self.of_enums.entry(item).or_insert_with(declare).clone()
    }

    /// The symbol that has an object's fields, for a property whose type has these `named` symbols.
    pub fn holder(
        &mut self,
        object: ItemId,
        named: &[SymbolId],
        is_given: bool,
    ) -> Option<SymbolId> {
        let view = self.view;
        for &symbol in named.iter().filter(|id| view.api.symbol(**id).origin == Some(object)) {
            // A class with a builder inside it is given through that.
            let builder =
                view.children(symbol).find(|id| is_given && view.api.symbol(*id).is_type());
            let holder = builder.unwrap_or(symbol);
            if !self.members(holder).0.is_empty() {
                return Some(holder);
            }
        }
        // The type is a mere interface or wrapper, or one that takes anything.
        if is_given {
            let first =
                self.scope.site.catalog.schemas.item(object).properties(Side::Field).first()?;
            return Some(
                view.sdk.locate(Origin::property(object, Side::Field, &first.name))?.symbol,
            );
        }
        let mut all = view.api.symbols_of(view.package, object).iter().copied();
        all.find(|symbol| self.members(*symbol).0.values().any(|member| !member.is_given))
    }

    fn add_parameters(&self, members: &mut Members, callable: &Decl<'_>) {
        let code = &callable.signature;
        for parameter in callable.parameters.iter().flat_map(|parameters| &parameters.list) {
            if let Some((_, property)) = parameter.property {
                let name = &code.text[parameter.name.clone()];
                members.0.entry(key(property)).or_insert_with(|| Spelling {
                    is_given: true,
                    ..self.spelling(name, code, parameter.ty.clone())
                });
            }
        }
    }

    /// Only the SDKs' own types are links. Wrappers are left unmarked, so that they recede.
    fn spelling(&self, name: &str, signature: &Code<'_>, ty: Range<usize>) -> Spelling {
        let code = signature.part(ty);
        let mut html = String::new();
        let mut named = Vec::new();
        let mut done = 0;
        for mark in code.marks.iter().filter(|mark| !code.is_wrapper(mark)) {
            let text = &code.text[mark.range.clone()];
            push_escaped(&mut html, &code.text[done..mark.range.start]);
            done = mark.range.end;
            match &mark.style {
                Style::Link(Link::Id(id)) => named.push(*id),
                Style::Link(Link::Symbol { package, namespace })
                    if *package == self.view.package =>
                {
                    named.extend(self.view.api.find(*package, namespace, text));
                }
                Style::Link(Link::Symbol { .. } | Link::Namespace { .. }) | Style::Guess(_) => {}
                _ => {
                    html.push_str("<span class=k>");
                    push_escaped(&mut html, text);
                    html.push_str("</span>");
                    continue;
                }
            }
            self.scope.push_code(&mut html, &code, mark.range.clone(), None);
        }
        push_escaped(&mut html, &code.text[done..]);
        named.retain(|id| id.package == self.view.package);
        Spelling { name: name.to_owned(), type_html: html, named, is_given: false }
    }
}
