//! The text that search finds words in, cut into passages that say where they stand.

use serde::Serialize;
use serde_json::{Value, json};

use super::records::Record;
use super::shards::{Write, compressed, kilobytes};
use super::word_index::{Role, WordIndex};

/// All words of a query must be in one passage, so a long text is cut about this often.
const PASSAGE_BYTES: usize = 900;
/// Before compression. Shards grow by half once there are many, to spare files.
const SHARD_BYTES: usize = 16 * 1024;
const MANY_SHARDS: usize = 400;

/// Passages are numbered apart by their importance, so that a query can rank them unread.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tier {
    /// What is said of an item as a whole, and guides.
    Overview,
    /// The fields of what a user can create.
    MainField,
    #[default]
    OtherField,
    /// The fields of a well-known type, which are the same in many items.
    Embedded,
}

/// Some plain text about a record, or about one of its sections or fields.
pub struct Passage {
    /// A section's heading or a field's path; nothing for the record itself.
    pub names: Vec<String>,
    /// What its address adds to that of its record, or for a field to that of the way there.
    pub ending: String,
    pub text: String,
}

impl Passage {
    /// One passage, or several for a long text, which is cut after a sentence if it can be.
    pub fn cut(names: &[&str], ending: &str, mut text: &str) -> Vec<Self> {
        let mut passages = Vec::new();
        loop {
            let mut end = text.len().min(PASSAGE_BYTES);
            while !text.is_char_boundary(end) {
                end -= 1;
            }
            if end < text.len() {
                let after = |mark| Some(text[..end].rfind(mark)? + 1).filter(|at| *at > end / 3);
                end = after(". ").or_else(|| after(" ")).unwrap_or(end);
            }
            let names = names.iter().map(|name| name.to_string()).collect();
            passages.push(Self { names, ending: ending.into(), text: text[..end].trim().into() });
            text = &text[end..];
            if text.is_empty() {
                return passages;
            }
        }
    }
}

/// What a hit shows of a passage's record: its number, kind, package, module, names and address,
/// and whether its fields are a tree.
#[derive(Serialize)]
struct Subject<'a>(u32, &'a str, &'a str, &'a str, &'a [&'a str], &'a str, bool);

/// The passages of one tier, on their way into shards.
#[derive(Default)]
struct Series {
    count: u32,
    /// The open shard, without its closing bracket, and how many passages it has.
    json: Vec<u8>,
    waiting: usize,
    /// How many passages each shard has, and how many kilobytes.
    shards: Vec<(usize, usize)>,
}

/// All passages of an index, and the words that lead to them.
#[derive(Default)]
pub struct Passages {
    tiers: [Series; 4],
    words: WordIndex,
}

impl Passages {
    /// The number that the next passage of each tier gets.
    pub fn counts(&self) -> [u32; 4] {
        self.tiers.each_ref().map(|series| series.count)
    }

    pub fn add(&mut self, record: &Record<'_>, number: u32, write: &mut Write<'_>) {
        self.words.note_names(record);
        let name = [&*record.name];
        let way: Vec<&str> = record.way.iter().map(|name| &**name).collect();
        let subject = |names, address| {
            Subject(
                number,
                record.kind,
                record.package,
                record.module,
                names,
                address,
                record.tree.is_some(),
            )
        };
        self.add_all(
            Tier::Overview,
            &subject(&name, &record.whole_address),
            &record.overview,
            write,
        );
        let names = if way.is_empty() { &name[..] } else { &way };
        let subject = subject(names, record.fields_address());
        self.add_all(record.field_tier, &subject, &record.fields, write);
        self.add_all(Tier::Embedded, &subject, &record.embedded_fields, write);
    }

    fn add_all(
        &mut self,
        tier: Tier,
        subject: &Subject<'_>,
        passages: &[Passage],
        write: &mut Write<'_>,
    ) {
        if passages.is_empty() {
            return;
        }
        let series = &mut self.tiers[tier as usize];
        let first = series.count;
        let Subject(_, _, package, module, names, ..) = *subject;
        for name in [package, module].iter().chain(names) {
            self.words.post(name, tier, Role::Around, first..first + passages.len() as u32);
        }
        for (number, passage) in (first..).zip(passages) {
            let mut post = |text, role| self.words.post(text, tier, role, number..number + 1);
            match passage.names.split_last() {
                Some((last, above)) => {
                    post(last, Role::Name);
                    above.iter().for_each(|name| post(name, Role::Around));
                }
                None => names.iter().for_each(|name| post(name, Role::Name)),
            }
            post(&passage.text, Role::Text);
            series.push(passage, (number == first || series.waiting == 0).then_some(subject));
            let limit = SHARD_BYTES * if series.shards.len() < MANY_SHARDS { 2 } else { 3 } / 2;
            if series.json.len() >= limit {
                series.write_shard(tier as usize, write);
            }
        }
    }

    /// Returns the directory of each tier, and that of the words.
    pub fn finish(mut self, write: &mut Write<'_>) -> (Value, Value) {
        for (tier, series) in self.tiers.iter_mut().enumerate() {
            if series.waiting > 0 {
                series.write_shard(tier, write);
            }
        }
        (json!(self.tiers.map(|series| series.shards)), self.words.write(write))
    }
}

impl Series {
    /// A passage without a subject has that of the one before.
    fn push(&mut self, Passage { names, ending, text }: &Passage, subject: Option<&Subject<'_>>) {
        self.json.push(if self.waiting == 0 { b'[' } else { b',' });
        let _ = match subject {
            Some(subject) => serde_json::to_writer(&mut self.json, &(names, ending, text, subject)),
            None => serde_json::to_writer(&mut self.json, &(names, ending, text)),
        };
        self.count += 1;
        self.waiting += 1;
    }

    fn write_shard(&mut self, tier: usize, write: &mut Write<'_>) {
        self.json.push(b']');
        let json = compressed(&self.json);
        write(&format!("passages-{tier}-{}", self.shards.len()), &json);
        self.shards.push((self.waiting, kilobytes(&json)));
        self.json.clear();
        self.waiting = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_cut_after_sentences_and_loses_nothing() {
        for unit in ["Ten apples fell. ", "word ", "語"] {
            let text = unit.repeat(500);
            let passages = Passage::cut(&[], "", text.trim_end());
            assert!(passages.len() > 1);
            let mut joined = String::new();
            for passage in passages {
                assert!(passage.text.len() <= PASSAGE_BYTES);
                assert!(passage.text.ends_with(unit.trim_end()), "{}", passage.text);
                joined += &passage.text;
            }
            assert_eq!(joined.replace(' ', ""), text.replace(' ', ""));
        }
    }
}
