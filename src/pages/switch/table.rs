//! Where some items and their members are in every view.
//!
//! Items of one sort have the same addresses but for their names, and many share the names of
//! members, so each pattern and each spelling is written once.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::lists::{VALUES, list_name};
use crate::pages::navigation::abbreviate;
use crate::pages::routes::{anchor, setting_anchor, value_name, value_text};
use crate::pages::site::{Site, View};
use crate::schema::pulumi::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Origin, PackageId, Side, TypeBody,
};
use crate::sdk::{Subject, SymbolId, Target};

/// A longer pattern is of a name that its address shortens. Only those that links need are kept.
const MAX_PATTERN_BYTES: usize = 160;

/// In the place of a list, this marks the page that has an item's trees, with Reference's anchors.
const TREES: &str = "trees";

/// Where one view shows an item, or the members of one of its lists. If a view has several holders
/// for a list, the switch leads to the first, and takes the others only as places to start from.
#[derive(PartialEq, Eq, Hash)]
struct Holder {
    /// Such as `input`; empty for the item itself.
    list: &'static str,
    /// From the version's folder.
    page: String,
    /// The item's anchor, or what its members' anchors start with.
    anchor: String,
}

impl Holder {
    fn abbreviated(&self, name: &str) -> Self {
        let page = abbreviate(&self.page, name);
        Self { list: self.list, page, anchor: abbreviate(&self.anchor, name) }
    }

    fn to_json(&self) -> Value {
        json!([self.list, self.page, self.anchor])
    }
}

/// What a view calls the members of each list, in their order.
type Spellings = BTreeMap<&'static str, Vec<Option<String>>>;

/// A module's items, or a part of them, with their addresses and their members' names in every view.
pub struct Table<'a> {
    site: &'a Site,
    /// The version's folder, from which addresses start.
    root: &'a str,
    views: Vec<View<'a>>,
    shapes: IndexSet<Vec<Holder>>,
    /// A member's name in each view, Reference first.
    names: IndexSet<Vec<Option<String>>>,
    items: Vec<Value>,
}

impl<'a> Table<'a> {
    pub fn new(site: &'a Site, package: PackageId) -> Self {
        Self {
            site,
            root: &site.version(package).folder,
            views: site.views(package).collect(),
            shapes: IndexSet::new(),
            names: IndexSet::new(),
            items: Vec::new(),
        }
    }

    pub fn add(&mut self, id: ItemId) {
        let item = self.site.catalog.schemas.item(id);
        let name = item.head().name.as_str();
        // `getImage` is also in `GetImageArgs` and `LookupImage`.
        let stem = name.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
        let stem = if stem.is_empty() { name } else { stem };

        let mut in_views = vec![self.in_reference(item)];
        in_views.extend(self.views.iter().map(|view| self.in_language(*view, item, stem)));
        let mut lists = BTreeMap::new();
        for (list, in_reference) in &in_views[0].1 {
            let mut member = |position: usize| {
                let spelled = in_views.iter().map(|(_, names)| names.get(list)?[position].clone());
                self.names.insert_full(spelled.collect()).0
            };
            lists.insert(*list, (0..in_reference.len()).map(&mut member).collect::<Vec<_>>());
        }
        let mut shapes = Vec::new();
        for (holders, _) in in_views {
            let shape = holders.iter().map(|holder| holder.abbreviated(stem)).collect();
            shapes.push(self.shapes.insert_full(shape).0);
        }
        self.items.push(json!([stem, shapes, lists]));
    }

    /// Adds each of the provider's settings as an item. `page` lists them in Reference.
    pub fn add_settings(&mut self, package: PackageId, page: &str) {
        let Some(schema) = self.site.catalog[package].sdk_schema() else { return };
        if schema.config.is_empty() {
            return;
        }
        let mut in_views: Vec<_> = self.views.iter().map(|view| self.settings(*view)).collect();
        for setting in &schema.config {
            let name = setting.name.as_str();
            let in_reference = Holder { list: "", page: page.into(), anchor: setting_anchor(name) };
            let in_languages = in_views.iter_mut().map(|holders| holders.remove(name));
            let mut shapes = Vec::new();
            for holder in std::iter::once(Some(in_reference)).chain(in_languages) {
                let shape = holder.iter().map(|holder| holder.abbreviated(name)).collect();
                shapes.push(self.shapes.insert_full(shape).0);
            }
            self.items.push(json!([name, shapes, {}]));
        }
    }

