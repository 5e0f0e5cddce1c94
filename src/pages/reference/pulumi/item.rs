//! The page of a resource, function, method, type or enum.

use super::properties::{is_lookup, mark_as_lookup, plain_field, property_fields, type_fields};
use super::{import, inlined, nested_types, programs, skeleton};
use crate::pages::content::{
    Emit, Entry, File, Label, Link, PAGE_BUDGET, Page, Section, TableRow, escaped,
};
use crate::pages::reference::article::{Article, Body, Chapter, Field, Note};
use crate::pages::reference::lists::item_row;
use crate::pages::reference::text::{Text, Texts};
use crate::pages::reference::{docs_site, html, markdown};
use crate::pages::routes::{anchor, side_section};
use crate::pages::scope::Scope;
use crate::pages::site::Home;
use crate::prose;
use crate::schema::pulumi::{
    Function, Item, ItemId, NamedType, Origin, Primitive, Resource, Returns, Shape, Side, TypeBody,
    TypeRef,
};

const VALUES_SECTION: &str = "section-values";

pub fn page(scope: &Scope<'_>, item: Item<'_>, emit: &mut Emit<'_>) {
    let id = item.head().id;
    let is_type = matches!(item, Item::Type(_));
    let texts = if is_type { Texts::new(scope).html_only() } else { Texts::new(scope) };
    let article = article(texts, item);
    if let Some(dialect) = scope.site.options.dialect {
        return emit(docs_site::page(scope, dialect, id, &article));
    }
    let mut markdown = markdown::page(texts, id, &article);
    if let Some(markdown) = &mut markdown
        && !scope.site.reference(id.package).inlines_types
    {
        nested_types::append(markdown, scope, item);
    }
    let page = html::page(scope, id, article);
    if is_type {
        emit(File::Fragment(Box::new(fragment(scope, id, &page))));
    }
    html::emit(scope, id, page, markdown, emit);
}

fn article(texts: Texts<'_>, item: Item<'_>) -> Article {
    let head = item.head();
    let [description, on_import] = description_and_import(texts, &head.description);
    let mut overview = Field {
        deprecations: texts.deprecation(head.deprecation.as_deref()),
        descriptions: vec![description],
        ..Field::default()
    };
    if let Some(languages) = &head.overlay {
        overview.label.badges.push("hand-written");
        overview.notes.push(Note::code("Available in", languages));
    }
    let mut chapters = match item {
        Item::Resource(resource) => resource_chapters(texts, resource),
        Item::Function(function) => {
            add_function_notes(texts, function, &mut overview);
            function_chapters(texts, function)
        }
        Item::Type(named) => vec![type_chapter(texts, named)],
    };
    let on_import = vec![import::commands(texts, item), on_import];
    chapters.push(Chapter::text("section-import", "Import", on_import));
    let users = used_by(texts.scope, head.id);
    chapters.push(Chapter::new("section-used-by", "Used by", Body::Links(users)));
    Article { facts: vec![Note::code("Token", [&head.token])], overview, chapters }
}

/// A description ends with how to import the resource, which belongs at the end of the page.
fn description_and_import(texts: Texts<'_>, text: &str) -> [Text; 2] {
    let in_html = texts.wants_html.then(|| texts.scope.read(text, prose::render_apart));
    let [html, import_html] = in_html.unwrap_or_default();
    let in_markdown = texts.wants_markdown.then(|| texts.scope.read(text, prose::markdown_apart));
    let [markdown, import_markdown] = in_markdown.unwrap_or_default();
    [
        Text { html, markdown, ..Text::default() },
        Text { html: import_html, markdown: import_markdown, ..Text::default() },
    ]
}

/// One side of an item's properties, between any fields that are no properties.
fn side_chapter(
    texts: Texts<'_>,
    item: Item<'_>,
    side: Side,
    before: Option<Field>,
    after: Vec<Field>,
) -> Chapter {
    let is_tree = texts.scope.site.reference(item.head().id.package).inlines_types;
    let properties = if is_tree { inlined::property_trees } else { property_fields };
    let mut fields: Vec<_> =
        before.into_iter().chain(properties(texts, item, side)).chain(after).collect();
    if is_lookup(item.head().id, side) {
        mark_as_lookup(&mut fields);
    }
    let body = if is_tree { Body::Tree(fields) } else { Body::Properties(fields) };
    Chapter {
        is_in_markdown: texts.wants_markdown,
        ..Chapter::new(side_section(side), side_title(side), body)
    }
}

pub fn side_title(side: Side) -> &'static str {
    match side {
        Side::Input => "Inputs",
        Side::Output => "Outputs",
        Side::State => "Finding an existing resource",
        Side::List => "Listing resources",
        Side::Field => "Properties",
    }
}

fn resource_chapters(texts: Texts<'_>, resource: &Resource) -> Vec<Chapter> {
    let side =
        |texts, side, after| side_chapter(texts, Item::Resource(resource), side, None, after);
    let methods = resource.methods.iter().map(|method| item_row(texts.scope, method.function));
    // These mostly repeat the inputs, so the Markdown beside a page of HTML goes without.
    let repeated = if texts.wants_html { texts.html_only() } else { texts };
    let aliases = vec![Note::code("Formerly", &resource.aliases)];
    vec![
        Chapter::text("section-skeleton", "Minimal example", vec![skeleton(texts.scope, resource)]),
        programs::chapter(texts.scope, resource),
        side(texts, Side::Input, Vec::new()),
        side(texts, Side::Output, built_in_outputs(texts, resource)),
        Chapter::new("section-methods", "Methods", Body::Links(methods.collect())),
        side(repeated, Side::State, Vec::new()),
        side(repeated, Side::List, Vec::new()),
        Chapter::new("section-aliases", "Aliases", Body::Notes(aliases)),
    ]
}

