//! How to adopt an existing resource: `pulumi import`, with the id in the form that its author shows.

use itertools::Itertools;

use crate::pages::reference::text::{Text, Texts};
use crate::prose::{code_block, markdown_block};
use crate::schema::pulumi::{Item, Resource};
use crate::sdk::shell;

const MAX_FORMS: usize = 8;
const MAX_ID_BYTES: usize = 400;
/// The id of a resource whose author shows none.
const PLACEHOLDER: &str = "<id>";

/// The resource, if it is of the sort that can exist before a program does.
pub fn adoptable(item: Item<'_>) -> Option<&Resource> {
    match item {
        Item::Resource(resource) if !resource.is_provider && !resource.is_component => {
            Some(resource)
        }
        _ => None,
    }
}

/// A command for each form of the id, unless the description has Pulumi's own.
pub fn commands(texts: Texts<'_>, item: Item<'_>) -> Text {
    let Some(resource) = adoptable(item) else { return Text::default() };
    let shown = shown_ids(&resource.head.description);
    if shown.iter().any(|id| id.is_in_pulumi_command) {
        return Text::default();
    }
    let mut ids: Vec<_> =
        shown.iter().map(|id| id.text.as_str()).unique().take(MAX_FORMS).collect();
    if ids.is_empty() {
        ids.push(PLACEHOLDER);
    }
    let token = shell::word(resource.head.token.as_str());
    let command = |id| format!("pulumi import {token} example {id}").replace(char::is_control, " ");
    let lines = ids.iter().map(command).join("\n");
    let introduction = "To bring an existing one under Pulumi’s management:";
    texts.text(
        || [vec![format!("<p>{introduction}</p>")], code_block(&lines, "sh")].concat(),
        || format!("{introduction}\n\n{}", markdown_block(&lines, "sh")),
    )
}

/// The author's first form of the id that can stand between double quotes in every language.
pub fn id_for_code(resource: &Resource) -> String {
    let is_safe = |letter: char| matches!(letter, ' '..='~') && !"\"\\$".contains(letter);
    for id in shown_ids(&resource.head.description) {
        let bare = id.text.trim_matches(['"', '\'']);
        if !bare.is_empty() && bare.chars().all(is_safe) {
            return bare.to_owned();
        }
    }
    PLACEHOLDER.into()
}

/// An id in a description, as a shell takes it.
#[derive(Debug, PartialEq)]
struct ShownId {
    text: String,
    is_in_pulumi_command: bool,
}

/// The ids of a description's import commands, and then those of its `import` blocks.
fn shown_ids(description: &str) -> Vec<ShownId> {
    if !description.contains("import") {
        return Vec::new();
    }
    let mut ids = Vec::new();
    let mut of_blocks = Vec::new();
    let mut is_in_block = false;
    for line in description.replace("\\\n", " ").lines() {
        // Most lines are those of examples, in which only a command or a block matters.
        if !is_in_block && !line.contains("import") {
            continue;
        }
        let line = line.trim().trim_start_matches(['$', '%', '>', ' ']).trim_matches('`');
        let (program, rest) = first_word(line);
        let (command, rest) = first_word(rest);
        match (program, command) {
            ("pulumi", "import") => ids.extend(id_after(rest, 2, true)),
            ("terraform" | "tofu", "import") => ids.extend(id_after(rest, 1, false)),
            ("import", "{") => is_in_block = true,
            ("id", "=") if is_in_block && rest.starts_with('"') => {
                of_blocks.extend(id_after(rest, 0, false));
            }
            ("}", _) => is_in_block = false,
            _ => {}
        }
    }
    if ids.is_empty() { of_blocks } else { ids }
}

/// What follows so many operands of a command, and any options among them.
fn id_after(mut rest: &str, mut operands: usize, is_in_pulumi_command: bool) -> Option<ShownId> {
    while operands > 0 && !rest.is_empty() {
        let (word, after) = first_word(rest);
        operands -= usize::from(!word.starts_with('-'));
        rest = after;
    }
    let id = rest.split(" #").next().unwrap_or_default().trim_end();
    (!id.is_empty() && id.len() <= MAX_ID_BYTES)
        .then(|| ShownId { text: id.to_owned(), is_in_pulumi_command })
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_keeps_its_authors_form() {
        for (description, wanted) in [
            (
                "terraform import a_b.name \"{{ orgID }}:{{ uid }}\"",
                &["\"{{ orgID }}:{{ uid }}\""][..],
            ),
            (
                "$ tofu import -lock=false a_b.c \\\n  x/y # the path\n% terraform import a_b.c 7",
                &["x/y", "7"],
            ),
            ("```sh\n$ pulumi import a:index/b:B name 12,34\n```", &["12,34"]),
            ("import {\n  to = a_b.c\n  id = \"i-1\"\n}\nid = \"other\"", &["\"i-1\""]),
            ("Run terraform import to adopt it.\nterraform import a_b.c", &[]),
        ] {
            let ids: Vec<_> = shown_ids(description).into_iter().map(|id| id.text).collect();
            assert_eq!(ids, wanted, "{description}");
        }
    }
}
