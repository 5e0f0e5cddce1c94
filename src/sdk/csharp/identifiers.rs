//! How a schema's names become C# identifiers.

use super::KEY;
use crate::schema::pulumi::{Catalog, EnumValue, Function, Head, Primitive, Resource};
use crate::sdk::codegen::{case, literals, unicode};

const KEYWORDS: &str = "abstract as base bool break byte case catch char checked class const \
    continue decimal default delegate do double else enum event explicit extern false finally \
    fixed float for foreach goto if implicit in int interface internal is lock long namespace new \
    null object operator out override params private protected public readonly ref return sbyte \
    sealed short sizeof stackalloc static string struct switch this throw true try typeof uint \
    ulong unchecked unsafe ushort using virtual void volatile while";

/// Those of C# 8. The generator escapes them as well.
const CONTEXTUAL_KEYWORDS: &str = "add alias ascending async await by descending dynamic equals \
    from get global group into join let nameof on orderby partial remove select set unmanaged \
    value var when where yield";

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}

fn starts_identifier(c: char) -> bool {
    c == '_' || unicode::is_letter(c)
}

pub fn continues_identifier(c: char) -> bool {
    unicode::is_word_part(c) || unicode::is_formatting(c)
}

pub fn is_identifier(name: &str) -> bool {
    let name = name.strip_prefix('@').unwrap_or(name);
    name.starts_with(starts_identifier) && name.chars().all(continues_identifier)
}

/// A page needs something to show and link, even where the schema's name leaves nothing.
pub fn or_unnamed(name: String) -> String {
    if name.is_empty() { "(unnamed)".into() } else { name }
}

/// An object or enum, before any suffix.
pub fn type_name(head: &Head) -> String {
    or_unnamed(case::upper_first(head.token.name()))
}

pub fn resource(resource: &Resource) -> String {
    let given = resource.head.language.get(KEY, "name").and_then(|name| name.as_str());
    match given.filter(|name| !name.is_empty()) {
        _ if resource.is_provider => "Provider".into(),
        Some(name) => case::upper_first(name),
        None => type_name(&resource.head),
    }
}

/// A function's class, which cannot have the name of one of its methods.
pub fn function(function: &Function) -> String {
    let name = type_name(&function.head);
    let clashes = ["Invoke", "InvokeAsync"].iter().any(|method| method.eq_ignore_ascii_case(&name));
    if clashes { name + "Function" } else { name }
}

/// A method has the name under which its resource lists it.
pub fn method(catalog: &Catalog, function: &Function) -> String {
    let methods = function.receiver.iter().flat_map(|owner| &catalog.resource(*owner).methods);
    let mut names = methods.filter(|method| method.function == function.head.id);
    or_unnamed(case::upper_first(names.next().map_or("", |method| &method.name)))
}

pub fn parameter(input: &str) -> String {
    or_unnamed(case::lower_first(input))
}

/// One of the values of the enum `owner`.
pub fn enum_member(owner: &str, value: &EnumValue, primitive: Primitive) -> String {
    let label = literals::label(value, primitive);
    let label = literals::spelled_out(&label);
    let is_reserved = is_keyword(label) || CONTEXTUAL_KEYWORDS.split(' ').any(|word| word == label);
    let (escape, label) = match label.strip_prefix('@') {
        Some(rest) => ("@", rest),
        None => (if is_reserved { "@" } else { "" }, label),
    };
    let mut name = String::with_capacity(label.len() + 1);
    if escape.is_empty() && !label.starts_with(starts_identifier) {
        name.push('_');
    }
    for c in label.chars() {
        let c = if continues_identifier(c) { c } else { '_' };
        if c != '_' || !name.ends_with('_') {
            name.push(c);
        }
    }
    match [escape, &case::upper_first(&name)].concat() {
        name if name.starts_with('_') => [owner, &name].concat(),
        name if name == "Equals" => "EqualsValue".into(),
        name => name,
    }
}

pub fn is_unnameable(label: &str) -> bool {
    literals::is_unnameable(label, |c| c == '@' || starts_identifier(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enum_value_becomes_an_identifier() {
        for (label, name) in [
            ("t2.micro", "T2_micro"),
            ("a--b", "A_b"),
            ("-x", "Size_x"),
            ("10", "Size_10"),
            ("7", "Seven"),
            ("*", "Asterisk"),
            ("Equals", "EqualsValue"),
            ("equals", "@Equals"),
            ("class", "@Class"),
            ("@home", "@Home"),
            ("été", "Été"),
            ("", "Size_"),
        ] {
            let value = EnumValue { value: label.into(), ..EnumValue::default() };
            assert_eq!(enum_member("Size", &value, Primitive::String), name);
        }
    }

    #[test]
    fn identifiers_follow_unicode_categories() {
        assert!(["_a1", "@class", "日本", "e\u{301}"].into_iter().all(is_identifier));
        assert!(!["", "@", "2fa", "$ref", "a-b", "x²"].into_iter().any(is_identifier));
    }
}
