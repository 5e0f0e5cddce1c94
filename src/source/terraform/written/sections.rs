//! Goes through a page section by section. One that describes no field stays as it is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::entries::Entries;
use super::fields::Fields;
use super::holders::{Holders, TOP};
use super::lists::Lists;
use super::page::{Anchor, Fragment, Page, Section, Surroundings, Topic};
use crate::prose::guide::{Block, BlockKind, Document};
use crate::source::terraform::{Category, Definition};

pub fn arrange(document: &Document<'_>, definition: &Definition) -> Page {
    let mut entries = Entries {
        document,
        item_name: &definition.name,
        fields: Fields::new(Holders::new(definition)),
        moved_anchors: BTreeMap::new(),
        contradictions: Vec::new(),
        lists_arguments: false,
    };
    let (footnotes, mut blocks): (Vec<_>, Vec<_>) =
        document.blocks().into_iter().partition(|block| block.kind == BlockKind::Footnote);
    // The site's own heading names the item. Any other title says more than that.
    let title = blocks.iter().position(|block| matches!(block.kind, BlockKind::Heading(_)));
    let title = title.filter(|at| blocks[*at].kind == BlockKind::Heading(1));
    let mut page = Page::default();
    if let Some(at) = title
        && is_plain_title(&document.text(&blocks[at].excerpt), definition)
    {
        entries.move_anchors(&blocks.remove(at).excerpt, &Anchor::Top);
    }

    let mut is_past_fields = false;
    for section in blocks.chunk_by(|_, next| !opens_section(document, next)) {
        let heading = &section[0];
        let topic = topic(&document.text(&heading.excerpt));
        let is_title = heading.kind == BlockKind::Heading(1) && topic == Topic::Other;
        if !opens_section(document, heading)
            || is_title && page.before_fields.is_empty() && !is_past_fields
        {
            page.introduction.extend(parts(section));
            continue;
        }
        let mut kept = parts(section);
        if topic == Topic::Signature && definition.category == Category::Function {
            kept = without_signature(&mut entries, section);
        } else if may_list_fields(&entries, topic, section) {
            is_past_fields |= topic != Topic::Other;
            if let Some(Surroundings { mut above, mut below }) =
                Lists::read(&mut entries, topic, section)
            {
                is_past_fields = true;
                let has_heading =
                    above.first() == Some(&Fragment::Excerpt(heading.excerpt.clone()));
                let tree = match topic {
                    Topic::Arguments if !has_heading => Some(&mut page.arguments),
                    Topic::Attributes if !has_heading => Some(&mut page.attributes),
                    _ => None,
                };
                if let Some(tree) = tree {
                    tree.above.append(&mut above);
                    tree.below.append(&mut below);
                }
                kept = [above, below].concat();
            }
        }
        is_past_fields |= topic == Topic::Import;
        let sections =
            if is_past_fields { &mut page.after_fields } else { &mut page.before_fields };
        sections.extend((!kept.is_empty()).then(|| titled(document, heading, topic, kept)));
    }
    if !footnotes.is_empty() {
        let parts = parts(&footnotes);
        page.after_fields.push(Section {
            id: String::new(),
            title: String::new(),
            topic: Topic::Other,
            parts,
        });
    }

    for id in document.ids(&document.whole(false)) {
        let path: Vec<_> = id.split('.').collect();
        if id == "top"
            || id.starts_with("section-")
            || entries.fields.holders.find(TOP, &path).is_some()
        {
            page.taken_anchors.insert(id.to_owned());
        }
    }
    page.fields = entries.fields.finish();
    page.moved_anchors = entries.moved_anchors;
    page.contradictions = entries.contradictions;
    for part in &page.introduction {
        if let Fragment::Excerpt(excerpt) = part {
            page.summary.extend([document.source(excerpt), "\n\n"]);
        }
    }
    page
}

