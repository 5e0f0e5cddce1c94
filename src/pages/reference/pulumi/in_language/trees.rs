//! An item's properties as trees with Reference's paths and marks, and a language's names and types.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::spellings::{Members, Spellings};
use crate::pages::content::{Label, escaped, pieces};
use crate::pages::reference::article::{Body, Chapter, Field, InnerFields};
use crate::pages::reference::pulumi::fields::{ItemField, Member, side_outline};
use crate::pages::reference::pulumi::item::{built_in_outputs, side_title};
use crate::pages::reference::pulumi::properties::{
    is_lookup, mark_as_lookup, marked_field, value_field,
};
use crate::pages::reference::pulumi::type_names::type_text;
use crate::pages::reference::text::{Inline, Text, Texts};
use crate::pages::reference::tree::{MAX_UNFOLDED, preview};
use crate::pages::routes::{Branch, Node, anchor, side_section, with_anchor};
use crate::pages::site::View;
use crate::schema::pulumi::{Item, ItemId, Origin, Side, TypeBody};
use crate::sdk::SymbolId;

const SIDES: [Side; 3] = [Side::Input, Side::Output, Side::State];
/// Where a page's descriptions are longer than this in all, nested fields get their first sentences.
const MAX_DESCRIPTION_BYTES: usize = 160 * 1024;
/// The first part of a split page can forward this much of the trees' anchors, besides its members'.
const MAX_LINK_BYTES: usize = 400 * 1024;

/// Makes the trees of one page.
pub struct Trees<'a> {
    texts: Texts<'a>,
    view: View<'a>,
    item: Item<'a>,
    spellings: Spellings<'a>,
    /// The side whose tree is being made.
    side: Side,
    /// The page's file, if links may name its fields.
    file: Option<&'a str>,
    is_small: bool,
    is_brief: bool,
    /// The descriptions of the inputs and outputs, which a field for a look-up need not repeat.
    described: FxHashSet<&'a str>,
    /// Each input that has fields under it: its name, its type, and the symbol that has those.
    input_branches: FxHashSet<(String, ItemId, Option<SymbolId>)>,
    /// The roots that must be written out, since a branch under another links into them.
    repeated_roots: FxHashSet<String>,
}

impl<'a> Trees<'a> {
    /// Inputs, outputs, and what finds an existing resource. `file` is the page's.
    pub fn chapters(
        texts: Texts<'a>,
        view: View<'a>,
        item: Item<'a>,
        file: &'a str,
    ) -> [Chapter; 3] {
        let package = &texts.scope.site.catalog.schemas[item.head().id.package];
        let outlines = SIDES
            .map(|side| (side, side_outline(package, item, side, &texts.scope.version.fields)));
        let branches = || outlines.iter().flat_map(|(_, outline)| outline.branches());
        let link_bytes: usize = branches().map(|branch| 120 + 3 * branch.path.len()).sum();
        let description_bytes: usize =
            branches().map(|branch| branch.node.description().len()).sum();
        let mut repeated_roots = FxHashSet::default();
        for root in outlines.iter().flat_map(|(_, outline)| &outline.roots) {
            add_linked_roots(root, &root.path, &mut repeated_roots);
        }
        let mut trees = Self {
            repeated_roots,
            texts,
            view,
            item,
            spellings: Spellings::new(texts.scope, view),
            side: Side::Input,
            file: (link_bytes <= MAX_LINK_BYTES).then_some(file),
            is_small: branches().nth(MAX_UNFOLDED).is_none(),
            is_brief: description_bytes > MAX_DESCRIPTION_BYTES,
            described: FxHashSet::default(),
            input_branches: FxHashSet::default(),
        };
        outlines.map(|(side, outline)| {
            trees.side = side;
            let mut fields: Vec<_> =
                outline.roots.iter().filter_map(|root| trees.root(root)).collect();
            if side == Side::Output {
                fields.extend(trees.built_in_outputs());
            }
            if is_lookup(item.head().id, side) {
                mark_as_lookup(&mut fields);
            }
            Chapter::new(side_section(side), side_title(side), Body::Tree(fields))
        })
    }

    /// One of the item's own properties, unless the SDK lacks it.
    fn root(&mut self, branch: &Branch<ItemField<'a>>) -> Option<Field> {
        let Member::Property(_, side, property) = branch.node.member else { return None };
        let view = self.view;
        let target =
            view.sdk.locate(Origin::property(self.item.head().id, side, &property.name))?;
        let members = self.spellings.members(target.symbol);
        let mut field = self.field(branch, &members, &[], true);
        if target.parameter.is_some() {
            field.parameter_anchor = view.anchor(&target).into_owned();
        }
        if !self.described.insert(&property.description) && side == Side::State {
            field.descriptions.clear();
        }
        Some(field)
    }

    fn built_in_outputs(&self) -> Vec<Field> {
        let Item::Resource(resource) = self.item else { return Vec::new() };
        let mut fields = built_in_outputs(self.texts, resource);
        for field in &mut fields {
            let [id, urn] = self.view.language.built_in_outputs;
            let (name, ty) = if field.label.name == "id" { id } else { urn };
            field.label.name = name.into();
            field.types = vec![Inline { html: escaped(ty), ..Inline::default() }];
        }
        fields
    }

