//! A site's tasks: all of them for a build, or the few that could hold one address for a preview.

use itertools::Itertools;

use super::content::{Emit, File};
use super::reference::docs_index;
use super::routes::{CHANGES, REFERENCE, UPGRADE, data_file_stem, stems};
use super::site::{GUIDES, Home, IMAGES, PackageVersion, Site, View};
use super::{guides, reference, search, site_files, switch};
use crate::prose::dialect::Dialect;
use crate::schema::{ItemId, PackageId};
use crate::sdk::SymbolId;

/// A task has this many symbols in a package of more than `MANY_ITEMS`, to keep the list of tasks small.
const SYMBOLS_TOGETHER: u32 = 8;
const MANY_ITEMS: usize = 5000;

/// Files that are made from the same declarations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Task(Work);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Work {
    Front,
    /// The index of an older version, or with the first newest one that of all newest versions.
    Search(PackageId),
    Package(PackageId),
    Changes(PackageId),
    /// The changes of all releases of a package that have no other pages, so that few are in memory.
    History(PackageId),
    GuideList(PackageId),
    /// By its position.
    Guide(PackageId, usize),
    /// Those of a version's written pages, or else those at the root.
    Images(Option<PackageId>),
    Module(PackageId, usize),
    /// A part of a module's table for the view switch.
    Switch(PackageId, usize, usize),
    Item(ItemId),
    ViewRoot(PackageId, usize),
    Namespace(PackageId, usize, u32),
    /// The first of so many neighbours in a namespace.
    Symbols(usize, SymbolId, u32),
}

impl Task {
    /// Whether it is about one item or guide, or a few symbols. Any other task may take a thousand times as long.
    pub fn is_small(self) -> bool {
        matches!(self.0, Work::Item(_) | Work::Guide(..) | Work::Symbols(..))
    }

    /// Whether an estimate may wait for it, and learns something from its size.
    pub fn can_be_sampled(self) -> bool {
        use Work::{History, Images, Search, Switch, ViewRoot};
        !matches!(self.0, Search(_) | History(_) | Images(_) | Switch(..) | ViewRoot(..))
    }
}

impl Site {
    /// Every task. The few long ones come first, so that none is left running alone at the end.
    pub fn tasks(&self) -> Vec<Task> {
        let is_html = self.options.dialect.is_none();
        let mut work = Vec::new();
        if is_html {
            work.extend(self.newest_versions().map(|version| Work::History(version.package)));
            work.extend(self.search_owners().map(|version| Work::Search(version.package)));
            work.push(Work::Images(None));
        }
        work.push(Work::Front);
        for PackageVersion { package, .. } in self.versions() {
            let package = *package;
            work.extend(is_html.then_some(Work::Package(package)));
            work.push(Work::Changes(package));
            if let Some(routes) = self.guide_routes(package).filter(|_| is_html) {
                work.extend([Work::Images(Some(package)), Work::GuideList(package)]);
                work.extend((0..routes.stems.len()).map(|index| Work::Guide(package, index)));
            }
            for (index, module) in self.reference(package).modules.iter().enumerate() {
                work.push(Work::Module(package, index));
                let parts = 0..switch::parts(self, package, index);
                work.extend(parts.map(|part| Work::Switch(package, index, part)));
                work.extend(module.items.iter().copied().map(Work::Item));
            }
            let items =
                self.catalog[package].sdk_schema().map_or(0, |schema| schema.items().count());
            for view in self.views(package) {
                work.push(Work::ViewRoot(package, view.slot));
                work.extend(
                    view.routes
                        .folders()
                        .map(|(index, _)| Work::Namespace(package, view.slot, index)),
                );
                let count = if items > MANY_ITEMS { SYMBOLS_TOGETHER } else { 1 };
                let first = |id: SymbolId| SymbolId { index: id.index / count * count, ..id };
                let firsts = view.pages().map(first).dedup();
                work.extend(firsts.map(|id| Work::Symbols(view.slot, id, count)));
            }
        }
        work.into_iter().map(Task).collect()
    }

    /// The view that a task's files belong to, with its place among the views.
    pub fn view_of(&self, task: Task) -> Option<(usize, &'static str)> {
        match task.0 {
            Work::Module(..) | Work::Item(_) => Some((0, REFERENCE)),
            Work::Namespace(_, slot, _) | Work::Symbols(slot, ..) => {
                Some((1 + slot, self.options.languages.all()[slot].id))
            }
            _ => None,
        }
    }

