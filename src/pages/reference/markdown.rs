//! A resource's or function's page as compact Markdown, for machines.

use std::collections::VecDeque;
use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::properties::{badges, in_reading_order, inline_fields, value_lists};
use super::type_names::type_text;
use crate::pages::content::{markdown_code, markdown_text};
use crate::pages::routes::{item_kind, item_name};
use crate::pages::scope::Scope;
use crate::prose;
use crate::schema::{
    Function, Item, ItemId, ItemKind, NamedType, Origin, Property, Returns, Side, TypeBody,
};

/// Nested types are written out, nearest first, until the text is this long. The next are linked.
const MAX_BYTES: usize = 48 * 1024;

struct Twin<'s> {
    scope: &'s Scope<'s>,
    text: String,
    seen: FxHashSet<ItemId>,
    waiting: VecDeque<ItemId>,
}

pub fn markdown(scope: &Scope<'_>, item: Item<'_>) -> String {
    let (catalog, head) = (&scope.site.catalog, item.head());
    let mut twin =
        Twin { scope, text: String::new(), seen: FxHashSet::default(), waiting: VecDeque::new() };
    let name = markdown_text(&item_name(catalog, item));
    let _ = write!(
        twin.text,
        "# {name}\n\nThe {} {}.\n",
        item_kind(item),
        markdown_code(head.token.as_str())
    );
    twin.description(item);
    for (side, title) in [(Side::Input, "Inputs"), (Side::Output, "Outputs")] {
        if !in_reading_order(item.properties(side), side).is_empty() {
            let _ = write!(twin.text, "\n## {title}\n\n");
            twin.properties(item, side);
        }
    }
    if let Item::Function(Function { returns: Returns::Value { ty, .. }, .. }) = item {
        let _ = write!(twin.text, "\n## Result\n\n{}\n", markdown_code(&type_text(scope, ty)));
        twin.notice(ty.named());
    }
    twin.nested_types();
    twin.text
}

impl Twin<'_> {
    fn description(&mut self, item: Item<'_>) {
        let head = item.head();
        if let Some(message) = &head.deprecation {
            self.text.push_str("\nDeprecated");
            self.follow_with(message, "");
            self.text.push('\n');
        }
        let description = self.scope.read(&head.description, prose::markdown);
        if !description.trim().is_empty() {
            let _ = write!(self.text, "\n{}\n", description.trim());
        }
    }

    /// Ends the line with a description. Only a plain start may share it: a fence would stop being one.
    fn follow_with(&mut self, description: &str, indent: &str) {
        let text = self.scope.read(description, prose::markdown);
        let lead = if text.is_empty() {
            ""
        } else if text.starts_with(char::is_alphabetic) {
            ": "
        } else {
            "\n\n"
        };
        self.text.push_str(&[lead, text.trim_end()].concat().replace('\n', &format!("\n{indent}")));
    }

    fn notice(&mut self, items: Vec<ItemId>) {
        self.waiting.extend(
            items.into_iter().filter(|item| item.kind == ItemKind::Type && self.seen.insert(*item)),
        );
    }

    fn properties(&mut self, item: Item<'_>, side: Side) {
        let with_fields = |property| {
            std::iter::once(property)
                .map(|own: &Property| (own.name.clone(), own))
                .chain(inline_fields(property, side))
        };
        for (name, property) in
            in_reading_order(item.properties(side), side).into_iter().flat_map(with_fields)
        {
            let mut notes = vec![markdown_code(&type_text(self.scope, &property.ty))];
            notes.extend(badges(property, side).into_iter().map(str::to_owned));
            for (label, values) in value_lists(self.scope, property) {
                let values: Vec<_> = values.iter().map(|value| markdown_code(value)).collect();
                notes.push(format!("{} {}", label.to_lowercase(), values.join(" ")));
            }
            let head = format!("{} ({})", markdown_code(&name), notes.join(", "));
            self.list_item(&head, &property.description, property.deprecation.as_deref());
            self.notice(property.ty.named());
        }
    }

    fn list_item(&mut self, head: &str, description: &str, deprecation: Option<&str>) {
        self.text.extend(["- ", head]);
        self.follow_with(description, "  ");
        if let Some(message) = deprecation {
            self.text.push_str("\n\n  Deprecated");
            self.follow_with(message, "  ");
        }
        self.text.push('\n');
    }

    fn nested_types(&mut self) {
        let catalog = &self.scope.site.catalog;
        self.text.push_str(if self.waiting.is_empty() { "" } else { "\n## Types\n" });
        while let Some(id) = self.waiting.pop_front() {
            let item = catalog.item(id);
            let name = markdown_text(&item_name(catalog, item));
            if self.text.len() > MAX_BYTES {
                let href = self.scope.origin_href(Origin::item(id));
                self.text.extend(href.map(|href| format!("\n[{name}]({href})\n")));
                continue;
            }
            let _ = writeln!(self.text, "\n### {name}");
            self.description(item);
            self.text.push('\n');
            self.properties(item, Side::Field);
            if let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) = item {
                for value in values {
                    let description = value.description.as_deref().unwrap_or_default();
                    self.list_item(
                        &markdown_code(&value.value.to_string()),
                        description,
                        value.deprecation_message.as_deref(),
                    );
                }
            }
        }
    }
}
