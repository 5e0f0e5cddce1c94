//! The getter of a configuration variable. All but numbers and booleans come as strings.

use super::pen::{Pen, described};
use crate::schema::{Primitive, Property, Shape};
use crate::sdk::go::spell::primitive_names;
use crate::sdk::{Decl, Kind};

pub fn getter<'a>(pen: Pen<'a, '_>, variable: &'a Property) -> Decl<'a> {
    let primitive = match variable.ty.shape {
        Shape::Primitive(primitive) => primitive,
        _ => Primitive::String,
    };
    let mut decl = pen.decl(Kind::Function, "func <$>(ctx *{pulumi.Context}) ");
    decl.signature.link(primitive_names(primitive).0, pen.scope.library(""));
    described(decl, &variable.description, variable.deprecation.as_deref())
}
