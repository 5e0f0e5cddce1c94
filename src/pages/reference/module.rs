//! A module's page, which lists its items. The root module's is also the package's overview.

use super::install::install_facts;
use super::package::{description_of, display_name, item_counts, package_facts};
use super::properties::property_entry;
use super::{inlined, terraform};
use crate::pages::content::{
    Anchors, Emit, Label, Link, Page, Section, TableRow, emit_page, escaped, linked,
};
use crate::pages::navigation::{self, Listed};
use crate::pages::routes::{
    Module, REFERENCE, in_reading_order, item_kind, item_name, kind_in_address, setting_anchor,
};
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::schema::{ItemId, Origin, PackageId, Side};

/// The overview names this many kinds of each API version, and counts the rest.
const MAX_NAMED_KINDS: usize = 100;

pub fn module(site: &Site, package: PackageId, index: usize, emit: &mut Emit<'_>) {
    let modules = &site.reference(package).modules;
    let (module, catalog) = (&modules[index], &site.catalog);
    let scope = Scope::neutral(site, package, &module.folder);
    let noun = match &catalog[package].facts {
        facts if facts.from_crds => "API version",
        facts if facts.terraform.is_some() => "provider",
        _ => "module",
    };
    let mut page = match index {
        0 => overview(&scope, modules),
        _ => Page {
            description: format!("The {noun} {} of {}.", module.name, catalog[package].name),
            ..scope.page("module", "index.html", &module.name, noun)
        },
    };
    page.namespace_depth = Some(module.folder.matches('/').count());
    page.crumbs = crumbs(&scope, module);
    page.crumbs.pop();
    // The overview stands for the whole package, unless the root module has more than the provider.
    page.views = scope.module_views((index > 0 || module.items.len() > 1).then_some(index));
    let is_terraform = catalog[package].facts.terraform.is_some();
    let lists = if is_terraform { terraform::item_sections } else { item_sections };
    lists(&scope, module).into_iter().for_each(|section| page.add(section));
    page.add(inlined::loose_types(&scope, module, &mut Anchors::default()));
    emit_page(page, emit);
    inlined::forwarding(&scope, module, emit);

    if index == 0 {
        navigation::namespaces(
            &module.folder,
            modules.iter().map(|module| (module.name.as_str(), module.folder.as_str())),
            Some(noun),
            emit,
        );
    }
    let order = if is_terraform { terraform::in_sidebar_order } else { in_sidebar_order };
    let named = |(id, group)| (id, group, item_name(catalog, catalog.item(id)));
    let named: Vec<_> = order(site, module).into_iter().map(named).collect();
    let listed = named.iter().filter_map(|(id, group, name)| {
        let (item, (_, stem)) = (catalog.item(*id), site.reference(package).page(*id)?);
        let supporting = kind_in_address(item) == "method";
        Some(Listed {
            name,
            kind: item_kind(item),
            file: format!("{stem}.html"),
            supporting,
            group,
        })
    });
    navigation::symbols(&module.folder, listed, emit);
}

fn item_sections(scope: &Scope<'_>, module: &Module) -> Vec<Section> {
    let section = |(id, title, kinds): (_, _, &[&str])| {
        let is_listed =
            |item: &&ItemId| kinds.contains(&item_kind(scope.site.catalog.item(**item)));
        let rows = module.items.iter().filter(is_listed).map(|item| item_row(scope, *item));
        Section::table(id, title, rows.collect())
    };
    let lists = [
        ("section-kinds", "Kinds", &["kind"][..]),
        ("section-resources", "Resources", &["provider", "resource", "component"]),
        ("section-functions", "Functions", &["function"]),
        ("section-enums", "Enums", &["enum"]),
        ("section-types", "Types", &["type"]),
    ];
    lists.map(section).into()
}

