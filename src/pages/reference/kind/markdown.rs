//! A kind's page as Markdown. Fields are one flat list, each under its whole path.

use super::about::{self, ServedVersion};
use super::descriptions::Descriptions;
use super::field::{self, Field};
use super::notes::Note;
use crate::pages::reference::manifests::Manifests;
use crate::pages::routes::{KindField, Outline};
use crate::pages::scope::Scope;
use crate::prose::{self, markdown_code, markdown_link, markdown_text};
use crate::schema::Resource;
use crate::schema::crd::Kind;

pub fn markdown(
    scope: &Scope<'_>,
    resource: &Resource,
    kind: &Kind,
    (outline, descriptions): (&Outline<KindField<'_>>, &Descriptions<'_>),
    manifests: &Manifests,
) -> String {
    let mut text = format!("# {}\n\n", markdown_text(&kind.crd.kind));
    push_notes(&mut text, &about::names(kind), "");
    let versions = about::versions(scope, resource, kind);
    let versions: Vec<_> = versions.iter().map(|it| version_link(scope, it)).collect();
    text += &format!("- Versions: {}\n", versions.join(", "));
    if let Some(warning) = &kind.version().deprecation {
        text += &format!("\nDeprecated: {}\n", markdown_text(warning));
    }
    for description in kind.schema().iter().flat_map(|schema| field::descriptions(schema)) {
        text += &format!("\n{}\n", scope.read(&description, prose::markdown));
    }
    text += &format!("\n{}\n## Fields\n\n", manifests.markdown());

    for branch in outline.branches() {
        let field = Field::new(kind, branch);
        let ty = field
            .type_url
            .map_or_else(|| markdown_code(&field.ty), |url| markdown_link(&field.ty, url));
        let traits: Vec<_> = std::iter::once(ty.as_str()).chain(field.badges).collect();
        text += &format!("- {} ({})\n", markdown_code(&branch.path), traits.join(", "));
        push_notes(&mut text, &field.notes, "  ");
        push_notes(&mut text, &[Note::code("Same fields as", &branch.same_as)], "  ");
        for description in &field.descriptions {
            text.push('\n');
            for line in descriptions.of(description).markdown.lines() {
                text.extend([if line.is_empty() { "" } else { "  " }, line, "\n"]);
            }
        }
    }
    for (_, title, notes) in about::sections(kind) {
        text += &format!("\n## {title}\n\n");
        push_notes(&mut text, &notes, "");
    }
    text
}

fn version_link(scope: &Scope<'_>, version: &ServedVersion<'_>) -> String {
    let page = version.other.and_then(|other| scope.site.reference(other.package).page(other));
    let link = page.map(|(module, stem)| {
        markdown_link(version.name, &scope.href(&format!("{}{stem}.md", module.folder)))
    });
    link.unwrap_or_else(|| markdown_text(version.name)) + version.remark
}

fn push_notes(text: &mut String, notes: &[Note], indent: &str) {
    for note in notes.iter().filter(|note| !note.is_empty()) {
        text.extend([indent, "- ", &markdown_text(&note.label), ":"]);
        if !note.text.is_empty() {
            text.extend([" ", &markdown_text(&note.text)]);
        }
        text.extend(note.code.iter().map(|code| format!(" {}", markdown_code(code))));
        text.push('\n');
    }
}
