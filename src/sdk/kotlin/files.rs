//! The source files of the SDK. Each is named after its main class, and a later one replaces an
//! earlier one of the same name, so they decide which declarations survive a clash.

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::flaws::LOST_CLASS;
use super::packages::{Folder, Packages};
use super::reach::{Author, Variant};
use crate::schema::pulumi::{ItemId, ItemKind, Origin, Package, TypeBody};
use crate::sdk::codegen::flaws::Flaws;

/// What a top-level declaration is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FilePart {
    /// The data class of a type, of a resource's inputs, or of a function's inputs or outputs.
    Class(ItemId, Variant),
    Builder(ItemId, Variant),
    Enum(ItemId),
    Resource(ItemId),
    ResourceBuilder(ItemId),
    Mapper(ItemId),
    /// The top-level functions that create a resource.
    Factory(ItemId),
    /// The object with the functions of a module.
    Functions(u32),
}

impl FilePart {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::Class(item, _)
            | Self::Builder(item, _)
            | Self::Enum(item)
            | Self::Resource(item)
            | Self::ResourceBuilder(item)
            | Self::Mapper(item)
            | Self::Factory(item) => Some(item),
            Self::Functions(_) => None,
        }
    }

    /// The other declarations in the file of this one.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        let siblings = match self {
            Self::Class(item, variant @ (Variant::Wrapped | Variant::Plain)) => {
                [Some(Self::Builder(item, variant)), None, None]
            }
            Self::Resource(item) => {
                [Self::ResourceBuilder(item), Self::Mapper(item), Self::Factory(item)].map(Some)
            }
            _ => [None; 3],
        };
        siblings.into_iter().flatten()
    }
}

/// Where a class is and what it is called: its stem, then its suffix.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub module: u32,
    pub folder: Folder,
    pub stem: &'a str,
    pub suffix: &'static str,
}

/// All that is needed to name a [`FilePart`].
pub struct Naming {
    pub packages: Packages,
    /// The functions whose `Result` is the name of a type.
    invoke_results: FxHashSet<ItemId>,
}

impl Naming {
    pub fn new(package: &Package, packages: Packages, reached: &[[bool; 3]]) -> Self {
        let outputs: FxHashSet<_> = (package.types.iter().zip(reached))
            .filter(|(named, uses)| {
                uses[Variant::Output as usize] && matches!(named.body, TypeBody::Object(_))
            })
            .filter_map(|(named, _)| packages.name(named.head.id))
            .filter_map(|name| Some((name.module, name.stem.strip_suffix("Result")?)))
            .collect();
        let clashes = |id: &ItemId| {
            packages.name(*id).is_some_and(|name| outputs.contains(&(name.module, &name.stem)))
        };
        let invoke_results = package.functions.iter().map(|f| f.head.id).filter(clashes).collect();
        Self { packages, invoke_results }
    }

    /// A [`FilePart::Factory`] is spelled as its resource. An item that the SDK skips has an empty stem.
    pub fn spelling(&self, part: FilePart) -> Spelling<'_> {
        use {ItemKind::*, Variant::*};
        let (module, stem) = match (part, part.item().and_then(|item| self.packages.name(item))) {
            (FilePart::Functions(module), _) => {
                (module, self.packages.modules[module as usize].functions_object.as_str())
            }
            (
                FilePart::Resource(id)
                | FilePart::ResourceBuilder(id)
                | FilePart::Mapper(id)
                | FilePart::Factory(id),
                Some(name),
            ) if id.index == 0 => (name.module, self.packages.provider_class.as_str()),
            (_, Some(name)) => (name.module, name.stem.as_str()),
            (_, None) => (0, ""),
        };
        let (folder, suffix) = match part {
            FilePart::Class(item, variant) | FilePart::Builder(item, variant) => {
                let (folder, class, builder) = match (item.kind, variant) {
                    (Resource, _) => (Folder::Root, "Args", "ArgsBuilder"),
                    (Function, Output) if self.invoke_results.contains(&item) => {
                        (Folder::Outputs, "InvokeResult", "")
                    }
                    (Function, Output) => (Folder::Outputs, "Result", ""),
                    (Function, _) => (Folder::Inputs, "PlainArgs", "PlainArgsBuilder"),
                    (_, Wrapped) => (Folder::Inputs, "Args", "ArgsBuilder"),
                    (_, Plain) => (Folder::Inputs, "", "Builder"),
                    (_, Output) => (Folder::Outputs, "", ""),
                };
                (folder, if matches!(part, FilePart::Class(..)) { class } else { builder })
            }
            FilePart::Enum(_) => (Folder::Enums, ""),
            FilePart::ResourceBuilder(_) => (Folder::Root, "ResourceBuilder"),
            FilePart::Mapper(_) => (Folder::Root, "Mapper"),
            FilePart::Resource(_) | FilePart::Factory(_) | FilePart::Functions(_) => {
                (Folder::Root, "")
            }
        };
        Spelling { module, folder, stem, suffix }
    }
}

