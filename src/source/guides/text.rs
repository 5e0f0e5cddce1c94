//! What a page's file alone decides. A preview reads and parses it again only once it has changed.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use memchr::memmem;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_128};

use super::Role;
use super::front_matter::{Draft, FrontMatter};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::limits::{self, MAX_DEPTH};
use crate::files::{Entry, Reader, SKIPPED};
use crate::prose::guide::{Document, Outline, Parsed, Rewritten};
use crate::source::in_use::InUse;

/// The parsed text of a page that is no draft.
pub struct Text {
    pub settings: FrontMatter,
    pub outline: Arc<Outline>,
    pub hash: u128,
    file: Arc<SourceFile>,
    body_start: usize,
    /// In the body. Only warnings need them.
    line_starts: OnceLock<Vec<usize>>,
    source: Rewritten,
    parsed: Parsed,
}

impl Text {
    pub fn read(
        reader: &Reader,
        entry: &Entry,
        role: Role,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Arc<Self>>> {
        static TEXTS: InUse<Text> = InUse::new();
        // This comes first, so that an edit made while the file is read counts as a change.
        let mut key = Xxh3Default::new();
        (reader.identity(entry), role).hash(&mut key);
        if let Some(text) = TEXTS.get(key.digest128()) {
            return Ok(Some(text));
        }
        let file = reader.text(entry)?;
        let (settings, body) = FrontMatter::split(&file.text);
        match Draft::of(&file.text, &settings) {
            Draft::No => {}
            Draft::Yes => return Ok(None),
            Draft::Perhaps { offset } => {
                let hint = "write `draft: true` or `draft: false`, in YAML between two `---` lines";
                let warning =
                    Diagnostic::warning(SKIPPED, "this page was skipped, as it may be a draft");
                warnings.push(warning.hint(hint).at(Place::new(&file, Position::Offset(offset))));
                return Ok(None);
            }
        }
        let body_start = file.text.len() - body.len();
        Ok(Some(TEXTS.share(key.digest128(), Self::parse(file, settings, body_start, role)?)))
    }

    fn parse(
        file: Arc<SourceFile>,
        settings: FrontMatter,
        body_start: usize,
        role: Role,
    ) -> Result<Self> {
        let mut source = Rewritten::of(&file.text[body_start..]);
        source.names_entries = role == Role::GuideWithEntries;
        let document = Document::of(&source);
        if let Some(line) = document.nested_past(MAX_DEPTH) {
            let first_line = file.text[..body_start].matches('\n').count() + 1;
            let position = Position::Line { line: first_line + line, column: 1 };
            return Err(limits::too_deep().at(Place::new(&file, position)));
        }
        let outline = match role {
            Role::ItemPage => Outline::without_sections(&document),
            _ => Outline::of(&document),
        };
        Ok(Self {
            settings,
            outline: outline.into(),
            hash: xxh3_128(file.text.as_bytes()),
            file,
            body_start,
            line_starts: OnceLock::new(),
            parsed: Parsed::of(&document),
            source,
        })
    }

    pub fn body(&self) -> &str {
        &self.file.text[self.body_start..]
    }

    pub fn document(&self) -> Document<'_> {
        self.parsed.document(&self.source)
    }

    /// A long line may have thousands of faults, so it is searched only around `column`.
    pub fn place_near(&self, line: usize, column: usize, text: &str) -> Place {
        const REACH: usize = 2000;
        let body = self.body().as_bytes();
        let starts = self.line_starts.get_or_init(|| {
            let ends = memchr::memchr_iter(b'\n', body);
            std::iter::once(0).chain(ends.map(|end| end + 1)).collect()
        });
        let [start, end] = [line, line + 1].map(|at| starts.get(at).copied().unwrap_or(body.len()));
        let offset = if end - start <= REACH {
            start + memmem::rfind(&body[start..end], text.as_bytes()).unwrap_or(0)
        } else {
            let near = end.min(start + column);
            let stretch = &body[near..end.min(near + REACH)];
            memmem::find(stretch, text.as_bytes()).map_or(start, |at| near + at)
        };
        Place::new(&self.file, Position::Offset(self.body_start + offset))
    }
}
