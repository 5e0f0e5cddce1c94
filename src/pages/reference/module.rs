//! A module's page, which lists its items. The root module's is also the package's overview.

use super::install::install_facts;
use super::lists::crumbs;
use super::package::package_facts;
use crate::pages::content::{Emit, File, Page, Section, emit_page};
use crate::pages::navigation::{self, Listed};
use crate::pages::scope::Scope;
use crate::pages::site::{Module, Site};
use crate::schema::{Origin, PackageId};

pub fn module(site: &Site, id: PackageId, index: usize, emit: &mut Emit<'_>) {
    let package = &site.catalog[id];
    let modules = &site.reference(id).modules;
    let module = &modules[index];
    let scope = Scope::new(site, id, &module.folder);
    let noun = package.words.module;
    let mut page = match index {
        0 => overview(&scope),
        _ => Page {
            description: format!("The {noun} {} of {}.", module.name, package.name),
            ..scope.page("module", "index.html", &module.name, noun)
        },
    };
    page.namespace_depth = Some(module.folder.matches('/').count());
    page.crumbs = crumbs(&scope, module);
    page.crumbs.pop();
    // The overview stands for the whole package, unless the root module has more than the provider.
    page.views = scope.module_views((index > 0 || module.items.len() > 1).then_some(index));
    for section in site.source(id).module_lists(site, module) {
        page.add(section);
    }
    emit_page(page, emit);
    forwarding(&scope, module, emit);

    if index == 0 {
        let folders = modules.iter().map(|module| (module.name.as_str(), module.folder.as_str()));
        navigation::namespaces(&module.folder, folders, Some(noun), emit);
    }
    sidebar(&scope, module, emit);
}

fn overview(scope: &Scope<'_>) -> Page {
    let site = scope.site;
    let package = &site.catalog[scope.version.package];
    let mut page = Page {
        description: scope.sentence(package.description()),
        facts: package_facts(package),
        ..scope.page("module", "index.html", package.title(), "reference")
    };
    page.add(Section::prose("", "", scope.prose(package.description())));
    page.add(Section::facts("section-install", "Install", install_facts(site, package)));
    for section in site.source(package.id).overview(site) {
        page.add(section);
    }
    page
}

fn sidebar(scope: &Scope<'_>, module: &Module, emit: &mut Emit<'_>) {
    let site = scope.site;
    let package = scope.version.package;
    let mut lines = Vec::new();
    for (id, group) in site.source(package).sidebar(site, module) {
        let Some((_, stem)) = site.reference(package).page(id) else { continue };
        let item = site.catalog.item(id);
        lines.push(Listed {
            name: item.name,
            kind: item.words.noun,
            file: format!("{stem}.html"),
            supporting: item.words.noun == "method",
            group,
        });
    }
    navigation::symbols(&module.folder, lines.into_iter(), emit);
}

/// `moved.js`, from which `404.html` learns where the items without a page are.
fn forwarding(scope: &Scope<'_>, module: &Module, emit: &mut Emit<'_>) {
    let routes = scope.site.reference(scope.version.package);
    let mut rows = Vec::new();
    for id in module.items.iter().copied().filter(|id| routes.page(*id).is_none()) {
        let stem = routes.stem(id).map(|(_, stem)| stem);
        rows.extend(stem.zip(scope.origin_href(Origin::item(id))));
    }
    if !rows.is_empty() {
        emit(File::script(format!("{}moved.js", module.folder), &rows));
    }
}
