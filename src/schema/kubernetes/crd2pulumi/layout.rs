//! Which package or module of an SDK each API group and version goes into.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value, json};

use super::types::UNSUPPORTED;
use crate::diagnostic::Diagnostic;
use crate::schema::kubernetes::Definition;
use crate::source::pulumi::spec::LanguageSettings;

/// `go_base` is the import path of the folder that the Go SDK is generated into.
pub fn language_settings(
    go_base: &str,
    definitions: &[Arc<Definition>],
    warnings: &mut Vec<Diagnostic>,
) -> LanguageSettings {
    let spelled_out = clashing_groups(definitions, warnings);
    let mut modules = Vec::new();
    for crd in definitions {
        let group = crd.group.as_str();
        let short = if spelled_out.contains(group) { group } else { first_label(group) };
        modules.extend(crd.versions.iter().map(|version| (group, short, version.name.as_str())));
    }
    let mut settings = settings(&format!("{go_base}/kubernetes"), modules);
    settings["go"]["modulePath"] = go_base.into();
    settings
}

/// The settings for modules given as a group, the group's short name and a version.
pub fn settings(import_base: &str, modules: Vec<(&str, &str, &str)>) -> LanguageSettings {
    let mut directories = Map::new();
    let mut aliases = Map::new();
    let mut java = Map::new();
    let mut namespaces = Map::new();
    for (group, short, version) in modules {
        let module = format!("{group}/{version}");
        let [folder, leaf] = [short, version].map(|name| name.replace(is_punctuation, "_"));
        directories.insert(module.clone(), format!("{folder}/{leaf}").into());
        // A hyphen stays, though the SDK then does not compile.
        let namespace = [&short.replace('.', "_"), version].map(capitalised).join(".");
        namespaces.insert(module.clone(), namespace.into());
        aliases.insert(format!("{import_base}/{folder}/{leaf}"), (folder + &leaf).into());
        java.insert(module, [short, version].map(java_segment).join(".").into());
    }
    let nodejs = json!({ "moduleToPackage": directories, "compatibility": "kubernetes20" });
    let python = json!({
        "moduleNameOverrides": directories,
        "compatibility": "kubernetes20",
        "inputTypes": "classes-and-dicts",
    });
    let go = json!({
        "importBasePath": import_base,
        "moduleToPackage": directories,
        "packageImportAliases": aliases,
        "generateResourceContainerTypes": true,
        "generateExtraInputTypes": true,
        "internalModuleName": "utilities",
    });
    let csharp = json!({"namespaces": namespaces, "compatibility": "kubernetes20"});
    let java = json!({ "packages": Value::Object(java) });
    [("go", go), ("java", java), ("nodejs", nodejs), ("python", python), ("csharp", csharp)]
        .into_iter()
        .map(|(language, settings)| (language.to_owned(), settings))
        .collect()
}

/// The groups that would put a second resource of one name into a package.
fn clashing_groups<'a>(
    definitions: &'a [Arc<Definition>],
    warnings: &mut Vec<Diagnostic>,
) -> FxHashSet<&'a str> {
    let mut owners = FxHashMap::default();
    let mut clashing = FxHashSet::default();
    for crd in definitions {
        for version in &crd.versions {
            let key = (java_segment(first_label(&crd.group)), &version.name, &crd.kind);
            let owner = *owners.entry(key).or_insert(&crd.group);
            if *owner != crd.group && clashing.insert(crd.group.as_str()) {
                let message = format!(
                    "crd2pulumi would put `{}` of both `{owner}` and `{}` into one package, so the latter is shown under its full name",
                    crd.kind, crd.group
                );
                let warning = Diagnostic::warning(UNSUPPORTED, message);
                warnings.push(warning.at(crd.root.place("/spec/group")));
            }
        }
    }
    clashing
}

fn first_label(group: &str) -> &str {
    group.split('.').next().unwrap_or_default()
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric()
}

/// A group or version in a .NET namespace. Only those of Kubernetes itself get a second capital.
fn capitalised(name: &str) -> String {
    const KNOWN: &str = "AdmissionRegistration ApiExtensions ApiRegistration FlowControl \
        StorageMigration V1Alpha1 V1Alpha2 V1Alpha3 V1Beta1 V1Beta2 V1Beta3 V2Alpha1 V2Beta1 V2Beta2";
    let (first, rest) = name.split_at(name.len().min(1));
    let known = KNOWN.split(' ').find(|known| known.eq_ignore_ascii_case(name));
    known.map_or_else(|| first.to_ascii_uppercase() + rest, str::to_owned)
}

fn java_segment(name: &str) -> String {
    let name = name.replace(is_punctuation, "");
    if name.starts_with(char::is_alphabetic) { name } else { format!("_{name}") }
}
