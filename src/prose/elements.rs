//! Every element that a description can put on a page, and what each may hold.

/// An HTML element, with the tags that open and close it.
pub struct Element {
    pub name: &'static str,
    pub open: &'static str,
    pub close: &'static str,
    pub kind: Kind,
    /// The elements of which it must be a child, if it cannot stand anywhere.
    pub parents: &'static [&'static str],
}

/// What an element may hold, and where it may stand.
#[derive(Clone, Copy)]
pub enum Kind {
    Inline,
    /// A block of text and inline elements.
    Text,
    /// A block that holds anything.
    Flow,
    /// A block that holds only certain children, of which this one is implied around other content.
    Rows(&'static Element),
}

impl Element {
    pub fn holds_only_text(&self) -> bool {
        matches!(self.kind, Kind::Inline | Kind::Text)
    }
}

macro_rules! element {
    ($name:literal, $kind:expr $(, in $($parent:literal)|+)?) => {
        Element {
            name: $name,
            open: concat!("<", $name, ">"),
            close: concat!("</", $name, ">"),
            kind: $kind,
            parents: &[$($($parent),+)?],
        }
    };
}

const fn division(open: &'static str) -> Element {
    Element { open, ..element!("div", Kind::Flow) }
}

pub static LINK: Element = element!("a", Kind::Inline);
pub static CODE: Element = element!("code", Kind::Inline);
pub static EMPHASIS: Element = element!("em", Kind::Inline);
pub static STRONG: Element = element!("strong", Kind::Inline);
pub static DELETED: Element = element!("del", Kind::Inline);
pub static RAISED: Element = element!("sup", Kind::Inline);
pub static PARAGRAPH: Element = element!("p", Kind::Text);
pub static QUOTE: Element = element!("blockquote", Kind::Flow);
pub static NOTE: Element = division(r#"<div class="callout note">"#);
pub static WARNING: Element = division(r#"<div class="callout warning">"#);
pub static DANGER: Element = division(r#"<div class="callout danger">"#);
pub static FOOTNOTE: Element = division(r#"<div class="footnote">"#);
pub static TABS: Element = division(r#"<div class="tabs">"#);
pub static FIGURE: Element = element!("figure", Kind::Flow);
pub static CODE_BLOCK: Element = Element {
    open: r#"<pre class="code"><code>"#,
    close: "</code></pre>",
    ..element!("pre", Kind::Text)
};
pub static BULLETS: Element = element!("ul", Kind::Rows(&ITEM));
pub static NUMBERS: Element = element!("ol", Kind::Rows(&ITEM));
pub static ITEM: Element = element!("li", Kind::Flow, in "ul" | "ol");
pub static TABLE: Element = Element {
    open: r#"<div class="scroll"><table>"#,
    close: "</table></div>",
    ..element!("table", Kind::Rows(&ROW))
};
pub static TABLE_HEAD: Element = element!("thead", Kind::Rows(&ROW), in "table");
pub static TABLE_BODY: Element = element!("tbody", Kind::Rows(&ROW), in "table");
pub static ROW: Element = element!("tr", Kind::Rows(&CELL), in "table" | "thead" | "tbody");
pub static HEAD_CELL: Element = element!("th", Kind::Flow, in "tr");
pub static CELL: Element = element!("td", Kind::Flow, in "tr");
static DEFINITION: Element = element!("dd", Kind::Flow, in "dl");

static HEADINGS: [Element; 4] = [
    element!("h2", Kind::Text),
    element!("h3", Kind::Text),
    element!("h4", Kind::Text),
    element!("h5", Kind::Text),
];

/// Those for which Markdown has no syntax.
static RAW_ONLY: [Element; 17] = [
    element!("b", Kind::Inline),
    element!("i", Kind::Inline),
    element!("u", Kind::Inline),
    element!("s", Kind::Inline),
    element!("ins", Kind::Inline),
    element!("sub", Kind::Inline),
    element!("kbd", Kind::Inline),
    element!("var", Kind::Inline),
    element!("samp", Kind::Inline),
    element!("mark", Kind::Inline),
    element!("small", Kind::Inline),
    element!("dl", Kind::Rows(&DEFINITION)),
    element!("dt", Kind::Text, in "dl"),
    element!("figure", Kind::Flow),
    element!("figcaption", Kind::Text, in "figure"),
    element!("details", Kind::Flow),
    element!("summary", Kind::Text, in "details"),
];

/// The page's own title is the only `h1`.
pub fn heading(level: usize) -> &'static Element {
    &HEADINGS[level.clamp(2, 5) - 2]
}

/// The element that a raw tag, named in lower case, stands for.
pub fn allowed(name: &str) -> Option<&'static Element> {
    let text =
        [&LINK, &CODE, &EMPHASIS, &STRONG, &DELETED, &RAISED, &PARAGRAPH, &QUOTE, &CODE_BLOCK];
    let lists = [&BULLETS, &NUMBERS, &ITEM, &DEFINITION];
    let tables = [&TABLE, &TABLE_HEAD, &TABLE_BODY, &ROW, &HEAD_CELL, &CELL];
    let mut all = text.into_iter().chain(lists).chain(tables).chain(&RAW_ONLY);
    match name.as_bytes() {
        [b'h', level @ b'1'..=b'6'] => Some(heading(usize::from(level - b'0'))),
        b"div" | b"center" => Some(&PARAGRAPH),
        b"tt" => Some(&CODE),
        b"tfoot" => Some(&TABLE_BODY),
        _ => all.find(|element| element.name == name),
    }
}
