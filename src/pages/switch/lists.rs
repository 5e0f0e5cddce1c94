//! The lists that an item's members are in, such as its inputs, and their anchors in Reference.

use serde::Serialize;

use crate::pages::routes::{anchor, setting_anchor, side_section};
use crate::schema::Side;

/// The name of the list of an enum's values.
pub const VALUES: &str = "value";

pub fn list_name(side: Side) -> &'static str {
    match side {
        Side::Input => "input",
        Side::Output => "output",
        Side::State => "state",
        Side::List => "list",
        Side::Field => "field",
    }
}

/// What the default scripts are told of one list.
#[derive(Serialize)]
pub struct AnchorList {
    name: &'static str,
    /// How its members' anchors start.
    prefix: String,
    /// The anchor of its section, on a page that has several lists.
    section: Option<&'static str>,
}

pub fn anchor_lists() -> Vec<AnchorList> {
    let mut lists = Vec::new();
    for side in Side::ALL {
        let section = (side != Side::Field).then(|| side_section(side));
        lists.push(AnchorList { name: list_name(side), prefix: anchor(side, ""), section });
    }
    lists.push(AnchorList { name: VALUES, prefix: format!("{VALUES}-"), section: None });
    lists.push(AnchorList { name: "config", prefix: setting_anchor(""), section: None });
    lists
}
