//! Which providers each module ends up with, and what it calls them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::module::Module;
use crate::tree::Tree;
use crate::types::Generation::{self, FirstGen, NextGen};

/// What FirstGen is called where NextGen takes over the old local name.
pub const FIRST_GEN: &str = "firstgen";

/// One module's local names. It is empty for a module that declares neither provider.
pub type LocalNames = BTreeMap<Generation, String>;

pub struct Names(BTreeMap<PathBuf, LocalNames>);

impl Names {
    pub fn choose(tree: &Tree, groups: &[Vec<&Module>]) -> Self {
        let (mut names, mut known) = (BTreeMap::new(), BTreeMap::new());
        for group in groups {
            // A module that declares the provider and has no use for it goes the way of the rest.
            let usual = group.iter().flat_map(|module| module.generations()).min();
            for module in group {
                let needed = needs(tree, &module.folder, usual.unwrap_or(NextGen), &mut known);
                names.insert(module.folder.clone(), local_names(module, &needed));
            }
        }
        Self(names)
    }

    pub fn of(&self, folder: &Path) -> &LocalNames {
        static NONE: LocalNames = LocalNames::new();
        self.0.get(folder).unwrap_or(&NONE)
    }
}

/// A module needs what its children do, since they inherit its providers' settings.
fn needs<'a>(
    tree: &'a Tree,
    folder: &'a Path,
    usual: Generation,
    known: &mut BTreeMap<&'a Path, BTreeSet<Generation>>,
) -> BTreeSet<Generation> {
    let (Some(module), None) = (tree.modules.get(folder), known.get(folder)) else {
        return known.get(folder).cloned().unwrap_or_default();
    };
    // This ends the search in a module that calls itself.
    known.insert(folder, BTreeSet::new());
    let children = (module.calls.values()).flat_map(|child| needs(tree, child, usual, known));
    let mut needed: BTreeSet<_> = module.generations().chain(children).collect();
    if module.declared.platform.is_some() {
        needed.insert(NextGen);
        needed.extend(module.declared.harness.as_ref().map(|_| FirstGen));
    } else if module.declared.harness.is_some() && needed.is_empty() {
        needed.insert(usual);
    }
    known.insert(folder, needed.clone());
    needed
}

fn local_names(module: &Module, needed: &BTreeSet<Generation>) -> LocalNames {
    let (old, platform) = (
        module.declared.harness.clone(),
        module.declared.platform.clone(),
    );
    let (next_gen, first_gen) = if platform.is_some() || !needed.contains(&NextGen) {
        (platform, old)
    } else {
        let is_mixed = old.is_some() && needed.contains(&FirstGen);
        (old, is_mixed.then(|| FIRST_GEN.to_owned()))
    };
    [(NextGen, next_gen), (FirstGen, first_gen)]
        .into_iter()
        .filter_map(|(generation, name)| Some((generation, name?)))
        .collect()
}

/// The local name that FirstGen gains, in a module whose one provider becomes two.
pub fn split_off<'a>(module: &Module, names: &'a LocalNames) -> Option<&'a str> {
    let name = names.get(&FirstGen)?;
    (module.declared.harness.as_ref() != Some(name)).then_some(name)
}
