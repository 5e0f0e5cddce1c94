//! Makes the records: one for each item, and one for each symbol that stems from no item.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::passages::{Passage, Tier};
use super::records::{Member, Record, SUMMARY_CHARS, plain_text, property_text, rank, summary};
use super::symbols::{Place, Symbols};
use super::tree::Tree;
use super::ways::{Step, Ways, is_direct};
use crate::pages::navigation::abbreviate;
use crate::pages::routes::{
    MAX_LINKED_PROPERTIES, anchor, url_part, value_anchor, value_name, with_anchor,
};
use crate::pages::scope::Scope;
use crate::pages::site::{PackageVersion, SearchTerms, Site, View};
use crate::prose;
use crate::schema::pulumi::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Origin, RECEIVER, Side, TypeBody,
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
            scope: Scope::new(site, version.package, ""),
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
        super::pages::records(&Scope::new(site, version.package, ""), add);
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
        let SearchTerms { short_name, other_names, fields, sections } =
            site.source(id.package).search_terms(site, id);
        let mut record = Record {
            symbols: Symbols::named(item.name),
            name: item.name.into(),
            short_name,
            kind: item.words.noun,
            package: &package.name,
            module: item.module,
            summary: summary(&self.scope, site.summary(id), SUMMARY_CHARS),
            other_names: [vec![item.token.to_owned()], other_names].concat(),
            field_tier: if rank(item.words.noun) == 0 { Tier::MainField } else { Tier::OtherField },
            sdk_only: site.reference(id.package).stem(id).is_none(),
            ..Record::default()
        };
        let address = (!record.sdk_only).then(|| site.address(None, Origin::item(id)));
        record.whole_address = address.flatten().unwrap_or_default();
        record.address = abbreviate(&record.whole_address, &record.name);
        record.tree = fields.map(|fields| Tree::new(&self.scope, fields, &mut record));
        self.add_way(&mut record, id);
        if sections.first().is_none_or(|opening| opening.text.is_empty()) && !record.sdk_only {
            self.add_description(&mut record, id);
        }
        for section in sections {
            record.add_text(
                &section.title,
                &with_anchor(String::new(), &section.id),
                &section.text,
            );
        }

        let Some(in_sdks) = package.sdk_item(id) else { return record };
        for view in &self.views {
            view.symbols_of(in_sdks)
                .iter()
                .for_each(|symbol| _ = record.symbols.add(*view, *symbol));
        }
        record.places = record.symbols.places(&self.views, Origin::item(in_sdks), true);
        for view in self.views.iter().filter(|_| in_sdks.kind == ItemKind::Function) {
            let target = view.sdk.locate(Origin::item(in_sdks));
            if let Some(page) = target.and_then(|target| view.function_page(&target)) {
                record.function_pages.resize(view.slot, String::new());
                record.function_pages.push(abbreviate(&page, item.name));
            }
        }
        match site.catalog.schemas.item(in_sdks) {
            Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) => {
                self.add_values(&mut record, in_sdks, values);
            }
            item => self.add_properties(&mut record, item),
        }
        record
    }

    fn is_excluded(&self, item: ItemId, property: &str) -> bool {
        let filter = &self.scope.version.fields;
        filter.excludes_any() && filter.excludes(self.scope.site.catalog.item(item).name, property)
    }

    fn add_description(&self, record: &mut Record<'a>, id: ItemId) {
        let site = self.scope.site;
        let has_page = site.reference(id.package).page(id).is_some();
        let mut in_import = false;
        for section in self.scope.read(site.catalog.item(id).description, prose::plain_sections) {
            in_import =
                self.has_types && section.heading.eq_ignore_ascii_case("import") || in_import;
            // Script makes the rest of a heading's anchor from its words.
            let ending = match section.heading.as_str() {
                _ if !has_page => "",
                _ if in_import => "#section-import",
                "" => "",
                _ => "#about-",
            };
            record.add_text(&section.heading, ending, &section.text);
        }
    }

    fn add_way(&self, record: &mut Record<'a>, id: ItemId) {
        let site = self.scope.site;
        let way = self.ways.to(id);
        let is_excluded = |step: &Step<'_>| self.is_excluded(step.item, &step.property.name);
        let Some((first, rest)) = way.split_first().filter(|_| !way.iter().any(is_excluded)) else {
            return;
        };
        record.way.push(site.catalog.item(first.item).name.into());
        record.way.extend(way.iter().map(|step| step.property.name.as_str().into()));
        if first.item.kind == ItemKind::Resource {
            record.field_tier = Tier::MainField;
        }
        for view in &self.views {
            let spelled = spelled_way(*view, &way).filter(|spelled| *spelled != record.way);
            if let Some(spelled) = spelled {
                record.spelled_ways.resize(view.slot, String::new());
                record.spelled_ways.push(spelled.join("."));
            }
        }
        let is_object = !site.catalog.schemas.item(id).properties(Side::Field).is_empty();
        let is_nested = is_object
            && site.reference(id.package).page(id).is_some()
            && site.catalog.schemas.item(first.item).property_count() <= MAX_LINKED_PROPERTIES
            && way.iter().all(|step| is_direct(step.item, step.property));
        if let Some(start) = site.address(None, first.origin()).filter(|_| is_nested) {
            record.way_address = start;
            record.way_start = self.numbers.get(&first.item).copied();
            for step in rest {
                record.way_address.extend([".", &url_part(&step.property.name)]);
            }
        }
    }

    /// A name that several sides have is one member, which leads to the first.
    fn add_properties(&self, record: &mut Record<'a>, item: Item<'a>) {
        let site = self.scope.site;
        let id = item.head().id;
        let mut by_name = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
        for (side, property) in item.all_properties().filter(|(_, it)| it.name != RECEIVER) {
            if !self.is_excluded(id, &property.name) {
                by_name.entry(property.name.as_str()).or_default().push((side, property));
            }
        }
        let chars = summary_chars(by_name.len());
        let linkable = item.property_count() <= MAX_LINKED_PROPERTIES;
        for (&name, sides) in &by_name {
            let (side, property) = sides[0];
            let origin = Origin::property(id, side, name);
            let address = self.has_types.then(|| site.address(None, origin)).flatten();
            let ending = address.as_deref().and_then(|it| it.strip_prefix(&record.whole_address));
            let ending = ending.unwrap_or_default();
            let mut used: Vec<_> = sides.iter().flat_map(|(_, it)| it.ty.named()).collect();
            used.sort_unstable();
            used.dedup();
            let object = |used: ItemId| {
                let fields = site.catalog.schemas.item(used).properties(Side::Field);
                let number = self.numbers.get(&used).filter(|_| used.kind == ItemKind::Type)?;
                (!fields.is_empty()).then_some((*number, fields))
            };
            record.members.push(Member {
                is_direct: used.len() == 1 && is_direct(id, property),
                name: name.into(),
                ending: abbreviate(ending, name),
                summary: summary(&self.scope, &property.description, chars),
                places: record.symbols.places(&self.views, origin, linkable),
                types: used.into_iter().filter_map(object).collect(),
            });
            if self.has_types {
                add_field_text(record, name, ending, &property_text(&self.scope, property));
            }
        }
        let Item::Resource(resource) = item else { return };
        for (name, description) in
            resource.built_in_outputs().filter(|_| self.has_types && linkable)
        {
            if !by_name.contains_key(name) {
                record.add_section(name, &anchor(Side::Output, name), description.into());
            }
        }
    }

    fn add_values(&self, record: &mut Record<'a>, id: ItemId, values: &'a [EnumValue]) {
        let has_page = self.scope.site.reference(id.package).page(id).is_some();
        for value in values {
            let name = value_name(value);
            let ending = if has_page && values.len() <= MAX_LINKED_PROPERTIES {
                with_anchor(String::new(), &value_anchor(&value.value))
            } else if record.whole_address.contains('#') {
                [".", &url_part(&name)].concat()
            } else {
                String::new()
            };
            let description = value.description.as_deref().unwrap_or_default();
            if self.has_types {
                add_field_text(record, &name, &ending, &plain_text(&self.scope, description));
            }
            record.members.push(Member {
                ending: abbreviate(&ending, &name),
                name,
                summary: summary(&self.scope, description, summary_chars(values.len())),
                ..Member::default()
            });
        }
    }
}

fn add_field_text(record: &mut Record<'_>, name: &str, ending: &str, text: &str) {
    if text.is_empty() {
        return;
    }
    let on_the_way = [".", &url_part(name)].concat();
    let ending = if record.way_address.is_empty() { ending } else { &on_the_way };
    record.fields.extend(Passage::cut(&[name], ending, text));
}

/// What a language calls the start of a way, and each of its steps.
fn spelled_way(view: View<'_>, way: &[Step<'_>]) -> Option<Vec<String>> {
    let start = Origin::item(way.first()?.item);
    let origins = std::iter::once(start).chain(way.iter().map(|step| step.origin()));
    origins.map(|origin| view.name_of(origin)).collect()
}

fn summary_chars(members: usize) -> usize {
    (MEMBER_SUMMARY_CHARS / members.max(1)).min(SUMMARY_CHARS)
}
