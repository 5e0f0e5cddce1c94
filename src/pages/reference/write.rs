//! Hands over an item's page in the site's format.

use super::article::Article;
use super::text::Texts;
use super::{docs_site, html, markdown};
use crate::pages::content::Emit;
use crate::schema::ItemId;

pub fn emit_article(texts: Texts<'_>, id: ItemId, article: Article, emit: &mut Emit<'_>) {
    let scope = texts.scope;
    if let Some(dialect) = scope.site.options.dialect {
        return emit(docs_site::page(scope, dialect, id, &article));
    }
    let markdown = markdown::page(texts, id, &article);
    html::emit(scope, id, html::page(scope, id, article), markdown, emit);
}