    /// Where a view has each setting, as a symbol or as a member of one.
    fn settings(&self, view: View<'_>) -> FxHashMap<&'static str, Holder> {
        let mut holders = FxHashMap::default();
        for id in view.all_shown().filter(|id| view.api.symbol(*id).origin.is_none()) {
            let decl = view.sdk.declare(id);
            let members = decl.members.iter().map(|member| (member.subject, Some(&member.name)));
            for (subject, member) in std::iter::once((decl.subject, None)).chain(members) {
                if let Subject::Setting(setting) = subject
                    && let Some(holder) =
                        self.item_holder(view, &Target::new(id, member.map(ToString::to_string)))
                {
                    holders.entry(setting.name.as_str()).or_insert(holder);
                }
            }
        }
        holders
    }

    pub fn into_json(self) -> Value {
        let names: Vec<_> = self.names.iter().map(|spellings| shortened(spellings)).collect();
        let shapes: Vec<Vec<_>> =
            self.shapes.iter().map(|shape| shape.iter().map(Holder::to_json).collect()).collect();
        json!({ "shapes": shapes, "names": names, "items": self.items })
    }

    fn in_reference(&self, item: Item<'_>) -> (Vec<Holder>, Spellings) {
        let id = item.head().id;
        let catalog = &self.site.catalog;
        let (page, path) = self.site.reference(id.package).place(catalog, id).unwrap_or_default();
        let page = &page[self.root.len()..];
        let holder = |list, anchor| Holder { list, page: page.to_owned(), anchor };
        // An item inside another's tree has a path there, which its members' paths go on from.
        let start = |prefix: String| match path.as_deref() {
            None => prefix,
            Some("") => String::new(),
            Some(path) => format!("{path}."),
        };
        let mut holders = vec![holder("", path.as_deref().unwrap_or_default().to_owned())];
        let mut spellings = Spellings::new();
        for side in sides(item) {
            holders.push(holder(list_name(side), start(anchor(side, ""))));
            let names =
                item.properties(side).iter().map(|property| Some(property.name.to_string()));
            spellings.insert(list_name(side), names.collect());
        }
        if let Some(values) = enum_values(item) {
            holders.push(holder(VALUES, start(format!("{VALUES}-"))));
            let name = |value: &EnumValue| match path {
                None => Some(value_text(&value.value).into_owned()),
                Some(_) => Some(value_name(value).into_owned()),
            };
            spellings.insert(VALUES, values.iter().map(name).collect());
        }
        (holders, spellings)
    }

    fn in_language(&self, view: View<'_>, item: Item<'_>, stem: &str) -> (Vec<Holder>, Spellings) {
        let id = item.head().id;
        let locate =
            |origin| view.sdk.locate(origin).filter(|target| target.symbol.package == id.package);
        let main = locate(Origin::item(id));
        let mut holders = Vec::new();
        let mut spellings = Spellings::new();
        let mut located: Vec<_> = main.iter().map(|target| target.symbol).collect();
        holders.extend(main.as_ref().and_then(|target| self.item_holder(view, target)));

        for side in sides(item) {
            // All of a list's members are in one symbol, or are parameters of one of its members.
            let mut around: Option<Target> = None;
            let mut names = Vec::new();
            for property in item.properties(side) {
                let target = locate(Origin::property(id, side, &property.name));
                names.push(target.and_then(|mut target| {
                    let name = target.parameter.take().or_else(|| target.member.take())?;
                    (*around.get_or_insert_with(|| target.clone()) == target).then_some(name)
                }));
            }
            if let Some(holder) =
                around.as_ref().and_then(|around| self.list_holder(view, side, around))
            {
                holders.push(holder);
                spellings.insert(list_name(side), names);
            }
            located.extend(around.map(|around| around.symbol));
        }
        if let Some((values, main)) = enum_values(item).zip(main)
            && let Some(page) = self.page(view, main.symbol)
        {
            holders.push(Holder { list: VALUES, page, anchor: String::new() });
            spellings.insert(VALUES, value_names(view, id, values));
        }

        // A reader may also come from a builder, an output or the like.
        for &symbol in view.symbols_of(id).iter().filter(|symbol| !located.contains(symbol)) {
            let whole = Target::new(symbol, None);
            let holder = match side_of(view, symbol, id) {
                Some(side) => self.list_holder(view, side, &whole),
                None => self.item_holder(view, &whole),
            };
            let is_short = |holder: &Holder| {
                let Holder { page, anchor, .. } = holder.abbreviated(stem);
                page.len() + anchor.len() < MAX_PATTERN_BYTES
            };
            holders.extend(holder.filter(is_short));
        }
        if let Some(page) = self.site.tree_page(view.slot, id) {
            let page = page[self.root.len()..].to_owned();
            holders.push(Holder { list: TREES, page, anchor: String::new() });
        }
        (holders, spellings)
    }

    fn page(&self, view: View<'_>, symbol: SymbolId) -> Option<String> {
        let folder = view.routes.folder(symbol.namespace)?;
        let file = view.page_showing(symbol)?;
        Some([&folder[self.root.len()..], &file.stem, file.ending()].concat())
    }

    fn item_holder(&self, view: View<'_>, target: &Target) -> Option<Holder> {
        Some(Holder {
            list: "",
            page: self.page(view, target.symbol)?,
            anchor: view.anchor(target).into_owned(),
        })
    }

    /// For a list that is a symbol's members, or a member's parameters.
    fn list_holder(&self, view: View<'_>, side: Side, around: &Target) -> Option<Holder> {
        // The anchor of a member with a name of one character, less that character.
        let inner = Target { parameter: Some(" ".into()), ..around.clone() };
        let mut holder = self.item_holder(view, &inner)?;
        holder.anchor.pop();
        Some(Holder { list: list_name(side), ..holder })
    }
}

fn sides(item: Item<'_>) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(move |side| !item.properties(*side).is_empty())
}

fn enum_values(item: Item<'_>) -> Option<&[EnumValue]> {
    match item {
        Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => Some(values),
        _ => None,
    }
}

fn value_names(view: View<'_>, item: ItemId, values: &[EnumValue]) -> Vec<Option<String>> {
    let mut names = FxHashMap::default();
    for symbol in view.symbols_of(item) {
        for member in view.sdk.declare(*symbol).members {
            if let Subject::Value(value) = member.subject {
                names.entry(std::ptr::from_ref(value)).or_insert(member.name.into_owned());
            }
        }
    }
    values.iter().map(|value| names.remove(&std::ptr::from_ref(value))).collect()
}

/// The list of its item's properties that a symbol's members stand for.
fn side_of(view: View<'_>, symbol: SymbolId, item: ItemId) -> Option<Side> {
    if item.kind == ItemKind::Type {
        return Some(Side::Field);
    }
    let members = view.sdk.declare(symbol).members;
    members.iter().find_map(|member| Some(member.origin?.property?.0))
}

/// With 0 for a name that is the first one, and 1 for that with a capital.
fn shortened(spellings: &[Option<String>]) -> Vec<Value> {
    let first = spellings[0].as_deref().unwrap_or_default();
    let mut capitalised = first.to_owned();
    capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    let short = |name: &Option<String>| match name {
        Some(name) if name == first => json!(0),
        Some(name) if *name == capitalised => json!(1),
        _ => json!(name),
    };
    std::iter::once(json!(first)).chain(spellings[1..].iter().map(short)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_are_shortened_as_scripts_expect() {
        type Vector = (Vec<Option<String>>, Vec<Value>);
        let vectors = include_str!("../../../tests/vectors/spellings.json");
        for (spellings, short) in serde_json::from_str::<Vec<Vector>>(vectors).unwrap() {
            assert_eq!(shortened(&spellings), short);
        }
    }
}
