//! The classes that a schema asks for, before any loses its name to another.

use super::KEY;
use super::class::{self, Class, Variant};
use super::naming::Naming;
use super::usage::{Usage, Use};
use crate::schema::pulumi::{
    Catalog, Function, Head, NamedType, Resource, Returns, Side, TypeBody,
};
use crate::sdk::codegen::{properties, settings};

/// A class that the SDK has, unless an earlier one has its name.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub class: Class,
    pub hand_written: bool,
}

/// In the generator's order, and then those written by hand.
pub fn all(naming: &Naming<'_>) -> Vec<Candidate> {
    let Naming { catalog, package, usage, .. } = *naming;
    let mut all = Vec::new();
    let mut add = |head: &Head, classes: Vec<Class>, by_hand: bool| {
        if settings::is_available(head, KEY) {
            let hand_written = by_hand || head.overlay.is_some();
            all.extend(classes.into_iter().map(|class| Candidate { class, hand_written }));
        }
    };
    for resource in properties::resources(package) {
        add(&resource.head, of_resource(catalog, resource), false);
    }
    let mut functions: Vec<_> = package.functions.iter().filter(|f| f.receiver.is_none()).collect();
    functions.sort_by_key(|function| &function.head.token);
    for function in functions {
        add(&function.head, of_function(function), false);
    }
    let mut types: Vec<_> = package.types.iter().collect();
    types.sort_by_key(|named| &named.head.token);
    let hand_written = Usage::hand_written(catalog, package);
    for named in types {
        let generated = of_type(named, usage);
        let mut others = of_type(named, &hand_written);
        others.retain(|class| !generated.contains(class));
        add(&named.head, generated, false);
        add(&named.head, others, true);
    }

    let objects = usage.objects(Use::Config);
    let config = (!package.config.is_empty()).then_some(Class::Config).into_iter();
    let config = config.chain(objects.first().map(|_| Class::ConfigTypes));
    let config = config.chain(objects.iter().copied().map(Class::ConfigType));
    all.extend(config.map(|class| Candidate { class, hand_written: false }));
    if naming.settings.is_kubernetes() {
        all.push(Candidate { class: Class::KubernetesResource, hand_written: true });
    }
    all.sort_by_key(|candidate| candidate.hand_written);
    all
}

fn of_resource(catalog: &Catalog, resource: &Resource) -> Vec<Class> {
    let id = resource.head.id;
    let mut classes = vec![Class::Resource(id), Class::ResourceArgs(id)];
    classes.extend(resource.state.as_ref().map(|_| Class::ResourceState(id)));
    for method in class::methods(catalog, resource) {
        let id = method.head.id;
        if !properties::sorted(catalog, id, Side::Input).is_empty() {
            classes.push(Class::MethodArgs(id));
        }
        let is_lifted = class::lifted_property(catalog, method).is_some();
        if properties::returned_object(catalog, method).is_some() && !is_lifted {
            classes.push(Class::MethodResult(id));
        }
    }
    classes
}

fn of_function(function: &Function) -> Vec<Class> {
    let id = function.head.id;
    let mut classes = vec![Class::Function(id)];
    if let (Some(inputs), None) = (&function.inputs, &function.positional) {
        classes.push(Class::FunctionArgs(id));
        if !inputs.properties.is_empty() && !matches!(function.returns, Returns::Nothing) {
            classes.push(Class::InvokeArgs(id));
        }
    }
    if let Returns::Object(_) = function.returns {
        classes.push(Class::FunctionResult(id));
    }
    classes
}

fn of_type(named: &NamedType, usage: &Usage) -> Vec<Class> {
    const VARIANTS: [(Variant, &[Use]); 4] = [
        (Variant::Plain, &[Use::PlainInput]),
        (Variant::Output, &[Use::ResourceOutput, Use::FunctionResult]),
        (Variant::Args, &[Use::ResourceInput, Use::ResourceState, Use::FunctionInput]),
        (Variant::State, &[Use::ResourceState]),
    ];
    let id = named.head.id;
    if let TypeBody::Enum { .. } = named.body {
        return vec![Class::Enum(id)];
    }
    let used = VARIANTS.into_iter().filter(|(_, uses)| usage.has(id, uses));
    used.map(|(variant, _)| Class::Object(id, variant)).collect()
}
