//! The page of a resource, function, method, type or enum.

use super::module::{crumbs, item_row};
use super::properties::{property_entries, value_entries, value_facts};
use super::type_names::type_html;
use super::{inlined, kind, markdown, terraform, yaml};
use crate::pages::content::{
    Anchors, Declaration, Details, Emit, Entry, Fact, File, Label, Link, PAGE_BUDGET, Page,
    PropertyRow, Section, TableRow, code_span, emit_page, escaped, linked,
};
use crate::pages::routes::{Module, anchor, item_kind, item_name, side_section};
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::pages::site::{Home, View};
use crate::prose::{Sample, code_tabs};
use crate::schema::{Function, Item, ItemId, NamedType, Origin, Resource, Returns, Side, TypeBody};
use crate::sdk::Text;

pub fn item(site: &Site, id: ItemId, emit: &mut Emit<'_>) {
    let Some((module, stem)) = site.reference(id.package).page(id) else { return };
    let scope = Scope::neutral(site, id.package, &module.folder);
    let item = site.catalog.item(id);
    let head = item.head();
    if let Item::Resource(resource @ Resource { kind: Some(kind), .. }) = item {
        return kind::page(&scope, resource, kind, (module, stem), emit);
    } else if let Some(definition) = &head.terraform {
        return terraform::page(&scope, item, definition, (module, stem), emit);
    }
    let mut page = frame(&scope, item, (module, stem));
    page.facts.push(Fact::new("Token", code_span(head.token.as_str())));
    if site.catalog[id.package].facts.from_crds {
        let kind = scope.origin_href(Origin::item(id));
        page.facts
            .extend(kind.map(|href| Fact::new("Made by SDKs from", linked("a kind", Some(&href)))));
    }
    let (prose, import) = scope.overview(&Text::schema(&head.description));
    let mut overview = Declaration::from(Details {
        deprecation: scope.deprecation(head.deprecation.as_deref()),
        prose,
        ..Details::default()
    });
    if let Some(languages) = &head.overlay {
        overview.label.badges.push("hand-written");
        overview.details.facts.extend(value_facts("Available in", languages));
    }
    let mut anchors = Anchors::default();
    let sections = match item {
        Item::Resource(resource) => resource_sections(&scope, resource, &mut anchors),
        Item::Function(function) => {
            function_sections(&scope, function, &mut overview, &mut anchors)
        }
        Item::Type(named) => {
            let body = type_section(&scope, named, &mut anchors);
            emit(File::Fragment(Box::new(fragment(&scope, stem, &body))));
            vec![body]
        }
    };
    if !overview.details.is_empty() || !overview.label.badges.is_empty() {
        page.add(Section::subject(vec![overview]));
    }
    sections.into_iter().chain([import, used_by(&scope, id)]).for_each(|section| page.add(section));
    if site.options.markdown && !matches!(item, Item::Type(_)) {
        page.markdown = format!("{stem}.md");
        emit(File::text([scope.folder, &page.markdown].concat(), markdown::markdown(&scope, item)));
    }
    emit_page(page, emit);
}

/// An item's page with no content yet.
pub fn frame(scope: &Scope<'_>, item: Item<'_>, (module, stem): (&Module, &str)) -> Page {
    let (head, name) = (item.head(), item_name(&scope.site.catalog, item));
    Page {
        description: scope.sentence(&head.description),
        namespace_depth: Some(module.folder.matches('/').count()),
        crumbs: crumbs(scope, module),
        views: scope.views(Some(Origin::item(head.id))),
        added: scope.added(Some(Origin::item(head.id))),
        deprecated: head.deprecation.is_some(),
        ..scope.page("item", &format!("{stem}.html"), &name, item_kind(item))
    }
}

fn properties(scope: &Scope<'_>, item: ItemId, side: Side, anchors: &mut Anchors) -> Section {
    let id = side_section(side);
    let title = match side {
        Side::Input => "Inputs",
        Side::Output => "Outputs",
        Side::State => "Finding an existing resource",
        Side::List => "Listing resources",
        Side::Field => "Properties",
    };
    if scope.site.reference(item.package).inlines_types {
        Section::fields(id, title, inlined::property_trees(scope, item, side, anchors))
    } else {
        Section::properties(id, title, property_entries(scope, item, side, anchors))
    }
}

/// A row for a value that is no property of the schema. `ty` is HTML.
fn value_row(name: &str, ty: String, prose: Vec<String>) -> PropertyRow {
    let details = Details { code: vec![ty.into()], prose, ..Details::default() };
    PropertyRow { label: Label::new(name), details, ..PropertyRow::default() }
}

fn resource_sections(
    scope: &Scope<'_>,
    resource: &Resource,
    anchors: &mut Anchors,
) -> Vec<Section> {
    let id = resource.head.id;
    let mut outputs = properties(scope, id, Side::Output, anchors);
    let built_in = [
        ("id", "The identifier that the provider gives this resource."),
        ("urn", "The name that Pulumi knows this resource by."),
    ];
    for (name, text) in built_in.into_iter().skip(usize::from(resource.is_component)) {
        let id = anchors.claim(anchor(Side::Output, name));
        if !id.is_empty() {
            let mut row = value_row(name, "string".into(), vec![format!("<p>{text}</p>")]);
            row.id = id;
            row.label.badges.push("built-in");
            outputs.entries.push(Entry::Property(row));
        }
    }
    let methods = resource.methods.iter().map(|method| item_row(scope, method.function)).collect();
    vec![
        Section::prose("section-skeleton", "Minimal example", skeleton(scope, resource)),
        properties(scope, id, Side::Input, anchors),
        outputs,
        Section::table("section-methods", "Methods", methods),
        properties(scope, id, Side::State, anchors),
        properties(scope, id, Side::List, anchors),
        Section::facts("section-aliases", "Aliases", value_facts("Formerly", &resource.aliases)),
    ]
}

