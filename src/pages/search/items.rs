//! Makes the records: one for each item, and one for each symbol that stems from no item.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::records::{Member, Record, SUMMARY_CHARS, summary};
use super::symbols::{Place, Symbols};
use super::tree::Tree;
use super::ways::Ways;
use crate::pages::navigation::abbreviate;
use crate::pages::reference::terraform::summary_of;
use crate::pages::routes::{
    MAX_LINKED_PROPERTIES, definition_roots, item_kind, item_name, member_count, root_fields,
    url_part, value_anchor, value_name, with_anchor,
};
use crate::pages::scope::Scope;
use crate::pages::site::{PackageVersion, Site, View};
use crate::schema::crd::Kind;
use crate::schema::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Origin, RECEIVER, Resource, Shape, Side, TypeBody,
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
        let has_kinds = site.catalog[version.package].facts.from_crds;
        let maker = Maker {
            scope: Scope::neutral(site, version.package, ""),
            views: site.views(version.package).collect(),
            numbers: &numbers,
            ways: Ways::new(&site.catalog, if has_kinds { &[] } else { items }),
            has_kinds,
        };
        items.iter().for_each(|id| add(maker.record(site.catalog.item(*id))));
    }
    for version in versions {
        for view in site.views(version.package) {
            loose_symbols(site, view).for_each(&mut *add);
        }
        super::guides::records(site, version).for_each(&mut *add);
    }
}

fn indexed_items(site: &Site, version: &PackageVersion) -> Vec<ItemId> {
    let has_sdks = site.languages(version.package).next().is_some();
    let mut items = Vec::new();
    for module in &site.reference(version.package).modules {
        items.extend(module.items.iter().chain(module.unlisted.iter().filter(|_| has_sdks)));
    }
    items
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
    has_kinds: bool,
}

impl<'a> Maker<'_, 'a> {
    fn record(&self, item: Item<'a>) -> Record<'a> {
        let (site, head) = (self.scope.site, item.head());
        let name = item_name(&site.catalog, item);
        let mut record = Record {
            symbols: Symbols::named(&name),
            name,
            kind: item_kind(item),
            package: &site.catalog[head.id.package].name,
            module: &head.module,
            summary: summary(&self.scope, summary_of(site, head.id), SUMMARY_CHARS),
            other_names: vec![head.token.to_string()],
            way: self.ways.to(&site.catalog, head.id),
            ..Record::default()
        };
        match item {
            Item::Resource(Resource { kind: Some(kind), .. }) => {
                record.other_names.extend(kind_names(kind));
                record.tree = Some(Tree::new(&self.scope, &root_fields(kind)));
            }
            _ => record.sdk_only = self.has_kinds,
        }
        if let Some(definition) = &head.terraform {
            record.tree = Some(Tree::new(&self.scope, &definition_roots(definition)));
        }
        for view in &self.views {
            view.symbols_of(head.id).iter().for_each(|id| _ = record.symbols.add(*view, *id));
        }
        record.places = record.symbols.places(&self.views, Origin::item(head.id), true);

        let address = (!record.sdk_only).then(|| site.address(None, Origin::item(head.id)));
        let address = address.flatten().unwrap_or_default();
        record.address = abbreviate(&address, &record.name);
        if let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) = item {
            record.members = self.values(head.id, values, &address);
        } else if record.tree.is_none() || !self.views.is_empty() {
            record.members = self.properties(item, &address, &mut record.symbols);
        }
        record
    }

    /// A name that several sides have is one member, which leads to the first.
    fn properties(
        &self,
        item: Item<'a>,
        address: &str,
        symbols: &mut Symbols<'a>,
    ) -> Vec<Member<'a>> {
        let (site, id) = (self.scope.site, item.head().id);
        let mut by_name = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
        for (side, property) in item.all_properties().filter(|(_, it)| it.name != RECEIVER) {
            by_name.entry(property.name.as_str()).or_default().push((side, property));
        }
        let chars = summary_chars(by_name.len());
        let linkable = member_count(item) <= MAX_LINKED_PROPERTIES;
        let mut members = Vec::new();
        for (name, sides) in by_name {
            let origin = Origin::property(id, sides[0].0, name);
            let own = (!self.has_kinds).then(|| site.address(None, origin)).flatten();
            let ending = own.as_deref().and_then(|own| own.strip_prefix(address));
            let mut used: Vec<_> = sides.iter().flat_map(|(_, it)| it.ty.named()).collect();
            used.sort_unstable();
            used.dedup();
            let object = |used: ItemId| {
                let fields = site.catalog.item(used).properties(Side::Field);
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

/// What else `kubectl` and manifests call a kind.
fn kind_names(kind: &Kind) -> impl Iterator<Item = String> {
    let (crd, api_version) = (&kind.crd, kind.api_version());
    let qualified =
        [format!("{api_version} {}", crd.kind), format!("{}.{}", crd.plural, crd.group)];
    qualified.into_iter().chain([api_version]).chain(crd.short_names.iter().cloned())
}
