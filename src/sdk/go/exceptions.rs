//! The names that the generator treats specially. No other rule mentions a particular name.

/// What is tried, in turn, after a name that is taken.
pub const RESOURCE_SUFFIXES: &[&str] = &["", "Resource", "Res"];
pub const OBJECT_SUFFIXES: &[&str] = &["", "Type", "Typ"];
pub const ENUM_SUFFIXES: &[&str] = &["", "Enum"];

/// The verb that replaces a function's own when its name is taken.
pub const FUNCTION_VERBS: &[(&str, &str)] = &[("New", "Create"), ("Get", "Lookup")];

/// Fields that take a trailing underscore, since resources have methods of these names.
pub const RESERVED_FIELDS: &[&str] = &["ID", "URN", "GetProvider", "ElementType"];

/// Accessors that outputs already have. They become `GetX` on an output and `XProp` on a pointer's.
pub const RESERVED_ACCESSORS: &[&str] = &["ElementType", "IsSecret"];

/// Parameters that every function already has. A positional input of such a name takes `Arg`.
pub const RESERVED_PARAMETERS: &[&str] = &["ctx", "args", "opts"];

/// Dropped from the qualifier of an object type.
pub const DROPPED_FROM_QUALIFIERS: &str = "-provider";

/// The field that holds a method's plain result when that is no object.
pub const PLAIN_RESULT_FIELD: &str = "res";

/// Enum values of one character that are spelled out.
pub const SPELLED_OUT: &[(&str, &str)] = &[
    ("*", "Asterisk"),
    ("0", "Zero"),
    ("1", "One"),
    ("2", "Two"),
    ("3", "Three"),
    ("4", "Four"),
    ("5", "Five"),
    ("6", "Six"),
    ("7", "Seven"),
    ("8", "Eight"),
    ("9", "Nine"),
];

/// Go's keywords and predeclared names. A parameter of such a name takes a leading underscore.
pub const RESERVED_WORDS: &str = "any append bool break byte cap case chan clear close comparable \
    complex complex128 complex64 const continue copy default defer delete else error fallthrough \
    false float32 float64 for func go goto if imag import int int16 int32 int64 int8 interface \
    iota len make map max min new nil package panic print println range real recover return rune \
    select string struct switch true type uint uint16 uint32 uint64 uint8 uintptr var";
