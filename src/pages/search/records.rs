//! What a search hit shows, and where it leads in each view.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::passages::{Passage, Tier};
use super::symbols::{Place, Symbols};
use super::tree::Tree;
use crate::pages::guides::shortened;
use crate::pages::routes::with_anchor;
use crate::pages::scope::Scope;
use crate::prose;
use crate::schema::pulumi::Property;

pub const SUMMARY_CHARS: usize = 140;

/// All that search knows of one item or guide. Its keys are short, as it is most of the index.
#[derive(Serialize, Default)]
pub struct Record<'a> {
    #[serde(rename = "n")]
    pub name: Cow<'a, str>,
    /// Its name without the prefix that all items of its package have, if they have one.
    #[serde(rename = "a", skip_serializing_if = "str::is_empty")]
    pub short_name: &'a str,
    #[serde(rename = "k")]
    pub kind: &'static str,
    /// Of hits that fit a query equally, those of a lower rank come first.
    #[serde(rename = "r", skip_serializing_if = "is_zero")]
    pub rank: u8,
    #[serde(rename = "p")]
    pub package: &'a str,
    #[serde(rename = "m")]
    pub module: &'a str,
    #[serde(rename = "s", skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// Its page in Reference, abbreviated; empty for what only an SDK has.
    #[serde(rename = "u", skip_serializing_if = "String::is_empty")]
    pub address: String,
    /// The token, and a CRD's API version and short names.
    #[serde(rename = "o", skip_serializing_if = "Vec::is_empty")]
    pub other_names: Vec<String>,
    /// For a type, the nearest resource or function and the path from there.
    #[serde(rename = "v", skip_serializing_if = "Vec::is_empty")]
    pub way: Vec<Cow<'a, str>>,
    /// That way as each language spells it, with dots; empty where the schema spells it so.
    #[serde(rename = "z", skip_serializing_if = "Vec::is_empty")]
    pub spelled_ways: Vec<String>,
    /// The field at the end of that way on the page of its start, if the type's fields are under it.
    #[serde(rename = "y", skip_serializing_if = "String::is_empty")]
    pub way_address: String,
    /// With that address, the number of the record that the way starts at.
    #[serde(rename = "e", skip_serializing_if = "Option::is_none")]
    pub way_start: Option<u32>,
    /// For a function, its page in each language that makes it a member; empty in the others.
    #[serde(rename = "f", skip_serializing_if = "Vec::is_empty")]
    pub function_pages: Vec<String>,
    /// Whether an SDK made it of a kind, so that it is found by its symbols alone.
    #[serde(rename = "h", skip_serializing_if = "std::ops::Not::not")]
    pub sdk_only: bool,
    #[serde(flatten)]
    pub symbols: Symbols<'a>,
    /// For each language, where the item itself is.
    #[serde(rename = "l", skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Place>,
    /// Beside a tree, they only lead from its fields to the SDKs.
    #[serde(rename = "c", skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member<'a>>,
    #[serde(rename = "t", skip_serializing_if = "Option::is_none")]
    pub tree: Option<Tree>,
    #[serde(skip)]
    pub whole_address: String,
    /// Its own text, section by section.
    #[serde(skip)]
    pub overview: Vec<Passage>,
    /// The descriptions of its fields.
    #[serde(skip)]
    pub fields: Vec<Passage>,
    #[serde(skip)]
    pub embedded_fields: Vec<Passage>,
    #[serde(skip)]
    pub field_tier: Tier,
}

fn is_zero(rank: &u8) -> bool {
    *rank == 0
}

/// The rank of the records of a kind.
pub fn rank(kind: &str) -> u8 {
    match kind {
        "resource" | "kind" | "component" | "provider" => 0,
        "function" | "method" | "data source" | "guide" | "package" => 1,
        _ => 2,
    }
}

/// A property, an enum's value or a section of a page.
#[derive(Default)]
pub struct Member<'a> {
    pub name: Cow<'a, str>,
    /// What its address in Reference adds to its record's, abbreviated.
    pub ending: String,
    pub summary: String,
    pub places: Vec<Place>,
    /// The number of the record of each type that it has, and that type's fields.
    pub types: Vec<(u32, &'a [Property])>,
    /// Whether a tree shows its type's fields right under it, and not one of several types.
    pub is_direct: bool,
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let types: Vec<_> = self.types.iter().map(|(number, _)| number).collect();
        (&self.name, &self.ending, &self.summary, &self.places, types, u8::from(self.is_direct))
            .serialize(serializer)
    }
}

impl<'a> Record<'a> {
    /// A page that is in no view, such as a guide. `address` is from the site's root.
    pub fn page(
        kind: &'static str,
        title: impl Into<Cow<'a, str>>,
        package: &'a str,
        summary: String,
        address: String,
    ) -> Self {
        let whole_address = address.clone();
        Self {
            name: title.into(),
            kind,
            package,
            summary,
            address,
            whole_address,
            ..Self::default()
        }
    }

    /// What the addresses of its fields' passages start with.
    pub fn fields_address(&self) -> &str {
        if self.way_address.is_empty() { &self.whole_address } else { &self.way_address }
    }

    /// Makes the words of a section findable. The text before any heading has none.
    pub fn add_text(&mut self, heading: &str, ending: &str, text: &str) {
        if !heading.is_empty() {
            self.overview.extend(Passage::cut(&[heading], ending, text));
        } else if !text.is_empty() {
            self.overview.extend(Passage::cut(&[], ending, text));
        }
    }

    pub fn add_section(&mut self, heading: impl Into<Cow<'a, str>>, anchor: &str, summary: String) {
        let ending = with_anchor(String::new(), anchor);
        self.members.push(Member { name: heading.into(), ending, summary, ..Member::default() });
    }
}

/// A description's first sentence, cut at a word if it is longer than `chars`.
pub fn summary(scope: &Scope<'_>, description: &str, chars: usize) -> String {
    if chars < 20 || description.is_empty() {
        return String::new();
    }
    shortened(&scope.sentence(description), chars)
}

/// All words of a description, on one line.
pub fn plain_text(scope: &Scope<'_>, description: &str) -> String {
    let mut line = String::new();
    for section in scope.read(description, prose::plain_sections) {
        for text in [&section.heading, &section.text].into_iter().filter(|text| !text.is_empty()) {
            line.extend([if line.is_empty() { "" } else { " " }, text]);
        }
    }
    line
}

/// A property's description, and the environment variables that stand in for it.
pub fn property_text(scope: &Scope<'_>, property: &Property) -> String {
    let mut text = plain_text(scope, &property.description);
    for variable in &property.environment {
        if !text.contains(variable) {
            text.extend([if text.is_empty() { "" } else { " " }, variable]);
        }
    }
    text
}
