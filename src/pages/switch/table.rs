//! Where some items and their members are in every view.
//!
//! Items of one sort have the same addresses but for their names, and many share the names of
//! members, so each pattern and each spelling is written once.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::lists::{VALUES, list_name};
use crate::pages::routes::{anchor, item_name, value_name, value_text};
use crate::pages::site::{Site, View};
use crate::schema::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Origin, PackageId, Side, TypeBody,
};
use crate::sdk::{Subject, SymbolId, Target};

/// A longer pattern is of a name that its address shortens. Only those that links need are kept.
const MAX_PATTERN_BYTES: usize = 160;

/// A list's name, and the start of its members' addresses. Without a name, an address of the item.
/// Links lead to the first of each name.
type Holder = (&'static str, String);

/// What a view calls the members of each list, in their order.
type Spellings = BTreeMap<&'static str, Vec<Option<String>>>;

pub struct Table<'a> {
    site: &'a Site,
    /// The version's folder, from which addresses start.
    root: &'a str,
    views: Vec<View<'a>>,
    shapes: IndexSet<Vec<Holder>>,
    /// A member's name in each view, the neutral one first.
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
        let item = self.site.catalog.item(id);
        let name = item_name(&self.site.catalog, item);
        // `getImage` is also in `GetImageArgs` and `LookupImage`.
        let stem = name.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
        let stem = if stem.is_empty() { &name } else { stem };

        let mut found = vec![self.in_reference(item)];
        found.extend(self.views.iter().map(|view| self.in_language(*view, item, stem)));
        let mut lists = BTreeMap::new();
        for (list, neutral) in &found[0].1 {
            let mut member = |position: usize| {
                let spelled = found.iter().map(|(_, own)| own.get(list)?[position].clone());
                self.names.insert_full(spelled.collect()).0
            };
            lists.insert(*list, (0..neutral.len()).map(&mut member).collect::<Vec<_>>());
        }
        let mut shapes = Vec::new();
        for (holders, _) in found {
            let abbreviated = |(list, address): Holder| (list, pattern(&address, stem));
            shapes.push(self.shapes.insert_full(holders.into_iter().map(abbreviated).collect()).0);
        }
        self.items.push(json!([stem, shapes, lists]));
    }

    pub fn into_json(self) -> Value {
        let names: Vec<_> = self.names.iter().map(|spellings| shortened(spellings)).collect();
        json!({ "shapes": Vec::from_iter(self.shapes), "names": names, "items": self.items })
    }

    fn in_reference(&self, item: Item<'_>) -> (Vec<Holder>, Spellings) {
        let (id, catalog) = (item.head().id, &self.site.catalog);
        let (page, path) = self.site.reference(id.package).place(catalog, id).unwrap_or_default();
        let page = &page[self.root.len()..];
        let start = |own: String| match path.as_deref() {
            None => format!("{page}#{own}"),
            Some("") => format!("{page}#"),
            Some(path) => format!("{page}#{path}."),
        };
        let mut holders = vec![("", format!("{page}#{}", path.as_deref().unwrap_or_default()))];
        let mut spellings = Spellings::new();
        for side in sides(item) {
            holders.push((list_name(side), start(anchor(side, ""))));
            let names =
                item.properties(side).iter().map(|property| Some(property.name.to_string()));
            spellings.insert(list_name(side), names.collect());
        }
        if let Some(values) = enum_values(item) {
            holders.push((VALUES, start(format!("{VALUES}-"))));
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
        let locate = |origin| view.sdk.locate(origin).filter(|it| it.symbol.package == id.package);
        let own = locate(Origin::item(id));
        let (mut holders, mut spellings) = (Vec::new(), Spellings::new());
        let mut located: Vec<_> = own.iter().map(|target| target.symbol).collect();
        holders.extend(own.as_ref().and_then(|target| Some(("", self.address(view, target)?))));

        for side in sides(item) {
            // All of a list's members are in one symbol, or are parameters of one of its members.
            let mut around: Option<Target> = None;
            let mut names = Vec::new();
            for property in item.properties(side) {
                let found = locate(Origin::property(id, side, &property.name));
                names.push(found.and_then(|mut target| {
                    let name = target.parameter.take().or_else(|| target.member.take())?;
                    (*around.get_or_insert_with(|| target.clone()) == target).then_some(name)
                }));
            }
            if let Some(start) = around.as_ref().and_then(|around| self.start(view, around)) {
                holders.push((list_name(side), start));
                spellings.insert(list_name(side), names);
            }
            located.extend(around.map(|around| around.symbol));
        }
        if let Some((values, own)) = enum_values(item).zip(own)
            && let Some(page) = self.page(view, own.symbol)
        {
            holders.push((VALUES, format!("{page}#")));
            spellings.insert(VALUES, value_names(view, id, values));
        }

        // A reader may also come from a builder, an output or the like.
        for &symbol in view.symbols_of(id).iter().filter(|symbol| !located.contains(symbol)) {
            let (whole, side) = (Target::new(symbol, None), side_of(view, symbol, id));
            let address = match side {
                Some(_) => self.start(view, &whole),
                None => self.address(view, &whole),
            };
            let address = address.filter(|it| pattern(it, stem).len() <= MAX_PATTERN_BYTES);
            holders.extend(address.map(|address| (side.map_or("", list_name), address)));
        }
        (holders, spellings)
    }

    fn page(&self, view: View<'_>, symbol: SymbolId) -> Option<String> {
        let (folder, file) = (view.routes.folder(symbol.namespace)?, view.page_showing(symbol)?);
        Some([&folder[self.root.len()..], &file.stem, file.ending()].concat())
    }

    fn address(&self, view: View<'_>, target: &Target) -> Option<String> {
        Some(format!("{}#{}", self.page(view, target.symbol)?, view.anchor(target)))
    }

    /// How the addresses of a symbol's members, or of a member's parameters, start.
    fn start(&self, view: View<'_>, around: &Target) -> Option<String> {
        let inner = Target { parameter: Some(" ".into()), ..around.clone() };
        let mut address = self.address(view, &inner)?;
        address.pop();
        Some(address)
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

/// An address with `*` for a name, and `^` for that name with a hyphen and a small letter for each
/// capital. An anchor may hold any text, so these two and `%` are escaped first.
fn pattern(address: &str, name: &str) -> String {
    let address = address.replace('%', "%25").replace('*', "%2A").replace('^', "%5E");
    if name.len() < 3 || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return address;
    }
    let mut hyphenated = String::with_capacity(2 * name.len());
    for letter in name.chars() {
        hyphenated.extend(letter.is_ascii_uppercase().then_some('-'));
        hyphenated.push(letter.to_ascii_lowercase());
    }
    address.replace(name, "*").replace(&hyphenated, "^")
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
