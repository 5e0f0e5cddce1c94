//! The Kotlin type of a schema type, and how types are written.

use super::files::FilePart;
use super::library::{self, Library};
use super::reach::{self, Variant};
use super::scope::Scope;
use crate::schema::pulumi::{ItemId, PackageId, Primitive, Shape, TypeBody, TypeRef};
use crate::sdk::{Code, Link, Style};

/// A class of the SDK, whose name is its stem and then its suffix.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Class<'a> {
    pub owner: PackageId,
    pub package: &'a str,
    pub stem: &'a str,
    pub suffix: &'static str,
}

impl<'a> Class<'a> {
    pub fn name(self) -> String {
        [self.stem, self.suffix].concat()
    }

    pub fn write(self, code: &mut Code<'a>) {
        let link = Link::Symbol { package: self.owner, namespace: self.package };
        code.marked(&[self.stem, self.suffix], Style::Link(link));
    }
}

/// A Kotlin type as a signature writes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type<'a> {
    Library(&'static Library),
    /// The data class of an object type.
    Object {
        item: ItemId,
        class: Class<'a>,
        builder: Class<'a>,
    },
    Enum(ItemId, Class<'a>),
    /// Any other class of the SDK.
    Class(Class<'a>),
    /// The class of the Java SDK that has this name. It is not in the site.
    Java(Class<'a>),
    List(Box<Type<'a>>),
    /// A map from strings.
    Map(Box<Type<'a>>),
    Either(Box<[Type<'a>; 2]>),
}

pub const STRING: Type<'static> = Type::Library(library::STRING);

impl<'a> Scope<'a> {
    pub fn map_type(self, ty: &TypeRef, variant: Variant) -> Type<'a> {
        match &ty.shape {
            Shape::Primitive(primitive) => primitive_type(*primitive),
            Shape::Any | Shape::Unknown => Type::Library(library::ANY),
            Shape::Json => Type::Library(library::JSON_ELEMENT),
            Shape::Asset => Type::Library(library::ASSET_OR_ARCHIVE),
            Shape::Archive => Type::Library(library::ARCHIVE),
            Shape::Array(element) => Type::List(Box::new(self.map_type(element, variant))),
            Shape::Map(element) => Type::Map(Box::new(self.map_type(element, variant))),
            Shape::Inline(_) => Type::Map(Box::new(STRING)),
            Shape::Union(union) => {
                let mut members: Vec<_> =
                    union.members.iter().map(|member| self.map_type(member, variant)).collect();
                if members.windows(2).all(|pair| pair[0] == pair[1]) {
                    return members.pop().unwrap_or(Type::Library(library::ANY));
                }
                members
                    .into_boxed_slice()
                    .try_into()
                    .map_or(Type::Library(library::ANY), Type::Either)
            }
            Shape::Named { .. } | Shape::Unresolved(_) => self
                .named_type(&ty.shape, variant)
                .or_else(|| self.kubernetes_type(&ty.shape, variant))
                .unwrap_or(STRING),
        }
    }

    /// `ObjectMeta` and its like in a CRD. The schema that crd2pulumi makes has them as its own types,
    /// so they keep their names, unlike other references between packages.
    fn kubernetes_type(self, shape: &Shape, variant: Variant) -> Option<Type<'a>> {
        let &Shape::Named { item, .. } = shape else { return None };
        let token = &self.catalog.item(item).head().token;
        if !self.package.is_by_crd2pulumi() || token.parts()?[..2] != ["kubernetes", "meta/v1"] {
            return None;
        }
        let inputs = "com.pulumi.kubernetes.meta.v1.kotlin.inputs";
        let (package, suffix, builder) = match variant {
            Variant::Wrapped => (inputs, "Args", "ArgsBuilder"),
            Variant::Plain => (inputs, "", "Builder"),
            Variant::Output => ("com.pulumi.kubernetes.meta.v1.kotlin.outputs", "", ""),
        };
        let class = Class { owner: item.package, package, stem: token.name(), suffix };
        Some(Type::Object { item, class, builder: Class { suffix: builder, ..class } })
    }

    fn named_type(self, shape: &Shape, variant: Variant) -> Option<Type<'a>> {
        let item = reach::target(self.package, shape)?;
        let named = self.catalog.named_type(item);
        self.plan.naming.packages.name(item).filter(|_| self.author.writes(&named.head))?;
        Some(match &named.body {
            TypeBody::Object(_) => Type::Object {
                item,
                class: self.class(FilePart::Class(item, variant)),
                builder: self.class(FilePart::Builder(item, variant)),
            },
            TypeBody::Enum { .. } => Type::Enum(item, self.class(FilePart::Enum(item))),
            TypeBody::Alias(TypeRef { shape: Shape::Primitive(primitive), .. }) => {
                primitive_type(*primitive)
            }
            TypeBody::Alias(_) => Type::Library(library::ANY),
        })
    }
}

fn primitive_type(primitive: Primitive) -> Type<'static> {
    Type::Library(match primitive {
        Primitive::Boolean => library::BOOLEAN,
        Primitive::Integer => library::INT,
        Primitive::Number => library::DOUBLE,
        Primitive::String => library::STRING,
    })
}

impl Library {
    pub fn write(&'static self, code: &mut Code<'_>) {
        code.link(self.name, Link::Url(self.url.into()));
    }

    pub fn write_key(&self, key: &mut String) {
        key.extend([self.package, ".", self.name]);
    }
}

impl<'a> Type<'a> {
    /// The class of a generic type, and its arguments.
    fn generic(&self) -> Option<(&'static Library, Option<&Self>, &Self)> {
        match self {
            Self::List(element) => Some((library::LIST, None, element)),
            Self::Map(value) => Some((library::MAP, Some(&STRING), value)),
            Self::Either(members) => Some((library::EITHER, Some(&members[0]), &members[1])),
            _ => None,
        }
    }

    pub fn write(&self, code: &mut Code<'a>) {
        match self {
            Self::Library(library) => library.write(code),
            Self::Object { class, .. } | Self::Enum(_, class) | Self::Class(class) => {
                class.write(code)
            }
            Self::Java(class) => _ = code.plain(class.stem).plain(class.suffix),
            _ => {}
        }
        if let Some((class, first, last)) = self.generic() {
            class.write(code);
            code.plain("<");
            if let Some(first) = first {
                first.write(code);
                code.plain(", ");
            }
            last.write(code);
            code.plain(">");
        }
    }

    /// Writes the type as Dokka identifies it: `kotlin.collections.List[kotlin.String]`.
    pub fn write_key(&self, key: &mut String) {
        match self {
            Self::Library(library) => library.write_key(key),
            Self::Object { class, .. } | Self::Enum(_, class) | Self::Class(class) => {
                key.extend([class.package, ".", class.stem, class.suffix]);
            }
            Self::Java(class) => {
                let (base, folder) = class.package.rsplit_once(".kotlin").unwrap_or_default();
                key.extend([base, folder, ".", class.stem, class.suffix]);
            }
            _ => {}
        }
        if let Some((class, first, last)) = self.generic() {
            class.write_key(key);
            key.push('[');
            if let Some(first) = first {
                first.write_key(key);
                key.push(',');
            }
            last.write_key(key);
            key.push(']');
        }
    }

    /// One short word for the outermost type.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Library(library) => library.name,
            Self::Object { .. } | Self::Class(_) => "Args",
            Self::Enum(..) => "Enum",
            Self::Java(_) => "Java",
            Self::List(_) => "List",
            Self::Map(_) => "Map",
            Self::Either(_) => "Either",
        }
    }
}
