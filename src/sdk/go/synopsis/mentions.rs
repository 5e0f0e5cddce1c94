//! The names that a comment mentions, as the package of its declaration spells them.

use crate::schema::pulumi::{
    Function, Item, ItemId, ItemKind, Origin, PackageId, Section, parse_reference,
};
use crate::sdk::go::Go;
use crate::sdk::go::identifiers::title;
use crate::sdk::go::shapes::{Form, PropertyList};
use crate::sdk::go::spell::Scope;
use crate::sdk::{Code, Decl, Kind, Text};

/// Where a declaration stands.
pub struct Home<'a> {
    go: &'a Go,
    package: PackageId,
    module: u32,
    /// The item whose properties need no qualifying here.
    subject: Option<ItemId>,
}

impl<'a> Home<'a> {
    pub fn of(go: &'a Go, decl: &Decl<'_>) -> Option<Self> {
        let Some(Origin { item, .. }) = decl.origin else { return Self::of_getter(go, decl) };
        let package = item.package;
        let names = &go.analysis(item.package).names;
        // The comment on a struct of plain values knows no subject.
        let (owner, subject) = match go.catalog.item(item) {
            Item::Function(Function { receiver: Some(resource), .. }) => (*resource, None),
            Item::Function(function) if decl.kind != Kind::Function => {
                let result =
                    PropertyList::result_of(&go.catalog, function).filter(|list| list.item != item);
                (item, result.filter(|_| decl.name.ends_with("Output")).map(|list| list.item))
            }
            Item::Type(_) if decl.kind == Kind::Struct && decl.name == names.of(item).name => {
                (item, None)
            }
            _ => (item, Some(item)),
        };
        Some(Self { go, package, module: names.of(owner).module, subject })
    }

    /// A getter of configuration has no origin, but its description is borrowed from its package.
    fn of_getter(go: &'a Go, decl: &Decl<'_>) -> Option<Self> {
        let Text::Schema(text) = decl.doc.text else { return None };
        let package = go.catalog.packages().find(|package| {
            package.config.iter().any(|variable| std::ptr::eq(variable.description.as_str(), text))
        })?;
        let module = go.analysis(package.id).names.module_at("config")?;
        Some(Self { go, package: package.id, module, subject: None })
    }

    pub fn declares(&self, name: &str) -> bool {
        let api = &self.go.plan(self.package).api;
        let namespace = api.namespace(self.go.analysis(self.package).namespace(self.module, false));
        namespace.is_some_and(|index| api.namespaces[index as usize].find(name).is_some())
    }

    /// Replaces each `{{% ref … %}}` by the name of its target.
    pub fn resolve(&self, comment: &str) -> String {
        let mut pieces = comment.split("{{%");
        let mut resolved = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let name = piece.split_once("%}}").and_then(|(shortcode, rest)| {
                Some((self.name(shortcode.trim().strip_prefix("ref ")?.trim())?, rest))
            });
            match &name {
                Some((name, rest)) => resolved.extend([name, *rest]),
                None => resolved.extend(["{{%", piece]),
            }
        }
        resolved
    }

    fn name(&self, target: &str) -> Option<String> {
        let lists =
            ["/inputs/properties/", "/outputs/properties/", "/inputProperties/", "/properties/"];
        let split = lists.iter().find_map(|list| Some((*list, target.split_once(list)?)));
        let (list, (target, property)) = split.unwrap_or(("", (target, "")));
        let reference = parse_reference(target).filter(|parsed| parsed.package.is_none())?;
        let package = &self.go.catalog[self.package];
        let item = match reference.section {
            Section::Provider => package.provider().head.id,
            section => package.find(section.kind(), &reference.token)?,
        };
        if !property.is_empty() && self.subject == Some(item) {
            return Some(title(property));
        }
        let scope = Scope::new(self.go, self.package, self.module, false);
        let mut code = Code::default();
        match item.kind {
            ItemKind::Function => code.text.clone_from(&scope.analysis.names.of(item).name),
            ItemKind::Resource => scope.reference(&mut code, Form::Resource(item), |_| ()),
            _ => scope.reference(&mut code, Form::Object(item), |_| ()),
        }
        if let ([qualifier, _], Some(written)) =
            (&code.marks[..], &scope.analysis.names.of(item).qualifier.unwritable)
        {
            code.text.replace_range(qualifier.range.clone(), written);
        }
        let args = if list.starts_with("/input") { "Args" } else { "" };
        Some(match property {
            "" => code.text,
            _ => format!("{}{args}.{}", code.text, title(property)),
        })
    }
}
