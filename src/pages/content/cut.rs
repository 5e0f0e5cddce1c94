//! Cuts an entry that is too heavy for a part of a page into several.

use std::mem::take;

use super::{Block, Details, Entry, MemberRow, Passage, PropertyRow, TableRow};

/// An entry or a block that weighs more is cut up.
pub const PIECE_BUDGET: usize = 450 * 1024;

/// A light entry as it is. A heavy one as its head, an entry with no name for each piece of its
/// content, and then its children.
pub fn cut(mut entry: Entry) -> Vec<Entry> {
    if entry.weight() <= PIECE_BUDGET {
        return vec![entry];
    }
    let mut rest = Vec::new();
    let property = |details| Entry::Property(PropertyRow { details, ..PropertyRow::default() });
    match &mut entry {
        Entry::Passage(passage) => {
            for html in take(&mut passage.html) {
                rest.push(Entry::Passage(Passage { html: vec![html], ids: Vec::new() }));
            }
        }
        Entry::Declaration(declaration) => {
            let pieces = take_pieces(&mut declaration.details);
            rest.extend(pieces.map(|details| Entry::Declaration(details.into())));
            rest.extend(take(&mut declaration.children).into_iter().flat_map(cut));
        }
        Entry::Member(row) => {
            for details in take_pieces(&mut row.details) {
                rest.push(Entry::Member(MemberRow { details, ..MemberRow::default() }));
            }
        }
        Entry::Property(row) => rest.extend(take_pieces(&mut row.details).map(property)),
        Entry::Parent(parent) => {
            rest.extend(take_pieces(&mut parent.field.details).map(property));
            rest.extend(take(&mut parent.children).into_iter().map(named_by_path).flat_map(cut));
        }
        Entry::Row(row) => {
            for block in take(&mut row.signatures).into_iter().flat_map(cut_block) {
                rest.push(Entry::Row(TableRow { signatures: vec![block], ..TableRow::default() }));
            }
        }
        Entry::Line(line) => rest.extend(take(&mut line.children).into_iter().flat_map(cut)),
        Entry::SameAs(_) | Entry::Card(_) => {}
    }
    rest.insert(0, entry);
    rest
}

fn take_pieces(details: &mut Details) -> impl Iterator<Item = Details> {
    let Details { code, deprecation, prose, facts } = take(details);
    let mut pieces = Vec::new();
    for block in code.into_iter().flat_map(cut_block) {
        pieces.push(Details { code: vec![block], ..Details::default() });
    }
    for html in deprecation {
        pieces.push(Details { deprecation: vec![html], ..Details::default() });
    }
    for html in prose {
        pieces.push(Details { prose: vec![html], ..Details::default() });
    }
    for fact in facts {
        pieces.push(Details { facts: vec![fact], ..Details::default() });
    }
    pieces.into_iter()
}

/// Without its parent around it, a field goes by its whole path.
fn named_by_path(mut entry: Entry) -> Entry {
    let field = match &mut entry {
        Entry::Property(field) => field,
        Entry::Parent(parent) => &mut parent.field,
        _ => return entry,
    };
    if !field.id.is_empty() {
        field.label.name.clone_from(&field.id);
    }
    entry
}

/// A block in pieces that end at line breaks, each with the anchors that lie in it.
fn cut_block(block: Block) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut current = Block { id: block.id, ..Block::default() };
    let mut inner_ids = block.inner_ids.into_iter().peekable();
    let mut read = 0;
    for line in block.html.split_inclusive('\n') {
        if !current.html.is_empty() && current.html.len() + line.len() > PIECE_BUDGET {
            blocks.push(take(&mut current));
        }
        read += line.len();
        while let Some((_, id)) = inner_ids.next_if(|(offset, _)| *offset < read) {
            current.inner_ids.push((current.html.len(), id));
        }
        current.html.push_str(line);
    }
    blocks.push(current);
    blocks
}
