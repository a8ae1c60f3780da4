//! The lists that one type has in one scope: a value for each argument of its listing.

use std::rc::Rc;

use provider_core::Value;
use provider_core::schema::Presence;

use super::{Inventory, Job, Scope};
use crate::layout::{Filler, Parent};
use crate::problem::{Call, Fault, Problem};
use crate::session::Kind;

/// The arguments of a list, and the position of the parent that they name.
type Place = (Value, Option<usize>);

impl Inventory<'_> {
    /// `is_inside` says whether the scope is within the one that the user has named.
    pub(super) fn jobs<'k>(
        &mut self,
        kinds: &'k [Kind],
        scope: &Rc<Scope>,
        is_inside: bool,
    ) -> Vec<Job<'k>> {
        let places = kinds.first().and_then(|kind| self.places(kind, scope));
        let job = |(place, parent)| Job {
            kinds,
            scope: Rc::clone(scope),
            place,
            parent,
            is_inside,
        };
        places.into_iter().flatten().map(job).collect()
    }

    /// `None` if the type cannot be in such a scope.
    fn places(&mut self, kind: &Kind, scope: &Scope) -> Option<Vec<Place>> {
        let (layout, by) = (self.session.layout, kind.listing?.by);
        let place = self.in_scope(kind, scope)?;
        let parent = layout.parent_of(kind);
        let mut places = match parent {
            Some(parent) => self.under_each(&parent, by, scope, &place),
            None => vec![(place, None)],
        };
        for &name in by.iter().filter(|name| !layout.is_scope(name)) {
            let values = match layout.filler(kind, name) {
                Some(Filler::Each(texts)) => texts.iter().map(|it| it.to_string()).collect(),
                Some(Filler::ScopePath) => {
                    let account = self.session.engine.server().ok()?.account.to_owned();
                    vec![[vec![account], scope.keys.clone()].concat().join("/")]
                }
                Some(Filler::Nothing) => continue,
                None if parent.is_some() => continue,
                None => {
                    let allowed = kind.block.field(name)?.shape.allowed;
                    allowed.iter().map(|it| it.to_string()).collect()
                }
            };
            if values.is_empty() {
                self.problems.push(Problem {
                    type_name: kind.name,
                    subject: scope.to_string(),
                    fault: Fault::Failed(Call::List, None),
                    detail: format!("The provider does not say where `{name}` comes from."),
                });
            }
            let with = |(place, parent): &Place, value: &String| {
                let mut place = place.clone();
                place.set(name, value.as_str().into());
                (place, *parent)
            };
            let each = places
                .iter()
                .flat_map(|it| values.iter().map(move |v| with(it, v)));
            places = each.collect();
        }
        Some(places)
    }

    fn in_scope(&self, kind: &Kind, scope: &Scope) -> Option<Value> {
        let (layout, by) = (self.session.layout, kind.listing?.by);
        let has_path = (by.iter()).any(|it| layout.filler(kind, it) == Some(Filler::ScopePath));
        let is_needed = |name| {
            let fields = [&*kind.block, &kind.identity().block].map(|it| it.field(name));
            (fields.iter().flatten()).any(|field| field.presence == Presence::Required)
        };
        let mut place = Value::Map(Default::default());
        for (depth, level) in layout.levels.iter().enumerate() {
            let argument = by.iter().find(|name| level.arguments.contains(name));
            match (argument, scope.keys.get(depth)) {
                (Some(name), Some(key)) => place.set(name, key.as_str().into()),
                (Some(name), None) if is_needed(name) => return None,
                (None, Some(_)) if !has_path => return None,
                _ => {}
            }
        }
        Some(place)
    }

    fn under_each(&self, parent: &Parent, by: &[&str], scope: &Scope, place: &Value) -> Vec<Place> {
        let (layout, depth) = (self.session.layout, scope.keys.len());
        let mut places = Vec::new();
        for height in (if parent.may_be_above { 0 } else { depth })..=depth {
            let level = layout.levels.get(height).filter(|_| height < depth);
            let prefix = level.map_or("", |level| level.prefix_above);
            let positions = (scope.keys.get(..height)).and_then(|keys| self.by_scope.get(keys));
            let parents = (positions.into_iter().flatten())
                .filter_map(|at| Some((*at, self.entries.get(*at)?)))
                .filter(|(_, entry)| parent.may_be(&entry.kind));
            for (at, entry) in parents.take(self.most.parents) {
                let mut place = place.clone();
                for &name in by.iter().filter(|name| !layout.is_scope(name)) {
                    let value = match name == parent.argument {
                        true => format!("{prefix}{}", entry.get(parent.attribute).text()).into(),
                        false => entry.get(name),
                    };
                    place.set(name, value);
                }
                places.push((place, Some(at)));
            }
        }
        places
    }
}
