//! The blocks between two lists, and which of them lead to the second.

use super::entries::Entries;
use super::lead::Lead;
use crate::prose::guide::{Block, BlockKind, Excerpt};

/// No list has more blocks leading to it.
const MAX_LEADS: usize = 40;

/// A block that waits for the next list to tell where it belongs.
pub struct Waiting {
    pub kind: BlockKind,
    pub excerpt: Excerpt,
    /// Its words, if it is a heading or a paragraph.
    pub text: String,
    pub lead: Lead,
}

impl Waiting {
    pub fn new(entries: &Entries<'_>, block: &Block) -> Self {
        let (text, lead) = entries.text_and_lead(block);
        Self { kind: block.kind, excerpt: block.excerpt.clone(), text, lead }
    }

    pub fn heading_level(&self) -> Option<usize> {
        let BlockKind::Heading(level) = self.kind else { return None };
        Some(level)
    }

    pub fn is_heading(&self) -> bool {
        self.heading_level().is_some()
    }

    /// Whether what follows it has nothing to do with the entry above.
    pub fn starts_anew(&self) -> bool {
        self.is_heading() || self.lead.opens_block()
    }

    /// What to call the fields of a list that it leads to.
    pub fn group_name(&self) -> String {
        self.text.replace('`', "").trim_end_matches(':').to_owned()
    }
}

/// Where the blocks start that lead to the next list.
pub fn lead_start(waiting: &[Waiting]) -> usize {
    let (far, near) = waiting.split_at(waiting.len().saturating_sub(MAX_LEADS));
    let Some(mut start) = near.iter().rposition(Waiting::starts_anew).or_else(|| {
        let last = near.last().filter(|it| it.kind == BlockKind::Paragraph)?;
        let is_lead = last.lead.is_formula || last.text.ends_with(':');
        is_lead.then_some(near.len() - 1)
    }) else {
        return waiting.len();
    };
    // "### Rules", a paragraph about them, and then "The `rule` block supports:".
    if !near[start].is_heading()
        && let Some(heading) = near[..start].iter().rposition(Waiting::is_heading)
        && !near[heading..start].iter().any(|it| it.kind == BlockKind::List)
    {
        start = heading;
    }
    while start > 0
        && (near[start - 1].lead.is_formula || near[start - 1].is_heading())
        && near[start - 1].lead.unknown.is_empty()
    {
        start -= 1;
    }
    far.len() + start
}
