//! What a theme adds to the frame of every page: tags in `<head>`, and a footer.
//!
//! A hook sees only the page's `root` and `view`, which take few values. So it runs once for each
//! pair, and to `base.html` its output is one more text, which costs that template no stencil.

use std::sync::{Arc, PoisonError, RwLock};

use tera::value::Key;
use tera::{Context, Tera, Value};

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

/// The outputs so far. There are so few that a list will do.
#[derive(Default)]
pub struct Hooks(RwLock<Vec<Arc<HookOutput>>>);

impl Hooks {
    pub fn output(&self, tera: &Tera, page: &Page) -> Result<Arc<HookOutput>, tera::Error> {
        let outputs = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let fits = |output: &&Arc<HookOutput>| output.root == page.root && output.view == page.view;
        if let Some(output) = outputs.iter().find(fits) {
            return Ok(output.clone());
        }
        drop(outputs);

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
        self.0.write().unwrap_or_else(PoisonError::into_inner).push(output.clone());
        Ok(output)
    }
}
