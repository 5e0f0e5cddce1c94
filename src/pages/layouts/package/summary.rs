//! A package's functions, structs and interfaces, each with its first sentence.

use super::crumbs;
use crate::pages::content::{Emit, Label, Page, Section, TableRow, emit_page, escaped};
use crate::pages::layouts::views;
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::sdk::Text;

pub fn summary(scope: &Scope<'_>, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
    let declared = view.namespace(namespace);
    let language = view.language;
    let mut page = Page {
        description: format!(
            "The functions and types of the {} {} {}.",
            language.title, language.words.namespace, declared.import_path
        ),
        namespace_depth: Some(scope.folder.matches('/').count()),
        crumbs: crumbs(scope, view, &declared.name),
        views: views(scope, view, namespace, None),
        ..scope.page("summary", "summary.html", &declared.title, "summary")
    };
    for table in language.words.symbols {
        let row = |id| {
            let symbol = view.api.symbol(id);
            let label = Label::link(symbol.name.as_str(), view.file(id).unwrap_or_default());
            let summary = match &view.sdk.declare(id).doc.text {
                Text::Schema(description) => scope.sentence_html(description),
                text => escaped(&scope.text_sentence(text)),
            };
            TableRow::new(Label { deprecated: symbol.deprecated, ..label }, summary)
        };
        let listed =
            view.shown(namespace).filter(|id| table.kinds.contains(&view.api.symbol(*id).kind));
        let mut rows: Vec<_> = listed.map(row).collect();
        rows.sort_by(|a, b| a.label.name.cmp(&b.label.name));
        page.add(Section::table(table.heading.id, table.heading.title, rows));
    }
    emit_page(page, emit);
}
