//! Semantic equality: when two values mean the same.

use super::pairing::Index;
use crate::Value;
use crate::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

/// Whether `current`, from the state or the server, already is what `desired` asks for.
pub(crate) fn satisfies(field: &Field, current: &Value, desired: &Value) -> bool {
    if field.on_change == OnChange::Nothing || is_left_to_server(field, desired) {
        return true;
    }
    // State from before the field existed cannot say that anything differs.
    if field.presence == Presence::Derived && current.is_null() {
        return true;
    }
    // Null stands for an unstored server default, or for no write-only version at all.
    if (field.unstored_default || field.is_version) && current.is_null() && !desired.is_null() {
        return false;
    }
    if field.is_marker() && field.is_set(current) != field.is_set(desired) {
        return false;
    }
    match field.shape.block() {
        Some(block) if field.merged && desired.is_wholly_known() => {
            satisfies_block(block, &merged(block, current), &merged(block, desired))
        }
        _ => same(
            &field.shape,
            current.or(&field.default),
            desired.or(&field.default),
        ),
    }
}

/// Whether `desired` leaves the field's value to the server.
pub(super) fn is_left_to_server(field: &Field, desired: &Value) -> bool {
    match field.presence {
        Presence::Computed => true,
        Presence::ServerDefault if field.is_block() => !field.is_set(desired),
        // An empty string is never sent, so it too gets the server's choice.
        Presence::ServerDefault => desired.is_null() || *desired == "".into(),
        Presence::Required | Presence::Optional | Presence::Derived => false,
    }
}

fn satisfies_block(block: &Block, current: &Value, desired: &Value) -> bool {
    (block.fields.iter()).all(|f| satisfies(f, current.get(f.name), desired.get(f.name)))
}

/// Null is the same as empty, as servers leave empties out, and an unknown equals no value.
pub(super) fn same(shape: &Shape, current: &Value, desired: &Value) -> bool {
    if current.is_unknown() || desired.is_unknown() {
        return false;
    }
    match &shape.kind {
        _ if current.is_null() && desired.is_null() => true,
        Kind::Object(block) => satisfies_block(block, current, desired),
        Kind::Many(Order::List, element) => {
            let (current, desired) = (present(current), present(desired));
            current.len() == desired.len()
                && current
                    .iter()
                    .zip(desired)
                    .all(|(c, d)| same(element, c, d))
        }
        Kind::Many(_, element) => {
            let [current_index, desired_index] =
                [current, desired].map(|side| Index::of(element, side.items()));
            let is_desired = |c: &Value| desired_index.find(c, |d| same(element, c, d)).is_some();
            let is_current = |d: &Value| current_index.find(d, |c| same(element, c, d)).is_some();
            present(current).into_iter().all(is_desired)
                && present(desired).into_iter().all(is_current)
        }
        Kind::Map(element) => {
            current.entries().keys().eq(desired.entries().keys())
                && (current.children().zip(desired.children())).all(|(c, d)| same(element, c, d))
        }
        _ => same_scalar(shape, current, desired),
    }
}

/// For each of `current`, whether `desired` asks for it.
pub(crate) fn are_among(element: &Shape, current: &[Value], desired: &[Value]) -> Vec<bool> {
    let desired_index = Index::of(element, desired);
    let is_desired = |c: &Value| desired_index.find(c, |d| same(element, c, d)).is_some();
    current.iter().map(is_desired).collect()
}

fn same_scalar(shape: &Shape, current: &Value, desired: &Value) -> bool {
    match (current, desired, shape.canonical) {
        _ if current == desired => true,
        (_, _, Some(canonical)) => canonical(current.text()) == canonical(desired.text()),
        (Value::Number(a), Value::Number(b), _) if a.is_f64() || b.is_f64() => {
            a.as_f64() == b.as_f64()
        }
        _ => current.is_zero() && desired.is_zero(),
    }
}

/// A null element is never sent, so it is never expected back.
fn present(collection: &Value) -> Vec<&Value> {
    let items = collection.items().iter();
    items.filter(|item| !item.is_null()).collect()
}

/// The one object that repeated blocks describe together. A later block wins.
pub(crate) fn merged(block: &Block, blocks: &Value) -> Value {
    block.object(|field| {
        let values = blocks.items().iter().map(|item| item.get(field.name));
        if field.merged {
            return values.flat_map(Value::items).cloned().collect();
        }
        let chosen = values.max_by_key(|value| (field.is_set(value), !value.is_null()));
        chosen.cloned().unwrap_or_default()
    })
}

/// What it takes to get from `current` to `desired`.
pub(crate) fn impact(field: &Field, current: &Value, desired: &Value) -> OnChange {
    if satisfies(field, current, desired) {
        return OnChange::Nothing;
    }
    let replaces = field.replace_when.filter(|_| desired.is_wholly_known());
    if replaces.is_some_and(|replaces| replaces(current, desired)) {
        return OnChange::Replace;
    }
    match &field.shape.kind {
        Kind::Object(block) if field.on_change == OnChange::Update => {
            let switches = field.is_marker() && current.is_null() != desired.is_null();
            let own = (switches || desired.is_unknown()).then_some(OnChange::Update);
            let inner = (block.fields.iter())
                .map(|inner| impact(inner, current.get(inner.name), desired.get(inner.name)));
            inner.chain(own).max().unwrap_or(OnChange::Update)
        }
        _ => field.on_change,
    }
}
