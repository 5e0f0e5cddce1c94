//! Checks the values of `provdoc.toml`, and reads the files that they name.

use std::collections::BTreeMap;
use std::path::PathBuf;

use toml::Spanned;

use super::file::ConfigFile;
use super::keys::{self, Keys, Text};
use super::{
    Config, ExampleFolder, GuideFolder, GuidesFrom, Publish, Serve, Settings, Source, Workflow,
    values,
};
use crate::diagnostic::{Place, Result};
use crate::files::{Asset, IMAGE_EXTENSIONS, Project, is_image};
use crate::pages::{self, PackageOptions};
use crate::sdk::{Language, Selection};
use crate::source::{self, Location, Request, Tagged};

pub fn resolve(keys: Keys, file: &ConfigFile, files: &mut Vec<PathBuf>) -> Result<Config> {
    let path = |text: &Option<Text>| text.as_ref().map(|text| file.path(text)).transpose();
    let format = match &keys.format {
        Some(name) => file.choice(name, &values::format_names(), values::format)?,
        None => None,
    };
    let output = path(&keys.output)?.unwrap_or_else(|| super::usual_output(&file.folder, format));
    let mut source_options = source::Options {
        project: file.folder.clone(),
        output: Some(output.clone()),
        ..Default::default()
    };
    if let Some(name) = file.optional(&keys.crd_package, values::crd_package)? {
        source_options.crd_package = name;
    }
    for (name, package) in &keys.packages {
        let base = file.optional(&package.go_import_base, values::import_path)?;
        source_options.go_import_bases.extend(base.map(|base| (name.get_ref().clone(), base)));
        for text in &package.groups {
            let claim = (file.value(text, values::glob)?, file.value(name, values::package_name)?);
            source_options.group_packages.push(claim);
        }
    }
    let list = |entries: &[Spanned<keys::Source>]| {
        entries.iter().map(|entry| source(entry, file)).collect::<Result<Vec<_>>>()
    };
    let sources = match &keys.sources {
        None => vec![Source::Plain(Location::Path(file.folder.join("schemas")).into())],
        Some(entries) if entries.get_ref().is_empty() => {
            let error = file.error(entries, "the list of sources is empty");
            return Err(error.hint("name a schema, or remove the key to read `schemas`"));
        }
        Some(entries) => list(entries.get_ref())?,
    };
    // Only an imported package has a site elsewhere.
    let documented = keys.packages.iter().filter(|(_, package)| package.site.is_none());
    let settings = Settings {
        expected_packages: documented
            .map(|(name, _)| (name.get_ref().clone(), file.place(name)))
            .collect(),
        examples: example_folders(&keys, file)?,
        guides: guide_folders(&keys, file)?,
        introduction: placed(&keys.introduction, file)?,
        source_options,
        format,
        output,
        names_output: keys.output.is_some(),
        theme: path(&keys.theme)?,
        guides_from: match &keys.guides_from {
            Some(name) => file.choice(name, &values::GUIDES_FROM_NAMES, values::guides_from)?,
            None => GuidesFrom::default(),
        },
        strict: keys.strict,
        jobs: keys.jobs,
        site: site(&keys, file, files)?,
        serve: Serve {
            host: file.optional(&keys.serve.host, values::host)?,
            port: keys.serve.port,
            open: keys.serve.open,
        },
        publish: Publish { remote: keys.publish.remote, branch: keys.publish.branch },
        workflow: Workflow {
            repository: file.optional(&keys.workflow.provdoc_repository, values::repository_url)?,
            revision: file.optional(&keys.workflow.provdoc_revision, values::revision)?,
        },
        ..Settings::default()
    };
    Ok(Config { settings, sources, imports: list(&keys.imports)? })
}

fn placed(text: &Option<Text>, file: &ConfigFile) -> Result<Option<(PathBuf, Place)>> {
    text.as_ref().map(|text| Ok((file.path(text)?, file.place(text)))).transpose()
}

