//! Gives a package of CRDs the user's own manifests that are of its kinds.

use rustc_hash::FxHashSet;

use super::guides;
use crate::config::ExampleFolder;
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::files::Project;
use crate::schema::kubernetes::manifests;
use crate::schema::{Contents, Package};
use crate::source::kubernetes::samples::{self, Example};

pub fn examples(
    project: &Project,
    ExampleFolder { package, path, place }: &ExampleFolder,
    versions: &[Package],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Example>> {
    let reader = guides::open(project, path, place)?;
    let mut kinds = Vec::new();
    for version in versions {
        if let Contents::Kubernetes(crds) = &version.contents {
            kinds.extend(crds.kinds().map(|(_, kind)| kind));
        }
    }
    let groups: FxHashSet<_> = kinds.iter().map(|kind| kind.crd.group.as_str()).collect();
    let served: FxHashSet<_> =
        kinds.iter().map(|kind| (kind.api_version(), kind.crd.kind.clone())).collect();

    let mut examples = Vec::new();
    for (mut example, place) in samples::read(&reader, warnings)? {
        let Example { api_version, kind, .. } = &example;
        if served.contains(&(api_version.clone(), kind.clone())) {
            if example.text.is_empty() {
                example.text = manifests::as_yaml(&example.value);
            }
            examples.push(example);
        } else if groups.contains(api_version.split('/').next().unwrap_or_default()) {
            let message =
                format!("this example is left out, as no CRD serves `{kind}` in `{api_version}`");
            warnings.push(Diagnostic::warning("unmatched-example", message).at(place));
        }
    }
    if examples.is_empty() {
        let message = format!("{} has no manifest of a kind in `{package}`", slashed(path));
        warnings.push(Diagnostic::warning("unmatched-example", message).at(place.clone()));
    }
    Ok(examples)
}
