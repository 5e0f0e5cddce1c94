//! The members of one name: their rows on the type's page, their shared page, and a page each.

use super::parameters::{self, Anchored, noted, only_noted};
use super::signature::{self, Links};
use crate::pages::content::{
    Anchors, Block, Declaration, Details, Emit, Fact, Label, Link, MemberRow, Page, Section,
    emit_page,
};
use crate::pages::layouts::{added, added_since, badges, schema_facts, usage_fact, views};
use crate::pages::options::Level;
use crate::pages::reference::add_usage;
use crate::pages::routes::{Names, overload_slug};
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::prose::plain_block;
use crate::schema::{ItemId, Origin};
use crate::sdk::{Decl, Kind, Text};

/// A row's facts are compared with this many before them, which keeps the cost linear.
const COMPARED_FACTS: usize = 64;

/// What members are in: a type, or for top-level declarations a namespace.
pub struct Parent<'a> {
    /// Empty for a namespace.
    pub name: &'a str,
    /// As seen from the members' folder.
    pub crumbs: Vec<Link>,
    pub origin: Option<Origin<'a>>,
    pub namespace: u32,
    pub namespace_depth: usize,
}

/// The members of one name, or a top-level function's overloads.
pub struct Overloads<'d, 'a> {
    view: View<'d>,
    /// The page that they share.
    file: String,
    anchored: Anchored<'d>,
    all: Vec<Overload<'d, 'a>>,
}

struct Overload<'d, 'a> {
    decl: &'d Decl<'a>,
    /// Its anchor, unless it is the only one.
    id: String,
    /// Its own page, if it has one.
    file: Option<String>,
    /// With its name linked to that page.
    signature: String,
}

impl Overload<'_, '_> {
    fn block(&self, anchors: &mut Anchors) -> Block {
        Block { id: anchors.claim(self.id.clone()), ..self.signature.clone().into() }
    }
}

impl<'d, 'a> Overloads<'d, 'a> {
    pub fn new(
        scope: &Scope<'_>,
        view: View<'d>,
        stem: &str,
        anchored: Anchored<'d>,
        decls: &[&'d Decl<'a>],
    ) -> Self {
        let level = scope.site.level(view);
        let several = decls.len() > 1;
        let mut names = Names::default();
        let overload = |&decl: &&'d Decl<'a>| {
            let words = if decl.kind == Kind::Property { "property" } else { &decl.overload };
            let slug = several.then(|| overload_slug(words, &mut names));
            let file = slug
                .as_ref()
                .filter(|_| level == Level::Overload)
                .map(|slug| [stem, "~", slug, ".html"].concat());
            let id = slug.map(|slug| [&decl.name, "~", &slug].concat()).unwrap_or_default();
            let links = Links { own_page: file.as_deref(), parameters: Some(anchored) };
            let signature = signature::html(scope, &view.language.format, decl, links);
            Overload { decl, id, signature, file }
        };
        let all = decls.iter().map(overload).collect();
        Self { view, file: [stem, ".html"].concat(), anchored, all }
    }

    /// For each kind of member with this name, its row and then those of its parameters. Without
    /// a page to link to, the row says all there is to say.
    pub fn rows(
        &self,
        scope: &Scope<'_>,
        parent: &Parent<'_>,
        has_page: bool,
        anchors: &mut Anchors,
    ) -> Vec<(Kind, Vec<MemberRow>)> {
        let mut by_kind = Vec::new();
        for overloads in self.all.chunk_by(|a, b| a.decl.kind == b.decl.kind) {
            let first = overloads[0].decl;
            let label = Label {
                badges: badges(first),
                added: added_since(scope, first, parent.origin),
                deprecated: overloads.iter().any(|overload| overload.decl.deprecation.is_some()),
                ..Label::new(first.name.as_ref())
            };
            let mut row = MemberRow { label, ..MemberRow::default() };
            row.details.code = overloads.iter().map(|overload| overload.block(anchors)).collect();
            if has_page {
                row.label.href.clone_from(&self.file);
                let mut summaries =
                    overloads.iter().map(|one| scope.text_summary(subject(one.decl)));
                row.summary = summaries.find(|html| !html.is_empty()).unwrap_or_default();
            } else {
                // Dokka's tables always have the column of names.
                row.is_signature = !self.view.language.member_pages;
                describe_in_full(scope, overloads, &mut row.details);
            }
            let mut rows = vec![row];
            rows.extend(self.parameter_rows(scope, overloads, anchors));
            by_kind.push((first.kind, rows));
        }
        by_kind
    }

