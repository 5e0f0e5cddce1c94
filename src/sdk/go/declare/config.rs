//! The getter of a configuration variable. All but numbers and booleans come as strings.

use super::writer::{Writer, described};
use crate::schema::pulumi::{Primitive, Property, Shape};
use crate::sdk::go::spell::primitive_names;
use crate::sdk::{Decl, Kind, Subject};

pub fn getter<'a>(writer: Writer<'a, '_>, variable: &'a Property) -> Decl<'a> {
    let primitive = match variable.ty.shape {
        Shape::Primitive(primitive) => primitive,
        _ => Primitive::String,
    };
    let mut decl = writer.decl(Kind::Function, "func <$>(ctx *{pulumi.Context}) ");
    decl.signature.link(primitive_names(primitive).0, writer.scope.library(""));
    decl.subject = Subject::Setting(variable);
    described(decl, &variable.description, variable.deprecation.as_deref())
}
