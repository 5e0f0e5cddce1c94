//! A Pulumi package as a whole: its facts, its settings and the lists of its items.

use std::borrow::Cow;

use super::inlined;
use super::properties::property_field;
use crate::pages::content::{Anchors, Section};
use crate::pages::reference::article::{Body, Chapter, Field, Note};
use crate::pages::reference::html;
use crate::pages::reference::lists::{counts_line, item_row, module_table};
use crate::pages::reference::text::Texts;
use crate::pages::routes::{in_reading_order, setting_anchor};
use crate::pages::scope::Scope;
use crate::pages::site::Module;
use crate::schema::pulumi::{Item, ItemId, Package, Property, Side};

pub fn facts(package: &Package) -> Vec<(&'static str, Cow<'_, str>)> {
    let facts = &package.facts;
    let parameterization = facts.parameterization.as_ref();
    let base = parameterization.or(facts.extension_parameterization.as_ref()).map(|spec| {
        let base = &spec.base_provider;
        format!("{} {}", base.name, base.version.as_deref().unwrap_or_default())
    });
    let mut keywords = facts.keywords.clone();
    keywords.retain(|word| !word.starts_with("category/") && !word.starts_with("kind/"));
    vec![
        ("Publisher", facts.publisher.as_deref().unwrap_or_default().into()),
        ("Namespace", facts.namespace.as_deref().unwrap_or_default().into()),
        ("License", facts.license.as_deref().unwrap_or_default().into()),
        ("Base provider", base.unwrap_or_default().into()),
        ("Repository", facts.repository.as_deref().unwrap_or_default().into()),
        ("Home page", facts.homepage.as_deref().unwrap_or_default().into()),
        ("Keywords", keywords.join(", ").into()),
    ]
}

/// The settings of a stack, and the modules.
pub fn sections(scope: &Scope<'_>, package: &Package) -> Vec<Section> {
    let settings = settings(Texts::new(scope).html_only(), package);
    vec![
        html::section(settings, &mut Anchors::default()),
        module_table(scope, |module| item_counts(module.items.iter())),
    ]
}

pub fn settings(texts: Texts<'_>, package: &Package) -> Chapter {
    let settings = in_reading_order(&package.config, Side::Input).into_iter();
    let settings = settings.map(|property| setting(texts, package, property)).collect();
    Chapter::new("section-configuration", "Configuration", Body::Properties(settings))
}

fn setting(texts: Texts<'_>, package: &Package, property: &Property) -> Field {
    let mut field = property_field(texts, property, Side::Input);
    field.anchor = setting_anchor(&property.name);
    field.label.added = texts.scope.setting_added(property);
    // Many schemas name the environment variables on the provider's input alone.
    let input = Item::Resource(package.provider()).property(Side::Input, &property.name);
    if let Some(input) = input.filter(|_| property.environment.is_empty()) {
        if input.default.is_some() || !input.environment.is_empty() {
            field.label.badges.retain(|badge| *badge != "required");
        }
        field.notes.push(Note::code("Environment", &input.environment));
    }
    field
}

pub fn module_lists(scope: &Scope<'_>, module: &Module) -> Vec<Section> {
    let mut sections = Vec::new();
    for (id, title, nouns) in [
        ("section-resources", "Resources", &["provider", "resource", "component"][..]),
        ("section-functions", "Functions", &["function"]),
        ("section-enums", "Enums", &["enum"]),
        ("section-types", "Types", &["type"]),
    ] {
        let is_listed =
            |item: &&ItemId| nouns.contains(&scope.site.catalog.item(**item).words.noun);
        let rows = module.items.iter().filter(is_listed).map(|item| item_row(scope, *item));
        sections.push(Section::table(id, title, rows.collect()));
    }
    let loose_types = inlined::loose_types(Texts::new(scope).html_only(), module);
    sections.push(html::section(loose_types, &mut Anchors::default()));
    sections
}

/// `3 resources, 1 function`.
pub fn item_counts<'a>(items: impl Iterator<Item = &'a ItemId>) -> String {
    let mut counts = [0; 3];
    items.for_each(|item| counts[item.kind as usize] += 1);
    counts_line(counts.into_iter().zip(["resource", "function", "type"]))
}
