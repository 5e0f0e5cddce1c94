//! The fields that every Kubernetes object has, and a sketch of the package that types them.

use serde_json::Value;

use super::layout;
use super::types::{of_kind, reference};
use crate::diagnostic::SourceFile;
use crate::source::pulumi::spec::{Hints, Maker, Ordered, PackageSpec, TypeSpec};
use crate::source::{Document, Model};

const PACKAGE: &str = "kubernetes";
/// The release that crd2pulumi's SDKs depend on.
const VERSION: &str = "4.23.0";
const GO_IMPORT_BASE: &str = "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes";

const OBJECT_META: &str = "kubernetes:meta/v1:ObjectMeta";
const OBJECT_META_PATCH: &str = "kubernetes:meta/v1:ObjectMetaPatch";
const LIST_META: &str = "kubernetes:meta/v1:ListMeta";
const LIST_META_PATCH: &str = "kubernetes:meta/v1:ListMetaPatch";
const TOKENS: [&str; 4] = [LIST_META, LIST_META_PATCH, OBJECT_META, OBJECT_META_PATCH];

/// An object's `apiVersion` and `kind`.
type Identity<'a> = (&'a str, &'a str);

pub fn is_metadata(reference: &str) -> bool {
    reference.ends_with(OBJECT_META) || reference.ends_with(LIST_META)
}

/// Adds `apiVersion`, `kind` and `metadata`. An embedded object has no fixed identity.
pub fn add_object_fields(object: &mut TypeSpec, identity: Option<Identity<'_>>) {
    let about = "The object's name, namespace, labels, annotations and other standard metadata.";
    add_fields(object, identity, OBJECT_META, about);
}

pub fn add_list_fields(object: &mut TypeSpec, identity: Identity<'_>) {
    add_fields(object, Some(identity), LIST_META, "The list's standard metadata.");
}

fn add_fields(object: &mut TypeSpec, identity: Option<Identity<'_>>, meta: &str, about: &str) {
    let field = |ty: TypeSpec, description: &str, is_mandatory| TypeSpec {
        description: Some(description.into()),
        hints: Some(Hints { is_mandatory, ..Hints::default() }),
        ..ty
    };
    let name = |description, constant: Option<&str>| TypeSpec {
        constant: constant.map(|text| Value::from(text).into()),
        ..field(of_kind("string"), description, constant.is_none())
    };
    let (api_version, kind) = identity.unzip();
    let external = format!("/{PACKAGE}/v{VERSION}/schema.json#/types/{meta}");
    let metadata = TypeSpec { reference: Some(external), ..TypeSpec::default() };
    let fields = object.properties.get_or_insert_default();
    fields.insert("apiVersion".into(), name("The object's API group and version.", api_version));
    fields.insert("kind".into(), name("The object's kind.", kind));
    fields.insert("metadata".into(), field(metadata, about, false));
    fields.sort_keys();
}

/// An import that gives those types their names, if CRDs need it and no real schema does so.
pub fn kubernetes_stand_in(documents: &[Document]) -> Option<Document> {
    let has_types = |document: &Document| {
        let Model::Pulumi(spec) = &document.model else { return false };
        let usual = [LIST_META, OBJECT_META, OBJECT_META_PATCH];
        document.name == PACKAGE && usual.iter().all(|token| spec.types.contains_key(*token))
    };
    let has_crds = |document: &Document| matches!(document.model, Model::Kubernetes(_));
    if !documents.iter().any(has_crds) || documents.iter().any(has_types) {
        return None;
    }
    let object = |fields: Ordered<TypeSpec>| TypeSpec {
        properties: Some(fields.into()),
        ..of_kind("object")
    };
    let mut types: Ordered<_> =
        TOKENS.map(|token| (token.to_owned(), object(Ordered::default()))).into_iter().collect();
    // Go declares a type's pointer forms only if its own package has an optional use for it.
    let uses = TOKENS.map(|token| (token.replace([':', '/'], ""), reference(token)));
    types.insert("kubernetes:meta/v1:Uses".into(), object(uses.into_iter().collect()));
    let spec = PackageSpec {
        language: layout::settings(GO_IMPORT_BASE, vec![("meta", "meta", "v1")]),
        types,
        maker: Maker::StandIn,
        ..PackageSpec::default()
    };
    let file = SourceFile::new("<built in>", "");
    let document = Document::new(PACKAGE.into(), Model::Pulumi(spec.into()), &file, 0);
    Some(Document { version: Some(VERSION.into()), imported: true, ..document })
}
