//! What a search hit shows, and where it leads in each view.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::fields;
use crate::pages::navigation::abbreviate;
use crate::pages::routes::{Module, anchor, item_kind, item_name, value_anchor, value_name};
use crate::pages::scope::Scope;
use crate::pages::site::{PackageVersion, Site, View};
use crate::schema::{Item, ItemId, NamedType, Origin, RECEIVER, Resource, TypeBody};
use crate::sdk::SymbolId;

const SUMMARY_CHARS: usize = 140;
/// An item's members share this many characters of summaries, so that no record is huge.
const MEMBER_SUMMARY_CHARS: usize = 2400;

/// Which of a record's names lead to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Item,
    /// It holds some of a kind's fields, and only those lead to it.
    Fields,
    /// Only an SDK has it, so it is found by its spellings alone.
    SdkItem,
}

#[derive(Serialize)]
pub struct Record<'a> {
    #[serde(rename = "n")]
    pub name: Cow<'a, str>,
    #[serde(rename = "k")]
    pub kind: &'static str,
    #[serde(rename = "p")]
    package: &'a str,
    #[serde(rename = "m")]
    module: &'a str,
    #[serde(rename = "s")]
    summary: String,
    /// Its page in the neutral view, abbreviated; empty for what only an SDK has.
    #[serde(rename = "u")]
    address: String,
    #[serde(rename = "d")]
    folders: Vec<&'a str>,
    #[serde(rename = "w")]
    spellings: Vec<Spelling>,
    /// For each language, where the item itself is.
    #[serde(rename = "l")]
    places: Vec<Place>,
    #[serde(rename = "c")]
    pub members: Vec<Member<'a>>,
    #[serde(skip)]
    pub role: Role,
    /// The spellings' names, in full.
    #[serde(skip)]
    pub spelled: Vec<String>,
    /// Further keys: the token, and a CRD's API version and short names.
    #[serde(skip)]
    pub other_names: Vec<String>,
    #[serde(skip)]
    symbols: Vec<(usize, SymbolId)>,
}

/// The language's position, an index into the folders, the name with `*` for the record's, and the abbreviated file.
#[derive(Serialize)]
struct Spelling(usize, usize, String, String);

/// A spelling's index and the name of a member of it, or `None` if the language lacks the thing.
type Place = Option<(usize, String)>;

/// A name, an abbreviated anchor in the neutral view, a summary, and a place for each language.
#[derive(Serialize)]
pub struct Member<'a>(pub Cow<'a, str>, pub String, pub String, pub Vec<Place>);

impl<'a> Record<'a> {
    fn new(name: Cow<'a, str>, kind: &'static str, package: &'a str, module: &'a str) -> Self {
        Self {
            name,
            kind,
            package,
            module,
            summary: String::new(),
            address: String::new(),
            folders: Vec::new(),
            spellings: Vec::new(),
            places: Vec::new(),
            members: Vec::new(),
            role: Role::Item,
            spelled: Vec::new(),
            other_names: Vec::new(),
            symbols: Vec::new(),
        }
    }

