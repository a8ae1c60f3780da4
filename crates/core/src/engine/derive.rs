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
        let (block, mut wanted) = (&*kind.block, config.clone());
        for field in block
            .fields
            .iter()
            .filter(|field| is_derived(field, config))
        {
            let held = prior.value.get(field.name);
            let unchanged = match prior.value {
                Value::Null => &Value::Unknown,
                _ => held,
            };
            let value = if (field.follows.iter()).all(|name| config.get(name).is_wholly_known()) {
                let derived = self.derived(field, prior, config, false)?;
                let is_held = |it: &Value| !prior.value.is_null() && it.is_zero() && held.is_zero();
                derived
                    .filter(|it| !is_held(it))
                    .unwrap_or_else(|| unchanged.clone())
            } else if field.on_change == OnChange::Replace {
                // An unknown would replace the object whenever its YAML is unknown.
                unchanged.clone()
            } else {
                Value::Unknown
            };
            wanted.set(field.name, value);
        }
        tags::merge_defaults(block, self.default_tags(), &mut wanted);
        // The state keeps a written empty value while the server has what follows in its place.
        for field in block.fields.iter().filter(|field| field.derived.is_some()) {
            let (held, written) = (prior.value.get(field.name), config.get(field.name));
            let is_settled = || self.stands_for(field, prior, wanted.get(field.name));
            if !written.is_null() && written == held && is_settled() {
                wanted.set(field.name, held.clone());
            }
        }
        Ok(wanted)
    }

    /// `planned`, with the derived values that could not be told until now.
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

    /// Puts the server's value into `intent` for each omitted argument that follows from nothing.
    /// The plan has only kept its value, which may have been edited since.
    pub(super) fn carry_underived(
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

    /// Leaves in `remote` the state's empty value of each argument whose server's value follows
    /// from the others.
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

    /// Whether the state has an empty value of `field`, from which and the others `value` follows.
    fn stands_for(&self, field: &Field, prior: &Stored, value: &Value) -> bool {
        let held = prior.value.get(field.name);
        let derived = || {
            self.derived(field, prior, &prior.value, false)
                .ok()
                .flatten()
        };
        held.is_zero()
            && !held.is_null()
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
            is_applying,
        };
        derive(config, &prior)
    }
}

fn is_derived(field: &Field, config: &Value) -> bool {
    let is_unset = field.presence == Presence::Derived || config.get(field.name).is_zero();
    field.derived.is_some() && is_unset
}
