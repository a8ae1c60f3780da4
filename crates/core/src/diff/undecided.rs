//! A first plan that stays open to "no change at all".
//!
//! Once its unknowns are known, a configuration may match SDKv2's state, and the second plan then
//! keeps that state as it is. The first must not have shown anything that contradicts it.

use super::pairing::map_paired;
use super::satisfies;
use crate::Value;
use crate::schema::{Block, Field, Kind, Order};

/// Whether the unknowns in `desired` can turn out so that `prior` satisfies it.
pub(crate) fn may_be_satisfied(block: &Block, prior: &Value, desired: &Value) -> bool {
    let assumed = assume(block, prior, desired);
    (block.fields.iter()).all(|f| satisfies(f, prior.get(f.name), assumed.get(f.name)))
}

/// `desired`, with the prior value for whatever is not known.
fn assume(block: &Block, prior: &Value, desired: &Value) -> Value {
    block.object(|field| {
        let (prior, desired) = (prior.get(field.name), desired.get(field.name));
        match field.shape.block() {
            _ if desired.is_wholly_known() => desired.clone(),
            Some(nested) if !desired.is_unknown() => match (desired.items(), prior.items()) {
                ([desired], [prior]) => Value::List(vec![assume(nested, prior, desired)]),
                _ => map_paired(field, desired, prior, |new, old| assume(nested, old, new)),
            },
            _ => prior.clone(),
        }
    })
}

/// `planned`, unknown wherever it contradicts `prior`.
pub(crate) fn widen(block: &Block, planned: &Value, prior: &Value) -> Value {
    block.object(|field| widen_field(field, planned.get(field.name), prior.get(field.name)))
}

fn widen_field(field: &Field, planned: &Value, prior: &Value) -> Value {
    let (ours, theirs) = (planned.items(), prior.items());
    match (&field.shape.kind, field.shape.block()) {
        _ if planned == prior => planned.clone(),
        (_, Some(_)) if !field.is_set(planned) && !field.is_set(prior) => planned.clone(),
        (Kind::Object(block), _) if !planned.is_null() && !prior.is_null() => match planned {
            Value::Unknown => Value::Unknown,
            _ => widen(block, planned, prior),
        },
        (Kind::Many(order, _), Some(block))
            if *order != Order::Set && ours.len() == theirs.len() =>
        {
            match planned {
                Value::Unknown => Value::Unknown,
                _ => (ours.iter().zip(theirs).map(|(a, b)| widen(block, a, b))).collect(),
            }
        }
        _ => Value::Unknown,
    }
}
