//! Finds what a `{{% ref … %}}` in a description points at.

use crate::schema::pulumi::{Section, parse_reference};
use crate::schema::{Catalog, ItemKind, Origin, PackageId, Side};

/// The item or property that `target` names, in a description of `package`.
pub fn mention_target<'a>(
    catalog: &'a Catalog,
    package: PackageId,
    target: &str,
) -> Option<Origin<'a>> {
    let lists = [
        ("/inputs/properties/", Side::Input),
        ("/outputs/properties/", Side::Output),
        ("/inputProperties/", Side::Input),
        ("/properties/", Side::Output),
    ];
    let split = lists.iter().find_map(|(marker, side)| {
        target.rsplit_once(marker).map(|(item, name)| (item, Some((*side, name))))
    });
    let (item, property) = split.unwrap_or((target, None));
    let reference = parse_reference(item)?;
    let package = match reference.package {
        Some((name, _)) if name != catalog[package].name => {
            let any_version = || catalog.packages.iter().rfind(|other| other.name == name);
            &catalog[catalog.newest(name).or_else(any_version)?.id]
        }
        _ => &catalog[package],
    };
    let item = match reference.section {
        Section::Provider => package.items().find(|item| item.words.noun == "provider")?.id,
        section => package.find(section.kind(), &reference.token)?,
    };
    let Some((side, name)) = property else { return Some(Origin::item(item)) };
    let side = if item.kind == ItemKind::Type { Side::Field } else { side };
    let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
    let in_sdks = package.sdk_item(item)?;
    let property = catalog.schemas.item(in_sdks).property(side, &name)?;
    Some(Origin::property(in_sdks, side, &property.name))
}
