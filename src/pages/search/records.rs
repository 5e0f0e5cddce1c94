//! What a search hit shows, and where it leads in each view.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::pages::Site;
use crate::pages::content::Scope;
use crate::pages::edition::Edition;
use crate::pages::navigation::abbreviate;
use crate::pages::reference::{anchor, item_kind, item_name, value_anchor, value_text};
use crate::pages::routes::with_anchor;
use crate::pages::view::View;
use crate::schema::{Item, ItemId, NamedType, Origin, RECEIVER, Resource, TypeBody};
use crate::sdk::{Kind, SymbolId, Target};

const SUMMARY_CHARS: usize = 140;
/// An item's members share this many characters of summaries, so that no record is huge.
const MEMBER_SUMMARY_CHARS: usize = 2400;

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
pub struct Member<'a>(pub Cow<'a, str>, String, String, Vec<Place>);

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
            spelled: Vec::new(),
            other_names: Vec::new(),
            symbols: Vec::new(),
        }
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
        let symbol = view.api.symbol(id);
        let names = match symbol.kind {
            Kind::ConstGroup => {
                let is_holder = |parent: &SymbolId| {
                    view.routes.children(view.sdk, id.namespace, parent.index).contains(&id.index)
                };
                let own_type = symbol
                    .origin
                    .and_then(|item| view.sdk.locate(Origin::item(item)))
                    .map(|spot| spot.symbol);
                let holder = symbol
                    .under
                    .map(|parent| view.id(id.namespace, parent))
                    .or(own_type.filter(is_holder));
                let page = holder
                    .and_then(|holder| view.file(holder))
                    .unwrap_or_else(|| "index.html".into());
                let members = view.sdk.declare(id).members;
                members
                    .into_iter()
                    .map(|member| {
                        (member.name.to_string(), with_anchor(page.clone(), &member.name))
                    })
                    .collect()
            }
            _ => vec![(symbol.name.clone(), view.file(id)?)],
        };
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

    fn place(&mut self, views: &[View<'a>], origin: Origin<'_>) -> Vec<Place> {
        let place = |view: &View<'a>| {
            let Target { symbol, member, .. } =
                view.sdk.locate(origin).filter(|spot| spot.symbol.package == view.package)?;
            Some((self.spell(*view, symbol)?, member.unwrap_or_default()))
        };
        views.iter().map(place).collect()
    }
}

/// A record for each item, and one for each symbol that stems from no item.
pub fn records<'a>(site: &'a Site, edition: &'a Edition) -> impl Iterator<Item = Record<'a>> {
    let package = &site.catalog[edition.package];
    let views: Vec<_> = site.views(package.id).collect();
    let mut by_origin: FxHashMap<ItemId, Vec<(View<'a>, SymbolId)>> = FxHashMap::default();
    let mut others = Vec::new();
    for view in views.iter().copied() {
        let of = |(namespace, _)| {
            view.routes.shown(namespace).map(move |index| view.id(namespace, index))
        };
        for id in view.routes.folders().flat_map(of) {
            let symbol = view.api.symbol(id);
            match symbol.origin.filter(|item| item.package == package.id) {
                Some(item) => by_origin.entry(item).or_default().push((view, id)),
                None => {
                    let module = &view.namespace(id.namespace).name;
                    let mut record = Record::new(
                        symbol.name.as_str().into(),
                        view.language.words.label(symbol.kind),
                        &package.name,
                        module,
                    );
                    let own = record.spell(view, id).map(|spelling| (spelling, String::new()));
                    record.places = views
                        .iter()
                        .map(|other| own.clone().filter(|_| other.slot == view.slot))
                        .collect();
                    others.push(record);
                }
            }
        }
    }
    let scope = Scope::neutral(site, package.id, "");
    let items = site.reference(package.id).modules.iter().flat_map(|module| &module.items);
    let record = move |id: &ItemId| {
        item_record(
            &scope,
            &views,
            site.catalog.item(*id),
            by_origin.remove(id).unwrap_or_default(),
        )
    };
    items.map(record).chain(others)
}

fn item_record<'a>(
    scope: &Scope<'a>,
    views: &[View<'a>],
    item: Item<'a>,
    symbols: Vec<(View<'a>, SymbolId)>,
) -> Record<'a> {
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
    if let Item::Resource(Resource { crd: Some(crd), .. }) = item {
        let api_version = format!("{}/{}", crd.group, crd.version);
        record.other_names.extend([
            format!("{api_version} {}", crd.kind),
            api_version,
            format!("{}.{}", crd.plural, crd.group),
        ]);
        record.other_names.extend(crd.short_names.iter().cloned());
    }
    record.places = record.place(views, Origin::item(head.id));
    for (view, id) in symbols {
        record.spell(view, id);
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
        record.members.push(Member(
            property.name.as_str().into(),
            anchor(side, "*"),
            summary,
            places,
        ));
    }
    for value in values {
        let name = value.name.as_deref().map_or_else(|| value_text(&value.value), Cow::from);
        let summary = summary(scope, value.description.as_deref().unwrap_or_default(), chars);
        record.members.push(Member(name, value_anchor(&value.value), summary, Vec::new()));
    }
    record
}

fn summary(scope: &Scope<'_>, description: &str, chars: usize) -> String {
    if chars < 20 {
        return String::new();
    }
    let mut sentence = scope.sentence(description);
    if let Some((at, _)) = sentence.char_indices().nth(chars) {
        sentence.replace_range(sentence[..at].rfind(' ').unwrap_or(at).., "…");
    }
    sentence
}
