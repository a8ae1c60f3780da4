//! Mistakes in the declarations, for a test to find none of.

use super::Catalog;
use super::id_form::placeholders;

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
            if kind.listing.is_some() && kind.import_forms.is_empty() {
                found.push(format!("{} is listed, but has no identity", kind.name));
            }
        }
        found
    }
}
