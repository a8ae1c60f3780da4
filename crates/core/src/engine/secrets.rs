//! An update that changes something else leaves a secret as the server has it.
//!
//! The configuration's value may be a placeholder, or an ephemeral one that is new on every run.

use crate::Value;
use crate::diff::{map_paired, paired, satisfies};
use crate::schema::{Block, Field, Kind, OnChange};

/// The secrets that an update must send again, since the server neither keeps nor returns them.
pub(super) fn sent_again(block: &Block, prior: &Value, planned: &Value) -> Vec<&'static str> {
    sent_again_in(block, true, prior, planned)
}

/// `is_read` says whether replies have the block at all.
fn sent_again_in(
    block: &Block,
    is_read: bool,
    prior: &Value,
    planned: &Value,
) -> Vec<&'static str> {
    let mut names = Vec::new();
    for field in block.fields.iter().filter(|field| field.is_argument()) {
        if is_left_out(field, prior.get(field.name), planned.get(field.name)) {
            continue;
        }
        let is_read = is_read && field.read.is_some();
        if let Some(nested) = field.shape.block().filter(|nested| nested.holds(is_secret)) {
            let pairs = paired(field, planned.get(field.name), prior.get(field.name));
            for (new, old) in pairs {
                names.extend(sent_again_in(nested, is_read, old, new));
            }
        }
        let is_returned = is_read && !field.kept;
        if is_unchanged(block, field, prior, planned) && !is_returned && !field.omit_unchanged {
            let twins = field.twins.filter(|_| planned.get(field.name).is_zero());
            names.push(twins.map_or(field.name, |twins| twins.value));
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// `intent`, with the server's own value of each unchanged secret, or none if it keeps its own.
///
/// `planned` is laid out as `intent` is.
pub(super) fn omit_unchanged_secrets(
    block: &Block,
    [prior, planned, remote]: [&Value; 3],
    intent: &Value,
) -> Value {
    block.object(|field| {
        let [old, new, current] = [prior, planned, remote].map(|side| side.get(field.name));
        let value = intent.get(field.name);
        match field.shape.block() {
            _ if is_left_out(field, old, new) => Value::Null,
            Some(nested) if nested.holds(is_secret) && value.objects().count() > 0 => {
                let mut sides = paired(field, new, old).into_iter();
                map_paired(field, value, current, |intent, remote| match sides.next() {
                    Some((new, old)) => omit_unchanged_secrets(nested, [old, new, remote], intent),
                    None => intent.clone(),
                })
            }
            _ if !is_unchanged(block, field, prior, planned) => value.clone(),
            _ if !current.is_zero() && new.is_zero() => current.clone(),
            _ if current.is_zero() && field.omit_unchanged => Value::Null,
            _ => value.clone(),
        }
    })
}

/// Whether the field is a block that the server keeps or replaces whole, and that has not changed.
fn is_left_out(field: &Field, prior: &Value, planned: &Value) -> bool {
    field.omit_unchanged
        && field.is_block()
        && satisfies(field, prior, planned)
        && satisfies(field, planned, prior)
}

fn is_secret(field: &Field) -> bool {
    field.shape.secret && matches!(field.shape.kind, Kind::String)
}

fn is_unchanged(block: &Block, field: &Field, prior: &Value, planned: &Value) -> bool {
    let stays = |name| prior.get(name) == planned.get(name);
    let version = field.twins.map(|twins| twins.version);
    let is_configured = !planned.get(field.name).is_zero()
        || version.is_some_and(|version| !planned.get(version).is_null());
    // A secret means something else once the kind of value beside it has changed.
    let mut kinds = block.fields.iter().filter(|f| !f.shape.allowed.is_empty());
    is_secret(field)
        && field.is_argument()
        && field.on_change == OnChange::Update
        && is_configured
        && stays(field.name)
        && version.is_none_or(stays)
        && kinds.all(|kind| stays(kind.name) || kind.on_change != OnChange::Update)
}
