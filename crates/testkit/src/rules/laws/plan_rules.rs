//! The two rules by which the CLI judges a provider's plans.

use provider_core::Value;
use provider_core::schema::{Block, Field, Kind, Order, Shape};

use crate::json::join;

/// Where the plan made at apply contradicts what the first plan showed as known.
pub fn misfits(block: &Block, first: &Value, second: &Value) -> Vec<String> {
    let mut found = Vec::new();
    for field in &block.fields {
        let (first, second) = (first.get(field.name), second.get(field.name));
        if !fits(&field.shape, first, second) {
            let [first, second] = [first, second].map(|value| format!("{value:?}"));
            found.push(format!(
                "{} was {first:.300}, and is {second:.300}",
                field.name
            ));
        }
    }
    found
}

fn fits(shape: &Shape, first: &Value, second: &Value) -> bool {
    if first.is_unknown() || second.is_unknown() {
        return first.is_unknown();
    }
    // On the wire, no blocks is an empty list.
    if shape.block().is_none() && (first.is_null() || second.is_null()) {
        return first == second;
    }
    let (firsts, seconds) = (first.items(), second.items());
    match &shape.kind {
        Kind::Object(block) => {
            first.is_null() == second.is_null() && misfits(block, first, second).is_empty()
        }
        // Elements that turn out equal become one.
        Kind::Many(Order::Set, element) => {
            let has_open = firsts.iter().any(Value::is_unknown);
            (firsts.iter()).all(|first| seconds.iter().any(|it| fits(element, first, it)))
                && (seconds.iter()).all(|it| firsts.iter().any(|first| fits(element, first, it)))
                && (has_open || seconds.len() <= firsts.len())
        }
        Kind::Many(_, element) => {
            firsts.len() == seconds.len()
                && (firsts.iter().zip(seconds)).all(|(first, second)| fits(element, first, second))
        }
        Kind::Map(element) => {
            first.entries().keys().eq(second.entries().keys())
                && (first.entries().iter()).all(|(key, it)| fits(element, it, second.get(key)))
        }
        _ => first == second,
    }
}

/// Where a plan holds what neither the configuration nor the prior state allows it to.
pub(super) fn invalidities(
    block: &Block,
    prior: &Value,
    config: &Value,
    planned: &Value,
) -> Vec<String> {
    let each = block.fields.iter().filter(|field| !field.write_only);
    each.filter_map(|field| {
        let [prior, config, planned] = [prior, config, planned].map(|it| it.get(field.name));
        Some(join(
            field.name,
            &invalidity(field, prior, config, planned)?,
        ))
    })
    .collect()
}

fn invalidity(field: &Field, prior: &Value, config: &Value, planned: &Value) -> Option<String> {
    let refusal = || Some(format!("<{planned:?}> is planned for <{config:?}>"));
    let Some(block) = field.shape.block().filter(|_| field.is_block()) else {
        // Every optional argument is computed on the wire.
        let is_valid =
            config.is_null() || planned == config || (planned == prior && !prior.is_null());
        return if is_valid { None } else { refusal() };
    };
    if planned == config {
        return None;
    }
    if planned.is_unknown() || config.is_unknown() {
        return refusal();
    }
    match field.shape.kind {
        Kind::Many(Order::Set, _) => None,
        Kind::Many(..) if planned.items().len() != config.items().len() => refusal(),
        Kind::Many(..) => (planned.items().iter().zip(config.items()).enumerate()).find_map(
            |(at, (planned, config))| {
                let prior = prior.items().get(at).unwrap_or(&Value::Null);
                invalidities(block, prior, config, planned).pop()
            },
        ),
        _ if planned.is_null() != config.is_null() => refusal(),
        _ => invalidities(block, prior, config, planned).pop(),
    }
}