/// The resource with just its mandatory inputs, in each language.
pub fn skeleton(scope: &Scope<'_>, resource: &Resource) -> Vec<String> {
    let catalog = &scope.site.catalog;
    let mut codes = Vec::new();
    for View { language, sdk, .. } in scope.site.views(resource.head.id.package) {
        codes
            .extend(sdk.skeleton(resource.head.id).map(|code| (language.id, language.title, code)));
    }
    codes.push(("yaml", "Pulumi YAML", yaml::program(catalog, resource)));
    let samples: Vec<_> =
        codes.iter().map(|(language, label, code)| Sample { language, label, code }).collect();
    code_tabs(&samples)
}

fn function_sections(
    scope: &Scope<'_>,
    function: &Function,
    overview: &mut Declaration,
    anchors: &mut Anchors,
) -> Vec<Section> {
    let (id, catalog) = (function.head.id, &scope.site.catalog);
    if let Some(receiver) = function.receiver {
        let name = escaped(&item_name(catalog, catalog.item(receiver)));
        overview.details.facts.push(Fact::new(
            "Method of",
            linked(&name, scope.origin_href(Origin::item(receiver)).as_deref()),
        ));
    }
    overview.details.facts.extend(value_facts(
        "Positional inputs",
        function.positional.as_deref().unwrap_or_default(),
    ));
    overview.label.badges.extend((!function.has_direct_form).then_some("output form only"));
    let mut inputs = properties(scope, id, Side::Input, anchors);
    let mut outputs = properties(scope, id, Side::Output, anchors);
    let lead = |section: &mut Section, description: &str| {
        let prose =
            if is_bridge_formula(description) { Vec::new() } else { scope.prose(description) };
        if !prose.is_empty() {
            let details = Details { prose, ..Details::default() };
            section
                .entries
                .insert(0, Entry::Property(PropertyRow { details, ..PropertyRow::default() }));
        }
    };
    lead(&mut inputs, function.inputs.as_ref().map_or("", |inputs| &inputs.description));
    match &function.returns {
        Returns::Nothing => {}
        Returns::Object(object) => lead(&mut outputs, &object.description),
        Returns::Value { ty, description } => {
            let row = value_row("result", type_html(scope, ty), scope.prose(description));
            outputs.entries.push(Entry::Property(row));
        }
    }
    vec![inputs, outputs]
}

/// Whether this is all that a bridged provider says of a function's inputs or outputs, which is nothing.
fn is_bridge_formula(description: &str) -> bool {
    let starts = ["A collection of arguments for invoking ", "A collection of values returned by "];
    let name = starts.iter().find_map(|start| description.trim().strip_prefix(start));
    name.and_then(|name| name.strip_suffix('.'))
        .is_some_and(|name| !name.contains(char::is_whitespace))
}

fn type_section(scope: &Scope<'_>, named: &NamedType, anchors: &mut Anchors) -> Section {
    match &named.body {
        TypeBody::Object(_) => properties(scope, named.head.id, Side::Field, anchors),
        TypeBody::Enum { values, .. } => Section::properties(
            "section-values",
            "Values",
            value_entries(scope, named.head.id, values, anchors),
        ),
        TypeBody::Alias(ty) => {
            let entry = value_row("value", type_html(scope, ty), Vec::new());
            Section::properties("section-values", "Stands for", vec![entry])
        }
    }
}

/// A type's properties for showing inside other pages. One too large for that has just its link.
fn fragment(scope: &Scope<'_>, stem: &str, body: &Section) -> Page {
    let mut page = scope.page("fragment", &format!("{stem}.js"), "", "");
    if body.weight() <= PAGE_BUDGET {
        let mut section = Section { id: "", title: "", ..body.clone() };
        for entry in &mut section.entries {
            if let Entry::Property(row) = entry {
                row.id.clear();
                row.views.clear();
            }
        }
        page.add(section);
    } else {
        page.parts.push(Link::new("Too large to show here: open its page", format!("{stem}.html")));
    }
    page
}

/// What takes or returns an item: in its own version, and in the newest versions of other packages.
fn used_by(scope: &Scope<'_>, id: ItemId) -> Section {
    let catalog = &scope.site.catalog;
    let row = |user: Origin<'_>| {
        let (item, package) = (catalog.item(user.item), user.item.package);
        if package != id.package && scope.site.version(package).home != Home::Newest {
            return None;
        }
        let mut name = item_name(catalog, item).into_owned();
        name.extend(user.property.iter().flat_map(|(_, property)| [".", property]));
        let role = match user.property.map(|(side, _)| side) {
            Some(Side::Input) => "input of a",
            Some(Side::Output) => "output of a",
            Some(Side::State) => "input for finding an existing",
            Some(Side::List) => "input for listing a",
            Some(Side::Field) => "property of a",
            None => "result of a",
        };
        let mut summary = format!("{role} {}", item_kind(item));
        let place = [
            (package != id.package).then_some(catalog[package].name.as_str()),
            Some(item.head().module.as_str()),
        ];
        let place: Vec<_> = place.into_iter().flatten().filter(|part| !part.is_empty()).collect();
        if !place.is_empty() {
            summary.extend([" in ", &escaped(&place.join("/"))]);
        }
        Some(TableRow::new(Label::link(name, scope.origin_href(user)?), summary))
    };
    let mut rows: Vec<_> = scope.site.usage().users(catalog, id).filter_map(row).collect();
    rows.sort_by(|a, b| (&a.label.name, &a.label.href).cmp(&(&b.label.name, &b.label.href)));
    Section::table("section-used-by", "Used by", rows)
}
