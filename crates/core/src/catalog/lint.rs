//! Mistakes in the declarations, for a test to find none of.

use super::Catalog;
use super::id_form::placeholders;
use crate::Target;
use crate::declare::matches_type;
use crate::schema::Block;

impl Catalog {
    pub fn mistakes(&self) -> Vec<String> {
        let blocks = (self.resources.values().map(|kind| (kind.name, &kind.block)))
            .chain(self.data_sources.values().map(|k| (k.name, &k.block)))
            .chain(self.ephemerals.values().map(|k| (k.name, &k.block)))
            .chain(self.actions.values().map(|k| (k.name, &k.block)))
            .chain([("provider", &self.settings)]);
        let mut found: Vec<_> = blocks
            .flat_map(|(name, block)| block.mistakes(name))
            .collect();
        for kind in self.resources.values() {
            let imported = kind.import_forms.iter().copied().flat_map(placeholders);
            let listed_by = kind.listing.iter().flat_map(|listing| listing.by).copied();
            for name in imported.chain(listed_by) {
                if kind.block.field(name).is_none() {
                    found.push(format!("{} names `{name}`, which is no field", kind.name));
                }
            }
            found.extend(self.mistakes_in_targets(&kind.block, kind.name));
            if kind.listing.is_some() && kind.import_forms.is_empty() {
                found.push(format!("{} is listed, but has no identity", kind.name));
            }
        }
        found
    }

    fn mistakes_in_targets(&self, block: &Block, place: &str) -> Vec<String> {
        let mut found = Vec::new();
        for field in &block.fields {
            let place = format!("{place}.{}", field.name);
            let faults = field.targets().iter().flat_map(|it| self.faults_of(it));
            found.extend(faults.map(|fault| format!("{place} refers to {fault}")));
            let nested = field.shape.block().into_iter();
            found.extend(nested.flat_map(|nested| self.mistakes_in_targets(nested, &place)));
        }
        found
    }

    /// How `target` disagrees with the types, each to follow "refers to".
    pub fn faults_of(&self, target: &Target) -> Vec<String> {
        let mut faults = Vec::new();
        for pattern in target.types {
            let kinds = self.resources.values();
            let mut kinds = kinds.filter(|it| matches_type(pattern, it.name)).peekable();
            if kinds.peek().is_none() {
                faults.push(format!("{pattern}, which is no resource"));
            }
            for kind in kinds {
                let names = target.by.iter().chain(target.within);
                let lacking = names.filter(|name| kind.block.field(name).is_none());
                faults.extend(lacking.map(|name| format!("{}, which has no `{name}`", kind.name)));
            }
        }
        if target.is_sought && self.finder(target).is_none() {
            faults.push(format!(
                "a {}, which is sought and has no list",
                target.noun
            ));
        }
        faults
    }
}
