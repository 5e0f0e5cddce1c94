//! The members of one name: their rows on the class's page, their shared page, and a page each.

use super::badges;
use crate::pages::Level;
use crate::pages::content::{
    Anchors, Block, Emit, Entry, Fact, Link, Page, Scope, Section, publish,
};
use crate::pages::routes::{Names, overload_slug};
use crate::prose::plain_block;
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Text};

/// What members are in: a class, or for top-level functions a package.
pub struct Parent<'a> {
    pub name: &'a str,
    /// As seen from the members' folder.
    pub crumbs: Vec<Link>,
    pub origin: Option<Origin<'a>>,
    pub namespace_depth: usize,
}

pub struct Overloads<'d, 'a> {
    stem: &'d str,
    level: Level,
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

impl<'d, 'a> Overloads<'d, 'a> {
    pub fn new(scope: &Scope<'_>, stem: &'d str, decls: Vec<&'d Decl<'a>>) -> Self {
        let (level, several) = (scope.site.level(scope.edition), decls.len() > 1);
        let mut names = Names::default();
        let overload = |decl: &'d Decl<'a>| {
            let words = if decl.kind == Kind::Property { "property" } else { &decl.overload };
            let slug = several.then(|| overload_slug(words, &mut names));
            let file = slug
                .as_ref()
                .filter(|_| level == Level::Overload)
                .map(|slug| [stem, "~", slug, ".html"].concat());
            let id = slug.map(|slug| [&decl.name, "~", &slug].concat()).unwrap_or_default();
            Overload {
                decl,
                id,
                signature: scope.wrapped_code(&decl.signature, file.as_deref()),
                file,
            }
        };
        Self { stem, level, all: decls.into_iter().map(overload).collect() }
    }

    /// A row for each kind of member with this name. It says all there is to say if no page does.
    pub fn rows(
        &self,
        scope: &Scope<'_>,
        parent: &Parent<'_>,
        anchors: &mut Anchors,
    ) -> Vec<((Kind, String), Entry)> {
        let row = |overloads: &[Overload<'_, '_>]| {
            let first = overloads[0].decl;
            let mut row = Entry {
                name: first.name.to_string(),
                badges: badges(first),
                added: scope.added(first.origin.filter(|origin| Some(*origin) != parent.origin)),
                deprecated: overloads.iter().any(|overload| overload.decl.deprecation.is_some()),
                code: overloads
                    .iter()
                    .map(|one| Block {
                        id: anchors.claim(one.id.clone()),
                        html: one.signature.clone(),
                    })
                    .collect(),
                ..Entry::default()
            };
            if self.level > Level::Type {
                row.href = [self.stem, ".html"].concat();
                let summaries =
                    overloads.iter().map(|overload| scope.text_summary(subject(overload.decl)));
                row.summary =
                    summaries.into_iter().find(|html| !html.is_empty()).unwrap_or_default();
                return ((first.kind, row.name.clone()), row);
            }
            for alike in overloads.chunk_by(reads_alike) {
                let entry = documented(scope, alike);
                row.prose.extend(entry.prose);
                row.deprecation =
                    if row.deprecation.is_empty() { entry.deprecation } else { row.deprecation };
                for fact in entry.facts {
                    if !row
                        .facts
                        .iter()
                        .take(64)
                        .any(|known| known.label == fact.label && known.html == fact.html)
                    {
                        row.facts.push(fact);
                    }
                }
            }
            ((first.kind, row.name.clone()), row)
        };
        self.all.chunk_by(|a, b| a.decl.kind == b.decl.kind).map(row).collect()
    }