fn guide_folders(keys: &Keys, file: &ConfigFile) -> Result<Vec<GuideFolder>> {
    let of_package = |(name, package): (&Text, &keys::Package)| {
        let exclude = package.exclude_guides.iter().map(|text| file.value(text, values::glob));
        Ok(GuideFolder {
            package: name.get_ref().clone(),
            folder: placed(&package.guides, file)?,
            introduction: placed(&package.introduction, file)?,
            exclude: exclude.collect::<Result<_>>()?,
        })
    };
    keys.packages.iter().map(of_package).collect()
}

fn example_folders(keys: &Keys, file: &ConfigFile) -> Result<Vec<ExampleFolder>> {
    let mut folders = Vec::new();
    for (name, package) in &keys.packages {
        let Some(text) = &package.examples else { continue };
        let package = name.get_ref().clone();
        folders.push(ExampleFolder { package, path: file.path(text)?, place: file.place(text) });
    }
    Ok(folders)
}

fn site(keys: &Keys, file: &ConfigFile, files: &mut Vec<PathBuf>) -> Result<pages::Options> {
    let mut site = pages::Options::default();
    site.title = keys.title.clone().unwrap_or(site.title);
    site.logo = keys.logo.as_ref().map(|text| logo(text, file, files)).transpose()?;
    site.logo_background = file.optional(&keys.logo_background, values::colour)?;
    site.brand_colour = file.optional(&keys.brand_colour, values::colour)?;
    site.repository = file.optional(&keys.repository, values::site_url)?;
    site.base_url = file.optional(&keys.base_url, values::site_url)?;
    if let Some(ids) = &keys.languages {
        let chosen =
            ids.iter().map(|id| file.choice(id, &values::language_ids(), values::language));
        site.languages = Selection::named(&chosen.collect::<Result<Vec<_>>>()?);
    }
    if let Some(name) = &keys.pages {
        site.level = file.choice(name, &values::page_level_names(), values::page_level)?;
    }
    site.max_versions = keys.max_versions.map(usize::from);
    if let Some(name) = &keys.latest {
        site.latest = file.choice(name, &values::LATEST_NAMES, values::latest)?;
    }
    site.markdown = keys.markdown.unwrap_or(site.markdown);
    site.generators.pulumi_version = file.optional(&keys.pulumi_version, values::pulumi_version)?;
    for (name, keys) in &keys.packages {
        let name = name.get_ref();
        if let Some(version) = file.optional(&keys.pulumi_version, values::pulumi_version)? {
            site.generators.package_versions.insert(name.clone(), version);
        }
        site.generators.sdk_names.insert(name.clone(), sdk_names(keys, file)?);
        site.packages.insert(name.clone(), package(keys, file, files)?);
    }
    Ok(site)
}

fn logo(text: &Text, file: &ConfigFile, files: &mut Vec<PathBuf>) -> Result<Asset> {
    let path = file.path(text)?;
    if !is_image(&path) {
        let error = file.error(text, "the logo must be an image file");
        return Err(error.hint(format!("its name must end in .{}", IMAGE_EXTENSIONS.join(", ."))));
    }
    files.push(path.clone());
    let project = Project::on_disk(&file.folder, None);
    let reader =
        project.open(&path).map_err(|cause| cause.into_error(&path).at(file.place(text)))?;
    reader.image(&reader.root).map_err(|error| match error.place {
        Some(_) => error,
        None => error.at(file.place(text)),
    })
}

fn package(
    keys: &keys::Package,
    file: &ConfigFile,
    files: &mut Vec<PathBuf>,
) -> Result<PackageOptions> {
    let globs = |patterns: &[Text]| {
        patterns.iter().map(|text| file.value(text, values::glob)).collect::<Result<Vec<_>>>()
    };
    let fields = keys.exclude_fields.iter().map(|text| file.value(text, values::field_glob));
    let mut options = PackageOptions {
        title: keys.title.clone(),
        description: keys.description.clone(),
        logo: keys.logo.as_ref().map(|text| logo(text, file, files)).transpose()?,
        include_modules: globs(&keys.include_modules)?,
        exclude_modules: globs(&keys.exclude_modules)?,
        exclude_items: globs(&keys.exclude_items)?,
        exclude_fields: fields.collect::<Result<_>>()?,
        site: file.optional(&keys.site, values::site_url)?,
        ..PackageOptions::default()
    };
    for (id, line) in &keys.install {
        let key = file.choice(id, &values::install_keys(), values::install_key)?;
        options.install.insert(key.to_owned(), line.clone());
    }
    Ok(options)
}