pub fn built_in_outputs(texts: Texts<'_>, resource: &Resource) -> Vec<Field> {
    let string = TypeRef::new(Shape::Primitive(Primitive::String));
    let mut fields = Vec::new();
    for (name, description) in resource.built_in_outputs() {
        let mut field = plain_field(texts, name, &string, description);
        field.anchor = anchor(Side::Output, name);
        field.label.badges.push("built-in");
        fields.push(field);
    }
    fields
}

fn add_function_notes(texts: Texts<'_>, function: &Function, overview: &mut Field) {
    if let Some(receiver) = function.receiver {
        let name = texts.scope.site.catalog.item(receiver).name;
        overview.notes.push(Note::links("Method of", vec![texts.item_link(name, Some(receiver))]));
    }
    overview.notes.push(Note::code("Positional inputs", function.positional.iter().flatten()));
    if !function.has_direct_form {
        overview.label.badges.push("output form only");
    }
}

fn function_chapters(texts: Texts<'_>, function: &Function) -> Vec<Chapter> {
    let introduction = |description: &str| {
        let text = (!is_bridge_formula(description)).then(|| texts.description(description))?;
        let is_blank =
            if texts.wants_html { text.html.is_empty() } else { text.markdown.is_empty() };
        (!is_blank).then(|| Field { descriptions: vec![text], ..Field::default() })
    };
    let of_inputs = function.inputs.as_ref().and_then(|inputs| introduction(&inputs.description));
    let (of_outputs, result) = match &function.returns {
        Returns::Nothing => (None, Vec::new()),
        Returns::Object(object) => (introduction(&object.description), Vec::new()),
        Returns::Value { ty, description } => {
            (None, vec![plain_field(texts, "result", ty, description)])
        }
    };
    vec![
        side_chapter(texts, Item::Function(function), Side::Input, of_inputs, Vec::new()),
        side_chapter(texts, Item::Function(function), Side::Output, of_outputs, result),
    ]
}

/// Whether this is all that a bridged provider says of a function's inputs or outputs, which is nothing.
fn is_bridge_formula(description: &str) -> bool {
    let starts = ["A collection of arguments for invoking ", "A collection of values returned by "];
    let name = starts.iter().find_map(|start| description.trim().strip_prefix(start));
    name.and_then(|name| name.strip_suffix('.'))
        .is_some_and(|name| !name.contains(char::is_whitespace))
}

fn type_chapter(texts: Texts<'_>, named: &NamedType) -> Chapter {
    let (id, title) = match &named.body {
        TypeBody::Object(_) => (side_section(Side::Field), "Properties"),
        TypeBody::Enum { .. } => (VALUES_SECTION, "Values"),
        TypeBody::Alias(_) => (VALUES_SECTION, "Stands for"),
    };
    Chapter::new(id, title, Body::Properties(type_fields(texts, named)))
}

/// A type's properties for showing inside other pages. One too large for that has just its link.
fn fragment(scope: &Scope<'_>, id: ItemId, page: &Page) -> Page {
    let (_, stem) = html::own_page(scope, id);
    let mut fragment = scope.page("fragment", &format!("{stem}.js"), "", "");
    let is_body =
        |section: &&Section| [side_section(Side::Field), VALUES_SECTION].contains(&&*section.id);
    let Some(body) = page.sections.iter().find(is_body) else { return fragment };
    if body.weight() > PAGE_BUDGET {
        let link = Link::new("Too large to show here: open its page", format!("{stem}.html"));
        fragment.parts.push(link);
        return fragment;
    }
    let mut section = Section { id: "".into(), title: "".into(), ..body.clone() };
    for entry in &mut section.entries {
        if let Entry::Property(row) = entry {
            row.id.clear();
            row.views.clear();
        }
    }
    fragment.add(section);
    fragment
}

/// What takes or returns an item: in its own version, and in the newest versions of other packages.
fn used_by(scope: &Scope<'_>, id: ItemId) -> Vec<TableRow> {
    let catalog = &scope.site.catalog;
    let mut rows = Vec::new();
    for user in scope.site.usage().users(&catalog.schemas, id) {
        let package = user.item.package;
        if package != id.package && scope.site.version(package).home != Home::Newest {
            continue;
        }
        let Some(href) = scope.origin_href(user) else { continue };
        let item = catalog.item(user.item);
        let mut name = item.name.to_owned();
        name.extend(user.property.iter().flat_map(|(_, property)| [".", property]));
        let mut summary = format!("{} {}", role(user), item.words.noun);
        let other_package = if package == id.package { "" } else { &catalog[package].name };
        let mut place = vec![other_package, item.module];
        place.retain(|part| !part.is_empty());
        if !place.is_empty() {
            summary.extend([" in ", &escaped(&place.join("/"))]);
        }
        rows.push(TableRow::new(Label::link(name, href), summary));
    }
    rows.sort_by(|a, b| (&a.label.name, &a.label.href).cmp(&(&b.label.name, &b.label.href)));
    rows
}

fn role(user: Origin<'_>) -> &'static str {
    match user.property.map(|(side, _)| side) {
        Some(Side::Input) => "input of a",
        Some(Side::Output) => "output of a",
        Some(Side::State) => "input for finding an existing",
        Some(Side::List) => "input for listing a",
        Some(Side::Field) => "property of a",
        None => "result of a",
    }
}
