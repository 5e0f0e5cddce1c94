//! Where the subject of a change is documented: in its own version, or the nearest that has it.

use super::side::Comparison;
use crate::changes::{Change, Member};
use crate::pages::routes::{
    MAX_LINKED_PROPERTIES, setting_anchor, value_anchor, value_name, with_anchor,
};
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::schema::pulumi::{EnumValue, Item, NamedType, TypeBody};
use crate::schema::{ItemId, Origin, Package, PackageId, Side};

/// Makes the links of one comparison. One that leads nowhere is empty.
pub struct Links<'a> {
    pub scope: &'a Scope<'a>,
    pub comparison: &'a Comparison<'a>,
}

impl Links<'_> {
    pub fn to_item(&self, item: Option<ItemId>) -> String {
        self.href(item.and_then(|item| self.address(item, None)))
    }

    pub fn to_subject(&self, change: &Change<'_>) -> String {
        let field = change.place.as_ref().filter(|place| !place.path.is_empty());
        let field = field.map(|place| (Side::Field, place.path.as_str()));
        self.href(match (change.member, change.new.or(change.old)) {
            (Some(Member::Setting(name)), _) => self.setting_address(name),
            (Some(Member::Value(value)), Some(origin)) => self.value_address(origin.item, value),
            (_, Some(origin)) => self.address(origin.item, field.or(origin.property)),
            (_, None) => None,
        })
    }

    /// The first sentence of an item's description, as HTML.
    pub fn summary(&self, item: ItemId) -> Option<String> {
        let Scope { site, folder, .. } = *self.scope;
        let item = self.documented(item, None)?;
        let html = Scope::new(site, item.package, folder).sentence_html(site.summary(item));
        Some(html).filter(|html| !html.is_empty())
    }

    fn href(&self, address: Option<String>) -> String {
        address.map(|address| self.scope.href(&address)).unwrap_or_default()
    }

    /// The same item in the nearest version with pages that has this member of it.
    fn documented(&self, item: ItemId, member: Option<(Side, &str)>) -> Option<ItemId> {
        let site = self.scope.site;
        if site.version(item.package).is_here() {
            return Some(item);
        }
        let token = self.comparison.package_of(item).item(item).token;
        let mut versions = nearest_first(site, item.package);
        versions.find(|version| version.has(item.kind, token, member))?.find(item.kind, token)
    }

    fn address(&self, item: ItemId, property: Option<(Side, &str)>) -> Option<String> {
        let item = self.documented(item, property)?;
        self.scope.site.address(None, Origin { item, property })
    }

    fn value_address(&self, item: ItemId, value: &EnumValue) -> Option<String> {
        let site = self.scope.site;
        let item = self.documented(item, Some((Side::Field, &value.value.to_string())))?;
        let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) =
            site.catalog.schemas.item(item)
        else {
            return None;
        };
        let whole = site.address(None, Origin::item(item))?;
        if values.len() > MAX_LINKED_PROPERTIES {
            Some(whole)
        } else if site.reference(item.package).page(item).is_some() {
            Some(with_anchor(whole, &value_anchor(&value.value)))
        } else {
            // Inside another item's tree, a value goes by the name that it has in that version.
            let name = value_name(values.iter().find(|other| other.value == value.value)?);
            site.address(None, Origin::property(item, Side::Field, &name))
        }
    }

    fn setting_address(&self, name: &str) -> Option<String> {
        let site = self.scope.site;
        let mut versions = nearest_first(site, self.comparison.new.id);
        let version = versions.find(|version| version.has_setting(name))?;
        let overview = site.reference(version.id).index(&site.reference(version.id).modules[0]);
        let is_linkable = version.sdk_schema()?.config.len() <= MAX_LINKED_PROPERTIES;
        Some(if is_linkable { with_anchor(overview, &setting_anchor(name)) } else { overview })
    }
}

/// A package's versions with pages: from this one up, and then down.
fn nearest_first(site: &Site, package: PackageId) -> impl Iterator<Item = &Package> {
    let versions = site.catalog.versions(&site.catalog[package].name);
    let (lower, rest) = versions.split_at(versions.partition_point(|it| it.id < package));
    rest.iter().chain(lower.iter().rev()).filter(|version| site.version(version.id).is_here())
}
