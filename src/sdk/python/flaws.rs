//! Where the Python generator stops, loses a declaration, or writes an SDK that cannot be imported.

use rustc_hash::FxHashSet;

use super::exports::Export;
use super::plan::{Definition, ItemPart};
use super::{methods, names, resources};
use crate::schema::pulumi::{
    Catalog, ItemId, Origin, Package, Primitive, Property, Resource, Returns, Side, TypeBody,
};
use crate::sdk::codegen::flaws::{Flaw, Flaws};
use crate::sdk::codegen::{literals, properties};

const STOPS: &str = "the Python generator would stop";
const BREAKS: &str = "the Python SDK would not compile";
const LOSES: &str = "the Python SDK would lack a declaration";
const RENAME: &str = "rename one of them";
const NAME_IT: &str = "give the value a `name`";

pub const SHARED_FILE: &Flaw = &Flaw::new(STOPS, "has the file name of another item", RENAME);
pub const NO_NAME_FOR_ARGS: &Flaw =
    &Flaw::new(STOPS, "finds both `…Args` and `…InitArgs` taken by types", RENAME);
const BOOLEAN_ENUM: &Flaw = &Flaw::new(STOPS, "is an enum of booleans", "make it a plain boolean");
const UNNAMEABLE_VALUE: &Flaw = &Flaw::new(STOPS, "has a value that is a single sign", NAME_IT);
const EMPTY_VALUE: &Flaw = &Flaw::new(BREAKS, "has an empty value", NAME_IT);
const REPEATED_VALUE: &Flaw = &Flaw::new(BREAKS, "has two values of one name", NAME_IT);
const NO_IDENTIFIER: &Flaw =
    &Flaw::new(BREAKS, "makes a class name that is no identifier", "rename it");
const REPEATED_PARAMETER: &Flaw = &Flaw::new(BREAKS, "has the name of another parameter", RENAME);
const EMPTY_RESULT: &Flaw =
    &Flaw::new(BREAKS, "is a method that returns an empty object", "leave its `outputs` out");
const OPEN_STRING: &Flaw =
    &Flaw::new(BREAKS, "has a constant or default with a `'` or a line break", "change the value");
pub const HIDDEN_NAME: &Flaw = &Flaw::new(LOSES, "loses its name to another declaration", RENAME);
const IN_CONFIG: &Flaw =
    &Flaw::new(LOSES, "is in the module `config`, which exports only settings", "move it");
const NO_FORM: &Flaw =
    &Flaw::new(LOSES, "has neither a direct form nor a result", "leave `\"plain\": false` out");

/// Notes the flaws within each declaration that is generated.
pub fn inspect(catalog: &Catalog, package: &Package, exports: &[Export], flaws: &mut Flaws) {
    let mut inspection = Inspection { catalog, flaws, seen: FxHashSet::default() };
    for Export { name, definition, .. } in exports {
        if catalog.item(definition.item).head().overlay.is_none() {
            inspection.export(name, *definition);
        }
    }
    for function in package.functions.iter().filter(|function| function.head.overlay.is_none()) {
        let is_lost = function.receiver.is_none()
            && !function.has_direct_form
            && matches!(function.returns, Returns::Nothing);
        inspection.note_if(is_lost, NO_FORM, Origin::item(function.head.id));
    }
}

struct Inspection<'i> {
    catalog: &'i Catalog,
    flaws: &'i mut Flaws,
    /// The lists of properties that have been inspected, since several declarations share each.
    seen: FxHashSet<(ItemId, Side)>,
}

