//! Where the Terraform Registry looks for a provider's pages, and tfplugindocs for its examples.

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

/// What an item may be called whose file has this name. Files leave out the provider's prefix, or not.
pub fn full_names(provider: &str, category: Category, name: &str) -> Vec<String> {
    let prefix = provider.split('-').next().unwrap_or_default();
    match category {
        Category::Provider => vec![provider.to_owned()],
        _ => vec![format!("{provider}_{name}"), format!("{prefix}_{name}"), name.to_owned()],
    }
}

/// Whether a file among a provider's docs is no guide. `cdktf` repeats all pages in other languages.
pub fn is_reference_page(path: &str) -> bool {
    path.starts_with("cdktf/") || page_of(path).is_some_and(|(it, _)| it != Category::Provider)
}

/// What the example at `resources/aws_vpc/resource.tf` is about, and its file's name.
pub fn example_of(path: &str) -> Option<(Category, &str, &str)> {
    let (category, name, file) = match path.split('/').collect::<Vec<_>>()[..] {
        ["provider", file] => (Category::Provider, "", file),
        [folder, name, file] => (category(folder)?, name, file),
        _ => return None,
    };
    is_example(category, &file.to_lowercase()).then_some((category, name, file))
}

/// Other files, such as `credentials.sh` and `backend.hcl`, are what the examples are run with.
fn is_example(category: Category, file: &str) -> bool {
    let is_import_script = file.starts_with("import") && file.ends_with(".sh");
    file.ends_with(".tf")
        || file.ends_with(".tofu")
        || category == Category::Resource && is_import_script
        || category == Category::List && file.ends_with(".tfquery.hcl")
}

pub fn is_main_example(file: &str) -> bool {
    let stem = file.split('.').next().unwrap_or_default();
    stem == "provider" || category(&format!("{stem}s")).is_some()
}
