//! Where classes lie, and where the generator looks for them. The two can differ.

use std::borrow::Cow;

use super::names;
use super::source::{Source, Variant};
use crate::schema::pulumi::{Catalog, ItemId, Package, Section, Token, Unresolved};
use crate::sdk::codegen::{form, settings};
use crate::sdk::install::is_vouched;

const DEFAULT_BASE: &str = "com.pulumi";

/// A class by its two names.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub package: String,
    pub name: String,
}

/// One schema's rules for the names of Java packages.
pub struct Packages<'a> {
    package: &'a Package,
    base: Cow<'a, str>,
}

impl<'a> Packages<'a> {
    pub fn of(package: &'a Package) -> Self {
        let of_owner = || Some(format!("com.{}", namespace(package)?).into());
        let base = base_package(package).map(Cow::Borrowed).or_else(of_owner);
        Self { package, base: base.unwrap_or(DEFAULT_BASE.into()) }
    }

    /// The rules as the generator applies them from another package: without the `namespace`.
    fn seen_from_outside(package: &'a Package) -> Self {
        Self { package, base: base_package(package).unwrap_or(DEFAULT_BASE).into() }
    }

    fn spelling<'n>(&'n self, name: &'n str) -> &'n str {
        // crd2pulumi discards this setting before it runs the generator.
        let all =
            self.package.setting("java", "packages").filter(|_| !self.package.is_by_crd2pulumi());
        let chosen = all.and_then(|all| all.get(name));
        chosen.and_then(|chosen| chosen.as_str()).unwrap_or(name)
    }

    fn join(&self, root: &str, module: &str, folder: &str) -> String {
        let (dot, module) = if module.is_empty() { ("", "") } else { (".", self.spelling(module)) };
        names::package(&[&self.base, ".", self.spelling(root), dot, module, folder].concat())
    }

    /// The package of a module, or with a `folder` such as `.inputs` one below it.
    pub fn of_module(&self, module: &str, folder: &str) -> String {
        self.join(&self.package.name, module, folder)
    }

    /// The same, but the root is the package that the token names.
    fn of_token(&self, token: &Token, module: &str, folder: &str) -> String {
        let extended = self.package.facts.extension_parameterization.as_ref();
        let is_base =
            |root: &str| extended.is_some_and(|extension| extension.base_provider.name == root);
        let root = token.parts().map(|[root, ..]| root).filter(|root| !is_base(root));
        self.join(root.unwrap_or(&self.package.name), module, folder)
    }

    /// Where this package's SDK declares a resource or an enum of its own.
    pub fn declaration(&self, catalog: &Catalog, item: ItemId, folder: &str) -> Path {
        let head = catalog.item(item).head();
        let is_provider = item == self.package.provider().head.id;
        let name = if is_provider { "Provider".into() } else { names::class(&head.token) };
        Path { package: self.of_module(&head.module, folder), name }
    }

    /// What this package's SDK writes for a resource, an enum or an object type of any package.
    pub fn reference(&self, catalog: &Catalog, source: Source, item: ItemId) -> Path {
        let owner = &catalog[item.package];
        let head = catalog.item(item).head();
        let outside = Packages::seen_from_outside(owner);
        // An SDK of CRDs has its own copies of Kubernetes' types.
        let is_own = owner.id == self.package.id || self.package.is_by_crd2pulumi();
        let rules = if is_own { self } else { &outside };
        let name = names::class(&head.token);
        match source {
            Source::Data(_, variant) => Path {
                package: rules.of_token(&head.token, &head.module, variant.folder()),
                name: name + variant.suffix(),
            },
            // Enums and providers follow the rules of the package that mentions them.
            Source::Enum(_) => Path { package: self.of_foreign(&head.token, ".enums"), name },
            _ if item == owner.provider().head.id => self.provider(&owner.name),
            _ => Path { package: rules.of_token(&head.token, &head.module, ""), name },
        }
    }

    fn of_foreign(&self, token: &Token, folder: &str) -> String {
        self.of_token(token, token.module(self.package.module_format.as_ref()), folder)
    }

    fn provider(&self, package: &str) -> Path {
        Path { package: self.join(package, "", ""), name: "Provider".into() }
    }

    /// The same for a name without a definition. A type of another package is taken for an object.
    pub fn guess(&self, absent: &Unresolved, variant: Variant) -> Path {
        let name = names::class(&absent.token);
        let (folder, suffix) = match absent.section {
            Section::Types => (variant.folder(), variant.suffix()),
            Section::Provider => return self.provider(absent.token.name()),
            _ => ("", ""),
        };
        let Some((root, _)) = &absent.package else {
            return Path { package: self.of_foreign(&absent.token, folder), name };
        };
        let module = form::guessed_module(absent).split('/').filter(|part| !part.is_empty());
        let parts: Vec<_> = [DEFAULT_BASE, root].into_iter().chain(module).collect();
        Path { package: names::package(&(parts.join(".") + folder)), name: name + suffix }
    }
}

fn base_package(package: &Package) -> Option<&str> {
    settings::text(package, "java", "basePackage")
        .map(|base| base.strip_suffix('.').unwrap_or(base))
}

fn namespace(package: &Package) -> Option<&str> {
    package.facts.namespace.as_deref().filter(|owner| !owner.is_empty())
}

/// The group under which an SDK is published, if the schema vouches for one.
pub fn maven_group(package: &Package) -> Option<&str> {
    is_vouched(package, "java", "basePackage", DEFAULT_BASE)
        .then(|| base_package(package).unwrap_or(DEFAULT_BASE))
}

/// The public Javadoc of a Java package in a published SDK, or of a class in it.
pub fn javadoc(package: &Package, java_package: &str, class: Option<&str>) -> Option<String> {
    // Only Pulumi publishes in its group, so that link cannot lead to a stranger's pages.
    let is_in_default_group =
        package.facts.language.contains_key("java") && Packages::of(package).base == DEFAULT_BASE;
    let group = maven_group(package).or(is_in_default_group.then_some(DEFAULT_BASE))?;
    let artifact = &package.name;
    let is_plain =
        |text: &str| text.bytes().all(|c| c.is_ascii_alphanumeric() || b"._-".contains(&c));
    let folder = java_package.replace('.', "/");
    let page = class.unwrap_or("package-summary");
    (is_plain(group) && is_plain(artifact) && package.facts.parameterization.is_none())
        .then(|| format!("https://javadoc.io/doc/{group}/{artifact}/latest/{folder}/{page}.html"))
}