    fn parameter_rows(
        &self,
        scope: &Scope<'_>,
        overloads: &[Overload<'_, '_>],
        anchors: &mut Anchors,
    ) -> Vec<MemberRow> {
        let decls: Vec<_> = overloads.iter().map(|overload| overload.decl).collect();
        self.anchored.rows(scope, &decls, anchors)
    }

    /// Emits the shared page, which also gets `facts`, and each overload's own. `item` is the
    /// function or resource that these overloads call or create.
    pub fn emit(
        &self,
        scope: &Scope<'_>,
        parent: &Parent<'_>,
        item: Option<ItemId>,
        facts: Vec<Fact>,
        emit: &mut Emit<'_>,
    ) {
        let Some(first) = self.all.first().map(|overload| overload.decl) else { return };
        let origin = first.origin.or(parent.origin);
        let decls = self.all.iter().rev().map(|overload| overload.decl);
        let arity = |decl: &&Decl<'_>| {
            decl.parameters.as_ref().map_or(0, |parameters| parameters.list.len())
        };
        // A function's shortest form says the least about it.
        let fullest = decls.max_by_key(arity).filter(|_| parent.name.is_empty());
        let mut shared = Page {
            description: scope.text_sentence(subject(fullest.unwrap_or(first))),
            namespace_depth: Some(parent.namespace_depth),
            crumbs: parent.crumbs.clone(),
            views: views(scope, self.view, parent.namespace, origin),
            added: added(scope, first, origin),
            facts,
            ..scope.page("member", &self.file, &first.name, "")
        };
        if !parent.name.is_empty() {
            shared.member = first.name.to_string();
            shared.title = [parent.name, ".", &first.name].concat();
        }

        let mut entries = Vec::new();
        let mut anchors = Anchors::default();
        for alike in self.all.chunk_by(reads_alike) {
            let mut entry = documented(scope, alike);
            for overload in alike {
                self.emit_own_page(scope, overload, &shared, &entry, emit);
            }
            entry.details.code =
                alike.iter().map(|overload| overload.block(&mut anchors)).collect();
            entries.push(if self.all.len() == 1 { with_usage(entry, first) } else { entry });
        }
        shared.deprecated = entries.iter().all(|entry| entry.label.deprecated);
        shared.add(Section::subject(entries));
        shared.facts.extend(item.and_then(|item| usage_fact(scope, self.view, item, &shared.path)));
        let closing = add_usage(scope, &mut shared, item, Vec::new(), &mut anchors);
        shared.add(parameter_section(self.parameter_rows(scope, &self.all, &mut anchors)));
        closing.into_iter().for_each(|section| shared.add(section));
        anchors.settle(&mut shared.sections);
        emit_page(shared, emit);
    }

    /// `entry` is the documentation that the overload shares with those that read alike.
    fn emit_own_page(
        &self,
        scope: &Scope<'_>,
        overload: &Overload<'_, '_>,
        shared: &Page,
        entry: &Declaration,
        emit: &mut Emit<'_>,
    ) {
        let (decl, Some(file)) = (overload.decl, &overload.file) else { return };
        let links = Links { own_page: None, parameters: Some(self.anchored) };
        let signature = signature::html(scope, &self.view.language.format, decl, links);
        let mut entry = entry.clone();
        entry.details.code = vec![signature.into()];
        if let Some((name, _)) = only_noted(decl) {
            let of_parameter = entry.details.facts.len() - schema_facts(scope, decl).len();
            parameters::relabel(&mut entry.details.facts[..of_parameter], name);
        }
        let mut page = Page {
            path: [scope.folder, file].concat(),
            kind: "overload",
            deprecated: entry.label.deprecated,
            ..shared.clone()
        };
        if !shared.member.is_empty() {
            page.member.clone_from(&overload.id);
        }
        let mut anchors = Anchors::default();
        page.crumbs.push(Link::new(decl.name.as_ref(), self.file.clone()));
        page.add(Section::subject(vec![with_usage(entry, decl)]));
        page.add(parameter_section(self.anchored.rows(scope, &[decl], &mut anchors)));
        anchors.settle(&mut page.sections);
        emit_page(page, emit);
    }
}

