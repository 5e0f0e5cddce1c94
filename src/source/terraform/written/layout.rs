//! Where the Terraform Registry looks for a provider's pages, and tfplugindocs for its examples.

use crate::source::guides::Role;
use crate::source::terraform::Category;

const FOLDERS: [(&str, Category); 9] = [
    ("resources", Category::Resource),
    ("r", Category::Resource),
    ("data-sources", Category::DataSource),
    ("d", Category::DataSource),
    ("ephemeral-resources", Category::Ephemeral),
    ("functions", Category::Function),
    ("actions", Category::Action),
    ("list-resources", Category::List),
    ("state-stores", Category::StateStore),
];

fn category(folder: &str) -> Option<Category> {
    FOLDERS.iter().find(|(name, _)| *name == folder).map(|(_, category)| *category)
}

/// What the page at `resources/bucket.md` or `r/bucket.html.markdown` is about.
pub fn page_of(path: &str) -> Option<(Category, &str)> {
    let (folder, file) = path.split_once('/').unwrap_or(("", path));
    let name = file.split('.').next().filter(|_| !file.contains('/'))?;
    let is_index = folder.is_empty() && name == "index";
    Some((if is_index { Category::Provider } else { category(folder)? }, name))
}

/// Whether a path in the docs is in a folder that only a provider's own docs have.
pub fn is_in_registry_folder(path: &str) -> bool {
    path.split_once('/').is_some_and(|(folder, _)| category(folder).is_some())
}

/// What an item may be called whose file has this name. Files leave out the provider's prefix, or not.
pub fn full_names(provider: &str, category: Category, name: &str) -> Vec<String> {
    let prefix = provider.split('-').next().unwrap_or_default();
    match category {
        Category::Provider => vec![provider.to_owned()],
        _ => vec![format!("{provider}_{name}"), format!("{prefix}_{name}"), name.to_owned()],
    }
}

/// What a file among a provider's docs is. `cdktf` repeats all pages in other languages.
pub fn role(path: &str) -> Role {
    match page_of(path) {
        _ if path.starts_with("cdktf/") => Role::Ignored,
        None => Role::GuideWithEntries,
        Some((Category::Provider, _)) => Role::Guide,
        Some(_) => Role::ItemPage,
    }
}

/// What the example at `resources/aws_vpc/resource.tf` is about, and its path in that item's folder.
pub fn example_of(path: &str) -> Option<(Category, &str, &str)> {
    let (category, name, file) = match path.split_once('/')? {
        ("provider", file) => (Category::Provider, "", file),
        (folder, rest) => {
            let (name, file) = rest.split_once('/')?;
            (category(folder)?, name, file)
        }
    };
    is_example(category, &file.to_lowercase()).then_some((category, name, file))
}

pub fn is_configuration(file: &str) -> bool {
    let file = file.to_lowercase();
    [".tf", ".tofu", ".tf.json", ".tofu.json"].iter().any(|extension| file.ends_with(extension))
}

/// Other files, such as `credentials.sh` and `backend.hcl`, are what the examples are run with.
fn is_example(category: Category, file: &str) -> bool {
    let is_import_script =
        file.starts_with("import") && file.ends_with(".sh") && !file.contains('/');
    is_configuration(file)
        || category == Category::Resource && is_import_script
        || category == Category::List && file.ends_with(".tfquery.hcl")
}

pub fn is_main_example(file: &str) -> bool {
    let stem = file.split('.').next().unwrap_or_default();
    stem == "provider" || category(&format!("{stem}s")).is_some()
}
