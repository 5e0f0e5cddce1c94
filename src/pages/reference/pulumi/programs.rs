//! The author's own programs: a page for each, and links to them from the resources that they use.

use crate::pages::content::{Emit, Fact, Label, Page, Section, TableRow, emit_page, escaped};
use crate::pages::reference::article::{Body, Chapter};
use crate::pages::reference::lists::{crumbs, item_row};
use crate::pages::routes::Names;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::code_block;
use crate::schema::pulumi::{ItemKind, PackageId, Resource};
use crate::source::pulumi::programs::Program;

fn programs(site: &Site, package: PackageId) -> &[Program] {
    site.package_options(package).map_or(&[], |options| &options.programs)
}

/// Each program with its page in Reference's own folder.
fn with_files(programs: &[Program]) -> impl Iterator<Item = (&Program, String)> {
    let mut names = Names::default();
    programs.iter().map(move |program| {
        let stem = names.claim(&program.name.replace('/', "-"), 160);
        (program, format!("example.{stem}.html"))
    })
}

/// Links to the programs that use a resource.
pub fn chapter(scope: &Scope<'_>, resource: &Resource) -> Chapter {
    let package = resource.head.id.package;
    let all = programs(scope.site, package);
    let uses_it = |program: &Program| program.resources.contains(resource.head.token.as_str());
    let mut rows = Vec::new();
    // Another generator's site gets no pages of programs.
    if scope.site.options.dialect.is_none() && all.iter().any(uses_it) {
        let folder = &scope.site.reference(package).modules[0].folder;
        for (program, file) in with_files(all).filter(|(program, _)| uses_it(program)) {
            let label = Label::link(&program.name, scope.href(&format!("{folder}{file}")));
            let summary = format!(
                "<code>{}</code> {}",
                escaped(&program.runtime),
                escaped(&program.description)
            );
            rows.push(TableRow::new(label, summary));
        }
    }
    Chapter::new("section-programs", "Programs that use it", Body::Links(rows))
}

pub fn program_pages(site: &Site, package: PackageId, emit: &mut Emit<'_>) {
    let root = &site.reference(package).modules[0];
    let scope = Scope::new(site, package, &root.folder);
    for (program, file) in with_files(programs(site, package)) {
        let mut page = Page {
            description: program.description.clone(),
            namespace_depth: Some(root.folder.matches('/').count()),
            crumbs: crumbs(&scope, root),
            views: scope.views(None),
            facts: vec![Fact::new("Runtime", escaped(&program.runtime))],
            ..scope.page("item", &file, &program.name, "example")
        };
        if !program.description.is_empty() {
            let description = format!("<p>{}</p>", escaped(&program.description));
            page.add(Section::prose("", "", vec![description]));
        }
        for (name, text) in &program.files {
            let extension = name.rsplit('.').next().unwrap_or_default();
            let code = Section::prose("", "", code_block(text, extension));
            page.add(Section { title: name.clone().into(), ..code });
        }
        let tokens = program.resources.iter();
        let used = tokens.filter_map(|token| site.catalog[package].find(ItemKind::Resource, token));
        let shown = used.filter(|id| site.reference(package).page(*id).is_some());
        let rows = shown.map(|id| item_row(&scope, id)).collect();
        page.add(Section::table("section-resources", "Resources", rows));
        emit_page(page, emit);
    }
}
