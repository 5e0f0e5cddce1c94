//! One line of code as HTML, token by token.

use crate::prose::writer::escape;

/// A line so far, whose last span may go on.
pub struct Line {
    html: String,
    open: Option<char>,
}

impl Line {
    pub fn for_text(text: &str) -> Self {
        Self { html: String::with_capacity(3 * text.len()), open: None }
    }

    pub fn push(&mut self, token: &str, class: Option<char>) {
        let content = token.trim_ascii_start();
        // A space between two tokens of one class does not part their span.
        if class == self.open || content.is_empty() {
            return escape(&mut self.html, token);
        }
        self.close();
        self.html.push_str(&token[..token.len() - content.len()]);
        if let Some(class) = class {
            self.html.push_str("<span class=");
            self.html.extend([class, '>']);
        }
        escape(&mut self.html, content);
        self.open = class;
    }

    pub fn finish(mut self) -> String {
        self.close();
        self.html
    }

    fn close(&mut self) {
        if self.open.is_some() {
            self.html.insert_str(self.html.trim_ascii_end().len(), "</span>");
        }
    }
}
