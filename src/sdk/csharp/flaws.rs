//! Where the .NET generator stops, leaves something out, or writes an SDK that does not compile.

use rustc_hash::{FxHashMap, FxHashSet};

use super::class::{self, Class, Variant};
use super::identifiers::{self, continues_identifier, is_identifier};
use super::naming::Naming;
use super::types::{Named, Speller, Type};
use crate::schema::pulumi::{
    Function, ItemId, Origin, Primitive, Property, Resource, Returns, Side, TypeBody,
};
use crate::sdk::codegen::flaws::{Flaw, Flaws};
use crate::sdk::codegen::form::Form;
use crate::sdk::codegen::{literals, properties};
use crate::sdk::{Api, Symbol};

const STOPS: &str = "the .NET generator would stop";
const BREAKS: &str = "the C# SDK would not compile";
const RENAME: &str = "rename it, or give it a `language.csharp.name`";
const NAME_IT: &str = "give the value a `name`";
const MAP_IT: &str = "name its namespace in `language.csharp.namespaces`";

const BOOLEAN_ENUM: &Flaw = &Flaw::new(STOPS, "is an enum of booleans", "make it a plain boolean");
const UNNAMEABLE_VALUE: &Flaw = &Flaw::new(STOPS, "has a value that is a single sign", NAME_IT);
const SHARED_NAMESPACE: &Flaw =
    &Flaw::new(STOPS, "is in a module that has the namespace of another", MAP_IT);
const EMPTY_VALUE: &Flaw = &Flaw::new(BREAKS, "has an empty value", NAME_IT);
const BAD_NAMESPACE: &Flaw = &Flaw::new(BREAKS, "is in a module that makes no namespace", MAP_IT);
const BAD_NAME: &Flaw = &Flaw::new(BREAKS, "has a name that makes no identifier", "rename it");
const NAMED_LIKE_CLASS: &Flaw = &Flaw::new(BREAKS, "gives a member the name of its class", RENAME);
const REPEATED_MEMBER: &Flaw = &Flaw::new(BREAKS, "gives a member the name of another", RENAME);
pub const REPEATED_CLASS: &Flaw =
    &Flaw::new(BREAKS, "gives a class the name of another", "rename it");
const OPTIONAL_FIRST: &Flaw = &Flaw::new(
    BREAKS,
    "has a required parameter after an optional one",
    "reorder `multiArgumentInputs`",
);
const UNDECLARED_TYPE: &Flaw = &Flaw::new(
    BREAKS,
    "needs a type that the generator does not declare where it looks for it",
    "use another type there",
);
pub const IN_CONFIG_MODULE: &Flaw = &Flaw::new(
    "the C# SDK would be incomplete",
    "is left out, since its module is that of the configuration",
    "move it to another module",
);

/// Notes the flaws of the generated classes.
pub fn inspect<'a>(
    naming: &Naming<'_>,
    api: &Api,
    classes: impl Iterator<Item = (Class, &'a str, &'a Symbol)>,
    flaws: &mut Flaws,
) {
    let mut modules = FxHashMap::default();
    for (class, namespace, symbol) in classes {
        let origin = symbol.origin.filter(|_| !class.is_config()).map(Origin::item);
        let name = symbol.name.rsplit('.').next().filter(|_| class.is_config());
        let name = name.unwrap_or(&symbol.name);
        let members = FxHashSet::default();
        let mut inspection = Inspection { naming, api, flaws, class, name, origin, members };
        if let Some(head) = naming.owner(class) {
            let first = *modules.entry(naming.module_namespace(class)).or_insert(&head.module);
            inspection.note_if(*first != head.module, SHARED_NAMESPACE);
            let is_cut_short = !naming.folder(class).is_empty()
                && naming.settings.lacks_types_namespace(&head.module);
            inspection
                .note_if(is_cut_short || !namespace.split('.').all(is_identifier), BAD_NAMESPACE);
        }
        inspection.note_if(!is_identifier(name), BAD_NAME);
        match class {
            Class::Resource(item) => inspection.resource(naming.catalog.resource(item), namespace),
            Class::Function(item) => inspection.function(naming.catalog.function(item)),
            Class::Enum(item) => inspection.enumeration(item),
            _ if class.is_input() => inspection.member("Empty"),
            _ => {}
        }
        inspection.properties();
    }
}

/// The inspection of one class.
struct Inspection<'i, 'a> {
    naming: &'i Naming<'a>,
    api: &'i Api,
    flaws: &'i mut Flaws,
    class: Class,
    name: &'i str,
    /// What is being looked at.
    origin: Option<Origin<'a>>,
    members: FxHashSet<String>,
}

impl Inspection<'_, '_> {
    fn note_if(&mut self, condition: bool, flaw: &'static Flaw) {
        if condition {
            self.flaws.note(flaw, self.origin);
        }
    }

    fn member(&mut self, name: &str) {
        let is_new = self.members.insert(name.trim_start_matches('@').into());
        self.note_if(!is_new, REPEATED_MEMBER);
        self.note_if(!is_identifier(name), BAD_NAME);
        self.note_if(name == self.name, NAMED_LIKE_CLASS);
    }

