//! What the readers of a source call things.

/// One source's words for a package and its parts.
#[derive(Debug, PartialEq)]
pub struct Words {
    /// With its article, as in "a Terraform provider".
    pub package: &'static str,
    pub packages: &'static str,
    /// What describes a package that does not describe itself.
    pub description: &'static str,
    /// What a reader finds in Reference.
    pub reference: &'static str,
    /// The items that have a Markdown page, in the singular.
    pub paged_items: &'static str,
    pub module: &'static str,
    pub modules: &'static str,
    /// What stands between a module's name and an item's.
    pub module_separator: &'static str,
    /// The site that its guides' links to `/docs/…` mean.
    pub docs_site: Option<&'static str>,
    /// Its descriptions are not Markdown.
    pub describes_in_go_comments: bool,
}

/// The words for one sort of item.
#[derive(Debug, Clone, Copy)]
pub struct ItemWords {
    /// Such as `component` or `data source`.
    pub noun: &'static str,
    /// What its page's name starts with. It is coarser than the noun, so that an address outlives a
    /// type becoming an enum.
    pub keyword: &'static str,
    /// The heading that it is listed under, after that heading's position among the others.
    pub group: (u8, &'static str),
}
