//! Mistakes in a declaration that the compiler cannot see, because they span several structs.

use std::collections::BTreeSet;

use super::{Block, OnChange};

impl Block {
    /// Each mistake, in a sentence that starts with `place`.
    pub(crate) fn mistakes(&self, place: &str) -> Vec<String> {
        let mut found = Vec::new();
        let mut seen = BTreeSet::new();
        let ruled = self.rules.iter().flat_map(|rule| rule.names).copied();
        let followed = self.fields.iter().flat_map(|field| field.follows).copied();
        let required = self.fields.iter().filter_map(|field| field.requires);
        for name in ruled.chain(required).chain(followed) {
            if self.field(name).is_none() {
                found.push(format!("{place} has a rule on `{name}`, which is no field"));
            }
        }
        for field in &self.fields {
            let place = format!("{place}.{}", field.name);
            if !seen.insert(field.name) {
                found.push(format!("{place} is declared twice"));
            }
            let allowed = field.shape.allowed;
            let default = field.default.text();
            if !allowed.is_empty() && !default.is_empty() && !allowed.contains(&default) {
                found.push(format!("{place} has a default that is not allowed"));
            }
            let Some(nested) = field.shape.block() else {
                continue;
            };
            found.extend(nested.mistakes(&place));
            if !nested.preflights.is_empty() {
                found.push(format!("{place} is nested, so its `preflight` never runs"));
            }
            for inner in &nested.fields {
                if inner.derived.is_some()
                    || inner.reprinted
                    || inner.shared
                    || inner.layout.is_some()
                {
                    let name = inner.name;
                    found.push(format!("{place}.{name} has an option for top-level fields"));
                }
                if inner.on_change == OnChange::Replace && field.is_block() && !field.is_wrapped() {
                    found.push(format!(
                        "{place} repeats, so only it can force a replacement"
                    ));
                }
            }
        }
        found
    }
}