    /// A record of the same item with nothing in it yet.
    pub fn continuation(&self, role: Role) -> Self {
        let blank = Self::new(self.name.clone(), self.kind, self.package, self.module);
        Self { role, address: self.address.clone(), ..blank }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Adds a symbol's name, or the names in a group, and returns the index of the first.
    fn spell(&mut self, view: View<'a>, id: SymbolId) -> Option<usize> {
        if let Some(known) = self.symbols.iter().position(|symbol| *symbol == (view.slot, id)) {
            return Some(known);
        }
        let folder = view.routes.folder(id.namespace)?;
        let names = view.layout.names(view, id);
        let position =
            self.folders.iter().position(|known| *known == folder).unwrap_or_else(|| {
                self.folders.push(folder);
                self.folders.len() - 1
            });
        let first = self.spellings.len();
        for (name, file) in names {
            let short = if name.contains('*') || self.name.is_empty() {
                name.clone()
            } else {
                name.replacen(self.name.as_ref(), "*", 1)
            };
            self.spellings.push(Spelling(view.slot, position, short, abbreviate(&file, &name)));
            self.spelled.push(name);
            self.symbols.push((view.slot, id));
        }
        (first < self.spellings.len()).then_some(first)
    }

    /// Where an item or property is in each language, by the language's position in the site.
    fn place(&mut self, views: &[View<'a>], origin: Origin<'_>) -> Vec<Place> {
        let mut places = Vec::new();
        for view in views {
            let target =
                view.sdk.locate(origin).filter(|found| found.symbol.package == view.package);
            places.resize(view.slot, None);
            places.push(target.and_then(|target| {
                Some((self.spell(*view, target.symbol)?, target.path().into_owned()))
            }));
        }
        places
    }
}

/// A record for each item, and one for each symbol that stems from no item.
pub fn records<'a>(
    site: &'a Site,
    version: &'a PackageVersion,
) -> impl Iterator<Item = Record<'a>> {
    let package = &site.catalog[version.package];
    let views: Vec<_> = site.views(package.id).collect();
    let mut others = Vec::new();
    for view in views.iter().copied() {
        for id in view.all_shown() {
            let symbol = view.api.symbol(id);
            if symbol.origin.is_some_and(|item| item.package == package.id) {
                continue;
            }
            let (kind, module) =
                (view.language.words.label(symbol.kind), &view.namespace(id.namespace).name);
            let mut record = Record::new(symbol.name.as_str().into(), kind, &package.name, module);
            let Some(spelling) = record.spell(view, id) else { continue };
            record.places.resize(view.slot, None);
            record.places.push(Some((spelling, String::new())));
            others.push(record);
        }
    }
    let scope = Scope::neutral(site, package.id, "");
    let items = site.reference(package.id).modules.iter().flat_map(Module::all_items);
    let records = move |id: ItemId| {
        let item = site.catalog.item(id);
        if let Item::Resource(Resource { kind: Some(kind), .. }) = item {
            let mut records = vec![item_record(&scope, &views, item)];
            records.extend(fields::records(&scope, kind, &records[0]));
            records
        } else if !package.facts.from_crds {
            vec![item_record(&scope, &views, item)]
        } else if views.is_empty() {
            Vec::new()
        } else {
            vec![Record { role: Role::SdkItem, ..item_record(&scope, &views, item) }]
        }
    };
    items.flat_map(records).chain(others)
}

fn item_record<'a>(scope: &Scope<'a>, views: &[View<'a>], item: Item<'a>) -> Record<'a> {
    let (catalog, head) = (&*scope.site.catalog, item.head());
    let mut record = Record::new(
        item_name(catalog, item),
        item_kind(item),
        &catalog[head.id.package].name,
        &head.module,
    );
    record.summary = summary(scope, &head.description, SUMMARY_CHARS);
    record.address = abbreviate(
        &scope.site.address(None, Origin::item(head.id)).unwrap_or_default(),
        &record.name,
    );
    record.other_names.push(head.token.to_string());
    if let Item::Resource(Resource { kind: Some(kind), .. }) = item {
        let (crd, api_version) = (&kind.crd, kind.api_version());
        record.other_names.extend([
            format!("{api_version} {}", crd.kind),
            api_version,
            format!("{}.{}", crd.plural, crd.group),
        ]);
        record.other_names.extend(crd.short_names.iter().cloned());
    }
    record.places = record.place(views, Origin::item(head.id));
    for view in views {
        view.symbols_of(head.id).iter().for_each(|id| _ = record.spell(*view, *id));
    }

    let mut seen = FxHashSet::from_iter([RECEIVER]);
    let properties: Vec<_> =
        item.all_properties().filter(|(_, property)| seen.insert(&property.name)).collect();
    let values = match item {
        Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => values.as_slice(),
        _ => &[],
    };
    let chars =
        (MEMBER_SUMMARY_CHARS / (properties.len() + values.len()).max(1)).min(SUMMARY_CHARS);
    for (side, property) in properties {
        let places = record.place(views, Origin::property(head.id, side, &property.name));
        let summary = summary(scope, &property.description, chars);
        let anchor = if record.kind == "kind" { "*".into() } else { anchor(side, "*") };
        record.members.push(Member(property.name.as_str().into(), anchor, summary, places));
    }
    for value in values {
        let name = value_name(value);
        let summary = summary(scope, value.description.as_deref().unwrap_or_default(), chars);
        record.members.push(Member(name, value_anchor(&value.value), summary, Vec::new()));
    }
    record
}

pub fn summary(scope: &Scope<'_>, description: &str, chars: usize) -> String {
    if chars < 20 {
        return String::new();
    }
    let mut sentence = scope.sentence(description);
    if let Some((at, _)) = sentence.char_indices().nth(chars) {
        sentence.replace_range(sentence[..at].rfind(' ').unwrap_or(at).., "…");
    }
    sentence
}
