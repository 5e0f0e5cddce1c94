//! The files that a guide may name, which are those of its project.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::{Destination, Image, page};

const IMAGE_EXTENSIONS: [&str; 8] = ["svg", "png", "jpg", "jpeg", "gif", "webp", "avif", "ico"];
const MAX_IMAGE_BYTES: u64 = 50 * 1024 * 1024;

pub struct Project {
    /// The configuration's folder. Like the next two, it is a real path.
    root: PathBuf,
    pub folder: Option<PathBuf>,
    /// The top of the git repository, or else the root.
    pub top: PathBuf,
    /// By their real paths, with no extension and for a folder's own page no name.
    pages: BTreeMap<PathBuf, Destination>,
    pub images: BTreeMap<String, Image>,
    pub linked_files: Vec<PathBuf>,
}

impl Project {
    pub fn new(root: &Path, folder: Option<&Path>) -> Self {
        let root = real(&Path::new(".").join(root));
        let top = root.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&root);
        Self {
            top: top.to_owned(),
            folder: folder.map(real),
            root,
            pages: BTreeMap::new(),
            images: BTreeMap::new(),
            linked_files: Vec::new(),
        }
    }

    /// Whether a file is in the project, once symbolic links are followed.
    pub fn holds(&self, path: &Path) -> bool {
        let path = real(path);
        self.folder.iter().chain([&self.root]).any(|folder| path.starts_with(folder))
    }

    /// Of pages that share a name but for its extension, the first keeps it.
    pub fn add_page(&mut self, path: &Path, destination: Destination) {
        let path = in_real_folder(path);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let stem = page::stem(&name).unwrap_or(&name);
        let is_index = ["_index", "index", "readme"].contains(&stem.to_lowercase().as_str());
        let folder = path.parent().filter(|_| is_index).map(Path::to_owned);
        for other_name in [Some(path.with_file_name(stem)), folder].into_iter().flatten() {
            self.pages.entry(other_name).or_insert_with(|| destination.clone());
        }
        self.pages.insert(path, destination);
    }

    /// The page at a path, whose extension may be missing or be that of another site's address.
    pub fn page(&self, path: &Path) -> Option<Destination> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = page::stem(&name).or(name.strip_suffix(".html")).unwrap_or(&name);
        self.pages.get(path).or_else(|| self.pages.get(&path.with_file_name(stem))).cloned()
    }

    /// What a file that is no page stands for, if it is there.
    pub fn file(&mut self, path: &Path, is_shown: bool) -> Option<Destination> {
        if !path.starts_with(&self.top) && !self.holds(path) {
            return Some(Destination::Broken("is outside the project".into())).filter(|_| is_shown);
        }
        self.linked_files.push(path.to_owned());
        let metadata = path.metadata().ok()?;
        if !is_shown && !is_image(path) {
            let within = path.strip_prefix(&self.top).ok()?;
            return Some(Destination::File(within.to_string_lossy().replace('\\', "/")));
        }
        let real_path = real(path);
        let refusal = if !self.holds(path) {
            "is outside the project".to_owned()
        } else if !metadata.is_file() || !is_image(path) || !is_image(&real_path) {
            format!("is no image: its name must end in .{}", IMAGE_EXTENSIONS.join(", ."))
        } else if metadata.len() > MAX_IMAGE_BYTES {
            format!("is larger than {} MiB", MAX_IMAGE_BYTES >> 20)
        } else {
            let name = real_path.strip_prefix(&self.root).unwrap_or(&real_path);
            let name = name.to_string_lossy().replace('\\', "/");
            if self.images.contains_key(&name) {
                return Some(Destination::Image(name));
            }
            match std::fs::read(path) {
                Ok(bytes) => {
                    self.images.insert(name.clone(), Image(bytes));
                    return Some(Destination::Image(name));
                }
                Err(error) => format!("cannot be read: {error}"),
            }
        };
        Some(Destination::Broken(refusal))
    }
}

fn is_image(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    IMAGE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    real(one) == real(other)
}

/// A file's path with its folder made real. A link that is a page stays where it is.
pub fn in_real_folder(path: &Path) -> PathBuf {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    real(&folder).join(path.file_name().unwrap_or_default())
}

/// `folder` and `link` joined as a browser would, without asking the file system.
pub fn joined(folder: &Path, link: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for part in link.split(['/', '\\']).flat_map(|part| Path::new(part).components()) {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}
