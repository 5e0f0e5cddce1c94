//! Names as keys. `themes/default/scripts/21-words.js` cuts names into words in the same way.

/// A name in lower case without separators, and the offsets in that at which its words start.
pub fn key(name: &str) -> (String, Vec<usize>) {
    let (mut key, mut starts) = (String::with_capacity(name.len()), Vec::new());
    let mut chars = name.chars().peekable();
    let mut previous = ' ';
    while let Some(c) = chars.next() {
        if c.is_alphanumeric() {
            let ends_acronym =
                previous.is_uppercase() && chars.peek().is_some_and(|next| next.is_lowercase());
            if !previous.is_alphanumeric()
                || (c.is_uppercase() && (!previous.is_uppercase() || ends_acronym))
            {
                starts.push(key.len());
            }
            key.extend(c.to_lowercase());
        }
        previous = c;
    }
    (key, starts)
}

/// The characters of a name's key.
pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endings(name: &str) -> Vec<String> {
        let (key, starts) = key(name);
        starts.into_iter().map(|start| key[start..].to_owned()).collect()
    }

    #[test]
    fn words_start_at_capitals_and_after_separators() {
        assert_eq!(endings("WebApp"), ["webapp", "app"]);
        assert_eq!(endings("web_app"), ["webapp", "app"]);
        assert_eq!(endings("ServiceCIDRPatch"), ["servicecidrpatch", "cidrpatch", "patch"]);
        assert_eq!(endings("s3Bucket"), ["s3bucket", "bucket"]);
    }
}
