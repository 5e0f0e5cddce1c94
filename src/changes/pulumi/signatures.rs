//! Reports every SDK declaration that vanishes or changes: under the schema change that explains
//! it, or else as a change of its own.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::losses::{Loss, losses};
use super::rows;
use super::versions::Versions;
use crate::changes::findings::{Cause, Findings, Note, code, letters_and_digits};
use crate::changes::{ChangeKind, Signature};
use crate::schema::pulumi::{ItemId, Origin};
use crate::sdk::{Kind, Language, Row, Sdk};

pub fn compare(
    versions: &Versions<'_>,
    language: &'static Language,
    sdks: [&dyn Sdk; 2],
    findings: &mut Findings<'_>,
) {
    let [mut old, new] = rows::of_differing_symbols(sdks, versions.old.id, versions.new.id);
    old.sort_by(|a, b| (a.namespace, &a.symbol).cmp(&(b.namespace, &b.symbol)));
    let mut by_name: FxHashMap<_, Vec<&Row<'_>>> = FxHashMap::default();
    for row in &new {
        by_name.entry((row.namespace, row.symbol.as_str())).or_default().push(row);
    }

    let mut unexplained: BTreeMap<_, Vec<Loss<'_, '_>>> = BTreeMap::new();
    for overloads in old.chunk_by(|a, b| (a.namespace, &a.symbol) == (b.namespace, &b.symbol)) {
        let now = by_name.get(&(overloads[0].namespace, overloads[0].symbol.as_str()));
        for loss in losses(language, overloads, now.map_or(&[], Vec::as_slice)) {
            match explanation(versions, findings, &loss) {
                Some(index) => findings.changes[index].signatures.push(loss.signature(language)),
                None => {
                    let item = loss.row.origin.map(|origin| versions.principal(origin.item));
                    unexplained.entry(item.ok_or(loss.row.namespace)).or_default().push(loss);
                }
            }
        }
    }

    for (owner, mut losses) in unexplained {
        let items = [owner.ok(), owner.ok().and_then(|item| versions.counterpart(item))];
        let names = [0, 1].map(|side| main_name(sdks[side], items[side]?));
        let removed = names[1].is_none() && losses.iter().all(|loss| !loss.name_remains);
        let renamed = match names {
            [Some(before), Some(after)] if before != after => Some([before, after]),
            _ => None,
        };
        if let Some([(_, before), (namespace, after)]) = &renamed {
            // Whatever now has the old name is another item's.
            for loss in losses.iter_mut().filter(|loss| !loss.compatible) {
                let symbol = loss.row.symbol.replace(before.as_str(), after);
                let namesakes = by_name
                    .get(&(*namespace, symbol.as_str()))
                    .filter(|namesakes| namesakes.len() == 1);
                loss.successor = namesakes.map(|namesakes| namesakes[0]).or(loss.successor);
            }
        }
        let subject = match owner {
            Ok(item) => versions.subject(items[1].unwrap_or(item)),
            Err(".") => versions.new.name.clone(),
            Err(namespace) => namespace.to_owned(),
        };
        let kind = if removed { ChangeKind::Removed } else { ChangeKind::Changed };
        let breaking = losses.iter().any(|loss| !loss.compatible);
        let note = Note::new(kind, breaking, detail(renamed, &losses));
        let change = findings.add(subject, items.map(|item| item.map(Origin::item)), note);
        change.language = Some(language);
        change.signatures = losses.iter().map(|loss| loss.signature(language)).collect();
    }
}

impl Loss<'_, '_> {
    fn signature(&self, language: &'static Language) -> Signature {
        Signature {
            language,
            namespace: self.row.namespace.to_owned(),
            symbol: self.row.symbol.clone(),
            kind: language.words.listed(self.row.kind),
            old: self.row.signature.clone(),
            new: self.successor.map(|row| row.signature.clone()),
        }
    }
}

fn explanation(
    versions: &Versions<'_>,
    findings: &Findings<'_>,
    loss: &Loss<'_, '_>,
) -> Option<usize> {
    let Origin { item, property } = loss.row.origin?;
    let item = versions.principal(item);
    let find = |cause| findings.causes.get(&(item, cause)).copied();
    let direct = match property {
        Some((_, name)) => find(Cause::PropertyRemoved(name))
            .or_else(|| find(Cause::PropertyReshaped(name)).filter(|_| loss.name_remains)),
        None if matches!(loss.row.kind, Kind::Entry | Kind::Const) => {
            let of_type = letters_and_digits(versions.catalog.item(item).head().token.name());
            let symbol = letters_and_digits(&loss.row.symbol);
            find(Cause::ValueRemoved(symbol.strip_prefix(&of_type).unwrap_or(&symbol).to_owned()))
        }
        None => find(Cause::Reshaped { breaking: !loss.compatible }).filter(|_| loss.name_remains),
    };
    direct.or_else(|| find(Cause::Replaced))
}

/// The namespace and name under which an SDK declares an item.
fn main_name(sdk: &dyn Sdk, item: ItemId) -> Option<(&str, String)> {
    let target = sdk.locate(Origin::item(item))?;
    let api = sdk.api(item.package);
    let namespace = &api.namespaces[target.symbol.namespace as usize].name;
    Some((namespace, api.symbol(target.symbol).name.to_owned()))
}

fn detail(renamed: Option<[(&str, String); 2]>, losses: &[Loss<'_, '_>]) -> String {
    match renamed {
        Some([(_, before), (_, after)]) if before != after => {
            format!("{} is now {}", code(before), code(after))
        }
        Some([(before, _), (after, _)]) => {
            format!("moved from {} to {}", code(before), code(after))
        }
        None => {
            let first = losses.iter().find(|loss| !loss.compatible).unwrap_or(&losses[0]);
            let fate = match first {
                Loss { compatible: true, row: Row { parameters: None, .. }, .. } => {
                    "has another type, which programs survive"
                }
                Loss { compatible: true, .. } => "has other parameters, or another order of them",
                Loss { name_remains: true, .. } => "has another signature",
                _ => "is no longer declared",
            };
            format!("{} {fate}", code(&first.row.symbol))
        }
    }
}
