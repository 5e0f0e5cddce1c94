//! A short value of each type, for the calls that show how an overload is used and for skeletons.

use super::imports::Imports;
use super::source::Source;
use super::types::{Class, Type};
use super::{library, names};
use crate::schema::pulumi::{Catalog, TypeBody};

/// Writes the code of a sample.
pub struct Writer<'a> {
    catalog: &'a Catalog,
    pub text: String,
    /// What the code needs, if it is to compile.
    pub imports: Option<Imports<'a>>,
}

impl<'a> Writer<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, text: String::with_capacity(96), imports: None }
    }

    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    pub fn class(&mut self, class: &Class<'a>) -> &mut Self {
        if let Some(imports) = &mut self.imports {
            imports.add(class);
            if imports.hides(class) {
                self.text.extend([&class.package, "."]);
            }
        }
        self.plain(&class.name)
    }

    /// Opens the call that makes a `List`, a `Map`, an `Either` or an `Output` of one value.
    pub fn open(&mut self, class: &Class<'a>) -> &mut Self {
        self.class(class).plain(match &*class.name {
            "Map" => ".of(\"key\", ",
            "Either" => ".ofLeft(",
            _ => ".of(",
        })
    }

    pub fn value(&mut self, ty: &Type<'a>) -> &mut Self {
        let class = &ty.class;
        if let Some(inner) = ty.arguments.get(usize::from(*class == library::MAP)) {
            return self.open(class).value(inner).plain(")");
        }
        let (class, arguments) = match (class.source, &*class.package, &*class.name) {
            (Some(Source::Enum(item)), ..) => {
                let TypeBody::Enum { underlying, values } = &self.catalog.named_type(item).body
                else {
                    return self;
                };
                let constant = names::enum_constant(&values[0], *underlying);
                return self.class(class).plain(".").plain(&constant);
            }
            (Some(Source::Data(..)), ..) => return self.builder(class),
            (None, "java.lang", "Boolean") => return self.plain("true"),
            (None, "java.lang", "Integer") => return self.plain("1"),
            (None, "java.lang", "Double") => return self.plain("1.0"),
            (None, "java.lang", _) => return self.plain("\"example\""),
            (None, "com.google.gson", _) => (library::JSON_PRIMITIVE, "(\"example\")"),
            (None, "com.pulumi.asset", "Archive") => (library::FILE_ARCHIVE, "(\"folder\")"),
            (None, "com.pulumi.asset", _) => (library::FILE_ASSET, "(\"file.txt\")"),
            _ if class.is_guess && class.package.ends_with("puts") => {
                return self.class(class).plain(".builder()/* guessed name */.build()");
            }
            _ if class.is_guess => (class.clone(), "(\"other\" /* guessed name */)"),
            // The class of a type that its own package lacks.
            (None, package, _) if package.ends_with("puts") => return self.builder(class),
            _ => (class.clone(), "(\"other\" /* … */)"),
        };
        self.plain("new ").class(&class).plain(arguments)
    }

    pub fn builder(&mut self, class: &Class<'a>) -> &mut Self {
        self.class(class).plain(".builder()/* … */.build()")
    }
}
