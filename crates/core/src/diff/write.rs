//! What an apply sends, and what it stores afterwards.

use super::meaning::same;
use super::refresh::adopt_field;
use crate::Value;
use crate::schema::{Block, Field, Kind, Presence, Shape};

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
            (Kind::Many(_, element), Some(nested)) => (planned.items().iter())
                .map(|item| intent(nested, item, counterpart(element, item, config).or(item)))
                .collect(),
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
            (Kind::Many(_, element), Some(nested)) => (planned.items().iter().enumerate())
                .map(|(at, item)| {
                    let beside = remote.items().get(at).unwrap_or(&Value::Null);
                    let found = (remote.items().iter())
                        .find(|remote| same(element, remote, &item.known_part()));
                    fill_unknowns(nested, item, found.unwrap_or(beside), finish)
                })
                .collect(),
            _ => planned.known_part(),
        }
    })
}

/// The configured block that a planned one came from, or null.
fn counterpart<'a>(element: &Shape, planned: &Value, config: &'a Value) -> &'a Value {
    let mut items = config.items().iter();
    let found = items.find(|config| same(element, &planned.known_part(), config));
    found.unwrap_or(&Value::Null)
}
