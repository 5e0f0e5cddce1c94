//! Pulumi schemas with every reference resolved: what the SDKs are generated from.
//!
//! [`bind`] first lists each package's tokens, then resolves references against those lists.

mod bind;
mod catalog;
mod items;
mod model;
mod reference;
mod token;
mod types;
mod usage;

pub use super::ids::{ItemId, ItemKind, Origin, PackageId, Side};
pub use crate::source::pulumi::spec::{EnumValue, Hints, Maker};
pub(super) use bind::{Unbound, bind, bind_into};
pub use catalog::Catalog;
pub(super) use items::{WORDS, about, describe, visit_contents};
pub use model::*;
pub use reference::{Section, parse_reference};
pub use token::Token;
pub use types::*;
pub use usage::Usage;
