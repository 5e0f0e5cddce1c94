//! The type that a function is shown under: the one of its own package that it returns.

use crate::schema::pulumi::{PackageId, Returns};
use crate::sdk::go::Go;
use crate::sdk::go::definition::{Definition, Subject, SubjectPart};
use crate::sdk::go::shapes::PropertyList;
use crate::sdk::go::spell::{Scope, Spelling};
use crate::sdk::{Code, Namespace};

pub fn attach(go: &Go, package: PackageId, namespace: &mut Namespace, definitions: &[Definition]) {
    for (index, definition) in definitions.iter().enumerate() {
        let stem = definition.part.stem(&namespace.symbols[index].name);
        let result =
            returned(go, package, *definition, stem).and_then(|name| namespace.find(&name));
        namespace.symbols[index].under =
            result.filter(|index| namespace.symbols[*index as usize].is_type());
    }
}

fn returned(go: &Go, package: PackageId, definition: Definition, stem: &str) -> Option<String> {
    let function = match (definition.subject, definition.part) {
        (_, SubjectPart::New | SubjectPart::Get) => return Some(stem.into()),
        (_, SubjectPart::Ptr) => return Some(SubjectPart::PtrInput.name(stem)),
        (Subject::Function(item), SubjectPart::Func | SubjectPart::OutputFunc) => {
            go.catalog.function(item)
        }
        _ => return None,
    };
    let is_direct = definition.part == SubjectPart::Func;
    match &function.returns {
        Returns::Nothing => None,
        Returns::Value { ty, .. } if PropertyList::result_of(&go.catalog, function).is_none() => {
            let mut code = Code::default();
            let spelling = if is_direct { Spelling::Value } else { Spelling::Output };
            Scope::new(go, package, definition.module, false).spell(&mut code, spelling, ty, false);
            let element = code.text.strip_prefix("[]").unwrap_or(&code.text);
            Some(element.trim_start_matches('*').into())
        }
        _ => Some([stem, if is_direct { "Result" } else { "ResultOutput" }].concat()),
    }
}
