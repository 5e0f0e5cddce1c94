//! The name of an object, enum or resource, qualified as the package that mentions it must.

use std::borrow::Cow;

use super::{Scope, absent};
use crate::schema::pulumi::{ItemId, ItemKind};
use crate::sdk::go::analysis::Variants;
use crate::sdk::go::identifiers::{self, is_identifier, title};
use crate::sdk::go::shapes::Form;
use crate::sdk::{Code, Link, Mark, Style};

impl<'a> Scope<'a> {
    /// Writes a named type, followed by what `suffix` adds to its name.
    pub fn reference(&self, code: &mut Code<'a>, form: Form<'_>, suffix: impl FnOnce(&mut String)) {
        match form {
            Form::Object(item) | Form::Enum(item, _) | Form::Resource(item) => {
                let (name, link) = self.qualify(code, item);
                let start = code.text.len();
                code.text.push_str(&name);
                suffix(&mut code.text);
                code.marks.push(Mark { range: start..code.text.len(), style: Style::Link(link) });
            }
            Form::Absent(reference) => absent::write(self, code, reference, suffix),
            _ => {}
        }
    }

    /// Writes the qualifier, if one is needed, and gives the name that is to follow.
    fn qualify(&self, code: &mut Code<'a>, item: ItemId) -> (Cow<'a, str>, Link<'a>) {
        let package = item.package;
        let analysis = self.go.analysis(package);
        let named = analysis.names.of(item);
        let is_own = package == self.package;
        let resource = (item.kind == ItemKind::Resource).then(|| self.catalog.resource(item));
        // A mention of a resource ignores its renaming, and one of the provider its module.
        let name = match resource {
            Some(resource) if resource.is_provider => "Provider".into(),
            Some(resource) => title(resource.head.token.name()).into(),
            None => Cow::from(&named.name),
        };
        if is_own && self.module == Some(named.module) {
            return (name, self.local());
        }
        let namespace = analysis.namespace(named.module, false);
        if self.module.is_none() {
            code.plain(&self.import_name(item)).plain(".");
        } else if !(is_own && resource.is_some_and(|resource| resource.is_provider)) {
            let aliases = &self.analysis.settings.aliases;
            let alias = if is_own { None } else { aliases.get(&named.qualifier.path) };
            let qualifier = alias.filter(|alias| is_identifier(alias));
            let qualifier = qualifier.unwrap_or(&named.qualifier.text);
            code.link(qualifier, Link::Namespace { package, namespace }).plain(".");
        }
        (name, Link::Symbol { package, namespace })
    }

    /// The name under which a program imports an item's package.
    pub fn import_name(&self, item: ItemId) -> String {
        let analysis = self.go.analysis(item.package);
        let directory = &analysis.names.module(analysis.names.of(item).module).directory;
        match analysis.settings.aliases.get(&analysis.settings.import_path(directory)) {
            Some(alias) => alias.clone(),
            None if directory.is_empty() => analysis.settings.root_name.clone(),
            None => identifiers::package(directory),
        }
    }

    /// The variants that another package gives one of its types.
    pub(super) fn foreign_variants(&self, item: ItemId) -> Option<Variants> {
        (item.package != self.package).then(|| self.go.analysis(item.package).uses.of(item))
    }
}
