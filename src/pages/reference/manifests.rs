//! A kind's manifests and its JSON Schema: their sections on its page, and the files beside it.

use std::fmt::Write;

use serde_json::json;

use crate::manifests::{self, json_schema};
use crate::pages::content::{Emit, Fact, File, Section, code_span, escaped, linked};
use crate::pages::routes::kind_file_stem;
use crate::pages::scope::Scope;
use crate::pages::site::Home;
use crate::prose::{code_block, markdown_block, markdown_code, plain_block};
use crate::schema::crd::Kind;

/// Highlighting makes text several times as large, so any more than this goes into files.
const MAX_SHOWN_BYTES: usize = 32 * 1024;

pub struct Manifests {
    minimal: Manifest,
    full: Manifest,
    examples: Vec<Manifest>,
    schema_file: String,
    editor_line: String,
}

struct Manifest {
    label: String,
    text: String,
    /// Where it is, if it is too long for the page.
    file: Option<String>,
}

impl Manifests {
    /// Also emits the files that belong beside the page with this `stem`.
    pub fn new(scope: &Scope<'_>, kind: &Kind, stem: &str, emit: &mut Emit<'_>) -> Self {
        let stem = kind_file_stem(stem);
        let mut write = |file: &str, text| emit(File::text([scope.folder, file].concat(), text));
        let schema_file = format!("{stem}.schema.json");
        write(&schema_file, serde_json::to_string(&json_schema(kind)).unwrap_or_default() + "\n");
        // kubeconform asks for a kind in lower case.
        write(
            &format!("{}.json", stem.to_lowercase()),
            format!("{}\n", json!({"$ref": schema_file})),
        );

        let mut room = MAX_SHOWN_BYTES;
        let mut place = |label: &str, name: &str, text: String| {
            let file = (text.len() > room).then(|| format!("{stem}.{name}.yaml"));
            match &file {
                Some(file) => write(file, text.clone()),
                None => room -= text.len(),
            }
            Manifest { label: label.into(), text, file }
        };
        let minimal = place("Minimal manifest", "minimal", manifests::minimal(kind));
        let package = &scope.site.catalog[scope.version.package];
        // They are written for the working copy, and mostly fit its latest release.
        let is_current = scope.version.home != Home::Older || package.version.is_none();
        let options = scope.site.options.packages.get(&package.name);
        let all = options.filter(|_| is_current).map(|it| &it.examples);
        let api_version = kind.api_version();
        let own = all.into_iter().flatten();
        let own = own.filter(|it| it.kind == kind.crd.kind && it.api_version == api_version);
        let examples = own
            .zip(1..)
            .map(|(it, n)| place(&it.file, &format!("example-{n}"), it.text.clone()))
            .collect();
        let full = place("Manifest with every field", "full", manifests::full(kind));

        let base = scope.site.options.base_url.as_ref().map(|base| [base, scope.folder].concat());
        let editor_line =
            format!("# yaml-language-server: $schema={}{schema_file}", base.unwrap_or_default());
        Self { minimal, full, examples, schema_file, editor_line }
    }

    pub fn schema_fact(&self) -> Fact {
        Fact::new("JSON Schema", linked(&escaped(&self.schema_file), Some(&self.schema_file)))
    }

    /// The minimal manifest, and the full one folded.
    pub fn html(&self) -> Vec<String> {
        vec![self.minimal.html(), self.full.folded(false)]
    }

    /// The user's examples, and the JSON Schema.
    pub fn sections(&self) -> [Section; 2] {
        let examples = self.examples.iter().enumerate().map(|(n, it)| it.folded(n == 0)).collect();
        let link = linked(&code_span(&self.schema_file), Some(&self.schema_file));
        let schema = vec![
            format!("<p>{link} {}</p>", self.editor_advice()),
            plain_block(&self.editor_line).concat(),
        ];
        [
            Section::prose("section-examples", "Examples", examples),
            Section::prose("section-json-schema", "JSON Schema", schema),
        ]
    }

    pub fn markdown(&self) -> String {
        let mut text = String::new();
        for manifest in [&self.minimal, &self.full] {
            _ = write!(text, "## {}\n\n{}\n\n", manifest.label, manifest.markdown());
        }
        for example in &self.examples {
            let label = markdown_code(&example.label);
            _ = write!(text, "## Example: {label}\n\n{}\n\n", example.markdown());
        }
        let (link, line) = (markdown_link(&self.schema_file), fenced(&self.editor_line));
        text + &format!("## JSON Schema\n\n{link} {}\n\n{line}\n", self.editor_advice())
    }

    fn editor_advice(&self) -> &'static str {
        if self.editor_line.contains("://") {
            "lets an editor complete and check a manifest that starts with this line:"
        } else {
            "lets an editor complete and check a manifest. Save it beside one that starts with this line:"
        }
    }
}

impl Manifest {
    fn html(&self) -> String {
        match &self.file {
            Some(file) => {
                format!("<p>{}: {}</p>", escaped(&self.label), linked(&code_span(file), Some(file)))
            }
            None => code_block(&self.text, "yaml").concat(),
        }
    }

    fn folded(&self, is_open: bool) -> String {
        if self.file.is_some() {
            return self.html();
        }
        let open = if is_open { " open" } else { "" };
        format!(
            "<details{open}><summary>{}</summary>{}</details>",
            escaped(&self.label),
            self.html()
        )
    }

    fn markdown(&self) -> String {
        self.file.as_deref().map_or_else(|| fenced(&self.text), markdown_link)
    }
}

fn markdown_link(file: &str) -> String {
    format!("[{}]({file})", markdown_code(file))
}

fn fenced(yaml: &str) -> String {
    markdown_block(yaml, "yaml").trim_end().to_owned()
}
