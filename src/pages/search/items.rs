//! Makes the records: one for each item, and one for each symbol that stems from no item.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::records::{Member, Record, SUMMARY_CHARS, summary};
use super::symbols::{Place, Symbols};
use super::tree::Tree;
use super::ways::Ways;
use crate::pages::navigation::abbreviate;
use crate::pages::routes::{
    MAX_LINKED_PROPERTIES, url_part, value_anchor, value_name, with_anchor,
};
use crate::pages::scope::Scope;
use crate::pages::site::{PackageVersion, Site, View};
use crate::schema::pulumi::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Origin, RECEIVER, Shape, Side, TypeBody,
};

/// An item's members share this many characters of summaries, so that no record is huge.
const MEMBER_SUMMARY_CHARS: usize = 2400;

/// Hands over every record in the order of their numbers. Those of items come first.
pub fn records<'a>(
    site: &'a Site,
    versions: &[&'a PackageVersion],
    add: &mut dyn FnMut(Record<'a>),
) {
    let items: Vec<_> = versions.iter().map(|version| indexed_items(site, version)).collect();
    let numbers = items.iter().flatten().copied().zip(0..).collect();
    for (version, items) in versions.iter().zip(&items) {
        // Where Reference has no named types, its items are trees that have every path.
        let has_types = site.source(version.package).has_types();
        let maker = Maker {
            scope: Scope::neutral(site, version.package, ""),
            views: site.views(version.package).collect(),
            numbers: &numbers,
            ways: Ways::new(&site.catalog.schemas, if has_types { items } else { &[] }),
            has_types,
        };
        items.iter().for_each(|id| add(maker.record(*id)));
    }
    for version in versions {
        for view in site.views(version.package) {
            loose_symbols(site, view).for_each(&mut *add);
        }
        super::guides::records(site, version).for_each(&mut *add);
    }
}

fn indexed_items(site: &Site, version: &PackageVersion) -> Vec<ItemId> {
    let modules = site.reference(version.package).modules.iter();
    modules.flat_map(|module| module.items.iter().chain(&module.sdk_items)).copied().collect()
}

fn loose_symbols<'a>(site: &'a Site, view: View<'a>) -> impl Iterator<Item = Record<'a>> {
    view.all_shown().filter_map(move |id| {
        let symbol = view.api.symbol(id);
        if symbol.origin.is_some_and(|item| item.package == view.package) {
            return None;
        }
        let mut symbols = Symbols::named(&symbol.name);
        let mut places = vec![Place::new(); view.slot];
        places.push(vec![symbols.add(view, id)?]);
        Some(Record {
            name: symbol.name.as_str().into(),
            kind: view.language.words.label(symbol.kind),
            package: &site.catalog[view.package].name,
            module: &view.namespace(id.namespace).name,
            symbols,
            places,
            ..Record::default()
        })
    })
}

/// Makes the records of one package's items.
struct Maker<'m, 'a> {
    scope: Scope<'a>,
    views: Vec<View<'a>>,
    numbers: &'m FxHashMap<ItemId, u32>,
    ways: Ways<'a>,
    has_types: bool,
}

impl<'a> Maker<'_, 'a> {
    fn record(&self, id: ItemId) -> Record<'a> {
        let site = self.scope.site;
        let package = &site.catalog[id.package];
        let item = package.item(id);
        let (fields, other_names) = site.source(id.package).search_terms(id);
        let mut record = Record {
            symbols: Symbols::named(item.name),
            name: item.name.into(),
            kind: item.words.noun,
            package: &package.name,
            module: item.module,
            summary: summary(&self.scope, site.summary(id), SUMMARY_CHARS),
            other_names: [vec![item.token.to_owned()], other_names].concat(),
            way: self.ways.to(&site.catalog.schemas, id),
            tree: fields.map(|fields| Tree::new(&self.scope, fields)),
            sdk_only: site.reference(id.package).stem(id).is_none(),
            ..Record::default()
        };
        let address = (!record.sdk_only).then(|| site.address(None, Origin::item(id)));
        let address = address.flatten().unwrap_or_default();
        record.address = abbreviate(&address, &record.name);

        let Some(in_sdks) = package.sdk_item(id) else { return record };
        for view in &self.views {
            view.symbols_of(in_sdks)
                .iter()
                .for_each(|symbol| _ = record.symbols.add(*view, *symbol));
        }
        record.places = record.symbols.places(&self.views, Origin::item(in_sdks), true);
        record.members = match site.catalog.schemas.item(in_sdks) {
            Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => {
                self.values(in_sdks, values, &address)
            }
            item => self.properties(item, &address, &mut record.symbols),
        };
        record
    }

    /// A name that several sides have is one member, which leads to the first.
    fn properties(
        &self,
        item: Item<'a>,
        address: &str,
        symbols: &mut Symbols<'a>,
    ) -> Vec<Member<'a>> {
        let site = self.scope.site;
        let id = item.head().id;
        let mut by_name = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
        for (side, property) in item.all_properties().filter(|(_, it)| it.name != RECEIVER) {
            by_name.entry(property.name.as_str()).or_default().push((side, property));
        }
        let chars = summary_chars(by_name.len());
        let linkable = item.property_count() <= MAX_LINKED_PROPERTIES;
        let mut members = Vec::new();
        for (name, sides) in by_name {
            let origin = Origin::property(id, sides[0].0, name);
            let type_address = self.has_types.then(|| site.address(None, origin)).flatten();
            let ending =
                type_address.as_deref().and_then(|type_address| type_address.strip_prefix(address));
            let mut used: Vec<_> = sides.iter().flat_map(|(_, it)| it.ty.named()).collect();
            used.sort_unstable();
            used.dedup();
            let object = |used: ItemId| {
                let fields = site.catalog.schemas.item(used).properties(Side::Field);
                let number = self.numbers.get(&used).filter(|_| used.kind == ItemKind::Type)?;
                (!fields.is_empty()).then_some((*number, fields))
            };
            let mut is_direct = matches!(used[..], [only] if only.package == id.package);
            sides[0].1.ty.walk(&mut |inner| is_direct &= !matches!(inner.shape, Shape::Inline(_)));
            members.push(Member {
                is_direct: is_direct && !sides[0].1.ty.named().is_empty(),
                name: name.into(),
                ending: abbreviate(ending.unwrap_or_default(), name),
                summary: summary(&self.scope, &sides[0].1.description, chars),
                places: symbols.places(&self.views, origin, linkable),
                types: used.into_iter().filter_map(object).collect(),
            });
        }
        members
    }

    fn values(&self, id: ItemId, values: &'a [EnumValue], address: &str) -> Vec<Member<'a>> {
        let has_page = self.scope.site.reference(id.package).page(id).is_some();
        let member = |value: &'a EnumValue| {
            let name = value_name(value);
            let ending = if has_page && values.len() <= MAX_LINKED_PROPERTIES {
                with_anchor(String::new(), &value_anchor(&value.value))
            } else if address.contains('#') {
                [".", &url_part(&name)].concat()
            } else {
                String::new()
            };
            let description = value.description.as_deref().unwrap_or_default();
            Member {
                ending: abbreviate(&ending, &name),
                name,
                summary: summary(&self.scope, description, summary_chars(values.len())),
                ..Member::default()
            }
        };
        values.iter().map(member).collect()
    }
}

fn summary_chars(members: usize) -> usize {
    (MEMBER_SUMMARY_CHARS / members.max(1)).min(SUMMARY_CHARS)
}
