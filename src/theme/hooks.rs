//! What a theme adds to the frame of every page: tags in `<head>`, and a footer.
//!
//! A hook sees only the page's `root` and `view`, which take few values. So it runs once for each
//! pair, and to `base.html` its output is one more text, which costs that template no stencil.

use std::cell::RefCell;
use std::sync::Arc;

use tera::value::Key;
use tera::{Context, Tera, Value};
use thread_local::ThreadLocal;

use crate::pages::Page;

pub const HEAD: &str = "hooks/head.html";
pub const FOOTER: &str = "hooks/footer.html";

/// The hooks' HTML for all pages with this `root` and `view`.
pub struct HookOutput {
    root: String,
    view: &'static str,
    pub head: String,
    pub footer: String,
}

/// Each thread's outputs so far. There are so few that a list will do.
#[derive(Default)]
pub struct Hooks(ThreadLocal<RefCell<Vec<Arc<HookOutput>>>>);

impl Hooks {
    pub fn output(&self, tera: &Tera, page: &Page) -> Result<Arc<HookOutput>, tera::Error> {
        let mut outputs = self.0.get_or_default().borrow_mut();
        let fits = |output: &&Arc<HookOutput>| output.root == page.root && output.view == page.view;
        if let Some(output) = outputs.iter().find(fits) {
            return Ok(output.clone());
        }

        let mut variables = tera::Map::new();
        variables.insert(Key::Str("root"), Value::safe_string(&page.root));
        if !page.view.is_empty() {
            variables.insert(Key::Str("view"), page.view.into());
        }
        let mut context = Context::new();
        context.insert_value("page", variables.into());
        let output = Arc::new(HookOutput {
            root: page.root.clone(),
            view: page.view,
            head: tera.render(HEAD, &context)?.trim().to_owned(),
            footer: tera.render(FOOTER, &context)?.trim().to_owned(),
        });
        outputs.push(output.clone());
        Ok(output)
    }
}
