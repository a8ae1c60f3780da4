//! Modules that must change together, since they call each other or share a file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::module::Module;
use crate::tree::Tree;

pub fn of(tree: &Tree) -> Vec<Vec<&Module>> {
    let mut neighbours: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
    let mut first_holders = BTreeMap::new();
    for (folder, module) in &tree.modules {
        let sharers =
            (module.all_files()).map(|file| *first_holders.entry(&file.identity).or_insert(folder));
        for other in (module.calls.values().chain(module.tested.values())).chain(sharers) {
            neighbours.entry(folder).or_default().push(other);
            neighbours.entry(other).or_default().push(folder);
        }
    }
    let (mut groups, mut seen) = (Vec::new(), BTreeSet::new());
    for start in tree.modules.keys() {
        let (mut group, mut next) = (Vec::new(), vec![start.as_path()]);
        while let Some(folder) = next.pop() {
            if seen.insert(folder) {
                group.extend(tree.modules.get(folder));
                next.extend(neighbours.get(folder).into_iter().flatten());
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
