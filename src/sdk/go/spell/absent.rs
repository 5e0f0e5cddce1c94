//! The best name for a type whose schema is not at hand, going by the customs of Pulumi's providers.

use super::Scope;
use crate::schema::pulumi::{Section, Unresolved};
use crate::sdk::go::analysis::type_name;
use crate::sdk::go::identifiers;
use crate::sdk::go::settings::DOCS;
use crate::sdk::{Code, Style};

pub fn write<'a>(
    scope: &Scope<'a>,
    code: &mut Code<'a>,
    reference: &Unresolved,
    suffix: impl FnOnce(&mut String),
) {
    let token = &reference.token;
    let is_provider =
        reference.section == Section::Provider || token.as_str().starts_with("pulumi:providers:");
    let mut name = if is_provider { "Provider".into() } else { type_name(token.name()) };
    let Some((package, version)) = &reference.package else {
        let analysis = scope.analysis;
        let referrer = &scope.catalog[scope.package];
        let module = analysis.module_of(referrer, token);
        if let Some(module) = module {
            name = analysis.names.of_type_token(module, token.as_str());
        }
        if module.is_none() || module != scope.module {
            let directory =
                analysis.settings.directory(token.module(referrer.module_format.as_ref()));
            code.plain(&analysis.qualifier_of_objects(referrer, &directory)).plain(".");
        }
        suffix(&mut name);
        code.plain(&name);
        return;
    };

    let directory = if is_provider { String::new() } else { directory(reference) };
    let root = identifiers::package(package);
    let tail = format!("/{root}/{directory}");
    let tail = tail.trim_end_matches('/');
    let aliases = scope.analysis.settings.aliases.iter();
    let (path, qualifier) = match aliases.filter(|(path, _)| path.ends_with(tail)).min() {
        Some((path, alias)) => (path.clone(), alias.clone()),
        None => {
            let major = version.split('.').next().and_then(|major| major.parse::<u64>().ok());
            let major = major.filter(|major| *major > 1).map(|major| format!("/v{major}"));
            let major = major.unwrap_or_default();
            let path = format!("github.com/pulumi/pulumi-{package}/sdk{major}/go{tail}");
            (path, if directory.is_empty() { root } else { directory.replace(['/', '-'], "") })
        }
    };
    suffix(&mut name);
    let docs = format!("{DOCS}{path}#{name}");
    code.plain(&qualifier).plain(".").marked(&[&name], Style::Guess(Some(docs.into())));
}

/// `s3/bucket` is `s3` for the member `Bucket`, and `storage.k8s.io/v1` is `storage/v1`.
fn directory(reference: &Unresolved) -> String {
    let Some([_, middle, member]) = reference.token.parts() else { return String::new() };
    let module = match middle.rsplit_once('/') {
        Some((module, last)) if last.eq_ignore_ascii_case(member) => module,
        _ => middle,
    };
    let segments = module.split('/').filter_map(|segment| segment.split('.').next());
    let directory = segments.collect::<Vec<_>>().join("/").to_lowercase();
    if directory == "index" { String::new() } else { directory }
}
