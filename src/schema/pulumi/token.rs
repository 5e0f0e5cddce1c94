//! Tokens, `package:module:Member`, and the module that each belongs to.

use arcstr::ArcStr;
use regex::Regex;

/// A token as the schema spells it. One without three parts still has a name, and no module.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Token(ArcStr);

impl Token {
    pub fn new(text: impl Into<ArcStr>) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Package, middle part and member, if there are exactly three parts.
    pub fn parts(&self) -> Option<[&str; 3]> {
        let mut parts = self.0.split(':');
        let three = [parts.next()?, parts.next()?, parts.next()?];
        parts.next().is_none().then_some(three)
    }

    /// The last part, untouched.
    pub fn name(&self) -> &str {
        self.0.rsplit(':').next().unwrap_or_default()
    }

    /// The module under `meta.moduleFormat`, which is empty for the root module.
    pub fn module(&self, format: Option<&Regex>) -> &str {
        let middle = match self.parts() {
            None | Some(["pulumi", "pulumi" | "providers", _]) => return "",
            Some([_, middle, _]) => middle,
        };
        let module = match format {
            Some(format) => {
                format.captures(middle).and_then(|groups| groups.get(1)).map_or("", |m| m.as_str())
            }
            None => middle,
        };
        if module == "index" { "" } else { module }
    }
}

impl std::fmt::Display for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
