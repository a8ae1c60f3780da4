//! What the state holds after a read.

use super::meaning::{merged, same, satisfies};
use super::pairing::Index;
use crate::Value;
use crate::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

/// The server's values, in the state's own spelling wherever they mean the same.
pub(crate) fn refresh(block: &Block, prior: &Value, remote: &Value) -> Value {
    block.object(|field| refresh_field(field, prior.get(field.name), remote.get(field.name)))
}

/// All that the server can tell, for an import or a data source. `config` has the arguments.
pub(crate) fn adopt(block: &Block, config: &Value, remote: &Value) -> Value {
    block.object(|field| {
        let (config, remote) = (config.get(field.name), remote.get(field.name));
        match &field.shape.kind {
            Kind::Object(nested) if !config.is_null() => adopt(nested, config, remote),
            // A block whose absence sends a constant (`otherwise`) is kept even if it has only defaults.
            Kind::Object(nested) if !field.otherwise.is_empty() && !remote.is_null() => {
                adopt(nested, config, remote)
            }
            _ if config.is_zero() && !field.is_set(remote) && !config.is_null() => config.clone(),
            _ if config.is_zero() => adopt_field(field, remote),
            // A reply need not repeat the address that it was asked for.
            _ if remote.is_null() => config.clone(),
            _ => refresh_field(field, config, remote),
        }
    })
}

fn refresh_field(field: &Field, prior: &Value, remote: &Value) -> Value {
    // An immutable field that the reply leaves out has not changed.
    let is_fixed = field.on_change == OnChange::Replace && remote.is_null() && !prior.is_null();
    let is_silent = is_fixed || (field.kept && !field.is_set(remote));
    let is_withheld = field.withholds(remote) && (prior.is_null() || *prior == "".into());
    if field.read.is_none() || is_silent || is_withheld {
        return prior.clone();
    }
    if field.is_block() {
        return refresh_blocks(field, prior, remote);
    }
    let current = remote.or(&field.default);
    let is_filled_in = field.presence != Presence::Optional || !field.default.is_null();
    let is_same = field.shape.block().is_none() && same(&field.shape, current, prior);
    if is_same && !(prior.is_null() && is_filled_in) {
        prior.clone()
    } else {
        adopt_field(field, remote)
    }
}

fn refresh_blocks(field: &Field, prior: &Value, remote: &Value) -> Value {
    if !field.is_set(prior) {
        // A plan cannot hold a block that the configuration lacks, so one that the server
        // chooses stays out of the state.
        return match field.presence {
            Presence::ServerDefault => prior.clone(),
            _ if field.shared => prior.clone(),
            _ => adopt_field(field, remote),
        };
    }
    if field.is_marker() && !field.is_set(remote) {
        return field.shape.blank();
    }
    match &field.shape.kind {
        Kind::Object(block) => {
            let refreshed = refresh(block, prior, remote);
            let is_gone = remote.is_null() && !same(&field.shape, &refreshed, prior);
            if is_gone { Value::Null } else { refreshed }
        }
        Kind::Many(_, element) if field.merged => refresh_merged(field, element, prior, remote),
        Kind::Many(order, _) => refresh_many(field, *order, prior.items(), remote.items()),
        _ => remote.clone(),
    }
}

fn refresh_merged(field: &Field, element: &Shape, prior: &Value, remote: &Value) -> Value {
    let Some(block) = element.block() else {
        return remote.clone();
    };
    let whole = refresh(block, &merged(block, prior), &merged(block, remote));
    let refreshed = Value::List(vec![whole]);
    match (satisfies(field, &refreshed, prior), prior.items().len()) {
        (true, 2..) => prior.clone(),
        (false, _) if remote.is_zero() => field.shape.blank(),
        _ => refreshed,
    }
}

fn refresh_many(field: &Field, order: Order, prior: &[Value], remote: &[Value]) -> Value {
    let element = field.shape.element();
    let Some(block) = element.block() else {
        return Value::List(remote.to_vec());
    };
    let new = |remote| adopt(block, &Value::Null, remote);
    if order == Order::List {
        let refreshed = remote
            .iter()
            .enumerate()
            .map(|(at, remote)| match prior.get(at) {
                Some(prior) => refresh(block, prior, remote),
                None => new(remote),
            });
        return refreshed.collect();
    }

    // Elements have no address, so each prior one claims the remote one that it describes.
    let (all, mut unclaimed) = (Index::of(element, remote), Index::of(element, remote));
    let mut items: Vec<Value> = Vec::new();
    for prior in prior {
        let describes = |remote: &Value| same(element, &refresh(block, prior, remote), prior);
        match unclaimed.claim(prior, describes) {
            Some((_, remote)) => items.push(refresh(block, prior, remote)),
            // The server merges duplicates.
            None => items.extend(all.find(prior, describes).map(|_| prior.clone())),
        }
    }
    let others = unclaimed.rest().into_iter().filter(|_| !field.shared);
    items.extend(others.map(|(_, remote)| new(remote)));
    Value::List(items)
}

/// The server's value of a field that the state has no spelling for.
pub(super) fn adopt_field(field: &Field, remote: &Value) -> Value {
    if field.write_only {
        return Value::Null;
    }
    let Some(block) = field.shape.block() else {
        return remote.or(&field.default).or(&field.shape.blank()).clone();
    };
    let new = |remote| adopt(block, &Value::Null, remote);
    let is_one = field.merged || matches!(field.shape.kind, Kind::Object(_));
    let may_be_absent = field.presence != Presence::Required && !field.is_marker();
    if !field.is_set(remote) || (is_one && may_be_absent && is_all_defaults(field, remote)) {
        field.shape.blank()
    } else if matches!(field.shape.kind, Kind::Object(_)) {
        new(remote)
    } else {
        remote.items().iter().map(new).collect()
    }
}

/// Whether a value holds nothing but empties and defaults. Servers often send such objects.
fn is_all_defaults(field: &Field, value: &Value) -> bool {
    let is_empty = |block: &Block, object: &Value| {
        block.fields.iter().all(|inner| {
            let value = object.get(inner.name);
            !(inner.is_marker() && inner.is_set(value)) && is_all_defaults(inner, value)
        })
    };
    match (&field.shape.kind, field.shape.block()) {
        (Kind::Object(block), _) => is_empty(block, value),
        (_, Some(block)) if field.merged => is_empty(block, &merged(block, value)),
        _ => same(&field.shape, value.or(&field.default), &field.default),
    }
}