    /// `siblings` has the field's own spelling, and `around` the symbols in the type of the one above it.
    fn field(
        &mut self,
        branch: &Branch<ItemField<'a>>,
        siblings: &Members,
        around: &[SymbolId],
        is_root: bool,
    ) -> Field {
        let texts = self.texts;
        let typed = |html| Inline { html, ..Inline::default() };
        let mut named = around;
        let mut field = match branch.node.member {
            Member::Property(owner, side, property) => {
                let mut field = marked_field(texts, property, side);
                let origin =
                    owner.map(|owner| Origin::property(owner.head().id, side, &property.name));
                field.label.added = texts.scope.added(origin);
                field.descriptions.push(self.description(&property.description, is_root));
                if let Some(spelling) = siblings.get(property) {
                    field.label.name.clone_from(&spelling.name);
                    field.types.push(typed(spelling.type_html.clone()));
                    named = &spelling.named;
                } else {
                    // The SDK sees a mere map here, whose keys are the schema's names.
                    let text = type_text(texts.scope, &property.ty);
                    field.types.extend(pieces(&text).map(|piece| typed(escaped(piece))));
                }
                field
            }
            Member::Type(ty) => {
                let mut symbols = around.iter().map(|id| self.view.api.symbol(*id));
                let symbol = symbols.find(|symbol| symbol.origin == Some(ty.head.id));
                let mut label =
                    Label::new(symbol.map_or(ty.head.token.name(), |it| it.name.as_str()));
                label.badges.push(texts.scope.site.catalog.item(ty.head.id).words.noun);
                Field { label, ..Field::default() }
            }
            Member::Value(item, value) => {
                let mut field = value_field(texts, item, value);
                if let Some(spelling) = siblings.get(value) {
                    field.label.name.clone_from(&spelling.name);
                }
                field
            }
        };
        field.anchor.clone_from(&branch.path);
        if let Some(ty) = branch.node.named_type() {
            if branch.node.description().is_empty() {
                field.descriptions.push(self.description(&ty.head.description, is_root));
            }
            field.deprecations.extend(texts.deprecation(ty.head.deprecation.as_deref()));
        }
        if !branch.children.is_empty() || branch.same_as.is_some() {
            field.set_inner(self.inner_fields(branch, named, is_root));
        }
        field
    }

    fn inner_fields(
        &mut self,
        branch: &Branch<ItemField<'a>>,
        named: &[SymbolId],
        is_root: bool,
    ) -> InnerFields {
        let mut members = Rc::default();
        let mut same_as = branch.same_as.clone();
        if let Some(ty) = branch.node.named_type() {
            let mut holder = None;
            if let TypeBody::Enum { .. } = ty.body {
                members = self.spellings.values(ty.head.id);
            } else {
                holder = self.spellings.holder(ty.head.id, named, self.side != Side::Output);
                members = holder.map(|holder| self.spellings.members(holder)).unwrap_or_default();
            }
            if is_root && same_as.is_none() {
                let name = branch.node.name();
                let key = (name.to_string(), ty.head.id, holder);
                if self.side == Side::Input {
                    self.input_branches.insert(key);
                } else if self.side == Side::State
                    && self.input_branches.contains(&key)
                    && !self.repeated_roots.contains(&branch.path)
                {
                    same_as = Some(anchor(Side::Input, &name));
                }
            }
        }
        let mut children = branch.node.children();
        children.retain(|child| !child.is_excluded(&self.texts.scope.version.fields));
        let names = children.iter().map(|child| {
            let spelling = match child.member {
                Member::Property(.., property) => members.get(property),
                Member::Value(_, value) => members.get(value),
                Member::Type(_) => None,
            };
            spelling.map_or_else(|| child.name(), |spelling| spelling.name.as_str().into())
        });
        let mut inner = InnerFields {
            fields: Vec::new(),
            is_embedded: false,
            preview: preview(names),
            is_unfolded: self.is_small && same_as.is_none(),
            same_as: same_as.map(|path| {
                let href = self.file.map(|file| with_anchor(file.to_owned(), &path));
                Label::link(path, href.unwrap_or_default())
            }),
        };
        if inner.same_as.is_none() {
            for child in &branch.children {
                inner.fields.push(self.field(child, &members, named, false));
            }
        }
        inner
    }

    fn description(&self, description: &str, is_root: bool) -> Text {
        if is_root || !self.is_brief || description.is_empty() {
            return self.texts.description(description);
        }
        let sentence = self.texts.scope.sentence_html(description);
        Text { html: vec![format!("<p>{sentence}</p>")], ..Text::default() }
    }
}

/// Adds the roots, other than `root` itself, that the links under a branch lead into.
fn add_linked_roots<N>(branch: &Branch<N>, root: &str, roots: &mut FxHashSet<String>) {
    if let Some(path) = &branch.same_as {
        // A name may have a dot in it.
        let ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
        roots.extend(ends.map(|end| path[..end].to_owned()).filter(|start| start != root));
    }
    for child in &branch.children {
        add_linked_roots(child, root, roots);
    }
}
