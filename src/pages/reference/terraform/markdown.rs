//! A Terraform page as Markdown. Fields are flat lists, each under its whole path.

use std::fmt::Write;

use super::{Subject, field, written};
use crate::pages::routes::{Branch, TerraformField};
use crate::pages::scope::Scope;
use crate::prose::{markdown_block, markdown_code, markdown_text};
use crate::schema::terraform::Snippet;

pub fn of(scope: &Scope<'_>, subject: &Subject<'_>) -> String {
    let Subject { definition, written, .. } = subject;
    let prose = |text: &str| written::markdown(scope, subject, text);
    let mut text =
        format!("# {} ({})\n", markdown_text(&definition.name), definition.category.noun());
    if let Some(message) = &definition.deprecation {
        _ = write!(text, "\nDeprecated.\n\n{}\n", prose(message));
    }
    for introduction in written.introductions(definition) {
        _ = write!(text, "\n{}\n", prose(introduction));
    }
    let mut section = |title: &str, content: String| {
        if !content.trim().is_empty() {
            _ = write!(text, "\n## {title}\n\n{}\n", content.trim());
        }
    };
    for (_, title, code) in subject.code_sections() {
        section(title, markdown_block(&code, "hcl"));
    }
    section("Example usage", prose(&written.usage) + &snippets(&written.examples));
    let mut lists = [String::new(), String::new()];
    let mut in_read_only_root = false;
    for branch in subject.outline.branches() {
        if branch.node.holder.is_empty() {
            in_read_only_root = branch.node.is_read_only();
        }
        push_field(&mut lists[usize::from(in_read_only_root)], scope, subject, branch);
    }
    for ((_, title), list) in subject.field_sections().into_iter().zip(lists) {
        section(title, list);
    }
    section("Notes", prose(&written.notes));
    section("Import", prose(&written.import) + &snippets(&written.import_examples));
    text
}

fn snippets(snippets: &[Snippet]) -> String {
    snippets.iter().map(|it| format!("\n\n{}", markdown_block(&it.text, it.language))).collect()
}

fn push_field(
    text: &mut String,
    scope: &Scope<'_>,
    subject: &Subject<'_>,
    branch: &Branch<TerraformField<'_>>,
) {
    let TerraformField { field, holder, .. } = branch.node;
    let mut traits = vec![markdown_code(&field::type_and_count(field))];
    traits.extend(field::badges(&branch.node).into_iter().map(str::to_owned));
    traits
        .extend(branch.same_as.as_ref().map(|it| format!("same fields as {}", markdown_code(it))));
    _ = writeln!(text, "- {} ({})", markdown_code(&branch.path), traits.join(", "));
    let message = field.deprecation.as_deref().filter(|message| !message.is_empty());
    for description in subject.written.descriptions(holder, field).into_iter().chain(message) {
        text.push('\n');
        for line in written::markdown(scope, subject, description).lines() {
            text.extend([if line.is_empty() { "" } else { "  " }, line, "\n"]);
        }
    }
}
