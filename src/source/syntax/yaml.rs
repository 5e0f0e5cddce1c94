//! YAML, as one or more documents and within the limits.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{
    Budget, DuplicateKeyPolicy, Error, MessageFormatter, NonFiniteFloatPolicy, Options,
    UserMessageFormatter,
};

use super::json::{REPEATED_KEY, repeated};
use super::open_quote;
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::limits;
use crate::files::limits::{MAX_ALIASED_BYTES, MAX_ALIASED_EVENTS, MAX_DEPTH};

/// Reads every document that is not empty. A repeated key is an error.
pub fn documents<T: DeserializeOwned>(file: &Arc<SourceFile>) -> Result<Vec<T>> {
    read(file, DuplicateKeyPolicy::Error)
}

/// The same, but a repeated key has its last value, as in Kubernetes.
pub fn documents_despite_repeats<T: DeserializeOwned>(file: &Arc<SourceFile>) -> Result<Vec<T>> {
    read(file, DuplicateKeyPolicy::LastWins)
}

/// The same, but a repeated key has its first value.
pub fn documents_by_first_keys<T: DeserializeOwned>(file: &Arc<SourceFile>) -> Result<Vec<T>> {
    read(file, DuplicateKeyPolicy::FirstWins)
}

fn read<T: DeserializeOwned>(
    file: &Arc<SourceFile>,
    repeats: DuplicateKeyPolicy,
) -> Result<Vec<T>> {
    let mut options = Options::default();
    options.budget = Some(budget(file.text.len()));
    options.alias_limits.max_total_replayed_events = MAX_ALIASED_EVENTS;
    options.duplicate_keys = repeats;
    // `on`, `no` and `.inf` are likelier to be an enum's words.
    options.strict_booleans = true;
    options.non_finite_float_policy = NonFiniteFloatPolicy::AsString;
    options.emit_comments = false;
    options.with_snippet = false;
    serde_saphyr::from_multiple_with_options(&file.text, options).map_err(|e| explain(&e, file))
}

/// The size of a file is limited already, so only what aliases add to it is.
fn budget(size: usize) -> Budget {
    let mut budget = Budget::default();
    budget.max_depth = MAX_DEPTH;
    budget.max_total_scalar_bytes = 2 * size + MAX_ALIASED_BYTES;
    budget.max_recorded_anchor_bytes = size + MAX_ALIASED_BYTES;
    budget.max_events = 4 * size + 2 * MAX_ALIASED_EVENTS;
    budget.max_nodes = budget.max_events;
    budget.max_aliases = MAX_ALIASED_EVENTS;
    budget.max_anchors = usize::MAX;
    budget.max_documents = usize::MAX;
    budget.max_merge_keys = usize::MAX;
    budget.enforce_alias_anchor_ratio = false;
    // A key may be a token made of several long names.
    budget.simple_key_max_lookahead = 16 * 1024;
    budget
}

fn explain(error: &Error, file: &Arc<SourceFile>) -> Diagnostic {
    let original = error.original_error();
    let cause = UserMessageFormatter.format_message(original);
    let diagnostic = match (original, error.budget_breach()) {
        (_, Some(BudgetBreach::Depth { .. })) => limits::too_deep(),
        (
            Error::AliasReplayLimitExceeded { .. } | Error::AliasReplayStackDepthExceeded { .. },
            _,
        )
        | (_, Some(_)) => limits::too_many_aliases(),
        (Error::DuplicateMappingKey { key, .. }, _) => {
            let key = format!("`{}`", key.as_deref().unwrap_or_default());
            Diagnostic::error(REPEATED_KEY, repeated(&key))
        }
        _ if cause.contains("recursion limit") => limits::too_deep(),
        (Error::ExternalMessage { .. } | Error::UnknownAnchor { .. }, _) => {
            Diagnostic::error("syntax", format!("this is not valid YAML: {cause}"))
        }
        _ => Diagnostic::error("invalid-value", cause),
    };
    let position = error.location().map_or(Position::WholeFile, |at| Position::Line {
        line: at.line() as usize,
        column: at.column() as usize,
    });
    if let Position::Line { line, .. } = position
        && diagnostic.code == "syntax"
        && let Some(offset) = open_quote::find(&file.text, line)
    {
        return Diagnostic::error("syntax", "this is not valid YAML: this quote is not closed")
            .hint("close it, or if the text goes on, indent its next lines further")
            .at(Place::new(file, Position::of_offset(&file.text, offset)));
    }
    let hint = match position {
        Position::Line { line, .. } if diagnostic.code != limits::CODE => hint(&file.text, line),
        _ => None,
    };
    Diagnostic { hint, ..diagnostic }.at(Place::new(file, position))
}

/// Causes that cannot be seen, and that a parser often notices only a line later.
fn hint(text: &str, line: usize) -> Option<String> {
    let mut nearby = (1..).zip(text.lines()).take(line + 1).skip(line.saturating_sub(2));
    nearby.find_map(|(number, line)| {
        if line.contains(":\u{a0}") || line.trim_start_matches(' ').starts_with('\u{a0}') {
            Some(format!("line {number} has a no-break space, where YAML needs a plain one"))
        } else if line.trim_start_matches(' ').starts_with('\t') {
            Some(format!("line {number} is indented with a tab, where YAML needs spaces"))
        } else {
            line.starts_with("```").then(|| "remove the Markdown fence around the YAML".into())
        }
    })
}