    fn properties(&mut self) {
        let &Naming { catalog, package, .. } = self.naming;
        let class = self.class;
        let source = class.source(catalog).filter(|(item, _)| item.package == package.id);
        // Other classes name only what is declared, unless tokens name another package.
        let may_dangle = class.is_config()
            || matches!(class, Class::MethodArgs(_))
            || !package.facts.allowed_package_names.is_empty();
        let speller = may_dangle.then(|| Speller::new(self.naming, class));
        for property in class.properties(catalog, package) {
            self.origin = source.map(|(item, side)| Origin::property(item, side, &property.name));
            let name = class.member_name(catalog, package, property);
            self.member(&name);
            // A private field has the schema's name, untouched.
            let is_backed = property.secret || Form::of(catalog, &property.ty).is_collection();
            let has_field = class == Class::Config || class.is_input() && is_backed;
            let is_bad = !property.name.chars().all(continues_identifier);
            self.note_if(has_field && is_bad && is_identifier(&name), BAD_NAME);
            if let Some(speller) = &speller {
                self.reference(&speller.member(property));
            }
        }
    }

    fn resource(&mut self, resource: &Resource, namespace: &str) {
        let naming = self.naming;
        let catalog = self.naming.catalog;
        let mut needed = Vec::new();
        if !resource.is_provider && !resource.is_component {
            self.member("Get");
            needed.extend(resource.state.as_ref().map(|_| Class::ResourceState(resource.head.id)));
        }
        let speller = Speller::without_folder(naming, self.class, Variant::Output);
        for method in class::methods(catalog, resource) {
            let id = method.head.id;
            // A method may overload `Get`.
            match identifiers::method(catalog, method) {
                name if name == "Get" => {}
                name => self.member(&name),
            }
            if !properties::sorted(catalog, id, Side::Input).is_empty() {
                needed.push(Class::MethodArgs(id));
            }
            match (&method.returns, class::lifted_property(catalog, method)) {
                (Returns::Nothing, _) => {}
                (Returns::Object(_), Some(only)) => self.reference(&speller.known(&only.ty, false)),
                _ => needed.push(Class::MethodResult(id)),
            }
        }
        for class in needed {
            self.origin = class.item().map(Origin::item);
            self.note_if(!self.declares(namespace, &naming.name(class)), UNDECLARED_TYPE);
        }
    }

    fn function(&mut self, function: &Function) {
        let speller = Speller::without_folder(self.naming, self.class, Variant::Output);
        if function.positional.is_none() {
            return;
        }
        let inputs = properties::sorted(self.naming.catalog, function.head.id, Side::Input);
        self.note_if(!inputs.is_sorted_by_key(|input| !input.required), OPTIONAL_FIRST);
        for Property { name, ty, .. } in inputs {
            let name = identifiers::parameter(name);
            // The methods' own variables have these names.
            let is_taken = ["args", "builder", "invokeOptions"].contains(&name.as_str());
            self.note_if(is_taken || identifiers::is_keyword(&name), BAD_NAME);
            self.member(&name);
            self.reference(&speller.known(ty, false));
        }
    }

    fn enumeration(&mut self, item: ItemId) {
        let TypeBody::Enum { underlying, values } = &self.naming.catalog.named_type(item).body
        else {
            return;
        };
        self.note_if(*underlying == Primitive::Boolean, BOOLEAN_ENUM);
        if *underlying != Primitive::Integer {
            self.members.extend(["Equals", "GetHashCode", "ToString"].map(String::from));
        }
        for value in values {
            let label = literals::label(value, *underlying);
            self.note_if(identifiers::is_unnameable(&label), UNNAMEABLE_VALUE);
            self.note_if(label.is_empty(), EMPTY_VALUE);
            let name = identifiers::enum_member(self.name, value, *underlying);
            // Unlike a struct, an `enum` may have a member of its own name.
            if *underlying != Primitive::Integer || name != self.name {
                self.member(&name);
            }
        }
    }

    fn reference(&mut self, ty: &Type) {
        match ty {
            Type::Library(_, arguments) => arguments.iter().for_each(|one| self.reference(one)),
            Type::Nullable(inner) => self.reference(inner),
            Type::Named(named) => self.note_if(self.dangles(named), UNDECLARED_TYPE),
        }
    }

    /// What other packages declare, or an overlay's author, is not known for sure.
    fn dangles(&self, named: &Named) -> bool {
        let Naming { catalog, package, .. } = self.naming;
        let Some(item) = named.class.and_then(Class::item) else { return false };
        if let Some(Class::ConfigType(_)) = named.class {
            let path = named.namespace.strip_prefix(&self.api.title);
            return !matches!(path, Some(".Types" | ".Config.Types"))
                || !self.declares(&self.api.title, &format!("Config.Types.{}", named.name));
        }
        item.package == package.id
            && catalog.item(item).head().overlay.is_none()
            && !self.declares(&named.namespace, &named.name)
    }

    fn declares(&self, namespace: &str, name: &str) -> bool {
        self.api.find(self.naming.package.id, namespace, name).is_some()
    }
}
