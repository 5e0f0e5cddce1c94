//! The templates of the files that `init` writes.

use tera::{Context, Delimiters, Kwargs, State, Tera};

const TEMPLATES: [(&str, &str); 5] = [
    ("config.toml", include_str!("templates/config.toml.in")),
    ("deploy.yml", include_str!("templates/deploy.yml.in")),
    ("check.yml", include_str!("templates/check.yml.in")),
    ("setup.yml", include_str!("templates/setup.yml.in")),
    ("schema.sh", include_str!("templates/schema.sh.in")),
];

pub fn render(name: &str, values: &Context) -> String {
    let mut tera = Tera::new();
    // Workflows have `{{ }}` and `{%` of their own.
    let delimiters = Delimiters {
        variable_start: "<=".into(),
        variable_end: "=>".into(),
        block_start: "<%".into(),
        block_end: "%>".into(),
        comment_start: "<#".into(),
        comment_end: "#>".into(),
    };
    tera.set_delimiters(delimiters).expect("the delimiters are valid");
    tera.register_filter("quoted", |text: &str, _: Kwargs, _: &State<'_>| quoted(text));
    // In such a string Actions finds no expression but one that yields a dollar sign.
    tera.register_filter("literal", |text: &str, _: Kwargs, _: &State<'_>| {
        quoted(&text.replace("${{", "${{ '$' }}{{"))
    });
    // Git may have checked them out with CRLF.
    let templates = TEMPLATES.map(|(name, text)| (name, text.replace("\r\n", "\n")));
    tera.add_raw_templates(templates).expect("the templates are valid");
    tera.render(name, values).expect("a template names only what it is given")
}

/// A string on one line, which TOML and YAML read alike.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c) => {
                quoted += &format!("\\u{:04X}", u32::from(c));
            }
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}
