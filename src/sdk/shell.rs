//! Keeps a schema's text one word of an install line.

/// Text as one word of a shell command, and never an option.
pub fn word(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "@/._-:=+".contains(c));
    let quoted =
        if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) };
    if text.starts_with('-') { format!("-- {quoted}") } else { quoted }
}