/// Each item with the label that it stands under.
fn in_sidebar_order<'a>(site: &'a Site, module: &Module) -> Vec<(ItemId, &'a str)> {
    let label = |id: &ItemId| match item_kind(site.catalog.item(*id)) {
        "kind" => (*id, "Kinds"),
        _ => (*id, navigation::group_of(id.kind)),
    };
    let mut items: Vec<_> = module.items.iter().map(label).collect();
    items.sort_by_key(|(id, _)| id.kind);
    items
}

/// The way down to a module, itself included.
pub fn crumbs(scope: &Scope<'_>, module: &Module) -> Vec<Link> {
    let package = scope.version.package;
    let mut crumbs = vec![
        scope.index_link(&scope.site.catalog[package].name, &scope.version.folder),
        scope.index_link(REFERENCE, &scope.site.reference(package).modules[0].folder),
    ];
    crumbs
        .extend((!module.name.is_empty()).then(|| scope.index_link(&module.name, &module.folder)));
    crumbs
}

pub fn item_row(scope: &Scope<'_>, id: ItemId) -> TableRow {
    let item = scope.site.catalog.item(id);
    let label = Label {
        name: item_name(&scope.site.catalog, item).into_owned(),
        href: scope.origin_href(Origin::item(id)).unwrap_or_default(),
        badges: Some(item_kind(item)).filter(|kind| *kind == "component").into_iter().collect(),
        added: scope.added(Some(Origin::item(id))),
        deprecated: item.head().deprecation.is_some(),
    };
    TableRow::new(label, scope.sentence_html(&item.head().description))
}

fn kind_links(scope: &Scope<'_>, module: &Module) -> String {
    let catalog = &scope.site.catalog;
    let link = |id: &ItemId| {
        let name = escaped(&item_name(catalog, catalog.item(*id)));
        linked(&name, scope.origin_href(Origin::item(*id)).as_deref())
    };
    let links: Vec<_> = module.items.iter().take(MAX_NAMED_KINDS).map(link).collect();
    match module.items.len() - links.len() {
        0 => links.join(", "),
        rest => format!("{} and {rest} more", links.join(", ")),
    }
}

fn overview(scope: &Scope<'_>, modules: &[Module]) -> Page {
    let package = &scope.site.catalog[scope.version.package];
    let description = description_of(package);
    let mut page = Page {
        description: scope.sentence(description),
        facts: package_facts(package),
        ..scope.page("module", "index.html", display_name(package), "reference")
    };
    page.add(Section::prose("", "", scope.prose(description)));

    page.add(Section::facts("section-install", "Install", install_facts(scope.site, package)));

    let mut anchors = Anchors::default();
    let setting =
        |property: &crate::schema::Property| {
            let mut entry = property_entry(scope, property, Side::Input);
            entry.id = anchors.claim(setting_anchor(&property.name));
            entry.label.added = scope.setting_added(property);
            // Many schemas name the environment variables on the provider's input alone.
            let input = package
                .provider()
                .inputs
                .iter()
                .find(|input| input.name == property.name && property.environment.is_empty());
            if input.is_some_and(|input| input.default.is_some() || !input.environment.is_empty()) {
                entry.label.badges.retain(|badge| *badge != "required");
            }
            entry.details.facts.extend(input.iter().flat_map(|input| {
                super::properties::value_facts("Environment", &input.environment)
            }));
            entry
        };
    let settings =
        in_reading_order(&package.config, Side::Input).into_iter().map(setting).collect();
    page.add(Section::properties("section-configuration", "Configuration", settings));

    let has_kinds = package.facts.from_crds;
    let row = |module: &Module| {
        let summary = if has_kinds {
            kind_links(scope, module)
        } else {
            item_counts(module.items.iter().copied())
        };
        TableRow::new(Label::link(&module.name, scope.href(&module.folder) + "index.html"), summary)
    };
    page.add(Section::table(
        "section-modules",
        if has_kinds { "API versions" } else { "Modules" },
        modules[1..].iter().map(row).collect(),
    ));
    page
}
