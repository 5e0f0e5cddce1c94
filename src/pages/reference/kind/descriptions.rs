//! Renders each distinct description of a page once. A kind's `spec` and `status` repeat most.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::pages::scope::Scope;
use crate::prose;

pub struct Description {
    pub html: Vec<String>,
    /// Empty on a site without Markdown versions.
    pub markdown: String,
}

pub struct Descriptions<'a> {
    scope: &'a Scope<'a>,
    known: RefCell<FxHashMap<String, Rc<Description>>>,
}

impl<'a> Descriptions<'a> {
    pub fn new(scope: &'a Scope<'a>) -> Self {
        Self { scope, known: RefCell::default() }
    }

    pub fn of(&self, comment: &str) -> Rc<Description> {
        if let Some(known) = self.known.borrow().get(comment) {
            return known.clone();
        }
        let (scope, text) = (self.scope, prose::from_go_comment(comment));
        let markdown = || scope.read_markdown(&text, prose::markdown);
        let description = Rc::new(Description {
            html: scope.read_markdown(&text, prose::render),
            markdown: scope.site.options.markdown.then(markdown).unwrap_or_default(),
        });
        self.known.borrow_mut().insert(comment.to_owned(), description.clone());
        description
    }
}