    /// The items that a task of a view is about.
    pub fn items_of(&self, task: Task) -> Vec<ItemId> {
        let origins = |view: View<'_>, symbols: Vec<SymbolId>| {
            symbols.into_iter().filter_map(|id| view.api.symbol(id).origin).collect()
        };
        match task.0 {
            Work::Item(id) => vec![id],
            Work::Module(package, index) => self.reference(package).modules[index].items.clone(),
            Work::Namespace(package, slot, index) => {
                let view = self.view(package, slot);
                origins(view, view.shown(index).collect())
            }
            Work::Symbols(slot, first, count) => {
                let view = self.view(first.package, slot);
                origins(view, with_pages(view, first, count).collect())
            }
            _ => Vec::new(),
        }
    }

    /// The file at `path`, made from as few tasks as can be.
    pub fn file(&self, path: &str) -> Option<File> {
        if let Some(version) = self.search_owner(path) {
            return search::file(self, version, path);
        }
        self.tasks_for(path).into_iter().find_map(|task| pick(path, |emit| self.render(task, emit)))
    }

    /// The version whose index `path` would be in.
    fn search_owner(&self, path: &str) -> Option<&PackageVersion> {
        let mut owners = self.search_owners().filter(|_| self.options.dialect.is_none());
        owners.find(|version| path.starts_with(&search::folder(version)))
    }

    /// The tasks among whose files `path` could be. The likeliest comes first.
    pub(super) fn tasks_for(&self, path: &str) -> Vec<Task> {
        let mut work = Vec::new();
        let holds_guide = |version: &&PackageVersion| {
            path.strip_prefix(&version.folder).is_some_and(|rest| rest.starts_with(GUIDES))
        };
        if self.options.dialect.is_some() {
            self.versions().for_each(|it| self.find_in_views(it.package, path, &mut work));
        } else if let Some(version) = self.search_owner(path) {
            work.push(Work::Search(version.package));
        } else if let Some(version) = self.versions().find(holds_guide) {
            self.find_in_guides(version.package, &path[version.folder.len()..], &mut work);
        } else {
            self.find_elsewhere(path, &mut work);
        }
        work.into_iter().map(Task).collect()
    }

    /// `path` starts at the version's folder.
    fn find_in_guides(&self, package: PackageId, path: &str, work: &mut Vec<Work>) {
        let Some(routes) = self.guide_routes(package) else { return };
        if path[GUIDES.len()..].starts_with(IMAGES) {
            return work.push(Work::Images(Some(package)));
        }
        let positions = stems(path).filter_map(|stem| routes.positions.get(stem));
        work.extend(positions.map(|index| Work::Guide(package, *index)));
        work.push(Work::GuideList(package));
    }

    fn find_elsewhere(&self, path: &str, work: &mut Vec<Work>) {
        let is_in =
            |folder: &str| path.strip_prefix(folder).is_some_and(|file| !file.contains('/'));
        work.extend(is_in("").then_some(Work::Front));
        work.extend(is_in("_assets/").then_some(Work::Images(None)));
        let is_changes = |stem: &str| [CHANGES, UPGRADE].contains(&&*format!("{stem}.html"));
        let is_changes = stems(path.rsplit('/').next().unwrap_or(path)).any(is_changes);
        for version in self.catalog.documented().map(|package| self.version(package.id)) {
            let package = version.package;
            let mut folders =
                version.changes_folder().into_iter().chain(version.permanent_folder.as_deref());
            if folders.any(is_in) {
                work.extend(is_changes.then_some(Work::Changes(package)));
                work.extend(version.is_here().then_some(Work::Package(package)));
            } else if version.is_here() && path.starts_with(&version.folder) {
                self.find_in_views(package, path, work);
            }
        }
    }

    fn find_in_views(&self, package: PackageId, path: &str, work: &mut Vec<Work>) {
        let routes = self.reference(package);
        for (index, module) in routes.modules.iter().enumerate() {
            let Some(file) = path.strip_prefix(&module.folder).filter(|file| !file.contains('/'))
            else {
                continue;
            };
            let exists = |part: &usize| *part < switch::parts(self, package, index);
            let part = switch::part_of_file(file).filter(exists);
            work.extend(part.map(|part| Work::Switch(package, index, part)));
            let stems: Vec<_> = stems(file).collect();
            let is_data = file.ends_with(".json") || file.ends_with(".yaml");
            let kind = file.split('.').next().filter(|_| is_data);
            let is_beside =
                |stem| kind.is_some_and(|kind| kind.eq_ignore_ascii_case(&data_file_stem(stem)));
            let holds = |item: &ItemId| {
                routes.page(*item).is_some_and(|(_, stem)| stems.contains(&stem) || is_beside(stem))
            };
            work.extend(module.items.iter().copied().filter(holds).map(Work::Item));
            work.push(Work::Module(package, index));
        }
        for view in self.views(package).filter(|view| path.starts_with(&view.routes.root)) {
            for (namespace, folder) in view.routes.folders() {
                let Some(file) = path.strip_prefix(folder) else { continue };
                let stems: Vec<_> = stems(file).collect();
                let ids = view.shown(namespace);
                let holds =
                    |id: &SymbolId| view.stem(*id).is_some_and(|stem| stems.contains(&stem));
                work.extend(ids.filter(holds).map(|id| Work::Symbols(view.slot, id, 1)));
                if !file.contains('/') {
                    work.push(Work::Namespace(package, view.slot, namespace));
                }
            }
            if !path[view.routes.root.len()..].contains('/') {
                work.push(Work::ViewRoot(package, view.slot));
            }
        }
    }

    fn search_owners(&self) -> impl Iterator<Item = &PackageVersion> {
        self.newest_versions()
            .take(1)
            .chain(self.versions().filter(|version| version.home == Home::Older))
    }

    /// Makes a task's files, handing each to `emit` as it is ready.
    pub fn render(&self, task: Task, emit: &mut Emit<'_>) {
        if let Some(dialect) = self.options.dialect {
            return self.render_for_docs_site(task, dialect, emit);
        }
        match task.0 {
            Work::Front => site_files::front(self, emit),
            Work::Search(package) => {
                let mut write = |path, bytes| emit(File::Data { path, bytes });
                search::index(self, self.version(package), &mut write);
            }
            Work::Package(package) => {
                site_files::package(self, package, emit);
                switch::history(self, package, emit);
            }
            Work::GuideList(package) => guides::list_page(self, package, emit),
            Work::Guide(package, index) => guides::page(self, package, index, emit),
            Work::Images(Some(package)) => self.guide_images(package).into_iter().for_each(emit),
            Work::Images(None) => self.shared_images().into_iter().for_each(emit),
            Work::Changes(package) => site_files::changes(self, package, emit),
            Work::History(package) => site_files::history(self, package, emit),
            Work::Module(package, index) => {
                reference::module(self, package, index, emit);
                if index == 0 {
                    reference::program_pages(self, package, emit);
                }
            }
            Work::Switch(package, index, part) => switch::table(self, package, index, part, emit),
            Work::Item(item) => self.source(item.package).item_page(self, item, emit),
            Work::ViewRoot(package, slot) => {
                let view = self.view(package, slot);
                view.layout.root(self, view, emit);
            }
            Work::Namespace(package, slot, index) => {
                let view = self.view(package, slot);
                view.layout.namespace(self, view, index, emit);
            }
            Work::Symbols(slot, first, count) => {
                let view = self.view(first.package, slot);
                with_pages(view, first, count)
                    .for_each(|id| view.layout.symbol(self, view, id, emit));
            }
        }
    }

    fn render_for_docs_site(&self, task: Task, dialect: &'static Dialect, emit: &mut Emit<'_>) {
        let file = match task.0 {
            Work::Item(item) => return self.source(item.package).item_page(self, item, emit),
            Work::Front => docs_index::packages(self, dialect),
            Work::Module(package, index) => Some(docs_index::module(self, dialect, package, index)),
            Work::Changes(package) => site_files::changes_for_docs_site(self, dialect, package)
                .unwrap_or_else(|error| Some(File::Failure(Box::new(error)))),
            _ => None,
        };
        file.into_iter().for_each(emit);
    }
}

/// The file at `path` among those that `make` emits.
fn pick(path: &str, make: impl FnOnce(&mut Emit<'_>)) -> Option<File> {
    let mut picked = None;
    make(&mut |file| {
        if picked.is_none() && (file.path() == path || matches!(file, File::Failure(_))) {
            picked = Some(file);
        }
    });
    picked
}

fn with_pages(view: View<'_>, first: SymbolId, count: u32) -> impl Iterator<Item = SymbolId> {
    let indexes = first.index..view.namespace(first.namespace).symbols.len() as u32;
    let ids = indexes.take(count as usize).map(move |index| SymbolId { index, ..first });
    ids.filter(move |id| view.page(*id).is_some())
}
