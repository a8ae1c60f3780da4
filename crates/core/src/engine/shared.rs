//! Blocks that may leave the state and stay on the server: the fields that are `shared`,
//! `removed_if_written` or `never_removed`.

use super::Stored;
use crate::diff::are_among;
use crate::schema::{Block, Field};
use crate::{Diagnostic, Value};

/// The prior state, less the blocks that a write must not remove. Without a record of the last
/// configuration, nothing shows that this resource added a block that the plan drops.
pub(super) fn known_as_ours(block: &Block, prior: &Stored, planned: &Value) -> Value {
    let mut ours = prior.value.clone();
    for field in without_record(block, prior) {
        if field.shared {
            ours.set(field.name, staying(field, &prior.value, planned));
        } else if is_cut(field, &prior.value, planned) {
            ours.set(field.name, Value::Null);
        }
    }
    ours
}

/// Says what [`known_as_ours`] leaves on the server.
pub(super) fn warning(block: &Block, prior: &Stored, planned: &Value) -> Option<Diagnostic> {
    const UNRECORDED: &str = "This state was imported, or written by an earlier provider, so it \
        does not tell what this resource added from what others did. What is going only leaves \
        the state: remove it on the server yourself. Once an update has been applied, the \
        resource removes its own.";
    const IMPOSSIBLE: &str = "The server can change such a block, and cannot remove it. What is \
        going only leaves the state, and stays as it is.";
    let fixed = block.fields.iter().filter(|field| field.never_removed);
    let (field, why) = (without_record(block, prior).map(|field| (field, UNRECORDED)))
        .chain(fixed.map(|field| (field, IMPOSSIBLE)))
        .find(|(field, _)| is_cut(field, &prior.value, planned))?;
    let summary = format!("Nothing is removed from `{}` on the server", field.name);
    Some(Diagnostic::warning(summary, why))
}

/// Whether the plan takes a block out of `field`.
fn is_cut(field: &Field, prior: &Value, planned: &Value) -> bool {
    let (before, after) = (prior.get(field.name), planned.get(field.name));
    let count = |blocks: &Value| blocks.objects().count();
    match field.shared {
        true => after.is_wholly_known() && count(&staying(field, prior, planned)) < count(before),
        false => !after.is_unknown() && !planned.is_null() && count(after) < count(before),
    }
}

fn without_record<'a>(block: &'a Block, prior: &Stored) -> impl Iterator<Item = &'a Field> {
    let has_record = prior.private.written_in(&prior.value).is_some();
    (block.fields.iter())
        .filter(move |field| (field.shared || field.removed_if_written) && !has_record)
}

fn staying(field: &Field, prior: &Value, planned: &Value) -> Value {
    let (before, planned) = (prior.get(field.name), planned.get(field.name).known_part());
    let stays = are_among(field.shape.element(), before.items(), planned.items());
    let kept = before.items().iter().zip(stays).filter(|(_, stays)| *stays);
    kept.map(|(item, _)| item.clone()).collect()
}
