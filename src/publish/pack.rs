//! Writes a pack and its index into the repository, as `gitformat-pack` describes them.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rustc_hash::FxHashSet;
use tempfile::NamedTempFile;

use super::encoder::Encoder;
use super::hash::{HashFunction, Id, ObjectKind};
use crate::diagnostic::{Diagnostic, Result};
use crate::git::Git;

const PACK_START: &[u8] = b"PACK\0\0\0\x02";
const INDEX_START: &[u8] = b"\xfftOc\0\0\0\x02";

/// New objects, which any thread can add to, and which git does not see until all are there.
pub struct Pack {
    folder: PathBuf,
    hash: HashFunction,
    /// The objects that are not to be added, or not again.
    known: Mutex<FxHashSet<Id>>,
    draft: Mutex<Draft>,
}

impl Pack {
    /// `stored` are objects that the repository has.
    pub fn start(hash: HashFunction, stored: FxHashSet<Id>) -> Result<Self> {
        let args = ["rev-parse", "--git-path", "objects/pack"];
        let folder = PathBuf::from(Git::here().run("find git's objects", &args)?);
        let draft = Draft::start(&folder).map_err(|error| unwritable(&folder, &error))?;
        Ok(Self { folder, hash, known: Mutex::new(stored), draft: Mutex::new(draft) })
    }

    pub fn add(&self, encoder: &mut Encoder, kind: ObjectKind, content: &[u8]) -> Result<Id> {
        let id = self.hash.id(kind, content);
        if self.claim(&id) {
            self.append(vec![(id.clone(), encoder.whole(kind, content))])?;
        }
        Ok(id)
    }

    /// Adds files, each as a delta of the one before if they are alike.
    pub fn add_chain(
        &self,
        encoder: &mut Encoder,
        contents: impl Iterator<Item = Result<Vec<u8>>>,
    ) -> Result<Vec<Id>> {
        let mut ids = Vec::new();
        let mut objects: Vec<(Id, Vec<u8>)> = Vec::new();
        let mut previous = Vec::new();
        for content in contents {
            let content = content?;
            let id = self.hash.id(ObjectKind::Blob, &content);
            ids.push(id.clone());
            if self.claim(&id) {
                let distance = objects.last().map(|(_, bytes)| bytes.len());
                let delta =
                    distance.and_then(|distance| encoder.delta(&content, &previous, distance));
                objects
                    .push((id, delta.unwrap_or_else(|| encoder.whole(ObjectKind::Blob, &content))));
                previous = content;
            }
        }
        self.append(objects)?;
        Ok(ids)
    }

    pub fn finish(self) -> Result<()> {
        let draft = self.draft.into_inner().expect("no thread panics");
        draft.finish(&self.folder, self.hash).map_err(|error| unwritable(&self.folder, &error))
    }

    fn claim(&self, id: &Id) -> bool {
        self.known.lock().expect("no thread panics").insert(id.clone())
    }

    /// No other thread's object comes between these.
    fn append(&self, objects: Vec<(Id, Vec<u8>)>) -> Result<()> {
        let mut draft = self.draft.lock().expect("no thread panics");
        for (id, bytes) in objects {
            draft.write(id, &bytes).map_err(|error| unwritable(&self.folder, &error))?;
        }
        Ok(())
    }
}

fn unwritable(folder: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::io("write to", folder, error)
}

struct Draft {
    file: BufWriter<NamedTempFile>,
    length: usize,
    index: Vec<IndexEntry>,
}

struct IndexEntry {
    id: Id,
    crc: u32,
    /// An index has another notation for offsets past 2 GB, which no site reaches.
    offset: i32,
}

impl Draft {
    fn start(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut file = BufWriter::with_capacity(1 << 18, temporary_file(folder)?);
        // The number of objects is filled in last.
        let header = [PACK_START, &[0; 4]].concat();
        file.write_all(&header)?;
        Ok(Self { file, length: header.len(), index: Vec::new() })
    }

    fn write(&mut self, id: Id, bytes: &[u8]) -> io::Result<()> {
        let offset = i32::try_from(self.length).map_err(io::Error::other)?;
        self.index.push(IndexEntry { id, crc: zlib_rs::crc32::crc32(0, bytes), offset });
        self.length += bytes.len();
        self.file.write_all(bytes)
    }

    fn finish(self, folder: &Path, hash: HashFunction) -> io::Result<()> {
        let mut pack = self.file.into_inner().map_err(io::IntoInnerError::into_error)?;
        pack.seek(io::SeekFrom::Start(PACK_START.len() as u64))?;
        pack.write_all(&(self.index.len() as u32).to_be_bytes())?;
        let checksum = seal(&mut pack, hash)?;

        let mut index = temporary_file(folder)?;
        index.write_all(&index_bytes(self.index, &checksum))?;
        seal(&mut index, hash)?;

        // git finds a pack by its index, so that comes last.
        pack.persist(folder.join(format!("pack-{checksum}.pack")))?;
        index.persist(folder.join(format!("pack-{checksum}.idx")))?;
        Ok(())
    }
}

/// It has the usual permissions, and a name by which `git gc` knows it if it is left behind.
fn temporary_file(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix("tmp_pack_").make_in(folder, |path| File::create_new(path))
}

/// Ends a file with the hash of its content, and waits until it is on disk.
fn seal(file: &mut NamedTempFile, hash: HashFunction) -> io::Result<Id> {
    file.rewind()?;
    let mut hash = hash.start();
    let mut reader = BufReader::with_capacity(1 << 16, file.as_file());
    while !reader.fill_buf()?.is_empty() {
        hash.update(reader.buffer());
        reader.consume(reader.buffer().len());
    }
    let checksum = Id(hash.finish().as_ref().into());
    file.write_all(&checksum.0)?;
    file.as_file().sync_all()?;
    Ok(checksum)
}

fn index_bytes(mut entries: Vec<IndexEntry>, checksum: &Id) -> Vec<u8> {
    entries.sort_unstable_by(|a, b| a.id.cmp(&b.id));
    let mut index = INDEX_START.to_vec();
    for first_byte in 0..=u8::MAX {
        let count = entries.partition_point(|entry| entry.id.0[0] <= first_byte);
        index.extend((count as u32).to_be_bytes());
    }
    index.extend(entries.iter().flat_map(|entry| &entry.id.0));
    index.extend(entries.iter().flat_map(|entry| entry.crc.to_be_bytes()));
    index.extend(entries.iter().flat_map(|entry| entry.offset.to_be_bytes()));
    index.extend(&checksum.0);
    index
}
