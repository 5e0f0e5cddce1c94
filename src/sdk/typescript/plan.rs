//! The plan of one package: its modules and their symbols, in the order of their names.

use rustc_hash::{FxHashMap, FxHashSet};

use super::exports::{Export, Exports};
use super::part::{MethodId, ModulePart, Via};
use super::reach::Reach;
use super::settings::Settings;
use super::{flaws, identifiers};
use crate::schema::pulumi::{Catalog, ItemId, Package};
use crate::sdk::{Api, Namespace, Role, Symbol, SymbolId};

/// The symbols of one package, and what each is.
#[derive(Default)]
pub struct Plan {
    pub api: Api,
    /// What each symbol of each namespace is, and whether it is written by hand.
    parts: Vec<Vec<(ModulePart, bool)>>,
    /// By their functions.
    pub methods: FxHashMap<ItemId, MethodId>,
    /// See [`Reach::in_output_forms`].
    pub in_output_forms: FxHashSet<ItemId>,
}

impl Plan {
    pub fn new(catalog: &Catalog, package: &Package, settings: &Settings) -> Self {
        let reach = Reach::new(catalog, package);
        let exports = Exports::new(catalog, package, settings, &reach);
        let mut plan = Self::default();
        plan.api.title.clone_from(&settings.npm_name);
        plan.api.warnings = flaws::warnings(&exports);

        let listed_name = |path: &str| if path.is_empty() { "." } else { path }.to_owned();
        let mut modules: Vec<_> = exports.by_path.into_iter().collect();
        modules.sort_by_cached_key(|(path, _)| listed_name(path));
        for (path, exports) in modules {
            let symbols = plan.add_symbols(catalog, package, exports);
            let mut namespace = Namespace::new(listed_name(&path), symbols);
            namespace.title = identifiers::path(&[&settings.alias, &path]);
            namespace.import_path.clone_from(&settings.npm_name);
            plan.api.namespaces.push(namespace);
        }
        let methods = package.resources.iter().flat_map(|one| MethodId::all(catalog, one.head.id));
        plan.methods = methods.map(|method| (method.function, method)).collect();
        plan.in_output_forms = reach.in_output_forms;
        plan
    }

    /// Records the symbols of the next namespace.
    fn add_symbols(
        &mut self,
        catalog: &Catalog,
        package: &Package,
        mut exports: Vec<Export>,
    ) -> Vec<Symbol> {
        // The token settles a tie, so that no address depends on the order of the file.
        let token =
            |export: &Export| export.part.item().map(|item| &catalog.item(item).head().token);
        exports.sort_by(|a, b| a.name.cmp(&b.name).then_with(|| token(a).cmp(&token(b))));
        let positions: FxHashMap<_, _> = exports.iter().map(|one| one.part).zip(0..).collect();
        self.parts.push(exports.iter().map(|one| (one.part, one.is_hand_written)).collect());
        let symbol = |Export { part, name, .. }| Symbol {
            name: if name.is_empty() { identifiers::visible(&name) } else { &name }.into(),
            kind: part.kind(),
            origin: part.item(),
            role: match part {
                ModulePart::Defaults(..)
                | ModulePart::EnumType(..)
                | ModulePart::Enum(_, Via::Types) => Role::Support,
                _ => Role::Main,
            },
            deprecated: part.deprecation(catalog, package).is_some(),
            under: part.outer().and_then(|outer| positions.get(&outer)).copied(),
        };
        exports.into_iter().map(symbol).collect()
    }

    /// The symbol for a part of one of the package's items.
    pub fn find(&self, part: ModulePart) -> Option<SymbolId> {
        let item = part.item()?;
        self.api.symbols_of(item.package, item).iter().copied().rfind(|id| self.part(*id).0 == part)
    }

    /// What a symbol is, and whether it is written by hand.
    pub fn part(&self, symbol: SymbolId) -> (ModulePart, bool) {
        self.parts[symbol.namespace as usize][symbol.index as usize]
    }
}
