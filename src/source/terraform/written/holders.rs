//! The places in a definition that have fields: its top, and each block or object at each path.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::source::terraform::{Block, Definition, Field};

/// The definition's own fields are in the first holder.
pub const TOP: usize = 0;
/// Past this many, a block that repeats is known only at its first place.
const MAX_REPEATING: usize = 5000;

/// Holders that are called alike, in their order. There may be thousands.
pub type Namesakes = Rc<Vec<usize>>;
type ByName = FxHashMap<String, Namesakes>;

/// A block or an object at one path.
pub struct Holder<'a> {
    pub path: String,
    pub name: &'a str,
    pub parent: usize,
    block: &'a Block,
}

/// A field at one path.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub holder: usize,
    pub field: &'a Field,
    /// The holder that the field itself is.
    pub inner: Option<usize>,
}

/// All holders of one definition, each known by its position. Shorter paths come first.
pub struct Holders<'a> {
    pub all: Vec<Holder<'a>>,
    fields: FxHashMap<(usize, &'a str), Target<'a>>,
    /// By their names, as [`letters`].
    by_name: ByName,
    /// For a name and a number, its holders by so many names from the ends of their paths.
    by_ending: RefCell<FxHashMap<(String, usize), ByName>>,
    by_path: OnceCell<ByName>,
    by_field: FxHashMap<&'a str, Vec<usize>>,
}

impl<'a> Holders<'a> {
    pub fn new(definition: &'a Definition) -> Self {
        let top = Holder { path: String::new(), name: "", parent: TOP, block: &definition.body };
        let mut holders = Self {
            all: vec![top],
            fields: FxHashMap::default(),
            by_name: FxHashMap::default(),
            by_ending: RefCell::default(),
            by_path: OnceCell::new(),
            by_field: FxHashMap::default(),
        };
        let mut seen = FxHashSet::default();
        let mut holder = TOP;
        while let Some(&Holder { block, .. }) = holders.all.get(holder) {
            for field in &block.fields {
                let mut inner = None;
                if let Some(block) = field.inner()
                    && (seen.insert(block.digest) || holders.all.len() < MAX_REPEATING)
                {
                    inner = Some(holders.all.len());
                    add(&mut holders.by_name, letters(&field.name), holders.all.len());
                    let path = holders.path(holder, &field.name);
                    holders.all.push(Holder { path, name: &field.name, parent: holder, block });
                }
                holders.fields.insert((holder, &field.name), Target { holder, field, inner });
                holders.by_field.entry(&field.name).or_default().push(holder);
            }
            holder += 1;
        }
        holders
    }

    pub fn path(&self, holder: usize, name: &str) -> String {
        if holder == TOP { name.to_owned() } else { [&self.all[holder].path, ".", name].concat() }
    }

    /// The field at a path that starts in a holder.
    pub fn find(&self, holder: usize, path: &[&'a str]) -> Option<Target<'a>> {
        let (first, rest) = path.split_first()?;
        let target = *self.fields.get(&(holder, *first))?;
        if rest.is_empty() { Some(target) } else { self.find(target.inner?, rest) }
    }

    /// The field that a holder is, unless it is the top.
    pub fn field_of(&self, holder: usize) -> Option<Target<'a>> {
        let Holder { parent, name, .. } = self.all[holder];
        self.find(parent, &[name]).filter(|_| holder != TOP)
    }

    pub fn field_count(&self) -> usize {
        self.fields.len()
    }

    pub fn named(&self, letters: &str) -> Option<Namesakes> {
        self.by_name.get(letters).cloned()
    }

    /// Those whose whole paths have these letters.
    pub fn spelled(&self, wanted: &str) -> &[usize] {
        let by_path = self.by_path.get_or_init(|| {
            let mut by_path = ByName::default();
            for (holder, Holder { path, .. }) in self.all.iter().enumerate() {
                add(&mut by_path, letters(path), holder);
            }
            by_path
        });
        by_path.get(wanted).map_or(&[], |holders| holders)
    }

    pub fn with_field(&self, name: &str) -> &[usize] {
        self.by_field.get(name).map_or(&[], Vec::as_slice)
    }

    /// Those whose paths end in these names.
    pub fn ending_in(&self, path: &[&str]) -> Option<Namesakes> {
        let last = letters(path.last()?);
        let named = self.named(&last)?;
        if path.len() == 1 {
            return Some(named);
        }
        let mut by_ending = self.by_ending.borrow_mut();
        let by_ending = by_ending.entry((last, path.len())).or_insert_with(|| {
            let mut by_ending = ByName::default();
            for holder in named.iter().copied() {
                let names = self.all[holder].path.rsplit('.').take(path.len());
                add(&mut by_ending, names.map(letters).join("."), holder);
            }
            by_ending
        });
        by_ending.get(&path.iter().rev().map(|name| letters(name)).join(".")).cloned()
    }

    /// The holders that one is inside, from the nearest to the top.
    pub fn around(&self, holder: usize) -> impl Iterator<Item = usize> {
        let parent = |holder: &usize| (*holder != TOP).then(|| self.all[*holder].parent);
        std::iter::successors(parent(&holder), parent)
    }
}

fn add(by_name: &mut ByName, name: String, holder: usize) {
    Rc::make_mut(by_name.entry(name).or_default()).push(holder);
}

/// A text's letters and digits in lower case, which spacing and markup do not change.
pub fn letters(text: &str) -> String {
    text.chars().filter_map(letter).collect()
}

pub fn letter(c: char) -> Option<char> {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric().then_some(c.to_ascii_lowercase());
    }
    c.to_lowercase().next().filter(|_| c.is_alphanumeric())
}
