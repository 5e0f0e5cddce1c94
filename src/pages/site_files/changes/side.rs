//! The versions of a comparison. One without pages is in memory only while it is compared.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use crate::changes::{self, Change, Sdks};
use crate::diagnostic::Result;
use crate::pages::site::Site;
use crate::schema::{ItemId, Origin, Package, PackageId, pulumi};
use crate::sdk::Sdk;

/// One version of a package, with all its items.
pub struct Side<'s> {
    site: &'s Site,
    pub id: PackageId,
    /// What the site has only an outline of.
    read_again: Option<Package>,
    schemas: Arc<pulumi::Catalog>,
    /// The SDKs that the site lacks, by the generation of their generators.
    sdks: BTreeMap<usize, Vec<Box<dyn Sdk>>>,
}

/// Two versions, with their SDKs if those are compared too.
pub struct Comparison<'a> {
    site: &'a Site,
    pub old: &'a Package,
    pub new: &'a Package,
    schemas: pulumi::Catalog,
    sdks: Box<Sdks<'a>>,
}

impl<'s> Side<'s> {
    pub fn new(site: &'s Site, id: PackageId) -> Result<Self> {
        let schemas = site.catalog.schemas.clone();
        let mut side = Self { site, id, read_again: None, schemas, sdks: BTreeMap::new() };
        if site.catalog[id].is_outline {
            let (package, schemas) = site.catalog.read_again(id)?;
            side.read_again = Some(package);
            side.schemas = schemas;
        }
        Ok(side)
    }

    fn package(&self) -> &Package {
        self.read_again.as_ref().unwrap_or(&self.site.catalog[self.id])
    }

    /// Plans its SDKs as the generators of the version `like` would make them.
    fn plan(&mut self, like: PackageId) {
        let options = &self.site.options;
        let generation = generation(self.site, like);
        let is_in_site = self.site.version(self.id).is_here()
            && generation == self::generation(self.site, self.id);
        if is_in_site || self.sdks.contains_key(&generation) {
            return;
        }
        let generators = options.generators.generating_like(self.id, like);
        let languages = options.languages.of(self.package()).iter();
        let sdks: Vec<_> =
            languages.map(|language| (language.open)(self.schemas.clone(), &generators)).collect();
        sdks.par_iter().for_each(|sdk| _ = sdk.api(self.id));
        self.sdks.insert(generation, sdks);
    }

    fn sdks(&self, like: PackageId) -> Vec<&dyn Sdk> {
        match self.sdks.get(&generation(self.site, like)) {
            Some(sdks) => sdks.iter().map(Box::as_ref).collect(),
            None => self.site.views(self.id).map(|view| view.sdk).collect(),
        }
    }
}

fn generation(site: &Site, package: PackageId) -> usize {
    let schema = site.catalog[package].sdk_schema();
    schema.map_or(0, |schema| site.options.generators.generation(schema))
}

pub fn compare<'a>(old: &'a Side<'_>, new: &'a Side<'_>) -> Comparison<'a> {
    let own = old.schemas.get(old.id);
    let schemas = own.map_or_else(|| (*new.schemas).clone(), |own| new.schemas.with(own.clone()));
    Comparison {
        site: new.site,
        old: old.package(),
        new: new.package(),
        schemas,
        sdks: Box::default(),
    }
}

/// Both sides get the new one's generators, as what a new Pulumi spells differently is no change
/// of the package's.
pub fn compare_with_sdks<'a>(old: &'a mut Side<'_>, new: &'a mut Side<'_>) -> Comparison<'a> {
    let like = new.id;
    old.plan(like);
    new.plan(like);
    let pairs = old.sdks(like).into_iter().zip(new.sdks(like)).map(<[_; 2]>::from);
    let sdks = new.site.options.languages.all().iter().copied().zip(pairs).collect();
    Comparison { sdks, ..compare(old, new) }
}

impl Comparison<'_> {
    /// The changes to what the filters let through.
    pub fn changes(&self) -> Vec<Change<'_>> {
        let mut changes = changes::compare(&self.schemas, self.old, self.new, &self.sdks);
        let version = self.site.version(self.new.id);
        changes.retain(|change| {
            let Some(Origin { item, property }) = change.new.or(change.old) else { return true };
            let package = self.package_of(item);
            let path = change.place.as_ref().map(|place| place.path.as_str());
            let path = path.or(property.map(|(_, name)| name)).filter(|path| !path.is_empty());
            let is_excluded = |path| version.fields.excludes(package.item(item).name, path);
            version.shows(package, item) && !path.is_some_and(is_excluded)
        });
        changes
    }

    pub fn package_of(&self, item: ItemId) -> &Package {
        let mut sides = [self.old, self.new].into_iter();
        sides.find(|side| side.id == item.package).unwrap_or(&self.site.catalog[item.package])
    }
}