/// The names under which a package's SDKs are published. Where a language imports what it
/// installs, an install line states the name too, so that the two cannot differ.
fn sdk_names(keys: &keys::Package, file: &ConfigFile) -> Result<BTreeMap<&'static str, String>> {
    let mut names = BTreeMap::new();
    for (id, name) in &keys.sdk_names {
        let Language { id, title, registry, .. } =
            file.choice(id, &values::language_ids(), values::language)?;
        if !registry.is_name(name.get_ref()) {
            let error = file.error(name, format!("this is not the name of a package for {title}"));
            return Err(
                error.hint(format!("write it like `{}`, with no version", registry.example))
            );
        }
        names.insert(*id, name.get_ref().clone());
    }
    for (key, line) in &keys.install {
        let Some(language) = Language::named(key.get_ref()) else { continue };
        let Some(installed) = language.registry.name_in_command(line) else { continue };
        let name = names.entry(language.id).or_insert(installed.clone());
        // A line may name a package within the module.
        if !format!("{installed}/").starts_with(&format!("{name}/")) {
            let message = format!("this line installs `{installed}`, but `sdk-names` has `{name}`");
            return Err(file
                .error(key, message)
                .hint("programs import what they install, so keep one of the two"));
        }
    }
    Ok(names)
}

fn source(entry: &Spanned<keys::Source>, file: &ConfigFile) -> Result<Source> {
    let table = match entry.get_ref() {
        keys::Source::Short(text) => {
            let location = location(&Spanned::new(entry.span(), text.clone()), file)?;
            return Ok(Source::Plain(location.into()));
        }
        keys::Source::Table(table) => table,
    };
    let location = location(&table.path, file)?;
    let package = file.optional(&table.package, values::crd_package)?;
    let Some(pattern) = &table.tags else {
        if let Some(repository) = &table.repository {
            let error = file.error(repository, "`repository` is only used with `tags`");
            return Err(error.hint("add a pattern, such as `tags = \"v*\"`"));
        }
        if let Some(prereleases) = &table.prereleases {
            let error = file.error(prereleases, "`prereleases` is only used with `tags`");
            return Err(error.hint("add a pattern, such as `tags = \"v*\"`"));
        }
        let version = file.optional(&table.version, values::version)?;
        return Ok(Source::Plain(Request { location, version, package, tag: None }));
    };
    if let Some(version) = &table.version {
        let error = file.error(version, "a source with `tags` takes its versions from them");
        return Err(error.hint("list the working copy as a source of its own"));
    }
    if !matches!(location, Location::Path(_)) {
        return Err(file.error(&table.path, "with `tags`, this must be a path in the repository"));
    }
    let repository = table.repository.as_ref().map(|text| file.path(text)).transpose()?;
    let prereleases = table.prereleases.as_ref().is_none_or(|value| *value.get_ref());
    let tagged = Tagged {
        repository: repository.unwrap_or_else(|| file.folder.clone()),
        project: file.folder.clone(),
        path: table.path.get_ref().clone(),
        pattern: pattern.get_ref().clone(),
        package,
        prereleases,
        place: Some(file.place(pattern)),
    };
    Ok(Source::Tagged(tagged))
}

fn location(text: &Text, file: &ConfigFile) -> Result<Location> {
    if text.get_ref().contains("://") {
        file.value(text, values::web_url)?;
    }
    match Location::parse(text.get_ref()) {
        Location::Path(_) => file.path(text).map(Location::Path),
        other => Ok(other),
    }
}
