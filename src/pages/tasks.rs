//! A site's tasks: all of them for a build, or the few that could hold one address for a preview.

use itertools::Itertools;

use super::content::{Emit, File};
use super::routes::{REFERENCE, definition_outline, kind_file_stem, member_count, stems};
use super::site::{GUIDES, Home, PackageVersion, Site, View};
use super::{guides, reference, search, site_files, switch};
use crate::schema::{Item, ItemId, Package, PackageId, Resource};
use crate::sdk::SymbolId;

/// A task has this many symbols in a package of more than `MANY_ITEMS`, to keep the list of tasks small.
const SYMBOLS_TOGETHER: u32 = 8;
const MANY_ITEMS: usize = 5000;

/// Files that are made from the same declarations.
#[derive(Clone, Copy)]
pub struct Task(Work);

#[derive(Clone, Copy)]
enum Work {
    Front,
    /// The index of an older version, or with the first newest one that of all newest versions.
    Search(PackageId),
    Package(PackageId),
    Changes(PackageId),
    Guides(PackageId),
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
    /// Whether it is about one item or a few symbols. Any other task may take a thousand times as long.
    pub fn is_small(self) -> bool {
        matches!(self.0, Work::Item(_) | Work::Symbols(..))
    }
}

impl Site {
    /// Every task. The few long ones come first, so that none is left running alone at the end.
    pub fn tasks(&self) -> Vec<Task> {
        let mut work: Vec<_> =
            self.search_owners().map(|version| Work::Search(version.package)).collect();
        work.push(Work::Front);
        for PackageVersion { package, .. } in self.versions() {
            let package = *package;
            work.extend([Work::Package(package), Work::Changes(package), Work::Guides(package)]);
            for (index, module) in self.reference(package).modules.iter().enumerate() {
                work.push(Work::Module(package, index));
                let parts = 0..switch::parts(self, package, index);
                work.extend(parts.map(|part| Work::Switch(package, index, part)));
                work.extend(module.all_items().map(Work::Item));
            }
            for view in self.views(package) {
                work.push(Work::ViewRoot(package, view.slot));
                work.extend(
                    view.routes
                        .folders()
                        .map(|(index, _)| Work::Namespace(package, view.slot, index)),
                );
                let Package { resources, functions, types, .. } = &self.catalog[package];
                let items = resources.len() + functions.len() + types.len();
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

    /// A cheap guess at the size of a task's files, to compare with that of others in its view.
    pub fn weight(&self, task: Task) -> u64 {
        let weight = match task.0 {
            Work::Item(id) => item_weight(self.catalog.item(id)),
            Work::Module(package, index) => self.reference(package).modules[index].items.len(),
            Work::Namespace(package, slot, index) => self.view(package, slot).shown(index).count(),
            Work::Symbols(slot, first, count) => {
                let view = self.view(first.package, slot);
                let items = with_pages(view, first, count).map(|id| view.api.symbol(id).origin);
                items.flatten().map(|item| member_count(self.catalog.item(item))).sum()
            }
            _ => 0,
        };
        3 + weight as u64
    }

    /// The file at `path`, made from as few tasks as can be.
    pub fn file(&self, path: &str) -> Option<File> {
        if let Some(version) =
            self.search_owners().find(|version| path.starts_with(&search::folder(version)))
        {
            return search::file(self, version, path);
        }
        let holds_guide = |version: &&PackageVersion| {
            path.strip_prefix(&version.folder).is_some_and(|rest| rest.starts_with(GUIDES))
        };
        if let Some(version) = self.versions().find(holds_guide) {
            let mut found = None;
            guides::files(self, version.package, &|start| path.starts_with(start), &mut |file| {
                found = found.take().or((file.path() == path).then_some(file))
            });
            return found;
        }
        self.tasks_for(path).into_iter().find_map(|task| {
            let mut found = None;
            self.render(task, &mut |file| {
                found = found.take().or((file.path() == path).then_some(file))
            });
            found
        })
    }

    /// The tasks among whose files `path` could be. The likeliest comes first.
    fn tasks_for(&self, path: &str) -> Vec<Task> {
        let mut work = Vec::new();
        let is_in =
            |folder: &str| path.strip_prefix(folder).is_some_and(|file| !file.contains('/'));
        if is_in("") || is_in("_assets/") {
            work.push(Work::Front);
        }
        for version in self.versions() {
            let package = version.package;
            if is_in(&version.folder) || version.permanent_folder.as_deref().is_some_and(is_in) {
                work.extend([Work::Package(package), Work::Changes(package)]);
            } else if path.starts_with(&version.folder) {
                self.find_in_views(package, path, &mut work);
            }
        }
        work.into_iter().map(Task).collect()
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
                |stem| kind.is_some_and(|kind| kind.eq_ignore_ascii_case(&kind_file_stem(stem)));
            let holds = |item: &ItemId| {
                routes.page(*item).is_some_and(|(_, stem)| stems.contains(&stem) || is_beside(stem))
            };
            work.extend(module.all_items().filter(holds).map(Work::Item));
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
            Work::Guides(package) => guides::files(self, package, &|_| true, emit),
            Work::Changes(package) => site_files::changes(self, package, emit),
            Work::Module(package, index) => reference::module(self, package, index, emit),
            Work::Switch(package, index, part) => switch::table(self, package, index, part, emit),
            Work::Item(item) => reference::item(self, item, emit),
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
}

fn with_pages(view: View<'_>, first: SymbolId, count: u32) -> impl Iterator<Item = SymbolId> {
    let indexes = first.index..view.namespace(first.namespace).symbols.len() as u32;
    let ids = indexes.take(count as usize).map(move |index| SymbolId { index, ..first });
    ids.filter(move |id| view.page(*id).is_some())
}

/// About how many fields an item's page shows.
fn item_weight(item: Item<'_>) -> usize {
    match (item, &item.head().terraform) {
        (Item::Resource(Resource { kind: Some(kind), .. }), _) => {
            kind.schema().map_or(0, |schema| schema.field_count())
        }
        (_, Some(definition)) => definition_outline(definition).branches().count(),
        _ => member_count(item) + item.head().description.len() / 200,
    }
}
