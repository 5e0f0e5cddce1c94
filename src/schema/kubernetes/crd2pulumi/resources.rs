//! The resources of each served version, with their `List` and `Patch` companions.

use rustc_hash::FxHashSet;

use super::stand_in;
use super::types::{Converter, Types, is_list, list_of, of_kind, reference};
use crate::diagnostic::Diagnostic;
use crate::schema::kubernetes::{CrdSet, Definition, Version};
use crate::source::pulumi::spec::{Ordered, PackageSpec, Required, ResourceSpec, TypeSpec};

/// The first sentence is the summary that every generated SDK gives such a resource.
const PATCH_INTRODUCTION: &str = "Patch resources are used to modify existing Kubernetes resources \
    by using Server-Side Apply updates. Give the object's name, and only the fields to change.";

pub fn add_all(set: &CrdSet, spec: &mut PackageSpec, warnings: &mut Vec<Diagnostic>) {
    let versions = || set.crds.iter().flat_map(|crd| crd.versions.iter().map(move |v| (crd, v)));
    let reserved: FxHashSet<_> = versions()
        .flat_map(|(crd, version)| [&crd.kind, &crd.list_kind].map(|kind| crd.token(version, kind)))
        .collect();
    let mut types = Types::new();
    for (crd, version) in versions() {
        let mut converter =
            Converter { root: &crd.root, types: &mut types, reserved: &reserved, warnings };
        let object = main_object(crd, version, &mut converter);
        types.insert(crd.token(version, &crd.kind), object);
        types
            .entry(crd.token(version, &crd.list_kind))
            .or_insert_with(|| list_object(crd, version));
    }
    spec.types = with_patches(types);

    for kind in set.kinds() {
        let crd = &kind.crd;
        let version = kind.version();
        let main = crd.token(version, &crd.kind);
        let mut add = |token: String, adjust: &dyn Fn(&mut ResourceSpec)| {
            if let Some(object) = spec.types.get(&token) {
                let mut resource = resource(object);
                resource.deprecation_message = version.deprecation.clone();
                adjust(&mut resource);
                spec.resources.insert(token, resource);
            }
        };
        let list = crd.token(version, &crd.list_kind);
        let patches = [&main, &list].map(|token| format!("{token}Patch"));
        add(main, &|resource| {
            resource.place = Some(kind.place().into());
            // A custom resource's `spec` is rarely required, yet always meant.
            if let Some(spec) = resource.input_properties.get_mut("spec") {
                spec.hints.get_or_insert_default().is_usual = true;
            }
        });
        add(list, &|_| {});
        // A list is told by its name, so one that does not end in `List` has a patch too.
        for patch in patches.into_iter().filter(|patch| !reserved.contains(patch)) {
            add(patch, &|resource| {
                let description = resource.description.take().unwrap_or_default();
                resource.description =
                    Some(format!("{PATCH_INTRODUCTION}\n\n{description}").into());
                resource.required.clear();
            });
        }
    }
    spec.resources.sort_keys();
}

fn api_version(crd: &Definition, version: &Version) -> String {
    format!("{}/{}", crd.group, version.name)
}

fn main_object(crd: &Definition, version: &Version, converter: &mut Converter<'_>) -> TypeSpec {
    let at = &version.pointer;
    let mut schema = version.schema.as_deref().cloned().unwrap_or_default();
    if version.schema.is_none() {
        converter.unsupported("a version without a schema", at);
    } else if schema.preserves_unknown_fields {
        converter.unsupported(
            "a resource that keeps unknown fields",
            &format!("{at}/x-kubernetes-preserve-unknown-fields"),
        );
    }
    // The API server puts its own definitions in the place of these.
    schema.fields.retain(|field| !matches!(&*field.name, "apiVersion" | "kind" | "metadata"));
    let mut object = converter.object(&schema, Some(&crd.token(version, &crd.kind)), at);
    stand_in::add_object_fields(&mut object, Some((&api_version(crd, version), &crd.kind)));
    if crd.kind == "Secret" {
        let fields = object.properties.iter_mut().flat_map(|fields| fields.iter_mut());
        fields.for_each(|(name, field)| field.secret = name == "data" || name == "stringData");
    }
    TypeSpec { place: Some(crd.root.place(at).into()), ..object }
}

fn list_object(crd: &Definition, version: &Version) -> TypeSpec {
    let items = TypeSpec {
        description: Some(format!("The {} in the list.", crd.plural).into()),
        ..list_of(reference(&crd.token(version, &crd.kind)))
    };
    let mut object = TypeSpec {
        description: Some(format!("{} is a list of {}", crd.list_kind, crd.kind).into()),
        properties: Some(Ordered::from_iter([("items".to_owned(), items)]).into()),
        required: Required::of(&["items"]),
        place: Some(crd.root.place("/spec/names/listKind").into()),
        ..of_kind("object")
    };
    stand_in::add_list_fields(&mut object, (&api_version(crd, version), &crd.list_kind));
    object
}

/// Adds a `Patch` variant of every type but lists. A type that has such a name already keeps it.
fn with_patches(types: Types) -> Ordered<TypeSpec> {
    let patchable: FxHashSet<_> = types
        .iter()
        .filter(|(token, object)| !is_list(token, object))
        .map(|(token, _)| token.clone())
        .collect();

    let mut all = Ordered::default();
    for (token, mut object) in types {
        if patchable.contains(&token) {
            let mut patch = TypeSpec { required: Required::default(), ..object.clone() };
            for field in fields_mut(&mut patch) {
                refer_to_patch(field, &patchable);
                field.hints.iter_mut().for_each(|hints| hints.is_mandatory = false);
            }
            all.insert(format!("{token}Patch"), patch);
        }
        // The generator goes by the name alone, so this holds for a field called `patch` too.
        if token.ends_with("Patch") {
            fields_mut(&mut object).for_each(|field| refer_to_patch(field, &patchable));
        }
        all.insert(token, object);
    }
    all.sort_keys();
    all
}

fn fields_mut(object: &mut TypeSpec) -> impl Iterator<Item = &mut TypeSpec> {
    object.properties.iter_mut().flat_map(|fields| fields.values_mut())
}

/// Only a field's own type changes, or that of its items.
fn refer_to_patch(field: &mut TypeSpec, patchable: &FxHashSet<String>) {
    let target = match &mut field.items {
        Some(items) => &mut items.reference,
        None => &mut field.reference,
    };
    if let Some(reference) = target
        && (reference.strip_prefix("#/types/").is_some_and(|token| patchable.contains(token))
            || stand_in::is_metadata(reference))
    {
        reference.push_str("Patch");
    }
}

/// Every field but `status` is an input, and every input is always there as an output.
fn resource(object: &TypeSpec) -> ResourceSpec {
    let properties = object.properties.as_deref().cloned().unwrap_or_default();
    let mut input_properties = properties.clone();
    input_properties.shift_remove("status");
    ResourceSpec {
        description: object.description.clone(),
        required_inputs: object.required.names.clone(),
        required: input_properties.keys().cloned().collect(),
        input_properties,
        properties,
        ..ResourceSpec::default()
    }
}
