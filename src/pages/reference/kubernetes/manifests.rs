//! A kind's manifests and its JSON Schema: what its page shows of them, and the files beside it.

use serde::Serialize;
use serde_json::json;

use crate::pages::content::{Emit, File, code_span, escaped, generated_mark, linked};
use crate::pages::reference::article::Note;
use crate::pages::reference::text::{Text, Texts};
use crate::pages::routes::data_file_stem;
use crate::pages::scope::Scope;
use crate::prose::{code_block, markdown_block, markdown_code, markdown_text, plain_block};
use crate::schema::kubernetes::Kind;
use crate::schema::kubernetes::manifests::{self, JsonSchema};
use crate::schema::kubernetes::samples::Example;

/// Highlighting makes text several times as large, so any more than this goes into files.
const MAX_SHOWN_BYTES: usize = 32 * 1024;

/// The parts of a kind's page that help to write a manifest.
pub struct Manifests {
    /// The minimal manifest, and the full one folded.
    pub generated: Vec<Text>,
    /// The author's own.
    pub examples: Vec<Text>,
    pub schema_link: Note,
    /// How an editor can use the JSON Schema.
    pub schema_advice: Vec<Text>,
}

/// How a manifest on the page is shown.
#[derive(Clone, Copy, PartialEq)]
enum Fold {
    Never,
    Open,
    Shut,
}

impl Manifests {
    /// Also emits the files that belong beside the page with this `stem`.
    pub fn new(texts: Texts<'_>, kind: &Kind, stem: &str, emit: &mut Emit<'_>) -> Self {
        let scope = texts.scope;
        let stem = data_file_stem(stem);
        let mut write = |file: &str, text| emit(File::text([scope.folder, file].concat(), text));
        let schema_file = format!("{stem}.schema.json");
        let mut schema = JsonSchema::new(kind);
        schema.comment = mark(scope, &schema_file);
        write(&schema_file, json_text(scope, &schema));
        // kubeconform asks for a kind in lower case.
        let lower_case = format!("{}.json", stem.to_lowercase());
        let reference = match mark(scope, &lower_case) {
            Some(mark) => json!({"$comment": mark, "$ref": schema_file}),
            None => json!({"$ref": schema_file}),
        };
        write(&lower_case, json_text(scope, &reference));

        // A docs site gets no files of YAML, and no manifest that repeats the whole page.
        let mut room = if texts.wants_html { MAX_SHOWN_BYTES } else { usize::MAX };
        let mut place = |label: &str, name: &str, yaml: String, fold: Fold| {
            if yaml.len() <= room {
                room -= yaml.len();
                return on_page(texts, label, &yaml, fold);
            }
            let file = format!("{stem}.{name}.yaml");
            write(&file, yaml);
            in_file(texts, label, &file)
        };
        let minimal = place("Minimal manifest", "minimal", manifests::minimal(kind), Fold::Never);
        let mut examples = Vec::new();
        for (example, number) in examples_of(scope, kind).into_iter().zip(1..) {
            let fold = if number == 1 { Fold::Open } else { Fold::Shut };
            examples.push(place(
                &example.file,
                &format!("example-{number}"),
                example.text.clone(),
                fold,
            ));
        }
        let mut generated = vec![minimal];
        if texts.wants_html {
            let filter = &scope.version.fields;
            let is_left_out: &dyn Fn(&str) -> bool = &|path| filter.excludes(&kind.crd.kind, path);
            let full = manifests::full(kind, filter.excludes_any().then_some(is_left_out));
            generated.push(place("Manifest with every field", "full", full, Fold::Shut));
        }

        let link = texts.inline(
            || linked(&escaped(&schema_file), Some(&schema_file)),
            || markdown_file_link(&schema_file),
        );
        Self {
            generated,
            examples,
            schema_link: Note::links("JSON Schema", vec![link]),
            schema_advice: schema_advice(texts, &schema_file),
        }
    }
}

/// What tells a file from the author's, in a folder that is committed.
fn mark(scope: &Scope<'_>, file: &str) -> Option<String> {
    scope.site.options.dialect.map(|_| generated_mark(&[scope.folder, file].concat()))
}

/// A file that is committed has a line for each keyword, to keep diffs small.
fn json_text(scope: &Scope<'_>, value: &impl Serialize) -> String {
    let text = if scope.site.options.dialect.is_some() {
        serde_json::to_string_pretty(value)
    } else {
        serde_json::to_string(value)
    };
    text.expect("all keys are strings") + "\n"
}

fn examples_of<'a>(scope: &Scope<'a>, kind: &Kind) -> Vec<&'a Example> {
    let package = &scope.site.catalog[scope.version.package];
    let options = scope.site.package_options(package.id);
    let api_version = kind.api_version();
    let all = options.into_iter().flat_map(|options| &options.examples);
    all.filter(|example| example.kind == kind.crd.kind && example.api_version == api_version)
        .collect()
}

fn on_page(texts: Texts<'_>, label: &str, yaml: &str, fold: Fold) -> Text {
    let html = || {
        let code = code_block(yaml, "yaml").concat();
        if fold == Fold::Never {
            return vec![code];
        }
        let open = if fold == Fold::Open { " open" } else { "" };
        vec![format!("<details{open}><summary>{}</summary>{code}</details>", escaped(label))]
    };
    texts.text(html, || {
        let label = markdown_text(label);
        // In a docs site, headings would crowd the fields out of the table of contents.
        let title = if texts.wants_html { format!("### {label}") } else { format!("**{label}**") };
        format!("{title}\n\n{}", markdown_block(yaml, "yaml"))
    })
}

fn in_file(texts: Texts<'_>, label: &str, file: &str) -> Text {
    texts.text(
        || vec![format!("<p>{}: {}</p>", escaped(label), linked(&code_span(file), Some(file)))],
        || format!("### {}\n\n{}", markdown_text(label), markdown_file_link(file)),
    )
}

fn schema_advice(texts: Texts<'_>, file: &str) -> Vec<Text> {
    let scope = texts.scope;
    let (url, advice) = match &scope.site.options.base_url {
        Some(base) => (
            format!("{base}{}{file}", scope.folder),
            "lets an editor complete and check a manifest that starts with this line:",
        ),
        None => (
            file.to_owned(),
            "lets an editor complete and check a manifest. Save it beside one that starts with this line:",
        ),
    };
    let line = format!("# yaml-language-server: $schema={url}");
    vec![
        texts.text(
            || vec![format!("<p>{} {advice}</p>", linked(&code_span(file), Some(file)))],
            || format!("{} {advice}", markdown_file_link(file)),
        ),
        texts.text(|| vec![plain_block(&line).concat()], || markdown_block(&line, "yaml")),
    ]
}

fn markdown_file_link(file: &str) -> String {
    format!("[{}]({file})", markdown_code(file))
}
