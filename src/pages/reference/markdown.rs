//! The Markdown version of a resource's or function's page, which is compact and for machines.

use std::fmt::Write;
use std::sync::OnceLock;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::properties::{badges, inline_fields, value_lists};
use super::type_names::type_text;
use crate::pages::routes::{in_reading_order, item_kind, item_name};
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::{self, markdown_code, markdown_link, markdown_text};
use crate::schema::{
    Function, Item, ItemId, ItemKind, NamedType, Origin, Property, Returns, Side, TypeBody, TypeRef,
};

/// Nested types are written out, nearest first, where they fit within this. The others are linked.
const MAX_BYTES: usize = 48 * 1024;

pub fn markdown(scope: &Scope<'_>, item: Item<'_>) -> String {
    let mut writer = Writer::new(scope);
    let name = markdown_text(&item_name(&scope.site.catalog, item));
    let token = markdown_code(item.head().token.as_str());
    _ = write!(writer.text, "# {name}\n\nThe {} {token}.\n", item_kind(item));
    let [description, import] = scope.read(&item.head().description, prose::markdown_apart);
    writer.description(item, &description);
    for (side, title) in [(Side::Input, "Inputs"), (Side::Output, "Outputs")] {
        if !in_reading_order(item.properties(side), side).is_empty() {
            _ = write!(writer.text, "\n## {title}\n\n");
            writer.properties(item, side);
        }
    }
    if let Item::Function(Function { returns: Returns::Value { ty, .. }, .. }) = item {
        let result = writer.type_code(ty);
        _ = write!(writer.text, "\n## Result\n\n{result}\n");
    }
    if !import.is_empty() {
        _ = write!(writer.text, "\n## Import\n\n{import}\n");
    }
    writer.nested_types();
    writer.text
}

/// The size of a type's section. It is measured once, however many pages cannot hold the type.
fn section_bytes(site: &Site, id: ItemId) -> usize {
    let unmeasured = || vec![OnceLock::new(); site.catalog[id.package].types.len()];
    let sizes = site.version(id.package).markdown_sizes.get_or_init(unmeasured);
    *sizes[id.index as usize].get_or_init(|| {
        let scope = Scope::neutral(site, id.package, "");
        let mut writer = Writer::new(&scope);
        writer.type_section(site.catalog.item(id));
        writer.text.len()
    })
}

struct Writer<'s> {
    scope: &'s Scope<'s>,
    text: String,
    /// The types that the text has named so far, in that order.
    types: IndexSet<ItemId, FxBuildHasher>,
}

impl<'s> Writer<'s> {
    fn new(scope: &'s Scope<'s>) -> Self {
        Self { scope, text: String::new(), types: IndexSet::default() }
    }

    fn description(&mut self, item: Item<'_>, description: &str) {
        if let Some(message) = &item.head().deprecation {
            self.text.push_str("\nDeprecated");
            self.end_line_with(message, "");
            self.text.push('\n');
        }
        if !description.is_empty() {
            _ = write!(self.text, "\n{description}\n");
        }
    }

    /// A description that would mean something else after the start of this line goes below it.
    fn end_line_with(&mut self, description: &str, indent: &str) {
        let text = self.scope.read(description, prose::markdown);
        if !text.is_empty() {
            let lead = if prose::can_continue_line(&text) { ": " } else { "\n\n" };
            self.text.push_str(&[lead, &text].concat().replace('\n', &format!("\n{indent}")));
        }
    }

    fn type_code(&mut self, ty: &TypeRef) -> String {
        self.types.extend(ty.named().into_iter().filter(|item| item.kind == ItemKind::Type));
        markdown_code(&type_text(self.scope, ty))
    }

    fn properties(&mut self, item: Item<'_>, side: Side) {
        for property in in_reading_order(item.properties(side), side) {
            self.property(&property.name, property, side);
            for (path, field) in inline_fields(property, side) {
                self.property(&path, field, side);
            }
        }
    }

    fn property(&mut self, name: &str, property: &Property, side: Side) {
        let mut notes = vec![self.type_code(&property.ty)];
        notes.extend(badges(property, side).into_iter().map(str::to_owned));
        for (label, values) in value_lists(self.scope, property) {
            let values: Vec<_> = values.iter().map(|value| markdown_code(value)).collect();
            notes.push(format!("{} {}", label.to_lowercase(), values.join(" ")));
        }
        let head = format!("{} ({})", markdown_code(name), notes.join(", "));
        self.list_item(&head, &property.description, property.deprecation.as_deref());
    }

    fn list_item(&mut self, head: &str, description: &str, deprecation: Option<&str>) {
        self.text.extend(["- ", head]);
        self.end_line_with(description, "  ");
        if let Some(message) = deprecation {
            self.text.push_str("\n\n  Deprecated");
            self.end_line_with(message, "  ");
        }
        self.text.push('\n');
    }

    fn nested_types(&mut self) {
        let site = self.scope.site;
        self.text.push_str(if self.types.is_empty() { "" } else { "\n## Types\n" });
        let (mut links, mut next) = (String::new(), 0);
        while let Some(&id) = self.types.get_index(next) {
            next += 1;
            let item = site.catalog.item(id);
            if self.text.len() + section_bytes(site, id) <= MAX_BYTES {
                self.type_section(item);
            } else if let Some(href) = self.scope.origin_href(Origin::item(id)) {
                _ = write!(links, "\n{}\n", markdown_link(&item_name(&site.catalog, item), &href));
            }
        }
        self.text.push_str(&links);
    }

    fn type_section(&mut self, item: Item<'_>) {
        let name = markdown_text(&item_name(&self.scope.site.catalog, item));
        _ = writeln!(self.text, "\n### {name}");
        self.description(item, &self.scope.read(&item.head().description, prose::markdown));
        self.text.push('\n');
        self.properties(item, Side::Field);
        if let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) = item {
            for value in values {
                self.list_item(
                    &markdown_code(&value.value.to_string()),
                    value.description.as_deref().unwrap_or_default(),
                    value.deprecation_message.as_deref(),
                );
            }
        }
    }
}
