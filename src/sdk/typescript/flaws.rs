//! Where the generator would stop, or its SDK would not compile. A dangling reference has
//! its warning already.

use rustc_hash::{FxHashMap, FxHashSet};

use super::exports::{Export, Exports};
use super::part::{ModulePart, Usage, Via, is_positional, type_name};
use super::{LANGUAGE, identifiers};
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::{Catalog, ItemId, Origin, Property, Side, TypeBody};
use crate::sdk::codegen::flaws::{Flaw, Flaws};
use crate::sdk::codegen::form::Form;
use crate::sdk::codegen::{literals, properties};

const fn stops(cause: &'static str, remedy: &'static str) -> Flaw {
    Flaw { effect: "the TypeScript generator would stop", cause, remedy }
}

const fn breaks(cause: &'static str, remedy: &'static str) -> Flaw {
    Flaw { effect: "the TypeScript SDK would not compile", cause, remedy }
}

const RENAME: &str = "rename one of them";
const MAP_MODULE: &str = "rename the module in `language.nodejs.moduleToPackage`";
const NAME_VALUE: &str = "give the value a `name`";

static TYPES_MODULE: Flaw = stops("is in the module `types`, which the SDK needs", MAP_MODULE);
static SAME_FOLDER: Flaw =
    stops("is in a module that differs from another only in case", MAP_MODULE);
static SAME_FILE: Flaw = stops("needs the same file as another resource or function", RENAME);
static ONE_SIGN: Flaw = stops("has a value that is one sign", NAME_VALUE);
static SAME_KEY: Flaw = breaks("has a value whose name is empty or repeats another's", NAME_VALUE);
static SAME_NAME: Flaw = breaks("declares a name that its module already has", RENAME);
static BAD_NAME: Flaw = breaks("has a name that TypeScript does not take", "choose another name");
static LOST_PARENT: Flaw = breaks("is in a module whose parent is renamed without it", MAP_MODULE);
static CAPITAL_MODULE: Flaw = Flaw {
    effect: "on Linux, the TypeScript SDK would not compile",
    cause: "is an enum in a module with a capital letter",
    remedy: MAP_MODULE,
};

pub fn warnings(exports: &Exports<'_>) -> Vec<Diagnostic> {
    let mut checker = Checker { exports, catalog: exports.catalog, flaws: Flaws::default() };
    checker.modules();
    for all in exports.by_path.values() {
        let generated: Vec<_> = all.iter().filter(|export| !export.is_hand_written).collect();
        checker.repeats(&generated);
        generated.iter().for_each(|export| checker.export(export));
    }
    checker.flaws.warnings(exports.catalog, exports.package.id, "typescript-sdk", LANGUAGE.title)
}

struct Checker<'a> {
    exports: &'a Exports<'a>,
    catalog: &'a Catalog,
    flaws: Flaws,
}

impl Checker<'_> {
    fn note_if(&mut self, is_flawed: bool, flaw: &'static Flaw, item: Option<ItemId>) {
        if is_flawed {
            self.flaws.note(flaw, item.map(Origin::item));
        }
    }

    fn modules(&mut self) {
        let mut folders = FxHashSet::default();
        for (&module, &item) in &self.exports.modules {
            self.note_if(module == "types", &TYPES_MODULE, item);
            self.note_if(!folders.insert(module.to_lowercase()), &SAME_FOLDER, item);
            if let Some((parent, _)) = module.rsplit_once('/') {
                let renamed = self.exports.settings.module(parent);
                self.note_if(!renamed.eq_ignore_ascii_case(parent), &LOST_PARENT, item);
            }
        }
    }

    fn repeats(&mut self, exports: &[&Export]) {
        let mut files = FxHashSet::default();
        let mut names = FxHashMap::default();
        for Export { part, name, .. } in exports {
            let file = match *part {
                ModulePart::Class(item) | ModulePart::Function(item, Usage::Plain) => Some(item),
                ModulePart::EnumType(..) => continue,
                _ => None,
            };
            if let Some(item) = file {
                let name = identifiers::camel(&type_name(self.catalog, item));
                let module = self.exports.settings.module(&self.catalog.item(item).head().module);
                self.note_if(!files.insert((module, name)), &SAME_FILE, file);
            }
            if let Some(earlier) = names.insert(name, *part) {
                self.note_if(!self.may_merge(earlier, *part), &SAME_NAME, part.item());
            }
        }
    }

    /// Two interfaces in one namespace become one, unless a property plainly differs between them.
    fn may_merge(&self, first: ModulePart, second: ModulePart) -> bool {
        let (ModulePart::Object(first, usage), ModulePart::Object(second, other_usage)) =
            (first, second)
        else {
            return false;
        };
        let is_wrapped = |property: &Property, usage| {
            let is_any = matches!(Form::of(self.catalog, &property.ty), Form::Any | Form::Json);
            usage == Usage::Input && !property.ty.plain && !is_any
        };
        let fields = |item| self.catalog.item(item).properties(Side::Field).iter();
        let wrapped: FxHashMap<_, _> =
            fields(first).map(|one| (&one.name, is_wrapped(one, usage))).collect();
        fields(second).all(|one| {
            wrapped.get(&one.name).is_none_or(|was| *was == is_wrapped(one, other_usage))
        })
    }

    fn export(&mut self, Export { part, name, .. }: &Export) {
        self.note_if(!identifiers::is_identifier(part.own_name(name)), &BAD_NAME, part.item());
        let list = match *part {
            ModulePart::Enum(item, Via::Types) => return self.values(item, name),
            ModulePart::Function(item, _) if is_positional(self.catalog.function(item)) => {
                Some((item, Side::Input))
            }
            _ => part.properties(self.catalog).map(|(item, side, _)| (item, side)),
        };
        let Some((item, side)) = list else { return };
        for property in self.catalog.item(item).properties(side) {
            if !properties::is_declared(self.catalog, item, side, property) {
                continue;
            }
            let origin = Some(Origin::property(item, side, &property.name));
            let is_misnamed = match part {
                ModulePart::Function(..) => !identifiers::is_identifier(&property.name),
                ModulePart::Class(_) => property.name == "constructor",
                // The method's body writes `args.name`.
                ModulePart::MethodArgs(method) => {
                    method.is_declared(self.catalog) && !identifiers::is_name(&property.name)
                }
                _ => false,
            };
            if is_misnamed {
                self.flaws.note(&BAD_NAME, origin);
            }
        }
    }

    fn values(&mut self, item: ItemId, name: &str) {
        let named = self.catalog.named_type(item);
        let TypeBody::Enum { underlying, values } = &named.body else { return };
        let module = self.exports.settings.module(&named.head.module);
        self.note_if(module.contains(char::is_uppercase), &CAPITAL_MODULE, Some(item));
        let mut keys = FxHashSet::default();
        for value in values {
            let label = literals::label(value, *underlying);
            let is_sign = literals::is_unnameable(&label, identifiers::can_start);
            self.note_if(is_sign, &ONE_SIGN, Some(item));
            let is_new = keys.insert(identifiers::enum_member(name, value, *underlying));
            self.note_if(!is_sign && (label.is_empty() || !is_new), &SAME_KEY, Some(item));
        }
    }
}
