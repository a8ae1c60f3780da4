//! The values that follow from a configuration.

use std::cell::LazyCell;

use super::merge::Sides;
use super::written::Written;
use super::{Engine, ResourceType, Stored, tags};
use crate::diff::satisfies;
use crate::schema::{Block, Field, OnChange, Presence};
use crate::{Omission, Prior, Result, Value};

impl Engine {
    /// The configuration, with a value for each derived argument that it leaves out.
    pub(super) fn derive(
        &self,
        kind: &ResourceType,
        prior: &Stored,
        config: &Value,
    ) -> Result<Value> {
        let (block, mut desired) = (&*kind.block, config.clone());
        for field in block
            .fields
            .iter()
            .filter(|field| is_derived(field, config))
        {
            let prior_value = prior.value.get(field.name);
            let unchanged = match prior.value {
                Value::Null => &Value::Unknown,
                _ => prior_value,
            };
            let value = if (field.follows.iter()).all(|name| config.get(name).is_wholly_known()) {
                let derived = self.derived(field, prior, config, false)?;
                let is_still_empty =
                    |it: &Value| !prior.value.is_null() && it.is_zero() && prior_value.is_zero();
                derived
                    .filter(|it| !is_still_empty(it))
                    .unwrap_or_else(|| unchanged.clone())
            } else if field.on_change == OnChange::Replace {
                // An unknown would replace the object whenever its YAML is unknown.
                unchanged.clone()
            } else {
                Value::Unknown
            };
            desired.set(field.name, value);
        }
        tags::merge_defaults(block, self.default_tags(), &mut desired);
        // A configured empty value stays in the state while the server has the derived one.
        for field in block.fields.iter().filter(|field| field.derived.is_some()) {
            let (prior_value, written) = (prior.value.get(field.name), config.get(field.name));
            let is_settled = || self.stands_for(field, prior, desired.get(field.name));
            if !written.is_null() && written == prior_value && is_settled() {
                desired.set(field.name, prior_value.clone());
            }
        }
        Ok(desired)
    }

    /// `planned`, with the derived values that were unknown at plan time.
    pub(super) fn derive_at_apply(
        &self,
        kind: &ResourceType,
        prior: &Stored,
        planned: &Value,
    ) -> Result<Value> {
        let mut derived = planned.clone();
        for field in (kind.block.fields.iter()).filter(|f| planned.get(f.name).is_unknown()) {
            if let Some(value) = self.derived(field, prior, &planned.known_part(), true)? {
                derived.set(field.name, value);
            }
        }
        Ok(derived)
    }

    /// Puts the remote value into `intent` for each omitted argument whose function gives `None`.
    /// The plan has the prior state's value there, which may be out of date.
    pub(super) fn preserve_underived(
        &self,
        block: &Block,
        sides: &Sides<'_>,
        refreshed: impl FnOnce() -> Stored,
        intent: &mut Value,
    ) {
        let now = LazyCell::new(refreshed);
        for field in block.fields.iter().filter(|field| field.derived.is_some()) {
            let [prior, planned, config, remote] =
                [sides.prior, sides.planned, sides.config, sides.remote]
                    .map(|it| it.get(field.name));
            if field.on_change == OnChange::Update
                && field.read.is_some()
                && config.is_null()
                && planned == prior
                && !satisfies(field, remote, planned)
                && matches!(self.derived(field, &now, sides.config, true), Ok(None))
            {
                intent.set(field.name, remote.clone());
                if field.shape.tags {
                    tags::merge_defaults(block, self.default_tags(), intent);
                }
            }
        }
    }

    /// Where the configuration wrote an empty value and the server has the derived one, puts the
    /// empty value into `remote`, so that this is no drift.
    pub(super) fn keep_emptied(&self, block: &Block, prior: &Stored, remote: &mut Value) {
        for field in block.fields.iter().filter(|field| field.derived.is_some()) {
            let is_written = |it: &Written| it.has(field.name);
            if prior
                .private
                .written_in(&prior.value)
                .is_some_and(is_written)
                && self.stands_for(field, prior, remote.get(field.name))
            {
                remote.set(field.name, prior.value.get(field.name).clone());
            }
        }
    }

    /// Whether `field` is empty in the prior state, and `value` is what is derived in its place.
    fn stands_for(&self, field: &Field, prior: &Stored, value: &Value) -> bool {
        let prior_value = prior.value.get(field.name);
        let derived = || {
            self.derived(field, prior, &prior.value, false)
                .ok()
                .flatten()
        };
        prior_value.is_zero()
            && !prior_value.is_null()
            && !value.is_zero()
            && derived().is_some_and(|derived| satisfies(field, value, &derived))
    }

    fn derived(
        &self,
        field: &Field,
        prior: &Stored,
        config: &Value,
        is_applying: bool,
    ) -> Result<Option<Value>> {
        let Some(derive) = field.derived else {
            return Ok(None);
        };
        let omission = match prior.private.written_in(&prior.value) {
            _ if !config.get(field.name).is_null() => Omission::WrittenEmpty,
            Some(written) if written.has(field.name) => Omission::Dropped,
            Some(_) => Omission::NeverWritten,
            None => Omission::Unrecorded,
        };
        let prior = Prior {
            state: &prior.value,
            omission,
            account: self.api().map_or("", |api| (self.account)(api)),
            has_default_tags: !self.default_tags().is_zero(),
            yaml_tags: self.yaml_tags(),
            is_applying,
        };
        derive(config, &prior)
    }
}

fn is_derived(field: &Field, config: &Value) -> bool {
    let is_unset = field.presence == Presence::Derived || config.get(field.name).is_zero();
    field.derived.is_some() && is_unset
}
