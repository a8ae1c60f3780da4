//! What an apply sends, and what it stores afterwards.

use super::meaning::same;
use super::pairing::Index;
use super::refresh::adopt_field;
use crate::Value;
use crate::schema::{Block, Field, Kind, Presence};

/// The planned object, in the configuration's spelling.
///
/// The plan may have kept the state's spelling, but the user's text is what should be sent. The
/// configuration alone will not do: it lacks defaults, and does not reflect `ignore_changes`.
pub(crate) fn intent(block: &Block, planned: &Value, config: &Value) -> Value {
    block.object(|field| {
        let twin = field.twins.map(|twins| config.get(twins.value));
        if let Some(secret) = twin.filter(|secret| !secret.is_null()) {
            return secret.clone();
        }
        let (planned, config) = (planned.get(field.name), config.get(field.name));
        match (&field.shape.kind, field.shape.block()) {
            _ if !field.is_argument() || planned.is_null() || planned.is_unknown() => {
                planned.known_part()
            }
            (Kind::Object(nested), _) => intent(nested, planned, config),
            (Kind::Many(_, element), Some(nested)) => {
                let mut written = Index::of(element, config.items());
                let items = planned.items().iter().map(|item| {
                    // With none, `ignore_changes` has kept the element from the state.
                    let known = item.known_part();
                    let claim = written.claim(&known, |config| same(element, &known, config));
                    intent(nested, item, claim.map_or(item, |(_, config)| config))
                });
                items.collect()
            }
            _ if config.is_null() && is_unasked_zero(field, planned) => Value::Null,
            _ if !config.is_null() && same(&field.shape, planned, config) => config.clone(),
            _ => planned.clone(),
        }
    })
}

/// A zero that the plan kept from the state in place of an omitted argument.
fn is_unasked_zero(field: &Field, planned: &Value) -> bool {
    field.presence == Presence::Optional && field.default.is_null() && planned.is_zero()
}

/// The plan, with the server's value wherever it said "known after apply".
///
/// With `finish`, what the server has not told becomes empty; without, it stays unknown.
pub(crate) fn fill_unknowns(block: &Block, planned: &Value, remote: &Value, finish: bool) -> Value {
    block.object(|field| {
        let (planned, remote) = (planned.get(field.name), remote.get(field.name));
        match (&field.shape.kind, field.shape.block()) {
            _ if planned.is_wholly_known() => planned.clone(),
            _ if planned.is_unknown() && remote.is_null() && !finish => Value::Unknown,
            _ if planned.is_unknown() && field.withholds(remote) => Value::Null,
            _ if planned.is_unknown() => adopt_field(field, remote),
            (Kind::Object(nested), _) => fill_unknowns(nested, planned, remote, finish),
            (Kind::Many(_, element), Some(nested)) => {
                let mut returned = Index::of(element, remote.items());
                let items = planned.items().iter().enumerate().map(|(at, item)| {
                    let known = item.known_part();
                    let claim = returned.claim(&known, |remote| same(element, remote, &known));
                    let found = claim.map(|(_, found)| found).or(remote.items().get(at));
                    fill_unknowns(nested, item, found.unwrap_or(&Value::Null), finish)
                });
                items.collect()
            }
            _ => planned.known_part(),
        }
    })
}
