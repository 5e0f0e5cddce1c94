//! How to get a package's SDK in each language, by the names that Pulumi's generators give it.

use std::collections::BTreeMap;

use crate::pages::Site;
use crate::schema::Package;
use crate::sdk::Language;
use crate::sdk::shell::word;

const LABELS: [(&str, &str); 5] = [
    ("nodejs", "Node.js"),
    ("python", "Python"),
    ("csharp", ".NET"),
    ("java", "Java"),
    ("yaml", "YAML"),
];

/// A label and a command for each language. The configuration's lines replace the derived ones.
pub fn install_lines(site: &Site, package: &Package) -> Vec<(String, String)> {
    let mut lines = derived(package);
    let is_published = !package.facts.from_crds && package.facts.parameterization.is_none();
    for view in site.views(package.id).filter(|_| is_published) {
        lines.extend(
            (view.language.install)(package).map(|line| (view.language.id.to_owned(), line)),
        );
    }
    lines.extend(
        site.package_options(package.id).into_iter().flat_map(|options| options.install.clone()),
    );
    let label = |id: &str| {
        let known = LABELS.iter().find(|(known, _)| *known == id).map(|(_, label)| *label);
        Language::named(id).map(|language| language.title).or(known).unwrap_or(id).to_owned()
    };
    lines
        .into_iter()
        .filter(|(_, line)| !line.is_empty())
        .map(|(id, line)| (label(&id), line))
        .collect()
}

fn derived(package: &Package) -> BTreeMap<String, String> {
    let (facts, name) = (&package.facts, &package.name);
    if facts.from_crds {
        return BTreeMap::from([(
            "Any language".into(),
            "crd2pulumi --<language> <CRD files>".into(),
        )]);
    }
    if let Some(found) =
        facts.parameterization.as_ref().or(facts.extension_parameterization.as_ref())
    {
        let line = format!("pulumi package add {} <parameters>", word(&found.base_provider.name));
        return BTreeMap::from([("Any language".into(), line)]);
    }
    let setting = |language, key| {
        package
            .setting(language, key)
            .and_then(|value| value.as_str())
            .filter(|text| !text.is_empty())
    };
    let owner = facts.namespace.as_deref().filter(|owner| !owner.is_empty()).unwrap_or("pulumi");
    let version = package.version.as_ref().map_or("<version>".into(), ToString::to_string);

    let npm =
        setting("nodejs", "packageName").map_or_else(|| format!("@{owner}/{name}"), str::to_owned);
    let pip = setting("python", "packageName")
        .map_or_else(|| format!("{owner}_{name}").replace('-', "_"), str::to_owned);
    let assembly =
        package.setting("csharp", "namespaces").and_then(|names| names.get(name)?.as_str());
    let nuget = format!(
        "{}.{}",
        setting("csharp", "rootNamespace").map_or_else(|| capitalised(owner), str::to_owned),
        assembly.map_or_else(|| capitalised(name), str::to_owned)
    );
    let group =
        setting("java", "basePackage").map_or_else(|| format!("com.{owner}"), str::to_owned);
    let coordinates =
        serde_json::Value::from(format!("{}:{name}:{version}", group.trim_end_matches('.')));
    let lines = [
        ("nodejs", format!("npm install {}", word(&npm))),
        ("python", format!("pip install {}", word(&pip))),
        ("csharp", format!("dotnet add package {}", word(&nuget))),
        ("java", format!("implementation({})", coordinates.to_string().replace('$', "\\$"))),
    ];
    // A package that has no settings for a language is unlikely to publish an SDK in it.
    let published =
        lines.into_iter().filter(|(language, _)| facts.language.contains_key(*language));
    published
        .chain([("yaml", format!("pulumi package add {}", word(name)))])
        .map(|(id, line)| (id.to_owned(), line))
        .collect()
}

fn capitalised(name: &str) -> String {
    let word = |word: &str| {
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    name.split('-').map(word).collect()
}
