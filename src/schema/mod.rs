//! One bound model of all packages. Every reference is resolved here, once; later stages hold ids.
//!
//! [`bind`] first lists each package's tokens, then resolves references against those lists.

mod bind;
mod catalog;
mod model;
mod reference;
mod token;
mod types;
mod usage;

pub use crate::source::kubernetes as crd;
pub use crate::source::pulumi::spec::{CrdField, EnumValue};
pub use crate::source::terraform;
pub use bind::bind;
pub use catalog::Catalog;
pub use model::*;
pub use reference::{Section, parse_reference};
pub use token::Token;
pub use types::*;
pub use usage::Usage;
