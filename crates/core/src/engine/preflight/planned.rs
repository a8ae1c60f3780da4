//! The objects that this run has planned so far. The CLI plans an object after all that it depends
//! on, and in no fixed order with the rest.

use std::collections::{HashMap, HashSet};

use crate::engine::ResourceType;
use crate::{Referent, Target, Value};

#[derive(Default)]
pub(super) struct Planned {
    /// Each object's type, and its address and its name.
    objects: Vec<(&'static str, Value)>,
    /// Positions in `objects`, by each of their names. `None` has those with a name that is unknown.
    by_name: HashMap<Option<String>, Vec<usize>>,
    changed_types: HashSet<&'static str>,
}

impl Planned {
    pub fn add(&mut self, kind: &ResourceType, object: &Value, is_changed: bool) {
        let conventions = &kind.conventions;
        let names = [conventions.identifier, conventions.display_name];
        let kept = kind.address_paths().chain(names).chain(["id"]);
        let kept: Value = kept.map(|name| (name, object.get(name).clone())).collect();
        // An id that is unknown is yet to be chosen, so no known text can be it.
        let has_unknown_name = names.iter().any(|name| object.get(name).is_unknown());
        let known = (kept.entries().values()).filter(|value| !value.text().is_empty());
        let known: HashSet<_> = known.map(|value| Some(value.text().to_owned())).collect();
        for name in known.into_iter().chain(has_unknown_name.then_some(None)) {
            let positions = self.by_name.entry(name).or_default();
            positions.push(self.objects.len());
        }
        self.objects.push((kind.name, kept));
        self.changed_types.extend(is_changed.then_some(kind.name));
    }

    /// Whether `referent` is one of them, or may turn out to be.
    pub fn may_have(&self, target: &Target, referent: &Referent) -> bool {
        let has_the_name = |object: &Value, by: &str| match object.get(by) {
            Value::Unknown => by != "id",
            name => name.text() == referent.name,
        };
        let candidates = [Some(referent.name.clone()), None];
        let positions = candidates.iter().filter_map(|name| self.by_name.get(name));
        (positions.flatten().filter_map(|at| self.objects.get(*at))).any(|(type_name, object)| {
            target.covers(type_name)
                && target.may_be_in(&referent.place, object)
                && target.by.iter().any(|by| has_the_name(object, by))
        })
    }

    pub fn all(&self, target: &Target) -> impl Iterator<Item = &Value> {
        let covered = self.objects.iter().filter(|(name, _)| target.covers(name));
        covered.map(|(_, object)| object)
    }

    pub fn changes_any(&self, target: &Target) -> bool {
        self.changed_types.iter().any(|name| target.covers(name))
    }
}
