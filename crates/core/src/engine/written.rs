//! The record of what the configuration last set, which tells "removed" from "never managed".
//!
//! What a configuration has never set stays out of the state, so that it is no drift, and
//! [`merge`](super::merge) sends it back unchanged. A list is managed as a whole. Only a create or
//! an update saves a record. Without one, whatever the state holds counts as set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Value;
use crate::diff::map_paired;
use crate::schema::{Block, Field, Kind, Presence};

/// How often each argument was written, by its dotted path without positions. It holds no value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Written(BTreeMap<String, usize>);

impl Written {
    pub fn of(block: &Block, config: &Value) -> Self {
        let mut written = Self::default();
        written.count(block, "", config);
        written
    }

    fn count(&mut self, block: &Block, prefix: &str, object: &Value) {
        for field in block.fields.iter().filter(|field| !field.write_only) {
            let value = object.get(field.name);
            if !field.is_written(value) {
                continue;
            }
            let path = format!("{prefix}{}", field.name);
            if let Some(nested) = field.shape.block() {
                let prefix = format!("{path}.");
                (value.objects()).for_each(|inner| self.count(nested, &prefix, inner));
            }
            *self.0.entry(path).or_default() += 1;
        }
    }

    /// Counts as set what `other` has too, in the arguments whose names `is_meant` accepts.
    pub fn add(&mut self, other: &Self, is_meant: impl Fn(&str) -> bool) {
        for path in other.0.keys() {
            if is_meant(path.split_once('.').map_or(path, |(name, _)| name)) {
                self.0.entry(path.clone()).or_default();
            }
        }
    }

    /// Tags that were once set stay managed when the last has gone.
    pub fn keep_tags(&mut self, block: &Block, earlier: Option<&Self>, prior: &Value) {
        for field in block
            .fields
            .iter()
            .filter(|it| it.shape.tags && it.is_empty_if_omitted())
        {
            let was_set = earlier.map_or(!prior.get(field.name).is_zero(), |it| it.has(field.name));
            if was_set {
                self.0.entry(field.name.to_owned()).or_default();
            }
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// Whether the secret at `prefix` and `field` was given, by itself or by its twin.
    pub fn has_field(&self, prefix: &str, field: &Field) -> bool {
        let names = [field.name].into_iter();
        let mut names = names.chain(field.twins.map(|twins| twins.version));
        names.any(|name| self.has(&format!("{prefix}{name}")))
    }

    /// Takes out of a `refreshed` object what the server has for arguments that were never set.
    pub fn hide_unmanaged(&self, block: &Block, prior: &Value, refreshed: &mut Value) {
        self.hide(block, "", prior, refreshed);
    }

    fn hide(&self, block: &Block, prefix: &str, prior: &Value, refreshed: &mut Value) {
        let Value::Map(entries) = refreshed else {
            return;
        };
        for field in block.fields.iter().filter(|field| field.is_argument()) {
            let (before, Some(now)) = (prior.get(field.name), entries.get_mut(field.name)) else {
                continue;
            };
            if self.has_field(prefix, field) {
                let path = format!("{prefix}{}.", field.name);
                match (field.shape.block().filter(|_| !field.atomic), before, now) {
                    (Some(nested), Value::Map(_), now) => self.hide(nested, &path, before, now),
                    (Some(nested), Value::List(before), Value::List(now)) if field.merged => {
                        if let ([before], [now]) = (before.as_slice(), now.as_mut_slice()) {
                            self.hide(nested, &path, before, now);
                        }
                    }
                    (Some(nested), _, Value::List(now)) => {
                        (now.iter_mut()).for_each(|it| self.hide_chosen_blocks(nested, &path, it));
                    }
                    _ => {}
                }
                continue;
            }
            let is_new = before != now && field.is_set(now) && !field.is_set(before);
            let is_unmanaged = match field.presence {
                // SDKv2 stored it, and no plan of ours can keep it.
                Presence::ServerDefault => field.is_block(),
                _ => {
                    is_new
                        && field.is_empty_if_omitted()
                        && !self.has_conflict(block, prefix, field)
                }
            };
            // Null and not a zero, so that writing a zero later is a change.
            if is_unmanaged {
                *now = field.omitted();
            }
        }
    }

    /// Takes out of a list's element the blocks that SDKv2 stored and no configuration has had,
    /// so that no plan removes them.
    fn hide_chosen_blocks(&self, block: &Block, prefix: &str, element: &mut Value) {
        for field in block.fields.iter().filter(|field| field.is_block()) {
            if field.presence == Presence::ServerDefault && !self.has_field(prefix, field) {
                element.set(field.name, field.omitted());
            }
        }
    }

    /// Whether another argument was set that takes the place of this one.
    fn has_conflict(&self, block: &Block, prefix: &str, field: &Field) -> bool {
        (block.conflicts_of(field)).any(|other| self.has_field(prefix, other))
    }

    /// `prior` without each zero that was written and that `now` no longer has.
    pub fn without_dropped_zeros(&self, now: &Self, block: &Block, prior: &Value) -> Value {
        let mut prior = prior.clone();
        for (path, count) in &self.0 {
            if now.0.get(path).unwrap_or(&0) < count {
                clear_zeros(block, path, &mut prior);
            }
        }
        prior
    }
}

fn clear_zeros(block: &Block, path: &str, object: &mut Value) {
    let (name, rest) = path.split_once('.').unzip();
    let (Some(field), Value::Map(entries)) = (block.field(name.unwrap_or(path)), object) else {
        return;
    };
    let Some(value) = entries.get_mut(field.name) else {
        return;
    };
    match (field.shape.block().zip(rest), value) {
        (Some((nested, rest)), Value::List(items)) => {
            (items.iter_mut()).for_each(|item| clear_zeros(nested, rest, item));
        }
        (Some((nested, rest)), value) => clear_zeros(nested, rest, value),
        (None, value) => {
            let is_plain = field.is_empty_if_omitted() && !field.is_block() && !field.is_scope;
            if is_plain && value.is_zero() {
                *value = Value::Null;
            }
        }
    }
}

/// `config`, with the prior value of each secret that it omits and that `written` never had.
///
/// The CLI leaves secrets out of the configuration that it generates for an import.
pub(super) fn with_imported_secrets(
    block: &Block,
    written: &Written,
    prefix: &str,
    prior: &Value,
    config: &Value,
) -> Value {
    if !matches!(config, Value::Map(_)) {
        return config.clone();
    }
    block.object(|field| {
        let (prior_value, value) = (prior.get(field.name), config.get(field.name));
        let is_configured = |other: &Field| {
            let twin = other.twins.map(|twins| config.get(twins.version));
            other.is_written(config.get(other.name)) || twin.is_some_and(|twin| !twin.is_null())
        };
        match field.shape.block() {
            Some(nested) if nested.holds(|inner| inner.sensitive) => {
                let prefix = format!("{prefix}{}.", field.name);
                map_paired(field, value, prior_value, |config, prior| {
                    with_imported_secrets(nested, written, &prefix, prior, config)
                })
            }
            None if field.sensitive
                && matches!(
                    field.shape.kind,
                    Kind::String | Kind::Map(_) | Kind::Many(..)
                )
                && field.is_empty_if_omitted()
                && !prior_value.is_zero()
                && !written.has_field(prefix, field)
                && !is_configured(field)
                && !block.conflicts_of(field).any(is_configured) =>
            {
                prior_value.clone()
            }
            _ => value.clone(),
        }
    })
}
