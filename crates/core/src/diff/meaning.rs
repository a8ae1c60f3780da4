//! When two values mean the same.

use super::pairing::Index;
use crate::Value;
use crate::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

/// Whether `held`, from the state or the server, already is what `wanted` asks for.
pub(crate) fn satisfies(field: &Field, held: &Value, wanted: &Value) -> bool {
    if field.on_change == OnChange::Nothing || leaves_open(field, wanted) {
        return true;
    }
    // State from before the field existed cannot say that anything differs.
    if field.presence == Presence::Derived && held.is_null() {
        return true;
    }
    // Null stands for a value of the server's that is not empty, or for no version at all.
    if (field.unstored_default || field.is_version) && held.is_null() && !wanted.is_null() {
        return false;
    }
    if field.is_marker() && field.is_set(held) != field.is_set(wanted) {
        return false;
    }
    match field.shape.block() {
        Some(block) if field.merged && wanted.is_wholly_known() => {
            satisfies_block(block, &merged(block, held), &merged(block, wanted))
        }
        _ => same(
            &field.shape,
            held.or(&field.default),
            wanted.or(&field.default),
        ),
    }
}

/// Whether `wanted` leaves the field's value to the server.
pub(super) fn leaves_open(field: &Field, wanted: &Value) -> bool {
    match field.presence {
        Presence::Computed => true,
        Presence::ServerDefault if field.is_block() => !field.is_set(wanted),
        // An empty string is never sent, so it too gets the server's choice.
        Presence::ServerDefault => wanted.is_null() || *wanted == "".into(),
        Presence::Required | Presence::Optional | Presence::Derived => false,
    }
}

fn satisfies_block(block: &Block, held: &Value, wanted: &Value) -> bool {
    (block.fields.iter()).all(|f| satisfies(f, held.get(f.name), wanted.get(f.name)))
}

/// Null is the same as empty, as servers leave empties out, and an unknown is the same as nothing.
pub(super) fn same(shape: &Shape, held: &Value, wanted: &Value) -> bool {
    if held.is_unknown() || wanted.is_unknown() {
        return false;
    }
    match &shape.kind {
        _ if held.is_null() && wanted.is_null() => true,
        Kind::Object(block) => satisfies_block(block, held, wanted),
        Kind::Many(Order::List, element) => {
            let (held, wanted) = (present(held), present(wanted));
            held.len() == wanted.len() && held.iter().zip(wanted).all(|(h, w)| same(element, h, w))
        }
        Kind::Many(_, element) => {
            let [holds, wants] = [held, wanted].map(|side| Index::of(element, side.items()));
            let is_wanted = |h: &Value| wants.find(h, |w| same(element, h, w)).is_some();
            let is_held = |w: &Value| holds.find(w, |h| same(element, h, w)).is_some();
            present(held).into_iter().all(is_wanted) && present(wanted).into_iter().all(is_held)
        }
        Kind::Map(element) => {
            held.entries().keys().eq(wanted.entries().keys())
                && (held.children().zip(wanted.children())).all(|(h, w)| same(element, h, w))
        }
        _ => same_scalar(shape, held, wanted),
    }
}

/// For each of `held`, whether `wanted` asks for it.
pub(crate) fn are_among(element: &Shape, held: &[Value], wanted: &[Value]) -> Vec<bool> {
    let wants = Index::of(element, wanted);
    let is_wanted = |h: &Value| wants.find(h, |w| same(element, h, w)).is_some();
    held.iter().map(is_wanted).collect()
}

fn same_scalar(shape: &Shape, held: &Value, wanted: &Value) -> bool {
    match (held, wanted, shape.canonical) {
        _ if held == wanted => true,
        (_, _, Some(canonical)) => canonical(held.text()) == canonical(wanted.text()),
        (Value::Number(a), Value::Number(b), _) if a.is_f64() || b.is_f64() => {
            a.as_f64() == b.as_f64()
        }
        _ => held.is_zero() && wanted.is_zero(),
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

/// What it takes to get from `held` to `wanted`.
pub(crate) fn impact(field: &Field, held: &Value, wanted: &Value) -> OnChange {
    if satisfies(field, held, wanted) {
        return OnChange::Nothing;
    }
    let replaces = field.replace_when.filter(|_| wanted.is_wholly_known());
    if replaces.is_some_and(|replaces| replaces(held, wanted)) {
        return OnChange::Replace;
    }
    match &field.shape.kind {
        Kind::Object(block) if field.on_change == OnChange::Update => {
            let switches = field.is_marker() && held.is_null() != wanted.is_null();
            let own = (switches || wanted.is_unknown()).then_some(OnChange::Update);
            let inner = (block.fields.iter())
                .map(|inner| impact(inner, held.get(inner.name), wanted.get(inner.name)));
            inner.chain(own).max().unwrap_or(OnChange::Update)
        }
        _ => field.on_change,
    }
}