    /// Emits the shared page, and each overload's own.
    pub fn publish(self, scope: &Scope<'_>, parent: &Parent<'_>, emit: &mut Emit<'_>) {
        let Some(first) = self.all.first().map(|overload| overload.decl) else { return };
        let origin = first.origin.or(parent.origin);
        let file = [self.stem, ".html"].concat();
        let mut shared = Page {
            description: scope.text_sentence(subject(first)),
            namespace_depth: Some(parent.namespace_depth),
            crumbs: parent.crumbs.clone(),
            views: scope.views(origin),
            added: scope.added(origin),
            ..scope.page("member", &file, &first.name, "")
        };
        if !parent.name.is_empty() {
            shared.title = [parent.name, ".", &first.name].concat();
        }

        let (mut entries, mut anchors) = (Vec::new(), Anchors::default());
        for alike in self.all.chunk_by(reads_alike) {
            let entry = documented(scope, alike);
            for overload in alike {
                let Some(own_file) = &overload.file else { continue };
                let mut own = Entry {
                    code: vec![scope.wrapped_code(&overload.decl.signature, None).into()],
                    ..entry.clone()
                };
                if let [(name, _)] = described(overload.decl)[..] {
                    own.facts
                        .iter_mut()
                        .filter(|fact| fact.label != "Returns")
                        .for_each(|fact| fact.label = name.to_string());
                }
                let mut page = Page {
                    path: [scope.folder, own_file].concat(),
                    kind: "overload",
                    deprecated: own.deprecated,
                    ..shared.clone()
                };
                page.crumbs.push(Link::new(first.name.as_ref(), file.clone()));
                page.add(Section::new("", "", "declaration", vec![with_usage(own, overload.decl)]));
                publish(page, emit);
            }
            let code = alike.iter().map(|one| Block {
                id: anchors.claim(one.id.clone()),
                html: one.signature.clone(),
            });
            let entry = Entry { code: code.collect(), ..entry };
            entries.push(if self.all.len() == 1 { with_usage(entry, first) } else { entry });
        }
        shared.deprecated = entries.iter().all(|entry| entry.deprecated);
        shared.add(Section::new("", "", "declaration", entries));
        publish(shared, emit);
    }
}

fn described<'d, 'a>(decl: &'d Decl<'a>) -> Vec<(&'d str, &'d Text<'a>)> {
    decl.described_parameters().map(|(name, parameter)| (name, &parameter.doc)).collect()
}

/// What a member is about: its own text, or for a setter that of its one parameter.
fn subject<'d, 'a>(decl: &'d Decl<'a>) -> &'d Text<'a> {
    match (&decl.doc.text, &described(decl)[..]) {
        (Text::None, [(_, text)]) => text,
        (text, _) => text,
    }
}

/// Whether two overloads have the same documentation, whatever their one parameter is called.
fn reads_alike(a: &Overload<'_, '_>, b: &Overload<'_, '_>) -> bool {
    let same = |a: &Text<'_>, b: &Text<'_>| match (a, b) {
        (Text::None, Text::None) => true,
        (Text::Schema(a), Text::Schema(b)) => a == b,
        (Text::Generated { sentence: a, .. }, Text::Generated { sentence: b, .. }) => {
            a.text == b.text
        }
        _ => false,
    };
    let (a, b) = (a.decl, b.decl);
    let same_parameters = match (&described(a)[..], &described(b)[..]) {
        ([], []) => true,
        ([(_, a)], [(_, b)]) => same(a, b),
        _ => false,
    };
    same_parameters
        && same(&a.doc.text, &b.doc.text)
        && same(&a.doc.returns, &b.doc.returns)
        && a.kind == b.kind
        && (a.deprecation == b.deprecation)
}

/// The documentation that these overloads share, without their signatures.
fn documented(scope: &Scope<'_>, alike: &[Overload<'_, '_>]) -> Entry {
    let decl = alike[0].decl;
    let mut facts = scope.call_facts(decl);
    if let [(first, _)] = &described(decl)[..] {
        let mut names = vec![*first];
        for (name, _) in alike.iter().flat_map(|overload| described(overload.decl)) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        facts
            .iter_mut()
            .filter(|fact| fact.label != "Returns")
            .for_each(|fact| fact.label = names.join(", "));
    }
    Entry {
        badges: badges(decl),
        deprecated: decl.deprecation.is_some(),
        deprecation: scope.deprecation(decl.deprecation.as_deref()),
        prose: scope.text(&decl.doc.text),
        facts,
        ..Entry::default()
    }
}

fn with_usage(mut entry: Entry, decl: &Decl<'_>) -> Entry {
    entry.facts.extend(decl.usage.as_deref().map(|call| Fact::new("Usage", plain_block(call))));
    entry
}