/// The main class of each file, by module, folder and name.
pub type Files = IndexMap<(u32, Folder, String), (FilePart, Author), FxBuildHasher>;

/// Adds an author's files. Hand-written ones take only the names that are still free.
pub fn add(
    files: &mut Files,
    parts: Vec<FilePart>,
    author: Author,
    naming: &Naming,
    flaws: &mut Flaws,
) {
    files.reserve(parts.len());
    for part in parts {
        let Spelling { module, folder, stem, suffix } = naming.spelling(part);
        match files.entry((module, folder, [stem, suffix].concat())) {
            Entry::Vacant(entry) => _ = entry.insert((part, author)),
            Entry::Occupied(mut entry) if author == Author::Generator => {
                if let Some(item) = entry.insert((part, author)).0.item() {
                    flaws.note(LOST_CLASS, Some(Origin::item(item)));
                }
            }
            Entry::Occupied(_) => {}
        }
    }
}

/// The main classes of an author's files, in the order in which the generator writes them.
pub fn main_parts(
    package: &Package,
    packages: &Packages,
    reached: &[[bool; 3]],
    author: Author,
) -> Vec<FilePart> {
    let functions = || package.functions.iter().filter(|function| author.writes(&function.head));
    let resources = || {
        let provider = package.declares_provider.then(|| package.provider());
        let all = package.resources[1..].iter().chain(provider);
        all.filter(|resource| author.writes(&resource.head)).map(|resource| resource.head.id)
    };
    let types = || package.types.iter().zip(reached);

    let mut parts = Vec::new();
    let with_inputs = functions().filter(|function| function.inputs.is_some());
    parts.extend(with_inputs.map(|function| FilePart::Class(function.head.id, Variant::Plain)));
    let with_outputs = functions().filter(|function| function.declares_outputs);
    parts.extend(with_outputs.map(|function| FilePart::Class(function.head.id, Variant::Output)));
    parts.extend(resources().map(|id| FilePart::Class(id, Variant::Wrapped)));
    for (named, uses) in types().filter(|(named, _)| matches!(named.body, TypeBody::Object(_))) {
        let variants = Variant::ALL.into_iter().filter(|variant| uses[*variant as usize]);
        parts.extend(variants.map(|variant| FilePart::Class(named.head.id, variant)));
    }
    let enums = types().filter(|(named, uses)| {
        matches!(named.body, TypeBody::Enum { .. }) && uses.contains(&true)
    });
    parts.extend(enums.map(|(named, _)| FilePart::Enum(named.head.id)));
    parts.extend(resources().map(FilePart::Resource));
    parts.retain(|part| part.item().is_some_and(|item| packages.name(item).is_some()));

    let mut modules: Vec<_> =
        functions().filter_map(|function| Some(packages.name(function.head.id)?.module)).collect();
    modules.sort_unstable();
    modules.dedup();
    parts.extend(modules.into_iter().map(FilePart::Functions));
    parts
}
