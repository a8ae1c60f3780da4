//! What a plan shows.
//!
//! The CLI lets a plan keep the prior value in place of the configured one only if neither is
//! null, and lets it choose freely for an omitted argument only if the argument is computed. So
//! every optional argument is computed on the wire, and an omitted one keeps a prior `""`.

use super::meaning::{leaves_open, same, satisfies};
use crate::Value;
use crate::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

/// The planned object. `prior` is null for a new one; `writes` says that a request will be made.
pub(crate) fn plan(block: &Block, prior: &Value, config: &Value, writes: bool) -> Value {
    let is_new = prior.is_null();
    block.object(|field| {
        let (prior, config) = (prior.get(field.name), config.get(field.name));
        if field.write_only {
            return Value::Null;
        }
        if field.is_block() {
            return plan_blocks(field, prior, config, writes);
        }
        if leaves_open(field, config) {
            let may_differ = field.volatile || prior.is_null() || field.withholds(prior);
            let is_open = writes && (is_new || may_differ);
            return match config {
                Value::Null if is_open => Value::Unknown,
                _ if is_open || prior.is_null() => config.clone(),
                _ => prior.clone(),
            };
        }
        let describes_this_write = writes && field.on_change == OnChange::Nothing;
        let keeps = !is_new
            && !describes_this_write
            && satisfies(field, prior, config)
            && can_keep(field, prior, config)
            && !(writes && field.presence == Presence::Derived && prior.is_null());
        if keeps {
            prior
        } else {
            config.or(&field.default)
        }
        .clone()
    })
}

fn plan_blocks(field: &Field, prior: &Value, config: &Value, writes: bool) -> Value {
    if config.is_unknown() || !field.is_set(config) {
        return config.clone();
    }
    match &field.shape.kind {
        Kind::Object(block) => plan(block, prior, config, writes),
        Kind::Many(order, element) => plan_many(*order, element, prior, config, writes),
        _ => config.clone(),
    }
}

fn plan_many(order: Order, element: &Shape, prior: &Value, config: &Value, writes: bool) -> Value {
    let Some(block) = element.block() else {
        return config.clone();
    };
    let mut unclaimed: Vec<_> = prior.items().iter().enumerate().collect();
    let planned = config.items().iter().enumerate().map(|(at, config)| {
        // The CLI holds each element of a list against the prior one at its position.
        let claim = unclaimed.iter().position(|(prior_at, prior)| {
            (order == Order::Set || *prior_at == at) && same(element, prior, config)
        });
        match claim {
            _ if config.is_unknown() => Value::Unknown,
            Some(claim) => plan(block, unclaimed.remove(claim).1, config, writes),
            None => plan(block, &Value::Null, config, writes),
        }
    });
    planned.collect()
}

/// Whether the CLI accepts `prior` as the plan for `config`.
pub(crate) fn can_keep(field: &Field, prior: &Value, config: &Value) -> bool {
    let Some(block) = field.shape.block().filter(|_| field.is_block()) else {
        return config.is_null() || !prior.is_null() || !field.is_argument() || field.write_only;
    };
    let can_keep_object = |prior: &Value, config: &Value| {
        (block.fields.iter()).all(|f| can_keep(f, prior.get(f.name), config.get(f.name)))
    };
    match field.shape.kind {
        _ if config.is_unknown() => false,
        // The CLI cannot pair the elements of a set, and so does not compare them.
        Kind::Many(Order::Set, _) => prior.items().len() == config.items().len(),
        Kind::Many(..) => {
            let (prior, config) = (prior.items(), config.items());
            prior.len() == config.len()
                && prior.iter().zip(config).all(|(p, c)| can_keep_object(p, c))
        }
        _ => prior.is_null() == config.is_null() && can_keep_object(prior, config),
    }
}
