//! What a Pulumi schema can describe.

use super::{Subject, Topic, Visit, inside};
use crate::diagnostic::{Place, Position};
use crate::schema::pulumi::{
    Catalog, Item, NamedType, Origin, Package, Property, RECEIVER, Shape, TypeBody,
};

pub fn visit<'a>(catalog: &Catalog, package: &'a Package, visit: &mut Visit<'_, 'a>) {
    let top = Place::new(&package.file, Position::Pointer(String::new()));
    let description = package.facts.description.as_deref().unwrap_or_default();
    let mut subjects =
        vec![Subject::new("the package".into(), Topic::Other, top.clone(), description)];
    for setting in &package.config {
        let place = inside(&top, ["config", "variables", &setting.name]);
        subjects.push(of_property(format!("config.{}", setting.name), place, setting));
    }
    visit(subjects);
    for item in package.items().skip(usize::from(!package.declares_provider)) {
        visit(of_item(catalog, item));
    }
}

fn of_item<'a>(catalog: &Catalog, item: Item<'a>) -> Vec<Subject<'a>> {
    let head = item.head();
    let topic = match item {
        Item::Resource(_) => Topic::Resource,
        Item::Function(_) => Topic::Function,
        Item::Type(_) => Topic::Type,
    };
    let place = catalog.place(Origin::item(head.id));
    let whole = Subject::new(head.token.to_string(), topic, place.clone(), &head.description);
    let mut subjects = vec![Subject { deprecation: head.deprecation.as_deref(), ..whole }];
    for (side, property) in item.all_properties().filter(|(_, property)| property.name != RECEIVER)
    {
        let place = catalog.place(Origin::property(head.id, side, &property.name));
        add_property(head.token.as_str(), place, property, &mut subjects);
    }
    if let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) = item {
        for (index, value) in values.iter().enumerate() {
            let place = inside(&place, ["enum", &index.to_string()]);
            let description = value.description.as_deref().unwrap_or_default();
            let subject = Subject::new(head.token.to_string(), Topic::Other, place, description);
            subjects.push(Subject { deprecation: value.deprecation_message.as_deref(), ..subject });
        }
    }
    subjects
}

/// Adds a property, and those of any inline object in its type.
fn add_property<'a>(
    owner: &str,
    place: Place,
    property: &'a Property,
    subjects: &mut Vec<Subject<'a>>,
) {
    let name = format!("{owner}.{}", property.name);
    subjects.push(of_property(name.clone(), place.clone(), property));
    property.ty.walk(&mut |ty| {
        if let Shape::Inline(object) = &ty.shape {
            for inner in &object.properties {
                add_property(&name, inside(&place, ["properties", &inner.name]), inner, subjects);
            }
        }
    });
}

fn of_property(name: String, place: Place, property: &Property) -> Subject<'_> {
    let subject = Subject::new(name, Topic::Property, place, &property.description);
    Subject { deprecation: property.deprecation.as_deref(), ..subject }
}
