//! Turns the positions of many diagnostics into lines and columns, in one pass over each file.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::outline::{self, Step};
use super::{Diagnostic, Place, Position};

/// A stretch of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    /// Counts from 1.
    pub line: usize,
    /// Counts characters from 1.
    pub column: usize,
    pub(super) bytes: Range<usize>,
}

/// Where each diagnostic points. A pointer to nothing gives the nearest key that encloses it.
pub fn locate<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Vec<Option<Span>> {
    let mut spans = Vec::new();
    let mut by_file: FxHashMap<_, Vec<(usize, &Place)>> = FxHashMap::default();
    for diagnostic in diagnostics {
        if let Some(place) = &diagnostic.place {
            by_file.entry(Arc::as_ptr(&place.file)).or_default().push((spans.len(), place));
        }
        spans.push(None);
    }
    for places in by_file.values() {
        let text = &places[0].1.file.text;
        let mut stretches = stretches(text, places);
        stretches.sort_by_key(|(_, bytes)| bytes.start);
        let mut line = 1;
        let mut column = 1;
        let mut offset = 0;
        for (index, bytes) in stretches {
            if let Position::Line { line: lines, column: columns } =
                Position::of_offset(&text[offset..], bytes.start - offset)
            {
                column = if lines == 1 { column + columns - 1 } else { columns };
                line += lines - 1;
            }
            offset = bytes.start;
            spans[index] = Some(Span { line, column, bytes });
        }
    }
    spans
}

impl Place {
    /// The bytes of the file that this stands for: for a pointer, its last key.
    pub fn bytes(&self) -> Option<Range<usize>> {
        stretches(&self.file.text, &[(0, self)]).pop().map(|(_, bytes)| bytes)
    }
}

/// The bytes that places in one file stand for, with the index that each place came with.
fn stretches(text: &str, places: &[(usize, &Place)]) -> Vec<(usize, Range<usize>)> {
    let mut ranges = Vec::new();
    let mut wanted = KeyTree::default();
    let mut leaves = Vec::new();
    let mut line_starts = None;
    for &(index, place) in places {
        match &place.position {
            Position::WholeFile => {}
            Position::Offset(at) => ranges.push((index, *at..*at)),
            Position::Pointer(pointer) => leaves.push((index, wanted.insert(0, pointer))),
            Position::PointerIn { document, pointer } => {
                leaves.push((index, wanted.insert(*document, pointer)));
            }
            Position::Line { line, column } => {
                let starts: &Vec<usize> = line_starts.get_or_insert_with(|| {
                    let ends = memchr::memchr_iter(b'\n', text.as_bytes());
                    std::iter::once(0).chain(ends.map(|end| end + 1)).collect()
                });
                let start = starts.get(line.saturating_sub(1)).copied().unwrap_or(text.len());
                let row = text[start..].lines().next().unwrap_or_default();
                let within = row.char_indices().nth(column.saturating_sub(1));
                let at = start + within.map_or(row.len(), |(offset, _)| offset);
                ranges.push((index, at..at));
            }
        }
    }
    if !leaves.is_empty() {
        wanted.find_in(text);
        ranges.extend(leaves.into_iter().filter_map(|(n, leaf)| Some((n, wanted.nearest(leaf)?))));
    }
    ranges.retain(|(_, bytes)| text.get(bytes.clone()).is_some());
    ranges
}

/// The keys that are looked for. The root's children are documents.
struct KeyTree {
    nodes: Vec<Node>,
}

#[derive(Default)]
struct Node {
    parent: usize,
    children: FxHashMap<String, usize>,
    bytes: Option<Range<usize>>,
}

/// A map or list that the walk is inside.
struct Open {
    /// Nothing is wanted inside if there is none.
    node: Option<usize>,
    is_map: bool,
    /// The keys and values seen so far.
    seen: usize,
    /// The node of the last key.
    key: Option<usize>,
}

impl Default for KeyTree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()] }
    }
}

impl KeyTree {
    fn insert(&mut self, document: usize, pointer: &str) -> usize {
        let keys = pointer.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~"));
        std::iter::once(document.to_string()).chain(keys).fold(0, |parent, key| {
            let fresh = self.nodes.len();
            let child = *self.nodes[parent].children.entry(key).or_insert(fresh);
            if child == fresh {
                self.nodes.push(Node { parent, ..Node::default() });
            }
            child
        })
    }

    fn find_in(&mut self, text: &str) {
        let mut stack = vec![Open { node: Some(0), is_map: false, seen: 0, key: None }];
        outline::walk(text, &mut |step, bytes| {
            let between_documents = stack.len() == 1;
            match step {
                Step::End | Step::Scalar(_) if between_documents => return,
                Step::End => {
                    stack.pop();
                    return;
                }
                _ => {}
            }
            let Some(open) = stack.last_mut() else { return };
            let node = match &step {
                _ if !open.is_map => {
                    open.node.and_then(|list| self.mark(list, &open.seen.to_string(), bytes))
                }
                _ if open.seen % 2 == 1 => open.key.take(),
                Step::Scalar(key) => {
                    open.key = open.node.and_then(|map| self.mark(map, key, bytes));
                    None
                }
                _ => None,
            };
            open.seen += 1;
            if !matches!(step, Step::Scalar(_)) {
                stack.push(Open { node, is_map: matches!(step, Step::Map), seen: 0, key: None });
            }
        });
    }

    fn mark(&mut self, parent: usize, key: &str, bytes: Range<usize>) -> Option<usize> {
        let child = *self.nodes[parent].children.get(key)?;
        self.nodes[child].bytes = Some(bytes);
        Some(child)
    }

    fn nearest(&self, leaf: usize) -> Option<Range<usize>> {
        std::iter::successors(Some(leaf), |&node| (node != 0).then(|| self.nodes[node].parent))
            .find_map(|node| self.nodes[node].bytes.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::SourceFile;

    fn places(text: &str, pointers: &[(usize, &str)]) -> Vec<(usize, usize)> {
        let file = SourceFile::new("f", text);
        let at = |&(document, pointer): &(usize, &str)| {
            let position = Position::PointerIn { document, pointer: pointer.into() };
            Diagnostic::error("test", "").at(Place::new(&file, position))
        };
        let diagnostics: Vec<_> = pointers.iter().map(at).collect();
        locate(&diagnostics).into_iter().flatten().map(|span| (span.line, span.column)).collect()
    }

    #[test]
    fn json_pointers_find_their_keys_in_any_order() {
        let text = "note\n{\"é\\\"\": \"b\", \"a\\/b\": [1, {\"c\": 2}],\n \"b\": {}}";
        assert_eq!(
            places(text, &[(0, "/b"), (0, "/a~1b/1/c"), (0, "/a~1b/0"), (0, "/b/missing/key")]),
            [(3, 2), (2, 27), (2, 23), (3, 2)]
        );
    }

    #[test]
    fn yaml_pointers_pass_over_empty_documents_and_stop_at_aliases() {
        let text = "---\n# none\n---\na: &x\n  b: é\nc: *x\n---\na:\n- 1\n- d: 2\n";
        assert_eq!(
            places(text, &[(0, "/a/b"), (0, "/c/b"), (1, "/a/1/d")]),
            [(5, 3), (6, 1), (10, 3)]
        );
    }

    #[test]
    fn an_offset_inside_a_character_or_past_the_end_is_still_a_position() {
        assert_eq!(Position::of_offset("a\néé", 5), Position::Line { line: 2, column: 2 });
        assert_eq!(Position::of_offset("a\n", 99), Position::Line { line: 2, column: 1 });
    }
}