fn parts(blocks: &[Block]) -> Vec<Fragment> {
    blocks.iter().map(|block| Fragment::Excerpt(block.excerpt.clone())).collect()
}

/// As "Resource: aws_vpc" and "aws_vpc (Data Source)" are.
fn is_plain_title(title: &str, definition: &Definition) -> bool {
    const WORDS: &str =
        "resource data source datasource ephemeral function action list state store provider the";
    let title = title.to_lowercase();
    let mut words = title.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    words.all(|word| {
        word.trim_matches('-').is_empty()
            || definition.name.to_lowercase().ends_with(word)
            || WORDS.split(' ').any(|known| known == word)
    })
}

/// Some pages have their usual sections a level too low.
fn opens_section(document: &Document<'_>, block: &Block) -> bool {
    const USUAL: [&str; 5] = [
        "argument reference",
        "arguments reference",
        "attribute reference",
        "attributes reference",
        "import",
    ];
    match block.kind {
        BlockKind::Heading(..=2) => true,
        BlockKind::Heading(3) => {
            USUAL.contains(&document.text(&block.excerpt).to_lowercase().as_str())
        }
        _ => false,
    }
}

fn topic(title: &str) -> Topic {
    let title = title.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| title.contains(word));
    if title.starts_with("example") || title == "usage" {
        Topic::Examples
    } else if title
        .split(' ')
        .next()
        .is_some_and(|it| ["import", "imports", "importing"].contains(&it))
    {
        Topic::Import
    } else if title == "signature" {
        Topic::Signature
    } else if has(&["argument", "parameter"]) || title == "schema" {
        Topic::Arguments
    } else if has(&["attribute"]) {
        Topic::Attributes
    } else {
        Topic::Other
    }
}

/// Elsewhere a list that opens with a field's name is prose, as under "Known issues".
fn may_list_fields(entries: &Entries<'_>, topic: Topic, section: &[Block]) -> bool {
    static TITLE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)\b(?:nested|blocks?|fields|properties|outputs?|results?)\b")
            .expect("the pattern is valid")
    });
    let states_presence = |block: &Block| {
        block.kind == BlockKind::List
            && entries.of_items(&block.children).iter().flatten().any(|it| it.states_presence())
    };
    match topic {
        Topic::Arguments | Topic::Attributes => true,
        Topic::Examples | Topic::Import | Topic::Signature => false,
        Topic::Other => {
            entries.lead(&section[0]).is_formula
                || TITLE.is_match(&entries.document.text(&section[0].excerpt))
                || section.iter().any(states_presence)
        }
    }
}

/// The site writes a function's signature from the schema.
fn without_signature(entries: &mut Entries<'_>, section: &[Block]) -> Vec<Fragment> {
    let [heading, code] = section else { return parts(section) };
    if code.kind != BlockKind::Code {
        return parts(section);
    }
    entries.move_anchors(&heading.excerpt, &Anchor::Generated(Topic::Signature));
    Vec::new()
}

/// A section's title is plain text with one anchor, so any richer heading stays among its parts.
fn titled(
    document: &Document<'_>,
    heading: &Block,
    topic: Topic,
    mut parts: Vec<Fragment>,
) -> Section {
    let ids = document.ids(&heading.excerpt);
    let is_plain = ids.len() == 1 && document.links(&heading.excerpt).is_empty();
    // A section with nothing to show would be left out, and its title with it.
    let has_words = |part: &Fragment| match part {
        Fragment::Excerpt(excerpt) => !document.text(excerpt).is_empty(),
        Fragment::Fields(_) => false,
    };
    if !is_plain
        || !parts[1..].iter().any(has_words)
        || parts[0] != Fragment::Excerpt(heading.excerpt.clone())
    {
        return Section { id: String::new(), title: String::new(), topic, parts };
    }
    parts.remove(0);
    let title = document.text(&heading.excerpt).replace('`', "");
    Section { id: ids[0].to_owned(), title, topic, parts }
}
