//! Dokka's `package-list`, through which other Dokka sites link into this one.

use super::language::file_name;
use super::node::Node;
use super::scope::Scope;
use crate::sdk::{Addresser, Kind, Provenance};

/// Beyond this many symbols the lines of members would outweigh the pages, so only classes get
/// lines. Dokka then looks for a member at its usual address.
const MAX_SYMBOLS_WITH_MEMBERS: usize = 2_000;

/// Beyond this many, a class at its usual address gets no line either. The file would otherwise
/// near the 100 MB that GitHub allows.
const MAX_SYMBOLS_WITH_USUAL_CLASSES: usize = 100_000;

const ENTRY_MARKER: &str = r#"{"org.jetbrains.dokka.links.EnumEntryDRIExtra":{"key":"org.jetbrains.dokka.links.EnumEntryDRIExtra"}}"#;

pub fn write(scope: Scope<'_>, address: &Addresser<'_>) -> String {
    let api = &scope.plan.api;
    let count: usize = api.namespaces.iter().map(|namespace| namespace.symbols.len()).sum();
    write_for(count, scope, address)
}

/// The list with as much detail as suits an SDK of `count` symbols.
pub(super) fn write_for(count: usize, scope: Scope<'_>, address: &Addresser<'_>) -> String {
    let api = &scope.plan.api;
    let mut lines = Vec::new();
    for (index, namespace) in (0..).zip(&api.namespaces) {
        lines.extend(line([&namespace.name, "", "", ""], "", address(index, None)));
    }
    for id in api.symbol_ids(scope.package.id) {
        let package = &api.namespaces[id.namespace as usize].name;
        let symbol = api.symbol(id);
        let address = |path: &[&str]| address(id.namespace, Some((id.index, path)));
        if symbol.is_type() {
            let is_needed = |actual: &String| {
                count <= MAX_SYMBOLS_WITH_USUAL_CLASSES
                    || *actual != usual_address(package, &symbol.name)
            };
            lines.extend(line([package, &symbol.name, "", ""], "", address(&[]).filter(is_needed)));
            if count <= MAX_SYMBOLS_WITH_MEMBERS {
                members(&mut lines, package, &symbol.name, &[], &scope.declare(id), &address);
            }
        } else if count <= MAX_SYMBOLS_WITH_MEMBERS {
            for overload in scope.declare(id).members {
                let parameters = format!("#{}", overload.key);
                lines.extend(line([package, "", &symbol.name, &parameters], "", address(&[])));
            }
        }
    }
    lines.sort_unstable();
    lines.dedup();

    let head = ["$dokka.format:html-v1", "$dokka.linkExtension:html"];
    let packages = (0..).zip(&api.namespaces).filter(|(index, _)| address(*index, None).is_some());
    let packages = packages.map(|(_, namespace)| namespace.name.as_str());
    let all = head.into_iter().chain(lines.iter().map(String::as_str)).chain(packages);
    // The format cannot escape a line break in a name.
    all.filter(|line| !line.contains(['\n', '\r'])).flat_map(|line| [line, "\n"]).collect()
}

/// Where Dokka looks for a class that has no line.
fn usual_address(package: &str, class: &str) -> String {
    format!("{}/{}/index.html", file_name(package), file_name(class))
}

fn members(
    lines: &mut Vec<String>,
    package: &str,
    class: &str,
    path: &[&str],
    owner: &Node<'_>,
    address: &dyn Fn(&[&str]) -> Option<String>,
) {
    for member in owner.members.iter().filter(|m| m.decl.provenance != Provenance::Inherited) {
        let name = &*member.decl.name;
        let path = [path, &[name]].concat();
        if let Kind::Object | Kind::Entry = member.decl.kind {
            let nested = format!("{class}.{name}");
            let extra = if member.decl.kind == Kind::Entry { ENTRY_MARKER } else { "" };
            lines.extend(line([package, &nested, "", ""], extra, address(&path)));
            members(lines, package, &nested, &path, member, address);
        } else {
            // Dokka spelled a vararg as an array until November 2025, and either may link here.
            let vararg = member.vararg_key.as_ref().map(|element| format!("#vararg({element})"));
            for parameters in vararg.into_iter().chain([format!("#{}", member.key)]) {
                lines.extend(line([package, class, name, &parameters], "", address(&path)));
            }
        }
    }
}

fn line(
    [package, class, member, parameters]: [&str; 4],
    extra: &str,
    address: Option<String>,
) -> Option<String> {
    let address = address?;
    Some(format!(
        "$dokka.location:{package}/{class}/{member}/{parameters}/PointingToDeclaration/{extra}\u{1f}{address}"
    ))
}
