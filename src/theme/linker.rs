//! Joins the default theme's ES modules into one classic script, as a page that was opened from
//! disk cannot load modules. `themes/scripts/README.md` states the syntax that it knows.

use std::collections::BTreeMap;

/// The words that may follow `export`. A `let` is not among them, as importers would not see it change.
const DECLARATIONS: [&str; 4] = ["const ", "function ", "async function ", "class "];

/// The module `entry` and all that it imports, each in a scope of its own. `read` gives the text
/// of the module at a path.
pub fn link(entry: &str, read: &dyn Fn(&str) -> Option<&'static str>) -> Result<String, String> {
    let script = "const $modules = {};\n".to_owned();
    let mut linker = Linker { read, exports: BTreeMap::new(), open: Vec::new(), script };
    linker.add(entry)?;
    Ok(linker.script)
}

struct Linker<'a> {
    read: &'a dyn Fn(&str) -> Option<&'static str>,
    /// The exported names of each module that is in the script.
    exports: BTreeMap<String, Vec<&'static str>>,
    /// The modules that are waiting for their imports.
    open: Vec<String>,
    script: String,
}

impl Linker<'_> {
    /// Appends a module, after those that it imports.
    fn add(&mut self, path: &str) -> Result<(), String> {
        if self.exports.contains_key(path) {
            return Ok(());
        }
        if self.open.iter().any(|open| open == path) {
            return Err(format!("a circle of imports: {} -> {path}", self.open.join(" -> ")));
        }
        let text = (self.read)(path).ok_or_else(|| format!("there is no module {path}"))?;
        self.open.push(path.to_owned());
        let mut body = String::with_capacity(text.len());
        let mut exports = Vec::new();
        let mut lines = code_lines(text).into_iter();
        while let Some(line) = lines.next() {
            if line.matches('`').count() % 2 == 1 {
                return Err(format!("{path} has a template that spans lines: {line}"));
            }
            if line.starts_with("import ") {
                let mut statement = line.to_owned();
                while !statement.ends_with(';')
                    && let Some(next) = lines.next()
                {
                    statement.push_str(next);
                }
                body += &self.import(path, &statement)?;
            } else if let Some(declaration) = line.strip_prefix("export ") {
                let name = declared_name(declaration);
                exports.push(name.ok_or_else(|| format!("{path} has an unknown export: {line}"))?);
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }
        let names = exports.join(", ");
        self.script +=
            &format!("$modules[{path:?}] = (() => {{\n{body}return {{ {names} }};\n}})();\n");
        self.exports.insert(path.to_owned(), exports);
        self.open.pop();
        Ok(())
    }

    /// Adds the module that a statement imports, and returns the code to put in the statement's place.
    fn import(&mut self, importer: &str, statement: &str) -> Result<String, String> {
        let (names, relative) = statement
            .strip_prefix("import {")
            .and_then(|rest| rest.strip_suffix("\";")?.split_once("} from \""))
            .ok_or_else(|| format!("{importer} has an unknown import: {statement}"))?;
        let path = resolve(importer, relative);
        self.add(&path)?;
        for name in names.split(',').map(str::trim).filter(|name| !name.is_empty()) {
            if !self.exports[&path].contains(&name) {
                return Err(format!("{importer} imports `{name}`, which {path} does not export"));
            }
        }
        Ok(format!("const {{{names}}} = $modules[{path:?}];"))
    }
}

/// The lines that are neither blank nor only a comment, unindented. That nearly halves the modules.
fn code_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut in_comment = false;
    for line in text.lines() {
        let mut code = line.trim_start();
        if in_comment || code.starts_with("/*") {
            let after = code.split_once("*/").map(|(_, after)| after);
            in_comment = after.is_none();
            code = after.unwrap_or_default();
            lines.extend((!code.is_empty()).then_some(code));
        } else if !code.is_empty() && !code.starts_with("//") {
            lines.push(code);
        }
    }
    lines
}

fn declared_name(declaration: &str) -> Option<&str> {
    let rest = DECLARATIONS.iter().find_map(|words| declaration.strip_prefix(words))?;
    let name = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    (!name.is_empty()).then_some(name)
}

/// The path that is meant by `relative` in the module at `importer`.
fn resolve(importer: &str, relative: &str) -> String {
    let mut segments: Vec<_> = importer.split('/').collect();
    segments.pop();
    for segment in relative.split('/') {
        match segment {
            "." => {}
            ".." => _ = segments.pop(),
            name => segments.push(name),
        }
    }
    segments.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn linked(main: &'static str) -> Result<String, String> {
        let read = |path: &str| match path {
            "main.js" => Some(main),
            "a/one.js" => {
                Some("// One.\nexport const one = 1;\n\n/**\n * `Hidden.\n */\nlet hidden;\n")
            }
            "a/two.js" => {
                Some("import {\r\n  one,\r\n} from \"./one.js\";\r\nexport function two() {}")
            }
            "a/back.js" => Some("import { start } from \"../main.js\";"),
            _ => None,
        };
        link("main.js", &read)
    }

    #[test]
    fn each_module_comes_once_and_after_those_that_it_imports() {
        let main = "import { two } from \"./a/two.js\";\nimport { one } from \"./a/one.js\";\n/** @type {1} */ two(one);";
        let script = r#"const $modules = {};
$modules["a/one.js"] = (() => {
const one = 1;
let hidden;
return { one };
})();
$modules["a/two.js"] = (() => {
const {one,} = $modules["a/one.js"];
function two() {}
return { two };
})();
$modules["main.js"] = (() => {
const { two } = $modules["a/two.js"];
const { one } = $modules["a/one.js"];
 two(one);
return {  };
})();
"#;
        assert_eq!(linked(main).unwrap(), script);
    }

    #[test]
    fn what_would_mean_something_else_in_one_script_is_refused() {
        for (main, error) in [
            ("import { a } from \"./a/back.js\";", "main.js -> a/back.js -> main.js"),
            ("import { a } from \"./none.js\";", "no module none.js"),
            ("import { hidden } from \"./a/one.js\";", "`hidden`, which a/one.js does not"),
            ("import { one as two } from \"./a/one.js\";", "`one as two`"),
            ("import * as all from \"./a/one.js\";", "unknown import"),
            ("export let count = 0;", "unknown export"),
            ("export const { a } = b;", "unknown export"),
            ("export default 1;", "unknown export"),
            ("const text = `a\n// b`;", "spans lines"),
        ] {
            let message = linked(main).unwrap_err();
            assert!(message.contains(error), "{message}");
        }
    }
}
