//! What a provider's authors wrote about an item, as text for its page.

use std::sync::LazyLock;

use crate::pages::content::{code_span, linked};
use crate::pages::reference::text::{Text, Texts};
use crate::pages::site::Site;
use crate::prose::guide::{Document, Excerpt, Ids, MarkdownWriter, Rewritten, Setting};
use crate::prose::markdown_code;
use crate::schema::terraform::written::{Description, Fragment};
use crate::schema::terraform::{Category, Definition, Package, Written};
use crate::schema::{ItemId, Origin, Side};

pub fn written(site: &Site, id: ItemId) -> &Written {
    static NOTHING: LazyLock<Written> = LazyLock::new(Written::default);
    let token = site.catalog.item(id).token;
    let options = site.package_options(id.package);
    options.and_then(|options| options.written.get(token)).unwrap_or(&NOTHING)
}

/// An identity has no page in a repository, and belongs where its resource does.
pub fn subcategory<'s>(site: &'s Site, package: &Package, id: ItemId) -> &'s str {
    let definition = package.definition(id);
    let owner = match definition.category {
        Category::Provider => return "",
        Category::Identity => package.find(Category::Resource, &definition.name),
        _ => None,
    };
    &written(site, owner.unwrap_or(id)).subcategory
}

/// An item's written page, parsed once for all of its parts.
pub struct Prose<'a> {
    document: &'a Document<'a>,
    setting: Setting<'a>,
    markdown: Option<MarkdownWriter<'a>>,
}

impl<'a> Prose<'a> {
    pub fn new(texts: Texts<'_>, document: &'a Document<'a>, setting: Setting<'a>) -> Self {
        let markdown = texts.wants_markdown.then(|| MarkdownWriter::new(document, setting));
        Self { document, setting, markdown }
    }

    fn text(&self, texts: Texts<'_>, excerpts: &[&Excerpt], ids: Ids<'_>) -> Text {
        let pieces = || self.document.html_of(excerpts, self.setting, ids);
        let mut text = texts.text(
            || pieces().into_iter().map(|piece| piece.html).collect(),
            || self.markdown.as_ref().map(|writer| writer.write(excerpts)).unwrap_or_default(),
        );
        let (Ids::Renamed(rename), false) = (ids, texts.wants_html) else { return text };
        for excerpt in excerpts {
            let on_headings = self.document.heading_ids(excerpt);
            let mut others = self.document.ids(excerpt);
            others.retain(|id| !on_headings.contains(id));
            text.heading_ids.extend(on_headings.into_iter().map(rename));
            text.other_ids.extend(others.into_iter().map(rename));
        }
        text
    }
}

/// One definition, with all that its page is made from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub texts: Texts<'a>,
    pub package: &'a Package,
    pub id: ItemId,
    pub definition: &'a Definition,
    pub written: &'a Written,
    pub prose: Option<&'a Prose<'a>>,
}

impl Subject<'_> {
    /// Parts that stand once on the page, and so keep their anchors.
    pub fn section_text(self, parts: &[Fragment]) -> Vec<Text> {
        self.text(parts, Ids::Renamed(&|anchor| self.written.page.id(anchor)))
    }

    pub fn field_text(self, description: &Description) -> Vec<Text> {
        let entry = description.entry.iter().cloned().map(Fragment::Excerpt);
        let parts: Vec<_> = entry.chain(description.more.iter().cloned()).collect();
        self.text(&parts, Ids::Omitted)
    }

    /// A description in the schema was written for the item's page, so its links start from there.
    pub fn schema_text(self, description: &str) -> Text {
        let Some(page) = self.prose.filter(|_| description.contains("](")) else {
            return self.texts.description(description);
        };
        let source = Rewritten::of(description);
        let document = Document::of(&source);
        let prose = Prose::new(self.texts, &document, page.setting);
        prose.text(self.texts, &[&document.whole(false)], Ids::Omitted)
    }

    fn text(self, parts: &[Fragment], ids: Ids<'_>) -> Vec<Text> {
        let Some(prose) = self.prose else { return Vec::new() };
        let mut texts = Vec::new();
        for run in parts.split_inclusive(|part| matches!(part, Fragment::Fields(_))) {
            let mut excerpts = Vec::new();
            let mut links = None;
            for part in run {
                match part {
                    Fragment::Excerpt(excerpt) => excerpts.push(excerpt),
                    Fragment::Fields(paths) => links = Some(self.field_links(paths)),
                }
            }
            texts.push(prose.text(self.texts, &excerpts, ids));
            texts.extend(links);
        }
        texts
    }

    fn field_links(self, paths: &[String]) -> Text {
        /// So that a page can be split between paragraphs.
        const PER_PARAGRAPH: usize = 100;
        let mut paths = paths.to_vec();
        paths.retain(|path| !self.texts.scope.version.fields.excludes(&self.definition.name, path));
        let link = |path: &String| {
            let href = self.texts.scope.origin_href(Origin::property(self.id, Side::Field, path));
            linked(&code_span(path), href.as_deref())
        };
        let paragraph = |paths: &[String]| {
            format!("<p>{}</p>", paths.iter().map(link).collect::<Vec<_>>().join(", "))
        };
        self.texts.text(
            || paths.chunks(PER_PARAGRAPH).map(paragraph).collect(),
            || paths.iter().map(|path| markdown_code(path)).collect::<Vec<_>>().join(", "),
        )
    }
}