impl Inspection<'_> {
    fn note_if(&mut self, condition: bool, flaw: &'static Flaw, origin: Origin<'_>) {
        if condition {
            self.flaws.note(flaw, Some(origin));
        }
    }

    fn export(&mut self, name: &str, Definition { item, part, is_exported }: Definition) {
        if matches!(
            part,
            ItemPart::Resource | ItemPart::Result | ItemPart::Class(_) | ItemPart::Enum
        ) {
            self.note_if(!names::is_identifier(name), NO_IDENTIFIER, Origin::item(item));
        }
        if matches!(part, ItemPart::Resource | ItemPart::Function) {
            self.note_if(!is_exported, IN_CONFIG, Origin::item(item));
        }
        match part {
            ItemPart::Resource => self.resource(self.catalog.resource(item)),
            ItemPart::Function | ItemPart::OutputFunction => {
                self.parameters(item, Side::Input, &["opts"])
            }
            ItemPart::Result => self.result(item),
            ItemPart::Class(_) => self.parameters(item, Side::Field, &[]),
            ItemPart::Enum => self.enumeration(item, name),
            _ => {}
        }
    }

    fn resource(&mut self, resource: &Resource) {
        let item = resource.head.id;
        self.parameters(item, Side::Input, &[]);
        if resources::is_custom(resource) {
            self.parameters(item, Side::State, &["id"]);
        }
        let mut members = FxHashSet::default();
        for output in properties::sorted(self.catalog, item, Side::Output) {
            let origin = Origin::property(item, Side::Output, &output.name);
            self.note_if(!members.insert(names::snake(&output.name)), HIDDEN_NAME, origin);
        }
        for method in &resource.methods {
            let origin = Origin::item(method.function);
            self.note_if(!members.insert(names::snake(&method.name)), HIDDEN_NAME, origin);
            self.parameters(method.function, Side::Input, &[]);
            if methods::has_result_class(self.catalog, self.catalog.function(method.function)) {
                let class = names::method_result(&method.name);
                self.note_if(!names::is_identifier(&class), NO_IDENTIFIER, origin);
                self.result(method.function);
            }
        }
    }

    fn result(&mut self, item: ItemId) {
        let function = self.catalog.function(item);
        if let Some((owner, side)) = properties::returned_object(self.catalog, function) {
            self.parameters(owner, side, &[]);
            let is_empty = self.catalog.item(owner).properties(side).is_empty();
            self.note_if(is_empty && function.receiver.is_some(), EMPTY_RESULT, Origin::item(item));
        }
    }

    /// Properties that become parameters, beside the `fixed` ones.
    fn parameters(&mut self, item: ItemId, side: Side, fixed: &[&str]) {
        if !self.seen.insert((item, side)) {
            return;
        }
        let mut taken: FxHashSet<_> = fixed.iter().map(|name| name.to_string()).collect();
        for property in self.catalog.item(item).properties(side) {
            let origin = Origin::property(item, side, &property.name);
            self.note_if(!taken.insert(names::snake(&property.name)), REPEATED_PARAMETER, origin);
            self.note_if(side != Side::Output && has_open_string(property), OPEN_STRING, origin);
        }
    }

    fn enumeration(&mut self, item: ItemId, name: &str) {
        let TypeBody::Enum { underlying, values } = &self.catalog.named_type(item).body else {
            return;
        };
        let origin = Origin::item(item);
        let mut taken = FxHashSet::default();
        self.note_if(*underlying == Primitive::Boolean, BOOLEAN_ENUM, origin);
        for label in values.iter().map(|value| literals::label(value, *underlying)) {
            self.note_if(names::is_unnameable(&label), UNNAMEABLE_VALUE, origin);
            self.note_if(label.is_empty(), EMPTY_VALUE, origin);
            self.note_if(!taken.insert(names::member(name, &label)), REPEATED_VALUE, origin);
        }
    }
}

/// The generator puts a value between single quotes, and escapes nothing.
fn has_open_string(property: &Property) -> bool {
    let values = [&property.constant, &property.default].into_iter().flatten();
    let mut texts = values.filter_map(|value| value.as_str());
    texts.any(|text| text.contains('\n') || text.matches('\'').count() % 2 == 1)
}