fn parameter_section(rows: Vec<MemberRow>) -> Section {
    Section::members("section-parameters", "Parameters", rows)
}

/// Gives a row the documentation of all its overloads, each piece once.
fn describe_in_full(scope: &Scope<'_>, overloads: &[Overload<'_, '_>], row: &mut Details) {
    for alike in overloads.chunk_by(reads_alike) {
        let entry = documented(scope, alike).details;
        if !row.prose.ends_with(&entry.prose) && !row.prose.starts_with(&entry.prose) {
            row.prose.extend(entry.prose);
        }
        if row.deprecation.is_empty() {
            row.deprecation = entry.deprecation;
        }
        for fact in entry.facts {
            if !row.facts.iter().take(COMPARED_FACTS).any(|known| *known == fact) {
                row.facts.push(fact);
            }
        }
    }
}

/// What a member is about: its own text, or for a setter that of its one parameter.
fn subject<'d, 'a>(decl: &'d Decl<'a>) -> &'d Text<'a> {
    match (&decl.doc.text, only_noted(decl)) {
        (Text::None, Some((_, text))) => text,
        (text, _) => text,
    }
}

/// Whether two overloads have the same documentation, whatever their one parameter is called.
fn reads_alike(a: &Overload<'_, '_>, b: &Overload<'_, '_>) -> bool {
    let a = a.decl;
    let b = b.decl;
    let same_parameters = match (only_noted(a), only_noted(b)) {
        (Some((_, a)), Some((_, b))) => a == b,
        _ => noted(a).eq(noted(b)),
    };
    same_parameters
        && a.origin == b.origin
        && (a.kind, &a.deprecation) == (b.kind, &b.deprecation)
        && (&a.doc.text, &a.doc.returns) == (&b.doc.text, &b.doc.returns)
}

/// The documentation that these overloads share, without their signatures.
fn documented(scope: &Scope<'_>, alike: &[Overload<'_, '_>]) -> Declaration {
    let decl = alike[0].decl;
    let mut facts = parameters::facts(scope, decl);
    if alike.len() > 1 && only_noted(decl).is_some() {
        let mut names = Vec::new();
        for (name, _) in alike.iter().flat_map(|overload| noted(overload.decl)) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        parameters::relabel(&mut facts, &names.join(", "));
    }
    facts.extend(schema_facts(scope, decl));
    let deprecation = scope.deprecation(decl.deprecation.as_deref());
    Declaration {
        label: Label {
            badges: badges(decl),
            deprecated: decl.deprecation.is_some(),
            ..Label::default()
        },
        details: Details {
            code: Vec::new(),
            deprecation,
            prose: scope.text(&decl.doc.text),
            facts,
        },
        ..Declaration::default()
    }
}

fn with_usage(mut entry: Declaration, decl: &Decl<'_>) -> Declaration {
    let usage = decl.usage.iter().flat_map(|call| plain_block(call));
    entry.details.facts.extend(usage.map(|html| Fact::new("Usage", html)));
    entry
}
